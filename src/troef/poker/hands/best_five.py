"""A ranked hand: its best five cards, and its name in words."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import total_ordering
from typing import Any

from troef.cards import Cards, Pile, Rank
from troef.cards.pile import poker_names
from troef.errors import IllegalError
from troef.poker.categories import Category, low_value
from troef.poker.games import GAMES, Game, game_named
from troef.poker.hands.evaluator import checked_strengths, showdown_strengths
from troef.poker.hands.fallback import playable

# The fields are the ranks in the order in which they break a tie; `.many` is the plural.
_DESCRIPTIONS = {
    Category.HIGH_CARD: "High card, {0.one}, {1.one} kicker",
    Category.PAIR: "Pair of {0.many}, {1.one} kicker",
    Category.TWO_PAIR: "Two pair, {0.many} and {1.many}, {2.one} kicker",
    Category.THREE_OF_A_KIND: "Three of a kind, {0.many}, {1.one} kicker",
    Category.STRAIGHT: "Straight, {0.one} high",
    Category.FLUSH: "Flush, {0.one} high",
    Category.FULL_HOUSE: "Full house, {0.many} full of {1.many}",
    Category.FOUR_OF_A_KIND: "Four of a kind, {0.many}, {1.one} kicker",
    Category.STRAIGHT_FLUSH: "Straight flush, {0.one} high",
}


class _RankName:
    def __init__(self, rank: Rank) -> None:
        self.one = f"{rank:en}"
        self.many = "sixes" if rank is Rank.SIX else f"{rank:en}s"


@total_ordering
@dataclass(frozen=True)
class LowHand:
    """An eight-or-better low. The better low is the greater."""

    cards: Pile = field(compare=False)
    strength: int

    def __str__(self) -> str:
        return "-".join(card.rank.letter for card in self.cards) + " low"

    def __lt__(self, other: LowHand) -> bool:
        return self.strength < other.strength if isinstance(other, LowHand) else NotImplemented


@total_ordering
@dataclass(frozen=True, eq=False)
class Hand:
    """The best five cards that a player has. Hands compare by the strength of their high hand."""

    category: Category
    cards: Pile
    """The five that play, the most telling first."""
    strength: int
    game: str
    low: LowHand | None = None
    """In a hi-lo game, the best low, if there is one."""

    def __str__(self) -> str:
        if self.category is Category.STRAIGHT_FLUSH and self.cards[0].rank is Rank.ACE:
            return "Royal flush"
        ranks = dict.fromkeys(card.rank for card in self.cards)
        return _DESCRIPTIONS[self.category].format(*map(_RankName, ranks))

    def to_dict(self) -> dict[str, Any]:
        """The hand as JSON data."""
        low = self.low and {"cards": poker_names(self.low.cards), "description": str(self.low)}
        return {
            "category": str(self.category),
            "cards": poker_names(self.cards),
            "strength": self.strength,
            "description": str(self),
            "low": low,
        }

    def _ranks_like(self, other: Hand) -> bool:
        return GAMES[self.game].ranking == GAMES[other.game].ranking

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Hand):
            return NotImplemented
        return self.strength == other.strength and self._ranks_like(other)

    def __lt__(self, other: Hand) -> bool:
        if not isinstance(other, Hand):
            return NotImplemented
        if not self._ranks_like(other):
            raise _NotComparableError(f"hands of {self.game} and {other.game} rank by different rules")
        return self.strength < other.strength

    def __hash__(self) -> int:
        return self.strength

    def _repr_html_(self) -> str:
        low = f"{self.low.cards._repr_svg_()}<p>{self.low}</p>" if self.low else ""
        return f"<div>{self.cards._repr_svg_()}<p>{self}</p>{low}</div>"


class _NotComparableError(IllegalError, TypeError):
    """Bad input, and also what Python raises for values that have no order."""


def best_hand(cards: Cards, *, board: Cards = "", game: str = "holdem") -> Hand:
    """The best hand that these cards make with the board.

    >>> print(best_hand("Ks 5d", board="Kh 5c As 9d 2c"))
    Two pair, kings and fives, ace kicker
    """
    rules, hole, shared = game_named(game), Pile(cards), Pile(board)
    high, low = checked_strengths(rules, hole, shared)
    five_card_game = GAMES["holdem"] if rules.plays_two else rules
    five = next(
        five
        for five in playable(rules, hole, shared)
        if showdown_strengths(five_card_game, sum([1 << card.index for card in five]), 0)[0] == high
    )
    category, ranks = rules.ranking.classify(five)
    in_order = Pile(sorted(five, key=lambda card: (ranks.index(card.rank), -card.index)))
    return Hand(category, in_order, high, rules.name, _best_low(rules, hole, shared, low) if low else None)


def _best_low(game: Game, hole: Pile, board: Pile, strength: int) -> LowHand:
    _, five = min((value, five) for five in playable(game, hole, board) if (value := low_value(five)))
    return LowHand(Pile(sorted(five, key=lambda card: (card.rank is Rank.ACE, -card.rank))), strength)
