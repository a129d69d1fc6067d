"""Camel Cards, from day 7 of Advent of Code 2023: a list of hands and bids, and what they win.

>>> hands = ["32T3K 765", "T55J5 684", "KK677 28", "KTJJT 220", "QQQJA 483"]
>>> winnings(hands), winnings(hands, jokers=True)
(6440, 5905)
"""

import io
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from enum import Enum
from functools import cache
from typing import Any, NamedTuple

from troef._support.checks import flag, quote
from troef.cards.ranks import RANK_LETTERS
from troef.errors import LimitError, NotationError

__all__ = ["HandType", "Row", "ranked", "winnings"]

_MOST_LINES = 10_000_000
_LINE = re.compile(rf"\s*([{RANK_LETTERS}]{{5}})\s+([0-9]{{1,18}})\s*")

# These respell a hand so that alphabetical order is the order of a tie.
_TIE_ORDER = str.maketrans(RANK_LETTERS, "abcdefghijklm")
_TIE_ORDER_WITH_JOKERS = str.maketrans("J" + RANK_LETTERS.replace("J", ""), "abcdefghijklm")


class HandType(Enum):
    """A type's value is the sizes of its groups of equal cards. The greater value wins."""

    HIGH_CARD = (1, 1, 1, 1, 1)
    PAIR = (2, 1, 1, 1)
    TWO_PAIR = (2, 2, 1)
    THREE_OF_A_KIND = (3, 1, 1)
    FULL_HOUSE = (3, 2)
    FOUR_OF_A_KIND = (4, 1)
    FIVE_OF_A_KIND = (5,)

    def __str__(self) -> str:
        return self.name.lower().replace("_", " ")

    def __repr__(self) -> str:
        return f"HandType.{self.name}"


class Row(NamedTuple):
    """A hand with its bid and its place. The weakest hand has place 1."""

    place: int
    hand: str
    type: HandType
    bid: int

    @property
    def winnings(self) -> int:
        """The bid times the place."""
        return self.bid * self.place

    def to_dict(self) -> dict[str, Any]:
        """The row as JSON data."""
        return self._asdict() | {"type": str(self.type), "winnings": self.winnings}


def winnings(text: str | Iterable[str], *, jokers: bool = False) -> int:
    """The sum of bid × place. The text, or each of its lines, is five ranks and a bid a line.

    With `jokers`, `J` is whatever makes the best type, and the lowest card in a tie.
    """
    return sum(row.winnings for row in ranked(text, jokers=jokers))


def ranked(text: str | Iterable[str], *, jokers: bool = False) -> Iterator[Row]:
    """The hands from the weakest to the strongest. Equal hands keep the order of their lines.

    >>> next(ranked("KK677 28\\n32T3K 765"))
    Row(place=1, hand='32T3K', type=HandType.PAIR, bid=765)
    """
    flag("jokers", jokers)
    bids = _read_bids(text)
    # Sorting by the tie first and then grouping by type leaves each type's hands in order.
    tie_order = _TIE_ORDER_WITH_JOKERS if jokers else _TIE_ORDER
    hands: dict[HandType, list[str]] = {hand_type: [] for hand_type in HandType}
    for hand in sorted(bids, key=lambda hand: hand.translate(tie_order)):
        hands[_type_of("".join(sorted(hand)), jokers)].append(hand)
    entries = (
        (hand, hand_type, bid) for hand_type in hands for hand in hands[hand_type] for bid in bids[hand]
    )
    return (Row(place, *entry) for place, entry in enumerate(entries, 1))


@cache  # Only 6,188 hands are left when their cards are sorted.
def _type_of(sorted_hand: str, jokers: bool) -> HandType:
    counts = Counter(sorted_hand)
    wild = counts.pop("J", 0) if jokers else 0
    largest, *others = sorted(counts.values(), reverse=True) or [0]
    return HandType((largest + wild, *others))  # A joker always does best in the largest group.


def _read_bids(text: str | Iterable[str]) -> dict[str, list[int]]:
    """The bids on each hand, in the order of their lines."""
    lines = io.StringIO(text, newline=None) if isinstance(text, str) else text
    if not isinstance(lines, Iterable):
        raise NotationError(f"{quote(text)} is not hands: give text such as '32T3K 765', or its lines")
    bids = defaultdict(list)
    for number, line in enumerate(lines, 1):
        if number > _MOST_LINES:
            raise LimitError(f"line {number}: Camel Cards takes {_MOST_LINES:,} lines at most")
        if not isinstance(line, str):
            raise NotationError(f"line {number}: {quote(line)} is not text such as '32T3K 765'")
        line = line.replace("\ufeff", "")
        if match := _LINE.fullmatch(line.upper()):
            bids[match[1]].append(int(match[2]))
        elif line.strip():
            raise NotationError(
                f"line {number}: {quote(line.strip())} is not a hand and a bid: write five ranks from "
                f"{RANK_LETTERS[::-1]} and a whole number of up to 18 digits, such as 32T3K 765"
            )
    return bids
