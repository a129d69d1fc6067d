"""The mean of a sample and its error, from sums that can be added up piece by piece."""

from dataclasses import dataclass
from math import inf, sqrt
from typing import Self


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
