"""The cards of a player or of the dealer."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from troef.blackjack.notation import Face, Faces, read_faces, value_of


@dataclass(frozen=True, slots=True, init=False, repr=False)
class Hand:
    """Cards in the order in which they came, with or without suits.

    >>> hand = Hand("A 6")
    >>> hand.total, hand.hard_total, hand.is_soft, (hand + "9").total
    (17, 7, True, 16)
    """

    cards: tuple[Face, ...]
    values: tuple[int, ...] = field(compare=False)
    """Each card's value, with an ace as 1."""

    def __init__(self, cards: Faces = (), /) -> None:
        faces = read_faces(cards)
        object.__setattr__(self, "cards", faces)
        object.__setattr__(self, "values", tuple(map(value_of, faces)))

    @property
    def hard_total(self) -> int:
        """The total with every ace as 1."""
        return sum(self.values)

    @property
    def is_soft(self) -> bool:
        """Whether an ace counts as 11."""
        return 1 in self.values and self.hard_total <= 11

    @property
    def total(self) -> int:
        """The total that counts: an ace is 11 where that does not bust the hand."""
        return self.hard_total + 10 * self.is_soft

    @property
    def is_bust(self) -> bool:
        """Whether the total is over 21."""
        return self.hard_total > 21

    @property
    def is_blackjack(self) -> bool:
        """Whether this is 21 in two cards. After a split it pays as any other 21."""
        return len(self.values) == 2 and self.total == 21

    @property
    def is_pair(self) -> bool:
        """Whether this is two cards of one value. A jack and a king are a pair."""
        return len(self.values) == 2 and self.values[0] == self.values[1]

    def __add__(self, cards: Faces) -> Hand:
        return Hand(self.cards + read_faces(cards))

    def __iter__(self) -> Iterator[Face]:
        return iter(self.cards)

    def __len__(self) -> int:
        return len(self.cards)

    def __str__(self) -> str:
        return " ".join(map(str, self.cards))

    def __repr__(self) -> str:
        return f"Hand('{self}')"
