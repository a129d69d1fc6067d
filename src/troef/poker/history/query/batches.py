"""Many hands as columns, with a row for each seat. It is imported late, as it needs NumPy."""

from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from datetime import datetime
from decimal import Decimal
from functools import cached_property
from itertools import compress
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from troef.cards import Pile
from troef.poker.history.money import big_blind_of
from troef.poker.history.query.filters import GameKey
from troef.poker.history.query.matches import FoundHand
from troef.poker.history.query.plays import PLAYS
from troef.poker.history.query.refs import ref_of
from troef.poker.history.query.segments import SEAT_COLUMNS, WORD_COLUMNS, HandRow, Segment
from troef.poker.history.record import POSITIONS

Column: TypeAlias = NDArray[Any]


class Batch:
    def __init__(self, parts: Iterable[tuple[Segment, list[bool]]]) -> None:
        """From segments, and which of their entries to keep."""
        self.entries: list[HandRow] = []
        self.files: list[str] = []
        self.kinds: list[GameKey] = []
        self._places: dict[str, int] = {}
        blocks, first_kinds = [], []
        for segment, kept in parts:
            seats = np.frombuffer(segment.seats, "<u4").reshape(-1, len(SEAT_COLUMNS))
            seats = seats[np.repeat(kept, [entry.seats for entry in segment.entries])]
            words = seats[:, : len(WORD_COLUMNS)]
            words[:] = numbered(segment.words, self._places)[words]
            blocks.append(seats)
            self.entries += compress(segment.entries, kept)
            self.files += [segment.file] * sum(kept)
            first_kinds += [len(self.kinds)] * sum(kept)
            self.kinds += segment.kinds
        self.words = list(self._places)
        self.columns = dict(zip(SEAT_COLUMNS, np.concatenate(blocks).T.astype(np.intp, "C"), strict=True))
        self.hand = np.repeat(np.arange(len(self.entries)), [entry.seats for entry in self.entries])
        """Each row's place in `entries`."""
        self.kind = np.add(first_kinds, [entry.kind for entry in self.entries])[self.hand]
        """Each row's place in `kinds`."""

    def of_words(self, column: str, value: Callable[[str], Any], dtype: type) -> Column:
        """A value for each row, worked out once for each word that the column has."""
        places = self.columns[column]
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
        return np.asarray(self.columns["did"] & plays == plays)

    def is_one_of(self, players: Collection[str]) -> Column:
        return self.of_words("player", players.__contains__, bool)

    @cached_property
    def is_owner(self) -> Column:
        owners = [self._places[entry.hero] if entry.hero else -1 for entry in self.entries]
        return np.asarray(self.of_hands(owners) == self.columns["player"])

    @cached_property
    def has_owner(self) -> Column:
        return self.of_hands([bool(entry.hero) for entry in self.entries])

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
        """In seconds, and infinite if not known."""
        times = np.array([entry.time for entry in self.entries], "datetime64[ms]")
        return self.of_hands(np.where(np.isnat(times), np.inf, times.astype(np.int64) / 1000))

    def found(self, row: int) -> FoundHand:
        """The row as a value."""
        entry, kind = self.entries[self.hand[row]], self.kinds[self.kind[row]]
        player, hole, net, expected_net, _ = (self.words[self.columns[name][row]] for name in WORD_COLUMNS)
        assert entry.key is not None
        return FoundHand(
            ref=ref_of(entry.id, entry.key),
            id=entry.id,
            time=datetime.fromisoformat(entry.time) if entry.time else None,
            **kind._asdict(),
            player=player,
            position=POSITIONS[self.columns["position"][row]],
            hole=Pile(hole),
            boards=tuple(map(Pile, entry.boards.split(" "))),
            did=tuple([word for word, play in PLAYS.items() if self.columns["did"][row] & play]),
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
