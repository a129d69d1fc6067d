"""Bet ramps: the bet at each count, and the ramps that are worth trying for a game."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, TypeAlias

from troef._support.checks import quote, whole_number
from troef.blackjack.figures import read_number
from troef.blackjack.stakes import HIGHEST_BET, read_spread
from troef.errors import IllegalError, NotationError

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from troef.blackjack.simulation import Simulation, TrueCount

    Figures: TypeAlias = NDArray[np.float64]

_SCALES_TRIED = 800


def read_ramp(ramp: Mapping[int, float], highest: int) -> dict[int, float]:
    if not isinstance(ramp, Mapping):
        raise NotationError(f"ramp must map true counts to bets, as in {{2: 4, 4: 8}}, not {quote(ramp)}")
    counts = [whole_number("a true count in the ramp", count, -highest, highest) for count in ramp]
    bets = [read_number("a bet in the ramp", bet, 0, HIGHEST_BET) for bet in ramp.values()]
    return dict(sorted(zip(counts, bets, strict=True)))


def parse_ramp(text: str, read_bet: Callable[[str], float]) -> dict[int, float]:
    """`1:2,2:4`. The front ends pass their reader of amounts, which this package may not import."""
    ramp: dict[int, float] = {}
    for step in re.split(r"[\s,;]+", re.sub(r"(?<=[:=]) +", "", text.strip().replace("\N{MINUS SIGN}", "-"))):
        match = re.fullmatch(r"([-+]?[0-9]{1,9})[:=]([0-9.$€£k]+)", step)
        if not match:
            raise NotationError(f"{quote(step)} is not a step of a ramp: write COUNT:BET, as in 1:2,2:4,3:8")
        if int(match[1]) in ramp:
            raise NotationError(f"the ramp {quote(text)} has two bets for the count {match[1]}: give it one")
        ramp[int(match[1])] = read_bet(match[2])
    return ramp


def bet_at(ramp: Mapping[int, float], count: int) -> float:
    reached = [step for step in ramp if step <= count]
    return ramp[max(reached)] if reached else 1.0


def verdict(spread: float) -> str:
    return f"this game cannot be beaten with bets of 1 to {spread:g} units"


def best_ramp(run: Simulation, spread: float) -> dict[int, float]:
    ramp = Ramps(run).with_best_score(read_spread(spread))
    if not wins(with_ramp(run, ramp)):
        raise IllegalError(f"{verdict(spread)}: try a wider spread, deeper penetration or better rules")
    return ramp


def wins(run: Simulation) -> bool:
    return run.mean > 0 and 0 < run.std_dev < math.inf


def with_ramp(run: Simulation, ramp: Mapping[int, float]) -> Simulation:
    """The simulation as it would have gone with these bets, which change no play."""
    rows = [replace(row, bet=bet_at(ramp, row.count) if row.played else 0.0) for row in run.true_counts]
    money = [(row.frequency * row.played * row.bet, row) for row in rows]
    mean = sum(amount * row.gain for amount, row in money)
    variance = max(0.0, sum(amount * row.bet * _mean_square(row) for amount, row in money) - mean**2)
    std_dev = math.sqrt(variance * run.rounds / (run.rounds - 1)) if run.rounds > 1 else math.inf
    return replace(
        run,
        mean=mean,
        std_dev=std_dev,
        std_error=std_dev / math.sqrt(run.rounds),
        mean_bet=sum(amount for amount, _ in money),
        true_counts=tuple(rows),
    )


class Ramps:
    """The ramps that no other beats in both win and variance.

    Each bets in proportion to the Kelly fraction of the count, its mean gain over its mean squared gain, as
    far as the lowest and the highest bet allow. They differ only in the scale.
    """

    def __init__(self, run: Simulation) -> None:
        import numpy as np

        rows = [row for row in run.true_counts if row.played]
        if not rows:
            raise IllegalError("the count never got high enough to play a round: enter at a lower one")
        self._counts = np.array([row.count for row in rows])
        shares = np.array([row.frequency * row.played for row in rows])
        self._gains = shares * [row.gain for row in rows]
        self._squares = shares * [_mean_square(row) for row in rows]
        # With the signs of its tags turned, a system has its good counts at the low end.
        is_rising = self._gains @ (self._counts - np.average(self._counts, weights=shares)) >= 0
        order = slice(None, None, 1 if is_rising else -1)
        self._kelly = np.array(_isotonic(self._gains[order].tolist(), self._squares[order].tolist()))[order]

    def between(self, top: float, step: float = 1) -> tuple[Figures, Figures, Figures]:
        """For each scale: bets from 1 to `top` in multiples of `step`, and a round's mean and variance."""
        import numpy as np

        wanted = np.outer(np.geomspace(1, 1e4 * top, _SCALES_TRIED), self._kelly)
        bets = np.clip(np.floor(wanted / step + 0.5) * step, 1, top)
        means = bets @ self._gains
        return bets, means, np.maximum(bets**2 @ self._squares - means**2, 1e-12)

    def with_best_score(self, top: float) -> dict[int, float]:
        bets, means, variances = self.between(top)
        return self.as_ramp(bets[(means / variances**0.5).argmax()])

    def as_ramp(self, bets: Figures) -> dict[int, float]:
        """Only the counts at which the bet changes."""
        rounded = [round(float(bet), 9) for bet in bets]
        steps = zip(self._counts, rounded, [1.0, *rounded], strict=False)
        return {int(count): bet for count, bet, before in steps if bet != before} or {0: 1.0}


def _mean_square(row: TrueCount) -> float:
    rounds = round(row.rounds * row.played)
    return row.gain**2 + (row.std_error**2 * (rounds - 1) if rounds > 1 else 0)


def _isotonic(tops: Sequence[float], bottoms: Sequence[float]) -> list[float]:
    """The ratios, with neighbors pooled until none is below the one before. That evens out rare counts."""
    pools: list[tuple[float, float, int]] = []
    for top, bottom in zip(tops, bottoms, strict=True):
        pool = top, bottom, 1
        while pools and pools[-1][0] * pool[1] >= pool[0] * pools[-1][1]:
            last = pools.pop()
            pool = last[0] + pool[0], last[1] + pool[1], last[2] + pool[2]
        pools.append(pool)
    return [top / (bottom or 1) for top, bottom, size in pools for _ in range(size)]
