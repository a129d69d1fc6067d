"""One decision before the flop."""

from __future__ import annotations

from functools import cached_property
from typing import Any, final

import numpy as np

from troef.poker.ranges import Range
from troef.poker.ranges.hand_classes import masks_of
from troef.poker.solver.preflop.beliefs import Beliefs, chances_of
from troef.poker.solver.preflop.cfr import Outcome
from troef.poker.solver.preflop.lineup import Lineup
from troef.poker.solver.preflop.showdowns import CLASSES, COMBOS, HAND_CLASSES, as_range, matchups
from troef.poker.solver.preflop.showdowns import Floats as ByClass
from troef.poker.solver.solution.decision import Decision, Floats, frozen
from troef.poker.tree import Line
from troef.poker.tree.nodes import FOLD

_MASKS = [mask for name in HAND_CLASSES for mask in masks_of(name)]
_RARE = 0.001


@final
class PreflopDecision(Decision):
    """A `Decision` before the flop, in big blinds or prize money. Its `hands` are all 1,326.

    A hand has a strategy and EVs also where it never comes. Its equity is against the other player who has
    put in most.
    """

    def __init__(self, _lineup: Lineup, _outcome: Outcome, _line: Line, _beliefs: Beliefs) -> None:
        super().__init__(_line, _MASKS, _lineup.names[_line.node.player])
        self._lineup, self._outcome, self._beliefs = _lineup, _outcome, _beliefs
        self._rows = slice(_beliefs.first, _beliefs.first + len(self.moves))

    @property
    def reach(self) -> float:
        """How often play comes here."""
        return self._beliefs.chance

    @property
    def is_rare(self) -> bool:
        """Whether it comes less than once in a thousand hands."""
        return self.reach < _RARE

    @cached_property
    def strategy(self) -> Floats:
        is_forced = len(self.moves) == 1
        return _by_hand(
            np.ones((1, CLASSES)) if is_forced else self._outcome.strategy[self._rows].astype(float).round(6)
        )

    @cached_property
    def weights(self) -> Floats:
        return _by_hand(self._beliefs.ranges[self.player])

    @cached_property
    def chances(self) -> Floats:
        return _by_hand(chances_of(self._beliefs.ranges, self.player) / COMBOS)

    @cached_property
    def action_values(self) -> Floats:
        if len(self.moves) == 1:
            return _by_hand(np.full((1, CLASSES), 0.0 if FOLD in self.moves else np.nan))
        values = self._outcome.action_values[self._rows].astype(float)
        return _by_hand(values - (values[0] if FOLD in self.moves else self._given_up()))

    @cached_property
    def equities(self) -> Floats:
        node = self._line.node
        rival = max((seat for seat in node.live if seat != node.player), key=node.paid.__getitem__)
        return _by_hand(matchups().equity(self._beliefs.ranges[rival]))

    @cached_property
    def ranges(self) -> tuple[Range, ...]:
        """Every seat's. Behind a rare action, it has the hands that lose least by it."""
        return tuple(map(as_range, self._beliefs.ranges))

    def to_dict(self) -> dict[str, Any]:
        """The decision as JSON data, with each action's range as text."""
        return super().to_dict() | {"ranges": {action: str(self.range(action)) for action in self.actions}}

    def _given_up(self) -> float:
        """What the player's worth would change by, if the others shared the pot."""
        node, payoffs = self._line.node, self._lineup.payoffs()
        stacks = payoffs.behind(node)
        for seat in node.live:
            stacks[seat] += (seat != node.player) * float(node.pot) / (len(node.live) - 1)
        return payoffs.worth(stacks)[node.player] - payoffs.worth(payoffs.stacks)[node.player]


def _by_hand(by_class: ByClass) -> Floats:
    return frozen(np.repeat(by_class, COMBOS, axis=-1).astype(np.float64))
