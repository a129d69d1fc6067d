import json

import pytest
from poker.history.support import SAMPLES, SAVED, STARS, many_hands, phh, saved


def test_a_site_hand_street_by_street(run):
    output = run("replay", STARS, "--hand", "#1005").stdout
    assert "PokerStars hand 1005, NL hold'em 0.10/0.25 USD, 2025-04-03 18:00:00" in output
    assert (
        "Turn  J♣ 8♣ 3♦ 2♥  pot 0.50\n"
        "  Equity: Wren 79.5%, oxbow77 20.5%\n"
        "  Wren bets 24.75, all in\n"
        "  oxbow77 calls 21.75, all in\n"
        "  3 goes back to Wren\n"
    ) in output
    assert "Rake 1 of a pot of 44." in output


def test_every_board_of_a_hand_that_is_run_again(run):
    output = run("replay", SAMPLES / "ggpoker.txt", "--hand", "OM2003").stdout
    assert "River (run 3)  K♣ 9♠ 3♥ A♣ 9♦  pot 33" in output


def test_the_first_hand_is_shown_with_a_pointer_to_the_next(run):
    output = run("replay", SAVED).stdout
    assert "Wren wins 300: Pair of kings" in output
    assert "--number 2" in output


def test_a_hand_that_stops_has_no_result(run):
    assert "No result: the history stops" in run("replay", SAVED, "--number", 5).stdout


def test_json(run):
    hand = json.loads(run("replay", STARS, "--hand", 1005, "--json").stdout)
    assert [(seat["player"], seat["hole"], seat["net"]) for seat in hand["seats"]] == [
        ("Wren", ["Qs", "Qd"], 11.86),
        ("oxbow77", ["7c", "6c"], -22),
    ]
    turn = hand["streets"][2]
    assert (turn["stacks"], turn["returned"]) == ([24.75, 21.75], [{"seat": 0, "amount": 3}])
    assert turn["equities"][1] == {"seat": 1, "equity": pytest.approx(9 / 44), "exact": True}


def test_mistakes(refusal, tmp_path):
    assert "no hand here has the ref or id '5'" in refusal("replay", STARS, "--hand", 5)
    assert "only 8 hands" in refusal("replay", STARS, "--number", 9)
    assert "'p1 f' is out of turn" in refusal("replay", saved(tmp_path, phh("p1 f, p3 f")))
    assert "not supported" in refusal("replay", saved(tmp_path, phh("p1 pb", variant="'FR'")))


def test_an_id_that_several_hands_share_takes_a_ref_or_a_number(run, refusal, tmp_path):
    path = saved(tmp_path, many_hands([7, *range(400), 7]))
    assert run("replay", path, "--hand", 7).stderr == ""  # They are copies of one.
    saved(tmp_path, many_hands([7]).replace("PokerStars", "GGPoker"), "other.txt")
    assert "2 hands have the id '7'" in refusal("replay", tmp_path, "--hand", 7)
    assert run("replay", tmp_path, "--hand", 7, "--number", 2).stdout.startswith("GGPoker")
