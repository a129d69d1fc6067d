"""The arrays that the kernel reads and writes, by name. `Pass` in the kernel describes each."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from troef.poker.solver.preflop.game import WIDTH, Game
from troef.poker.solver.preflop.lineup import MOST_SEATS
from troef.poker.solver.preflop.showdowns import CLASSES, Floats
from troef.poker.solver.preflop.sizes import MOST_LIVE

TRACE = 1e-10
"""The least tremble, so that no range is empty."""
STEPS = 100
"""A solution's frequencies are whole percentages."""

_TEMPERATURE = 0.03  # of the pot


class Tables:
    """A row is by hand class, for the action that leads to the node of its number."""

    def __init__(self, game: Game, fixed: Mapping[int, Floats]) -> None:
        nodes, slots = len(game.nodes), len(game.three_ways)
        rows = np.zeros((5, nodes, WIDTH), np.float32)
        self.strategy, self.regrets, self.sums, self.average, self.action_values = rows
        self.trembles = np.full((nodes, WIDTH), TRACE, np.float32)
        self.temperatures = np.array([_TEMPERATURE * float(node.pot) for node in game.points], np.float32)
        self.is_fixed = np.zeros(nodes, np.uint8)
        self.three_way_chances = np.zeros(slots)
        by_slot = np.zeros((3, slots, MOST_LIVE, WIDTH), np.float32)
        self.corrections, self.three_way_ranges, self.three_way_estimates = by_slot
        self.mean_corrections, self.three_way_means = np.zeros((2, slots, MOST_SEATS), np.float32)

        _, firsts, counts, _ = game.nodes.T
        # Decisions with as many actions are worked on together: their numbers, and the rows of each.
        groups = (np.flatnonzero(counts == count) for count in np.unique(counts[counts > 0]))
        self._groups = [(group, firsts[group, None] + np.arange(counts[group[0]])) for group in groups]
        for _, actions in self._groups:
            self.strategy[actions, :CLASSES] = 1 / actions.shape[1]
        for first, strategy in fixed.items():
            self.is_fixed[(firsts == first) & (counts > 0)] = 1
            self.strategy[first : first + len(strategy), :CLASSES] = strategy
        self.average[:] = self.strategy

    def take_average(self, *, rounded: bool = False) -> None:
        for group, actions in self._groups:
            free = actions[self.is_fixed[group] == 0]
            sums = self.sums[free, :CLASSES]
            average = sums / sums.sum(axis=1, keepdims=True)
            self.average[free, :CLASSES] = _rounded(average) if rounded else average


def _rounded(strategies: Floats) -> Floats:
    """By decision, action and class. Rounding the running totals keeps each sum at 1."""
    totals: Floats = np.rint(STEPS * strategies.cumsum(axis=1)) / STEPS
    return np.diff(totals, axis=1, prepend=0)
