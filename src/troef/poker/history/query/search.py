"""Finds hands by who played them, with what, how, and for how much."""

from __future__ import annotations

import math
import os
from collections.abc import Collection, Iterator, Mapping
from operator import itemgetter
from typing import TYPE_CHECKING, NamedTuple, Unpack

from troef._support.checks import flag, one_of, whole_number
from troef._support.parallel import Progress
from troef.poker.history.errors import HandError
from troef.poker.history.parse.sources import Paths, find_sources
from troef.poker.history.query.filters import Filters, SeatFilter, query_of, takes_filters
from troef.poker.history.query.matches import FoundHand, FoundHands, with_records
from troef.poker.history.query.names import check_players, names_of
from troef.poker.history.query.scan import Scan
from troef.poker.history.query.segments import Workers
from troef.poker.history.record import Record

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from troef.poker.history.query.batches import Batch, Column

_ORDERS = ("time", "net", "pot")


class _Search(NamedTuple):
    players: frozenset[str]
    seat_filter: SeatFilter
    sort: str
    reverse: bool
    limit: int | None

    def run(self, scan: Scan) -> tuple[list[FoundHand], int, set[str]]:
        """The first hands in order, how many fit, and enough names to check the players by."""
        import numpy as np

        from troef.poker.history.query.masks import took_part

        best: list[tuple[tuple[float, int], FoundHand]] = []
        matches, known = 0, set[str]()
        for batch in scan.batches():
            fits = _fitting(batch, self.players, self.seat_filter)
            rows = np.flatnonzero(fits & took_part(batch) if self.sort == "pot" else fits)
            matches += len(rows)
            ranks, ties = self._ranks(batch, scan.hands - len(batch.entries))
            rows = rows[np.lexsort([ties[rows], ranks[rows]])][: self.limit]
            best += [((ranks[row].item(), ties[row].item()), batch.found(row)) for row in rows.tolist()]
            if self.limit is not None:
                best = sorted(best, key=itemgetter(0))[: self.limit]
            if not self.players <= known:
                known.update(batch.of_words("player", str, object))
        return [hand for _, hand in sorted(best, key=itemgetter(0))], matches, known

    def _ranks(self, batch: Batch, hands_before: int) -> tuple[Column, Column]:
        """Two numbers for each row, by which the lowest comes first. The second is for ties."""
        way = -1 if self.reverse else 1
        order = hands_before + batch.hand
        if self.sort == "time":
            times = batch.time.copy()
            times[times == math.inf] = -math.inf
            return -way * times, -way * order
        amounts = batch.net if self.sort == "net" else -batch.pot
        return way * (batch.in_big_blinds(amounts) if self.seat_filter.bb else amounts), order


def _fitting(batch: Batch, players: frozenset[str], seat_filter: SeatFilter) -> Column:
    from troef.poker.history.query.masks import passing

    chosen = batch.is_one_of(players) if players else batch.is_owner | ~batch.has_owner
    fits: Column = chosen & passing(batch, seat_filter)
    return fits


@takes_filters
def hands(
    paths: Paths,
    *,
    player: str | Collection[str] | None = None,
    aliases: Mapping[str, str] | None = None,
    sort: str = "time",
    reverse: bool = False,
    limit: int | None = None,
    index: str | os.PathLike[str] | None = None,
    encoding: str | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
    **filters: Unpack[Filters],
) -> FoundHands:
    """The hands in which a player passes the `Filters`: by default each hand's owner, or else anyone.

    `sort` is `time` (the latest first), `net` (the worst first) or `pot` (the largest first, without hands
    that the player folded at once). With `bb`, the order goes by big blinds. The rest is as for `review`.
    """
    query, sources = query_of(filters), find_sources(paths, encoding)
    scan = Scan(sources, index, query.selection, aliases, Workers(threads, executor, progress))
    search = _Search(
        scan.roster.main_names(names_of("player", player)),
        query.seat_filter,
        one_of("sort", sort, _ORDERS),
        flag("reverse", reverse),
        None if limit is None else whole_number("limit", limit, 0),
    )
    found, matches, known = search.run(scan)
    if scan.found_other_copies and scan.can_repeat:
        found, matches, known = search.run(scan)
    check_players(search.players, known)
    return FoundHands(
        hands=tuple(found),
        matches=matches,
        searched=scan.hands,
        filtered=scan.filtered,
        skipped=tuple(scan.skipped),
        _sources=tuple(sources),
    )


@takes_filters
def records(
    paths: Paths,
    *,
    player: str | Collection[str] | None = None,
    aliases: Mapping[str, str] | None = None,
    skipped: list[HandError] | None = None,
    index: str | os.PathLike[str] | None = None,
    encoding: str | None = None,
    threads: int | None = None,
    **filters: Unpack[Filters],
) -> Iterator[tuple[FoundHand, Record]]:
    """As `hands`, but one at a time with their records, so that memory does not grow with them.

    What could not be read is added to `skipped` at the end.
    """
    query, sources = query_of(filters), find_sources(paths, encoding)
    scan = Scan(sources, index, query.selection, aliases, Workers(threads))
    players, known = scan.roster.main_names(names_of("player", player)), set[str]()
    for batch in scan.batches():
        rows = _fitting(batch, players, query.seat_filter).nonzero()[0].tolist()
        yield from with_records([batch.found(row) for row in rows], sources)
        if not players <= known:
            known.update(batch.of_words("player", str, object))
    check_players(players, known)
    if skipped is not None:
        skipped += scan.skipped
