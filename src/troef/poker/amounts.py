"""Amounts of chips or money, which are always exact, their text, and the one parser of typed amounts."""

import re
from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import Any, TypeAlias

from troef._support.checks import check_length, quote, two_readings, whole_number
from troef.errors import LimitError, NotationError

__all__ = [
    "Amount",
    "amount_text",
    "json_number",
    "plain",
    "read_amount",
    "read_blinds",
    "read_in_one_unit",
    "read_prizes",
    "read_rake",
    "read_share",
    "read_target",
    "typed_text",
]

Amount: TypeAlias = int | Decimal

# Sums of such amounts fit the 28 digits that `decimal` keeps.
LARGEST_AMOUNT = 10**15
MOST_DECIMALS = 9
MOST_PRIZES = 200_000

_TYPED = re.compile(
    r"(?P<currency>[$€£] ?)?"
    r"(?P<digits>(?:[1-9][0-9]{0,2}(?:[,'’_ ][0-9]{3}){1,9}|0|[1-9][0-9]{0,29})"
    r"(?:\.[0-9]{0,18})?|\.[0-9]{1,18})"
    r"(?P<scale> ?[km]|e[-+]?[0-9]{1,2})? ?(?P<unit>[$€£%]|bb)?",
    re.IGNORECASE,
)
_SCALES = {"k": 3, "m": 6}
# 12.500 is twelve thousand five hundred in much of the world. Eighths, such as 1.125, come from antes.
_POINT_OR_THOUSANDS = r"[1-9][0-9]{0,2}\.(?!125|375|625|875)[0-9]{3}"


def as_amount(name: str, value: Any) -> Amount:
    """The value as an amount of 0 or more: an `int`, unless it is written with decimals."""
    if type(value) is int and 0 <= value <= LARGEST_AMOUNT:
        return value
    if isinstance(value, Decimal) and value.is_finite():
        if value < 0:
            raise NotationError(f"{name} must be at least 0, not {quote(str(value))}")
        if value > LARGEST_AMOUNT or decimals(value) > MOST_DECIMALS:
            raise LimitError(
                f"{name} may be {LARGEST_AMOUNT:,} at most, with {MOST_DECIMALS} decimals at most, "
                f"not {quote(str(value))}"
            )
        return value if decimals(value) else int(value)
    if not hasattr(value, "__index__"):
        raise NotationError(
            f"{name} must be an integer or a Decimal such as Decimal('0.50'), not {quote(value)}"
        )
    return whole_number(name, value, 0, LARGEST_AMOUNT)


def decimals(amount: Amount) -> int:
    """The decimal places with which the amount is written."""
    exponent = 0 if isinstance(amount, int) else amount.as_tuple().exponent
    return max(0, -exponent) if isinstance(exponent, int) else 0


def finest_chip(amounts: Iterable[Amount]) -> Amount:
    """The value of the last decimal place that any of the amounts has."""
    places = max([decimals(amount) for amount in amounts if type(amount) is not int], default=0)
    return Decimal(1).scaleb(-places) if places else 1


def plain(amount: Amount) -> str:
    """The amount in digits, never with an exponent."""
    return f"{amount:f}" if isinstance(amount, Decimal) else str(amount)


def amount_text(amount: Amount) -> str:
    """An amount for people: `1,250`, `0.50`, and `?` for a stack that is not known."""
    amount = Decimal(amount)
    if amount.is_infinite():
        return "?"
    if amount == int(amount):
        return f"{int(amount):,}"
    return f"{amount:,.2f}" if amount == round(amount, 2) else f"{amount.normalize():,f}"


def json_number(amount: Amount) -> int | float | None:
    """The amount for JSON, which has no infinity."""
    if isinstance(amount, Decimal) and amount.is_infinite():
        return None
    return int(amount) if amount == int(amount) else float(amount)


def typed_text(amount: Amount) -> str:
    """The amount in digits that `read_amount` reads in one way only."""
    return plain(amount) + "0" * bool(re.fullmatch(_POINT_OR_THOUSANDS, plain(amount)))


def read_amount(
    name: str, text: str, *, big_blind: Amount | None = None, percent_of: Amount | None = None
) -> Amount:
    """An amount as people type it. `12bb` and `12.5%` are refused unless the caller says what they refer to.

    >>> read_amount("the pot", "$1,250"), read_amount("the ante", "12.5%", percent_of=400)
    (1250, 50)
    """
    number, unit = _number_and_unit(name, text)
    if unit in ("bb", "%"):
        worth = big_blind if unit == "bb" else percent_of
        if worth is None:
            lacking = "no big blind" if unit == "bb" else "nothing to take a percentage of"
            raise NotationError(f"{name} cannot be {quote(text)}, as there is {lacking}: write the amount")
        number = (number * worth / (100 if unit == "%" else 1)).normalize()
    return as_amount(name, number)


def read_in_one_unit(texts: Mapping[str, str], *, big_blind: Amount = 1) -> list[Amount]:
    """Amounts by their names. `bb` stands after all of them or none, since a bare one might be either."""
    _check_one_unit(list(texts.values()), "bb")
    return [read_amount(name, text, big_blind=big_blind) for name, text in texts.items()]


