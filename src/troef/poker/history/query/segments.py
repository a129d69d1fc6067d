"""Boils hands down to what questions ask of them. Workers send such segments, and the index keeps them."""

from __future__ import annotations

import struct
from collections import deque
from collections.abc import Generator, Iterator
from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from troef._support.parallel import Progress
from troef.cards.pile import poker_names
from troef.poker.history.errors import HandError
from troef.poker.history.parse.pieces import Piece, worked_chunks
from troef.poker.history.parse.sources import Chunk, Source, chunks, hands_in
from troef.poker.history.query.filters import GameKey, Selection
from troef.poker.history.query.plays import Plays
from troef.poker.history.record import POSITIONS, Record, adjusted_net, facts_of, money_of

if TYPE_CHECKING:
    from concurrent.futures import Executor

WORD_COLUMNS = ("player", "hole", "net", "expected_net", "paid")
"""A seat has these as places in its segment's `words`."""
SEAT_COLUMNS = (*WORD_COLUMNS, "position", "could", "did", "moves", "attacks")


class HandRow(NamedTuple):
    """A hand on a segment. Without a key, it is text that could not be read."""

    key: int | None
    line: int
    id: str | None
    fault: str | None
    """Why it cannot be counted."""
    kind: int = 0
    """A place in the segment's `kinds`."""
    time: str | None = None
    seats: int = 0
    hero: str | None = None
    pot: str = "0"
    rake_rate: float = 0
    """The rake for each chip that a player put in."""
    boards: str = ""


class Segment(NamedTuple):
    """The hands of one chunk of a file."""

    file: str
    entries: list[HandRow]
    kinds: list[GameKey]
    words: list[str]
    seats: bytes
    """The `SEAT_COLUMNS` of each seat of each entry, as little-endian numbers of 32 bits."""


class Workers(NamedTuple):
    threads: int | None = None
    executor: Executor | None = None
    progress: Progress | None = None


def read_segments(
    sources: list[Source], selection: Selection, workers: Workers
) -> Generator[tuple[int, Segment], None, None]:
    """Each segment in order, with the place of its source. A hand outside the selection gets no seats."""
    places: deque[int] = deque()

    def all_chunks() -> Iterator[tuple[Chunk | HandError, float]]:
        total, done = sum(source.size for source in sources) or 1, 0
        for place, source in enumerate(sources):
            for chunk, fraction in chunks([source]):
                places.append(place)
                yield chunk, (done + fraction * source.size) / total
            done += source.size

    with closing(worked_chunks(partial(_segments_of, selection), all_chunks(), *workers)) as pieces:
        for _, segments in pieces:
            for segment in segments:
                yield places.popleft(), segment


def _segments_of(selection: Selection, piece: Piece) -> list[Segment]:
    return [_Writer(selection).segment_of(chunk) for chunk in piece]


class _Writer:
    def __init__(self, selection: Selection) -> None:
        self.selection = selection
        self.kinds: dict[GameKey, int] = {}
        self.words: dict[str, int] = {}
        self.numbers: list[int] = []

    def segment_of(self, chunk: Chunk | HandError) -> Segment:
        entries = [
            self._entry(hand)
            if isinstance(hand, Record)
            else HandRow(None, hand.line, hand.hand, hand.reason)
            for hand in hands_in(chunk)
        ]
        file = chunk.passage.file if isinstance(chunk, Chunk) else chunk.file
        seats = struct.pack(f"<{len(self.numbers)}I", *self.numbers)
        return Segment(file, entries, list(self.kinds), list(self.words), seats)

    def _entry(self, record: Record) -> HandRow:
        kind = GameKey(record.site, record.unit, record.game, record.limit, record.stakes)
        time = record.time.isoformat() if record.time else None
        place = self.kinds.setdefault(kind, len(self.kinds))
        entry = partial(HandRow, facts_of(record).key, record.line, record.id)
        if not (self.selection.has_kind(kind) and self.selection.has_time(time)):
            return entry(None, place, time)
        try:
            self._add_seats(record)
        except HandError as error:
            return entry(error.reason, place, time)
        paid = sum(money_of(record).paid)
        rake_rate = float(record.rake) / float(paid) if record.rake and paid else 0
        boards = " ".join(["".join(poker_names(board)) for board in record.boards])
        return entry(None, place, time, len(record.players), record.hero, str(record.pot), rake_rate, boards)

    def _add_seats(self, record: Record) -> None:
        """It raises and adds nothing if the hand has no results."""
        net = record.net
        expected = adjusted_net(record) or net
        positions, words, numbers = record.positions, self.words, self.numbers
        plays = Plays(record, positions)
        seats = zip(record.players, facts_of(record).dealt.holes, money_of(record).paid, strict=True)
        for seat, (name, hole, paid) in enumerate(seats):
            amounts = (str(net[name]), str(expected[name]), str(paid)) if paid or net[name] else ("0",) * 3
            for word in name, "".join(poker_names(hole)) if hole else "", *amounts:
                numbers.append(words.setdefault(word, len(words)))
            position = POSITIONS.index(positions[seat])
            numbers += position, plays.could[seat], plays.did[seat], plays.moves[seat], plays.attacks[seat]
