"""Poker: hand ranking, ranges, odds and a table to play at."""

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
else:
    _HOMES = {
        "FlopHits": "ranges.flops",
        "flop_hits": "ranges.flops",
        "Hits": "ranges.hitting",
        "hits": "ranges.hitting",
    }

    def __getattr__(name):
        """Loads what odds do not need when it is first used, so that they start sooner."""
        if name == "history":
            return import_module("troef.poker.history")
        if name not in __all__:
            raise AttributeError(f"module 'troef.poker' has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"troef.poker.{_HOMES.get(name, 'table')}"), name)
        return globals()[name]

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
    "FlopHits",
    "Frequency",
    "Hand",
    "Hits",
    "LowHand",
    "Match",
    "Odds",
    "PlayerOdds",
    "Pot",
    "Range",
    "Score",
    "Showdown",
    "Table",
    "Turn",
    "View",
    "best_hand",
    "bots",
    "flop_hits",
    "hits",
    "match",
    "odds",
    "showdown",
    "strength",
    "strengths",
]
