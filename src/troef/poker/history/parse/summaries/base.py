"""What a format of tournament summaries has to do, and the money in them."""

import re
from abc import ABC, abstractmethod
from collections.abc import Collection
from decimal import Decimal
from typing import ClassVar, NamedTuple

from troef._support.checks import quote
from troef.errors import IllegalError, NotationError
from troef.poker.amounts import amount_text
from troef.poker.history.money import NUMBER, PLAY_MONEY, currency_of, read_amount
from troef.poker.history.parse.formats.base import Passage
from troef.poker.history.parse.players import NOTHING
from troef.poker.history.tournament import Tournament

CUT_SHORT = "the summary is cut short"
TICKETS = "tickets"

_NUMBER = re.compile(NUMBER)
_CODE = re.compile(r"\b(?:[A-Z]{3}|SC)\b(?!\$)")
_SIGN = re.compile(r"[ACR]?\$|[€£¥₹₽₮]")
_TICKET = re.compile(r"(?i)ticket|token|entry|seat|qualified|package|T\$|T€|T¥")


class Summary(NamedTuple):
    tournament: Tournament
    entry: str = ""
    """Where a site sums up each entry apart, what tells them from each other."""


class NoOwnerError(NotationError):
    """The summary lists many players, and does not say whose it is."""

    def __init__(self, names: Collection[str]) -> None:
        super().__init__("the summary does not say whose it is: name them with --player")
        self.names = frozenset(names)


class SummaryFormat(ABC):
    title: ClassVar[re.Pattern[str]]
    """How a summary begins."""

    @abstractmethod
    def parse(self, summary: Passage, names: Collection[str]) -> Summary | None:
        """The result of its owner, or else of one with such a name. None if it is of no such tournament."""


def unit_in(text: str) -> str:
    """The currency or the points that the text names, if it does."""
    if code := _CODE.search(text):
        return code[0]
    return currency_of(sign[0]) if (sign := _SIGN.search(text)) else ""


def total_in(text: str) -> Decimal:
    """Of a buy-in such as `$5/$5/$1` or `4,50€ + 0,50€`. One in words, such as `Free`, is 0."""
    return sum(map(read_amount, _NUMBER.findall(text)), NOTHING)


def required(pattern: str, text: str, what: str) -> re.Match[str]:
    if not (found := re.search(pattern, text, re.MULTILINE)):
        raise NotationError(f"{CUT_SHORT}: it does not give {what}")
    return found


def optional(pattern: str, text: str) -> str:
    """The pattern's group, or nothing."""
    return found[1].strip() if (found := re.search(pattern, text, re.MULTILINE)) else ""


def count_in(text: str) -> int | None:
    digits = re.sub(r"[,. ]", "", text)
    return int(digits) if re.fullmatch("[0-9]{1,9}", digits) else None


class Winnings:
    """Sorts prizes by whether they are in the unit of the buy-in."""

    def __init__(self, unit: str) -> None:
        self.unit = unit
        self.cash = NOTHING
        self.others: dict[str, Decimal] = {}

    def add(self, text: str) -> None:
        """A prize such as `$20.58`, `$50 Entry` or `Sunday Million ticket`."""
        numbers, unit = _NUMBER.findall(text), unit_in(text)
        if _TICKET.search(text):
            self.add_ticket(read_amount(numbers[0]) if unit and numbers else NOTHING, unit)
        elif len(numbers) == 1:
            self.add_amount(read_amount(numbers[0]), unit)
        elif text.strip():
            raise NotationError(f"the prize {quote(text.strip())} is not understood")

    def add_amount(self, amount: Decimal, unit: str) -> None:
        is_same_dollar = unit == "USD" and self.unit.endswith("D")  # `$` stands for any dollar.
        if unit in ("", self.unit) or is_same_dollar:
            self.cash += amount
        elif amount:
            self.others[unit] = self.others.get(unit, NOTHING) + amount

    def add_ticket(self, value: Decimal, unit: str) -> None:
        """One whose value is not known counts as 1 in `tickets`."""
        name = f"{unit or self.unit} in {TICKETS}" if value else TICKETS
        self.others[name] = self.others.get(name, NOTHING) + (value or 1)


def unit_of(buy_in: str, *others: str) -> str:
    """A freeroll has the unit of its prizes. An amount without a sign is play money."""
    texts = [buy_in] if total_in(buy_in) else [buy_in, *others]
    unsigned = PLAY_MONEY if any(map(total_in, texts)) else "freerolls"
    return next(filter(None, map(unit_in, texts)), unsigned)


def check_prizes(paid: Decimal, pool: Decimal, slack: Decimal = NOTHING) -> None:
    if pool and paid > pool + slack:
        figures = f"{amount_text(paid)} is paid from a prize pool of {amount_text(pool)}"
        raise IllegalError(f"the summary does not add up: {figures}")


def check_place(place: int | None, entries: int | None) -> None:
    if place and entries and place > entries:
        raise IllegalError(f"the summary does not add up: place {place:,} of {entries:,}")
