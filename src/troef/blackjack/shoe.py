"""The cards that are still to be dealt, in no order."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass
from itertools import cycle, islice

from troef._support import seeds
from troef._support.checks import quote, whole_number
from troef.blackjack.notation import LETTERS, MOST_CARDS, Face, Faces, read_faces, value_of
from troef.cards import Card
from troef.cards.card import DECK
from troef.errors import IllegalError, LimitError, NotationError

MOST_DECKS = 8
MOST_COPIES = 1_000_000

_NAMES = ("aces", *(f"{letter}s" for letter in LETTERS[1:-1]), "ten-valued cards")
_CARDS = tuple(tuple(card for card in DECK if value_of(card) == value) for value in range(1, 11))


@dataclass(frozen=True, slots=True, init=False, repr=False)
class Shoe:
    """How many cards there are of each value: aces, 2 to 9, and tens and pictures together.

    >>> Shoe.from_decks(1) - "A 5 K Q"
    Shoe([3, 4, 4, 4, 3, 4, 4, 4, 4, 14])
    """

    counts: tuple[int, ...]

    def __init__(self, counts: Iterable[int], /) -> None:
        is_list = isinstance(counts, Iterable) and not isinstance(counts, str | bytes | Mapping | Set)
        given = list(islice(counts, len(_NAMES) + 1)) if is_list else []
        if len(given) != len(_NAMES):
            raise NotationError(
                f"a shoe is ten counts (aces, 2 to 9, ten-valued cards), not {quote(counts)}: "
                "one deck is 4, 4, 4, 4, 4, 4, 4, 4, 4, 16"
            )
        checked = (
            whole_number(f"the number of {name}", count, 0, MOST_COPIES)
            for name, count in zip(_NAMES, given, strict=True)
        )
        object.__setattr__(self, "counts", tuple(checked))

    @staticmethod
    def from_decks(decks: int, /) -> Shoe:
        """A full shoe of 1 to 8 decks."""
        decks = whole_number("decks", decks, 1, MOST_DECKS)
        return Shoe([decks * len(cards) for cards in _CARDS])

    def shuffled(self, *, seed: int | None = None) -> tuple[Card, ...]:
        """Real cards of these values in random order, to deal a `Round` from."""
        if len(self) > MOST_CARDS:
            raise LimitError(f"a shoe to deal from may have {MOST_CARDS:,} cards at most, not {len(self):,}")
        groups = (islice(cycle(cards), count) for cards, count in zip(_CARDS, self.counts, strict=True))
        return tuple(seeds.shuffled([card for group in groups for card in group], seed))

    def __sub__(self, cards: Faces) -> Shoe:
        """The shoe without these cards. Only their values matter."""
        return without(self, read_faces(cards))

    def __len__(self) -> int:
        return sum(self.counts)

    def __repr__(self) -> str:
        return f"Shoe({list(self.counts)})"


def without(shoe: Shoe, faces: Iterable[Face]) -> Shoe:
    counts = list(shoe.counts)
    for value, taken in Counter(map(value_of, faces)).items():
        held = counts[value - 1]
        if taken > held:
            raise IllegalError(f"too many {_NAMES[value - 1]}: {taken:,} given, but the shoe holds {held:,}")
        counts[value - 1] -= taken
    return Shoe(counts)
