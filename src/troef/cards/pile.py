"""An ordered pile of different cards."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, islice, pairwise
from typing import TypeAlias, final, overload

from troef._support import seeds
from troef._support.checks import counted, quote, whole_number
from troef.cards.card import DECK, POKER_NAMES, Card
from troef.cards.notation import read_cards
from troef.errors import IllegalError, NotationError, TroefError

Cards: TypeAlias = str | Card | Iterable[Card | str]
"""What will do wherever cards are wanted."""


@final
class Pile(Sequence[Card]):
    """Cards in order from the top, none of them twice. A pile never changes.

    >>> pile = Pile("As Kd 10♥")
    >>> pile[0], pile[1:], f"{pile:symbol}"
    (Card('AS'), Pile('KD TH'), 'A♠ K♦ T♥')
    """

    __slots__ = ("_cards", "_mask")

    _cards: tuple[Card, ...]
    _mask: int

    def __new__(cls, cards: Cards = (), /) -> Pile:
        if type(cards) is Pile:
            return cards
        pile = object.__new__(cls)
        pile._cards = _as_cards(cards)
        mask = 0
        for card in pile._cards:
            bit = 1 << card.index
            if mask & bit:
                raise IllegalError(f"{card:poker} appears twice: a deck has each card once")
            mask |= bit
        pile._mask = mask
        return pile

    @staticmethod
    def deck() -> Pile:
        """All 52 cards, sorted."""
        return Pile(DECK)

    @property
    def mask(self) -> int:
        """The cards as a set of bits: bit `card.index` is set for each."""
        return self._mask

    def shuffled(self, *, seed: int | None = None) -> Pile:
        """The cards in random order. A seed gives the same order on every Python and in every release."""
        return Pile(seeds.shuffled(self._cards, seed))

    def reversed(self) -> Pile:
        """The cards from the bottom up."""
        return self[::-1]

    def split(self, *sizes: int) -> tuple[Pile, ...]:
        """Piles of these sizes, from the top down. The sizes must add up to the whole pile."""
        ends = list(accumulate((whole_number("a pile's size", size, 0) for size in sizes), initial=0))
        if ends[-1] != len(self):
            raise IllegalError(f"the sizes {quote(sizes)} do not add up to {counted(len(self), 'card')}")
        return tuple(self[start:end] for start, end in pairwise(ends))

    def __add__(self, other: Cards) -> Pile:
        """This pile on top of the other."""
        return Pile(self._cards + _as_cards(other))

    def __sub__(self, other: Cards) -> Pile:
        """This pile without those of its cards that are in the other."""
        gone = Pile(other)._mask
        return Pile([card for card in self._cards if not gone >> card.index & 1])

    @overload
    def __getitem__(self, place: int) -> Card: ...
    @overload
    def __getitem__(self, place: slice) -> Pile: ...
    def __getitem__(self, place: int | slice) -> Card | Pile:
        return Pile(self._cards[place]) if isinstance(place, slice) else self._cards[place]

    def __len__(self) -> int:
        return len(self._cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards)

    def __contains__(self, card: object) -> bool:
        return isinstance(card, Card | str) and bool(self._mask >> Card(card).index & 1)

    def index(self, card: Card | str, start: int = 0, stop: int = len(DECK)) -> int:
        """The card's place from the top, counting from 0."""
        if Card(card) not in self._cards[start:stop]:
            raise IllegalError(f"{Card(card):poker} is not in the pile")
        return self._cards.index(Card(card))

    def count(self, card: Card | str) -> int:
        """1 if the card is in the pile, else 0."""
        return int(card in self)

    def __eq__(self, other: object) -> bool:
        return self._cards == other._cards if isinstance(other, Pile) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._cards)

    def __str__(self) -> str:
        return " ".join(map(str, self._cards))

    def __repr__(self) -> str:
        return f"Pile('{self}')"

    def __format__(self, style: str) -> str:
        """Takes the styles of `Card`. In the `poker` style the cards run together: `AsKd`."""
        if style == "poker":
            return "".join([POKER_NAMES[card.index] for card in self._cards])
        gaps = {"symbol": " ", "en": ", ", "nl": ", "}
        if style not in gaps:
            return format(str(self), style)
        return gaps[style].join([format(card, style) for card in self._cards])

    def _repr_svg_(self) -> str:
        from troef.cards.faces import spread

        return spread(self)

    def __reduce__(self) -> tuple[type[Pile], tuple[str]]:
        return Pile, (f"{self:poker}",)


def pile_with(cards: tuple[Card, ...], mask: int) -> Pile:
    """For a caller who has checked the cards, and so has their mask."""
    pile = object.__new__(Pile)
    pile._cards, pile._mask = cards, mask
    return pile


def cards_in(text: str) -> Pile:
    """The cards that the text names, or none if it is something else, such as a range."""
    try:
        return Pile(text)
    except TroefError:
        return Pile()


def poker_names(cards: Iterable[Card]) -> list[str]:
    """Cards as all JSON has them: `["As", "Kd"]`."""
    return [f"{card:poker}" for card in cards]


def _as_cards(cards: Cards) -> tuple[Card, ...]:
    if isinstance(cards, str):
        return tuple([DECK[index] for index in read_cards(cards)])
    if not isinstance(cards, list | tuple):
        if isinstance(cards, Card):
            return (cards,)
        if not isinstance(cards, Iterable):
            raise NotationError(f"{quote(cards)} is not cards: give text such as 'As Kd', or a list of cards")
        cards = islice(cards, len(DECK) + 1)  # One more than a deck is sure to hold a repeat.
    return tuple([card if type(card) is Card else Card(card) for card in cards])
