from datetime import datetime
from decimal import Decimal

import pytest
from poker.history.support import PHH, amounts, parsed, phh

from troef import Pile
from troef.poker.history import HandError

HOLES = "d dh p1 AsAd, d dh p2 KsKd, d dh p3 ????"
ALL_IN = f"{HOLES}, p3 f, p1 cbr 100, p2 cc"
BOARD = "d db 2c7d9h, d db Js, d db 3d"
WALK = f"{HOLES}, p3 f, p1 f"


def read(actions, **fields):
    (hand,) = parsed(phh(actions, **fields), PHH)
    return hand


def test_what_the_file_does_not_say_is_none():
    record = read(WALK)
    assert (record.id, record.site, record.time, record.hero, record.rake) == (None,) * 5
    assert (record.players, record.unit, record.stakes) == (("p1", "p2", "p3"), "chips", (1, 2))


def test_optional_fields():
    when = {"year": 2024, "month": 2, "day": 29, "time": "23:59:01"}
    record = read(
        WALK, hand=7, venue="'Shed'", currency_symbol="'€'", players=["Al", "", "Al"], _mine=1, **when
    )
    assert (record.id, record.site, record.unit) == ("7", "Shed", "EUR")
    assert (record.time, record.players) == (datetime(2024, 2, 29, 23, 59, 1), ("Al (p1)", "p2", "Al (p3)"))


def test_heads_up_the_forced_bets_are_reversed():
    two = {"antes": [0, 3], "blinds_or_straddles": [1, 2], "starting_stacks": [50, 50]}
    record = read("d dh p1 ????, d dh p2 ????, p2 cbr 6, p1 f", **two)
    assert (record.replay().stacks, record.positions) == ((45, 55), ("big blind", "button"))


@pytest.mark.parametrize(
    ("ending", "stacks"),
    [
        pytest.param(BOARD, (200, 0, 100), id="no shows"),
        pytest.param(
            f"p1 sm -, p2 sm KsKd, {BOARD}, p1 sm AsAd, p1 sm -", (200, 0, 100), id="early and again"
        ),
        pytest.param(f"{BOARD}, p2 sm KsKd, p1 sm", (0, 200, 100), id="the best hand mucks"),
        pytest.param(f"{BOARD}, p2 sm KsKd, p1 sm ??Ad", (0, 200, 100), id="the best hand is not shown"),
        pytest.param(f"# all in,  , {BOARD} # a brick,   p1  sm  - #p1 f", (200, 0, 100), id="commentary"),
    ],
)
def test_showdowns(ending, stacks):
    record = read(f"{ALL_IN}, {ending}")
    assert record.replay().stacks == stacks
    assert tuple(record.net.values()) == tuple(stack - 100 for stack in stacks)


def test_unknown_cards_are_learnt_from_a_show():
    record = read(f"{HOLES}, p3 cbr 100, p1 f, p2 cc, {BOARD}, p2 sm -, p3 sm 2d2h")
    assert (record.holes[2], record.replay().stacks) == (Pile("2d2h"), (99, 0, 201))


def test_no_winner_is_guessed():
    record = read(f"{HOLES}, p3 cbr 100, p1 f, p2 cc, {BOARD}")
    assert not record.replay().is_over
    with pytest.raises(HandError, match="does not say who won"):
        _ = record.net


def test_stacks_may_be_unknown():
    record = read(f"{ALL_IN}, d db 2c7d9h, p1 cbr 5000, p2 f", starting_stacks="[inf, inf, 9]")
    assert tuple(record.net.values()) == record.replay().net == (100, -100, 0)
    assert record.to_dict()["seats"][0]["stack"] is None


def test_decimals_are_exact():
    record = read(f"{HOLES}, p3 cbr 0.7, p1 f, p2 f", blinds_or_straddles=[0.1, 0.2, 0], min_bet=0.2)
    assert record.replay().stacks == amounts("99.9 99.8 100.3")


def test_a_history_may_stop_mid_hand():
    record = read(f"{HOLES}, p3 cbr 6")
    assert (record.replay().actor, record.replay().to_call) == (0, 5)
    assert record.to_dict()["seats"][0]["net"] is None
    with pytest.raises(HandError, match="stops before the hand is over"):
        _ = record.net


@pytest.mark.parametrize(("trimming", "stack"), [("true", 9), ("false", 23), (None, 23)])
def test_ante_trimming_decides_what_a_short_stack_can_win(trimming, stack):
    actions = f"d dh p1 KsKd, d dh p2 ????, d dh p3 AsAd, p1 cbr 6, p2 f, {BOARD}"
    record = read(actions, antes=[10] * 3, starting_stacks=[100, 100, 3], ante_trimming_status=trimming)
    assert record.replay().stacks[2] == record.net["p3"] + 3 == stack


@pytest.mark.parametrize("results", [{"winnings": [197.5, 0, 0]}, {"finishing_stacks": [197.5, 0, 100]}])
def test_stated_results_tell_the_rake(results):
    record = read(f"{ALL_IN}, {BOARD}", **results)
    assert (record.net["p1"], record.rake, record.replay().stacks[0]) == (
        Decimal("97.5"),
        Decimal("2.5"),
        200,
    )


