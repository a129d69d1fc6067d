"""A table of many deals, bots to play at it, and matches between them."""

from troef.poker.table import bots
from troef.poker.table.matches import Match, Score, match
from troef.poker.table.referee import Bot, BotError
from troef.poker.table.table import Table

__all__ = ["Bot", "BotError", "Match", "Score", "Table", "bots", "match"]
