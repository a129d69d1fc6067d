"""The rules of a table, and what they let a player do."""

from __future__ import annotations

from dataclasses import dataclass, fields
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from typing import Any

from troef import _kernel
from troef._support.checks import quote
from troef.blackjack.hand import Hand
from troef.blackjack.rule_table import DOUBLE_TOTALS as DOUBLE_TOTALS
from troef.blackjack.rule_table import MOST_HANDS as MOST_HANDS
from troef.blackjack.rule_table import RULES
from troef.blackjack.rule_table import SURRENDERS as SURRENDERS
from troef.errors import NotationError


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
    """`none`, `late` (not against a dealer blackjack), `early` or `early-ten` (not against an ace)."""
    max_hands: int
    """How many hands splitting may lead to; 1 forbids it."""
    resplit_aces: bool
    hit_split_aces: bool
    peek: bool
    """False is the European rule: no hole card, and a dealer blackjack takes doubles and splits too."""
    blackjack_pays: Fraction
    original_bets_only: bool
    """Without a peek, a dealer blackjack takes the first bet and nothing more."""
    charlie: int | None
    """A hand of this many cards that is not bust beats all but a blackjack."""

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
        original_bets_only: bool = False,
        charlie: int | None = None,
    ) -> None:
        given = locals()
        for name, rule in RULES.items():
            object.__setattr__(self, name, rule.read(name, given[name]))

    def to_dict(self) -> dict[str, Any]:
        """The rules as JSON values, which `Rules(**…)` takes back."""
        return {field.name: RULES[field.name].as_json(getattr(self, field.name)) for field in fields(self)}

    def __str__(self) -> str:
        return ", ".join(phrases(self).values())

    def __repr__(self) -> str:
        usual = Rules().to_dict()
        changes = (f"{name}={value!r}" for name, value in self.to_dict().items() if value != usual[name])
        return f"Rules({', '.join(changes)})"


def check_rules(rules: object) -> None:
    if not isinstance(rules, Rules):
        raise NotationError(f"rules must be a blackjack.Rules, such as Rules(decks=6), not {quote(rules)}")


def phrases(rules: Rules) -> dict[str, str]:
    """The words for each rule that needs any, by its name."""
    values = rules.to_dict()
    return {name: words for name, rule in RULES.items() if (words := rule.phrase(values[name]))}


def may_draw(rules: Rules, hand: Hand, hands: int) -> bool:
    """Whether the hand may take a card, if the player has this many hands. The split card comes first."""
    return hands == 1 or hand.values[0] != 1 or rules.hit_split_aces


def may_surrender(rules: Rules, up: int) -> bool:
    return rules.surrender != "none" and (rules.surrender != "early-ten" or up != 1)


def surrenders_early(rules: Rules, up: int) -> bool:
    """Whether a surrender against this value also escapes a dealer blackjack."""
    return may_surrender(rules, up) and rules.surrender != "late"


def is_charlie(rules: Rules, hand: Hand) -> bool:
    return len(hand) == rules.charlie and not hand.is_bust


def legal_actions(rules: Rules, hand: Hand, hands: int, up: int) -> tuple[Action, ...]:
    """What a hand of two or more cards may do against an up value, if the player has this many hands."""
    if hand.total >= 21 or is_charlie(rules, hand):
        return (Action.STAND,)
    is_split, draws = hands > 1, may_draw(rules, hand, hands)
    doubles = len(hand) == 2 and hand.total in DOUBLE_TOTALS[rules.double_on]
    splits = hand.is_pair and hands < rules.max_hands
    allowed = {
        Action.STAND: True,
        Action.HIT: draws,
        Action.DOUBLE: draws and doubles and (rules.double_after_split or not is_split),
        Action.SPLIT: splits and (rules.resplit_aces or not is_split or hand.values[0] != 1),
        Action.SURRENDER: may_surrender(rules, up) and len(hand) == 2 and not is_split,
    }
    return tuple(action for action, is_allowed in allowed.items() if is_allowed)


def for_kernel(rules: Rules, max_hands: int | None = None) -> _kernel.blackjack.Rules:
    totals = DOUBLE_TOTALS[rules.double_on]
    return _kernel.blackjack.Rules(
        hit_soft_17=rules.hit_soft_17,
        lowest_double=totals[0],
        highest_double=totals[-1],
        double_after_split=rules.double_after_split,
        early_surrender=surrenders_early(rules, 10),
        max_hands=max_hands or rules.max_hands,
        resplit_aces=rules.resplit_aces,
        hit_split_aces=rules.hit_split_aces,
        peek=rules.peek,
        original_bets_only=rules.original_bets_only,
        charlie=rules.charlie or 0,
    )
