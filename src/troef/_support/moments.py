"""The mean of a sample and its error, from sums that can be added up piece by piece."""

from dataclasses import dataclass
from math import inf, sqrt
from typing import Protocol, Self


@dataclass(slots=True)
class Moments:
    """Whole numbers are summed exactly, so the order in which pieces come changes nothing."""

    count: int = 0
    total: float = 0
    squares: float = 0

    def add(self, value: float, times: int = 1) -> None:
        self.count += times
        self.total += value * times
        self.squares += value * value * times

    def __iadd__(self, other: Self) -> Self:
        self.count += other.count
        self.total += other.total
        self.squares += other.squares
        return self

    @property
    def mean(self) -> float:
        return self.total / self.count

    @property
    def std_dev(self) -> float:
        """It takes two values, and is infinite until then."""
        if self.count < 2:
            return inf
        return sqrt(max(0, self.squares * self.count - self.total**2) / (self.count * (self.count - 1)))

    @property
    def std_error(self) -> float:
        return self.std_dev / sqrt(self.count)


class WeightedSums(Protocol):
    """Sums over values x with weights w. An exact count has only the first two."""

    w: float
    wx: float
    ww: float
    wwx: float
    wwxx: float


def weighted_spread(sums: WeightedSums) -> float:
    mean = sums.wx / sums.w
    return sqrt(max(sums.wwxx - 2 * mean * sums.wwx + mean * mean * sums.ww, 0)) / sums.w


def weighted_std_error(sums: WeightedSums) -> float:
    if not sums.ww:
        return 0.0
    # Values that all agree cannot rule out something as rare as one in their number.
    return max(weighted_spread(sums), sums.ww / sums.w / sums.w)
