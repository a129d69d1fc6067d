"""Weights: how they are written, and how those of two ranges combine."""

import re

from troef._support.checks import quote, two_readings
from troef.errors import NotationError

Weights = dict[int, float]
"""`Pile.mask` → a weight above 0 and up to 1."""

LEAST_WEIGHT = 1e-30
NUMBER = r"(?:[0-9]{1,40}(?:\.[0-9]{0,60})?|\.[0-9]{1,60})(?:[eE]-[0-9]{1,3})?"

_AMOUNT = re.compile(rf"({NUMBER})(%?)")


def without_zeros(weights: Weights) -> Weights:
    return {mask: weight for mask, weight in weights.items() if weight}


def difference(weight: float, other: float) -> float:
    """Down to 0, and as written: 0.3 less 0.1 is 0.2."""
    rest = weight - other
    return 0.0 if rest < LEAST_WEIGHT else float(f"{rest:.14g}") if other else weight


def split_weight(token: str) -> tuple[str, float]:
    """`AKs:0.5` or `AKs:50%` as an item and its weight."""
    item, colon, amount = token.partition(":")
    return item, read_weight(amount, token) if colon else 1.0


def read_weight(amount: str, token: str) -> float:
    if match := _AMOUNT.fullmatch(amount.strip()):
        # Moving the point, and not dividing, makes 33.3% the same number as 0.333.
        digits, _, exponent = match[1].lower().partition("e")
        weight = float(f"{digits}e{int(exponent or 0) - 2 * bool(match[2])}")
        if weight < LEAST_WEIGHT and float(digits):
            raise too_small(f"the weight in {quote(token)}")
        if weight <= 1:
            return weight
    raise NotationError(
        f"the weight in {quote(token)} must be from 0 to 1 or a percentage, "
        "as in AKs:0.5, AKs:50%, AKs@50 or [50]AKs[/50]"
    )


def read_percent(amount: str, token: str) -> float:
    """A weight that is in percent, with the sign or without."""
    weight = read_weight(amount.strip().removesuffix("%") + "%", token)
    if 0 < weight < 0.01 and "%" not in amount:
        as_fraction = f"{100 * float(amount):g}%"
        raise two_readings(token, *(token.replace(amount, text, 1) for text in (as_fraction, f"{amount}%")))
    return weight


def too_small(what: str) -> NotationError:
    return NotationError(f"{what} is too small: the least weight above 0 is {LEAST_WEIGHT:g}")


def weighted(item: str, weight: float) -> str:
    """With every digit of the weight, and no exponent, which other tools do not read."""
    if weight == 1:
        return item
    from decimal import Decimal

    return f"{item}:{Decimal(repr(weight)):f}"
