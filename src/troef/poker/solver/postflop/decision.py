"""A decision after the flop."""

from __future__ import annotations

import re
from functools import cached_property
from typing import Any, final

import numpy as np
from numpy.typing import NDArray

from troef.errors import NotationError
from troef.poker.ranges.hits import hits
from troef.poker.ranges.made_hands import read_names
from troef.poker.ranges.range import Range, range_of
from troef.poker.solver.postflop.point import Point
from troef.poker.solver.postflop.spot import PLAYERS
from troef.poker.solver.solution.decision import Decision, Floats, frozen
from troef.poker.solver.solution.reports import ClassReport, by_class
from troef.poker.tree import Line
from troef.poker.tree.nodes import HOLDEM

_LEAST_WEIGHT = 1e-4


@final
class PostflopDecision(Decision):
    """A decision of one of two players, on a board."""

    def __init__(self, _point: Point, _line: Line, _exploitability: float) -> None:
        game = _point.game
        super().__init__(_line, game.masks[_line.node.player], PLAYERS[_line.node.player])
        self._point, self._game, self._exploitability = _point, game, _exploitability

    @cached_property
    def strategy(self) -> Floats:
        """How often each hand takes each action: a row for each action."""
        shares = self._point.shares.copy()
        if self._is_absent.any():
            values = np.nan_to_num(self._point.best_action_values)
            losses = values.max(axis=0) - (shares * values).sum(axis=0)
            wrong = self._is_absent & (losses > min(self._exploitability, 1e-3) * self._game.stakes.unit)
            shares[:, wrong] = np.eye(len(shares))[:, values.argmax(axis=0)[wrong]]
        return frozen(shares)

    @cached_property
    def _is_absent(self) -> NDArray[np.bool_]:
        """Nothing rests on a hand that as good as never comes here, so it is free to play its best."""
        is_free = len(self.moves) > 1 and not self._point.is_locked
        least = (
            max(_LEAST_WEIGHT, min(self._exploitability, 0.005) / 5) * self._game.weights[self.player].max()
        )
        return np.asarray(
            ((self.weights < least) | self._point.is_ruled_out) & self._point.live(self.player) & is_free
        )

    @cached_property
    def weights(self) -> Floats:
        """Each hand's weight in the range, times how often it plays this way."""
        return frozen(self._point.weights[self.player].copy())

    @cached_property
    def action_values(self) -> Floats:
        """Each hand's EV, a row for each action. Chips count from here on, so a fold is worth 0."""
        values = self._point.action_values
        return frozen(
            np.where(self._is_absent, self._point.best_action_values if self._is_absent.any() else 0, values)
        )

    @cached_property
    def equities(self) -> Floats:
        """Each hand's share of the pot against the other's range here, if nobody bet again."""
        return frozen(self._point.equities(self.player))

    @property
    def reach(self) -> float:
        """How often the players' actions lead here, given the cards."""
        return self._point.reach

    @cached_property
    def chances(self) -> Floats:
        """Of each hand, given that play comes here, with card removal."""
        return frozen(self._point.chances(self.player))

    @property
    def ranges(self) -> tuple[Range, Range]:
        """Both players' hands here, the likeliest with a weight of 1.

        After an action that the solution never takes, they are the hands that lose least by it.
        """
        return self._point.range(0), self._point.range(1)

    @cached_property
    def range_values(self) -> tuple[float, float]:
        """Both players' EVs from here on."""
        other = self._point.mean(1 - self.player, self._point.values(1 - self.player))
        return (other, self.value) if self.player else (self.value, other)

    @property
    def range_equities(self) -> tuple[float, float]:
        """Both players' equities here."""
        return (1 - self.equity, self.equity) if self.player else (self.equity, 1 - self.equity)

    def hands_in(self, text: str) -> Range:
        """A range, or those of `hands` in classes such as `top-pair+, flush-draw`."""
        check_hands(text)
        if not _names_classes(text):
            return Range(text)
        return hits(range_of(dict.fromkeys(self._masks, 1.0), HOLDEM), board=self.board).keep(text)

    def by_class(self) -> ClassReport:
        """Each made hand and draw, with its share of the range, its equity, its EV and its frequencies."""
        return by_class(self)

    def to_dict(self) -> dict[str, Any]:
        """The decision as JSON data, without the hands that the board blocks."""
        return {
            "range_values": list(self.range_values),
            "range_equities": list(self.range_equities),
        } | super().to_dict()


def check_hands(text: str) -> None:
    """Refuses text that is no range, and no list of made hands and draws."""
    if _names_classes(text):
        read_names(text, HOLDEM)


def _names_classes(text: str) -> bool:
    """Text with words in it is meant as classes, unless it is a range after all."""
    try:
        Range(text)
    except NotationError:
        if not re.search("[a-z]{3}", text):
            raise
        return True
    return False
