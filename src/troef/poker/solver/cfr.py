"""Counterfactual regret minimization, until a best response gains little. Nothing here knows hold'em.

It is DCFR+ (Xu and others, 2024) with alternating updates: regrets stay at 0 or above, old ones fade as in
Brown and Sandholm's discounted CFR with α = 1.5, and iteration t weighs t⁴ in the average strategy.
"""

from __future__ import annotations

from collections.abc import Callable
from math import ceil, inf
from typing import NamedTuple

import numpy as np

from troef.poker.solver.game import END
from troef.poker.solver.strategies import Strategies, Tables

MOST_ITERATIONS = 200_000
MOST_COMPACT_ITERATIONS = 5_000  # The weights of more would not fit in 16 bits.

_FIRST_CHECK = 12
_FIRST_WEIGHT = 2.0**-28  # puts the sums of all iterations within the range of 16 bits
_GOLDEN_RATIO = (1 + 5**0.5) / 2  # Its multiples spread the most evenly.
_NUMBERS_A_CALL = 10_000_000


class Status(NamedTuple):
    iterations: int = 0
    exploitability: float = inf
    """At the last check."""
    fraction: float = 0
    """Of the work, by the trend so far."""


class Outcome(NamedTuple):
    values: tuple[float, float]
    exploitability: float
    iterations: int


class Pace(NamedTuple):
    kept: float
    """Of the regrets so far."""
    weight: float
    """In the average strategy."""
    rounding: float
    """From 0, for 16-bit numbers that are rounded down, to 1 for up."""


def pace(iteration: int) -> Pace:
    age = (iteration - 1) ** 1.5
    return Pace(age / (age + 1), _FIRST_WEIGHT * iteration**4, iteration * _GOLDEN_RATIO % 1)


class Learner:
    """`report` is called often, and stops the work by raising."""

    def __init__(
        self, strategies: Strategies, regrets: Tables, *, threads: int, report: Callable[[Status], object]
    ) -> None:
        strategies.lock(regrets)
        self._strategies, self._threads, self._report = strategies, threads, report
        self._regrets, self._status = regrets, Status()
        self._weights = [player.weights for player in strategies.game.players]
        self._deals = float(self._weights[0] @ strategies.meetings(0, 0, 0, self._weights[1]))
        totals = [sum(node.payoffs) for node in strategies.game.nodes if node.kind == END]
        self._total = totals[0] if max(totals) - min(totals) < 1e-9 else None

    def run(self, target: float) -> Outcome:
        """Also stops where four times the iterations bring nothing, or at the limit."""
        most = MOST_COMPACT_ITERATIONS if self._regrets[0][0].dtype == np.uint16 else MOST_ITERATIONS
        check, expected, best, best_at = _FIRST_CHECK, 10.0 * _FIRST_CHECK, inf, 0
        while True:
            self._learn(check, expected)
            exploitability, values = self._check()
            self._status = self._status._replace(exploitability=exploitability)
            if exploitability < 0.9 * best:
                best, best_at = exploitability, check
            if exploitability <= target or check >= min(most, 4 * best_at + 1000):
                self._report(self._status._replace(fraction=1))
                return Outcome(values or self._values(), exploitability, check)
            # A check costs nearly an iteration. Exploitability falls with t² at best, so it is no use sooner.
            expected = check * (exploitability / target) ** 0.6
            earliest = ceil(check * (exploitability / target) ** 0.5)
            check = min(max(earliest, check + 2 + check // 25), 3 * check, most)

    def _learn(self, until: int, expected: float) -> None:
        job = self._strategies.job(self._threads, self._poll, self._regrets)
        weights = [self._strategies.padded(weights) for weights in self._weights]
        step = 1 + _NUMBERS_A_CALL // sum(table.size for pair in self._regrets for table in pair)
        for first in range(self._status.iterations, until, step):
            done = min(first + step, until)
            job.learn(weights, [pace(iteration) for iteration in range(first + 1, done + 1)])
            fraction = max(self._status.fraction, min(done / max(expected, until), 0.99))
            self._status = Status(done, self._status.exploitability, fraction)
            self._poll()

    def _poll(self) -> None:
        self._report(self._status)

    def _check(self) -> tuple[float, tuple[float, float] | None]:
        """The mean gain of a best response, and the values if it took them to find that."""
        values = None if self._total is not None else (self._value(0), self._value(1))
        total = sum(values) if values else self._total or 0
        return max(0.0, (self._value(0, exploits=True) + self._value(1, exploits=True) - total) / 2), values

    def _values(self) -> tuple[float, float]:
        first = self._value(0)
        return first, (self._total or 0) - first

    def _value(self, player: int, *, exploits: bool = False) -> float:
        job = self._strategies.job(self._threads, self._poll)
        values = self._strategies.values(job, player, [0], 0, self._weights[1 - player], exploits=exploits)
        return float(values[0] @ self._weights[player]) / self._deals
