"""The return on a group of tournaments."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, fields
from decimal import Decimal
from typing import Any, final

from troef.poker.amounts import json_number
from troef.poker.history.stats.holdings import UNKNOWN
from troef.poker.history.tournament import Tournament

SPLITS = ("buy-in", "month", "site")
_DECIMALS = 6


@final
@dataclass(frozen=True, slots=True, kw_only=True)
class TournamentTotals:
    """The tournaments in one unit. The next three fields are None unless the results are split by them."""

    unit: str
    buy_in: Decimal | None
    month: str | None
    site: str | None
    count: int
    """Those whose cost and result are known. The figures below are about these alone."""
    cost: Decimal
    won: Decimal
    net: Decimal
    roi: float | None
    """`net` over `cost`; None for freerolls."""
    std_error: float | None
    """That of `roi`, which takes two tournaments."""
    in_the_money: float | None
    """The share that won a prize or a ticket. Bounties alone do not count."""
    other_prizes: dict[str, Decimal]
    """By unit, the tickets and all else that is not in `won`."""
    unknown: int
    """The other tournaments."""
    unknown_cost: Decimal
    """What those cost, as far as that is known."""

    def to_dict(self) -> dict[str, Any]:
        """The JSON form."""
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        return {
            name: json_number(value) if type(value) is Decimal else value for name, value in values.items()
        } | {"other_prizes": {unit: json_number(amount) for unit, amount in self.other_prizes.items()}}


def totals_of(tournaments: Iterable[Tournament], by: Collection[str]) -> list[TournamentTotals]:
    groups: dict[tuple[str, Decimal | None, str | None, str | None], list[Tournament]] = defaultdict(list)
    for each in tournaments:
        month = each.time.isoformat()[:7] if each.time else UNKNOWN
        key = (
            each.buy_in if "buy-in" in by else None,
            month if "month" in by else None,
            each.site if "site" in by else None,
        )
        groups[each.unit, *key].append(each)
    order = sorted(groups, key=lambda key: (key[0], key[1] or 0, key[2] or "", key[3] or ""))
    return [_totals(*key, groups[key]) for key in order]


def summed_prizes(tournaments: Iterable[Tournament]) -> dict[str, Decimal]:
    prizes: dict[str, Decimal] = defaultdict(Decimal)
    for each in tournaments:
        for unit, amount in each.other_prizes.items():
            prizes[unit] += amount
    return dict(prizes)


def _totals(
    unit: str, buy_in: Decimal | None, month: str | None, site: str | None, tournaments: list[Tournament]
) -> TournamentTotals:
    known = [each for each in tournaments if each.net is not None]
    costs, wins = [each.cost or Decimal(0) for each in known], [each.won or Decimal(0) for each in known]
    count, cost, won = len(known), sum(costs, Decimal(0)), sum(wins, Decimal(0))
    error = None
    if cost and count > 1:  # that of a ratio of two sums
        squares = sum([(got - paid * won / cost) ** 2 for got, paid in zip(wins, costs, strict=True)])
        error = round(math.sqrt(squares * count / (count - 1)) / float(cost), _DECIMALS)
    cashes = sum([bool(each.prize or each.other_prizes) for each in known])
    return TournamentTotals(
        unit=unit,
        buy_in=buy_in,
        month=month,
        site=site,
        count=count,
        cost=cost,
        won=won,
        net=won - cost,
        roi=float(won / cost - 1) if cost else None,
        std_error=error,
        in_the_money=cashes / count if count else None,
        other_prizes=summed_prizes(known),
        unknown=len(tournaments) - count,
        unknown_cost=sum([each.cost or Decimal(0) for each in tournaments], -cost),
    )
