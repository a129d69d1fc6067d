import random
from itertools import product

import pytest

from troef import Pile, poker
from troef.poker.solver.preflop.showdowns import (
    HAND_CLASSES,
    THREE_WAY_ORDERS,
    class_weights,
    matchups,
    sample_three_way,
)


def only(text):
    return class_weights(poker.Range(text))


def test_matchups_are_the_odds_of_their_hands():
    table, rng = matchups(), random.Random(1)
    for mine, theirs in [
        ("AKs", "AKs"),
        ("AA", "AA"),
        ("76s", "86o"),
        ("A5o", "54s"),
        *(rng.sample(HAND_CLASSES, 2) for _ in range(20)),
    ]:
        deals, equity, tie = (cells[HAND_CLASSES.index(mine)] @ only(theirs) for cells in table)
        expected = poker.odds([mine, theirs]).players[0]
        assert (equity / deals, tie / deals) == pytest.approx((expected.equity, expected.tie), abs=1e-12)
    assert (table.deals.sum(axis=1) == 1225).all()


@pytest.mark.parametrize("place", [0, 1, 2])
def test_three_way_orders_are_those_of_plain_dealing(place):
    texts = ["AK,QQ", "A5s,99"]
    counts = sample_three_way(place, *map(only, texts), 20_000, 1)[HAND_CLASSES.index("AQs")]
    texts.insert(place, "AQs")
    rng, expected = random.Random(1), dict.fromkeys(THREE_WAY_ORDERS, 0)
    deals = [
        holes
        for holes in product(*map(poker.Range, texts))
        if len({card for hole in holes for card in hole}) == 6
    ]
    for holes in rng.choices(deals, k=4000):
        board = rng.sample([card for card in Pile.deck() if not any(card in hole for hole in holes)], 5)
        strengths = [poker.strength([*hole, *board]) for hole in holes]
        expected[tuple(map(sorted(set(strengths)).index, strengths))] += 1 / 4000
    assert counts / counts.sum() == pytest.approx(list(expected.values()), abs=0.03)
