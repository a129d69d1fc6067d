"""Checks stacks, antes and prizes."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Mapping
from decimal import Decimal
from itertools import islice, pairwise
from numbers import Real
from typing import NamedTuple, TypeAlias

from troef._support.checks import counted, flag, quote, whole_number
from troef.errors import IllegalError, LimitError, NotationError
from troef.poker.amounts import LARGEST_AMOUNT, MOST_DECIMALS

Number: TypeAlias = float | Decimal
Stacks: TypeAlias = Iterable[Number] | Mapping[str, Number]

MOST_PLAYERS = 2000

_LEAST_AMOUNT = 10.0**-MOST_DECIMALS


class Prizes(NamedTuple):
    """What a table plays for."""

    payouts: tuple[float, ...]
    others: tuple[float, ...]
    """The stacks at other tables."""
    bounties: tuple[float, ...] | None
    progressive: bool


def as_number(name: str, value: object) -> float:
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
    return [as_number(f"the stack of {who}", stack) for who, stack in zip(owners, given, strict=True)], names


def read_payouts(payouts: Iterable[Number], players: int) -> list[float]:
    """Those for the places that are still open."""
    given = _listed("prizes", payouts, 100 * MOST_PLAYERS)
    prizes = [as_number(f"prize {place}", prize) for place, prize in enumerate(given, 1)]
    if not any(prizes[:players]):
        raise IllegalError("there are no prizes: give them from first place down, such as 50, 30 and 20")
    if any(later > earlier for earlier, later in pairwise(prizes)):
        warnings.warn(
            "a later place pays more than an earlier one: prizes go from first place down", stacklevel=4
        )
    return prizes[:players]


def read_stakes(
    players: int,
    payouts: Iterable[Number] | None,
    others: Iterable[Number] = (),
    bounties: Iterable[Number] | None = None,
    progressive: bool = False,
) -> Prizes | None:
    """None if the table plays for chips."""
    field = [
        as_number("a stack at another table", stack)
        for stack in _listed("other stacks", others, MOST_PLAYERS - players)
    ]
    if not all(field):
        raise IllegalError("a player at another table has no chips: leave that one out")
    if flag("progressive", progressive) and bounties is None:
        raise IllegalError("progressive is a kind of bounty: give the bounties too")
    if payouts is None:
        if field or bounties is not None:
            raise IllegalError("bounties and other tables count only with prizes: give the payouts too")
        return None
    heads = None
    if bounties is not None:
        heads = tuple(as_number("a bounty", head) for head in _listed("bounties", bounties, MOST_PLAYERS))
        if len(heads) != players:
            raise IllegalError(
                f"give a bounty for each of the {counted(players, 'player')} at the table, not {len(heads):,}"
            )
    return Prizes(tuple(read_payouts(payouts, players + len(field))), tuple(field), heads, progressive)


def rest_of_field(stacks: Iterable[Number], players_left: int, average_stack: Number) -> list[float]:
    """Equal stacks for all the other players, from the count and the average that a tournament's lobby shows.

    >>> rest_of_field([10, 30], 5, 50)
    [70.0, 70.0, 70.0]
    """
    known = [as_number("a stack", stack) for stack in _listed("stacks", stacks, MOST_PLAYERS)]
    count = whole_number("the number of players left", players_left, len(known) + 1, MOST_PLAYERS) - len(
        known
    )
    chips = players_left * as_number("the average stack", average_stack) - sum(known)
    if chips <= 0:
        raise IllegalError(
            f"{players_left:,} players with an average stack of {average_stack:,g} have fewer chips than the "
            "stacks that are given: write the average in the unit of those stacks"
        )
    return [chips / count] * count


def _listed(name: str, values: Iterable[object], most: int) -> list[object]:
    if isinstance(values, str | bytes) or not isinstance(values, Iterable):
        raise NotationError(f"the {name} are a list of numbers, not {quote(values)}")
    if len(found := list(islice(values, most + 1))) > most:
        raise LimitError(f"there may be {most:,} {name} at most, and these are more")
    return found
