"""Boils hands down to what questions ask of them. Workers send such segments, and the index keeps them."""

from __future__ import annotations

import struct
from collections import defaultdict, deque
from collections.abc import Generator, Iterator, Mapping
from contextlib import closing
from functools import partial
from itertools import count
from typing import TYPE_CHECKING, NamedTuple

from troef._support.parallel import Progress
from troef.cards.pile import poker_names
from troef.poker.history.errors import HandError
from troef.poker.history.parse.pieces import Piece, worked_chunks
from troef.poker.history.parse.sources import Chunk, Source, chunks, hands_in
from troef.poker.history.query.plays import Plays
from troef.poker.history.query.selection import GameKey, Selection
from troef.poker.history.record import Record, adjusted_net, facts_of, money_of
from troef.poker.positions import POSITION_GROUPS

if TYPE_CHECKING:
    from concurrent.futures import Executor

WORD_COLUMNS = ("player", "hole", "net", "expected_net", "paid")
"""A seat has these as places in its segment's `words`."""
SEAT_COLUMNS = (
    *WORD_COLUMNS,
    "position",
    "could",
    "did",
    "moves",
    "attacks",
    "still_in",
    "opponents",
    "stack",
)
STACK_STEPS = 1000
"""A stack is kept in this many parts of a big blind."""
NO_STACK = 2**32 - 1
NO_OWNER = -1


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
    utc_offset: int = 0
    """In seconds."""
    seats: int = 0
    owner: int = NO_OWNER
    """The seat for which the history was written."""
    raises: int = 0
    """Before the flop."""
    pot: str = "0"
    rake_rate: float | None = 0
    """The rake for each chip that a player put in; None if it is not known."""
    boards: str = ""


class Segment(NamedTuple):
    """The hands of one chunk of a file."""

    file: str
    entries: list[HandRow]
    kinds: list[GameKey]
    words: list[str]
    accounts: dict[str, str]
    """By the site's id, the names of the players who can change theirs."""
    seats: bytes
    """Each of the `SEAT_COLUMNS` in turn, for all seats of all entries: little-endian, of 32 bits."""

    def words_at(self, row: int) -> list[str]:
        """The `WORD_COLUMNS` of one seat."""
        size = len(self.seats) // len(SEAT_COLUMNS)
        starts = [column * size + 4 * row for column in range(len(WORD_COLUMNS))]
        return [self.words[struct.unpack_from("<I", self.seats, start)[0]] for start in starts]


class Part(NamedTuple):
    """What a question takes of a segment."""

    segment: Segment
    kept: list[bool]
    """By entry."""
    renames: Mapping[str, str]


class OwnCards(NamedTuple):
    """What a copy of a hand says of the seat for which it was written."""

    player: str
    hole: str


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
        self.words: dict[str, int] = defaultdict(count().__next__)
        self.numbers: list[int] = []
        self.accounts: dict[str, str] = {}

    def segment_of(self, chunk: Chunk | HandError) -> Segment:
        entries = [
            self._entry(hand)
            if isinstance(hand, Record)
            else HandRow(None, hand.line, hand.hand, hand.reason)
            for hand in hands_in(chunk)
        ]
        file = chunk.passage.file if isinstance(chunk, Chunk) else chunk.file
        columns = [self.numbers[column :: len(SEAT_COLUMNS)] for column in range(len(SEAT_COLUMNS))]
        seats = b"".join([struct.pack(f"<{len(column)}I", *column) for column in columns])
        return Segment(file, entries, list(self.kinds), list(self.words), self.accounts, seats)

    def _entry(self, record: Record) -> HandRow:
        kind = GameKey(record.site, record.unit, record.game, record.limit, record.stakes)
        time = record.time.isoformat() if record.time else None
        place = self.kinds.setdefault(kind, len(self.kinds))
        entry = partial(HandRow, facts_of(record).key, record.line, record.id)
        if not (self.selection.has_kind(kind) and self.selection.has_time(time)):
            return entry(None, place, time)
        try:
            raises = self._add_seats(record)
        except HandError as error:
            return entry(error.reason, place, time)
        paid = sum(money_of(record).paid)
        rake_rate = None if record.rake is None else float(record.rake) / float(paid) if paid else 0
        boards = " ".join(["".join(poker_names(board)) for board in record.boards])
        offset = zoned.utcoffset() if (zoned := record.zoned_time) else None
        return entry(
            None,
            place,
            time,
            int(offset.total_seconds()) if offset else 0,
            len(record.players),
            record.players.index(record.hero) if record.hero else NO_OWNER,
            raises,
            str(record.pot),
            rake_rate,
            boards,
        )

    def _add_seats(self, record: Record) -> int:
        """Gives the raises before the flop. For a hand without results it adds nothing, and fails."""
        net = record.net
        expected = adjusted_net(record) or net
        positions, words, numbers = record.positions, self.words, self.numbers
        plays = Plays(record, positions)
        setup, dealt, _, setting, *_ = facts_of(record)
        self.accounts.update(zip(setting.accounts, record.players, strict=False))
        big_blind = record.big_blind
        deepest = big_blind * (NO_STACK // STACK_STEPS)
        seats = zip(record.players, dealt.holes, money_of(record).paid, setup.stacks, strict=True)
        for seat, (name, hole, paid, stack) in enumerate(seats):
            numbers += words[name], words["".join(poker_names(hole)) if hole else ""]
            if paid or net[name]:
                numbers += words[str(net[name])], words[str(expected[name])], words[str(paid)]
            else:
                numbers += [words["0"]] * 3
            numbers += (
                POSITION_GROUPS.index(positions[seat]),
                plays.could[seat],
                plays.did[seat],
                plays.moves[seat],
                plays.attacks[seat],
                plays.still_in[seat],
                plays.opponents[seat],
                int(stack * STACK_STEPS // big_blind) if stack < deepest else NO_STACK,
            )
        return plays.raises
