"""Many hands as columns, with a row for each seat. It is imported late, as it needs NumPy."""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from datetime import datetime
from decimal import Decimal
from functools import cached_property
from itertools import compress
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from troef.cards import Pile
from troef.poker.history.keys import ref_of
from troef.poker.history.money import big_blind_of
from troef.poker.history.query.matches import FoundHand
from troef.poker.history.query.plays import LISTED_PLAYS
from troef.poker.history.query.segments import (
    NO_OWNER,
    SEAT_COLUMNS,
    WORD_COLUMNS,
    HandRow,
    OwnCards,
    Part,
)
from troef.poker.history.query.selection import GameKey
from troef.poker.positions import POSITION_GROUPS

Column: TypeAlias = NDArray[Any]

_PLACES = 9  # A quotient of floats may miss a whole number of big blinds by less.


class Batch:
    def __init__(self, parts: Iterable[Part], other_copies: Mapping[int, Mapping[int, OwnCards]]) -> None:
        """`other_copies` has what the files of other seats add, by a hand's key and the seat."""
        self.entries: list[HandRow] = []
        self.files: list[str] = []
        self.kinds: list[GameKey] = []
        self._places: dict[str, int] = {}
        blocks, first_kinds = [], []
        for segment, kept, renames in parts:
            seats = np.frombuffer(segment.seats, "<u4").reshape(len(SEAT_COLUMNS), -1)
            if not all(kept):
                seats = seats[:, np.repeat(kept, [entry.seats for entry in segment.entries])]
            words = numbered(segment.words, self._places).take(seats[: len(WORD_COLUMNS)])
            if renames:
                words[0] = numbered(map(renames.get, segment.words, segment.words), self._places)[seats[0]]
            blocks.append([*words, *seats[len(WORD_COLUMNS) :]])
            self.entries += compress(segment.entries, kept)
            self.files += [segment.file] * sum(kept)
            first_kinds += [len(self.kinds)] * sum(kept)
            self.kinds += segment.kinds
        self._blocks, self._columns = blocks, dict[str, Column]()
        sizes = np.array([entry.seats for entry in self.entries])
        first_rows = np.cumsum(sizes) - sizes
        self.hand = np.repeat(np.arange(len(sizes)), sizes)
        """Each row's place in `entries`."""
        self.seat = np.arange(len(self.hand)) - first_rows[self.hand]
        self.kind = np.add(first_kinds, [entry.kind for entry in self.entries])[self.hand]
        """Each row's place in `kinds`."""
        owners = self.of_hands([entry.owner for entry in self.entries])
        self.is_owner, self.has_owner = owners == self.seat, owners != NO_OWNER
        for entry, row in zip(self.entries, first_rows, strict=True) if other_copies else ():
            for seat, cards in other_copies.get(entry.key or 0, {}).items():
                if seat < entry.seats and cards.hole:
                    self._add_copy(row + seat, cards)
        self.words = list(self._places)

    def _add_copy(self, row: int, cards: OwnCards) -> None:
        self.column("hole")[row] = self._places.setdefault(cards.hole, len(self._places))
        # Where a site masks names, each copy calls another seat Hero.
        self.is_owner[row] = self.column("player")[row] == self._places.get(cards.player)

    def column(self, name: str) -> Column:
        if name not in self._columns:
            place = SEAT_COLUMNS.index(name)
            self._columns[name] = np.concatenate([block[place] for block in self._blocks], dtype=np.intp)
        return self._columns[name]

    def of_words(self, column: str, value: Callable[[str], Any], dtype: type) -> Column:
        """A value for each row, worked out once for each word that the column has."""
        places = self.column(column)
        used = np.flatnonzero(np.bincount(places))
        values: Column = np.empty(len(self.words), dtype)
        values[used] = [value(self.words[place]) for place in used.tolist()]
        return np.asarray(values[places])

    def of_hands(self, values: Sequence[Any] | Column) -> Column:
        """A value for each entry, repeated for its rows."""
        return np.take(values, self.hand)

    def of_kinds(self, values: Sequence[Any] | Column) -> Column:
        return np.take(values, self.kind)

    def has_done(self, plays: int) -> Column:
        return np.asarray(self.column("did") & plays == plays)

    def is_one_of(self, players: Collection[str]) -> Column:
        return self.of_words("player", players.__contains__, bool)

    def in_big_blinds(self, amounts: Column) -> Column:
        return np.asarray(amounts / self.big_blind).round(_PLACES)

    @cached_property
    def net(self) -> Column:
        return self.of_words("net", float, float)

    @cached_property
    def expected_net(self) -> Column:
        return self.of_words("expected_net", float, float)

    @cached_property
    def pot(self) -> Column:
        return self.of_hands([float(entry.pot) for entry in self.entries])

    @cached_property
    def big_blind(self) -> Column:
        return self.of_kinds([float(big_blind_of(kind.stakes, kind.limit)) for kind in self.kinds])

    @cached_property
    def time(self) -> Column:
        """In seconds of UTC, and infinite if not known."""
        times = np.array([entry.time for entry in self.entries], "datetime64[ms]")
        seconds = times.astype(np.int64) / 1000 - [entry.utc_offset for entry in self.entries]
        return self.of_hands(np.where(np.isnat(times), np.inf, seconds))

    def found(self, row: int) -> FoundHand:
        """The row as a value."""
        entry, kind = self.entries[self.hand[row]], self.kinds[self.kind[row]]
        player, hole, net, expected_net, _ = (self.words[self.column(name)[row]] for name in WORD_COLUMNS)
        assert entry.key is not None
        return FoundHand(
            ref=ref_of(entry.id, entry.key),
            id=entry.id,
            time=datetime.fromisoformat(entry.time) if entry.time else None,
            **kind._asdict(),
            player=player,
            seat=int(self.seat[row]),
            position=POSITION_GROUPS[self.column("position")[row]],
            hole=Pile(hole),
            boards=tuple(map(Pile, entry.boards.split(" "))),
            did=tuple([word for word, play in LISTED_PLAYS.items() if self.column("did")[row] & play]),
            pot=Decimal(entry.pot),
            net=Decimal(net),
            expected_net=Decimal(expected_net),
            file=self.files[self.hand[row]],
            line=entry.line,
        )


def numbered(values: Iterable[Hashable], places: dict[Any, int]) -> Column:
    """Each value's place in the dictionary, to which new ones are added."""
    return np.array([places.setdefault(value, len(places)) for value in values], np.intp)


def grouped(rows: Column, keys: Sequence[Column]) -> tuple[Column, Column]:
    """The rows with those of equal keys together, in their old order; and where each group starts."""
    rows = rows[np.lexsort([key[rows] for key in keys])]
    is_first = np.any([np.diff(key[rows], prepend=-1) for key in keys], axis=0)
    return rows, np.flatnonzero(is_first)
