"""A counter's money and the table's limits, checked once for the library, the command and the page."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from troef.blackjack.figures import read_number
from troef.errors import IllegalError, NotationError

HIGHEST_BET = 1_000_000
MOST_MONEY = 10**15
SPREAD = 12
ROUNDS_PER_HOUR = 100

_SLACK = 1e-9  # 0.3 / 0.1 is a hair under 3


def read_spread(spread: object) -> float:
    return read_number("spread, the highest bet in units,", spread, 1, HIGHEST_BET)


def _read_risk(risk: object) -> float:
    if 0 < (share := read_number("the risk of ruin, as a fraction,", risk, 0, 1)) < 1:
        return share
    raise NotationError("the risk of ruin must be above 0% and below 100%")


def _money(name: str) -> Callable[[object], float]:
    return partial(read_number, name, lowest=0.01, highest=MOST_MONEY)


READERS: dict[str, Callable[[object], float]] = {
    "bankroll": _money("the bankroll"),
    "spread": read_spread,
    "unit": _money("the unit"),
    "risk": _read_risk,
    "chip": _money("the smallest chip"),
    "table_min": _money("the table's minimum"),
    "table_max": _money("the table's maximum"),
    "rounds_per_hour": partial(read_number, "the rounds per hour", lowest=1, highest=10_000),
    "hours": partial(read_number, "the hours of a trip", lowest=0.01, highest=10**6),
    "trip_bankroll": _money("the bankroll for a trip"),
}


@dataclass(frozen=True, kw_only=True)
class Stakes:
    """The arguments of `Simulation.bet_plan`."""

    bankroll: float
    spread: float | None = None
    unit: float | None = None
    risk: float | None = None
    chip: float | None = None
    table_min: float | None = None
    table_max: float | None = None
    rounds_per_hour: float = ROUNDS_PER_HOUR
    hours: float | None = None
    trip_bankroll: float | None = None

    def __post_init__(self) -> None:
        for name, read in READERS.items():
            if (value := getattr(self, name)) is not None or name in ("bankroll", "rounds_per_hour"):
                object.__setattr__(self, name, read(value))
        if self.trip_bankroll and not self.hours:
            raise NotationError("a bankroll for a trip needs the hours of that trip too")
        if self.unit and self.chip and not is_multiple(self.unit, self.chip):
            raise IllegalError(
                f"a unit of {self.unit:,.10g} is no whole number of chips of {self.chip:,.10g}"
            )
        if self.unit and self.unit < (self.table_min or 0):
            raise IllegalError(f"a unit of {self.unit:,.10g} is below the table's minimum: raise it")
        if self.lowest_unit > (self.table_max or math.inf):
            raise IllegalError(f"the lowest bet, {self.lowest_unit:,.10g}, is above the table's maximum")

    @property
    def lowest_unit(self) -> float:
        return self.unit or self.in_chips(self.table_min or 0, math.ceil)

    def in_chips(self, amount: float, to_whole: Callable[[float], int]) -> float:
        """Rounded to one chip or more."""
        chip = self.chip or 1
        return float(round(max(1, to_whole(round(amount / chip, 9))) * chip, 9))

    def step(self, unit: float) -> float:
        """The least difference between two bets, in units."""
        return (self.chip or unit) / unit

    def top_bet(self, unit: float) -> float:
        """In units."""
        most = min(self.spread or SPREAD, (self.table_max or math.inf) / unit)
        return round(math.floor(most / self.step(unit) + _SLACK) * self.step(unit), 9)


def is_multiple(amount: float, chip: float) -> bool:
    return math.isclose(amount / chip, round(amount / chip), rel_tol=_SLACK)
