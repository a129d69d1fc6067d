"""Works out who pays whom after a game."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, TypeAlias, final

from troef.poker.amounts import json_number

_Balance: TypeAlias = tuple[str | None, Decimal]
"""A player's net, or without a name what the players' nets lack to add up."""

_MOST_SEARCHED = 16


@final
@dataclass(frozen=True, slots=True, kw_only=True)
class Payment:
    """What one player owes another."""

    payer: str
    payee: str
    amount: Decimal

    def to_dict(self) -> dict[str, Any]:
        """The JSON form."""
        return {"payer": self.payer, "payee": self.payee, "amount": json_number(self.amount)}


@final
@dataclass(frozen=True, slots=True, kw_only=True)
class Settlement:
    """The payments that square the nets in one unit."""

    unit: str
    payments: tuple[Payment, ...]
    left_over: dict[str, Decimal]
    """By player, the part of their net that no payment covers: below 0 if it was lost, as to rake."""

    def to_dict(self) -> dict[str, Any]:
        """The JSON form."""
        return {
            "unit": self.unit,
            "payments": [payment.to_dict() for payment in self.payments],
            "left_over": [{"player": name, "net": json_number(net)} for name, net in self.left_over.items()],
        }


def settle(unit: str, nets: Mapping[str, Decimal]) -> Settlement:
    """A circle of n nets that add up takes n − 1 payments, so the most circles take the fewest."""
    balances: list[_Balance] = [*nets.items(), (None, -sum(nets.values(), Decimal(0)))]
    pairs, rest = _opposites([balance for balance in balances if balance[1]])
    payments, left_over = [], {}
    for circle in [*pairs, *(_most_circles(rest) if len(rest) <= _MOST_SEARCHED else [rest])]:
        for payer, payee, amount in _squared(circle):
            if payer is None or payee is None:
                left_over[str(payee if payer is None else payer)] = amount if payer is None else -amount
            else:
                payments.append(Payment(payer=payer, payee=payee, amount=amount))
    payments.sort(key=lambda payment: (payment.payer, -payment.amount))
    return Settlement(unit=unit, payments=tuple(payments), left_over=left_over)


def _opposites(balances: list[_Balance]) -> tuple[list[list[_Balance]], list[_Balance]]:
    """The pairs that cancel, which some best answer always has, and the rest."""
    pairs, waiting = [], defaultdict[Decimal, list[_Balance]](list)
    for name, net in balances:
        if waiting[-net]:
            pairs.append([waiting[-net].pop(), (name, net)])
        else:
            waiting[net].append((name, net))
    return pairs, [balance for same in waiting.values() for balance in same]


def _most_circles(balances: list[_Balance]) -> Iterator[list[_Balance]]:
    """It finds the order of the balances in which their running sum is 0 most often. A set is a bit mask."""
    sums = [Decimal(0)]
    for _, net in balances:
        sums += [total + net for total in sums]
    by_bit = {1 << place: balance for place, balance in enumerate(balances)}
    most = [0] * len(sums)
    for members in range(1, len(sums)):
        most[members] = max([most[members ^ bit] for bit in by_bit if members & bit]) + (not sums[members])
    members, circle = len(sums) - 1, []
    while members:
        _, last = max([(most[members ^ bit], bit) for bit in by_bit if members & bit])
        circle.append(by_bit[last])
        members ^= last
        if not sums[members]:
            yield circle
            circle = []


def _squared(circle: list[_Balance]) -> Iterator[tuple[str | None, str | None, Decimal]]:
    """Payer, payee and amount: the largest debts go to the largest winners."""
    ordered = sorted(circle, key=lambda balance: abs(balance[1]))
    debts = [(name, -net) for name, net in ordered if net < 0]
    claims = [(name, net) for name, net in ordered if net > 0]
    while debts and claims:
        (payer, debt), (payee, claim) = debts.pop(), claims.pop()
        yield payer, payee, min(debt, claim)
        if debt > claim:
            debts.append((payer, debt - claim))
        elif claim > debt:
            claims.append((payee, claim - debt))
