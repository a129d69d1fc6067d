import json

import pytest
from poker.study.hands import RIVER, phh


@pytest.fixture(autouse=True)
def hands(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("click.get_app_dir", lambda name: str(tmp_path / "app"))
    (tmp_path / "hands.phhs").write_text(
        phh(f"{RIVER}, p2 f", bob="JsTs") + phh("p2 f", bob="3s2h", number=2)
    )


GRADE = ["grade", "hands.phhs", "--player", "Bob"]


def test_a_session_is_graded_and_its_worst_hand_told_saved_and_drilled(run, tmp_path):
    report = json.loads(run(*GRADE, "--json", "--html", "grades.html", "--threads", 1).stdout)
    assert report["loss_per_100"] == pytest.approx(50 * sum(hand["loss"] for hand in report["hands"]))
    ref = report["costliest"][0]["ref"]
    assert ref in run(*GRADE).stdout
    assert ref in (tmp_path / "grades.html").read_text()
    assert len(run(*GRADE, "--holding", "32o", "--csv", "-").stdout.splitlines()) == 2

    told = run(*GRADE, "--hand", ref, "--save", "river.troef")
    assert "your equity is 100%" in told.stdout
    assert '--line "bet 2"' in told.stderr
    assert run("solve", "--load", "river.troef", "--line", "bet 2").exit_code == 0

    assert "That costs" in run("drill", "--mistakes", "--street", "river", input="f\nq\n").stdout
    assert json.loads(run("drill", "--progress", "--json").stdout)["days"]
    assert "BB v SB: AsKsQs" in run("library", "list").stdout
    assert json.loads(run("library", "size", "--limit", "2 GB", "--json").stdout)["limit"] == 2 * 10**9


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (GRADE[:2], "name one player"),
        ([*GRADE[:3], "Cy"], "Cy"),
        ([*GRADE, "--time", "10"], "needs its unit"),
        ([*GRADE, "--save", "a"], "give --hand"),
        ([*GRADE, "--hand", "1", "--opponent", "preflop=AA"], "a street"),
        ([*GRADE, "--csv", "hands.phhs"], "hands.phhs"),
        ([*GRADE, "--rake-cap", "3"], "needs the rake"),
        (["library", "size", "--limit", "lots"], "such as 500MB"),
    ],
)
def test_refusals(arguments, message, refusal):
    assert message in refusal(*arguments)
