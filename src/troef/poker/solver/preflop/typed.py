"""A table as it is typed or as a history tells it: in chips or big blinds, with seats by their names."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from typing import Any, Protocol

from troef._support.checks import listed, quote
from troef.errors import IllegalError, NotationError
from troef.poker.amounts import Amount, read_amount, read_rake
from troef.poker.positions import positions
from troef.poker.solver.preflop.chart import Turn, read_turn
from troef.poker.solver.preflop.lines import seat_named
from troef.poker.tournament import read_ante, read_named_stacks, read_two_blinds, read_typed_stakes


class PlayedHand(Protocol):
    """What `table_of` needs of a history's `Record`. The tuples are by seat, as in a `Deal`."""

    @property
    def game(self) -> str: ...
    @property
    def limit(self) -> str: ...
    @property
    def players(self) -> tuple[str, ...]: ...
    @property
    def starting_stacks(self) -> tuple[Decimal, ...]: ...
    @property
    def antes(self) -> tuple[Decimal, ...]: ...
    @property
    def blinds(self) -> tuple[Decimal, ...]: ...
    @property
    def bounties(self) -> tuple[Decimal, ...] | None: ...


def table_of(hand: PlayedHand) -> dict[str, Any]:
    """The stacks, blinds and antes of a played hand, as options of `solve_preflop` and `push_fold`."""
    order, big = _order_of(hand), max(hand.blinds)
    ante = max(hand.antes[seat] for seat in order[:-1])
    return {
        "stacks": {hand.players[seat]: float(hand.starting_stacks[seat] / big) for seat in order},
        "ante": float(ante / big),
        "big_blind_ante": max(float((hand.antes[order[-1]] - ante) / big), 0),
        "small_blind": float(hand.blinds[order[-2]] / big),
    }


def _order_of(hand: PlayedHand) -> list[int]:
    """The seats in their order of action."""
    if (hand.game, hand.limit) != ("holdem", "no-limit"):
        raise IllegalError(f"the solver plays no-limit hold'em, and this hand is {hand.limit} {hand.game}")
    if not all(stack.is_finite() for stack in hand.starting_stacks):
        raise IllegalError("this hand's history does not give every stack")
    seats, last = len(hand.players), hand.blinds.index(max(hand.blinds))
    order = [(last + 1 + step) % seats for step in range(seats)]
    if last > 1 or not hand.blinds[last] or any(hand.blinds[seat] for seat in order[:-2]):
        raise IllegalError("the solver plays two blinds, and this hand has a straddle, a third blind or none")
    return order


def read_table(
    stacks: Sequence[str],
    *,
    hand: PlayedHand | None = None,
    blinds: str = "",
    ante: str = "",
    big_blind_ante: str = "",
    rake: str = "",
    rake_cap: str = "",
    **stakes: Any,
) -> dict[str, Any]:
    """Options of `solve_preflop` or `push_fold`, from text. With blinds or a hand, amounts are in chips."""
    big: Amount
    if hand is None:
        small, big = read_two_blinds(blinds or "0.5/1")
        given = read_named_stacks(stacks, big)
        table: dict[str, Any] = {
            "stacks": {name: chips / float(big) for name, chips in given.items()}
            if isinstance(given, dict)
            else [chips / float(big) for chips in given],
            "ante": read_ante("the ante", ante, big),
            "big_blind_ante": read_ante("the big blind's ante", big_blind_ante, big),
            "small_blind": float(small / big),
        }
    elif stacks or blinds or ante or big_blind_ante:
        raise NotationError("the hand has the stacks, blinds and antes: leave those out")
    else:
        table, big = table_of(hand), max(hand.blinds)
    depths = table["stacks"].values() if isinstance(table["stacks"], dict) else table["stacks"]
    table |= read_typed_stakes([depth * float(big) for depth in depths], big, **stakes)
    table["others"] = [chips / float(big) for chips in table["others"]]
    if hand and hand.bounties and table["payouts"] and not table["bounties"]:
        table["bounties"] = [float(hand.bounties[seat]) for seat in _order_of(hand)]
    if rake:
        table["rake"] = read_rake(rake)
    if rake_cap:
        table["rake_cap"] = float(read_amount("the rake cap", rake_cap, big_blind=big) / big)
    return table


def seat_names(table: Mapping[str, Any]) -> Sequence[str]:
    """Of what `read_table` gives."""
    return list(table["stacks"]) if isinstance(table["stacks"], dict) else positions(len(table["stacks"]))


def read_fixed(texts: Iterable[str], names: Sequence[str]) -> dict[Any, str]:
    """The option `fixed` of `push_fold`, from texts such as `BTN=22+,A2+` or `BB vs SB=15%`."""
    ranges: dict[Any, str] = {}
    for text in texts:
        who, equals, hands = text.partition("=")
        if not equals:
            raise NotationError(f"{quote(text)} fixes no range: write it as SB=22+,A2+ or 'BB vs SB=15%'")
        seat, all_in = _seats(who, names)
        ranges[read_turn(len(names), seat, all_in) if all_in else seat] = hands
    return ranges


def turn_named(text: str, names: Sequence[str]) -> Turn:
    """`BTN` for its push, or `BB vs CO and SB` for a call."""
    return read_turn(len(names), *_seats(text, names))


def _seats(text: str, names: Sequence[str]) -> Turn:
    """A seat goes by its name, its position or its number from 1."""
    numbers = {str(seat + 1): seat for seat in range(len(names))}
    seats = []
    for word in map(str.strip, re.split(r"\s(?:vs?\.?|calls|and)\s|,", text.casefold())):
        if (seat := seat_named(word, names)) is None and (seat := numbers.get(word)) is None:
            raise NotationError(f"{quote(word)} is no seat: it may be {listed(map(quote, names))}")
        seats.append(seat)
    return seats[0], tuple(seats[1:])
