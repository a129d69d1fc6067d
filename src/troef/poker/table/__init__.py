"""A table of many deals, bots to play at it, and matches between them."""

from troef.poker.table import bots
from troef.poker.table.matches import USUAL_DEPTH, Match, Score, Watcher, big_blind, match
from troef.poker.table.referee import Bot, BotError, raise_by, take_turn, tell_the_end
from troef.poker.table.table import Table

__all__ = [
    "USUAL_DEPTH",
    "Bot",
    "BotError",
    "Match",
    "Score",
    "Table",
    "Watcher",
    "big_blind",
    "bots",
    "match",
    "raise_by",
    "take_turn",
    "tell_the_end",
]
