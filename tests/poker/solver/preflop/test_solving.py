import pickle

import numpy as np
import pytest
from poker.solver.preflop.referee import score

from troef import TroefError, _kernel, poker
from troef.errors import LimitError
from troef.poker.solver import PreflopPlan
from troef.poker.solver.preflop.flop_model import shipped_model
from troef.poker.solver.preflop.showdowns import COMBOS, class_weights

NO_FLOPS = {"opens": "2,all-in", "raises": "all-in", "calls": "all-in"}


@pytest.fixture(scope="module")
def heads_up():
    return poker.solve_preflop([40, 40])


@pytest.fixture(scope="module")
def three():
    return poker.solve_preflop([100] * 3, threads=1)


def decisions(solution, line=()):
    if actions := solution.choices(line):
        yield solution.node(line)
        for action in actions:
            yield from decisions(solution, (*line, action))


@pytest.mark.parametrize(
    ("stacks", "sizes", "stakes"),
    [
        ([12, 20, 8], NO_FLOPS, {"ante": 0.125}),
        (
            [9, 5, 14, 7],
            {"opens": "all-in"},
            {"payouts": [50, 30, 20], "others": [6], "bounties": [10, 30, 5, 20], "progressive": True},
        ),
    ],
)
def test_nobody_gains_on_full_deals(stacks, sizes, stakes):
    solution = poker.solve_preflop(stacks, **sizes, **stakes)
    values, gains = score(solution, **stakes)
    big_blind = PreflopPlan(stacks, **stakes).lineup.big_blind_worth
    assert solution.values == pytest.approx(values, abs=0.03 * big_blind)
    assert gains.max() < 0.003 * big_blind


def test_the_referee_notices_the_solution_of_another_game():
    solution = poker.solve_preflop([20, 20], opens="all-in")
    assert score(solution, payouts=[50, 50], others=[1], deals=50_000)[1].max() > 1


def test_the_kernel_prices_a_flop_as_the_model_does(heads_up):
    node, spot = heads_up.node("raise"), heads_up.flop("raise, call")
    shares = shipped_model().shares(
        class_weights(spot.oop), class_weights(spot.ip), float(spot.stack / spot.pot)
    )
    calls = np.repeat(shares[0], COMBOS) * float(spot.pot) - float(node.to_call)
    assert node.action_values[1] == pytest.approx(calls, rel=0.01, abs=0.01)
    assert (spot.names, sum(spot.values)) == (("BB", "SB"), pytest.approx(float(spot.pot)))


def test_a_seats_value_is_that_of_its_hands(heads_up):
    """They differ by the trembles, which only the first counts in the seat's own ranges."""
    assert heads_up.values[0] - 40 == pytest.approx(heads_up.node().value - 0.5, abs=1e-3)


def test_every_strategy_fits_its_own_values(three):
    assert (sum(three.values), three.exploitability < 0.005) == (pytest.approx(300), True)
    nodes = list(decisions(three))
    assert sum(not node.reach for node in nodes) > 10
    for node in nodes:
        losses = node.action_values.max(axis=0) - node.values
        assert losses.mean() < 0.02 * float(node.pot), node
        assert node.strategy.sum(axis=0) == pytest.approx(1)


def test_an_action_that_nobody_takes_has_the_hands_that_lose_least(three):
    shover = three.node("all-in").ranges[0]
    assert three.node().frequencies["all-in 100"] < 0.003
    assert shover.share < 0.25
    assert shover.weight("7s2d") == 0


def test_rake_tightens_the_big_blind(heads_up):
    raked = poker.solve_preflop([40, 40], rake=0.1, rake_cap=3)
    assert raked.node("raise").frequencies["fold"] > heads_up.node("raise").frequencies["fold"] + 0.05
    assert sum(raked.values) < 79.8
    assert sum(raked.flop("raise, call").values) < 0.9 * 5


def test_threads_and_vectors_change_nothing(monkeypatch):
    monkeypatch.setattr("troef.poker.solver.preflop.cfr._ITERATIONS", 20)
    monkeypatch.setattr("troef.poker.solver.preflop.cfr._SMALL_TREE_WORK", 0)
    monkeypatch.setattr("troef.poker.solver.preflop.cfr._NODES_A_THREAD", 1)
    monkeypatch.setattr("troef.poker.solver.preflop.three_way._ALL_DEALS", 0)
    first = poker.solve_preflop([60] * 4, target=9, threads=1)
    try:
        _kernel.set_vector_level(0)
        second = poker.solve_preflop([60] * 4, target=9, threads=3)
    finally:
        _kernel.set_vector_level(_kernel.supported_vector_level())
    assert (first.to_dict(), first.node("raise").to_dict()) == (
        second.to_dict(),
        second.node("raise").to_dict(),
    )


def test_a_line_may_name_its_seats(three):
    assert three.node("BTN opens, BB").line == ("raise 2.25", "fold")
    assert three.flop("button raises to 2.3bb, small blind 3-bets, BTN: call").line[2:] == ("fold", "call")
    assert "raise 2.25" in three.node("raise 2.4").notes[0]
    for line, reason in [
        ("BTN raise, SB call, BB call", "3 players"),
        ("raise", "goes on"),
        ("SB raise, BTN", "'BTN'"),
    ]:
        with pytest.raises(TroefError, match=reason):
            three.flop(line)


def test_a_solution_pickles(heads_up):
    assert pickle.loads(pickle.dumps(heads_up)).node("call").to_dict() == heads_up.node("call").to_dict()


@pytest.mark.parametrize(
    ("options", "line", "actions"),
    [
        ({}, "", "fold, raise 2.25, all-in 100"),
        ({}, "SB", "fold, call, raise 3, all-in 100"),
        ({}, "SB limp", "check, raise 3.5, all-in 100"),
        ({}, "CO raise, BTN call, BB", "fold, call, raise 12.5, all-in 100"),
        ({}, "LJ raise, call, call", "fold, raise 11.75, all-in 100"),
        ({"opens": "default,limp"}, "limp", "fold, call, raise 3.25, all-in 100"),
        (
            {"opens": "2.5; SB=3,limp", "raises": ["3x", "4bet=50%"]},
            "SB raise, raise",
            "fold, call, raise 18",
        ),
        ({"opens": {"utg": "2, 3"}}, "", "fold, raise 2, raise 3"),
        ({"calls": "big-blind", "raises": "all-in"}, "raise", "fold, all-in 100"),
        ({"lines": ["call, raise 7"]}, "call", "fold, raise 3.25, raise 7, all-in 100"),
    ],
)
def test_sizes(options, line, actions):
    assert ", ".join(PreflopPlan([100] * 6, **options).choices(line)) == actions


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"opens": "1.5"}, "2 big blinds or more"),
        ({"opens": "2,5"}, "'2.5' or '2, 5'"),
        ({"opens": "CO=3"}, "BTN, SB, BB"),
        ({"opens": 2.5}, "are text"),
        ({"raises": "3"}, "add x"),
        ({"opens": "limp", "calls": "all-in"}, "a limp is a call"),
        ({"rake": 5}, "below 1"),
        ({"rake": 0.05, "payouts": [1]}, "not raked"),
        ({"target": 0}, "above 0"),
    ],
)
def test_a_bad_question_is_named(options, message):
    with pytest.raises(TroefError, match=message):
        poker.solve_preflop([100] * 3, **options)


def test_a_tree_that_cannot_fit_says_what_to_cut(monkeypatch):
    monkeypatch.setattr("troef.poker.solver.preflop.plan.MOST_NODES", 100)
    with pytest.raises(LimitError, match="fewer sizes"):
        poker.solve_preflop([100] * 3)
