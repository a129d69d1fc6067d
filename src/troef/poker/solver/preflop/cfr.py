"""Finds an equilibrium of a preflop game: when to learn, when to sample, and when to stop."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from troef._kernel import preflop as kernel
from troef._support.parallel import Progress
from troef.poker.solver.preflop.flop_model import FlopModel
from troef.poker.solver.preflop.game import Game
from troef.poker.solver.preflop.showdowns import CLASSES, COMBOS, Floats
from troef.poker.solver.preflop.tables import Tables
from troef.poker.solver.preflop.three_way import Sampler

_LEAST_FREQUENCY = 0.003
_RECENCY = 6  # An iteration's weight in the average is this power of its number.
_ITERATIONS, _MOST_ITERATIONS = 500, 3000
_SMALL_TREE_WORK = 300_000  # nodes times iterations, which a small tree gets whatever the target
_SAMPLING = ((0.05, 0.05), (0.15, 0.1), (0.3, 0.25), (0.5, 0.6))  # how far in, and what part of the deals
_NODES_A_THREAD = 1000


class Outcome(NamedTuple):
    """In the unit of the values. The arrays are by action, as a `Layout` numbers them, and by hand class."""

    strategy: Floats
    trembles: Floats
    action_values: Floats
    """What the player has after the hand, less what they had before it."""
    values: tuple[float, ...]
    exploitability: float
    iterations: int


class _Step(NamedTuple):
    """The kernel reads these by name."""

    regret_discount: float
    sum_discount: float
    forgetting: float
    tremble_step: float
    least_frequency: float

    @staticmethod
    def after(done: int) -> _Step:
        age = (done + 1) ** 1.5
        # More trembles at first keep the rare lines from swinging while the common ones settle.
        least = max(_LEAST_FREQUENCY, min(0.03, 1 / (done + 1)))
        return _Step(
            age / (age + 1), (done / (done + 1)) ** _RECENCY, 2 / (done + 2), 20 / (done + 21), least
        )


class _Solver:
    def __init__(
        self,
        game: Game,
        model: FlopModel,
        fixed: Mapping[int, Floats],
        seed: int,
        threads: int,
        progress: Progress,
    ) -> None:
        self.game, self.tables, self._progress = game, Tables(game, fixed), progress
        self._walk, self._sampler = (
            kernel.Walk(game, game.prices(model)),
            Sampler(game, self.tables, seed, threads),
        )
        self._threads = min(threads, 1 + len(game.nodes) // _NODES_A_THREAD)
        self.done, self._fraction = 0, 0.0

    def learn(self, until: int, fraction: float) -> None:
        """Up to a number of iterations, and a fraction of the progress."""
        while self.done < until:
            self._walk.learn(self.tables, _Step.after(self.done), self._threads)
            self._fraction += (fraction - self._fraction) / (until - self.done)
            self._progress(self._fraction)
            self.done += 1

    def sample(self, part: float) -> None:
        if self.game.three_ways:
            self.tables.take_average()
            self._walk.evaluate(self.tables, self._threads)
            for _ in self._sampler.sample(self.done, part):
                self._progress(self._fraction)

    def evaluate(self) -> tuple[list[float], float]:
        """Each seat's value under the rounded average, and the most that one gains by a best response."""
        self.tables.take_average(rounded=True)
        by_hand, means = self._walk.evaluate(self.tables, self._threads)
        best, _ = self._walk.best_response(self.tables, self._threads)
        gains = (np.array(best) - by_hand)[: self.game.seats, :CLASSES] @ COMBOS / COMBOS.sum()
        return means[: self.game.seats], max(float(gains.max()), 0.0)


def solve(
    game: Game,
    model: FlopModel,
    fixed: Mapping[int, Floats],
    *,
    target: float,
    seed: int,
    threads: int,
    progress: Progress | None,
) -> Outcome:
    """The target is in big blinds. `fixed` has given strategies, by the number of their first action."""
    solver = _Solver(game, model, fixed, seed, threads, progress or (lambda fraction: None))
    planned = min(max(_ITERATIONS, _SMALL_TREE_WORK // len(game.nodes)), _MOST_ITERATIONS // 2)
    for when, part in _SAMPLING:
        solver.learn(int(when * planned), 0.9 * when)
        solver.sample(part)
    solver.learn(planned, 0.9)
    while (result := solver.evaluate())[1] > target and solver.done < _MOST_ITERATIONS:
        solver.learn(solver.done + 50, 1 - 0.1 * planned / (solver.done + 50))
    (means, exploitability), tables = result, solver.tables
    if progress is not None:
        progress(1.0)
    return Outcome(
        tables.average[:, :CLASSES].copy(),
        tables.trembles[:, :CLASSES].copy(),
        tables.action_values[:, :CLASSES] * np.float32(game.scale),
        tuple(before + game.scale * mean for before, mean in zip(game.before, means, strict=True)),
        game.scale * exploitability,
        solver.done,
    )
