"""What makes a five-card poker hand, and how two compare. The kernel is tested against this."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from troef.cards import Card, Rank


class Category(Enum):
    """A kind of poker hand. Their order depends on the game, so they have none of their own."""

    HIGH_CARD = "high card"
    PAIR = "pair"
    TWO_PAIR = "two pair"
    THREE_OF_A_KIND = "three of a kind"
    STRAIGHT = "straight"
    FLUSH = "flush"
    FULL_HOUSE = "full house"
    FOUR_OF_A_KIND = "four of a kind"
    STRAIGHT_FLUSH = "straight flush"

    def __str__(self) -> str:
        return self.value

    def __repr__(self) -> str:
        return f"Category.{self.name}"


_BY_GROUP_SIZES: dict[tuple[int, ...], Category] = {
    (4, 1): Category.FOUR_OF_A_KIND,
    (3, 2): Category.FULL_HOUSE,
    (3, 1, 1): Category.THREE_OF_A_KIND,
    (2, 2, 1): Category.TWO_PAIR,
    (2, 1, 1, 1): Category.PAIR,
    (1, 1, 1, 1, 1): Category.HIGH_CARD,
}


class Ranking(NamedTuple):
    """The rules for high hands: the deck's lowest rank, and the categories from weak to strong."""

    lowest: Rank
    order: tuple[Category, ...]

    def classify(self, five: Sequence[Card]) -> tuple[Category, list[Rank]]:
        """The category of five cards, and their different ranks in the order in which they break a tie."""
        counts = Counter(card.rank for card in five)
        ranks = sorted(counts, key=lambda rank: (counts[rank], rank), reverse=True)
        flush = len({card.suit for card in five}) == 1
        straight = len(ranks) == 5 and ranks[0] - ranks[4] == 4
        if ranks == [Rank.ACE, *range(self.lowest + 3, self.lowest - 1, -1)]:
            straight, ranks = True, [*ranks[1:], Rank.ACE]  # The ace plays below the lowest rank.
        if straight:
            return (Category.STRAIGHT_FLUSH if flush else Category.STRAIGHT), ranks
        return (Category.FLUSH if flush else _BY_GROUP_SIZES[tuple(counts[rank] for rank in ranks)]), ranks

    def value(self, five: Sequence[Card]) -> tuple[int, ...]:
        """A tuple that is greater for the better hand."""
        category, ranks = self.classify(five)
        return (self.order.index(category), *ranks)


STANDARD = Ranking(Rank.TWO, tuple(Category))
# With nine cards a suit, a flush is rarer than a full house.
SHORT_DECK = Ranking(
    Rank.SIX, (*STANDARD.order[:5], Category.FULL_HOUSE, Category.FLUSH, *STANDARD.order[7:])
)


def low_value(five: Sequence[Card]) -> tuple[int, ...] | None:
    """The ranks of an eight-or-better low, highest first and the ace as 1; None if the cards make none.

    The smaller tuple is the better low. Straights and flushes do not spoil it.
    """
    ranks = sorted({1 if card.rank is Rank.ACE else card.rank.value for card in five}, reverse=True)
    return tuple(ranks) if len(ranks) == 5 and ranks[0] <= 8 else None
