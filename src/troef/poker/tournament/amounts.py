"""Checks stacks, antes and prizes."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Mapping
from decimal import Decimal
from itertools import islice, pairwise
from numbers import Real
from typing import TypeAlias

from troef._support.checks import quote
from troef.errors import IllegalError, LimitError, NotationError
from troef.poker.amounts import LARGEST_AMOUNT, MOST_DECIMALS

Number: TypeAlias = float | Decimal
Stacks: TypeAlias = Iterable[Number] | Mapping[str, Number]

MOST_PLAYERS = 2000

_LEAST_AMOUNT = 10.0**-MOST_DECIMALS


def read_amount(name: str, value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, Real | Decimal) or value != value:
        raise NotationError(f"{name} must be a number, not {quote(value)}")
    if value < 0:
        raise NotationError(f"{name} must be 0 or more, not {quote(value)}")
    if value and not (value <= LARGEST_AMOUNT and float(value) >= _LEAST_AMOUNT):
        raise LimitError(
            f"{name} must be 0, or from {_LEAST_AMOUNT:.9f} to {LARGEST_AMOUNT:,}, not {quote(value)}"
        )
    return float(value)


def read_stacks(stacks: Stacks, most: int) -> tuple[list[float], list[str] | None]:
    """The stacks, and the players' names if they have any."""
    given = _listed("stacks", stacks.values() if isinstance(stacks, Mapping) else stacks, most)
    if len(given) < 2:
        raise IllegalError(f"it takes 2 to {most:,} stacks, not {len(given)}")
    names = list(map(str, stacks)) if isinstance(stacks, Mapping) else None
    owners = map(quote, names) if names else (f"player {number}" for number in range(1, len(given) + 1))
    return [
        read_amount(f"the stack of {who}", stack) for who, stack in zip(owners, given, strict=True)
    ], names


def read_payouts(payouts: Iterable[Number], players: int) -> list[float]:
    """Those for the places that are still open."""
    given = _listed("prizes", payouts, 100 * MOST_PLAYERS)
    prizes = [read_amount(f"prize {place}", prize) for place, prize in enumerate(given, 1)]
    if not any(prizes[:players]):
        raise IllegalError("there are no prizes: give them from first place down, such as 50, 30 and 20")
    if any(later > earlier for earlier, later in pairwise(prizes)):
        warnings.warn(
            "a later place pays more than an earlier one: prizes go from first place down", stacklevel=3
        )
    return prizes[:players]


def _listed(name: str, values: Iterable[object], most: int) -> list[object]:
    if isinstance(values, str | bytes) or not isinstance(values, Iterable):
        raise NotationError(f"the {name} are a list of numbers, not {quote(values)}")
    if len(found := list(islice(values, most + 1))) > most:
        raise LimitError(f"there may be {most:,} {name} at most, and these are more")
    return found
