import csv
import json
from pathlib import Path

import pytest
import yaml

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
    assert (result.exit_code, result.stdout.count("\n    verwacht  True\n    gekregen  False\n")) == (1, 3)
    assert "  isstraat([('A', " in result.stdout
    assert result.stdout.endswith("bo.py: 335 van de 338 tests geslaagd.\n")


def test_a_missing_function_is_told_once(run):
    Path("an.py").write_text(Path("an.py").read_text().replace("def ishand", "def is_hand"))
    assert run("lesson", "check", "holdem", "an.py").stdout.count("NameError") == 1


def test_a_teacher_gets_a_table_and_a_spreadsheet(run):
    result = run("lesson", "check", "holdem", "an.py", "bo.py", "=zoë[red].py", "--details", "--csv", "m.csv")
    assert ["bo.py", "335/338", *"·" * 12, "2", "1"] in [line.split() for line in result.stdout.splitlines()]
    assert "=zoë[red].py fails while it is loaded" in result.stdout
    assert "\x1b" not in result.stdout
    assert Path("m.csv").read_bytes().startswith("\ufeff".encode())
    rows = list(csv.DictReader(Path("m.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert [(row["submission"], row["passed"], row["soort2int (4)"]) for row in rows] == [
        ("an.py", "338", "4"),
        ("bo.py", "335", "4"),
        ("'=zoë[red].py", "0", "0"),
    ]


def test_json(run):
    result = run("lesson", "check", "holdem", "an.py", "--json")
    (marks,) = json.loads(result.stdout)["submissions"]
    assert (result.exit_code, marks["passed"], marks["problem"], marks["failures"]) == (0, 338, None, [])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("check holdem an.py cy.py", "'cy.py' does not exist"),
        ("check holdem an.py --csv bo.py", "give --force"),
        ("check holdem an.py --csv - --json", "either"),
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
    assert "Hand.java exists" in refusal("lesson", "solution", "blackjack", "a/b")
    assert [path.name for path in Path("a/b").iterdir()] == ["Hand.java"]


@pytest.mark.parametrize("lesson", EXERCISES)
def test_the_suite_holds_the_checkers_cases(lesson, run):
    assert run("lesson", "export", lesson, "out", "--seed", 4).exit_code == 0
    config = json.loads(Path("out/config.json").read_text())
    text = Path("out/evaluation", config["evaluation"]["test_suite"]).read_text(encoding="utf-8")
    tabs = yaml.load(text, yaml.BaseLoader)["tabs"]
    assert {tab["tab"]: [len(each["testcases"]) for each in tab["contexts"]] for tab in tabs} == {
        function: list(map(len, cases)) for function, cases in EXERCISES[lesson].cases(4).items()
    }
    assert Path("out/solution", EXERCISES[lesson].solution).exists()
    assert Path("out/description/description.nl.md").exists()
