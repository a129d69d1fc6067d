"""The exercise "Kaart spelletjes": a card model, and the poker value of five cards.

Troef's own model is the answer to steps 1 to 3: read `troef.cards`. The rules of step 4 are in
`troef.poker.categories`. The Set variant is `troef.setgame`, and the free choice is `troef.camel`.

>>> str(Card(Value.TEN, Suit.HEARTS))
'TH'
>>> poker_value("3S 3C 3H 3D 2S") > poker_value("2S 2C 2H 2D AS")
True
"""

from troef import Card, Pile, Rank, Suit, poker
from troef.cards import Cards

__all__ = ["Card", "Suit", "Value", "poker_value"]

Value = Rank


def poker_value(cards: Cards) -> poker.Hand:
    """What exactly five cards are worth in poker. The stronger hand compares as greater."""
    five = Pile(cards)
    if len(five) != 5:
        raise ValueError(f"een pokerhand heeft vijf kaarten, niet {len(five)}")
    return poker.best_hand(five)
