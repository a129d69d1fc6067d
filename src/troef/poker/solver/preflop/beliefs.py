"""What a solution says about every seat's cards at one point of its tree."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from troef.poker.solver.preflop.cfr import Outcome
from troef.poker.solver.preflop.game import Layout
from troef.poker.solver.preflop.showdowns import CLASSES, COMBOS, Floats, matchups
from troef.poker.tree import Line

_SLIGHT = 1e-3  # Trembles that add less than this to a range, or to a hand's weight, are left out.


class Beliefs(NamedTuple):
    ranges: Floats
    """By seat and hand class. Behind a rare action, it has the hands that lose least by it."""
    chance: float
    """How often play comes here."""
    first: int
    """The number of the first action here, in the tree's layout."""


def beliefs_at(layout: Layout, outcome: Outcome, line: Line) -> Beliefs:
    ranges, chance = np.ones((len(line.node.paid), CLASSES)), 1.0
    taken, first = layout.path(line)
    for seat, number in taken:
        strategy = outcome.strategy[number].astype(float).round(6)
        chance *= float(chances_of(ranges, seat) @ strategy)
        ranges[seat] *= _with_trembles(ranges[seat], strategy, outcome.trembles[number])
    return Beliefs(ranges.round(4), chance, first)


def chances_of(ranges: Floats, seat: int) -> Floats:
    """The chance that a seat holds each class, given what the others have done."""
    room = np.delete(ranges, seat, axis=0) @ matchups().deals.T
    weights = ranges[seat] * COMBOS * (room / room.max(axis=1, keepdims=True)).prod(axis=0)
    return np.asarray(weights / weights.sum())


def _with_trembles(hands: Floats, strategy: Floats, trembles: Floats) -> Floats:
    if (hands * trembles) @ COMBOS < _SLIGHT * (hands * strategy) @ COMBOS:
        return strategy
    chances = (strategy + trembles) / (hands * (strategy + trembles)).max()
    return np.where(hands * chances > _SLIGHT, chances, 0)
