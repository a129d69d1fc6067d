import json
from pathlib import Path

import pytest

from troef import poker

TESTS = Path(__file__).parents[2]
SOLVED = TESTS / "poker/solver/preflop/version-1.troef"
HANDS = TESTS / "poker/history/samples/sites/winamax.txt"


def test_a_decision_with_its_ranges_and_hands(run):
    shown = run("preflop", "--load", SOLVED, "--line", "raise 2.1", "--hands", "AA,72o").stdout
    for part in "BB acts after raise 2", "the tree has no raise 2.1", "all-in 20", "72o", "a model prices":
        assert part in shown


def test_the_ranges_at_the_flop(run):
    answer = json.loads(run("preflop", "--load", SOLVED, "--line", "SB opens, BB calls", "--json").stdout)
    assert (answer["node"], answer["flop"]["names"], answer["flop"]["pot"]) == (None, ["BB", "SB"], 4)


def test_chips_are_solved_in_big_blinds_and_saved_once(run, refusal, tmp_path):
    table = (
        "preflop",
        "--players",
        2,
        "--blinds",
        "10/20",
        "--rake",
        "5%",
        "--rake-cap",
        10,
        "--save",
        tmp_path / "a",
    )
    answer = json.loads(run(*table, "--stack", 300, "--json").stdout)
    assert ([player["stack"] for player in answer["players"]], answer["rake_cap"]) == ([15, 15], 0.5)
    assert poker.PreflopSolution.load(tmp_path / "a").node().frequencies == answer["node"]["frequencies"]
    assert "--force" in refusal(*table, "--stack", 400)


def test_a_table_from_a_hand(run):
    hand = "--history", HANDS, "--ref", "77-2-1741122000", "--payouts", "50,30,20", "--progressive", "--json"
    answer = json.loads(run("push-fold", *hand).stdout)
    stacks = {player["name"]: player["stack"] for player in answer["players"]}
    assert [*stacks.items()] == [("Wren", 15), ("Fennel", 15), ("low Tide", 15)]
    assert (answer["ante"], answer["bounties"]) == (0.1, [2, 2, 2])
    assert sum(
        player["value"] for player in json.loads(run("icm", *hand).stdout)["players"]
    ) == pytest.approx(106)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("preflop", "each stack"),
        ("preflop 10 10 --players 2", "each stack"),
        ("preflop 20 20 --opens 2 --line r7", "raise 2"),
        ("preflop --load a --opens 2", "--opens cannot go with --load"),
        ("preflop 20 20 --ref 5", "--history"),
        ("preflop 20 20 --payouts 2,1 --players-left 9", "give both"),
        ("preflop 20k 20k --blinds 1k/2k --payouts 2,1 --players-left 9 --average-stack 25", "in the unit"),
    ],
)
def test_refusals(arguments, message, refusal):
    assert message in refusal(*arguments.split())
