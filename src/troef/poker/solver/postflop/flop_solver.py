"""Solves one spot on many flops."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from troef._support.checks import flag, printable
from troef._support.files import written_whole
from troef._support.parallel import Progress, check_workers, run_pieces
from troef._support.resources import free_memory, usable_cores
from troef.cards import Pile
from troef.errors import IllegalError, TroefError
from troef.poker.ranges.range import Range, weights_of
from troef.poker.solver.postflop.flop_report import FlopReport, FlopResult
from troef.poker.solver.postflop.flops import AnyFlops, read_flops, stands_for_all
from troef.poker.solver.postflop.game import live_hands
from troef.poker.solver.postflop.isomorphism import CARDS, PERMUTATIONS, symmetries
from troef.poker.solver.postflop.journal import Journal
from troef.poker.solver.postflop.locks import AnyLocks
from troef.poker.solver.postflop.solution import Solution
from troef.poker.solver.postflop.solver import USUAL_TARGET, Solver, check_target
from troef.poker.solver.postflop.spot import Chips, Spot, read_spot
from troef.poker.tree import AnyLine, AnySizes

if TYPE_CHECKING:
    from concurrent.futures import Executor

AnyPath: TypeAlias = str | os.PathLike[str]


def solve_flops(
    oop: str | Range,
    ip: str | Range,
    *,
    flops: AnyFlops,
    pot: Chips,
    stack: Chips | None = None,
    stacks: Sequence[Chips] | None = None,
    payouts: Iterable[Chips] | None = None,
    sizes: AnySizes = None,
    lines: Iterable[AnyLine] = (),
    rake: float = 0,
    rake_cap: Chips | None = None,
    locks: AnyLocks = None,
    target: float = USUAL_TARGET,
    compact: bool = False,
    journal: AnyPath | None = None,
    save_in: AnyPath | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> FlopReport:
    """`solve` on each of many flops, side by side.

    `flops` is a list, a dict of weights, `"all"` for the 1,755 that differ by more than the names of their
    suits, or the size of a weighted sample of those. Each row is added to the file `journal` as it is found,
    and rows that are there already are not solved again. The folder `save_in` gets each flop's solution.
    """
    given = flops if isinstance(flops, str | int) else read_flops(flops)
    spot = read_spot(
        oop,
        ip,
        board=next(iter(read_flops(given))),
        pot=pot,
        stack=stack,
        stacks=stacks,
        payouts=payouts,
        sizes=sizes,
        lines=lines,
        rake=rake,
        rake_cap=rake_cap,
        locks=locks,
    )
    solver = FlopSolver(spot, given, target=target, compact=compact, save_in=save_in)
    return solver.run(journal=journal, threads=threads, executor=executor, progress=progress)


class FlopSolver:
    """A spot that is ready to be solved on many flops. Without `force` it replaces no file in `save_in`."""

    def __init__(
        self,
        spot: Spot,
        flops: AnyFlops,
        *,
        target: float = USUAL_TARGET,
        compact: bool = False,
        save_in: AnyPath | None = None,
        force: bool = False,
    ) -> None:
        check_target(target)
        self.spot, self.flops = spot, read_flops(flops)
        self._target, self._compact = float(target), flag("compact", compact)
        locked = [hands for lock in spot.locks for hands in lock.ranges.values()]
        if stands_for_all(flops) and symmetries([], map(weights_of, [*spot.ranges, *locked])) != PERMUTATIONS:
            raise IllegalError("these ranges name suits, so no flop can stand for others: list the flops")
        for flop in self.flops:
            live_hands(spot.on(flop))
        self._folder = None if save_in is None else Path(save_in)
        if self._folder and self._folder.exists() and not self._folder.is_dir():
            raise IllegalError(
                f"{printable(str(save_in))} is a file: the solutions of many flops go in a folder"
            )
        self._saved = {flop: row for flop in self.flops if (row := self._saved_row(flop, force))}

    def _path(self, flop: Pile) -> Path | None:
        return self._folder and self._folder / f"{flop:poker}.troef"

    def _saved_row(self, flop: Pile, force: bool) -> FlopResult | None:
        """A solution of this very spot serves again, or else is replaced by a closer one."""
        if not (path := self._path(flop)) or not path.exists():
            return None
        with suppress(TroefError):
            solution = Solution.load(path)
            if solution.spot.to_dict() == self.spot.on(flop).to_dict():
                return _row(solution) if solution.exploitability <= self._target else None
        if not force:
            raise IllegalError(
                f"{printable(str(path))} holds something else than this spot: use another folder"
            )
        return None

    def largest(self) -> Solver:
        """About: it is on a flop that leaves the most hands, of those with the most suits."""
        masks = [mask for hands in self.spot.ranges for mask in weights_of(hands)]
        blocked = [sum(mask >> card & 1 for mask in masks) for card in range(CARDS)]

        def size(flop: Pile) -> tuple[int, int]:
            return len({card.suit for card in flop}), -sum(blocked[card.index] for card in flop)

        return Solver(self.spot.on(max(self.flops, key=size)), target=self._target, compact=self._compact)

    @property
    def fingerprint(self) -> str:
        """Of all that a row depends on, but its flop."""
        spot = self.spot.to_dict() | {"board": None, "chip": str(self.spot.tree.start.least_bet)}
        return sha256(json.dumps([spot, self._target, self._compact]).encode()).hexdigest()[:32]

    def run(
        self,
        *,
        journal: AnyPath | None = None,
        threads: int | None = None,
        executor: Executor | None = None,
        progress: Progress | None = None,
    ) -> FlopReport:
        check_workers(threads, executor, progress)
        kept = Journal(journal, self.fingerprint)
        rows = self._saved.copy() if self._folder else kept.rows.copy()
        left = [flop for flop in self.flops if flop not in rows]
        cores = workers = threads or usable_cores()
        if executor is None and left:
            (largest := self.largest()).check_size()
            workers = max(1, min(cores, len(left), free_memory() // largest.most_memory))
        if self._folder:
            self._folder.mkdir(parents=True, exist_ok=True)
        each = 1 if executor else cores // workers
        work = partial(_solve_flop, self.spot, self._target, self._compact, bool(self._folder), each)
        results = run_pieces(
            work, left, threads=threads if executor else workers, executor=executor, holds_gil=True
        )
        with closing(results):
            for done, (row, solution) in enumerate(results, len(self.flops) - len(left) + 1):
                if path := self._path(row.flop):
                    with written_whole(path) as file:
                        file.buffer.write(solution)
                kept.add(rows.setdefault(row.flop, row))
                if progress is not None:
                    progress(done / len(self.flops))
        return FlopReport(
            flops=tuple(replace(rows[flop], weight=weight) for flop, weight in self.flops.items())
        )

    def discard(self, journal: AnyPath) -> None:
        """Removes the journal of a report that is whole, unless it has the rows of other flops too."""
        if Journal(journal, self.fingerprint).rows.keys() <= self.flops.keys():
            Path(journal).unlink(missing_ok=True)


def _solve_flop(
    spot: Spot, target: float, compact: bool, saves: bool, threads: int, flop: Pile
) -> tuple[FlopResult, bytes]:
    solution = Solver(spot.on(flop), target=target, compact=compact).run(threads)
    return _row(solution), bytes(solution) if saves else b""


def _row(solution: Solution) -> FlopResult:
    return FlopResult(
        flop=solution.board,
        weight=1,
        deals=solution._solved.game.deals,
        values=solution.values,
        equities=solution.equities,
        frequencies=solution.node().frequencies,
        after_check=solution.node("check").frequencies,
        exploitability=solution.exploitability,
    )
