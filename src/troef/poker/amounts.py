"""Amounts of chips or money, which are always exact, and their text."""

from collections.abc import Iterable
from decimal import Decimal
from typing import Any, TypeAlias

from troef._support.checks import quote, whole_number
from troef.errors import LimitError, NotationError

Amount: TypeAlias = int | Decimal

# Sums of such amounts fit the 28 digits that `decimal` keeps.
LARGEST_AMOUNT = 10**15
MOST_DECIMALS = 9


def as_amount(name: str, value: Any) -> Amount:
    """The value as an amount of 0 or more: an `int`, unless it is written with decimals."""
    if type(value) is int and 0 <= value <= LARGEST_AMOUNT:
        return value
    if isinstance(value, Decimal) and value.is_finite():
        if value < 0:
            raise NotationError(f"{name} must be at least 0, not {quote(str(value))}")
        if value > LARGEST_AMOUNT or decimals(value) > MOST_DECIMALS:
            raise LimitError(
                f"{name} may be {LARGEST_AMOUNT:,} at most, with {MOST_DECIMALS} decimals at most, "
                f"not {quote(str(value))}"
            )
        return value if decimals(value) else int(value)
    if not hasattr(value, "__index__"):
        raise NotationError(
            f"{name} must be an integer or a Decimal such as Decimal('0.50'), not {quote(value)}"
        )
    return whole_number(name, value, 0, LARGEST_AMOUNT)


def decimals(amount: Amount) -> int:
    """The decimal places with which the amount is written."""
    exponent = 0 if isinstance(amount, int) else amount.as_tuple().exponent
    return max(0, -exponent) if isinstance(exponent, int) else 0


def finest_chip(amounts: Iterable[Amount]) -> Amount:
    """The value of the last decimal place that any of the amounts has."""
    places = max([decimals(amount) for amount in amounts if type(amount) is not int], default=0)
    return Decimal(1).scaleb(-places) if places else 1


def plain(amount: Amount) -> str:
    """The amount in digits, never with an exponent."""
    return f"{amount:f}" if isinstance(amount, Decimal) else str(amount)


def amount_text(amount: Amount) -> str:
    """An amount for people: `1,250`, `0.50`, and `?` for a stack that is not known."""
    amount = Decimal(amount)
    if amount.is_infinite():
        return "?"
    if amount == int(amount):
        return f"{int(amount):,}"
    return f"{amount:,.2f}" if amount == round(amount, 2) else f"{amount.normalize():,f}"


def json_number(amount: Amount) -> int | float | None:
    """The amount for JSON, which has no infinity."""
    if isinstance(amount, Decimal) and amount.is_infinite():
        return None
    return int(amount) if amount == int(amount) else float(amount)
