import pickle
from decimal import Decimal
from xml.etree import ElementTree

import numpy as np
import pytest

from troef import LimitError, Pile, TroefError, poker
from troef.poker import Range, Sizes
from troef.poker.solver.postflop import memory

TOY = {"board": "Ts3h2h5c9s", "pot": 100, "stack": 100, "sizes": Sizes(bets="all-in"), "target": 1e-4}
OOP, IP = "QQ+,77,AQs+,A5s:0.5,T9s,65s", "JJ-88,AJs+,KQs,98s:0.25,AKo"
TURN = {"board": "Kh7h2c7c", "pot": 100, "stack": 250, "sizes": Sizes(bets="50%", raises="all-in")}


@pytest.fixture(scope="module")
def turn():
    return poker.solve(OOP, IP, **TURN, target=1e-3)


def test_a_pot_sized_bet_has_one_bluff_for_two_value_hands_and_is_called_half_the_time():
    solution = poker.solve("AA,QQ", "KK", **TOY)
    assert solution.values == pytest.approx((75, 25), abs=0.05)
    assert solution.node().frequencies["all-in 100"] == pytest.approx(0.75, abs=0.01)
    assert solution.node("all-in").frequencies == pytest.approx({"fold": 0.5, "call": 0.5}, abs=0.02)


def test_rake_is_taken_from_what_was_matched_up_to_the_cap():
    assert poker.solve("AA", "KK", **TOY, rake=0.1).values == pytest.approx((90, 0), abs=0.05)
    called = {"locks": {"all-in": {"call": 1}}, "rake": 0.1}
    assert poker.solve("AA", "KK", **TOY, **called, rake_cap=12).values == pytest.approx(
        (188, -100), abs=0.05
    )


@pytest.mark.parametrize("board", ["Kh7h2h", "Kh7h7c", "Kh7h2c", "Kh7h2c7c", "Kh7s2c9d"])
def test_without_bets_values_are_the_equities(board, every_vector_path):
    solution = poker.solve(OOP, IP, board=board, pot=10, stack=10, sizes=Sizes(bets=""))
    odds = poker.odds([OOP, IP], board=board, by="combination")
    assert solution.equities == pytest.approx(odds.equities, abs=1e-5)
    assert solution.values == pytest.approx([10 * equity for equity in odds.equities], abs=1e-4)
    root = solution.node()
    assert root.values == pytest.approx(
        [10 * odds.players[0].by_combination[hand].equity for hand in root.hands], abs=1e-3
    )


@pytest.mark.parametrize("river", ["As", "Ad", "9s", "9d", "9h"])
def test_a_later_node_has_the_equities_of_its_two_ranges(river):
    """On this board spades and diamonds are isomorphic."""
    solution = poker.solve(OOP, IP, **TURN)
    line = ["bet 50", "call", river, "check"]
    node, before = solution.node(line), solution.node(line[:-1])
    odds = poker.odds([before.range("check"), node.range()], board=node.board, by="combination").players[1]
    assert node.equity == pytest.approx(odds.equity, abs=1e-4)
    for hand, equity, shares in zip(node.hands, node.equities, node.strategy.T, strict=True):
        if hand.mask & node.board.mask:
            assert (np.isnan(equity), shares.sum()) == (True, 0)
        else:
            assert (equity, shares.sum()) == pytest.approx((odds.by_combination[hand].equity, 1), abs=1e-3)


def test_isomorphic_suits_change_nothing(turn):
    unlike = poker.solve(OOP + ",AsAh:0.9999", IP, **TURN, target=1e-3)
    assert unlike.values == pytest.approx(turn.values, abs=0.1)


def test_values_add_up_through_the_tree(turn):
    root, facing = turn.node(), turn.node("bet 50")
    assert root.value == pytest.approx(turn.values[0], abs=1e-3)
    shares = root.frequencies
    assert shares["check"] * turn.node("check").value + shares["bet 50"] * facing.value == pytest.approx(
        turn.values[1], abs=0.01
    )
    assert (facing.pot, facing.to_call, facing.action_values[0].tolist()) == (
        150,
        50,
        [0] * len(facing.hands),
    )


