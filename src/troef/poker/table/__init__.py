"""A poker table: one deal with its betting and pots, a table of many deals, and bots to play at it."""

from troef.poker.table import bots
from troef.poker.table.action import Action, Turn
from troef.poker.table.deal import Deal, View
from troef.poker.table.matches import Match, Score, match
from troef.poker.table.playing import Bot, BotError
from troef.poker.table.pots import Award, Pot
from troef.poker.table.seating import Table

__all__ = [
    "Action",
    "Award",
    "Bot",
    "BotError",
    "Deal",
    "Match",
    "Pot",
    "Score",
    "Table",
    "Turn",
    "View",
    "bots",
    "match",
]
