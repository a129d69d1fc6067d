"""Real numbers on their way in and out."""

import math
from collections.abc import Iterable
from decimal import Decimal
from numbers import Real

from troef._support.checks import quote
from troef.errors import NotationError


def read_number(name: str, value: object, lowest: float, highest: int) -> float:
    number = float(value) if isinstance(value, Decimal) and value.is_finite() else value
    if isinstance(number, bool) or not isinstance(number, Real) or number < lowest or not number <= highest:
        raise NotationError(f"{name} must be a number from {lowest:,} to {highest:,}, not {quote(value)}")
    return float(number)


def read_penetration(value: object) -> float:
    return read_number("penetration, the share of the shoe that is dealt,", value, 0, 1)


def as_json(result: object, names: Iterable[str]) -> dict[str, float | None]:
    """These attributes, with None for the infinite ones."""
    return {name: value if math.isfinite(value := getattr(result, name)) else None for name in names}
