"""Reviews histories: reads them side by side, counts each hand once, and adds up the results."""

from __future__ import annotations

import os
from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING, NamedTuple, Unpack

from troef._support.checks import one_of, quote
from troef._support.parallel import Progress
from troef.errors import NotationError
from troef.poker.history.parse.sources import Paths, find_sources
from troef.poker.history.query.filters import Filters, Query, query_of, takes_filters
from troef.poker.history.query.scan import Scan
from troef.poker.history.query.segments import Workers
from troef.poker.history.stats.review import Review
from troef.poker.history.stats.totals import Totals

if TYPE_CHECKING:
    from concurrent.futures import Executor

_SPLITS = ("stakes", "position", "month", "holding")


class _Drawn(NamedTuple):
    """Whose series are kept, besides the owners'."""

    players: frozenset[str]
    all_without_owner: bool


@takes_filters
def review(
    paths: Paths,
    *,
    by: str | Collection[str] | None = None,
    graph: bool | Collection[str] = False,
    masked: bool = True,
    aliases: Mapping[str, str] | None = None,
    index: str | os.PathLike[str] | None = None,
    encoding: str | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
    **filters: Unpack[Filters],
) -> Review:
    """Every player's results, luck and style in the hands where they pass the `Filters`.

    `paths` are files, folders and zip archives. `by` splits the results by `stakes`, `position`, `month`,
    `holding` or several. `graph` keeps the `graphs` that `to_html` draws: True for the files' owners
    (everyone, where there is none), or some names besides the owners. `masked=False` leaves out the
    opponents on GGPoker, whose names are masks that keep changing and take up most of the memory.
    `aliases` maps a player's other names to their main one. `index` names a file that keeps what was read,
    so that next time only new and changed files are. `encoding` is as for `read`.
    """
    query, splits, drawn = query_of(filters), _splits(by), _drawn(graph)
    workers = Workers(threads, executor, progress)
    scan = Scan(find_sources(paths, encoding), index, query.selection, aliases, workers)
    drawn = drawn and drawn._replace(players=scan.roster.main_names(drawn.players))
    totals = _count(scan, query, splits, drawn, masked)
    # An owner may have sat in other people's hands before the first file of their own.
    is_short = drawn and any(group.player in totals.owners for group in totals.incomplete_series())
    if (is_short or scan.found_other_copies) and scan.can_repeat:
        drawn = drawn and drawn._replace(players=drawn.players | totals.owners)
        totals = _count(scan, query, splits, drawn, masked)
    return Review(
        duplicates=scan.duplicates,
        filtered=scan.filtered + scan.hands - totals.hands,
        skipped=tuple(scan.skipped),
        _totals=totals,
        _by=splits,
        _query=query,
        _roster=scan.roster,
    )


def _count(scan: Scan, query: Query, by: Collection[str], drawn: _Drawn | None, masked: bool) -> Totals:
    from troef.poker.history.query.masks import passing
    from troef.poker.history.stats.sums import add_names, add_series, add_tallies, counted_rows

    totals = Totals()
    for batch in scan.batches():
        is_listed = counted_rows(batch, masked)
        is_counted = is_listed & passing(batch, query.seat_filter)
        add_names(totals, batch, is_listed, is_counted)
        add_tallies(totals, batch, is_counted, by)
        if drawn:
            is_drawn = batch.is_one_of(drawn.players | totals.owners)
            add_series(totals, batch, is_counted & (is_drawn | (drawn.all_without_owner & ~batch.has_owner)))
    return totals


def _splits(by: str | Collection[str] | None) -> frozenset[str]:
    given = () if by is None else by if isinstance(by, Collection) and not isinstance(by, str) else [by]
    return frozenset([one_of("by", split, _SPLITS) for split in given])


def _drawn(graph: object) -> _Drawn | None:
    if isinstance(graph, bool):
        return _Drawn(frozenset(), True) if graph else None
    if isinstance(graph, Collection) and all(isinstance(name, str) for name in graph):
        return _Drawn(frozenset([graph] if isinstance(graph, str) else graph), False) if graph else None
    raise NotationError(f"graph must be True, False or a list of names, not {quote(graph)}")
