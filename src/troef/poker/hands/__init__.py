"""What a hand is worth, and who wins."""

from typing import TYPE_CHECKING

from troef._support.later import loaded_later
from troef.poker.hands.evaluator import strength, strengths

if TYPE_CHECKING:
    from troef.poker.hands.best_five import Hand, LowHand, best_hand
    from troef.poker.hands.winners import Showdown, showdown
else:
    __getattr__, __dir__ = loaded_later(
        globals(), {"best_five": "Hand LowHand best_hand", "winners": "Showdown showdown"}
    )

__all__ = ["Hand", "LowHand", "Showdown", "best_hand", "showdown", "strength", "strengths"]
