import csv
import json
import re
import zipfile
from pathlib import Path

import pytest

from troef.lessons.classroom.exercises import EXERCISES


@pytest.fixture(autouse=True)
def a_class(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = EXERCISES["holdem"].solution_files()["holdem.py"]
    Path("an.py").write_text(text)
    Path("bo.py").write_text(text.replace("(1, 14):", "(14,):"))
    Path("=zoë[red].py").write_text("raise ValueError('\\x1b[2J')")


def test_a_student_sees_each_failing_call(run):
    result = run("lesson", "check", "holdem", "bo.py", "--language", "nl")
    assert result.exit_code == 1
    assert "  isstraat([('A', " in result.stdout
    assert "\n    verwacht  True\n    gekregen  False\n" in result.stdout
    assert re.search(r"\nScore: 0.99\nbo.py: 6\d\d van de 6\d\d tests geslaagd.\n$", result.stdout)


def test_a_class_that_is_given_as_one_student_gets_a_hint(run):
    assert "put --class before it" in run("lesson", "check", "holdem", ".").stdout


def test_an_error_without_a_message_is_only_named(run):
    run("lesson", "starter", "holdem", "start")
    assert "raises NotImplementedError\n" in run("lesson", "check", "holdem", "start").stdout


def test_a_missing_function_is_told_once(run):
    Path("an.py").write_text(Path("an.py").read_text().replace("def ishand", "def is_hand"))
    assert run("lesson", "check", "holdem", "an.py").stdout.count("NameError") == 1


def test_a_teacher_gets_a_table_and_a_spreadsheet(run):
    result = run("lesson", "check", "holdem", "an.py", "bo.py", "=zoë[red].py", "--details", "--csv", "m.csv")
    assert re.search(r"\nbo +0.99 +\d+/\d+( +·){12} +\d +\d\n", result.stdout)
    assert "=zoë[red] fails while it is loaded" in result.stdout
    assert "\x1b" not in result.stdout
    assert Path("m.csv").read_bytes().startswith("\ufeff".encode())
    rows = list(csv.DictReader(Path("m.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert [
        (row["student"], row["score"][:4], row["soort2int (4)"], row["problem"][:24]) for row in rows
    ] == [
        ("an", "1.00", "4", ""),
        ("bo", "0.99", "4", ""),
        ("'=zoë[red]", "", "", "fails while it is loaded"),
    ]


def test_json_with_weights(run):
    Path("an.py").write_text(Path("an.py").read_text() + "def int2soort(n): return 'K'")
    result = run("lesson", "check", "holdem", "an.py", "--json", "--weights", "int2soort=4, iskaart=0")
    (marks,) = json.loads(result.stdout)["submissions"]
    assert (marks["student"], marks["score"], marks["total"] - marks["passed"]) == ("an", 12 / 16, 3)


def test_a_class_gets_feedback_that_replaces_no_edits(run, refusal):
    with zipfile.ZipFile("class.zip", "w") as download:
        for number, file in enumerate(["an.py", "=zoë[red].py"]):
            download.write(file, f"@An\x1b: B_{number}_assignsubmission_file/holdem.py")
    line = "lesson", "check", "holdem", "--class", "class.zip", "--feedback", "out", "--language", "nl"
    assert "\x1b" not in run(*line).stdout
    right, broken = sorted(Path("out").iterdir())
    assert (right.name, broken.name) == ("@An__ B (0).txt", "@An__ B (1).txt")
    assert right.read_text(encoding="utf-8").startswith(
        "Feedback op holdem voor @An\\x1b: B\n\nScore: 1.00\n"
    )
    assert "ValueError: \\x1b[2J\nGeen score" in broken.read_text(encoding="utf-8")
    assert run(*line).exit_code == 1
    right.write_text("Goed zo!")
    assert "give --force" in refusal(*line)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("check holdem an.py cy.py", "'cy.py' does not exist"),
        ("check holdem an.py --csv bo.py", "give --force"),
        ("check holdem an.py --csv - --json", "either"),
        ("check holdem", "--class"),
        ("check holdem --class an.py", "cannot be read as a folder or a zip"),
        ("check holdem --class . --feedback out", "inside the class"),
        ("check holdem an.py --weights isstreet=2", "'isstreet' is no function"),
        ("check holdem an.py --weights isstraat", "FUNCTION=N"),
        ("check kaarten an.py", "install Node.js"),
        ("check blackjack an.py", "install a JDK"),
        ("export holdem .", "is not empty"),
        ("export holdem an.py", "is a file"),
    ],
)
def test_refusals(arguments, message, refusal, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert message in refusal("lesson", *arguments.split())


def test_a_solution_replaces_no_work(run, refusal):
    assert run("lesson", "solution", "blackjack", "a/b").exit_code == 0
    Path("a/b/Kaart.java").unlink()
    assert "Hand.java exists" in refusal("lesson", "starter", "blackjack", "a/b")
    Path("a/b/Hand.java").write_text("mine")
    assert "Hand.java exists" in refusal("lesson", "solution", "blackjack", "a/b")
    assert [path.name for path in Path("a/b").iterdir()] == ["Hand.java"]


def test_an_export_has_what_dodona_reads(run):
    assert run("lesson", "export", "blackjack", "out").exit_code == 0
    suite = json.loads(Path("out/config.json").read_text())["evaluation"]["test_suite"]
    names = "solution/Hand.java", "description/description.nl.md", "description/boilerplate/boilerplate"
    assert all(Path("out", name).exists() for name in (*names, f"evaluation/{suite}", "workdir/Kaart.java"))
