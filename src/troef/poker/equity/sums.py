"""Reads the sums that the kernel returns for a piece of work, and adds pieces up."""

from collections.abc import Iterator
from math import sqrt
from operator import add
from typing import NamedTuple

from troef.poker.categories import Category
from troef.poker.equity.spot import Spot

_MEAN, _PLAYER = 5, 8  # how many sums each has
_CELLS = (52, 1326, len(Category))  # a player, for each of Breakdowns


class Mean(NamedTuple):
    """Sums over samples x with weights w. An exact count has only the first two."""

    w: float
    wx: float
    ww: float
    wwx: float
    wwxx: float

    @property
    def value(self) -> float:
        return share(self.wx, self.w)

    @property
    def std_error(self) -> float:
        if not self.ww:
            return 0.0
        mean = self.value
        spread = sqrt(max(self.wwxx - 2 * mean * self.wwx + mean * mean * self.ww, 0)) / self.w
        # Samples that all agree cannot rule out something as rare as one in their number.
        return max(spread, self.ww / self.w / self.w)


def share(part: float, whole: float) -> float:
    """Corrections that cancel can leave a trace of rounding where the answer is 0 or 1."""
    value = part / whole
    return 0.0 if value < 1e-14 else 1.0 if value > 1 - 1e-14 else value


class Tally:
    def __init__(self, spot: Spot) -> None:
        self._spot = spot
        self._sums: list[float] = []

    def add(self, sums: list[float]) -> None:
        self._sums = list(map(add, self._sums, sums)) if self._sums else sums

    def equity(self, player: int) -> Mean:
        return Mean(*self._sums[_PLAYER * player : _PLAYER * player + _MEAN])

    def win_tie_low(self, player: int) -> list[float]:
        first = _PLAYER * player
        return [share(part, self._sums[first]) for part in self._sums[first + _MEAN : first + _PLAYER]]

    def cells(self, player: int) -> Iterator[list[Mean] | None]:
        """For each of `Breakdowns`, the player's cells if it was asked for."""
        players = len(self._spot.players)
        start = _PLAYER * players
        for wanted, cells in zip(self._spot.breakdowns, _CELLS, strict=True):
            size = _MEAN * cells * wanted
            places = range(start + size * player, start + size * (player + 1), _MEAN)
            yield [Mean(*self._sums[place : place + _MEAN]) for place in places] or None
            start += size * players
