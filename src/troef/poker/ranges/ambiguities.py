"""Range text that may not mean what it says: decimal commas, and numbers that stand beside a hand.

Text with one reading gets it. Text with two keeps the plain one and gets a warning, or is refused if that
one is nonsense.
"""

import re

from troef._support.checks import quote
from troef.errors import NotationError
from troef.poker.ranges.weights import Warn

DIGIT_HAND = re.compile("(?:[2-9]|10){2}")
"""A number that is also a hand, such as 22 or 75."""

# The patterns are compiled on first use, since most text needs none.
_WEIGHT_COMMA = r"([:@])([0-9]{1,2}),([0-9]+)(%?)(?![^\s,;!)])"
_SHARE_COMMA = r"(?<![^\s,;!(-])([0-9]{1,2}),([0-9]+)%"
_SHARE_BESIDE_HAND = r"(?<![^\s,;])(?:[^\s,;]*[^\s,;%][ \t]+[0-9.]+%(?![^\s,;])|[0-9.]+%[ \t]+[^\s,;!]+)"
_NUMBER_BESIDE_HAND = r"(?<![^,;\n]) *[^\s,;]+ (?!(.)\1)[2-9]{2}(?= *(?:[,;\n]|$))"


def with_decimal_points(text: str, warn: Warn) -> str:
    def weight(match: re.Match[str]) -> str:
        sign, whole, fraction, percent = match.groups()
        in_percent = percent or sign == "@"
        is_item = percent or DIGIT_HAND.fullmatch(fraction)
        if not is_item or (sign == ":" and percent and int(whole) > 1):
            return f"{sign}{whole}.{fraction}{percent}"
        if int(whole) == 0:
            raise NotationError(two_ways(match[0]))
        if in_percent and (percent or fraction[0] != fraction[-1]):
            warn(f"{two_ways(match[0])}; it is read as two items")
        return match[0]

    def share(match: re.Match[str]) -> str:
        before = text[max(match.start() - 2, 0) : match.start()]
        if before == "%-" or not DIGIT_HAND.fullmatch(match[1]):
            return f"{match[1]}.{match[2]}%"
        if not before.endswith("-"):
            warn(f"{two_ways(match[0])}; it is read as the hand {match[1]} and the best {match[2]}%")
        return match[0]

    if "@" in text or ":0," in text or (":" in text and "%" in text):
        text = re.sub(_WEIGHT_COMMA, weight, text)
    return re.sub(_SHARE_COMMA, share, text) if "%" in text else text


def warn_of_loose_weights(text: str, warn: Warn) -> None:
    """`AKs 50%`, `50% AKs` and `QQ+,AKs 75` look like weights, and are two items."""
    slip = re.search(_SHARE_BESIDE_HAND, text) if "%" in text else None
    if not slip and "," in text:
        slip = re.search(_NUMBER_BESIDE_HAND, text)
    if slip:
        warn(
            f"{quote(slip[0].strip())} is read as two items, not as a hand with a weight: "
            "write a weight as in AKs:50%, or part the items with a comma"
        )


def two_ways(text: str) -> str:
    return f"{quote(text)} can be read in two ways: write a decimal point, or a space after the comma"
