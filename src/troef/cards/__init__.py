"""The card model that every game shares."""

from troef.cards.card import Card
from troef.cards.pile import Cards, Pile
from troef.cards.ranks import Rank, Suit

__all__ = ["Card", "Cards", "Pile", "Rank", "Suit"]
