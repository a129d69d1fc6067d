"""One decision in a solution, before or after the flop."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from troef.cards import Cards, Pile
from troef.cards.pile import poker_names
from troef.poker.amounts import Amount, json_number
from troef.poker.ranges.hand_classes import grid, masks_of, pile_of
from troef.poker.ranges.range import Range, range_of
from troef.poker.tree import Line, Move
from troef.poker.tree.nodes import HOLDEM

Floats = NDArray[np.float64]

RARE = 0.01


class Decision(ABC):
    """What a player does at one point of a solution, and what it is worth.

    Arrays have an entry for each of `hands`. One that a later card blocks has a strategy and a weight of 0,
    and NaN for an EV or an equity, as has one that no hand of the other player can meet here.
    """

    def __init__(self, _line: Line, _masks: Sequence[int], _seat: str) -> None:
        _line.check_decision()
        self._line, self._masks = _line, _masks
        self.seat = _seat
        """The player's position, in words."""

    @property
    def player(self) -> int:
        """Who is to act, from 0 in order of action. After the flop, 0 is out of position."""
        return self._line.node.player

    @property
    def actions(self) -> tuple[str, ...]:
        """An amount is the player's total on this street."""
        return self._line.node.labels

    @property
    def moves(self) -> tuple[Move, ...]:
        """The same actions, each with its `kind` and `amount`."""
        return self._line.node.actions

    @property
    def line(self) -> tuple[str, ...]:
        """The actions and cards that lead here."""
        return self._line.names

    @property
    def notes(self) -> tuple[str, ...]:
        """A sentence for each size in the line that was moved to the nearest one of the tree."""
        return self._line.notes

    @property
    def board(self) -> Pile:
        """With the cards of the line."""
        return self._line.board

    @property
    def pot(self) -> Amount:
        """With the bets of this street."""
        return self._line.node.pot

    @property
    def to_call(self) -> Amount:
        """What the player must add to stay in."""
        return self._line.node.to_call

    @cached_property
    def hands(self) -> tuple[Pile, ...]:
        """The player's starting range, the same at each of their decisions."""
        return tuple(map(pile_of, self._masks))

    def index(self, cards: Cards) -> int | None:
        """The place of two cards in `hands` and in the arrays, or None if the range lacks them."""
        mask = Pile(cards).mask
        return self._masks.index(mask) if mask in self._masks else None

    @property
    @abstractmethod
    def strategy(self) -> Floats:
        """How often each hand takes each action: a row for each action."""

    @property
    @abstractmethod
    def weights(self) -> Floats:
        """Each hand's weight in the range, times how often it plays this way."""

    @property
    @abstractmethod
    def action_values(self) -> Floats:
        """Each hand's EV, a row for each action. Chips count from here on, so a fold is worth 0."""

    @property
    @abstractmethod
    def equities(self) -> Floats:
        """Each hand's share of the pot against the ranges here, if nobody bet again."""

    @property
    @abstractmethod
    def reach(self) -> float:
        """How often the players' actions lead here."""

    @property
    @abstractmethod
    def chances(self) -> Floats:
        """Of each hand, given that play comes here, with card removal."""

    @property
    def is_rare(self) -> bool:
        """Whether it comes less than once in a hundred times. Play there is solved less closely."""
        return self.reach < RARE

    @cached_property
    def frequencies(self) -> dict[str, float]:
        """How often each action is taken, by the whole range and with card removal."""
        return dict(zip(self.actions, (self.strategy @ self.chances).tolist(), strict=True))

    @cached_property
    def values(self) -> Floats:
        """Each hand's EV as it plays."""
        return frozen((self.action_values * self.strategy).sum(axis=0))

    @property
    def value(self) -> float:
        """The mean of `values` over the range."""
        return float(np.nan_to_num(self.values) @ self.chances)

    @property
    def equity(self) -> float:
        """The mean of `equities` over the range."""
        return float(np.nan_to_num(self.equities) @ self.chances)

    def range(self, action: str | None = None) -> Range:
        """The hands that come here, or those that go on to take an action."""
        weights = self.weights * (1 if action is None else self.strategy[self._line.action(action)])
        return range_of(dict(zip(self._masks, weights.tolist(), strict=True)), HOLDEM)

    def grid(self) -> list[dict[str, list[float]]]:
        """The rows of the 13×13 grid: each hand class with the weight that takes each action.

        A class that comes here in full has weights that add up to 1.
        """
        weights = self.weights if self.weights.any() else self.chances
        taken = dict(zip(self._masks, (self.strategy * weights).T, strict=True))
        nothing = np.zeros(len(self.actions))

        def cell(name: str) -> list[float]:
            live = [taken.get(mask, nothing) for mask in masks_of(name) if not mask & self.board.mask]
            return [float(weight) for weight in np.mean(live or [nothing], axis=0)]

        return [{name: cell(name) for name in row} for row in grid(HOLDEM)]

    def to_dict(self) -> dict[str, Any]:
        """The decision as JSON data, without the hands that the board blocks."""
        return {
            "line": list(self.line),
            "notes": list(self.notes),
            "board": poker_names(self.board),
            "pot": json_number(self.pot),
            "to_call": json_number(self.to_call),
            "player": self.player,
            "seat": self.seat,
            "reach": self.reach,
            "rare": self.is_rare,
            "actions": list(self.actions),
            "frequencies": dict(self.frequencies),
            "value": self.value,
            "equity": self.equity,
            "hands": {
                f"{hand:poker}": {
                    "weight": float(self.weights[place]),
                    "strategy": self.strategy[:, place].tolist(),
                    "value": _number(self.values[place]),
                    "action_values": [_number(value) for value in self.action_values[:, place]],
                    "equity": _number(self.equities[place]),
                }
                for place, hand in enumerate(self.hands)
                if not hand.mask & self.board.mask
            },
        }

    def __repr__(self) -> str:
        shares = ", ".join(f"{action} {share:.0%}" for action, share in self.frequencies.items())
        return f"<Decision {self._line.place}: {shares}>"

    def _repr_html_(self) -> str:
        from troef.poker.solver.solution.picture import decision_html

        return decision_html(self)


def frozen(array: Floats) -> Floats:
    array.flags.writeable = False
    return array


def _number(value: float) -> float | None:
    return None if np.isnan(value) else float(value)
