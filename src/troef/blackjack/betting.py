"""How much to bet at each count, and what that wins and risks."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from troef._support.checks import quote, whole_number
from troef.blackjack.figures import as_json, read_number
from troef.errors import IllegalError, NotationError

if TYPE_CHECKING:
    from troef.blackjack.simulation import Simulation, TrueCount

HIGHEST_BET = 1_000_000
MOST_MONEY = 10**15

_MOST_ROUNDS_AN_HOUR = 10_000
_SCALES_TRIED = 400
_FIGURES = ("win_per_hour", "score", "n0", "risk_of_ruin")


@dataclass(frozen=True, slots=True, kw_only=True)
class BetPlan:
    """The best ramp for a game, and estimates of what it brings. A game that cannot be beaten has no ramp."""

    ramp: Mapping[int, float] | None = field(hash=False)
    """The bet in units from each count up; below the lowest it is 1."""
    run: Simulation = field(repr=False)
    """The simulation as it would have gone with the ramp; without one, with the bets that lose least."""
    bankroll: float
    spread: float
    unit: float
    """The lowest bet, in the money of the bankroll. Kelly's is 0 for a game that cannot be beaten."""
    rounds_per_hour: float

    @property
    def win_per_hour(self) -> float:
        """The expected win, in money."""
        return self.run.mean * self.unit * self.rounds_per_hour

    @property
    def std_dev_per_hour(self) -> float:
        """The spread of one hour's result, in money."""
        return self.run.std_dev * self.unit * math.sqrt(self.rounds_per_hour)

    @property
    def score(self) -> float:
        """The win in 100 rounds with a bankroll of 10,000 and Kelly's unit."""
        return self.run.score

    @property
    def n0(self) -> float:
        """The rounds after which the expected win is one standard deviation."""
        return self.run.n0

    @property
    def risk_of_ruin(self) -> float:
        """The chance of ever losing the bankroll."""
        return risk_of_ruin(self.run.mean, self.run.std_dev, self.bankroll / self.unit) if self.ramp else 1.0

    @property
    def std_errors(self) -> dict[str, float]:
        """Of `win_per_hour`, `score`, `n0` and `risk_of_ruin`, for this unit. Empty without a ramp."""
        if not self.ramp:
            return {}
        # All follow from the mean, beside whose error that of the spread is nothing.
        share, risk = self.run.std_error / self.run.mean, self.risk_of_ruin
        slopes = self.win_per_hour, 2 * self.score, 2 * self.n0, -risk * math.log(risk) if risk else 0
        return {name: share * slope for name, slope in zip(_FIGURES, slopes, strict=True)}

    def to_dict(self) -> dict[str, Any]:
        """The plan as JSON values."""
        return {
            "exact": False,
            "beatable": self.ramp is not None,
            "ramp": self.ramp and {str(count): bet for count, bet in self.ramp.items()},
            **as_json(self, ("bankroll", "spread", "unit", "rounds_per_hour", "std_dev_per_hour", *_FIGURES)),
            "std_errors": self.std_errors,
            "run": self.run.to_dict(),
            "rules": self.run.rules.to_dict(),
        }

    def _repr_html_(self) -> str:
        from troef.blackjack.reports import plan_html

        return plan_html(self)


def read_ramp(ramp: Mapping[int, float], highest: int) -> dict[int, float]:
    if not isinstance(ramp, Mapping):
        raise NotationError(f"ramp must map true counts to bets, as in {{2: 4, 4: 8}}, not {quote(ramp)}")
    counts = [whole_number("a true count in the ramp", count, -highest, highest) for count in ramp]
    bets = [read_number("a bet in the ramp", bet, 0, HIGHEST_BET) for bet in ramp.values()]
    return dict(zip(counts, bets, strict=True))


def read_money(name: str, amount: object) -> float:
    return read_number(name, amount, 0, MOST_MONEY)


def read_spread(spread: object) -> float:
    return read_number("spread, the highest bet in units,", spread, 1, HIGHEST_BET)


def read_stakes(bankroll: object, unit: object, rounds_per_hour: object) -> tuple[float, float | None, float]:
    money = read_number("bankroll", bankroll, 0.01, MOST_MONEY)
    lowest_bet = None if unit is None else read_number("unit", unit, 0.01, MOST_MONEY)
    return money, lowest_bet, read_number("rounds_per_hour", rounds_per_hour, 1, _MOST_ROUNDS_AN_HOUR)


