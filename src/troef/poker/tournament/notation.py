"""Stacks, prizes and blinds as people type them."""

import re
from collections.abc import Iterable
from decimal import Decimal
from itertools import pairwise

from troef._support.checks import check_length, quote
from troef.errors import IllegalError, NotationError

_AMOUNT = re.compile(
    r"[$€£]?(?P<digits>[0-9]{1,3}(?:[,'’_ ][0-9]{3}){1,5}(?:\.[0-9]{0,12})?"
    r"|[0-9]{1,18}(?:\.[0-9]{0,12})?|\.[0-9]{1,12})"
    r" ?(?P<scale>[km]?)(?:[$€£%]| ?bb)?",
    re.IGNORECASE,
)
_POINT_OR_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}\.[0-9]{2}0")
_SCALES = {"": 1, "k": 1000, "m": 1_000_000}


def read_number(what: str, text: str) -> float:
    """`5,000`, `3k`, `1.2m`, `$50` or `12.5bb`."""
    if not (found := _AMOUNT.fullmatch(text.replace("\xa0", " ").strip())):
        reason = (
            "must be 0 or more" if text.strip().startswith("-") else "is a number such as 12.5, 5,000 or 3k"
        )
        raise NotationError(f"{what} {reason}, not {quote(text)}")
    if not found["scale"] and _POINT_OR_THOUSANDS.fullmatch(digits := found["digits"]):
        raise NotationError(
            f"{quote(text)} may be {float(digits):g} or {digits.replace('.', '')}: write one of those"
        )
    return float(Decimal(re.sub("[^0-9.]", "", found["digits"])) * _SCALES[found["scale"].lower()])


def read_named_stacks(words: Iterable[str]) -> list[float] | dict[str, float]:
    """Each is an amount or `NAME=AMOUNT`. Where some have names, the others are called by their number."""
    stacks: dict[str, float] = {}
    is_named = False
    for number, word in enumerate(words, 1):
        name, _, amount = word.strip().removesuffix(",").replace(":", "=", "=" not in word).rpartition("=")
        is_named, name = is_named or bool(name), name.strip() or str(number)
        if name in stacks:
            raise IllegalError(f"there are two players called {quote(name)}")
        stacks[name] = read_number(f"the stack of player {quote(name) if is_named else name}", amount)
    return stacks if is_named else list(stacks.values())


def read_prizes(text: str) -> list[float]:
    """Commas part the prizes, unless something else does. Then they are within one."""
    check_length("the prizes", text)
    parts = [part.removesuffix(",") for part in re.split(r"[\s;/]+", text.strip()) if part]
    if len(parts) == 1:
        parts = parts[0].split(",")
    prizes = [read_number("a prize", part) for part in parts]
    has_thousands = any(
        re.fullmatch(r"[0-9]{3}", later) and (later[0] == "0" or b > a)
        for (_, a), (later, b) in pairwise(zip(parts, prizes, strict=True))
    )
    if has_thousands and not re.search(r"[\s;/]", text.strip()):
        raise NotationError(
            f"the commas in {quote(text)} may part prizes or thousands: part prizes by spaces, or write 5k"
        )
    return prizes


def read_blinds(text: str) -> tuple[float, float]:
    small, slash, big = text.partition("/")
    blinds = (
        (read_number("the small blind", small), read_number("the big blind", big))
        if slash and "/" not in big
        else (1, 0)
    )
    if blinds[0] > blinds[1] or not blinds[1]:
        raise NotationError(
            f"the blinds are the small one and the big one, such as 250/500, not {quote(text)}"
        )
    return blinds
