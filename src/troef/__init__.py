"""Playing cards, exactly and at once: who wins, what the odds are and what the best play is.

The card model is here. The games are `troef.poker`, `troef.blackjack`, `troef.setgame`, `troef.tricks`
and `troef.camel`, and `troef.envs` has environments for learning. Each is loaded when it is first used.
"""

import lazy_loader

from troef.cards import Card, Pile, Rank, Suit
from troef.errors import IllegalError, LimitError, NotationError, TroefError

__all__ = ["Card", "IllegalError", "LimitError", "NotationError", "Pile", "Rank", "Suit", "TroefError"]

__getattr__, _, _ = lazy_loader.attach(
    __name__, ["blackjack", "camel", "envs", "lessons", "poker", "setgame", "tricks"]
)
