"""The bets and raises that a player may choose from."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from fractions import Fraction
from typing import final

from troef._support.checks import check_length, quote
from troef.errors import LimitError, NotationError

MOST_SIZES = 12

_ALL_IN = re.compile(r"all[- ]?in|a|jam|shove")
_NUMBER = r"([0-9]{1,6}(?:\.[0-9]{1,6})?|\.[0-9]{1,6})"
_WORD = re.compile(r"all in|[^\s,;]+(?: [%x](?!\w))?")
_DECIMAL_COMMA = re.compile(r"[0-9]+,[0-9]+ ?[%x]")


@final
@dataclass(frozen=True, kw_only=True)
class Sizes:
    """Bets as shares of the pot, and raises as multiples of the bet that is faced. Empty text allows none.

    >>> Sizes(bets="All-in, 33%", raises="2.5x")
    Sizes(bets='33%,all-in', raises='2.5x')
    """

    bets: str = "75%"
    raises: str = "3x"
    _shares: tuple[Fraction | None, ...] = field(init=False, repr=False, compare=False)
    _multiples: tuple[Fraction | None, ...] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        bets, raises = _read(self.bets, "bet", "%", 0, "50%"), _read(self.raises, "raise", "x", 1, "3x")
        object.__setattr__(self, "bets", ",".join(bets.values()))
        object.__setattr__(self, "raises", ",".join(raises.values()))
        object.__setattr__(self, "_shares", tuple(size and size / 100 for size in bets))
        object.__setattr__(self, "_multiples", tuple(raises))


def amounts(sizes: Sizes, *, pot: int, faced: int, least: int, most: int) -> list[int]:
    """The totals that a player may bet or raise to, in whole chips and from small to large."""
    factors, base = (sizes._multiples, faced) if faced else (sizes._shares, pot)
    wanted = (
        most if size is None else (2 * size.numerator * base + size.denominator) // (2 * size.denominator)
        for size in factors
    )
    return sorted({min(most, max(least, amount)) for amount in wanted})


def _read(text: str, what: str, unit: str, above: int, example: str) -> dict[Fraction | None, str]:
    """Each size with its text, from small to large. None is all in."""
    if not isinstance(text, str):
        raise NotationError(f"{what}s are text such as '{example},all-in', not {quote(text)}")
    check_length(f"the {what} sizes", text)
    plain = text.lower().replace("×", "x")
    if found := _DECIMAL_COMMA.search(plain):
        raise NotationError(
            f"{quote(found[0])} may be one {what} size or two: "
            f"write decimals with a point, and {unit} after each size"
        )
    sizes: dict[Fraction | None, str] = {}
    for word in _WORD.findall("" if plain.strip() == "none" else plain):
        if _ALL_IN.fullmatch(word):
            sizes[None] = "all-in"
        elif (found := re.fullmatch(f"{_NUMBER} ?{unit}", word)) and Fraction(found[1]) > above:
            sizes[Fraction(found[1])] = f"{float(found[1]):f}".rstrip("0").rstrip(".") + unit
        else:
            meaning = "a multiple above 1 of the bet that is faced" if above else "a share of the pot"
            raise NotationError(
                f"{quote(word)} is no {what} size: write all-in or {meaning}, such as {example}"
            )
    if len(sizes) > MOST_SIZES:
        raise LimitError(f"there may be {MOST_SIZES} {what} sizes at most, not {len(sizes)}")
    return {size: sizes[size] for size in sorted(sizes, key=lambda size: (size is None, size))}
