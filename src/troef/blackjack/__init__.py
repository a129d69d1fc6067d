"""Blackjack: the exact best play and house edge for any rules and any shoe, a round of play and counting.

>>> advise("8 8", "T", Rules()).best
Action.SPLIT
>>> f"{house_edge(Rules(decks=6)):.4%}"
'0.4029%'
"""

from troef.blackjack.analysis import Advice, advise, house_edge
from troef.blackjack.bet_plan import BetPlan
from troef.blackjack.count import CountingSystem, removal_effects
from troef.blackjack.hand import Hand
from troef.blackjack.indices import IndexPlays, index_plays, insurance_index
from troef.blackjack.plays import IndexPlay
from troef.blackjack.round import PlayerHand, Round
from troef.blackjack.rules import Action, Rules
from troef.blackjack.shoe import Shoe
from troef.blackjack.simulation import Simulation, TrueCount, simulate
from troef.blackjack.strategy import Chart, chart

__all__ = [
    "Action",
    "Advice",
    "BetPlan",
    "Chart",
    "CountingSystem",
    "Hand",
    "IndexPlay",
    "IndexPlays",
    "PlayerHand",
    "Round",
    "Rules",
    "Shoe",
    "Simulation",
    "TrueCount",
    "advise",
    "chart",
    "house_edge",
    "index_plays",
    "insurance_index",
    "removal_effects",
    "simulate",
]
