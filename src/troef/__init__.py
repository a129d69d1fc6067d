"""Playing cards, exactly and at once: who wins, what the odds are and what the best play is.

The card model is here. The games are `troef.poker`, `troef.blackjack`, `troef.setgame`, `troef.tricks`
and `troef.camel`, and `troef.envs` has environments for learning. Each is loaded when it is first used.
"""

from importlib import import_module
from types import ModuleType

from troef.cards import Card, Pile, Rank, Suit
from troef.errors import IllegalError, LimitError, NotationError, TroefError

__all__ = ["Card", "IllegalError", "LimitError", "NotationError", "Pile", "Rank", "Suit", "TroefError"]


def __getattr__(name: str) -> ModuleType:
    if name in ("blackjack", "camel", "envs", "lessons", "poker", "setgame", "tricks"):
        return import_module(f"troef.{name}")
    raise AttributeError(f"module 'troef' has no attribute {name!r}")
