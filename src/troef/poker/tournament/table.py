"""What the stacks at one table are worth after a hand, in prizes and bounties."""

from __future__ import annotations

from collections.abc import Sequence
from math import fsum

from troef._kernel import tournament as kernel
from troef.poker.tournament.amounts import Prizes
from troef.poker.tournament.bounties import Knockouts, bounty_values

_LEAST_SHARE = 1e-12  # of the table's chips


class TableWorth:
    """For up to nine seats. It counts the other tables once, so a large field costs no more than a small one.

    >>> table = TableWorth([10, 20, 10], Prizes((50, 30, 20), (), (8, 8, 8), progressive=True))
    >>> [round(value) for value in table.after([30, 0, 10], {1: [0]})]
    [64, 20, 40]
    """

    def __init__(self, stacks: Sequence[float], prizes: Prizes) -> None:
        self._before, self._prizes, chips = stacks, prizes, fsum(stacks)
        self._field = kernel.Field(prizes.others, prizes.payouts, chips, _LEAST_SHARE * chips)
        self._known: dict[tuple[float, ...], list[float]] = {}

    def after(self, stacks: Sequence[float], knockouts: Knockouts) -> list[float]:
        if (key := tuple(stacks)) not in self._known:
            alive = [stack for stack in stacks if stack]
            values = iter(self._field.values(alive))
            self._known[key] = [
                next(values) if stack else self._prize_out(seat, stacks) for seat, stack in enumerate(stacks)
            ]
        if not self._prizes.bounties:
            return self._known[key].copy()
        heads = bounty_values(stacks, self._prizes.bounties, knockouts, progressive=self._prizes.progressive)
        return [prize + bounty for prize, bounty in zip(self._known[key], heads, strict=True)]

    def _prize_out(self, seat: int, stacks: Sequence[float]) -> float:
        """Of those who go out together the larger stack places higher, and equal ones share places."""
        had, out = (
            self._before[seat],
            [self._before[other] for other, stack in enumerate(stacks) if not stack],
        )
        first = len(stacks) - len(out) + len(self._prizes.others) + sum(other > had for other in out)
        return fsum(self._prizes.payouts[first : first + out.count(had)]) / out.count(had)
