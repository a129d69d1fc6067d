"""Puts the work of grading in order: before the flop first, and then the biggest pots."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from troef._support.parallel import Progress, run_pieces
from troef._support.resources import usable_cores
from troef.errors import LimitError
from troef.poker.solver import PreflopPlan, PreflopSolution
from troef.poker.study.grader import Grading
from troef.poker.study.library import Label, Library
from troef.poker.study.postflop import NotSolvedError
from troef.poker.study.solutions import preflop_key, solved_preflop
from troef.poker.study.spool import Spool

if TYPE_CHECKING:
    from concurrent.futures import Executor

# Seconds of one core, as measured on six-handed hands at 100 big blinds.
_SECONDS_A_NODE, _SECONDS_A_FLOP = 0.003, 8
_SOLUTIONS_KEPT = 4
_HANDS_A_COMMIT = 200  # Waiting for the disk takes longer than a grade from the library.


class Price(NamedTuple):
    """The work that grading needs, beyond what the library has."""

    hands: int
    tables: int
    """To solve before the flop."""
    flops: int
    """At most: the hands with streets to solve."""
    seconds: float
    """Roughly, by the clock."""


@dataclass
class _Table:
    """A preflop solution that the library lacks."""

    seconds: float
    example: int
    """The number of a hand that needs it. A plan is too large to hold on to."""
    decisions: int = 0


class Schedule:
    def __init__(
        self,
        library: Library,
        threads: int | None,
        executor: Executor | None,
        progress: Progress | None,
        deadline: float,
    ) -> None:
        self.spool = Spool()
        self._library, self._threads, self._executor = library, threads, executor
        self._progress, self._deadline = progress, deadline
        self._done = self._whole = 0.0  # in seconds of one core
        self._unsolved: dict[str, _Table] = {}
        self._solved = lru_cache(_SOLUTIONS_KEPT)(self._from_library)

    def take_in(self, gradings: Iterable[Grading]) -> Price:
        known, hands, flops = {entry.key for entry in self._library.entries()}, 0, 0
        for grading in gradings:
            self._report()
            grade = self._library.grade(grading.grade.ref, grading.grade.player, grading.question)
            grading = grading._replace(grade=grade) if grade else grading
            plans = [(preflop_key(plan), plan.tree.root.size) for plan in grading.plans()]
            number = self.spool.add(grading, group=min((key for key, _ in plans), default=""))
            for key, nodes in plans:
                if key not in known:
                    self._unsolved.setdefault(key, _Table(_SECONDS_A_NODE * nodes, number)).decisions += 1
            hands, flops = hands + 1, flops + grading.has_flop_to_solve
        self._whole = sum(table.seconds for table in self._unsolved.values()) + _SECONDS_A_FLOP * flops
        return Price(hands, len(self._unsolved), flops, self._whole / (self._threads or usable_cores()))

    def finish(self, price: Price) -> None:
        """Tables get half of the time at first, so that rare ones do not keep the big pots from a grade."""
        halfway = (time.time() + self._deadline) / 2
        self._solve_tables(until=halfway)
        self._grade(price)
        if self._unsolved and time.time() < self._deadline:
            self._solve_tables(until=self._deadline)
            self._grade(price)
        self._done = self._whole = 1
        self._report()

    def _solve_tables(self, until: float) -> None:
        """First those that grade the most decisions for their time."""
        for key, table in sorted(
            self._unsolved.items(), key=lambda item: item[1].seconds / item[1].decisions
        ):
            if time.time() >= until:
                return
            plan = next(plan for plan in self.spool.get(table.example).plans() if preflop_key(plan) == key)
            try:
                self._solve(plan, table.seconds)
            except NotSolvedError:
                return
            except LimitError:
                pass  # Each hand that needs it meets the error again, and gives it as its reason.
            self._done += self._unsolved.pop(key).seconds

    def _solve(self, plan: PreflopPlan, seconds: float = 0) -> PreflopSolution:
        def report(fraction: float) -> None:
            _check(self._deadline)
            self._report(fraction * seconds)

        threads = None if self._executor else self._threads
        return solved_preflop(plan, self._library, threads=threads, progress=report)

    def _from_library(self, plan: PreflopPlan) -> PreflopSolution:
        if preflop_key(plan) in self._unsolved:
            raise NotSolvedError
        return self._solve(plan)

    def _grade(self, price: Price) -> None:
        quick = (
            (number, grading.before_the_flop(self._solved).after_the_flop(self._library))
            for number, grading in self.spool.unfinished(by="group")
        )
        while batch := list(islice(quick, _HANDS_A_COMMIT)):
            self._keep(batch)
            self._report()
        workers = self._threads or usable_cores()
        # One hand has all the threads. Of many, each has one, since part of the work cannot be shared out.
        threads = 1 if self._executor or price.flops >= 2 * workers else workers
        work = partial(_after_the_flop, None if self._executor else self._library, threads, self._deadline)
        waiting = self._until_deadline(self.spool.unfinished(by="pot"))
        if self._executor or threads < workers:
            results = run_pieces(
                work, waiting, threads=self._threads, executor=self._executor, holds_gil=True
            )
        else:
            results = (work(piece, self._report) for piece in waiting)
        with closing(results):
            for number, grading, files in results:
                for key, (data, label) in files.items():
                    self._library.write(key, data, label)
                self._keep([(number, grading)])
                self._done += _SECONDS_A_FLOP
                self._report()

    def _until_deadline(self, pieces: Iterable[tuple[int, Grading]]) -> Iterator[tuple[int, Grading]]:
        return (piece for piece in pieces if piece[1].ranges and time.time() < self._deadline)

    def _keep(self, gradings: list[tuple[int, Grading]]) -> None:
        for number, grading in gradings:
            self.spool.replace(number, grading)
        self._library.keep_grades(
            (each.grade, each.question)
            for _, each in gradings
            if each.is_done and each.hand and not each.opponent
        )

    def _report(self, more: float = 0) -> None:
        if self._progress is not None:
            self._progress(min((self._done + more) / (self._whole or 1), 1))


class _Files(dict[str, tuple[bytes, Label]]):
    """Stands in for the library on a cluster's worker, and goes back with the result."""

    def read(self, key: str) -> bytes | None:
        return self[key][0] if key in self else None

    def write(self, key: str, data: bytes, label: Label) -> None:
        self[key] = data, label


def _after_the_flop(
    library: Library | None,
    threads: int,
    deadline: float,
    piece: tuple[int, Grading],
    report: Callable[[], object] | None = None,
) -> tuple[int, Grading, _Files]:
    def poll() -> None:
        _check(deadline)
        if report:
            report()

    files = _Files()
    return piece[0], piece[1].after_the_flop(library or files, threads, poll), files


def _check(deadline: float) -> None:
    if time.time() > deadline:
        raise NotSolvedError
