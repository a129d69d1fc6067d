"""Ranges: the value, its notation and its grid."""

from troef.poker.ranges.value import Range

__all__ = ["Range"]