def read_share(name: str, text: str, *, bare_below: float = 0) -> float:
    """`5%` as 0.05. Without the sign, only what is below `bare_below` is clearly a fraction."""
    number, unit = _number_and_unit(name, text, "a percentage such as 5%")
    if unit == "%":
        return float(number / 100)
    if unit or number > 1:
        example = 5 if unit or number > 100 else f"{number:f}"
        raise NotationError(f"{name} must be a percentage such as {example}%, not {quote(text)}")
    if number and float(number) >= bare_below:
        raise two_readings(text, f"{number:f}%", f"{(100 * number).normalize():f}%")
    return float(number)


def read_rake(text: str) -> float:
    """`5%` or `0.05`: nobody means 0.05%."""
    return read_share("the rake", text, bare_below=0.2)


def read_target(text: str) -> float:
    """An exploitability: `0.5%` or `0.005`. But `0.3` and `0.05` may well be meant as percentages."""
    return read_share("the target", text, bare_below=0.01)


def read_blinds(text: str) -> list[Amount]:
    """`1/2`, or with straddles `1/2/4`."""
    if not all(map(_TYPED.fullmatch, parts := [part.strip() for part in text.split("/")])):
        raise NotationError(f"the blinds are amounts such as 1/2 or 0.25/0.50, not {quote(text)}")
    return [read_amount("a blind", part) for part in parts]


def read_prizes(text: str) -> list[Amount]:
    """From first place down. A comma or a space may separate two prizes, or the thousands of one.

    >>> read_prizes("1,200 700 3x215"), read_prizes("50%,30%,20%")
    ([1200, 700, 215, 215, 215], [50, 30, 20])
    """
    check_length("the prizes", text)
    tidy = re.sub(" ?[xX×] ?", "x", " ".join(text.replace("\n", ";").split()))
    tidy = re.sub(r"(?<=[0-9]) (?=[%kKmM])", "", tidy)
    readings: list[list[Amount]] = []
    faults = []
    for separator in "[ ,;/]", ",? |[;/]|,$", "[,;/]":
        try:
            prizes = _prizes([word.strip() for word in re.split(separator, tidy) if word.strip()])
            readings += [prizes] * (prizes not in readings)
        except NotationError as fault:
            faults.append(fault)
    if not readings:
        raise faults[0]
    likely = [prizes for prizes in readings if len(prizes) > 1 and prizes == sorted(prizes, reverse=True)]
    if len(likely or readings) > 1:
        raise two_readings(text, *("; ".join(map(plain, prizes)) for prizes in (likely or readings)[:2]))
    return (likely or readings)[0]


def _prizes(words: list[str]) -> list[Amount]:
    _check_one_unit(words, "%")
    prizes: list[Amount] = []
    for word in words:
        found = re.fullmatch("([1-9][0-9]{0,5})x(.+)", word)
        count, amount = (int(found[1]), found[2]) if found else (1, word)
        prize = read_amount("a prize", amount, percent_of=100)
        if 1 < prize < count and amount.isdigit():
            raise two_readings(word, f"{count}x${amount}", f"{amount}x${count}")
        if len(prizes) + count > MOST_PRIZES:
            raise LimitError(f"there may be {MOST_PRIZES:,} prizes at most, and these are more")
        prizes += [prize] * count
    return prizes


def _number_and_unit(
    name: str, text: str, expected: str = "an amount such as 12.5, 5,000 or 3k"
) -> tuple[Decimal, str]:
    tidy = " ".join(text.split())
    if not (found := _TYPED.fullmatch(tidy)) or (found["currency"] and found["unit"]):
        if tidy.startswith("-"):
            raise NotationError(f"{name} must be 0 or more, not {quote(text)}")
        hint = ": write decimals with a point" if re.search("[0-9],[0-9]", tidy) else ""
        hint = ": put ; between amounts that have thousands" if re.fullmatch("0[0-9]{2}", tidy) else hint
        raise NotationError(f"{name} must be {expected}, not {quote(text)}{hint}")
    digits, scale, unit = (
        found["digits"],
        (found["scale"] or "").strip().lower(),
        (found["unit"] or "").lower(),
    )
    if not scale and unit not in ("bb", "%") and re.fullmatch(_POINT_OR_THOUSANDS, digits):
        small = typed_text(Decimal(digits.rstrip("0")))
        raise two_readings(text, small, digits.replace(".", ""))
    number = Decimal(re.sub("[^0-9.]", "", digits))
    if scale:
        number = number.scaleb(_SCALES.get(scale) or int(scale[1:])).normalize()
    return number, unit


def _check_one_unit(texts: list[str], unit: str) -> None:
    examples = {text.strip().lower().endswith(unit): text for text in texts if text.strip() != "0"}
    if len(examples) > 1:
        raise NotationError(
            f"{quote(examples[True])} and {quote(examples[False])} may be in different units: "
            f"write {unit} after every amount, or after none"
        )
