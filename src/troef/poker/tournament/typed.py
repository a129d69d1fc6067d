"""A hand of push or fold as it is typed: in chips or big blinds, with seats by their names."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import Any

from troef._support.checks import listed, quote
from troef.errors import NotationError
from troef.poker.amounts import read_prizes
from troef.poker.tournament.chart import read_turn
from troef.poker.tournament.hand import Turn, positions
from troef.poker.tournament.notation import read_ante, read_named_stacks, read_two_blinds


def read_question(
    stacks: Sequence[str],
    *,
    blinds: str = "",
    ante: str = "",
    big_blind_ante: str = "",
    payouts: str = "",
    fixed: Iterable[str] = (),
) -> dict[str, Any]:
    """The arguments of `push_fold`. Each of `fixed` is as `BTN=22+,A2+` or `BB vs SB=15%`."""
    small, big = read_two_blinds(blinds or "0.5/1")
    given = read_named_stacks(stacks, big)
    names = list(given) if isinstance(given, dict) else positions(len(given))
    ranges: dict[Any, str] = {}
    for text in fixed:
        who, equals, hands = text.partition("=")
        if not equals:
            raise NotationError(f"{quote(text)} fixes no range: write it as SB=22+,A2+ or 'BB vs SB=15%'")
        seat, all_in = _seats(who, names)
        ranges[read_turn(len(names), seat, all_in) if all_in else seat] = hands
    return {
        "stacks": {name: chips / float(big) for name, chips in given.items()}
        if isinstance(given, dict)
        else [chips / float(big) for chips in given],
        "ante": read_ante("the ante", ante, big),
        "big_blind_ante": read_ante("the big blind's ante", big_blind_ante, big),
        "small_blind": float(small / big),
        "payouts": read_prizes(payouts) if payouts else None,
        "fixed": ranges,
    }


def turn_named(text: str, names: Sequence[str]) -> Turn:
    """`BTN` for its push, or `BB vs CO and SB` for a call."""
    return read_turn(len(names), *_seats(text, names))


def _seats(text: str, names: Sequence[str]) -> Turn:
    """A seat goes by its name, its position or its number from 1."""
    known = {str(seat + 1): seat for seat in range(len(names))}
    for labels in positions(len(names)), names:
        known |= {label.casefold(): seat for seat, label in enumerate(labels)}
    seats = []
    for word in re.split(r"\s(?:vs?\.?|calls|and)\s|,", text.casefold()):
        if word.strip() not in known:
            raise NotationError(f"{quote(word.strip())} is no seat: it may be {listed(map(quote, names))}")
        seats.append(known[word.strip()])
    return seats[0], tuple(seats[1:])
