"""The bets and raises that a player may choose from."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import ROUND_HALF_UP, Decimal
from typing import Any, NamedTuple, final

from troef._support.checks import check_length, quote, whole_number
from troef.errors import LimitError, NotationError
from troef.poker.amounts import Amount
from troef.poker.tree.builder import MOST_RAISES, Situation
from troef.poker.tree.nodes import FLOP, RIVER, trimmed

MOST_SIZES = 12

_UNITS = ("bb", "%", "x", "e", "all-in")
_ALL_IN = re.compile(r"all[- ]?in|a|jam|shove")
_NUMBER = r"[0-9]{1,6}(?:\.[0-9]{1,6})?|\.[0-9]{1,6}"
_SIZE = re.compile(rf"({_NUMBER}) ?(%|x|bb|)")
_WORD = re.compile(r"all in|[^\s,;]+(?: (?:%|x|bb)(?!\w))?")
_DECIMAL_COMMA = re.compile(r"(?<![0-9.])[0-9]+,[0-9]+ ?(%|x|bb)")
_STREETS = RIVER - FLOP + 1


class Size(NamedTuple):
    """A share of the pot, a multiple of the bet, big blinds, the streets of a geometric bet, or all in."""

    unit: str
    number: Decimal = Decimal(0)

    def __str__(self) -> str:
        return self.unit if self in (ALL_IN, GEOMETRIC) else trimmed(self.number) + self.unit

    def total(self, situation: Situation, chip: Amount) -> Amount:
        """What the player's bet on this street would come to, in whole chips, if it were legal."""
        level, deal = situation.level, situation.deal
        match self.unit:
            case "bb":
                return self.number * deal.min_bet
            case "x":
                return rounded(self.number * level, chip)
            case "%":
                return rounded(level + self.number / 100 * (deal.pot + deal.to_call), chip)
            case "e" if (streets := min(int(self.number), RIVER + 1 - situation.street)) > 1:
                pot = deal.pot + deal.to_call
                growth = (1 + 2 * float(situation.effective - level) / float(pot)) ** (1 / streets)
                return rounded(level + Decimal(f"{(growth - 1) / 2:.12g}") * pot, chip)
        return situation.effective


ALL_IN, GEOMETRIC = Size("all-in"), Size("e", Decimal(_STREETS))


class Grammar(NamedTuple):
    """What one kind of size may be."""

    name: str
    units: tuple[str, ...]
    """The first is the usual one."""
    examples: str


BET = Grammar("bet", ("%", "e"), "a share of the pot such as 50%, e or 2e for a geometric bet")
RAISE = Grammar(
    "raise",
    ("x", "%", "e"),
    "a multiple above 1 of the bet that is faced such as 3x, a share of the pot such as 50%",
)


@final
@dataclass(frozen=True, kw_only=True, repr=False)
class Sizes:
    """The bets and raises of one player on one street. `none`, or empty text, allows none.

    `50%` bets half the pot; as a raise it calls and then adds half the pot. `3x` raises to three times the
    bet. `e` is the share of the pot that ends all in if it is bet and called on every street that is left,
    and `2e` does so in two streets at most.

    >>> Sizes(bets="All-in, e, 33%", raises="2.5x", donks="none")
    Sizes(bets='33%,e,all-in', raises='2.5x', donks='')
    """

    bets: str = "75%"
    raises: str = "3x"
    donks: str | None = None
    """The first player's bets after they ended the street before with a call. By default, `bets`."""
    all_in_at: str | None = None
    """A bet or raise of this share of the stack at the start of the street, such as `67%`, is all in."""
    most_raises: int | None = None
    """The player does not raise once a street has had this many raises."""
    _read: dict[str, tuple[Size, ...]] = field(init=False, compare=False)
    _threshold: Decimal = field(init=False, compare=False)

    def __post_init__(self) -> None:
        read = {"bets": read_list(self.bets, BET), "raises": read_list(self.raises, RAISE)}
        if self.donks is not None:
            read["donks"] = read_list(self.donks, BET)
        checked: dict[str, Any] = {name: ",".join(map(str, sizes)) for name, sizes in read.items()}
        checked |= {"_read": read, "_threshold": Decimal(1)}
        if self.all_in_at is not None:
            percent = _read_threshold(self.all_in_at)
            checked |= {"all_in_at": f"{trimmed(percent)}%", "_threshold": percent / 100}
        if self.most_raises is not None:
            checked["most_raises"] = whole_number("most_raises", self.most_raises, 0, MOST_RAISES)
        for name, value in checked.items():
            object.__setattr__(self, name, value)

    def to_dict(self) -> dict[str, Any]:
        """The options that make these sizes again."""
        names = ("bets", "raises", "donks", "all_in_at", "most_raises")
        return {name: value for name in names if (value := getattr(self, name)) is not None}

    def __repr__(self) -> str:
        return f"Sizes({', '.join(f'{name}={value!r}' for name, value in self.to_dict().items())})"


