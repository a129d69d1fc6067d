"""Counterfactual regret minimization, and how far its strategy is from an equilibrium.

It is DCFR+ (Xu and others, 2024) with alternating updates: regrets stay at 0 or above, old ones fade as in
Brown and Sandholm's discounted CFR, and iteration t weighs t⁴ in the average strategy. The discount goes by
t^2.5 / 20 where theirs goes by t^1.5: forgetting more at first and less later suits hold'em better.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import DTypeLike, NDArray

from troef.poker.solver.cfr.game import FOLD, SHOWDOWN, Floats, Game
from troef.poker.solver.cfr.strategy import Strategy
from troef.poker.solver.cfr.tables import Layout, padded

SHORT = np.uint16
"""Stands for the kernel's 16-bit float."""

_FIRST_WEIGHT = 2.0**-28  # puts the sums of all iterations within the range of a short
_GOLDEN_RATIO = (1 + 5**0.5) / 2  # Its multiples spread the most evenly.
_NUMBERS_A_CALL = 30_000_000


class Iteration(NamedTuple):
    discount: float
    """Of the regrets so far."""
    weight: float
    """In the average strategy."""
    rounding: float
    """From 0, for shorts that are rounded down, to 1 for up."""


def iteration(number: int) -> Iteration:
    age = (number - 1) ** 2.5 / 20
    return Iteration(age / (age + 1), _FIRST_WEIGHT * number**4, number * _GOLDEN_RATIO % 1)


class Dcfr:
    """`numbers` is float32 or SHORT, and `shares` has the strategy's kind of integer for each street."""

    def __init__(
        self,
        game: Game,
        numbers: DTypeLike,
        shares: Sequence[DTypeLike],
        threads: int,
        poll: Callable[[], object],
    ) -> None:
        self.game, self.layout, self.iterations = game, Layout(game), 0
        self.regrets, self.averages = (self.layout.tables([numbers] * len(shares)) for _ in range(2))
        self.strategy = Strategy(self.layout, self.layout.tables(shares))
        self._job, self._poll = self.strategy.job(threads, poll), poll
        self._deals = float(game.weights[0] @ self.strategy.met(0, 0, 0, game.weights[1]))
        self._total = _constant_sum(game)
        for state, locked in game.locks.items():
            for tables in self.regrets, self.averages:
                rows = self.layout.decision(tables, state)
                rows[:] = _as_shorts(locked) if rows.dtype == SHORT else locked

    def iterate(self, until: int) -> None:
        weights = [padded(weights) for weights in self.game.weights]
        step = 1 + _NUMBERS_A_CALL // (1 + sum(table.size for pair in self.regrets for table in pair))
        while self.iterations < until:
            numbers = range(self.iterations + 1, min(self.iterations + step, until) + 1)
            self._job.iterate(self.regrets, self.averages, weights, [*map(iteration, numbers)])
            self.iterations = numbers[-1]
            self._poll()
        weight = iteration(max(1, until)).weight
        self._job.write_strategy(self.regrets, self.averages, weight, self.strategy.tables)

    def exploitability(self, *, merged: bool = False) -> float:
        """The mean gain of the two best responses to the strategy."""
        total = sum(self.values(merged=merged)) if self._total is None else self._total
        return max(0.0, (sum(self._value(player, True, merged) for player in (0, 1)) - total) / 2)

    def values(self, *, merged: bool = False) -> tuple[float, float]:
        first = self._value(0, False, merged)
        return first, self._value(1, False, merged) if self._total is None else self._total - first

    def _value(self, player: int, best_response: bool, merged: bool) -> float:
        weights = self.game.weights
        values = self.strategy.values(
            self._job, player, [0], 0, weights[1 - player], best_response=best_response, merged=merged
        )
        return float(values[0] @ weights[player]) / self._deals

    def start_from(self, coarser: Dcfr) -> None:
        """Each bucket takes the regrets of the one that it was part of. The averages start anew."""
        self.iterations = coarser.iterations
        for street, blocks in enumerate(self.layout.blocks):
            for player in (0, 1):
                for block, board in dict(zip(blocks, range(len(blocks)), strict=True)).items():
                    rows = self.layout.block(self.regrets, street, player, block)
                    sources = np.empty(rows.shape[1], np.intp)
                    sources[self.layout.buckets(street, player, board)] = coarser.layout.buckets(
                        street, player, board
                    )
                    old = coarser.layout.block(
                        coarser.regrets, street, player, coarser.layout.blocks[street][board]
                    )
                    rows[:] = old[:, sources]
                self._poll()


def _constant_sum(game: Game) -> float | None:
    """What the two players get together, unless that depends on the play, as with rake or prizes."""
    ends = np.array(
        [[*node.payoffs, *node.gains, *node.losses] for node in game.nodes if node.kind in (FOLD, SHOWDOWN)]
    )
    totals = ends[:, 0] + ends[:, 1]
    is_constant = np.ptp(totals) < 1e-9 and np.allclose(ends[:, 2:4], ends[:, :3:-1], rtol=0, atol=1e-9)
    return float(totals[0]) if is_constant else None


def _as_shorts(numbers: Floats) -> NDArray[Any]:
    """`kernel/cfr/solver.hpp` draws the bits."""
    bits = np.maximum(numbers, 2.0**-32).astype(np.float32).view(np.int32)
    return np.asarray(bits - (95 << 23) + (1 << 12) >> 13)
