"""Solves one spot on many flops."""

from __future__ import annotations

import json
import os
from contextlib import closing
from dataclasses import replace
from functools import partial
from hashlib import sha256
from typing import TYPE_CHECKING, NamedTuple

from troef._support.checks import flag
from troef._support.parallel import Progress, check_workers, run_pieces
from troef._support.resources import free_memory, usable_cores
from troef.cards import Pile
from troef.errors import IllegalError
from troef.poker.ranges.range import Range, weights_of
from troef.poker.solver.boards import RENAMINGS, renamings_that_keep
from troef.poker.solver.flops import AnyFlops, read_flops, stands_for_all
from troef.poker.solver.journal import Journal
from troef.poker.solver.locks import AnyLocks
from troef.poker.solver.plan import Plan, live_hands
from troef.poker.solver.report import FlopReport, FlopResult
from troef.poker.solver.solving import carry_out, check_target
from troef.poker.solver.spot import USUAL_TARGET, AnySizes, Chips, Spot, read_spot

if TYPE_CHECKING:
    from concurrent.futures import Executor


def solve_flops(
    oop: str | Range,
    ip: str | Range,
    *,
    flops: AnyFlops,
    pot: Chips,
    stack: Chips,
    sizes: AnySizes = None,
    rake: float = 0,
    rake_cap: Chips | None = None,
    locks: AnyLocks = None,
    target: float = USUAL_TARGET,
    compact: bool = False,
    journal: str | os.PathLike[str] | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> FlopReport:
    """`solve` on each of many flops, side by side.

    `flops` is a list, a dict of weights, `"all"` for the 1,755 that differ by more than the names of their
    suits, or the size of a weighted sample of those. Each row is added to the file `journal` as it is found,
    and rows that are there already are not solved again.
    """
    spot = partial(read_spot, oop, ip, pot=pot, stack=stack, sizes=sizes, rake=rake, rake_cap=rake_cap)
    weights = read_flops(flops)
    survey = Survey(spot(board=next(iter(weights))), weights, locks, target, flag("compact", compact))
    survey.check(flops)
    return survey.run(Journal(journal, survey.fingerprint()), threads, executor, progress)


class Survey(NamedTuple):
    spot: Spot
    flops: dict[Pile, float]
    locks: AnyLocks
    target: float
    compact: bool

    def plan(self, flop: Pile) -> Plan:
        return Plan(self.spot._replace(board=flop), self.locks, compact=self.compact)

    def check(self, given: AnyFlops) -> None:
        check_target(self.target)
        locked = [hands for lock in self.plan(self.spot.board).locks for hands in lock.ranges.values()]
        ranges = map(weights_of, [*self.spot.ranges, *locked])
        if stands_for_all(given) and renamings_that_keep([], ranges) != RENAMINGS:
            raise IllegalError("these ranges name suits, so no flop can stand for others: list the flops")
        for flop in self.flops:
            live_hands(self.spot._replace(board=flop))

    def largest_plan(self) -> Plan:
        """About: it is on a flop that leaves the most hands, of those with the most suits."""
        masks = [mask for hands in self.spot.ranges for mask in weights_of(hands)]
        blocked = [sum(mask >> card & 1 for mask in masks) for card in range(52)]

        def size(flop: Pile) -> tuple[int, int]:
            return len({card.suit for card in flop}), -sum(blocked[card.index] for card in flop)

        return self.plan(max(self.flops, key=size))

    def fingerprint(self) -> str:
        """Of all that a row depends on, but its flop."""
        locks = [(lock.line.names, lock.to_dict()) for lock in self.plan(self.spot.board).locks]
        spot = self.spot.to_dict() | {"board": None, "chip": str(self.spot.chip)}
        return sha256(json.dumps([spot, locks, float(self.target), self.compact]).encode()).hexdigest()[:32]

    def run(
        self, journal: Journal, threads: int | None, executor: Executor | None, progress: Progress | None
    ) -> FlopReport:
        check_workers(threads, executor, progress)
        left = [flop for flop in self.flops if flop not in journal.rows]
        cores = workers = threads or usable_cores()
        if executor is None and left:
            largest = self.largest_plan()
            largest.check_size()
            workers = max(1, min(cores, len(left), free_memory() // largest.memory))
        work = partial(_solve_flop, self._replace(flops={}), 1 if executor else cores // workers)
        rows = run_pieces(
            work, left, threads=threads if executor else workers, executor=executor, holds_gil=True
        )
        with closing(rows):
            for done, row in enumerate(rows, len(self.flops) - len(left) + 1):
                journal.add(row)
                if progress is not None:
                    progress(done / len(self.flops))
        return FlopReport(
            flops=tuple(replace(journal.rows[flop], weight=weight) for flop, weight in self.flops.items())
        )


def _solve_flop(survey: Survey, threads: int, flop: Pile) -> FlopResult:
    plan = survey.plan(flop)
    solution = carry_out(plan, survey.target, threads, lambda status: None)
    return FlopResult(
        flop=flop,
        weight=1,
        deals=plan.deals,
        values=solution.values,
        equities=solution.equities,
        frequencies=solution.node().frequencies,
        after_check=solution.node("check").frequencies,
        exploitability=solution.exploitability,
    )
