"""How the 169 kinds of hand finish when they are all in: exactly against one range, sampled against two."""

from __future__ import annotations

from itertools import product
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from troef._kernel import tournament as kernel
from troef.poker.games import GAMES
from troef.poker.hands.evaluator import evaluator
from troef.poker.ranges.hand_classes import grid, masks_of

Floats: TypeAlias = NDArray[np.float64]

KINDS = [kind for row in grid(GAMES["holdem"]) for kind in row]
SHARES = np.array([len(masks_of(kind)) for kind in KINDS]) / GAMES["holdem"].combinations

TWO_WAY_ORDERS = [(1, 0), (0, 0), (0, 1)]
THREE_WAY_ORDERS = [
    order for order in product(range(3), repeat=3) if set(order) == set(range(max(order) + 1))
]
"""The 13 ways to finish, each as a strength for every player."""


def _code(hand: int, first: int, second: int) -> int:
    """Of an order, in `kernel/poker/tournament/three_way.hpp`."""
    digits = (9, hand, first), (3, hand, second), (1, first, second)
    return sum(scale * ((a > b) + (a >= b)) for scale, a, b in digits)


class Matchups:
    """Each is by a hand's kind and the other's, summed over the combinations that the other has left."""

    def __init__(self) -> None:
        table = kernel.count_matchups(evaluator("holdem"))
        self.deals, wins, ties = (
            np.reshape(cells, (len(KINDS), -1)) for cells in (table.deals, table.wins, table.ties)
        )
        self._by_order = np.stack([wins, ties, self.deals - wins - ties])

    def against(self, ranges: Floats) -> Floats:
        """By range, kind and order: the weight of the deals that end so, with the hand first."""
        weights: Floats = self._by_order @ ranges.T
        return weights.transpose(2, 1, 0)


def sample_three_way(job: tuple[int, list[float], list[float], int, int]) -> Floats:
    """By kind and order: the deals that ended so, for a hand that is at `place` among the three."""
    place, first, second, deals, seed = job
    counts = np.frombuffer(kernel.sample_orders(evaluator("holdem"), first, second, deals, seed)).reshape(
        len(KINDS), -1
    )
    return counts[:, [_code(order[place], *order[:place], *order[place + 1 :]) for order in THREE_WAY_ORDERS]]
