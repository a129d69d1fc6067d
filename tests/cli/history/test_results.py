import json
import shutil

from poker.history.support import GG, SAMPLES

FOLDER = SAMPLES / "summaries"


def test_the_table(run):
    output = " ".join(run("results", FOLDER, "--by", "site", "--list").stdout.split())
    assert "2025-04-01 Winamax LANTERNE 5 15.00 19.00" in output
    assert "Winamax 1 15.00 19.00 +4.00 +26.7% 100.0%" in output
    assert "6 tournaments read." in output


def test_files(run, refusal, tmp_path):
    folder = shutil.copytree(FOLDER, tmp_path / "summaries")
    for _ in range(2):
        output = run(
            "results", folder, "--csv", folder / "a.csv", "--html", folder / "a.html", "--json"
        ).stdout
    assert len(json.loads(output)["tournaments"]) == (folder / "a.csv").read_text().count("\n") - 1 == 6
    assert "being read" in refusal("results", folder, "--csv", folder / "open.ots", "--force")


def test_nothing_to_count(refusal):
    assert "no tournament summaries" in refusal("results", GG)
