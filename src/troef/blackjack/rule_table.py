"""The one table of rules. The checks, the JSON, the wording and the options of a command follow from it."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Any

from troef._support.checks import counted, flag, one_of, quote, whole_number
from troef.blackjack.shoe import MOST_DECKS
from troef.errors import NotationError

MOST_HANDS = 8
DOUBLE_TOTALS = {"any": range(4, 21), "9-11": range(9, 12), "10-11": range(10, 12)}
SURRENDERS = ("none", "late", "early", "early-ten")

_SURRENDER_PHRASES = {"none": "no surrender", "early-ten": "early surrender except against an ace"}
_HIGHEST_PAYOUT = 10
_NUMBER = r"\s*([0-9]{1,18}(?:\.[0-9]{1,18})?)\s*"
_ODDS = re.compile(rf"{_NUMBER}(?:(?:[:/]|to){_NUMBER})?")


@dataclass(frozen=True, kw_only=True)
class Rule:
    """A field of `Rules`, which has the default. A subclass is a kind of value."""

    help: str
    phrase: Callable[[Any], str]
    """Describes a JSON value, or returns nothing if the value is not worth a mention."""
    flags: tuple[str, ...] = ()
    """The spellings of the option, where the rule's name will not do."""
    choices: Collection[Any] = ()
    """The JSON values that a form offers."""

    def read(self, name: str, value: object) -> object:
        raise NotImplementedError

    def as_json(self, value: Any) -> Any:
        return value


class Switch(Rule):
    def read(self, name: str, value: object) -> bool:
        return flag(name, value)


class Number(Rule):
    def read(self, name: str, value: object) -> int:
        return whole_number(name, value, min(self.choices), max(self.choices))


class OptionalNumber(Rule):
    """None, its first choice, turns the rule off."""

    def read(self, name: str, value: object) -> int | None:
        numbers = [choice for choice in self.choices if choice is not None]
        return None if value is None else whole_number(name, value, min(numbers), max(numbers))


class Word(Rule):
    def read(self, name: str, value: object) -> str:
        return one_of(name, value, self.choices)


class Payout(Rule):
    """Its choices are only the usual ones."""

    def read(self, name: str, value: object) -> Fraction:
        odds = Fraction(0)
        if isinstance(value, int | Fraction) and not isinstance(value, bool):
            odds = Fraction(value)
        elif isinstance(value, str | float | Decimal) and (match := _ODDS.fullmatch(str(value))):
            won, staked = Fraction(match[1]), Fraction(match[2] or 1)
            odds = won / staked if staked else odds
        if not 1 <= odds <= _HIGHEST_PAYOUT:
            raise NotationError(
                f"{name} must be odds from 1:1 to {_HIGHEST_PAYOUT}:1, such as 3:2 or 1.2, not {quote(value)}"
            )
        return odds

    def as_json(self, value: Fraction) -> str:
        return f"{value.numerator}:{value.denominator}"


# In the order in which a table is described.
RULES: dict[str, Rule] = {
    "decks": Number(
        choices=range(1, MOST_DECKS + 1),
        help=f"Decks in the shoe, 1 to {MOST_DECKS}.",
        phrase=lambda decks: counted(decks, "deck"),
    ),
    "hit_soft_17": Switch(
        flags=("--h17/--s17", "--hit-soft-17"),
        help="The dealer hits a soft 17, or stands.",
        phrase=lambda hits: f"dealer {'hits' if hits else 'stands on'} soft 17",
    ),
    "blackjack_pays": Payout(
        choices=("3:2", "7:5", "6:5", "1:1", "2:1"),
        help="Such as 6:5 or 1.2.",
        phrase=lambda odds: f"blackjack pays {odds}",
    ),
    "double_on": Word(
        choices=tuple(DOUBLE_TOTALS),
        help="Totals that may double.",
        phrase=lambda totals: "double any two cards" if totals == "any" else f"double on {totals}",
    ),
    "double_after_split": Switch(
        flags=("--das/--no-das", "--double-after-split/--no-double-after-split"),
        help="Split hands may double.",
        phrase=lambda may: "double after split" if may else "no double after split",
    ),
    "max_hands": Number(
        choices=range(1, MOST_HANDS + 1),
        help=f"Split to this many hands, 1 to {MOST_HANDS}.",
        phrase=lambda hands: f"split to {hands} hands" if hands > 1 else "no splitting",
    ),
    "resplit_aces": Switch(
        help="Split aces may be split again.",
        phrase=lambda may: "resplit aces" if may else "",
    ),
    "hit_split_aces": Switch(
        help="Split aces may take more cards.",
        phrase=lambda may: "hit split aces" if may else "",
    ),
    "surrender": Word(
        choices=SURRENDERS,
        help="Give up for half the bet; early-ten is early, but not against an ace.",
        phrase=lambda when: _SURRENDER_PHRASES.get(when, f"{when} surrender"),
    ),
    "peek": Switch(
        flags=("--peek/--no-peek",),
        help="The dealer checks for blackjack, or takes no hole card.",
        phrase=lambda peeks: "dealer peeks" if peeks else "no hole card",
    ),
    "original_bets_only": Switch(
        flags=("--original-bets-only", "--obo"),
        help="Without a peek, a dealer blackjack takes only the first bet.",
        phrase=lambda only: "original bets only" if only else "",
    ),
    "charlie": OptionalNumber(
        choices=(None, *range(3, 11)),
        help="A hand of this many cards wins, 3 to 10.",
        phrase=lambda cards: f"{cards}-card Charlie" if cards else "",
    ),
}
