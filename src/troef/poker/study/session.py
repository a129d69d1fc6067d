"""Grades many hands: what is before the flop at once, and then the biggest pots first."""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import closing
from functools import lru_cache, partial
from math import inf
from typing import TYPE_CHECKING, NamedTuple, Unpack

from troef._support.checks import listed, one_of, quote
from troef._support.parallel import Progress, check_workers, run_pieces
from troef._support.resources import usable_cores
from troef.errors import IllegalError, NotationError
from troef.poker import history
from troef.poker.history import Filters, HandError, Record
from troef.poker.history.parse.sources import Paths
from troef.poker.history.query.filters import takes_filters
from troef.poker.ranges import Range
from troef.poker.solver import PreflopPlan, PreflopSolution
from troef.poker.solver.postflop.locks import holdem_range
from troef.poker.study.grader import Grading, begin
from troef.poker.study.library import Label, Library
from troef.poker.study.postflop import NotSolvedError
from troef.poker.study.report import Grades
from troef.poker.study.solutions import preflop_key, solved_preflop
from troef.poker.study.spool import Spool
from troef.poker.study.stakes import RakeSurvey, Stakes
from troef.poker.tournament.amounts import MOST_PLAYERS, Number, as_number, read_payouts
from troef.poker.tree import STREETS

if TYPE_CHECKING:
    from concurrent.futures import Executor

# Seconds of one core, as measured on six-handed hands at 100 big blinds.
_SECONDS_A_NODE, _SECONDS_A_FLOP = 0.003, 8
_SOLUTIONS_KEPT = 4


class Price(NamedTuple):
    """The work that grading needs, beyond what the library has."""

    hands: int
    tables: int
    """To solve before the flop."""
    flops: int
    """At most: the hands with streets to solve."""
    seconds: float
    """Roughly, by the clock."""


@takes_filters
def grade(
    paths: Paths,
    *,
    player: str | Collection[str] | None = None,
    ref: str | None = None,
    aliases: Mapping[str, str] | None = None,
    rake: Number | None = None,
    rake_cap: Number | None = None,
    payouts: Iterable[Number] | None = None,
    opponent: str | Range | Mapping[str, str | Range] | None = None,
    seconds: float | None = None,
    library: Library | None = None,
    index: str | os.PathLike[str] | None = None,
    encoding: str | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    priced: Callable[[Price], object] | None = None,
    progress: Progress | None = None,
    **filters: Unpack[Filters],
) -> Grades:
    """Grades a player's decisions in the hands that pass the `Filters`, or in the one hand with this `ref`.

    The rake is found from the hands, unless `rake` and its cap in big blinds are given. With `payouts`, the
    hands are graded for those prizes. For one hand, `opponent` replaces the other player's range at the flop,
    or by street. It calls `priced` before it solves, and stops solving after `seconds`. All that it finishes
    is kept in the `library`, so another call goes on where this one stopped.
    """
    check_workers(threads, executor, progress)
    deadline = inf if seconds is None else time.time() + as_number("seconds", seconds)
    if opponent is not None and ref is None:
        raise IllegalError("an opponent's range is for one hand: give its ref too")
    if ref is not None and any(filters.values()):
        raise IllegalError("a ref names one hand, so it takes no filters")
    ranges, skipped = _by_street(opponent), list[HandError]()
    read = partial(history.records, paths, aliases=aliases, index=index, encoding=encoding, threads=threads)
    given = _given_stakes(rake, rake_cap, payouts)
    seats: Iterable[tuple[Record, int]]
    if ref is None:
        found = read(player=player, skipped=skipped, **filters)
        seats = ((record, _seat_in(record, player) if not player else hand.seat) for hand, record in found)
    else:
        record = history.find_hand(paths, ref, index=index, encoding=encoding)
        names = {player} if isinstance(player, str) else {*(player or ())}
        seats = [
            (record, _seat_in(record, names | {o for o, name in (aliases or {}).items() if name in names}))
        ]
    survey = RakeSurvey(
        () if given else (record for _, record in read(player=player or None, flop_players="2+"))
    )
    gradings = (begin(record, seat, given or survey.stakes_of(record), ranges) for record, seat in seats)
    session = _Session(library or Library(), threads, executor, progress, deadline)
    price = session.take_in(gradings)
    if priced is not None:
        priced(price)
    session.finish(price)
    return Grades(session.spool, tuple(skipped), "prize money" if given and given.payouts else "big blinds")


