"""Reviews histories: reads them side by side, counts each hand once, and adds up the results."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Collection, Iterable, Iterator
from contextlib import closing
from datetime import date, datetime
from decimal import Decimal
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from troef._checks import one_of, quote
from troef._parallel import Progress, check_workers, run_pieces
from troef.errors import IllegalError, NotationError
from troef.poker.games import game_named
from troef.poker.history.errors import HandError
from troef.poker.history.money import currency_of, read_amount
from troef.poker.history.record import Record
from troef.poker.history.results import Review
from troef.poker.history.sources import Paths, Stretch, find_sources, hands_in, stretches
from troef.poker.history.tally import Books

if TYPE_CHECKING:
    from concurrent.futures import Executor

SPLITS = ("stakes", "position", "month")
_PIECE_SIZE = 1 << 19

Piece = list[Stretch | HandError]


class _Request(NamedTuple):
    since: date | None
    until: date | None
    game: str | None
    stakes: tuple[Decimal, ...]
    unit: str
    by: str | None
    graph: frozenset[str] | None  # None is the owners

    def wants(self, record: Record) -> bool:
        if self.since or self.until:
            day = record.time and record.time.date()
            if not day or not (self.since or day) <= day <= (self.until or day):
                return False
        is_game = self.game in (None, record.game)
        return is_game and self.stakes in ((), record.stakes) and self.unit in ("", record.unit)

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
    by: str | None = None,
    graph: bool | Collection[str] = False,
    threads: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Review:
    """Every player's results, luck and style in these files, folders and zip archives.

    `since` and `until` are days, both included. `stakes` is text such as `0.05/0.10` or `€1/€2`. `by`
    splits the results by `stakes`, `position` or `month`. `graph` keeps what `to_html` needs to draw:
    True for the files' owner (everyone, where there is none), or some names.
    """
    request = _Request(
        _day("since", since),
        _day("until", until),
        None if game is None else game_named(game).name,
        *_stakes(stakes),
        None if by is None else one_of("by", by, SPLITS),
        _graph(graph),
    )
    if request.since and request.until and request.since > request.until:
        raise IllegalError(f"since ({request.since}) must not be after until ({request.until})")
    check_workers(threads, executor)
    in_flight: deque[tuple[Piece, float]] = deque()
    books, seen, duplicates, skipped = Books(), set[int](), 0, []
    pieces = _pieces(paths, in_flight)
    work = partial(_count, request, frozenset())
    with closing(run_pieces(work, pieces, threads=threads, executor=executor, holds_gil=True)) as counts:
        for count in counts:
            piece, fraction = in_flight.popleft()
            # Workers do not know each other's hands. Repeats mostly come as whole files, which are dropped.
            if count.keys <= seen:
                count = _Count(Books(), set(), count.duplicates + len(count.keys), count.skipped)
            elif not seen.isdisjoint(count.keys):
                count = _count(request, seen, piece)
            books.merge(count.books)
            seen |= count.keys
            duplicates += count.duplicates
            skipped += count.skipped
            if progress:
                progress(fraction)
    if progress:
        progress(1)
    return Review(
        duplicates=duplicates,
        filtered=len(seen) - books.hands,
        skipped=tuple(skipped),
        _books=books,
        _by=request.by,
    )


def _pieces(paths: Paths, in_flight: deque[tuple[Piece, float]]) -> Iterator[Piece]:
    """Small files together, large ones in parts. Each piece is also queued, with the fraction read."""
    piece: Piece = []
    size = 0
    for stretch, fraction in stretches(find_sources(paths)):
        piece.append(stretch)
        size += len(stretch.text) if isinstance(stretch, Stretch) else 1000
        if size >= _PIECE_SIZE:
            in_flight.append((piece, fraction))
            yield piece
            piece, size = [], 0
    if piece:
        in_flight.append((piece, 1))
        yield piece


def _count(request: _Request, seen: Collection[int], piece: Piece) -> _Count:
    books, keys, duplicates, skipped = Books(), set(), 0, []
    for stretch in piece:
        for hand in hands_in(stretch):
            if isinstance(hand, HandError):
                skipped.append(hand)
                continue
            key = hand.key
            try:
                if key in keys or key in seen:
                    duplicates += 1
                elif request.wants(hand):
                    books.count(hand, request.by, request.graphed(hand))
            except HandError as error:
                skipped.append(HandError(*error.args))  # without the traceback, which holds the text
            else:
                if key not in seen:
                    keys.add(key)
    return _Count(books, keys, duplicates, skipped)


def _day(name: str, value: object) -> date | None:
    if value is None or isinstance(value, date):
        return value.date() if isinstance(value, datetime) else value
    try:
        return date.fromisoformat(str(value).replace("/", "-"))
    except ValueError:
        raise NotationError(f"{name} must be a day such as 2025-03-31, not {quote(value)}") from None


def _stakes(text: object) -> tuple[tuple[Decimal, ...], str]:
    """The amounts, and the currency if a sign names one."""
    if text is None:
        return (), ""
    if not isinstance(text, str) or not (found := re.fullmatch(r"([^\w/.]*)\d[^/]*(/[^/]+)?", text.strip())):
        raise NotationError(f"stakes must be text such as '0.05/0.10', not {quote(text)}")
    return tuple(map(read_amount, text.split("/"))), currency_of(found[1].strip())


def _graph(graph: object) -> frozenset[str] | None:
    if isinstance(graph, bool):
        return None if graph else frozenset()
    if isinstance(graph, Collection) and all(isinstance(name, str) for name in graph):
        return frozenset([graph] if isinstance(graph, str) else graph)
    raise NotationError(f"graph must be True, False or a list of names, not {quote(graph)}")
