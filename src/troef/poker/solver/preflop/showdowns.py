"""How the 169 hand classes finish when they are all in: exactly against one range, sampled against two."""

from __future__ import annotations

from functools import cache
from itertools import product
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from troef._kernel import preflop as kernel
from troef.poker.hands.evaluator import evaluator
from troef.poker.ranges.hand_classes import grid, masks_of
from troef.poker.ranges.range import Range, range_of
from troef.poker.tree.nodes import HOLDEM

Floats: TypeAlias = NDArray[np.floating[Any]]

HAND_CLASSES = [name for row in grid(HOLDEM) for name in row]
CLASSES = len(HAND_CLASSES)
COMBOS = np.array([len(masks_of(name)) for name in HAND_CLASSES])

THREE_WAY_ORDERS = [
    order for order in product(range(3), repeat=3) if set(order) == set(range(max(order) + 1))
]
"""The 13 ways to finish, each as a strength for every player."""


class Matchups(NamedTuple):
    """Each is by a hand's class and the other's, summed over the combinations that the other has left."""

    deals: Floats
    equities: Floats
    ties: Floats

    def equity(self, against: Floats) -> Floats:
        """Of each class against a range."""
        return self.equities @ against / (self.deals @ against)


@cache
def matchups() -> Matchups:
    table = kernel.count_matchups(evaluator("holdem"))
    deals, wins, ties = (np.reshape(cells, (CLASSES, -1)) for cells in (table.deals, table.wins, table.ties))
    return Matchups(deals, wins + ties / 2, ties)


def sample_three_way(place: int, first: Floats, second: Floats, deals: int, seed: int) -> Floats:
    """By class and order: the deals that ended so, for a hand that is at `place` among the three."""
    counts = kernel.sample_orders(evaluator("holdem"), first.tolist(), second.tolist(), deals, seed)
    return np.frombuffer(counts).reshape(CLASSES, -1)[:, _codes(place)]


@cache
def _codes(place: int) -> list[int]:
    """Of the orders, in `kernel/poker/preflop/three_way.hpp`."""

    def code(hand: int, first: int, second: int) -> int:
        digits = (9, hand, first), (3, hand, second), (1, first, second)
        return sum(scale * ((a > b) + (a >= b)) for scale, a, b in digits)

    return [code(order[place], *order[:place], *order[place + 1 :]) for order in THREE_WAY_ORDERS]


def as_range(weights: Floats) -> Range:
    by_class = zip(HAND_CLASSES, weights.tolist(), strict=True)
    return range_of({mask: weight for name, weight in by_class for mask in masks_of(name)}, HOLDEM)


def class_weights(hands: Range) -> Floats:
    """The mean weight of each class."""
    return np.array([weight for row in hands.grid() for weight in row.values()])
