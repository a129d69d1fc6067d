"""What makes three cards a set."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import Any, NamedTuple, TypeAlias

from troef.setgame.card import ATTRIBUTES, SetCard, SetCards, as_card, as_cards

Triple: TypeAlias = tuple[SetCard, SetCard, SetCard]


class Flaw(NamedTuple):
    """An attribute that keeps three cards from being a set: two have one value, and one has another."""

    attribute: str
    twice: int | str
    once: int | str

    def __str__(self) -> str:
        return f"the {self.attribute} is {self.twice} on two cards and {self.once} on the other"

    def to_dict(self) -> dict[str, Any]:
        """The flaw as JSON data."""
        return self._asdict()


def is_set(a: SetCard | str, b: SetCard | str, c: SetCard | str) -> bool:
    """True for three different cards on which each attribute is all the same or all different."""
    a, b, c = as_card(a), as_card(b), as_card(c)
    return a != b and _third(a, b) == c


def third(a: SetCard | str, b: SetCard | str) -> SetCard:
    """The one card that makes a set with two different cards."""
    return _third(*as_cards([a, b]))


def flaws(a: SetCard | str, b: SetCard | str, c: SetCard | str) -> list[Flaw]:
    """The attributes that keep three different cards from being a set; none if they are one.

    >>> print(*flaws("1 red solid box", "2 red solid boxes", "3 green solid boxes"))
    the color is red on two cards and green on the other
    """
    cards = as_cards([a, b, c])
    found = []
    for attribute in ATTRIBUTES:
        counts = Counter(getattr(card, attribute) for card in cards)
        if len(counts) == 2:
            (twice, _), (once, _) = counts.most_common()
            found.append(Flaw(attribute, twice, once))
    return found


def find_sets(cards: SetCards) -> list[Triple]:
    """Every set among these different cards, in the order in which the cards are given."""
    return list(sets_among(as_cards(cards)))


def sets_among(cards: Sequence[SetCard]) -> Iterator[Triple]:
    places = {card: place for place, card in enumerate(cards)}
    for a, b in combinations(cards, 2):
        c = _third(a, b)
        if c in places and places[c] > places[b]:  # Each set once: when a and b are its first two.
            yield a, b, c


@cache
def _third(a: SetCard, b: SetCard) -> SetCard:
    def completing(attribute: str) -> Any:
        given = {getattr(a, attribute), getattr(b, attribute)}
        (value,) = given if len(given) == 1 else set(ATTRIBUTES[attribute]) - given
        return value

    return SetCard(*map(completing, ATTRIBUTES))
