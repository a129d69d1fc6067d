"""One decision in a solved spot."""

from __future__ import annotations

from functools import cached_property
from typing import Any, final

import numpy as np
from numpy.typing import NDArray

from troef._support.resources import usable_cores
from troef.cards import Pile
from troef.cards.pile import poker_names
from troef.poker.amounts import Amount, json_number
from troef.poker.ranges.hand_classes import grid, masks_of, pile_of
from troef.poker.ranges.range import Range, range_of
from troef.poker.solver.boards import Renaming, renamed
from troef.poker.solver.game import DECISION, Floats
from troef.poker.solver.lines import Line
from troef.poker.solver.plan import Plan
from troef.poker.solver.spot import HOLDEM
from troef.poker.solver.strategies import Strategies

# A hand that blocks more of the other's range than this leaves would get a value that is only rounding.
_LEAST_MET = 1e-4


class Explorer:
    """What all decisions of a solution share."""

    def __init__(self, plan: Plan, strategies: Strategies) -> None:
        self.plan, self.strategies = plan, strategies
        self.masks: list[NDArray[np.int64]] = [np.array(masks) for masks in plan.masks]
        self._places: dict[tuple[int, Renaming], NDArray[np.intp]] = {}

    @cached_property
    def hands(self) -> list[tuple[Pile, ...]]:
        return [tuple(map(pile_of, masks)) for masks in self.plan.masks]

    def places(self, player: int, names: Renaming) -> NDArray[np.intp]:
        if (player, names) not in self._places:
            self._places[player, names] = renamed(self.plan.holes[player], names)
        return self._places[player, names]


