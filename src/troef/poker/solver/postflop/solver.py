"""Solves a spot to a target."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Sequence
from math import ceil, inf, sqrt
from numbers import Real
from typing import NamedTuple

import numpy as np
from numpy.typing import DTypeLike

from troef._support.checks import flag, quote
from troef._support.parallel import check_workers
from troef._support.resources import usable_cores
from troef.errors import NotationError
from troef.poker.solver.cfr.dcfr import SHORT, Dcfr
from troef.poker.solver.postflop.abstraction import EXACT, Abstraction, first_abstraction
from troef.poker.solver.postflop.file import Solved
from troef.poker.solver.postflop.game import PostflopGame
from troef.poker.solver.postflop.memory import check_fits, fits, too_large
from troef.poker.solver.postflop.rivers import Suits
from troef.poker.solver.postflop.solution import Solution
from troef.poker.solver.postflop.spot import Spot
from troef.poker.tree.nodes import HOLDEM

USUAL_TARGET, LEAST_TARGET = 0.005, 1e-5

_MOST_ITERATIONS = 200_000
_MOST_SHORT_ITERATIONS = 5_000  # The weights of more would not fit in 16 bits.
_ROUGH_TARGET = 0.002  # From here up, 16 bits a number and 8 a river's share lose next to nothing.
_FIRST_CHECK = 12


class Status(NamedTuple):
    """How far solving has come."""

    iterations: int = 0
    exploitability: float = inf
    """At the last check; an estimate until the end."""
    fraction: float = 0
    """Of the work, by the trend so far."""


def check_target(target: object) -> None:
    """Refuses an exploitability that cannot be asked for."""
    if not isinstance(target, Real) or not LEAST_TARGET <= float(target) < 1:
        raise NotationError(
            f"the target is a share of the pot from {LEAST_TARGET:.5f} to below 1, "
            f"such as 0.005, not {quote(target)}"
        )


class Solver:
    """A spot that is ready to be solved, and says first what that will take."""

    def __init__(self, spot: Spot, *, target: float = USUAL_TARGET, compact: bool = False) -> None:
        check_target(target)
        self.spot, self.target, self.game = spot, float(target), PostflopGame(spot)
        self._first = first_abstraction(self.game, self.target)
        is_rough = self.target >= _ROUGH_TARGET and bool(self.game.turns)
        locks_river = any(len(lock.line.board) == HOLDEM.full_board for lock in spot.locks)
        self._numbers: DTypeLike = SHORT if flag("compact", compact) or is_rough else np.float32
        self._shares: list[DTypeLike] = [np.uint16] * len(spot.sizes)
        if is_rough and not locks_river:
            self._shares[-1] = np.uint8

    @property
    def pot_worth(self) -> float:
        """The starting pot, in the unit of the values."""
        return self.game.stakes.unit

    @property
    def memory(self) -> int:
        """The bytes that solving takes, unless the rivers prove to be merged too far."""
        first = self._first
        return (
            self.most_memory if first.is_only_a_start(self.target) else self._memory(first.apart(self.game))
        )

    @property
    def most_memory(self) -> int:
        """What it would take if no river could stay merged."""
        return self._memory(EXACT.apart(self.game))

    def _memory(self, apart: Sequence[Suits]) -> int:
        return self.game.size(apart).memory(self._shares, self._numbers)

    def check_size(self) -> None:
        """Refuses a spot that does not fit in the memory that is free."""
        check_fits(self.memory)

    def run(self, threads: int | None = None, report: Callable[[Status], object] | None = None) -> Solution:
        """`report` is called often, and stops the work by raising."""
        check_workers(threads, None)
        self.check_size()
        run = _Run(self, threads or usable_cores(), report or (lambda status: None))
        try:
            solved = run.solve()
        except MemoryError:
            raise too_large(self.memory, "this process may not have that much") from None
        finally:
            run.dcfr = (
                None  # It holds the run's `poll` inside the kernel, where no collector finds the cycle.
            )
        if solved.exploitability > self.target:
            warnings.warn(
                f"the solver got no further than {solved.exploitability:.4%} of the pot, "
                f"short of {self.target:.4%}",
                stacklevel=3,
            )
        return Solution(solved)


class _Run:
    def __init__(self, solver: Solver, threads: int, report: Callable[[Status], object]) -> None:
        self._solver, self._game, self._target = solver, solver.game, solver.target
        self._threads, self._report = threads, report
        self._most = _MOST_SHORT_ITERATIONS if solver._numbers == SHORT else _MOST_ITERATIONS
        self._status, self._expected = Status(), 10.0 * _FIRST_CHECK
        self.dcfr: Dcfr | None = None

    def solve(self) -> Solved:
        abstraction = self._solver._first
        apart = abstraction.apart(self._game)
        while True:
            exploitability, floor = self._converge(dcfr := self._start(apart), abstraction)
            finer = apart
            while floor and finer == apart and abstraction != EXACT:
                abstraction = abstraction.finer(floor, self._target)
                finer, floor = abstraction.apart(self._game), max(floor, self._target)
            if finer == apart or not fits(self._solver._memory(finer)):
                values = dcfr.values()
                self._report(Status(dcfr.iterations, exploitability, 1))
                return Solved(
                    self._game, apart, dcfr.strategy, values, exploitability, dcfr.iterations, self._target
                )
            apart = finer

    def _start(self, apart: Sequence[Suits]) -> Dcfr:
        coarser, solver = self.dcfr, self._solver
        if coarser:
            coarser.averages.clear()
        dcfr = Dcfr(self._game.build(apart), solver._numbers, solver._shares, self._threads, self._poll)
        if coarser:
            dcfr.start_from(coarser)
            coarser.regrets.clear()
        self.dcfr = dcfr
        return dcfr

    def _converge(self, dcfr: Dcfr, abstraction: Abstraction) -> tuple[float, float]:
        """The true exploitability where it stops, and the floor if a finer abstraction is called for."""
        target, is_merged = self._target, any(dcfr.game.merges)
        floor = min(abstraction.floor, 0.6 * target) if is_merged else 0
        # Where the floor is expected above the target, there is no use in going far below the floor.
        goal = max(sqrt(target**2 - floor**2), abstraction.floor * is_merged)
        if is_a_start := abstraction.is_only_a_start(target):
            goal = 2 * target  # Its iterations are cheap, and save exact ones long after the floor.
        start = dcfr.iterations  # The averages count from here.
        check, best, best_at = start + _FIRST_CHECK, inf, start
        while True:
            self._expected = max(self._expected, check)
            dcfr.iterate(check)
            rough = dcfr.exploitability(merged=True)
            self._status = self._status._replace(exploitability=sqrt(rough**2 + floor**2))
            if rough < 0.9 * best:
                best, best_at = rough, check
            is_stalled = check >= min(self._most, 1.5 * best_at + 20 if is_merged else 4 * best_at + 1000)
            if rough <= goal or is_stalled:
                true = dcfr.exploitability() if is_merged else rough
                if true <= target or not is_merged or check >= self._most:
                    return true, 0
                if is_a_start:
                    return true, abstraction.floor
                floor = 1.08 * sqrt(max(true**2 - rough**2, 0))  # It rises a little as the strategy sharpens.
                if is_stalled or floor > 0.88 * target:
                    return true, true if is_stalled else floor
                goal = sqrt(target**2 - floor**2)
            # A check costs about an iteration. Exploitability falls with t² at best, so it is no use sooner.
            self._expected = check * (rough / goal) ** 0.6
            earliest = start + ceil((check - start) * (rough / goal) ** 0.5)
            check = min(max(earliest, check + 2 + check // 25), 3 * check, self._most)

    def _poll(self) -> None:
        done = self.dcfr.iterations if self.dcfr else 0
        fraction = max(self._status.fraction, min(done / self._expected, 0.99))
        self._status = Status(done, self._status.exploitability, fraction)
        self._report(self._status)
