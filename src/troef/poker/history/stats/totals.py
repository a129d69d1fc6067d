"""Results and style, in sums that can be merged."""

from __future__ import annotations

from array import array
from collections import defaultdict
from dataclasses import dataclass, field
from decimal import Decimal
from operator import add
from typing import NamedTuple

from troef._support.moments import Moments
from troef.poker.history.query.matches import FoundHand


class Group(NamedTuple):
    """What the hands of one tally have in common. None is any."""

    player: str
    unit: str
    game: str | None = None
    limit: str | None = None
    stakes: tuple[Decimal, ...] | None = None
    position: str | None = None
    month: str | None = None
    holding: str | None = None


class Tally(NamedTuple):
    hands: int
    net: Decimal
    expected_net: Decimal
    showdown_net: Decimal
    # In big blinds, with the sums of squares for the standard errors.
    blinds: float
    blinds_squared: float
    expected_blinds: float
    expected_blinds_squared: float
    rake: float
    raked_hands: int
    """Those whose rake is known."""
    # For each of the rates.
    times: tuple[int, ...]
    chances: tuple[int, ...]

    def plus(self, other: Tally) -> Tally:
        counts = tuple(map(add, self.times, other.times)), tuple(map(add, self.chances, other.chances))
        return Tally._make([*map(add, self[:-2], other), *counts])

    def per_100(self, total: float, squares: float) -> tuple[float, float | None]:
        """The mean for 100 hands and its standard error, which takes two hands."""
        moments = Moments(self.hands, 100 * total, 100**2 * squares)
        return moments.mean, moments.std_error if self.hands > 1 else None


def add_tally(tallies: dict[Group, Tally], group: Group, tally: Tally) -> None:
    tallies[group] = tallies[group].plus(tally) if group in tallies else tally


@dataclass(slots=True)
class Series:
    """One player's hands in one unit, for a graph."""

    times: array[float] = field(default_factory=lambda: array("d"))
    nets: array[float] = field(default_factory=lambda: array("d"))
    expected_nets: array[float] = field(default_factory=lambda: array("d"))
    showdowns: bytearray = field(default_factory=bytearray)
    pots: list[FoundHand] = field(default_factory=list)
    """The biggest, largest first."""


@dataclass(slots=True)
class Totals:
    """The sums over some hands."""

    hands: int = 0
    tallies: dict[Group, Tally] = field(default_factory=dict)
    series: dict[Group, Series] = field(default_factory=lambda: defaultdict(Series))
    owners: set[str] = field(default_factory=set)
    left_out: set[str] = field(default_factory=set)
    """The players who have a hand that did not pass the filters."""

    def incomplete_series(self) -> set[Group]:
        """The players and units of which a series misses hands, or is missing."""
        hands: dict[Group, int] = defaultdict(int)
        for group, tally in self.tallies.items():
            hands[Group(*group[:2])] += tally.hands
        return {
            each for each in hands if each not in self.series or len(self.series[each].nets) < hands[each]
        }
