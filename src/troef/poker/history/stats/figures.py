"""One row of a review."""

from dataclasses import dataclass, fields
from decimal import Decimal
from typing import Any, final

from troef.poker.amounts import json_number
from troef.poker.history.query.plays import RATES
from troef.poker.history.stats.totals import Group, Tally

_DECIMALS = 6
_AMOUNTS = ("net", "expected_net", "rake", "showdown_net", "non_showdown_net")


@final
@dataclass(frozen=True, slots=True, kw_only=True)
class Figures:
    """One player's results in one unit. The next five fields and `holding` are None unless split by them.

    The rates are fractions, and None where the player never had the chance.
    """

    player: str
    unit: str
    game: str | None
    limit: str | None
    stakes: tuple[Decimal, ...] | None
    position: str | None
    month: str | None
    hands: int
    net: Decimal
    expected_net: Decimal
    bb_per_100: float
    std_error: float | None
    expected_bb_per_100: float
    expected_std_error: float | None
    vpip: float | None
    preflop_raise: float | None
    three_bet: float | None
    went_to_showdown: float | None
    won_at_showdown: float | None
    rake: Decimal | None
    """The player's part of each pot's rake, by what they put in; None if no hand's rake is known."""
    holding: str | None
    """A starting hand such as `AKs`, or `unknown`."""
    showdown_net: Decimal
    """The net of the hands in which the player reached a showdown."""
    non_showdown_net: Decimal
    open_raise: float | None
    steal: float | None
    fold_to_three_bet: float | None
    c_bet: float | None
    fold_to_c_bet: float | None
    aggression: float | None
    chances: dict[str, int]
    """How many chances each rate rests on, by its name."""

    def to_dict(self) -> dict[str, Any]:
        """The JSON form."""
        return _with_json_amounts({name: getattr(self, name) for name in FIGURES})


FIGURES = tuple([field.name for field in fields(Figures)])


def _with_json_amounts(row: dict[str, Any]) -> dict[str, Any]:
    amounts = {name: json_number(row[name]) for name in _AMOUNTS if row[name] is not None}
    return row | amounts | {"stakes": row["stakes"] and list(map(json_number, row["stakes"]))}


def figures_of(group: Group, tally: Tally) -> Figures:
    rate, error = tally.per_100(tally.blinds, tally.blinds_squared)
    expected_rate, expected_error = tally.per_100(tally.expected_blinds, tally.expected_blinds_squared)
    rates: dict[str, Any] = {
        name: round(times / chances, _DECIMALS) if chances else None
        for name, times, chances in zip(RATES, tally.times, tally.chances, strict=True)
    }
    return Figures(
        **group._asdict(),
        **rates,
        hands=tally.hands,
        net=tally.net,
        expected_net=tally.expected_net,
        showdown_net=tally.showdown_net,
        non_showdown_net=tally.net - tally.showdown_net,
        bb_per_100=round(rate, _DECIMALS),
        std_error=error and round(error, _DECIMALS),
        expected_bb_per_100=round(expected_rate, _DECIMALS),
        expected_std_error=expected_error and round(expected_error, _DECIMALS),
        rake=Decimal(f"{tally.rake:.4f}") if tally.raked_hands else None,
        chances=dict(zip(RATES, tally.chances, strict=True)),
    )