def bet_at(ramp: Mapping[int, float], count: int) -> float:
    reached = [step for step in ramp if step <= count]
    return ramp[max(reached)] if reached else 1.0


def n0(mean: float, std_dev: float) -> float:
    return (std_dev / mean) ** 2 if mean > 0 else math.inf


def score(mean: float, std_dev: float) -> float:
    return 1e6 / n0(mean, std_dev) if std_dev else math.inf if mean > 0 else 0.0


def risk_of_ruin(mean: float, std_dev: float, units: float) -> float:
    if mean <= 0:
        return 1.0
    return math.exp(-2 * mean * units / std_dev**2) if std_dev else 0.0


def verdict(spread: float) -> str:
    return f"this game cannot be beaten with bets of 1 to {spread:g} units"


def best_ramp(run: Simulation, spread: float) -> dict[int, float]:
    best = _with_best_bets(run, read_spread(spread))
    if not _wins(best):
        raise IllegalError(f"{verdict(spread)}: try a wider spread, deeper penetration or better rules")
    return _steps(best.true_counts)


def plan(
    run: Simulation, bankroll: float, spread: float, unit: float | None, rounds_per_hour: float
) -> BetPlan:
    bankroll, unit, rounds_per_hour = read_stakes(bankroll, unit, rounds_per_hour)
    spread = read_spread(spread)
    best = _with_best_bets(run, spread)
    ramp = _steps(best.true_counts) if _wins(best) else None
    if unit is None:
        unit = bankroll * best.mean / best.std_dev**2 if ramp else 0.0
    return BetPlan(
        ramp=ramp, run=best, bankroll=bankroll, spread=spread, unit=unit, rounds_per_hour=rounds_per_hour
    )


def _wins(run: Simulation) -> bool:
    return run.mean > 0 and 0 < run.std_dev < math.inf


def _with_best_bets(run: Simulation, spread: float) -> Simulation:
    """The best bet is the mean gain over the mean square, times a scale, and kept within the spread."""
    import numpy as np

    rows = run.true_counts
    shares, gains = np.array([(row.frequency, row.gain) for row in rows]).T
    squares = np.array([_mean_square(row) for row in rows])
    counts = np.array([row.count for row in rows])
    # Tags with their signs turned make low counts the good ones.
    order = slice(None, None, 1 if (shares * gains) @ (counts - shares @ counts) >= 0 else -1)
    kelly = np.array(_rising((shares * gains)[order].tolist(), (shares * squares)[order].tolist()))[order]

    def bets_at(scale: float) -> Any:
        return np.clip(np.floor(scale * kelly + 0.5), 1, spread)

    def merit(scale: float) -> float:
        bets = bets_at(scale)
        return float(shares @ (bets * gains) / math.sqrt(shares @ (bets**2 * squares) or 1))

    bets = bets_at(max(np.geomspace(1, 1e4 * spread, _SCALES_TRIED), key=merit))
    mean = float(shares @ (bets * gains))
    variance = max(0.0, shares @ (bets**2 * squares) - mean**2)
    std_dev = math.sqrt(variance * run.rounds / (run.rounds - 1)) if run.rounds > 1 else math.inf
    return replace(
        run,
        mean=mean,
        std_dev=std_dev,
        std_error=std_dev / math.sqrt(run.rounds),
        mean_bet=float(shares @ bets),
        true_counts=tuple(replace(row, bet=float(bet)) for row, bet in zip(rows, bets, strict=True)),
    )


def _mean_square(row: TrueCount) -> float:
    return row.gain**2 + (row.std_error**2 * (row.rounds - 1) if row.rounds > 1 else 0)


def _rising(tops: Sequence[float], bottoms: Sequence[float]) -> list[float]:
    """The ratios, with neighbors pooled until none is below the one before. That evens out rare counts."""
    pools: list[tuple[float, float, int]] = []
    for top, bottom in zip(tops, bottoms, strict=True):
        pool = top, bottom, 1
        while pools and pools[-1][0] * pool[1] >= pool[0] * pools[-1][1]:
            last = pools.pop()
            pool = last[0] + pool[0], last[1] + pool[1], last[2] + pool[2]
        pools.append(pool)
    return [top / (bottom or 1) for top, bottom, size in pools for _ in range(size)]


def _steps(rows: Sequence[TrueCount]) -> dict[int, float]:
    before = [1.0, *(row.bet for row in rows)]
    steps = {row.count: row.bet for row, bet in zip(rows, before, strict=False) if row.bet != bet}
    return steps or {0: 1.0}
