import csv
import json

import pytest
from poker.history.support import GG, STARS, phh, saved, site_hand

from troef.poker import history


def test_the_table_shows_the_owner_by_game_and_stakes(run):
    result = run("review", STARS)
    assert (result.exit_code, result.stderr) == (0, "")
    lines = [line.split() for line in result.stdout.splitlines()]
    assert ["NL", "hold'em", "0.05/0.10", "3", "+2.19", "+8.83"] in [line[:6] for line in lines]
    assert ["8", "hands", "counted."] in lines
    assert "lowTide" not in result.stdout


@pytest.mark.parametrize(("options", "shown"), [([], 0), (["--player", "0a11ce01"], 1), (["--all"], 2)])
def test_others_are_shown_when_asked_for(run, options, shown):
    output = run("review", GG, *options).stdout
    assert ("0a11ce01" in output) + ("0b0b0002" in output) == shown


def test_without_an_owner_everyone_is_shown_as_plain_text(run, tmp_path):
    hand = phh("p3 f, p1 f", players='["[bold]a", ":smile:", "\\u001b[2J"]')
    output = run("review", saved(tmp_path, hand)).stdout
    assert all(name in output for name in ("[bold]a", ":smile:", "\\x1b[2J"))


def test_json_and_csv_list_everyone(run, tmp_path):
    files = ["--csv", tmp_path / "a.csv", "--html", tmp_path / "a.html"]
    report = json.loads(run("review", STARS, GG, "--json", "--by", "month", *files).stdout)
    with (tmp_path / "a.csv").open(encoding="utf-8-sig", newline="") as file:
        table = [(row["player"], row["month"], float(row["net"])) for row in csv.DictReader(file)]
    assert table == [(row["player"], row["month"], row["net"]) for row in report["results"]]
    assert {("Søren_å", "2025-03", -10.05), ("0c0ffee3", "2025-05", 9.25)} <= set(table)
    assert (tmp_path / "a.html").read_text(encoding="utf-8").count("<figure") == 7


def test_csv_on_standard_output(run, refusal):
    rows = list(csv.DictReader(run("review", GG, "--game", "omaha5", "--csv", "-").stdout.splitlines()))
    assert [(row["player"], row["net"]) for row in rows][-1] == ("Hero", "6.0")
    assert "either" in refusal("review", GG, "--csv", "-", "--json")


def test_a_skipped_hand_is_listed_and_the_rest_count(run, tmp_path):
    path = saved(tmp_path, site_hand("1001") + site_hand("1002")[:400])
    text, as_json = run("review", path), run("review", path, "--json")
    assert (text.exit_code, as_json.exit_code) == (1, 1)
    assert "hands.txt, line 35, hand 1002: the hand is cut short" in text.stderr
    assert "1 hand counted, 1 skipped." in text.stdout
    assert [(error["file"], error["line"]) for error in json.loads(as_json.stdout)["skipped"]] == [
        (str(path), 35)
    ]


@pytest.mark.parametrize("option", ["--csv", "--html"])
def test_an_output_never_replaces_an_input(refusal, option, tmp_path):
    path = saved(tmp_path, site_hand("1001"))
    (tmp_path / ".link").symlink_to(path)
    for source, output in (path, path), (tmp_path, path), (tmp_path, tmp_path / ".link"):
        assert "being read" in refusal("review", source, option, output)
    assert path.read_text(encoding="utf-8") == site_hand("1001")


def test_a_report_among_the_histories_can_be_made_again(run, tmp_path):
    saved(tmp_path, site_hand("1001"))
    assert [run("review", tmp_path, "--html", tmp_path / "a.html").exit_code for _ in range(2)] == [0, 0]


def test_mistakes(refusal, tmp_path):
    assert "no such file" in refusal("review", "no such file")
    assert "no hands" in refusal("review", tmp_path)
    assert "did you mean 'Wren'" in refusal("review", STARS, "--player", "wren", "--csv", tmp_path / "a")
    assert "such as 2025-03-31" in refusal("review", STARS, "--since", "yesterday")
    assert "folder that exists" in refusal("review", STARS, "--csv", tmp_path / "no/a.csv")
    assert "same file" in refusal("review", STARS, "--csv", tmp_path / "a", "--html", tmp_path / "a")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("option", ["--csv", "--html"])
def test_a_pattern_after_an_output_option_costs_no_history(run, refusal, tmp_path, option):
    first = saved(tmp_path, site_hand("1001"))
    assert "give --force" in refusal("review", option, first, GG)
    assert first.read_text("utf-8") == site_hand("1001")
    assert [run("review", option, first, GG, *force).exit_code for force in (["--force"], [])] == [0, 0]


def test_splits_add_up(run):
    result = run(
        "review",
        STARS,
        "--by",
        "month",
        "--by",
        "position",
        "--json",
        "--stakes",
        ".05/.1",
    )
    review = history.review(STARS, by=["position", "month"], stakes=".05/.1")
    assert json.loads(result.stdout) == review.to_dict()
    assert all(row.month and row.position for row in review.figures)
    assert "cutoff, 2025-03" in run("review", STARS, "--by", "month", "--by", "position").stdout


def test_every_command_takes_an_encoding(run, refusal, tmp_path):
    (path := tmp_path / "a.txt").write_text(
        site_hand("1001", "Wren", "Łoś"), encoding="cp1250", errors="replace"
    )
    for command in "review", "replay":
        assert "Łoś" in run(command, path, "--encoding", "cp1250").stdout
        assert "not an encoding" in refusal(command, path, "--encoding", "klingon")
    run("convert", path, "-o", tmp_path / "a.phhs", "--encoding", "cp1250")
    assert "Łoś" in (tmp_path / "a.phhs").read_text("utf-8")
    assert "not in 'utf-8'" in run("review", path, "--encoding", "utf-8").stderr


def test_printed_csv_is_utf_8_under_any_code_page(start, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    path = saved(tmp_path, site_hand("1001", "Wren", "Лиса"))
    assert "Лиса" in start("review", path, "--csv", "-", encoding="utf-8").communicate()[0]
