import json

import pytest

from troef.poker.tournament.notation import read_number, read_prizes
from troef.poker.tournament.typed import read_question


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("5,000", 5000),
        ("3k", 3000),
        ("1.25M", 1_250_000),
        ("12.5bb", 12.5),
        ("$1,200.50", 1200.5),
        ("1 500", 1500),
        ("0.125", 0.125),
    ],
)
def test_amounts_as_people_type_them(text, number):
    assert read_number("a stack", text) == number


@pytest.mark.parametrize(
    "text", ["5000,3000,500", "5,000 3,000 500", "5,000, 3,000, 500", "5k/3k/500", "$5000;$3000;$500"]
)
def test_prizes_as_people_type_them(text):
    assert read_prizes(text) == [5000, 3000, 500]


def test_chips_become_big_blinds():
    question = read_question(
        ["Al=4,000", "9k", "Cy:500"],
        blinds="200/500",
        big_blind_ante="500",
        fixed=["cy vs BTN and 2=AA", "SB=KK"],
    )
    assert question == {
        "stacks": {"Al": 8, "2": 18, "Cy": 1},
        "ante": 0,
        "big_blind_ante": 1,
        "small_blind": 0.4,
        "payouts": None,
        "fixed": {(2, (0, 1)): "AA", 1: "KK"},
    }


def test_icm_as_json(run):
    players = json.loads(run("icm", "Ann=5,000", "3k", 2000, "--payouts", "50,30,20", "--json").stdout)[
        "players"
    ]
    assert [(player["name"], round(player["value"], 2)) for player in players] == [
        ("Ann", 38.39),
        ("2", 32.75),
        ("3", 28.86),
    ]


def test_names_stay_text(run):
    assert "[red]\\x1b" in run("icm", "[red]\x1b=5", 3, "--payouts", 1).stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("icm 5 -1 --payouts 1", "player 2 must be 0 or more, not '-1'"),
        ("icm 5 Bo= --payouts 1", "the stack of player 'Bo'"),
        ("icm 5.000 3 --payouts 1", "may be 5 or 5000"),
        ("icm 12,5 3 --payouts 1", "'12,5'"),
        ("icm 5 3 --payouts 5,000,3,000", "prizes or thousands"),
        ("icm 5 3 --payouts 1,500,900", "prizes or thousands"),
        ("icm A=5 A=3 --payouts 1", "two players called 'A'"),
        ("icm 5 3 --payouts 1 --jsn", "--jsn"),
        ("push-fold 10", "2 to 9 stacks"),
        ("push-fold 10 10 --blinds 500", "such as 250/500"),
        ("push-fold 10bb 10 --blinds 1/2", "in chips"),
        ("push-fold 10 10 --fix CO=AA", "'co' is no seat"),
        ("push-fold 10 10 --show BB", "the big blind has won"),
        ("push-fold 10 10 --hand QQ+", "not one hand"),
    ],
)
def test_refusals(arguments, message, refusal):
    assert message in refusal(*arguments.split())
