"""Basic strategy, derived from the exact analysis."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any, TypeAlias, TypeVar

from troef._support.checks import quote
from troef.blackjack.analysis import FirstDeal, best_of, first_deals
from troef.blackjack.notation import LETTERS, letter_of
from troef.blackjack.round import Round
from troef.blackjack.rules import Action, Rules, check_rules
from troef.blackjack.shoe import Shoe
from troef.errors import IllegalError, NotationError

Key = TypeVar("Key")
Row: TypeAlias = Mapping[str, str]

UP_CARDS = "23456789TA"

CELLS = {
    "H": (Action.HIT,),
    "S": (Action.STAND,),
    "P": (Action.SPLIT,),
    "Dh": (Action.DOUBLE, Action.HIT),
    "Ds": (Action.DOUBLE, Action.STAND),
    "Rh": (Action.SURRENDER, Action.HIT),
    "Rs": (Action.SURRENDER, Action.STAND),
    "Rp": (Action.SURRENDER, Action.SPLIT),
}
"""Each cell's action, and the one to take where that is not allowed."""

_CELL_NAMES = {actions: name for name, actions in CELLS.items()}
_STANDS = dict.fromkeys(UP_CARDS, "S")


@dataclass(frozen=True, slots=True, init=False, repr=False)
class Chart:
    """What `chart` returns. A table has a row for each hand, with a cell for each up card, `2` to `A`."""

    rules: Rules
    hard: Mapping[int, Row] = field(hash=False)
    """By total, 4 to 21."""
    soft: Mapping[int, Row] = field(hash=False)
    """By total, 12 to 21. Soft 12 is two aces that cannot be split."""
    pairs: Mapping[str, Row] = field(hash=False)
    """By card, `2` to `A`."""

    def __init__(
        self, rules: Rules, hard: Mapping[int, Row], soft: Mapping[int, Row], pairs: Mapping[str, Row]
    ) -> None:
        object.__setattr__(self, "rules", rules)
        object.__setattr__(self, "hard", _read_only(hard))
        object.__setattr__(self, "soft", _read_only(soft))
        object.__setattr__(self, "pairs", _read_only(pairs))

    def action(self, round: Round, /) -> Action:
        """What the chart does with the hand whose turn it is."""
        if not isinstance(round, Round):
            raise NotationError(f"give a blackjack.Round, not {quote(round)}")
        hand, legal = round.hand, round.legal_actions
        if hand is None:
            raise IllegalError("the round is over, so there is nothing to choose")
        totals = self.soft if hand.is_soft else self.hard
        row = self.pairs[letter_of(hand.cards[0])] if Action.SPLIT in legal else totals[hand.total]
        return next((action for action in CELLS[row[letter_of(round.up)]] if action in legal), Action.STAND)

    def to_dict(self) -> dict[str, Any]:
        """The chart as JSON values, with the order of its columns and the meaning of its cells."""
        tables: dict[str, Mapping[Any, Row]] = {"hard": self.hard, "soft": self.soft, "pairs": self.pairs}
        return {
            "up_cards": list(UP_CARDS),
            **{name: {str(key): dict(row) for key, row in rows.items()} for name, rows in tables.items()},
            "legend": {cell: ", else ".join(actions) for cell, actions in CELLS.items()},
            "exact": True,
            "rules": self.rules.to_dict(),
        }

    def __str__(self) -> str:
        from troef.blackjack.display import as_text

        return as_text(self)

    def __repr__(self) -> str:
        return f"<Chart for {self.rules!r}>"

    def _repr_html_(self) -> str:
        from troef.blackjack.display import as_html

        return as_html(self)

    def __reduce__(self) -> tuple[type[Chart], tuple[object, ...]]:
        return Chart, (self.rules, _plain(self.hard), _plain(self.soft), _plain(self.pairs))


def chart(rules: Rules) -> Chart:
    """The basic strategy for these rules.

    >>> strategy = chart(Rules(surrender="late"))
    >>> strategy.hard[16]["T"], strategy.soft[18]["3"], strategy.pairs["8"]["A"]
    ('Rh', 'Ds', 'P')
    """
    check_rules(rules)
    totals: dict[tuple[bool, int, str], list[FirstDeal]] = defaultdict(list)
    pairs: dict[str, dict[str, str]] = {card: {} for card in UP_CARDS}
    for deal in first_deals(rules, Shoe.from_decks(rules.decks)):
        up = LETTERS[deal.up - 1]
        totals[deal.hand.is_soft, deal.hand.total, up].append(deal)
        if deal.hand.is_pair:
            pairs[letter_of(deal.hand.cards[0])][up] = _cell(deal.values)

    def rows(is_soft: bool, lowest: int) -> dict[int, Row]:
        return {
            total: {up: _cell(_summed(totals[is_soft, total, up])) for up in UP_CARDS}
            for total in range(lowest, 21)
        } | {21: _STANDS}

    in_order = {card: {up: row[up] for up in UP_CARDS} for card, row in pairs.items()}
    return Chart(rules, rows(False, 4), rows(True, 12), in_order)


def _summed(deals: list[FirstDeal]) -> dict[Action, float]:
    """Each action's value over the hands of one total. A pair counts only if no other hand has it."""
    sums: dict[Action, float] = defaultdict(float)
    for deal in [deal for deal in deals if not deal.hand.is_pair] or deals:
        for action, value in deal.values.items():
            sums[action] += deal.chance * value
    return _without(sums, [Action.SPLIT])


def _cell(values: Mapping[Action, float]) -> str:
    best = best_of(values)
    if best is Action.DOUBLE:
        return _CELL_NAMES[best, best_of(_without(values, [best, Action.SPLIT, Action.SURRENDER]))]
    if best is Action.SURRENDER:
        return _CELL_NAMES[best, best_of(_without(values, [best, Action.DOUBLE]))]
    return _CELL_NAMES[best,]


def _without(values: Mapping[Action, float], actions: Iterable[Action]) -> dict[Action, float]:
    return {action: value for action, value in values.items() if action not in actions}


def _plain(table: Mapping[Key, Row]) -> dict[Key, dict[str, str]]:
    return {key: dict(row) for key, row in table.items()}


def _read_only(table: Mapping[Key, Row]) -> Mapping[Key, Row]:
    return MappingProxyType({key: MappingProxyType(row) for key, row in _plain(table).items()})
