"""Ranges: the value, its notations, its grid, and what it hits on a board."""

from troef.poker.ranges.range import Range

__all__ = ["Range"]
