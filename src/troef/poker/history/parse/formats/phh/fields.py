"""Reads the fields of a hand's TOML, each as the kind that it must be."""

from collections.abc import Iterable
from datetime import time
from decimal import Decimal
from typing import Any, TypeAlias, TypeVar

from troef._support.checks import quote
from troef.errors import IllegalError, NotationError
from troef.poker.amounts import LARGEST_AMOUNT, Amount, as_amount

Fields: TypeAlias = dict[str, Any]
T = TypeVar("T")

_KINDS = {str: "text", list: "a list", bool: "true or false", int: "a whole number", time: "a time"}


def bet_in(fields: Fields, key: str) -> Amount:
    if not (amount := as_amount(key, required(fields, key, object))):
        raise IllegalError(f"{key} must be above 0")
    return amount


def amounts_of(key: str, values: Iterable[Any]) -> tuple[Amount, ...]:
    return tuple([v if type(v) is int and 0 <= v <= LARGEST_AMOUNT else as_amount(key, v) for v in values])


def by_seat(fields: Fields, key: str, players: int) -> list[Any]:
    values = required(fields, key, list)
    if len(values) != players:
        raise NotationError(
            f"{key} must have an entry for each of the {players} players, and has {len(values)}"
        )
    return values


def required(fields: Fields, key: str, kind: type[T]) -> T:
    value = optional(fields, key, kind)
    if value is None:
        raise NotationError(f"the field {key} is missing")
    return value


def optional(fields: Fields, key: str, kind: type[T]) -> T | None:
    value = fields.get(key)
    if value is None or isinstance(value, kind):
        return value
    raise NotationError(f"{key} must be {_KINDS[kind]}, not {quote(value)}")


def numbers_in(fields: Fields, key: str, players: int) -> list[Amount]:
    values, largest = by_seat(fields, key, players), LARGEST_AMOUNT * players
    for value in values:
        is_number = type(value) is int or (type(value) is Decimal and value.is_finite())
        if not is_number or not -largest <= value <= largest:
            raise NotationError(f"{key} must hold amounts, not {quote(value)}")
    return values
