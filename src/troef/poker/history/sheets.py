"""Boils hands down to what questions ask of them. Workers send such sheets, and the index keeps them."""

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
from troef.poker.history.pieces import Piece, worked_stretches
from troef.poker.history.record import POSITIONS, Record, adjusted_net, facts_of, money_of
from troef.poker.history.selection import Kind, Selection
from troef.poker.history.sources import Source, Stretch, hands_in, stretches
from troef.poker.history.stats.deeds import Deeds

if TYPE_CHECKING:
    from concurrent.futures import Executor

WORD_COLUMNS = ("player", "hole", "net", "expected_net", "paid")
"""A seat has these as places in its sheet's `words`."""
SEAT_COLUMNS = (*WORD_COLUMNS, "position", "could", "did", "moves", "attacks")


class Entry(NamedTuple):
    """A hand on a sheet. Without a key, it is text that could not be read."""

    key: int | None
    line: int
    id: str | None
    fault: str | None
    """Why it cannot be counted."""
    kind: int = 0
    """A place in the sheet's `kinds`."""
    time: str | None = None
    seats: int = 0
    hero: str | None = None
    pot: str = "0"
    rake_rate: float = 0
    """The rake for each chip that a player put in."""
    boards: str = ""


class Sheet(NamedTuple):
    """The hands of one stretch of a file."""

    file: str
    entries: list[Entry]
    kinds: list[Kind]
    words: list[str]
    seats: bytes
    """The `SEAT_COLUMNS` of each seat of each entry, as little-endian numbers of 32 bits."""


class Workers(NamedTuple):
    threads: int | None = None
    executor: Executor | None = None
    progress: Progress | None = None


def read_sheets(
    sources: list[Source], selection: Selection, workers: Workers
) -> Generator[tuple[int, Sheet], None, None]:
    """Each sheet in order, with the place of its source. A hand outside the selection gets no seats."""
    places: deque[int] = deque()

    def all_stretches() -> Iterator[tuple[Stretch | HandError, float]]:
        total, done = sum(source.size for source in sources) or 1, 0
        for place, source in enumerate(sources):
            for stretch, fraction in stretches([source]):
                places.append(place)
                yield stretch, (done + fraction * source.size) / total
            done += source.size

    with closing(worked_stretches(partial(_sheets_of, selection), all_stretches(), *workers)) as pieces:
        for _, sheets in pieces:
            for sheet in sheets:
                yield places.popleft(), sheet


def _sheets_of(selection: Selection, piece: Piece) -> list[Sheet]:
    return [_Writer(selection).sheet_of(stretch) for stretch in piece]


class _Writer:
    def __init__(self, selection: Selection) -> None:
        self.selection = selection
        self.kinds: dict[Kind, int] = {}
        self.words: dict[str, int] = {}
        self.numbers: list[int] = []

    def sheet_of(self, stretch: Stretch | HandError) -> Sheet:
        entries = [
            self._entry(hand) if isinstance(hand, Record) else Entry(None, hand.line, hand.hand, hand.reason)
            for hand in hands_in(stretch)
        ]
        file = stretch.passage.file if isinstance(stretch, Stretch) else stretch.file
        seats = struct.pack(f"<{len(self.numbers)}I", *self.numbers)
        return Sheet(file, entries, list(self.kinds), list(self.words), seats)

    def _entry(self, record: Record) -> Entry:
        kind = Kind(record.site, record.unit, record.game, record.limit, record.stakes)
        time = record.time.isoformat() if record.time else None
        place = self.kinds.setdefault(kind, len(self.kinds))
        entry = partial(Entry, facts_of(record).key, record.line, record.id)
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
        deeds = Deeds(record, positions)
        seats = zip(record.players, facts_of(record).dealt.holes, money_of(record).paid, strict=True)
        for seat, (name, hole, paid) in enumerate(seats):
            amounts = (str(net[name]), str(expected[name]), str(paid)) if paid or net[name] else ("0",) * 3
            for word in name, "".join(poker_names(hole)) if hole else "", *amounts:
                numbers.append(words.setdefault(word, len(words)))
            position = POSITIONS.index(positions[seat])
            numbers += position, deeds.could[seat], deeds.did[seat], deeds.moves[seat], deeds.attacks[seat]
