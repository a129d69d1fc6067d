"""Set: 81 cards, of which three are a set if each attribute is all the same or all different.

>>> third("1 red solid box", "2 green solid circles")
SetCard.parse('3 blue solid squiggles')
"""

from troef.setgame.card import Color, Fill, SetCard, Shape, deck
from troef.setgame.game import Game
from troef.setgame.sets import Flaw, find_sets, flaws, is_set, third

__all__ = [
    "Color",
    "Fill",
    "Flaw",
    "Game",
    "SetCard",
    "Shape",
    "deck",
    "find_sets",
    "flaws",
    "is_set",
    "third",
]
