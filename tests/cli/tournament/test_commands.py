import json

import pytest

from troef.poker.solver import read_fixed, read_table, seat_names


@pytest.mark.parametrize("stacks", ["5 000 3 000", "Ann=12 500 Bob=9000", "12 500 8 300"])
def test_thousands_that_the_shell_has_cut_seat_nobody(refusal, stacks):
    assert "stacks or thousands" in refusal("icm", *stacks.split(), "--payouts", "70,30")


def test_an_ante_in_percent_is_of_the_big_blind():
    question = read_table(["10bb", "12bb"], blinds="200/400", ante="12.5%")
    assert (question["stacks"], question["ante"]) == ([10, 12], 0.125)


def test_chips_become_big_blinds():
    question = read_table(
        ["Al=4,000", "9k", "Cy:500"],
        blinds="200/500",
        big_blind_ante="500",
        payouts="5,3",
        others="1k",
        players_left=6,
        average_stack="8bb",
        bounties="$2",
    )
    assert read_fixed(["cy vs BTN and 2=AA", "SB=KK"], seat_names(question)) == {(2, (0, 1)): "AA", 1: "KK"}
    assert question == {
        "stacks": {"Al": 8, "2": 18, "Cy": 1},
        "ante": 0,
        "big_blind_ante": 1,
        "small_blind": 0.4,
        "payouts": [5, 3],
        "others": [2, 9.5, 9.5],
        "bounties": [2, 2, 2],
        "progressive": False,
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
        ("icm 5.000 3 --payouts 1", "may be '5' or '5000'"),
        ("icm 12,5 3 --payouts 1", "'12,5'"),
        ("icm 5 3 --payouts 5,000,3,000", "put ; between"),
        ("icm 5 3 --payouts 1,500,900", "'1; 500; 900' or '1500900'"),
        ("icm A=5 A=3 --payouts 1", "two players called 'A'"),
        ("icm 5 3 --payouts 1 --jsn", "--jsn"),
        ("push-fold 10", "2 to 9 stacks"),
        ("push-fold 10 10 --blinds 500", "such as 250/500"),
        ("push-fold 10bb 10 --blinds 1/2", "different units"),
        ("push-fold 10 10 --fix CO=AA", "'co' is no seat"),
        ("push-fold 10 10 --show BB", "the big blind has won"),
        ("push-fold 10 10 --hand QQ+", "not one hand"),
    ],
)
def test_refusals(arguments, message, refusal):
    assert message in refusal(*arguments.split())
