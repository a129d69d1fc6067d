"""The unit and the ramp for a bankroll, and what they win and risk."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeAlias

from troef.blackjack.figures import as_json
from troef.blackjack.ramp import Ramps, wins, with_ramp
from troef.blackjack.risk import KELLY_RISK, bankroll_for, risk_of_ruin, trip_risk
from troef.blackjack.stakes import SPREAD, Stakes, is_multiple
from troef.errors import IllegalError

if TYPE_CHECKING:
    from troef.blackjack.simulation import Simulation

ROUNDS = 100_000_000
SEED = 1
"""The command and the page both play these rounds, so that they give the same advice every time."""

_UNITS_TRIED = 40
_FIGURES = ("win_per_hour", "score", "n0", "risk_of_ruin")

_Merit: TypeAlias = tuple[bool, float]
"""Whether the bets are safe, and then how good they are."""


@dataclass(frozen=True, slots=True, kw_only=True)
class BetPlan:
    """A unit and a ramp, and estimates of what they bring. If no ramp beats the game, there is none."""

    ramp: Mapping[int, float] | None = field(hash=False)
    """The bet in units from each count up; below the lowest it is 1."""
    run: Simulation = field(repr=False)
    """The simulation as it would have gone with the ramp; without one, with the bets that lose least."""
    bankroll: float
    spread: float
    """The highest bet that was allowed, in units."""
    unit: float
    """The lowest bet, in the money of the bankroll."""
    rounds_per_hour: float
    """Rounds seen, whether played or sat out."""
    risk: float
    """The highest risk of ruin that counts as safe."""
    hours: float | None
    """The length of a trip."""
    trip_bankroll: float
    """The money that is taken on it."""

    @property
    def win_per_hour(self) -> float:
        """The expected win, in money."""
        return self.run.mean * self.unit * self.rounds_per_hour

    @property
    def std_dev_per_hour(self) -> float:
        """The standard deviation of one hour's result, in money."""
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
        return risk_of_ruin(self.run.mean, self.run.std_dev, self.bankroll / self.unit)

    @property
    def is_safe(self) -> bool:
        """Whether the risk of ruin is `risk` or less."""
        return self.bankroll >= self.safe_bankroll * (1 - 1e-6)

    @property
    def safe_bankroll(self) -> float:
        """The least bankroll with which these bets are safe; infinite if they lose."""
        return self.unit * bankroll_for(self.run.mean, self.run.std_dev, self.risk)

    @property
    def trip_risk(self) -> float | None:
        """The chance of losing `trip_bankroll` at any time within `hours`."""
        if self.hours is None:
            return None
        rounds = self.hours * self.rounds_per_hour
        return trip_risk(self.run.mean, self.run.std_dev, self.trip_bankroll / self.unit, rounds)

    @property
    def std_errors(self) -> dict[str, float]:
        """Of `win_per_hour`, `score`, `n0` and `risk_of_ruin`, for this unit. Empty if the bets lose."""
        if not wins(self.run):
            return {}
        # The error of the standard deviation is far smaller than that of the mean, and is left out.
        share, risk = self.run.std_error / self.run.mean, self.risk_of_ruin
        slopes = self.win_per_hour, 2 * self.score, 2 * self.n0, -risk * math.log(risk) if risk else 0
        return {name: share * slope for name, slope in zip(_FIGURES, slopes, strict=True)}

    def to_dict(self) -> dict[str, Any]:
        """The plan as JSON values."""
        given = ("bankroll", "spread", "unit", "rounds_per_hour", "risk", "trip_bankroll")
        return {
            "exact": False,
            "beatable": wins(self.run),
            "safe": self.is_safe,
            "ramp": self.ramp and {str(count): bet for count, bet in self.ramp.items()},
            **as_json(self, (*given, "std_dev_per_hour", *_FIGURES, "safe_bankroll")),
            "hours": self.hours,
            "trip_risk": self.trip_risk,
            "std_errors": self.std_errors,
            "run": self.run.to_dict(),
            "rules": self.run.rules.to_dict(),
        }

    def _repr_html_(self) -> str:
        from troef.blackjack.reports import plan_html

        return plan_html(self)


