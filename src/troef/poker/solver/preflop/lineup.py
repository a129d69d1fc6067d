"""A question for the preflop solver, checked."""

from __future__ import annotations

from collections.abc import Iterable
from decimal import Decimal
from math import fsum
from typing import Any, NamedTuple

from troef._support.checks import quote
from troef.errors import IllegalError, NotationError
from troef.poker.amounts import Amount
from troef.poker.positions import POSITIONS, positions
from troef.poker.tournament.amounts import Number, Prizes, Stacks, as_number, read_stacks, read_stakes
from troef.poker.tree import Payoffs, Start
from troef.poker.tree.nodes import PREFLOP

MOST_SEATS = len(POSITIONS)

_DECIMALS = 4


class Lineup(NamedTuple):
    """Who sits at the table and what they play for. Amounts are in big blinds, and the big blind is last."""

    names: tuple[str, ...]
    stacks: tuple[float, ...]
    ante: float
    big_blind_ante: float
    small_blind: float
    rake: float
    rake_cap: float | None
    prizes: Prizes | None

    @property
    def unit(self) -> str:
        return "big blinds" if self.prizes is None else "prize money"

    @property
    def big_blind_worth(self) -> float:
        """In the unit: all that is still at stake, over all the chips."""
        if self.prizes is None:
            return 1.0
        payouts, others, bounties, _ = self.prizes
        players = len(self.stacks) + len(others)
        sure = min(payouts) if len(payouts) == players else 0
        return (fsum(payouts) - players * sure) / fsum(self.stacks + others) + fsum(bounties or ()) / fsum(
            self.stacks
        )

    def start(self) -> Start:
        stacks = tuple(map(_amount, self.stacks))
        return Start(stacks, PREFLOP, 1, 0, *map(_amount, (self.small_blind, self.ante, self.big_blind_ante)))

    def payoffs(self) -> Payoffs:
        stacks = tuple(map(float, self.start().stacks))
        return Payoffs(stacks, self.rake, self.rake_cap, *self.prizes or ())

    def to_dict(self) -> dict[str, Any]:
        """Without the names and stacks."""
        payouts, others, bounties, progressive = self.prizes or ((), (), None, False)
        return {
            "ante": self.ante,
            "big_blind_ante": self.big_blind_ante,
            "small_blind": self.small_blind,
            "rake": self.rake,
            "rake_cap": self.rake_cap,
            "payouts": list(payouts) or None,
            "others": list(others),
            "bounties": bounties and list(bounties),
            "progressive": progressive,
        }


def read_lineup(
    stacks: Stacks,
    *,
    ante: Number = 0,
    big_blind_ante: Number = 0,
    small_blind: Number = 0.5,
    rake: Number = 0,
    rake_cap: Number | None = None,
    payouts: Iterable[Number] | None = None,
    others: Iterable[Number] = (),
    bounties: Iterable[Number] | None = None,
    progressive: bool = False,
) -> Lineup:
    depths, names = read_stacks(stacks, MOST_SEATS)
    if not all(depths):
        raise IllegalError(f"player {depths.index(0) + 1} has no chips: leave that seat out")
    lineup = Lineup(
        tuple(names or positions(len(depths))),
        tuple(depths),
        as_number("the ante", ante),
        as_number("the big blind's ante", big_blind_ante),
        as_number("the small blind", small_blind),
        as_number("the rake", rake),
        None if rake_cap is None else as_number("the rake cap", rake_cap),
        read_stakes(len(depths), payouts, others, bounties, progressive),
    )
    if lineup.small_blind > 1:
        raise IllegalError(
            f"the small blind is a part of the big blind, such as 0.5, not {quote(small_blind)}"
        )
    if lineup.rake >= 1:
        raise NotationError(f"the rake is a share of the pot below 1, such as 0.05, not {quote(rake)}")
    if lineup.prizes and lineup.rake:
        raise IllegalError("a tournament's pots are not raked: give either the rake or the payouts")
    if lineup.prizes and lineup.big_blind_worth <= 1e-12 * max(lineup.prizes.payouts) / max(depths):
        raise IllegalError(
            "every player who is left wins the same prize, so there is nothing to play for: "
            "give the stacks at other tables too, or leave out the payouts to play for chips"
        )
    return lineup


def _amount(value: float) -> Amount:
    """To four decimals, which keeps labels short. Nothing above 0 becomes 0."""
    amount = Decimal(str(max(round(value, _DECIMALS), 10**-_DECIMALS) if value else 0))
    return int(amount) if amount == int(amount) else amount
