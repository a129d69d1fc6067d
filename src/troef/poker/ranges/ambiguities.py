"""Range text that may not mean what it says: decimal commas, and numbers that stand beside a hand.

Text with one likely reading gets it. Text with two is refused, and the error spells out both.
"""

import re

from troef._support.checks import two_readings
from troef.errors import NotationError

DIGIT_HAND = re.compile("(?:[2-9]|10){2}")
"""A number that is also a hand, such as 22 or 75."""

# The patterns are compiled on first use, since most text needs none.
_WEIGHT_COMMA = r"([:@])([0-9]{1,2}),([0-9]+)(%?)(?![^\s,;!)])"
_SHARE_COMMA = r"(?<![^\s,;!(-])([0-9]{1,2}),([0-9]+)%"
_SHARE_BESIDE_HAND = r"(?<![^\s,;])(?:[^\s,;]*[^\s,;%][ \t]+[0-9.]+%(?![^\s,;])|[0-9.]+%[ \t]+[^\s,;!]+)"
_NUMBER_BESIDE_HAND = r"(?<![^,;\n]) *[^\s,;]+ (?!(.)\1)[2-9]{2}(?= *(?:[,;\n]|$))"


def with_decimal_points(text: str) -> str:
    def weight(match: re.Match[str]) -> str:
        sign, whole, fraction, percent = match.groups()
        is_item = percent or DIGIT_HAND.fullmatch(fraction)
        if not is_item or (sign == ":" and percent and int(whole) > 1):
            return f"{sign}{whole}.{fraction}{percent}"
        if int(whole) == 0 or percent or (sign == "@" and fraction[0] != fraction[-1]):
            raise unclear_comma(match[0])
        return match[0]

    def share(match: re.Match[str]) -> str:
        before = text[max(match.start() - 2, 0) : match.start()]
        if before == "%-" or not DIGIT_HAND.fullmatch(match[1]):
            return f"{match[1]}.{match[2]}%"
        if not before.endswith("-"):
            raise unclear_comma(match[0])
        return match[0]

    if "@" in text or ":0," in text or (":" in text and "%" in text):
        text = re.sub(_WEIGHT_COMMA, weight, text)
    return re.sub(_SHARE_COMMA, share, text) if "%" in text else text


def check_no_loose_weights(text: str) -> None:
    """`AKs 50%`, `50% AKs` and `QQ+,AKs 75` may be a hand with a weight, or two items."""
    found = re.search(_SHARE_BESIDE_HAND, text) if "%" in text else None
    if not found and "," in text:
        found = re.search(_NUMBER_BESIDE_HAND, text)
    if found:
        words = found[0].split()
        hand, weight = words[::-1] if words[0].endswith("%") else words
        raise two_readings(" ".join(words), f"{hand}:{weight.removesuffix('%')}%", ", ".join(words))


def unclear_comma(text: str) -> NotationError:
    return two_readings(text, text.replace(",", "."), text.replace(",", ", "))
