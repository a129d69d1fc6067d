"""Poker: hand ranking, ranges, odds, a solver and a table to play at."""

from importlib import import_module
from typing import TYPE_CHECKING

from troef.poker.categories import Category
from troef.poker.equity.calculator import odds
from troef.poker.equity.result import Case, Frequency, Odds, PlayerOdds
from troef.poker.hands.best_five import Hand, LowHand, best_hand
from troef.poker.hands.evaluator import strength, strengths
from troef.poker.hands.winners import Showdown, showdown
from troef.poker.ranges.value import Range

if TYPE_CHECKING:
    from troef.poker.ranges.flops import FlopHits, flop_hits
    from troef.poker.ranges.hitting import Hits, hits
    from troef.poker.solver import Decision, FlopReport, FlopResult, Sizes, Solution, solve, solve_flops
    from troef.poker.table import (
        Action,
        Award,
        Bot,
        BotError,
        Deal,
        Match,
        Pot,
        Score,
        Table,
        Turn,
        View,
        bots,
        match,
    )
    from troef.poker.tournament import PrizeEquities, PushFoldChart, icm, push_fold
else:
    _LOADED_LATER = {
        "ranges.flops": "FlopHits flop_hits",
        "ranges.hitting": "Hits hits",
        "solver": "Decision FlopReport FlopResult Sizes Solution solve solve_flops",
        "table": "Action Award Bot BotError Deal Match Pot Score Table Turn View bots match",
        "tournament": "PrizeEquities PushFoldChart icm push_fold",
    }

    def __getattr__(name):
        """Loads what odds do not need when it is first used, so that they start sooner."""
        if name == "history":
            return import_module("troef.poker.history")
        for module, names in _LOADED_LATER.items():
            if name in names.split():
                globals()[name] = getattr(import_module(f"troef.poker.{module}"), name)
                return globals()[name]
        raise AttributeError(f"module 'troef.poker' has no attribute {name!r}")

    def __dir__():
        return sorted({*globals(), *__all__})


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
