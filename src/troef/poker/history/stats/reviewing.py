"""Reviews histories: reads them side by side, counts each hand once, and adds up the results."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from contextlib import closing, suppress
from datetime import date, datetime
from decimal import Decimal
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from troef._support.checks import one_of, quote
from troef._support.parallel import Progress
from troef.errors import IllegalError, NotationError
from troef.poker.games import game_named
from troef.poker.history.errors import HandError, bare
from troef.poker.history.formats.ggpoker import GGPoker
from troef.poker.history.money import read_stakes
from troef.poker.history.pieces import Piece, add_skipped, hands_of, worked_pieces
from troef.poker.history.record import Record, facts_of
from troef.poker.history.sources import Paths, find_sources
from troef.poker.history.stats.result import Review
from troef.poker.history.stats.totals import Books

if TYPE_CHECKING:
    from concurrent.futures import Executor

_SPLITS = ("stakes", "position", "month")


class _Request(NamedTuple):
    since: date | None
    until: date | None
    game: str | None
    stakes: tuple[Decimal, ...]
    unit: str
    by: frozenset[str]
    graph: frozenset[str] | None  # None is the owners
    masked: bool

    def wants(self, record: Record) -> bool:
        if self.since or self.until:
            day = record.time and record.time.date()
            if not day or not (self.since or day) <= day <= (self.until or day):
                return False
        is_game = self.game in (None, record.game)
        return is_game and self.stakes in ((), record.stakes) and self.unit in ("", record.unit)

    def counted(self, record: Record) -> Collection[str]:
        return (
            [record.hero]
            if record.hero and record.site == GGPoker.site and not self.masked
            else record.players
        )

    def graphed(self, record: Record) -> Iterable[str]:
        if self.graph is None:
            return [record.hero] if record.hero else record.players
        return self.graph


class _Count(NamedTuple):
    books: Books
    keys: set[int]
    """Those of the hands that were counted or filtered out."""
    duplicates: int
    skipped: list[HandError]


def review(
    paths: Paths,
    *,
    since: date | str | None = None,
    until: date | str | None = None,
    game: str | None = None,
    stakes: str | None = None,
    by: str | Collection[str] | None = None,
    graph: bool | Collection[str] = False,
    masked: bool = True,
    encoding: str | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Review:
    """Every player's results, luck and style in these files, folders and zip archives.

    `since` and `until` are days, both included. `stakes` is text such as `0.05/0.10` or `€1/€2`. `by`
    splits the results by `stakes`, `position`, `month` or several. `graph` keeps what `to_html` needs to
    draw: True for the files' owner (everyone, where there is none), or some names. `masked=False` leaves
    out the opponents on GGPoker, whose names are masks that keep changing and take up most of the memory.
    `encoding` is as for `read`.
    """
    request = _Request(
        _day("since", since),
        _day("until", until),
        None if game is None else game_named(game).name,
        *(((), "") if stakes is None else read_stakes(stakes)),
        _splits(by),
        _graph(graph),
        masked,
    )
    if request.since and request.until and request.since > request.until:
        raise IllegalError(f"since ({request.since}) must not be after until ({request.until})")
    books, seen, duplicates, skipped = Books(), set[int](), 0, list[HandError]()
    work = partial(_count, request, frozenset())
    with closing(worked_pieces(work, find_sources(paths, encoding), threads, executor, progress)) as counts:
        for piece, count in counts:
            # Workers do not know each other's hands. Repeats mostly come as whole files, which are dropped.
            if count.keys <= seen:
                count = _Count(Books(), set(), count.duplicates + len(count.keys), count.skipped)
            elif not seen.isdisjoint(count.keys):
                count = _count(request, seen, piece)
            books.merge(count.books)
            seen |= count.keys
            duplicates += count.duplicates
            add_skipped(skipped, count.skipped)
    return Review(
        duplicates=duplicates,
        filtered=len(seen) - books.hands,
        skipped=tuple(skipped),
        _books=books,
        _by=request.by,
    )


def _count(request: _Request, seen: Collection[int], piece: Piece) -> _Count:
    books, keys, duplicates, skipped = Books(), set(), 0, []
    for hand in hands_of(piece):
        if isinstance(hand, HandError):
            skipped.append(hand)
        elif (key := facts_of(hand).key) in keys or key in seen:
            duplicates += 1
        else:
            try:
                if request.wants(hand):
                    books.count(hand, request.by, request.counted(hand), request.graphed(hand))
                keys.add(key)
            except HandError as error:
                skipped.append(bare(error))
    return _Count(books, keys, duplicates, skipped)


def _day(name: str, value: object) -> date | None:
    if value is None or isinstance(value, date):
        return value.date() if isinstance(value, datetime) else value
    if isinstance(value, str) and (found := re.fullmatch(r"(\d{4})[-/](\d\d?)[-/](\d\d?)", value.strip())):
        with suppress(ValueError):
            return date(*map(int, found.groups()))
    raise NotationError(f"{name} must be a day such as 2025-03-31, not {quote(value)}")


def _splits(by: str | Collection[str] | None) -> frozenset[str]:
    given = () if by is None else by if isinstance(by, Collection) and not isinstance(by, str) else [by]
    return frozenset([one_of("by", split, _SPLITS) for split in given])


def _graph(graph: object) -> frozenset[str] | None:
    if isinstance(graph, bool):
        return None if graph else frozenset()
    if isinstance(graph, Collection) and all(isinstance(name, str) for name in graph):
        return frozenset([graph] if isinstance(graph, str) else graph)
    raise NotationError(f"graph must be True, False or a list of names, not {quote(graph)}")
