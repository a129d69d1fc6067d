import math
import pickle
import random
from itertools import permutations

import numpy as np
import pytest

from troef import TroefError, poker
from troef.poker.tournament.amounts import Prizes
from troef.poker.tournament.prizes import prize_values
from troef.poker.tournament.table import TableWorth


def by_every_order(stacks):
    chances = np.zeros((len(stacks), len(stacks)))
    for order in permutations(range(len(stacks))):
        chance = math.prod(stacks[p] / math.fsum(stacks[q] for q in order[at:]) for at, p in enumerate(order))
        chances[order, range(len(stacks))] += chance
    return chances


@pytest.mark.parametrize("seed", range(12))
def test_places_are_those_of_the_sum_over_orders(seed, every_vector_path):
    rng = random.Random(seed)
    stacks = [10 ** rng.uniform(0, rng.choice([1, 3, 12])) for _ in range(rng.randint(2, 6))]
    payouts = [50, 30, 20][: rng.randint(1, 3)][: len(stacks)]
    result, expected = poker.icm(stacks, payouts=payouts), by_every_order(stacks)
    assert np.array(result.places) == pytest.approx(expected, abs=1e-11)
    assert result == pytest.approx(list(expected[:, : len(payouts)] @ payouts), rel=1e-9, abs=1e-12)


def test_in_a_large_field_every_place_is_taken_once():
    stacks = np.random.default_rng(1).lognormal(10, 1.5, 400)
    places = np.array(poker.icm(stacks, payouts=[1]).places)
    assert [*places.sum(axis=0), *places.sum(axis=1)] == pytest.approx([1] * 800, abs=1e-10)
    assert places[:, 0] == pytest.approx(stacks / stacks.sum(), rel=1e-10)


def test_players_without_chips_share_the_last_places_unless_one_had_more():
    assert poker.icm([0, 100, 0], payouts=[50, 30, 20]) == pytest.approx([25, 50, 25])
    assert prize_values([0, 100, 0], [50, 30, 20], before=[10, 70, 20]) == pytest.approx([20, 50, 30])


def test_a_deal_by_chips_starts_from_the_sure_prize():
    assert poker.icm([6, 3, 1], payouts=[50, 30, 20, 10]).chip_split == pytest.approx([44, 32, 24])
    assert poker.icm([6, 3, 1], payouts=[70, 30]).chip_split == pytest.approx([60, 30, 10])


def test_bubble_factors():
    assert poker.icm([6, 3, 1], payouts=[100]).bubble_factor(1, 0) == pytest.approx(1)
    equal = poker.icm([1, 1, 1], payouts=[50, 50])
    assert equal.bubble_factors[0] == (None, pytest.approx(2), pytest.approx(2))
    assert poker.icm([1, 1], payouts=[5, 5]).bubble_factor(0, 1) == 1


def test_names_stay_text_and_survive_a_pickle():
    result = pickle.loads(pickle.dumps(poker.icm({"<b>": 1, "Bo": 3}, payouts=[4])))
    assert [(player["name"], round(player["value"], 9)) for player in result.to_dict()["players"]] == [
        ("<b>", 1),
        ("Bo", 3),
    ]
    assert "&lt;b&gt;" in result._repr_html_()


@pytest.mark.parametrize(
    ("stacks", "payouts", "message"),
    [
        ([5], [1], "2 to 2,000 stacks"),
        ([5, -1], [1], "the stack of player 2 must be 0 or more"),
        ({"Al": 5, "Bo": None}, [1], "the stack of 'Bo' must be a number"),
        ([5, math.inf], [1], "player 2"),
        ([0, 0], [1], "nobody has chips"),
        ([5, 5], [0], "no prizes"),
        ([5, 5], "50,30", "a list of numbers"),
        (iter(lambda: 1, 0), [1], "2,000 stacks at most"),
    ],
)
def test_bad_input_is_named(stacks, payouts, message):
    with pytest.raises(TroefError, match=message):
        poker.icm(stacks, payouts=payouts)


def test_prizes_that_rise_get_a_warning():
    with pytest.warns(UserWarning, match="from first place down"):
        poker.icm([1, 2], payouts=[30, 70])


@pytest.mark.parametrize("others", [(), (3, 0.01), tuple(range(1, 200))])
def test_a_table_in_a_field_has_the_values_of_the_whole_field(others):
    payouts, before = tuple(range(40, 0, -1))[: 5 + len(others)], [5, 30, 12, 1e-3, 7]
    table = TableWorth(before, Prizes(payouts, others, None, False))
    for stacks in before, [0, 42, 12, 1e-3, 0]:
        whole = prize_values([*stacks, *others], payouts, before)
        assert table.after(stacks, {}) == pytest.approx(whole[:5], rel=1e-9)


def test_bounties_go_by_chips_and_lower_the_bubble_factor_of_the_larger_stack():
    plain = poker.icm([30, 10], payouts=[50, 30, 20], others=[20, 20])
    hunted = poker.icm([30, 10], payouts=[50, 30, 20], others=[20, 20], bounties=[8, 32])
    assert tuple(plain) == poker.icm([30, 10, 20, 20], payouts=[50, 30, 20])[:2]
    assert hunted == pytest.approx([plain[0] + 30, plain[1] + 10])
    assert hunted.bubble_factor(0, 1) < plain.bubble_factor(0, 1)
