"""Basic strategy, derived from the exact analysis."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias, TypeVar

from troef._support.checks import quote
from troef.blackjack.analysis import FirstDeal, best_of, first_deals, first_hands, hits_gain
from troef.blackjack.hand import Hand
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
_SIZES_NEAR_CHARLIE = 3  # Further from it, the number of cards hardly changes the play.


class Spot(NamedTuple):
    """All that a chart or an index play looks at."""

    is_soft: bool
    total: int
    pair: str | None
    """The card of a pair that may be split."""
    cards: int
    up: str
    legal: tuple[Action, ...]

    @property
    def name(self) -> str:
        return total_name(self.is_soft, self.total)


def total_name(is_soft: bool, total: int) -> str:
    return f"{'soft' if is_soft else 'hard'} {total}"


def spot_of(hand: Hand, up: str, legal: tuple[Action, ...]) -> Spot:
    pair = letter_of(hand.cards[0]) if Action.SPLIT in legal else None
    return Spot(hand.is_soft, hand.total, pair, len(hand), up, legal)


def spot_in(round: Round) -> Spot:
    if not isinstance(round, Round):
        raise NotationError(f"give a blackjack.Round, not {quote(round)}")
    if round.hand is None:
        raise IllegalError("the round is over, so there is nothing to choose")
    return spot_of(round.hand, letter_of(round.up), round.legal_actions)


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
    near_charlie: Mapping[int, Mapping[str, Row]] = field(hash=False)
    """By number of cards and by a name such as `hard 16`: the rows that change as a Charlie comes near."""

    def __init__(
        self,
        rules: Rules,
        hard: Mapping[int, Row],
        soft: Mapping[int, Row],
        pairs: Mapping[str, Row],
        near_charlie: Mapping[int, Mapping[str, Row]] | None = None,
    ) -> None:
        object.__setattr__(self, "rules", rules)
        object.__setattr__(self, "hard", _read_only(hard))
        object.__setattr__(self, "soft", _read_only(soft))
        object.__setattr__(self, "pairs", _read_only(pairs))
        sizes = {cards: _read_only(rows) for cards, rows in (near_charlie or {}).items()}
        object.__setattr__(self, "near_charlie", MappingProxyType(sizes))

    def action(self, round: Round, /) -> Action:
        """What the chart does with the hand whose turn it is."""
        return chart_action(self, spot_in(round))

    def to_dict(self) -> dict[str, Any]:
        """The chart as JSON values, with the order of its columns and the meaning of its cells."""
        tables: dict[str, Mapping[Any, Row]] = {"hard": self.hard, "soft": self.soft, "pairs": self.pairs}
        return {
            "up_cards": list(UP_CARDS),
            **{name: {str(key): dict(row) for key, row in rows.items()} for name, rows in tables.items()},
            "near_charlie": {str(cards): _plain(rows) for cards, rows in self.near_charlie.items()},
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
        sizes = {cards: _plain(rows) for cards, rows in self.near_charlie.items()}
        return Chart, (self.rules, _plain(self.hard), _plain(self.soft), _plain(self.pairs), sizes)


def charlie_row(strategy: Chart, spot: Spot) -> Row | None:
    return strategy.near_charlie[spot.cards].get(spot.name) if spot.cards in strategy.near_charlie else None


def chart_cell(strategy: Chart, spot: Spot) -> tuple[Action, ...]:
    totals = strategy.soft if spot.is_soft else strategy.hard
    row = strategy.pairs[spot.pair] if spot.pair else charlie_row(strategy, spot) or totals[spot.total]
    return CELLS[row[spot.up]]


def chart_action(strategy: Chart, spot: Spot) -> Action:
    return next((action for action in chart_cell(strategy, spot) if action in spot.legal), Action.STAND)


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
    hard, soft = rows(False, 4), rows(True, 12)
    return Chart(rules, hard, soft, in_order, _near_charlie(rules, hard, soft))


def _near_charlie(
    rules: Rules, hard: Mapping[int, Row], soft: Mapping[int, Row]
) -> dict[int, dict[str, Row]]:
    """Hit or stand for each total of so many cards, where that is not what the total's own row says."""
    if rules.charlie is None:
        return {}
    tables: dict[int, dict[str, Row]] = {}
    hands = [hand.values for hand in first_hands()]
    for cards in range(3, rules.charlie):
        hands = [(*held, value) for held in hands for value in range(held[-1], 11) if sum(held) + value < 21]
        if cards >= rules.charlie - _SIZES_NEAR_CHARLIE:
            tables[cards] = {
                total_name(is_soft, total): row
                for (is_soft, total), row in _hit_or_stand(rules, list(map(Hand, hands))).items()
                if any(
                    CELLS[cell][-1] not in CELLS[row[up]]
                    for up, cell in (soft if is_soft else hard)[total].items()
                )
            }
    return {cards: rows for cards, rows in tables.items() if rows}


def _hit_or_stand(rules: Rules, hands: list[Hand]) -> dict[tuple[bool, int], Row]:
    """A row for each total that these hands have, with each hand weighted by the ways to draw it."""
    shoe = Shoe.from_decks(rules.decks)
    gains: dict[tuple[bool, int], dict[str, float]] = defaultdict(lambda: dict.fromkeys(UP_CARDS, 0.0))
    for up, letter in enumerate(LETTERS, 1):
        counts = (shoe - up).counts
        ways = {
            hand: math.prod(
                math.comb(counts[value - 1], hand.values.count(value)) for value in set(hand.values)
            )
            for hand in hands
            if hand.total < 21
        }
        possible = [hand for hand in ways if ways[hand]]
        for hand, gain in zip(possible, hits_gain(rules, shoe, up, possible), strict=True):
            gains[hand.is_soft, hand.total][letter] += ways[hand] * gain
    return {key: {up: "H" if gain > 0 else "S" for up, gain in gains[key].items()} for key in sorted(gains)}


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
