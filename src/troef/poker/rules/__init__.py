"""What may be done and who is paid: actions, the ledger, raises, pots and one deal."""

from troef.poker.rules.action import Action, Turn
from troef.poker.rules.deal import Deal, View
from troef.poker.rules.pots import Award, Pot

__all__ = ["Action", "Award", "Deal", "Pot", "Turn", "View"]