def _by_street(opponent: str | Range | Mapping[str, str | Range] | None) -> dict[str, Range]:
    given = opponent if isinstance(opponent, Mapping) else {} if opponent is None else {"flop": opponent}
    return {one_of("a street", street, STREETS): holdem_range(hands) for street, hands in given.items()}


def _given_stakes(rake: Number | None, cap: Number | None, payouts: Iterable[Number] | None) -> Stakes | None:
    if payouts is not None:
        if rake or cap:
            raise IllegalError("a tournament's pots are not raked: give either the rake or the payouts")
        return Stakes(payouts=tuple(read_payouts(payouts, MOST_PLAYERS)))
    if rake is None:
        if cap is not None:
            raise IllegalError("a rake cap needs the rake too")
        return None
    if (share := as_number("the rake", rake)) >= 1:
        raise NotationError(f"the rake is a share of the pot below 1, such as 0.05, not {quote(rake)}")
    return Stakes(share, None if cap is None else as_number("the rake cap", cap))


def _seat_in(record: Record, names: str | Collection[str] | None) -> int:
    wanted = names or {record.hero or ""}
    seats = [seat for seat, name in enumerate(record.players) if name in wanted]
    if len(seats) != 1:
        raise IllegalError(
            f"name one player to grade in hand {record.ref}: {listed(map(quote, record.players))}"
        )
    return seats[0]


class _Session:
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
        self._unsolved: dict[str, float] = {}
        self._solved = lru_cache(_SOLUTIONS_KEPT)(self._solve)

    def take_in(self, gradings: Iterable[Grading]) -> Price:
        known, hands, flops = {entry.key for entry in self._library.entries()}, 0, 0
        for grading in gradings:
            grade = self._library.grade(grading.grade.ref, grading.grade.player, grading.question)
            grading = grading._replace(grade=grade) if grade else grading
            plans = {preflop_key(plan): plan for plan in grading.plans()}
            self._unsolved |= {
                key: _SECONDS_A_NODE * plans[key].tree.root.size for key in plans.keys() - known
            }
            hands, flops = hands + 1, flops + grading.has_flop_to_solve
            self.spool.add(grading, group=min(plans, default=""))
        self._whole = sum(self._unsolved.values()) + _SECONDS_A_FLOP * flops
        return Price(hands, len(self._unsolved), flops, self._whole / (self._threads or usable_cores()))

    def finish(self, price: Price) -> None:
        for number, grading in self.spool.unfinished(by="group"):
            self._keep(number, grading.before_the_flop(self._solved).after_the_flop(self._library))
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
                self._keep(number, grading)
                self._done += _SECONDS_A_FLOP
                self._report()
        self._done = self._whole = 1
        self._report()

    def _until_deadline(self, pieces: Iterable[tuple[int, Grading]]) -> Iterator[tuple[int, Grading]]:
        return (piece for piece in pieces if piece[1].ranges and time.time() < self._deadline)

    def _keep(self, number: int, grading: Grading) -> None:
        self.spool.replace(number, grading)
        if grading.is_done and grading.hand and not grading.opponent:
            self._library.keep_grade(grading.grade, grading.question)

    def _solve(self, plan: PreflopPlan) -> PreflopSolution:
        seconds = self._unsolved.get(preflop_key(plan), 0)

        def report(fraction: float) -> None:
            _check(self._deadline)
            self._report(fraction * seconds)

        if seconds:
            _check(self._deadline)
        solution = solved_preflop(
            plan, self._library, threads=None if self._executor else self._threads, progress=report
        )
        self._done += self._unsolved.pop(preflop_key(plan), 0)
        return solution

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
