"""One decision before the flop."""

from __future__ import annotations

from functools import cache, cached_property
from typing import Any, final

import numpy as np

from troef.cards import Pile
from troef.poker.amounts import Amount, json_number
from troef.poker.ranges import Range
from troef.poker.ranges.hand_classes import grid, masks_of, pile_of
from troef.poker.solver.preflop.beliefs import Beliefs, chances_of
from troef.poker.solver.preflop.cfr import Outcome
from troef.poker.solver.preflop.lineup import Lineup
from troef.poker.solver.preflop.showdowns import CLASSES, COMBOS, HAND_CLASSES, Floats, as_range, matchups
from troef.poker.tree import Line, Move
from troef.poker.tree.nodes import FOLD, HOLDEM


@final
class PreflopDecision:
    """What a seat does at one point before the flop, and what it is worth. Amounts are in big blinds.

    Arrays have an entry for each of `hands`, also for a hand that never comes here.
    """

    def __init__(self, _lineup: Lineup, _outcome: Outcome, _line: Line, _beliefs: Beliefs) -> None:
        _line.check_decision()
        self._lineup, self._line, self._beliefs = _lineup, _line, _beliefs
        node, self._held = _line.node, chances_of(_beliefs.ranges, _line.node.player)
        rows = slice(_beliefs.first, _beliefs.first + len(node.actions))
        if len(node.actions) == 1:
            self._strategy: Floats = np.ones((1, CLASSES))
            self._values: Floats = np.full((1, CLASSES), 0.0 if FOLD in node.actions else np.nan)
        else:
            self._strategy, values = (
                _outcome.strategy[rows].astype(float).round(6),
                _outcome.action_values[rows].astype(float),
            )
            self._values = values - (values[0] if FOLD in node.actions else self._given_up())

    @property
    def player(self) -> int:
        """The seat that is to act."""
        return self._line.node.player

    @property
    def name(self) -> str:
        """Of that seat."""
        return self._lineup.names[self.player]

    @property
    def actions(self) -> tuple[str, ...]:
        """An amount is the player's total."""
        return self._line.node.labels

    @property
    def moves(self) -> tuple[Move, ...]:
        """The same, each with a `kind` and an `amount`."""
        return self._line.node.actions

    @property
    def line(self) -> tuple[str, ...]:
        """The actions that lead here."""
        return self._line.names

    @property
    def notes(self) -> tuple[str, ...]:
        """A sentence for each size of the line that was moved to the tree's nearest."""
        return self._line.notes

    @property
    def board(self) -> Pile:
        """It is empty."""
        return self._line.board

    @property
    def pot(self) -> Amount:
        """With the bets."""
        return self._line.node.pot

    @property
    def to_call(self) -> Amount:
        """What the player must add to stay in."""
        return self._line.node.to_call

    @property
    def reach(self) -> float:
        """How often play comes here."""
        return self._beliefs.chance

    @property
    def hands(self) -> tuple[Pile, ...]:
        """All 1,326."""
        return _all_hands()

    @cached_property
    def strategy(self) -> Floats:
        """How often each hand takes each action: a row for each action."""
        return _by_hand(self._strategy)

    @cached_property
    def weights(self) -> Floats:
        """How often each hand plays this way."""
        return _by_hand(self._beliefs.ranges[self.player])

    @cached_property
    def frequencies(self) -> dict[str, float]:
        """How often each action is taken, by the whole range and with card removal."""
        return dict(zip(self.actions, (self._strategy @ self._held).tolist(), strict=True))

    @cached_property
    def action_values(self) -> Floats:
        """Each hand's EV in the solution's unit, a row for each action. A fold is worth 0."""
        return _by_hand(self._values)

    @cached_property
    def values(self) -> Floats:
        """The same, for each hand as it plays."""
        return _by_hand((self._values * self._strategy).sum(axis=0))

    @cached_property
    def equities(self) -> Floats:
        """Each hand's equity against the range of the other player who has put in most."""
        return _by_hand(self._equities)

    @property
    def value(self) -> float:
        """The mean of `values` over the range."""
        return float(np.nan_to_num(self._values * self._strategy).sum(axis=0) @ self._held)

    @property
    def equity(self) -> float:
        """The mean of `equities` over the range."""
        return float(self._equities @ self._held)

    @cached_property
    def ranges(self) -> tuple[Range, ...]:
        """Every seat's. Behind a rare action, it has the hands that lose least by it."""
        return tuple(as_range(weights.round(4)) for weights in self._beliefs.ranges)

    def range(self, action: str | None = None) -> Range:
        """The hands that come here, or those that go on to take an action."""
        taken = 1 if action is None else self._strategy[self._line.action(action)]
        return as_range((self._beliefs.ranges[self.player] * taken).round(4))

    def grid(self) -> list[dict[str, list[float]]]:
        """The rows of the 13×13 grid: each hand class with the weight that takes each action."""
        cells = iter((self._strategy * self._beliefs.ranges[self.player]).T.tolist())
        return [{name: next(cells) for name in row} for row in grid(HOLDEM)]

    def to_dict(self) -> dict[str, Any]:
        """The decision as JSON data, by hand class."""
        values = np.nan_to_num(self._values)
        return {
            "line": list(self.line),
            "reach": self.reach,
            "pot": json_number(self.pot),
            "to_call": json_number(self.to_call),
            "player": self.player,
            "actions": list(self.actions),
            "frequencies": dict(self.frequencies),
            "ranges": {action: str(self.range(action)) for action in self.actions},
            "value": self.value,
            "equity": self.equity,
            "hands": {
                name: {
                    "weight": float(self._beliefs.ranges[self.player, place]),
                    "strategy": self._strategy[:, place].tolist(),
                    "value": float(values[:, place] @ self._strategy[:, place]),
                    "action_values": values[:, place].tolist(),
                    "equity": float(self._equities[place]),
                }
                for place, name in enumerate(HAND_CLASSES)
            },
        }

    def __repr__(self) -> str:
        shares = ", ".join(f"{action} {share:.0%}" for action, share in self.frequencies.items())
        return f"<Decision of {self.name} {self._line.place}: {shares}>"

    @cached_property
    def _equities(self) -> Floats:
        node = self._line.node
        rival = max((seat for seat in node.live if seat != node.player), key=node.paid.__getitem__)
        return matchups().equity(self._beliefs.ranges[rival])

    def _given_up(self) -> float:
        """What the player's worth would change by, if the others shared the pot."""
        node, payoffs = self._line.node, self._lineup.payoffs()
        stacks = payoffs.behind(node)
        for seat in node.live:
            stacks[seat] += (seat != node.player) * float(node.pot) / (len(node.live) - 1)
        return payoffs.worth(stacks)[node.player] - payoffs.worth(payoffs.stacks)[node.player]


@cache
def _all_hands() -> tuple[Pile, ...]:
    return tuple(pile_of(mask) for name in HAND_CLASSES for mask in masks_of(name))


def _by_hand(by_class: Floats) -> Floats:
    array = np.repeat(by_class, COMBOS, axis=-1)
    array.flags.writeable = False
    return array
