"""A point in a solved tree: both ranges as they come there, and what their hands are worth."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property, lru_cache, reduce

import numpy as np
from numpy.typing import NDArray

from troef._support.resources import usable_cores
from troef.cards import Card
from troef.poker.ranges.range import Range, range_of
from troef.poker.solver.cfr.game import Floats, State
from troef.poker.solver.cfr.strategy import Strategy
from troef.poker.solver.postflop.game import PostflopGame
from troef.poker.solver.postflop.isomorphism import IDENTITY, Permutation
from troef.poker.tree import Line
from troef.poker.tree.nodes import HOLDEM

# A hand that blocks more of the other's range than this leaves would get a value that is only rounding.
_LEAST_MET = 1e-4
# An action that a range takes less often than this says nothing about it: what is left is rounding.
_LEAST_FREQUENCY = 1e-3
# After such an action, a hand is e times less likely for each such share of the pot that it loses by it.
_TREMBLE = 0.03
_POINTS_KEPT = 128


class Points:
    """Finds the points of one solution, and keeps the latest: a walk through the tree has many in common."""

    def __init__(self, game: PostflopGame, strategy: Strategy) -> None:
        self._root = Point(game, strategy, game.spot.line(), (0, 0), IDENTITY, None)
        self._after = lru_cache(_POINTS_KEPT)(Point.then)

    def at(self, line: Line) -> Point:
        return reduce(self._after, line.steps, self._root)


class Point:
    """Its arrays go by the hands as they really are. The strategy's go by the isomorphic state."""

    def __init__(
        self,
        game: PostflopGame,
        strategy: Strategy,
        line: Line,
        state: State,
        names: Permutation,
        before: Point | None,
    ) -> None:
        self.game, self._strategy, self.line, self._before = game, strategy, line, before
        self._state, self._names, self._node = state, names, game.nodes[state[0]]
        self.street, self.board = self._node.street, state[1]

    def then(self, step: int | Card) -> Point:
        line = self.line.then(step if isinstance(step, Card) else self.line.node.actions[step])
        return Point(self.game, self._strategy, line, *self.game.after(self._state, self._names, step), self)

    @property
    def is_locked(self) -> bool:
        return self._state in self._strategy.game.locks

    @cached_property
    def is_ruled_out(self) -> bool:
        """Whether a lock keeps all hands from coming here."""
        before = self._before
        return before is not None and (
            before.is_ruled_out or (before.is_locked and not self.weights[before.line.node.player].any())
        )

    def live(self, player: int) -> NDArray[np.bool_]:
        return self.game.live(player, self.line.board)

    @cached_property
    def shares(self) -> Floats:
        """At a decision: how often each hand takes each action, as it was solved."""
        player = self._node.player
        return np.asarray(self._strategy.shares(self._state)[:, self._places(player)] * self.live(player))

    @cached_property
    def weights(self) -> list[Floats]:
        """By player: each hand's weight in the range, times how often it plays this way."""
        if self._before is None:
            return self.game.weights
        return [weights * self._factors(player) for player, weights in enumerate(self._before.weights)]

    @cached_property
    def beliefs(self) -> list[Floats]:
        """The weights, scaled to 1 at most, with a range also after an action that is never taken."""
        before = self._before
        beliefs = [weights.copy() for weights in before.beliefs] if before else self.game.weights
        for player in (0, 1) if before else ():
            prior = beliefs[player]
            beliefs[player] = prior * self._factors(player)
            if before and (missing := _LEAST_FREQUENCY * prior.sum() - beliefs[player].sum()) > 0:
                beliefs[player] += missing * self._likeliest(before, player, prior)
        return [weights / (weights.max() or 1) for weights in beliefs]

    def _likeliest(self, before: Point, player: int, prior: Floats) -> Floats:
        """A quantal response: the hands that lose least by the last action. They add up to 1."""
        step, likely = self.line.steps[-1], self.game.weights[player] * self.live(player)
        if not isinstance(step, Card):
            losses = np.nan_to_num(before.action_values.max(axis=0) - before.action_values[step])
            pot = self.game.stakes.unit * float(before.line.node.pot) / float(self.game.spot.pot)
            likely = prior * np.exp((losses[prior > 0].min() - losses).clip(max=0) / (_TREMBLE * pot))
        return np.asarray(likely / (likely.sum() or 1))

    def _factors(self, player: int) -> Floats | NDArray[np.bool_] | int:
        """What the last step did to a player's weights."""
        assert self._before is not None
        if isinstance(step := self.line.steps[-1], Card):
            return self.live(player)
        return self._before.shares[step] if self._before.line.node.player == player else 1

    def range(self, player: int) -> Range:
        return range_of(
            dict(zip(self.game.masks[player], self.beliefs[player].tolist(), strict=True)), HOLDEM
        )

    def deals(self, weights: Sequence[Floats]) -> float:
        """The weight of the deals between two ranges on this board."""
        return max(0.0, float(weights[0] * self.live(0) @ self._met(0, weights[1] * self.live(1))))

    @cached_property
    def reach(self) -> float:
        return min(1.0, self.deals(self.weights) / (self.deals(self.game.weights) or 1))

    @cached_property
    def met(self) -> list[Floats]:
        """By player and hand: how much of the other's range it can meet, or NaN."""
        found = [
            (self._met(p, self.beliefs[1 - p]) * self.live(p), self.beliefs[1 - p].sum()) for p in (0, 1)
        ]
        return [np.where(met > _LEAST_MET * whole, met, np.nan) for met, whole in found]

    def chances(self, player: int) -> Floats:
        """Of each hand, given that play comes here."""
        chances = self.beliefs[player] * np.nan_to_num(self.met[player])
        chances = chances if chances.any() else self.beliefs[player]
        return np.asarray(chances / (chances.sum() or 1))

    def mean(self, player: int, by_hand: Floats) -> float:
        return float(np.nan_to_num(by_hand) @ self.chances(player))

    @cached_property
    def action_values(self) -> Floats:
        """At a decision, by action and hand, if the hand goes on as it was solved."""
        return self._action_values(best_response=False)

    @cached_property
    def best_action_values(self) -> Floats:
        """The same, if it goes on in the best way."""
        return self._action_values(best_response=True)

    def _action_values(self, *, best_response: bool) -> Floats:
        children = range(self._node.first_child, self._node.first_child + self._node.children)
        values = self._values(self._node.player, children, best_response)
        if self.line.node.actions[0].kind == "fold" and not self.game.spot.payouts:
            values[0] *= 0  # Only rounding is left of a fold.
        return values + 0.0

    def values(self, player: int) -> Floats:
        return np.asarray(self._values(player, [self._state[0]], False)[0])

    def _values(self, player: int, nodes: Sequence[int], best_response: bool) -> Floats:
        job, facing = self._strategy.job(usable_cores()), self._in_state(1 - player, self.beliefs[1 - player])
        sums = self._strategy.values(job, player, nodes, self._state[1], facing, best_response=best_response)
        stakes = self.game.stakes
        return np.asarray(
            sums[:, self._places(player)] / self.met[player] * stakes.unit
            + stakes.zero(player, self.line.node)
        )

    def equities(self, player: int) -> Floats:
        facing = self._in_state(1 - player, self.beliefs[1 - player])
        won = self._strategy.won(player, self._node.street, self._state[1], facing)
        return np.asarray((won[self._places(player)] / self.met[player]).clip(0, 1))

    def _met(self, player: int, reach: Floats) -> Floats:
        met = self._strategy.met(player, self._node.street, self._state[1], self._in_state(1 - player, reach))
        return met[self._places(player)]

    def _places(self, player: int) -> NDArray[np.intp]:
        return self.game.places(player, self._names)

    def _in_state(self, player: int, by_hand: Floats) -> Floats:
        result = np.empty_like(by_hand)
        result[self._places(player)] = by_hand
        return result