@final
class Decision:
    """What a player does at one point of a solution, and what it is worth.

    Arrays have an entry for each of `hands`. One that a later card blocks has a strategy and a weight of 0,
    and NaN for a value or an equity, as has one that no hand of the other player can meet here.
    """

    def __init__(self, _explorer: Explorer, _line: Line) -> None:
        _line.check_decision()
        self._explorer, self._line = _explorer, _line
        self._plan, self._strategies = _explorer.plan, _explorer.strategies
        self._states = self._plan.states(_line)
        (self._number, self._board), self._names = self._states[-1]

    @property
    def player(self) -> int:
        """Who is to act: 0 is out of position, and 1 in position."""
        return self._line.point.player

    @property
    def actions(self) -> tuple[str, ...]:
        """An amount is the player's total on this street."""
        return self._line.point.actions

    @property
    def line(self) -> tuple[str, ...]:
        """The actions and cards that lead here."""
        return self._line.names

    @property
    def board(self) -> Pile:
        """With the cards of the line."""
        return self._line.board

    @property
    def pot(self) -> Amount:
        """With the bets of this street."""
        return self._plan.spot.pot + sum(self._line.point.paid) * self._plan.spot.chip

    @property
    def to_call(self) -> Amount:
        """What the player must add to stay in."""
        return (max(self._line.point.paid) - min(self._line.point.paid)) * self._plan.spot.chip

    @property
    def hands(self) -> tuple[Pile, ...]:
        """The player's range less the starting board, the same at each of their decisions."""
        return self._explorer.hands[self.player]

    @cached_property
    def strategy(self) -> Floats:
        """How often each hand takes each action: a row for each action."""
        shares = self._strategies.shares((self._number, self._board))
        return _frozen(shares[:, self._places(self.player)] * self._live(self.player))

    @cached_property
    def weights(self) -> Floats:
        """Each hand's weight in the range, times how often it plays this way."""
        return _frozen(self._reach(self.player))

    @cached_property
    def frequencies(self) -> dict[str, float]:
        """How often each action is taken, by the whole range and with card removal."""
        return dict(zip(self.actions, (self.strategy @ self._chances).tolist(), strict=True))

    @cached_property
    def action_values(self) -> Floats:
        """The chips that each hand can expect from here on, a row for each action. A fold is worth 0."""
        first, job = self._plan.nodes[self._number].first_child, self._strategies.job(usable_cores())
        nodes = range(first, first + len(self.actions))
        sums = self._strategies.values(job, self.player, nodes, self._board, self._facing)
        spent = self._line.point.paid[self.player] * self._plan.spot.chip
        values = self._per_meeting(sums) * float(self._plan.spot.pot) + float(spent)
        if self.to_call:
            values[0] *= 0  # Only rounding is left of a fold.
        return _frozen(values + 0.0)

    @cached_property
    def values(self) -> Floats:
        """The same, for each hand as it plays."""
        return _frozen((self.action_values * self.strategy).sum(axis=0))

    @cached_property
    def equities(self) -> Floats:
        """Each hand's share of the pot against the other's range here, if nobody bet again."""
        pots = self._strategies.pots(self.player, self._line.point.street, self._board, self._facing)
        return _frozen(self._per_meeting(pots).clip(0, 1))

    @property
    def value(self) -> float:
        """The mean of `values` over the range."""
        return float(np.nan_to_num(self.values) @ self._chances)

    @property
    def equity(self) -> float:
        """The mean of `equities` over the range."""
        return float(np.nan_to_num(self.equities) @ self._chances)

    def range(self, action: str | None = None) -> Range:
        """The hands that come here, or those that go on to take an action."""
        weights = self.weights * (1 if action is None else self.strategy[self._line.action(action)])
        return range_of(dict(zip(self._plan.masks[self.player], weights.tolist(), strict=True)), HOLDEM)

    def grid(self) -> list[dict[str, list[float]]]:
        """The rows of the 13×13 grid: each kind of hand with the weight that takes each action.

        A kind that comes here in full has weights that add up to 1.
        """
        taken = dict(zip(self._plan.masks[self.player], (self.strategy * self.weights).T, strict=True))
        nothing = np.zeros(len(self.actions))

        def cell(kind: str) -> list[float]:
            live = [taken.get(mask, nothing) for mask in masks_of(kind) if not mask & self.board.mask]
            return [float(weight) for weight in np.mean(live or [nothing], axis=0)]

        return [{kind: cell(kind) for kind in row} for row in grid(HOLDEM)]

    def to_dict(self) -> dict[str, Any]:
        """The decision as JSON data, without the hands that the board blocks."""
        return {
            "line": list(self.line),
            "board": poker_names(self.board),
            "pot": json_number(self.pot),
            "to_call": json_number(self.to_call),
            "player": self.player,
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
        from troef.poker.solver.picture import decision_html

        return decision_html(self)

    def _live(self, player: int) -> NDArray[np.bool_]:
        return ~(self._explorer.masks[player] & self.board.mask).astype(np.bool_)

    def _places(self, player: int) -> NDArray[np.intp]:
        """Where each hand is in the state that stands for this one."""
        return self._explorer.places(player, self._names)

    def _reach(self, player: int) -> Floats:
        reach: Floats = self._plan.weights[player] * self._live(player)
        for (state, names), step in zip(self._states, self._line.steps, strict=False):
            node = self._plan.nodes[state[0]]
            if node.kind == DECISION and node.player == player and isinstance(step, int):
                reach = reach * self._strategies.shares(state)[step, self._explorer.places(player, names)]
        return reach

    def _reach_or_range(self, player: int) -> Floats:
        """Scaled to 1 at most. A line that is never played is judged as if the whole range played it."""
        reach = self._reach(player)
        reach = reach if reach.any() else self._plan.weights[player] * self._live(player)
        return reach / (reach.max() or 1)

    @cached_property
    def _facing(self) -> Floats:
        """The other player's reach, in the state that stands for this one."""
        other = 1 - self.player
        reach = np.empty(len(self._plan.masks[other]))
        reach[self._places(other)] = self._reach_or_range(other)
        return reach

    @cached_property
    def _meetings(self) -> Floats:
        met = self._strategies.meetings(self.player, self._line.point.street, self._board, self._facing)
        met = met[self._places(self.player)] * self._live(self.player)
        return np.where(met > _LEAST_MET * self._facing.sum(), met, np.nan)

    @cached_property
    def _chances(self) -> Floats:
        """Of each hand, given that play comes here."""
        reach = self._reach_or_range(self.player)
        chances: Floats = reach * np.nan_to_num(self._meetings)
        chances = chances if chances.any() else reach
        return chances / (chances.sum() or 1)

    def _per_meeting(self, sums: Floats) -> Floats:
        return sums[..., self._places(self.player)] / self._meetings


def _frozen(array: Floats) -> Floats:
    array.flags.writeable = False
    return array


def _number(value: float) -> float | None:
    return None if np.isnan(value) else float(value)
