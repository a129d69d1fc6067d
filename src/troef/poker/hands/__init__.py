"""What a hand is worth, and who wins."""

from troef.poker.hands.best_five import Hand, LowHand, best_hand
from troef.poker.hands.evaluator import strength, strengths
from troef.poker.hands.winners import Showdown, showdown

__all__ = ["Hand", "LowHand", "Showdown", "best_hand", "showdown", "strength", "strengths"]
