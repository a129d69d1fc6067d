"""Poker: hand ranking, ranges, odds and a table to play at."""

from importlib import import_module
from typing import Any

from troef.poker.equity import odds
from troef.poker.evaluation import strength, strengths
from troef.poker.hands import Hand, LowHand, best_hand
from troef.poker.ranges import Range
from troef.poker.ranking import Category
from troef.poker.results import Case, Frequency, Odds, PlayerOdds
from troef.poker.winners import Showdown, showdown

__all__ = [
    "Case",
    "Category",
    "Frequency",
    "Hand",
    "LowHand",
    "Odds",
    "PlayerOdds",
    "Range",
    "Showdown",
    "best_hand",
    "odds",
    "showdown",
    "strength",
    "strengths",
]


def __getattr__(name: str) -> Any:
    """Loads the table when it is first used, so that odds start sooner."""
    if name in ("Action", "Deal", "Table", "View"):
        globals()[name] = getattr(import_module("troef.poker.table"), name)
    elif name == "bots":
        globals()[name] = import_module("troef.poker.table.bots")
    else:
        raise AttributeError(f"module 'troef.poker' has no attribute {name!r}")
    return globals()[name]
