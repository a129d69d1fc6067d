"""The rules of a table, and what they let a player do."""

from __future__ import annotations

import re
from dataclasses import dataclass, fields
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from typing import Any

from troef import _kernel
from troef._support.checks import counted, flag, one_of, quote, whole_number
from troef.blackjack.hand import Hand
from troef.blackjack.shoe import MOST_DECKS
from troef.errors import NotationError

MOST_HANDS = 8
DOUBLE_TOTALS = {"any": range(4, 21), "9-11": range(9, 12), "10-11": range(10, 12)}
SURRENDERS = ("none", "late", "early")

_HIGHEST_PAYOUT = 10
_NUMBER = r"\s*([0-9]{1,18}(?:\.[0-9]{1,18})?)\s*"
_ODDS = re.compile(rf"{_NUMBER}(?:(?:[:/]|to){_NUMBER})?")


class Action(StrEnum):
    """What a player can do with a hand."""

    STAND = "stand"
    HIT = "hit"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"

    def __repr__(self) -> str:
        return f"Action.{self.name}"


@dataclass(frozen=True, slots=True, init=False, repr=False)
class Rules:
    """The rules of a table. Use `dataclasses.replace` for a table that differs in one of them.

    >>> print(Rules(decks=2, hit_soft_17=True, blackjack_pays="6:5"))
    2 decks, dealer hits soft 17, blackjack pays 6:5, double any two cards, double after split,
    split to 4 hands, no surrender, dealer peeks
    """

    decks: int
    hit_soft_17: bool
    double_on: str
    """`any`, `9-11` or `10-11`. The last two mean hard totals."""
    double_after_split: bool
    surrender: str
    """`none`, `late` (not against a dealer blackjack) or `early`."""
    max_hands: int
    """How many hands splitting may lead to; 1 forbids it."""
    resplit_aces: bool
    hit_split_aces: bool
    peek: bool
    """False is the European rule: no hole card, and a dealer blackjack takes doubles and splits too."""
    blackjack_pays: Fraction

    def __init__(
        self,
        *,
        decks: int = 6,
        hit_soft_17: bool = False,
        double_on: str = "any",
        double_after_split: bool = True,
        surrender: str = "none",
        max_hands: int = 4,
        resplit_aces: bool = False,
        hit_split_aces: bool = False,
        peek: bool = True,
        blackjack_pays: float | str | Fraction | Decimal = 1.5,
    ) -> None:
        checked = {
            "decks": whole_number("decks", decks, 1, MOST_DECKS),
            "hit_soft_17": flag("hit_soft_17", hit_soft_17),
            "double_on": one_of("double_on", double_on, DOUBLE_TOTALS),
            "double_after_split": flag("double_after_split", double_after_split),
            "surrender": one_of("surrender", surrender, SURRENDERS),
            "max_hands": whole_number("max_hands", max_hands, 1, MOST_HANDS),
            "resplit_aces": flag("resplit_aces", resplit_aces),
            "hit_split_aces": flag("hit_split_aces", hit_split_aces),
            "peek": flag("peek", peek),
            "blackjack_pays": _read_payout(blackjack_pays),
        }
        for name, value in checked.items():
            object.__setattr__(self, name, value)

    def to_dict(self) -> dict[str, Any]:
        """The rules as JSON values, which `Rules(**…)` takes back."""
        odds = f"{self.blackjack_pays.numerator}:{self.blackjack_pays.denominator}"
        return {rule.name: getattr(self, rule.name) for rule in fields(self)} | {"blackjack_pays": odds}

    def __str__(self) -> str:
        parts = [
            counted(self.decks, "deck"),
            f"dealer {'hits' if self.hit_soft_17 else 'stands on'} soft 17",
            f"blackjack pays {self.to_dict()['blackjack_pays']}",
            "double any two cards" if self.double_on == "any" else f"double on {self.double_on}",
            f"{'' if self.double_after_split else 'no '}double after split",
            f"split to {self.max_hands} hands" if self.max_hands > 1 else "no splitting",
            "resplit aces" if self.resplit_aces else "",
            "hit split aces" if self.hit_split_aces else "",
            f"{'no' if self.surrender == 'none' else self.surrender} surrender",
            "dealer peeks" if self.peek else "no hole card",
        ]
        return ", ".join(filter(None, parts))

    def __repr__(self) -> str:
        usual = Rules().to_dict()
        changes = (f"{name}={value!r}" for name, value in self.to_dict().items() if value != usual[name])
        return f"Rules({', '.join(changes)})"


def check_rules(rules: object) -> None:
    if not isinstance(rules, Rules):
        raise NotationError(f"rules must be a blackjack.Rules, such as Rules(decks=6), not {quote(rules)}")


def _read_payout(payout: object) -> Fraction:
    odds = Fraction(0)
    if isinstance(payout, int | Fraction) and not isinstance(payout, bool):
        odds = Fraction(payout)
    elif isinstance(payout, str | float | Decimal) and (match := _ODDS.fullmatch(str(payout))):
        won, staked = Fraction(match[1]), Fraction(match[2] or 1)
        odds = won / staked if staked else odds
    if not 1 <= odds <= _HIGHEST_PAYOUT:
        raise NotationError(
            f"blackjack_pays must be odds from 1:1 to {_HIGHEST_PAYOUT}:1, such as 3:2 or 1.2, "
            f"not {quote(payout)}"
        )
    return odds


def may_draw(rules: Rules, hand: Hand, hands: int) -> bool:
    """Whether the hand may take a card, if the player has this many hands. The split card comes first."""
    return hands == 1 or hand.values[0] != 1 or rules.hit_split_aces


def legal_actions(rules: Rules, hand: Hand, hands: int) -> tuple[Action, ...]:
    """What a hand of two or more cards may do, if the player has this many hands."""
    if hand.total >= 21:
        return (Action.STAND,)
    is_split, draws = hands > 1, may_draw(rules, hand, hands)
    doubles = len(hand) == 2 and hand.total in DOUBLE_TOTALS[rules.double_on]
    splits = hand.is_pair and hands < rules.max_hands
    allowed = {
        Action.STAND: True,
        Action.HIT: draws,
        Action.DOUBLE: draws and doubles and (rules.double_after_split or not is_split),
        Action.SPLIT: splits and (rules.resplit_aces or not is_split or hand.values[0] != 1),
        Action.SURRENDER: rules.surrender != "none" and len(hand) == 2 and not is_split,
    }
    return tuple(action for action, is_allowed in allowed.items() if is_allowed)


def for_kernel(rules: Rules, max_hands: int | None = None) -> _kernel.blackjack.Rules:
    totals = DOUBLE_TOTALS[rules.double_on]
    return _kernel.blackjack.Rules(
        hit_soft_17=rules.hit_soft_17,
        lowest_double=totals[0],
        highest_double=totals[-1],
        double_after_split=rules.double_after_split,
        early_surrender=rules.surrender == "early",
        max_hands=max_hands or rules.max_hands,
        resplit_aces=rules.resplit_aces,
        hit_split_aces=rules.hit_split_aces,
        peek=rules.peek,
    )
