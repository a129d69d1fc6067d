"""Checks of arguments, and the wording that their errors share."""

import operator
import reprlib
from collections.abc import Collection, Iterable
from typing import Any

from troef.errors import LimitError, NotationError

_LONGEST_QUOTE = 60
_LONGEST_TEXT = 64 * 1024
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def quote(value: object) -> str:
    """A user's value for a message: short, and with control characters escaped."""
    if isinstance(value, int) and value.bit_length() > 200:
        return "a number that large"
    if not isinstance(value, str):
        return printable(reprlib.repr(value))
    return repr(value if len(value) <= _LONGEST_QUOTE else value[:_LONGEST_QUOTE] + "...")


def printable(text: str) -> str:
    """The text with whatever could steer a terminal written as an escape."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def cell_text(text: str) -> str:
    """The text for a spreadsheet, which must not run it as a formula."""
    return "'" * text.lstrip().startswith(_FORMULA_STARTS) + printable(text)


def listed(words: Iterable[object], joint: str = "or") -> str:
    """The words as prose: `a, b or c`."""
    *most, last = map(str, words)
    return f"{', '.join(most)} {joint} {last}" if most else last


def counted(count: int, noun: str) -> str:
    """`1 card`, `2 cards`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def check_length(what: str, text: str) -> None:
    if len(text) > _LONGEST_TEXT:
        raise LimitError(f"{what} may have {_LONGEST_TEXT:,} characters at most, not {len(text):,}")


def flag(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise NotationError(f"{name} must be True or False, not {quote(value)}")
    return value


def one_of(name: str, value: object, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise NotationError(f"{name} must be {listed(choices)}, not {quote(value)}")
    return value


def whole_number(name: str, value: Any, lowest: int | None = None, highest: int | None = None) -> int:
    """The value as an `int` within the bounds. NumPy's integers will do; floats and booleans will not."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise NotationError(f"{name} must be a whole number, not {quote(value)}")
    number = operator.index(value)
    if lowest is not None and number < lowest:
        raise NotationError(f"{name} must be at least {lowest:,}, not {quote(number)}")
    if highest is not None and number > highest:
        raise LimitError(f"{name} must be at most {highest:,}, not {quote(number)}")
    return number


def two_readings(text: str, *readings: str) -> NotationError:
    """The error for text that may mean either. Each reading is written so that it has only one."""
    return NotationError(f"{quote(text)} may be {listed(map(quote, readings))}: write one of those")
