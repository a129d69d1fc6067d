"""Where the money of a hand went, and how sites write amounts and currencies."""

import re
from decimal import Decimal
from functools import lru_cache
from operator import add, sub
from typing import NamedTuple

from troef._support.checks import quote
from troef.errors import NotationError
from troef.poker.amounts import Amount, amount_text, as_amount
from troef.poker.games import GAMES
from troef.poker.rules.setup import FIXED_LIMIT, NO_LIMIT, POT_LIMIT

CHIPS, PLAY_MONEY, TOURNAMENT_CHIPS = "chips", "play money", "tournament chips"
LIMIT_CODES = {NO_LIMIT: "NL", POT_LIMIT: "PL", FIXED_LIMIT: "FL"}
YEN_OR_YUAN = ("¥", "JPY", "CNY")
"""The sign does not say which, so it is a unit of its own."""

_CURRENCIES = {"$": "USD", "US$": "USD", "€": "EUR", "£": "GBP", "₹": "INR", "￥": "¥"}
_CURRENCIES |= {"C$": "CAD", "A$": "AUD", "R$": "BRL", "₽": "RUB", "₩": "KRW", "₱": "PHP", "₴": "UAH"}

NUMBER = r"\d(?:[\d.,'’]|[ \xa0\u202f](?=\d{3}))*+"
_WITH_SIGN = re.compile(
    rf"\(?(?:[^\d\s-]{{1,4}}\s?)?({NUMBER})\s?(?:[^\w\s]{{1,2}}|[A-Z]{{3}}|kr|zł)?\)?", re.ASCII
)
_SIGN = r"[A-Z]{0,2}\$|[^\w\s.,+-]|kr|zł"
_TYPED_STAKE = re.compile(
    rf"(?P<before>{_SIGN}|{'|'.join([*_CURRENCIES.values(), *YEN_OR_YUAN])})?\s?(?P<amount>[.,]?{NUMBER})"
    rf"\s?(?P<after>{_SIGN})?\s?(?P<code>[A-Z]{{3}})?",
    re.IGNORECASE,
)
_SPELLINGS = (
    # Sites keep two decimals at most, so three digits after a point are thousands.
    (re.compile(r"[1-9]\d{0,2}(\.\d{3})+(,\d\d?)?|\d+,\d\d?"), ".", ","),
    (re.compile(r"(\d+|\d{1,3}(,\d{2,3})*,\d{3})(\.\d+)?"), ",", "."),
)


class Money(NamedTuple):
    """The tuples are by seat."""

    paid: tuple[Amount, ...]
    """All that went into the pot and stayed there."""
    won: tuple[Amount, ...]
    """What the cards won of it, after rake."""
    cash_outs: tuple[Amount, ...] = ()
    """What a player got besides, or gave up, by selling their chances to the site."""
    added: Amount = 0
    """What the site put in."""
    pots: tuple[Amount, ...] = ()
    """The main pot and the side pots after rake, if the history gives them."""

    def nets(self) -> list[Amount]:
        nets = map(sub, self.won, self.paid)
        return list(map(add, nets, self.cash_outs) if self.cash_outs else nets)


@lru_cache(maxsize=1 << 14)
def read_amount(text: str) -> Decimal:
    """An amount as a site writes it, with any currency sign and thousands separators."""
    if found := _WITH_SIGN.fullmatch(text.replace("\xa0", " ").strip()):
        digits = re.sub(r"['’\s]", "", found[1]).rstrip(".,")
        for spelling, separator, point in _SPELLINGS:
            if spelling.fullmatch(digits):
                amount = Decimal(digits.replace(separator, "").replace(point, "."))
                return Decimal(as_amount("an amount", amount))
    raise NotationError(f"{quote(text)} is not an amount such as $1,250.50")


def read_stakes(text: object) -> tuple[tuple[Decimal, ...], str]:
    """The amounts of stakes as a player types them, and the currency if a sign or a code names one."""
    parts = text.strip().strip("()").split("/") if isinstance(text, str) else []
    stakes = [found for part in parts if (found := _TYPED_STAKE.fullmatch(part.strip()))]
    if not 1 <= len(stakes) == len(parts) <= 2:
        raise NotationError(f"stakes must be text such as '0.05/0.10', not {quote(text)}")
    marks = {mark for found in stakes for mark in found.group("before", "after", "code") if mark}
    units = {_CURRENCIES.get(mark.upper(), mark.upper() if len(mark) == 3 else mark) for mark in marks}
    if "$" in marks and "USD" not in marks and any(unit.endswith("D") for unit in units - {"USD"}):
        units.remove("USD")  # another dollar, as in $1/$2 CAD
    if len(units.intersection(YEN_OR_YUAN)) > 1:
        units.discard("¥")
    if len(units) > 1:
        raise NotationError(f"the stakes {quote(text)} name more than one currency")
    amounts = [re.sub("^(?=[.,])", "0", found["amount"]) for found in stakes]
    return tuple(map(read_amount, amounts)), "".join(units)


def big_blind_of(stakes: tuple[Decimal, ...], limit: str) -> Decimal:
    """Fixed-limit stakes name the two bets, of which the smaller is the big blind."""
    return stakes[0 if limit == FIXED_LIMIT else -1]


def currency_of(sign: str) -> str:
    """The code of a currency sign, or else the sign itself."""
    return _CURRENCIES.get(sign, sign)


def money_text(amount: Decimal, unit: str, sign: str = "+") -> str:
    """An amount for a table: with cents for a currency, and whole for chips unless there are few."""
    is_whole = unit in (CHIPS, PLAY_MONEY, TOURNAMENT_CHIPS) and (abs(amount) >= 100 or amount == int(amount))
    return f"{amount:{sign if amount else ''}z,.{0 if is_whole else 2}f}"


def game_label(game: str, limit: str, stakes: tuple[Decimal, ...] | None) -> str:
    return f"{LIMIT_CODES[limit]} {GAMES[game].title} {'/'.join(map(amount_text, stakes or ()))}".rstrip()