def totals(sizes: Sizes, situation: Situation, chip: Amount) -> list[Amount]:
    """What the player may bet or raise to, before the rules have their say."""
    bounds = situation.deal.raise_range
    if not bounds or (sizes.most_raises is not None and situation.raises > sizes.most_raises):
        return []
    name = "raises" if situation.raises else "donks" if situation.is_donk else "bets"
    wanted = [size.total(situation, chip) for size in sizes._read.get(name, sizes._read["bets"])]
    most = situation.effective
    return [most if max(bounds[0], total) >= sizes._threshold * most else total for total in wanted]


def rounded(amount: Amount, chip: Amount) -> Amount:
    """To the nearest chip, and halves up."""
    return int((Decimal(amount) / chip).to_integral_value(ROUND_HALF_UP)) * chip


def read_list(text: str, grammar: Grammar) -> tuple[Size, ...]:
    """The sizes in text such as `33%,75%,all-in`, by unit and from small to large."""
    if not isinstance(text, str):
        raise NotationError(f"{grammar.name} sizes are text, not {quote(text)}: write {_advice(grammar)}")
    check_length(f"the {grammar.name} sizes", text)
    plain = text.lower().replace("×", "x")
    if found := _DECIMAL_COMMA.search(plain):
        raise NotationError(
            f"{quote(found[0])} may be one {grammar.name} size or two: "
            f"write decimals with a point, and {found[1]} after each size"
        )
    words = _WORD.findall("" if plain.strip() == "none" else plain)
    sizes = {_read_size(word, grammar, words) for word in words}
    if len(sizes) > MOST_SIZES:
        raise LimitError(f"there may be {MOST_SIZES} {grammar.name} sizes at most, not {len(sizes)}")
    return tuple(sorted(sizes, key=_order))


def _order(size: Size) -> tuple[int, Decimal]:
    return _UNITS.index(size.unit), -size.number if size.unit == "e" else size.number


def _read_size(word: str, grammar: Grammar, words: Sequence[str]) -> Size:
    if _ALL_IN.fullmatch(word):
        return ALL_IN
    if "e" in grammar.units and re.fullmatch("[1-9]?e", word):
        return Size("e", Decimal(min(int(word[:-1] or _STREETS), _STREETS)))
    if found := _SIZE.fullmatch(word):
        number, usual = Decimal(found[1]), grammar.units[0]
        unit = found[2] or ("bb" if usual == "bb" else "")
        if unit in grammar.units and number > (unit == "x"):
            return Size(unit, number)
        if not unit and number > 1:
            unit = "%" if number >= 10 else usual
            mended = ",".join(
                each + unit if re.fullmatch(_NUMBER, each) else each for each in words[:MOST_SIZES]
            )
            raise NotationError(f"{quote(word)} is no {grammar.name} size: add {unit}, as in {quote(mended)}")
    raise NotationError(f"{quote(word)} is no {grammar.name} size: write {_advice(grammar)}")


def _advice(grammar: Grammar) -> str:
    return f"{grammar.examples}, or all-in"


def _read_threshold(text: str) -> Decimal:
    found = isinstance(text, str) and re.fullmatch(f"({_NUMBER}) ?%", text.strip())
    if not found or not 0 < Decimal(found[1]) <= 100:
        raise NotationError(f"the all-in threshold is a share of the stack, such as '67%', not {quote(text)}")
    return Decimal(found[1])