def test_the_ranges_of_the_actions_part_the_range(turn):
    node = turn.node("check, bet 50")
    for hand in node.hands:
        assert sum(node.range(action).weight(hand) for action in node.actions) == pytest.approx(
            turn.node().range("check").weight(hand)
        )


def test_threads_and_vectors_change_nothing(every_vector_path, turn):
    again = poker.solve(OOP, IP, **TURN, target=1e-3, threads=3)
    assert again.values == turn.values == poker.solve(OOP, IP, **TURN, target=1e-3, threads=1).values
    assert (again.node("x,x,3d").strategy == turn.node("x,x,3d").strategy).all()


def test_compact_numbers_reach_the_same_values(turn):
    compact = poker.solve(
        OOP, IP, **TURN, target=1e-3, compact=True, locks={"x,x,3d,bet": {"call": 0.25, "fold": 0.75}}
    )
    assert compact.exploitability <= 1e-3
    assert compact.values == pytest.approx(turn.values, abs=0.3)
    assert compact.node("x,x,3d,bet").frequencies["call"] == pytest.approx(0.25, abs=1e-3)


def test_a_locked_player_is_exploited():
    solution = poker.solve("AA,QQ", "KK", **TOY, locks={"all-in 100": {"fold": 0.8, "call": 0.2}})
    assert solution.values[0] == pytest.approx(0.5 * 120 + 0.5 * 60, abs=0.05)


def test_a_lock_can_give_hands_their_own_actions():
    solution = poker.solve("AA,QQ", "KK", **TOY, locks={(): {"all-in": "AA", "check": 1}})
    assert solution.node().range("all-in") == Range("AA")
    assert solution.node("all-in").frequencies["fold"] == pytest.approx(1, abs=1e-3)


def test_a_lock_holds_for_its_own_card_only():
    solution = poker.solve(OOP, IP, **TURN, locks={"x,x,3s": {"bet": 1}})
    assert solution.node("x,x,3s").frequencies["bet 50"] == pytest.approx(1)
    assert solution.node("x,x,3d").frequencies["bet 50"] < 0.95


def test_amounts_round_half_up_rise_to_a_full_raise_and_stop_at_the_stack():
    sizes = Sizes(bets="24.5%,25.4%,1000%,all-in", raises="1.1x,2.5x,4x")
    solution = poker.solve("AA", "KK", board="Ts3h2h5c9s", pot=100, stack=200, sizes=sizes)
    assert solution.choices() == ("check", "bet 25", "all-in 200")
    assert solution.choices("bet 25") == ("fold", "call", "raise 50", "raise 63", "raise 100")
    assert solution.choices("bet 25, raise 63") == ("fold", "call", "raise 101", "raise 158", "all-in 200")
    assert solution.choices("bet 25, call") == ()


@pytest.mark.parametrize("pot", [5.5, Decimal("5.5")])
def test_a_pot_with_decimals_has_bets_with_decimals(pot):
    solution = poker.solve(
        "AA", "KK", board="Ts3h2h5c9s", pot=pot, stack=97.0, sizes=Sizes(bets="33%,all-in")
    )
    assert solution.choices() == ("check", "bet 1.82", "all-in 97")


def test_sizes_by_street_and_player():
    sizes = {"turn": (Sizes(bets=""), Sizes(bets="10%"))}
    solution = poker.solve("AA", "KK", board="Ts3h2h5c", pot=100, stack=500, sizes=sizes)
    assert [solution.choices(line) for line in ("", "x", "x,x,9s")] == [
        ("check",),
        ("check", "bet 10"),
        ("check", "bet 75"),
    ]


