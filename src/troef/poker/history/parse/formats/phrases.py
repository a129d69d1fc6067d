"""Reads games, stakes, times, amounts and cards, in the many ways that sites word them."""

import re
from datetime import datetime
from decimal import Decimal
from functools import lru_cache

from troef._support.checks import quote
from troef.cards import Card, Pile
from troef.errors import NotationError
from troef.poker.games import GAMES
from troef.poker.history.money import NUMBER, currency_of, read_amount
from troef.poker.history.parse.builder import RecordBuilder
from troef.poker.history.parse.players import GameType
from troef.poker.rules.setup import FIXED_LIMIT, NO_LIMIT, POT_LIMIT

_AMOUNT = re.compile(rf"[\s\[(]*+[^\d\s-]{{0,4}} ?({NUMBER})")
_STAKES = re.compile(rf"({NUMBER}) ?[^\d\s/]{{0,3}}/[^\d\s/]{{0,3}} ?({NUMBER})(?![^\d\s]{{0,3}}/)")
_CODE = re.compile(r"\d ([A-Z]{3})\b(?<!PLO)")
_SIGN = re.compile(r"[A-Z]?\$|[€£¥₹₽₮]")
_SHORT_DECK = re.compile(r"short ?deck|six ?plus|6\+")
_MANY_CARDS = re.compile(r"([56])[ -]?cards?|omaha ?([56])\b")
_LOW = re.compile(r"hi[ /-]?lo|h/l|omaha ?hl|omaha ?8")
_LIMITS = (
    (re.compile(r"no[ -]?limit|\bnl\b"), NO_LIMIT),
    (re.compile(r"pot[ -]?limit|\bpl\b"), POT_LIMIT),
    (re.compile(r"limit|\bf?l\b"), FIXED_LIMIT),
)
_BOUNTY = re.compile(r", (.+) bounty")
_TOURNAMENT = re.compile(r"(?:Tournament #|Trny: ?)(\d{1,30})")
_TABLE = re.compile(
    r"(?:Tournament #.* - )?Table:? (?:'(?P<quoted>.*)'"
    r"|(?P<plain>.+?)(?= \d+ Max| \((?:Real|Play|Practice)|$))"
    r"|(?P<bare>.+?)(?= \d+-max)"
)
_TABLE_SIZE = re.compile(r" (\d\d?)(?:-max| Max)\b|^Total number of players : \d+/(\d\d?)")
_BUTTON = re.compile(r"Seat #?(\d{1,2}) is the button")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_CLOCK = r"(?P<hour>\d\d?):(?P<minute>\d\d?)(?::(?P<second>\d\d?))?(?: (?P<zone>[A-Z]{2,5})\b)?"
_TIMES = [
    re.compile(pattern, re.ASCII)
    for pattern in (
        rf"(?P<year>\d{{4}})[/-](?P<month>\d\d?)[/-](?P<day>\d\d?)[ T]{_CLOCK}",
        rf"\b(?P<day>\d\d?)[ ./-](?P<month>\d\d?|[A-Za-z]{{3}})[ ./-](?P<year>\d{{4}}) {_CLOCK}",
        rf"\b(?P<month>[A-Z][a-z]{{2}})[a-z]* (?P<day>\d\d?),? {_CLOCK}\S* +(?P<year>\d{{4}})",
    )
]


@lru_cache(maxsize=1 << 14)
def amount_at(text: str) -> Decimal:
    """The amount with which the text begins, maybe in brackets."""
    found = _AMOUNT.match(text.replace("Â ", " "))  # a non-breaking space that was encoded twice
    return read_amount(found[1] if found else text)


@lru_cache(maxsize=1 << 12)
def cards_in(text: str) -> tuple[Card, ...]:
    """The cards of a list such as `Ah, 10d`, without those that are face down."""
    words = text.replace(",", " ").split()
    return tuple(Pile(" ".join([word for word in words if word.strip("Xx?-*")])))


def stakes_in(text: str) -> tuple[Decimal, ...]:
    """The first pair such as `$1/$2`, if there is one; of `ante/small/big`, the blinds."""
    found = _STAKES.search(text)
    return tuple(filter(None, map(read_amount, found.groups()))) if found else ()


def bounty_in(text: str) -> Decimal | None:
    """From what follows a stack, such as `, $5 bounty`."""
    found = _BOUNTY.search(text)
    return amount_at(found[1]) if found else None


def tournament_in(text: str) -> str | None:
    found = _TOURNAMENT.search(text)
    return found[1] if found else None


def read_table(line: str, builder: RecordBuilder) -> None:
    """A line before the seats, which may give the table's name, its size and the button."""
    name, size, button = _table_in(line)
    builder.table, builder.table_size = builder.table or name, builder.table_size or size
    if button is not None:
        builder.button = button


@lru_cache(maxsize=1 << 12)
def _table_in(line: str) -> tuple[str | None, int | None, int | None]:
    name, size, button = _TABLE.match(line), _TABLE_SIZE.search(line), _BUTTON.search(line)
    return (
        name["quoted"] or name["plain"] or name["bare"] if name else None,
        int(size[1] or size[2]) if size else None,
        int(button[1]) if button else None,
    )


def currency_in(text: str) -> str:
    """The code of the currency that the text names, if it does."""
    if code := _CODE.search(text):
        return code[1]
    return currency_of(sign[0]) if (sign := _SIGN.search(text)) else ""


@lru_cache(maxsize=1024)
def game_type_of(game: str, stakes: tuple[Decimal, ...], unit: str) -> GameType:
    """Where no limit is named, hold'em is no-limit and Omaha is pot-limit."""
    words = game.lower()
    if "omaha" in words:
        cards = _MANY_CARDS.search(words)
        name = f"omaha{cards[1] or cards[2] if cards else ''}{'-hilo' if _LOW.search(words) else ''}"
    else:
        name = "shortdeck" if _SHORT_DECK.search(words) else "holdem" if re.search("hold.?em", words) else ""
    if name not in GAMES:
        raise unsupported(game.strip())
    usual = POT_LIMIT if GAMES[name].plays_two else NO_LIMIT
    limit = next((limit for pattern, limit in _LIMITS if pattern.search(words)), usual)
    # Sites differ on whether fixed-limit stakes are the blinds or the bets, so the posts decide.
    return GameType(GAMES[name], limit, () if limit == FIXED_LIMIT else stakes, unit)


def unsupported(game: str) -> NotationError:
    return NotationError(f"{quote(game)} is not supported: Troef reads hold'em, short deck and Omaha")


def time_in(text: str) -> tuple[datetime | None, str | None]:
    """The time and its zone, as far as they are given. A date that ends in the year begins with the day."""
    found = next(filter(None, (pattern.search(text) for pattern in _TIMES)), None)
    if not found:
        return None, None
    month = found["month"].lower()
    day, hour, minute, second = [int(found[part] or 0) for part in ("day", "hour", "minute", "second")]
    if found["zone"] in ("AM", "PM"):
        hour = hour % 12 + 12 * (found["zone"] == "PM")
    try:
        number = int(month) if month.isdigit() else _MONTHS.index(month) + 1
        time = datetime(int(found["year"]), number, day, hour, minute, second)
    except ValueError:
        raise NotationError(f"{quote(found[0])} is not a date and a time") from None
    return time, None if found["zone"] in ("AM", "PM") else found["zone"]