def test_winnings_that_are_all_zero_state_nothing():
    record = read(WALK, winnings=[0, 0, 0])
    assert (record.net, record.rake) == ({"p1": -1, "p2": 1, "p3": 0}, None)


def test_a_blind_below_zero_is_a_late_one_and_does_not_move_the_first_turn():
    record = read(f"{HOLES}, p3 cc, p1 f, p2 cbr 6, p3 f", blinds_or_straddles=[1, 2, -2])
    assert (record.stakes, record.turns[0].kind, record.replay().stacks) == ((1, 2), "check", (99, 103, 98))


@pytest.mark.parametrize(
    ("actions", "fields", "pot"),
    [
        pytest.param("p1 cbr 6", {"blinds_or_straddles": [1, 2, 4]}, 12, id="small raise over a straddle"),
        pytest.param("p3 cbr 10, p1 f, p2 cbr 12", {"starting_stacks": [99, 99, 12]}, 23, id="enough"),
        pytest.param("p3 cbr 9, p1 f, p2 cbr 50", {"starting_stacks": [99, 99, 9]}, 19, id="no answer"),
    ],
)
def test_common_house_rules_replay(actions, fields, pot):
    assert read(f"{HOLES}, {actions}", **fields).replay().pot == pot


def test_winnings_may_include_a_bet_that_came_back():
    assert read(WALK, winnings=[0, 3, 0]).net == {"p1": -1, "p2": 1, "p3": 0}


@pytest.mark.parametrize("stacks", [[99, 150, 100], [101, 99, 100]])
def test_results_that_do_not_add_up_are_not_counted(stacks):
    with pytest.raises(HandError, match="do not add up"):
        _ = read(WALK, finishing_stacks=stacks).net


@pytest.mark.parametrize(
    ("actions", "fields", "words"),
    [
        (WALK, {"variant": "'F7S'"}, "stud or draw"),
        (WALK, {"variant": "'N2L1D'"}, "stud or draw"),
        (WALK, {"variant": "'XX'"}, "not supported"),
        (WALK, {"min_bet": None}, "min_bet is missing"),
        (WALK, {"antes": [0, 0]}, "each of the 3 players"),
        (WALK, {"starting_stacks": [0, 5, 5]}, "above 0"),
        (WALK, {"min_bet": "nan"}, "min_bet"),
        (WALK, {"year": 2023, "month": 2, "day": 29}, "date"),
        (WALK, {"hand": "7 8"}, "not valid TOML"),
        (WALK, {"_deep": "[" * 60 + "]" * 60}, "nested 50 deep"),
        (WALK, {"_deep": "[" * 9999}, "nested 50 deep"),
        (WALK, {"_long": repr("x" * 300_000)}, "262,144 characters"),
        (WALK, {"hand": "0x" + "f" * 9999}, "3,000 digits"),
        (f"{WALK}, p2 cc", {}, "'p2 cc': the hand is over"),
        (f"{HOLES}, p4 f", {}, "'p4 f'"),
        (f"{HOLES}, p3 cbr 101", {}, "'p3 cbr 101'"),
        (f"{HOLES}, p3 sd", {}, "'p3 sd'"),
        (f"{HOLES}, p3 cbr 9, d db 2c7d9h", {}, "p1 has not answered"),
        (f"{ALL_IN}, d db As7d9h", {}, "twice"),
        ("d dh p1 2c2d", {"variant": "'NS'"}, "not in the deck"),
    ],
)
def test_a_faulty_hand_is_reported(actions, fields, words):
    assert words in read(actions, **fields).reason


@pytest.mark.parametrize(
    ("actions", "words"),
    [
        ("p1 f, p3 f", "'p1 f' is out of turn: p3 is to act before the flop"),
        ("p3 cbr 3", "'p3 cbr 3' is not legal: p3 may fold, call 2 or raise to between 4 and 100"),
        ("p3 cc, p1 cc, d db 2c7d9h", "an action is missing: p2 is to act"),
    ],
)
def test_a_replay_names_the_file_the_hand_and_the_action(actions, words):
    with pytest.raises(HandError, match=f"test, line 1, hand 7: {words}"):
        read(f"{HOLES}, {actions}", hand=7).replay()


def test_a_replay_has_a_limit():
    raises = ", ".join(f"p{turn % 2 + 1} cbr {2 * turn + 4}" for turn in range(10_000))
    with pytest.raises(HandError, match="10,000 actions at most"):
        read(f"{HOLES}, p3 f, {raises}", starting_stacks="[inf, inf, inf]").replay()


def test_a_fault_in_a_list_costs_one_hand():
    text = f"# hands\n[1]\n{phh(WALK)}[2]\nvariant = \n['last one']\n{phh(WALK)}[_notes]\nby = 'me'\n"
    first, error, last = parsed(text, PHH)
    assert (first.id, error.line, last.id) == ("1", 10, "last one")


def test_a_hand_under_an_odd_heading_is_not_lost_in_silence():
    (error,) = parsed(f"[1]\n{phh(WALK)}[day.2]\n{phh(WALK)}", PHH)
    assert "several hands" in error.reason
