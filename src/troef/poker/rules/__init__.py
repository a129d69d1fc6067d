"""What may be done and who is paid: actions, the ledger, raises, pots and one deal."""

from troef.poker.rules.action import Action, Turn
from troef.poker.rules.cards import deal_cards
from troef.poker.rules.deal import Deal, View, begun
from troef.poker.rules.pots import Award, Pot
from troef.poker.rules.setup import NO_LIMIT, POT_LIMIT, TableRules, by_seat, check_players, make_setup

__all__ = [
    "NO_LIMIT",
    "POT_LIMIT",
    "Action",
    "Award",
    "Deal",
    "Pot",
    "TableRules",
    "Turn",
    "View",
    "begun",
    "by_seat",
    "check_players",
    "deal_cards",
    "make_setup",
]
