"""What a count says about the unseen cards, and how often each count comes up.

Systems differ in scale, so shoes are compared by their tilt: the mean tag of the unseen cards, less that of
a full shoe, in standard deviations of the tags. A Hi-Lo true count of +1 is a tilt of about -0.022. The EV of
an action is worked out exactly at nine tilts, and interpolated for each count.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from troef.blackjack.count import DECK, HI_LO, PARTS, Count, CountingSystem, covariance, mean, parts_of

_WIDEST_TILT = 0.36  # A Hi-Lo true count of 16.
_MOST_LOST = 0.7  # At the widest tilt, a value has lost this share of its cards at most.
_NODES = (-1, -0.6, -0.3, -0.12, 0, 0.12, 0.3, 0.6, 1)  # Closest where most counts are.
_HIGHEST_BET = 8
_DEVIATIONS = 5


@dataclass(frozen=True)
class Threshold:
    index: int
    is_above: bool
    """Whether the gain is from the index up, or below it."""
    worth: float
    beyond: NDArray[np.float64]
    """For the first count at which the departure gains, the weight of each tilt."""


def tilts(system: CountingSystem) -> list[float]:
    center, deviation = mean(system.tags), _deviation(system)
    widest = min(_WIDEST_TILT, _MOST_LOST * deviation / max(abs(tag - center) for tag in system.tags))
    return [widest * node for node in _NODES]


def average_shoe(system: CountingSystem, unseen: Sequence[int], tilt: float) -> list[float]:
    """The mix of these cards that a tilt leads one to expect, by least squares.

    The shoe keeps its full size. Only its mix is known, and removing unknown cards changes no probability.
    """
    tags, center = system.tags, mean(system.tags, unseen)
    variance = covariance(tags, tags, unseen)
    slope = (mean(tags) + tilt * _deviation(system) - center) / variance if variance else 0
    return [max(0, cards * (1 + slope * (tag - center))) for tag, cards in zip(tags, unseen, strict=True)]


class CountDistribution:
    """For each count, the money that is bet at each tilt in an average round."""

    def __init__(self, count: Count, penetration: float) -> None:
        system, size = count.system, DECK * count.decks
        deviation, center = _deviation(system), mean(system.tags)
        step = max(math.gcd(*parts_of(system)), round(deviation * PARTS / 8))
        hi_lo_slope = -DECK * covariance(HI_LO.tags, system.tags) / deviation
        parts = []
        # A choice is made with three cards of the round on the table.
        depths = range(3, min(count.cut(penetration) + 3, size - 1))
        for seen in depths:
            unseen = size - seen
            spread = deviation * math.sqrt(seen * unseen / (size - 1))
            ends = [round((seen * center + side * _DEVIATIONS * spread) * PARTS / step) for side in (-1, 1)]
            sums = np.arange(ends[0], ends[1] + 1) * step
            excess = sums / PARTS - seen * center
            chances = np.exp(-0.5 * (excess / spread) ** 2)
            tilt = -excess / unseen / deviation
            bets = np.clip(hi_lo_slope * tilt, 1, _HIGHEST_BET)
            counts = (count.start + sums) * DECK // (PARTS * count.divisor(unseen))
            parts.append((counts, tilt, bets * chances / chances.sum() / len(depths)))
        counts, tilt, money = map(np.concatenate, zip(*parts, strict=True))
        self._counts, places = np.unique(counts, return_inverse=True)
        nodes = tilts(system)
        shares = (np.interp(tilt, nodes, node) for node in np.eye(len(nodes)))
        self._money = np.array([np.bincount(places, money * share) for share in shares]).T

    def threshold(self, gains: Sequence[float] | NDArray[np.float64]) -> Threshold | None:
        """The best index for a departure with these gains by tilt; None if it pays never or always."""
        by_count = self._money @ np.asarray(gains)
        below = np.cumsum(by_count)[:-1]
        above = np.cumsum(by_count[::-1])[::-1][1:]
        if not below.size:
            return None
        is_above = bool(above.max() >= below.max())
        worths = above if is_above else below
        place = int(worths.argmax())
        if worths[place] <= max(0, by_count.sum()):
            return None
        return Threshold(
            int(self._counts[place + 1]), is_above, float(worths[place]), self._money[place + is_above]
        )


def _deviation(system: CountingSystem) -> float:
    return math.sqrt(covariance(system.tags, system.tags))
