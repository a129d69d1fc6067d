"""Grades the hands of a session."""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import partial
from math import inf
from typing import TYPE_CHECKING, Unpack

from troef._support.checks import listed, one_of, quote
from troef._support.parallel import Progress, check_workers
from troef.errors import IllegalError, NotationError
from troef.poker import history
from troef.poker.history import Filters, FoundHand, HandError, Record
from troef.poker.history.parse.sources import Paths
from troef.poker.history.query.filters import takes_filters
from troef.poker.ranges import Range
from troef.poker.solver.postflop.locks import holdem_range
from troef.poker.study.grader import begin
from troef.poker.study.library import Library
from troef.poker.study.report import Grades
from troef.poker.study.schedule import Price, Schedule
from troef.poker.study.stakes import RakeSurvey, Stakes
from troef.poker.tournament.amounts import MOST_PLAYERS, Number, as_number, read_payouts
from troef.poker.tree import STREETS

if TYPE_CHECKING:
    from concurrent.futures import Executor


@takes_filters
def grade(
    paths: Paths,
    *,
    player: str | Collection[str] | None = None,
    ref: str | None = None,
    unit: str | None = None,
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
    is kept in the `library`, so another call goes on where this one stopped. `unit` leaves out the hands in
    any other, such as tournament chips beside `USD`.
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
        found = ((hand, record) for hand, record in found if unit in (None, hand.unit))
        seats = ((record, hand.seat) for hand, record in found) if player else _owners_seats(found)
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
    schedule = Schedule(library or Library(), threads, executor, progress, deadline)
    price = schedule.take_in(gradings)
    if priced is not None:
        priced(price)
    schedule.finish(price)
    return Grades(schedule.spool, tuple(skipped), "prize money" if given and given.payouts else "big blinds")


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


def _owners_seats(found: Iterable[tuple[FoundHand, Record]]) -> Iterator[tuple[Record, int]]:
    """Hands that were only watched are passed over, unless there are no others."""
    watched, has_owned = None, False
    for hand, record in found:
        if record.hero:
            has_owned = True
            yield record, hand.seat
        else:
            watched = watched or record
    if watched and not has_owned:
        raise _whom_to_grade(watched)


def _seat_in(record: Record, names: str | Collection[str] | None) -> int:
    wanted = names or {record.hero or ""}
    seats = [seat for seat, name in enumerate(record.players) if name in wanted]
    if len(seats) != 1:
        raise _whom_to_grade(record)
    return seats[0]


def _whom_to_grade(record: Record) -> IllegalError:
    return IllegalError(
        f"name one player to grade in hand {record.ref}: {listed(map(quote, record.players))}"
    )
