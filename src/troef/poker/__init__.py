"""Poker: hand ranking, ranges, odds and a table to play at."""

from troef.poker.ranking import Category

__all__ = ["Category"]