@pytest.mark.parametrize(
    "line", ["check, bet 50, call, 9h", "X;B50;c;9♥", ["check", "bet", "call", Pile("9h")[0]]]
)
def test_a_line_in_any_notation(line, turn):
    assert turn.node(line).line == ("check", "bet 50", "call", "9h")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("bet 70", "'bet 70' is no action at the start: it may be check or bet 50"),
        ("check, check", "a card comes next"),
        ("check, check, bet 50", "a card comes next"),
        ("check, check, Kh", "Kh is on the board"),
        ("bet 50, fold", "the hand is over"),
        ("bet 50, all-in, call, 9h, check", "the hand is over"),
        (5, "a line is text"),
        ([None], "no action or card"),
    ],
)
def test_a_line_that_does_not_exist_says_what_does(line, message, turn):
    with pytest.raises(TroefError, match=message):
        turn.node(line)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"oop": "AsAh", "ip": "AsAd"}, "'AsAh' and 'AsAd' cannot be dealt together"),
        ({"oop": "AsAh", "ip": "AsAd,KK:0.000001"}, "less than once in 1,000"),
        ({"ip": "TsTh"}, "in position, 'TsTh', has no hand"),
        ({"ip": Range("KK", game="shortdeck")}, "another game"),
        ({"board": "Ts3h"}, "flop, turn or river"),
        ({"pot": 0}, "more than 0"),
        ({"stack": float("nan")}, "the stack"),
        ({"rake": 5}, "such as 0.05"),
        ({"target": 0}, "the target"),
        ({"sizes": "50%"}, "must be a Sizes"),
        ({"sizes": {"preflop": Sizes()}}, "flop, turn or river"),
        ({"locks": {"": {"check": 0.5}}}, "add up to 50%"),
        ({"locks": {"": {"check": "AA"}}}, "does not say what QsQh does"),
        ({"locks": {"": {"check": "QQ+", "all-in": "AA"}}}, "more than one action"),
        ({"locks": {"x": {"check": 1}, "check": {"check": 1}}}, "two locks"),
        ({"locks": {"x,x": {"check": 1}}}, "the hand is over"),
        ({"locks": ["check"]}, "locks map lines"),
        ({"stack": 10**9, "sizes": Sizes(bets="1%", raises="1.01x")}, "50 raises"),
    ],
)
def test_a_bad_question_is_named(change, message):
    with pytest.raises(TroefError, match=message):
        poker.solve(**{"oop": "AA,QQ", "ip": "KK"} | TOY | change)


@pytest.mark.parametrize(
    "sizes",
    [{"bets": "half"}, {"bets": "50"}, {"bets": "2x"}, {"bets": "0%"}, {"raises": "1x"}, {"raises": "2,5x"}],
)
def test_a_size_that_is_not_understood_is_named(sizes):
    with pytest.raises(TroefError, match=repr(*sizes.values())):
        Sizes(**sizes)


def test_a_tree_that_does_not_fit_is_refused_with_its_size(monkeypatch):
    monkeypatch.setattr(memory, "free_memory", lambda: 10**9)
    with pytest.raises(LimitError, match=r"needs [\d.]+ GB, and 1.0 GB is free: use fewer sizes"):
        poker.solve("random", "random", board="Ks7d2c", pot=10, stack=200, sizes="study")


def test_progress_rises_to_one_and_cancels_by_raising():
    seen = []
    poker.solve(OOP, IP, **TURN, progress=seen.append)
    assert (seen == sorted(seen), seen[-1]) == (True, 1)
    with pytest.raises(ZeroDivisionError):
        poker.solve(OOP, IP, **TURN | {"board": "Kh7h2c"}, threads=2, progress=lambda fraction: 1 / 0)


def test_a_solution_pickles(turn):
    assert pickle.loads(pickle.dumps(turn)).node().strategy == pytest.approx(turn.node().strategy, abs=1e-4)


def test_a_decision_draws_its_grid():
    picture = ElementTree.fromstring(poker.solve("AA,QQ", "KK", **TOY).node()._repr_html_())
    titles = [cell.get("title") for cell in picture.iter("td") if cell.get("title")]
    assert titles == ["AA: check 0%, all-in 100 100%", "QQ: check 50%, all-in 100 50%"]