def best_plan(run: Simulation, stakes: Stakes) -> BetPlan:
    ramps, unit = Ramps(run), stakes.lowest_unit
    ramp = ramps.with_best_score(stakes.top_bet(unit))
    if not wins(best := with_ramp(run, ramp)):
        return _plan(best, None, unit, stakes.top_bet(unit), stakes)

    def candidates() -> Iterator[tuple[_Merit, float, Any]]:
        for unit in _units(best, stakes, stakes.spread or SPREAD):
            bets, means, variances = ramps.between(stakes.top_bet(unit), stakes.step(unit))
            merits = [
                _merit(*each, unit, stakes) for each in zip(means.tolist(), variances.tolist(), strict=True)
            ]
            yield max(merits), unit, bets[merits.index(max(merits))]

    _, unit, bets = max(candidates(), key=lambda candidate: candidate[0])
    ramp = ramps.as_ramp(bets)
    return _plan(with_ramp(run, ramp), ramp, unit, stakes.top_bet(unit), stakes)


def own_plan(run: Simulation, stakes: Stakes, ramp: dict[int, float]) -> BetPlan:
    """Rates the ramp as it is. Only the unit may be left to choose."""
    run = with_ramp(run, ramp)
    bets = {row.bet for row in run.true_counts if row.bet} | {bet for bet in ramp.values() if bet}
    if not any(row.bet for row in run.true_counts):
        raise IllegalError("this ramp plays no round: give it a bet at a count that comes up")
    if max(bets) > (stakes.spread or math.inf):
        raise IllegalError(f"the ramp bets {max(bets):g} units, which is more than the spread allows")
    lowest, highest = stakes.table_min or 0, stakes.table_max or math.inf
    chip = stakes.chip or (None if stakes.unit else 1)
    units = [
        unit
        for unit in _units(run, stakes, max(bets))
        if all(lowest <= round(unit * bet, 6) <= highest for bet in bets)
        and all(not chip or is_multiple(unit * bet, chip) for bet in bets)
    ]
    if not units:
        raise IllegalError(
            "this ramp has a bet that is no whole number of chips, or is outside the table's limits"
        )
    unit = max(units, key=lambda unit: _merit(run.mean, run.std_dev**2, unit, stakes))
    return _plan(run, ramp, unit if wins(run) else min(units), max(bets), stakes)


def _units(run: Simulation, stakes: Stakes, spread: float) -> list[float]:
    """The units to try: whole chips, close together where the run's bets reach the risk or the maximum."""
    if stakes.unit:
        return [stakes.unit]
    ideal = (
        stakes.bankroll / bankroll_for(run.mean, run.std_dev, stakes.risk or KELLY_RISK) if wins(run) else 0
    )
    lowest, chip = stakes.lowest_unit, stakes.chip or 1
    highest = max(lowest, min(2 * ideal, stakes.table_max or math.inf))
    amounts = [lowest * (highest / lowest) ** (step / _UNITS_TRIED) for step in range(_UNITS_TRIED + 1)]
    amounts += [
        amount + step * chip
        for amount in (ideal, (stakes.table_max or 0) / spread, lowest)
        for step in range(-4, 5)
    ]
    units = {stakes.in_chips(amount, math.floor) for amount in amounts}
    return sorted(unit for unit in units if lowest <= unit <= (stakes.table_max or math.inf))


def _merit(mean: float, variance: float, unit: float, stakes: Stakes) -> _Merit:
    """Safe bets go by their win if a risk was chosen, or else by Kelly's growth. Others go by their risk."""
    exponent = 2 * mean * stakes.bankroll / (unit * variance) if variance else 0
    if exponent < -math.log(stakes.risk or KELLY_RISK):
        return False, exponent
    return True, unit * mean - (0 if stakes.risk else unit**2 * variance / (2 * stakes.bankroll))


def _plan(
    run: Simulation, ramp: dict[int, float] | None, unit: float, spread: float, stakes: Stakes
) -> BetPlan:
    return BetPlan(
        ramp=ramp,
        run=run,
        bankroll=stakes.bankroll,
        spread=spread,
        unit=unit,
        rounds_per_hour=stakes.rounds_per_hour,
        risk=stakes.risk or KELLY_RISK,
        hours=stakes.hours,
        trip_bankroll=stakes.trip_bankroll or stakes.bankroll,
    )
