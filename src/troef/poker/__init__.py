"""Poker: hand ranking, ranges, odds, a solver and a table to play at."""

from typing import TYPE_CHECKING

from troef._support.later import loaded_later
from troef.poker.categories import Category
from troef.poker.equity.calculator import odds
from troef.poker.equity.result import Case, Frequency, Odds, PlayerOdds
from troef.poker.hands.evaluator import strength, strengths
from troef.poker.ranges.range import Range

if TYPE_CHECKING:
    from troef.poker.hands import Hand, LowHand, Showdown, best_hand, showdown
    from troef.poker.ranges.flops import FlopHits, flop_hits
    from troef.poker.ranges.hits import Hits, hits
    from troef.poker.rules import Action, Award, Deal, Pot, Turn, View
    from troef.poker.solver import Decision, FlopReport, FlopResult, Sizes, Solution, solve, solve_flops
    from troef.poker.table import Bot, BotError, Match, Score, Table, bots, match
    from troef.poker.tournament import PrizeEquities, PushFoldChart, icm, push_fold
else:
    # Odds need none of these, and start sooner without them.
    _LOADED_LATER = {
        "hands": "Hand LowHand Showdown best_hand showdown",
        "history": "",
        "ranges.flops": "FlopHits flop_hits",
        "ranges.hits": "Hits hits",
        "rules": "Action Award Deal Pot Turn View",
        "solver": "Decision FlopReport FlopResult Sizes Solution solve solve_flops",
        "table": "Bot BotError Match Score Table bots match",
        "tournament": "PrizeEquities PushFoldChart icm push_fold",
    }
    __getattr__, __dir__ = loaded_later(globals(), _LOADED_LATER)

__all__ = [
    "Action",
    "Award",
    "Bot",
    "BotError",
    "Case",
    "Category",
    "Deal",
    "Decision",
    "FlopHits",
    "FlopReport",
    "FlopResult",
    "Frequency",
    "Hand",
    "Hits",
    "LowHand",
    "Match",
    "Odds",
    "PlayerOdds",
    "Pot",
    "PrizeEquities",
    "PushFoldChart",
    "Range",
    "Score",
    "Showdown",
    "Sizes",
    "Solution",
    "Table",
    "Turn",
    "View",
    "best_hand",
    "bots",
    "flop_hits",
    "hits",
    "icm",
    "match",
    "odds",
    "push_fold",
    "showdown",
    "solve",
    "solve_flops",
    "strength",
    "strengths",
]
