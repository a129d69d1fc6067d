"""One of the 52 cards."""

from __future__ import annotations

from typing import Any, NoReturn, final

from troef._support.checks import quote, whole_number
from troef.cards.notation import read_card
from troef.cards.ranks import Rank, Suit
from troef.errors import NotationError


@final
class Card:
    """A playing card, from text or from a rank and a suit. Cards sort by rank, ace high, then by suit.

    >>> card = Card("queen of diamonds")
    >>> card, f"{card:poker}", f"{card:symbol}", f"{card:nl}"
    (Card('QD'), 'Qd', 'Q♦', 'ruitenvrouw')
    """

    # Each card exists once, so equal cards are the same object and the kernel knows them by address.
    __slots__ = ("index", "rank", "suit")
    __match_args__ = ("rank", "suit")

    rank: Rank
    suit: Suit
    index: int
    """The place in the sorted deck: 4 × (value − 2) + suit."""

    def __new__(cls, card: str | Card | Rank, suit: Suit | None = None, /) -> Card:
        if suit is None and isinstance(card, str):
            return DECK[read_card(card)]
        if suit is None and isinstance(card, Card):
            return card
        if isinstance(card, Rank) and isinstance(suit, Suit):
            return DECK[4 * (card - 2) + suit.value]
        given = quote(card) if suit is None else f"{quote(card)} with {quote(suit)}"
        raise NotationError(f"{given} is not a card: give text such as 'QD', or a Rank and a Suit")

    @property
    def value(self) -> Rank:
        """The rank, by the name that the exercise "Kaart spelletjes" gives it."""
        return self.rank

    @staticmethod
    def from_index(index: int, /) -> Card:
        """The card at this place in the sorted deck: 0 is the two of clubs, 51 the ace of spades."""
        return DECK[whole_number("a card's index", index, 0, 51)]

    def __str__(self) -> str:
        return self.rank.letter + self.suit.letter

    def __repr__(self) -> str:
        return f"Card('{self}')"

    def __format__(self, style: str) -> str:
        """The styles are `poker`, `symbol`, `en` and `nl`. Any other pads or aligns `str(card)`."""
        match style:
            case "poker":
                return POKER_NAMES[self.index]
            case "symbol":
                return self.rank.letter + self.suit.symbol
            case "en":
                return f"{self.rank:en} of {self.suit:en}"
            case "nl":
                return f"{self.suit:nl}{self.rank:nl}"
        return format(str(self), style)

    def _repr_svg_(self) -> str:
        from troef.cards.faces import spread

        return spread([self])

    def __hash__(self) -> int:
        return self.index

    def __lt__(self, other: Card) -> bool:
        return self.index < other.index if isinstance(other, Card) else NotImplemented

    def __le__(self, other: Card) -> bool:
        return self.index <= other.index if isinstance(other, Card) else NotImplemented

    def __reduce__(self) -> tuple[type[Card], tuple[str]]:
        return Card, (str(self),)

    def __setattr__(self, name: str, value: Any) -> NoReturn:
        raise AttributeError("a card cannot be changed")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("a card cannot be changed")


def _make(rank: Rank, suit: Suit) -> Card:
    card = object.__new__(Card)
    for name, value in ("rank", rank), ("suit", suit), ("index", 4 * (rank - 2) + suit.value):
        object.__setattr__(card, name, value)
    return card


DECK = tuple(_make(rank, suit) for rank in Rank for suit in Suit)
POKER_NAMES = tuple(card.rank.letter + card.suit.letter.lower() for card in DECK)
