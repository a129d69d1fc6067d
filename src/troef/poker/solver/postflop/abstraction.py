"""Chooses how far rivers are merged.

A strategy from merged rivers cannot use all blockers, so its exploitability has a floor. Before the floor is
reached, the true exploitability is about the root of the sum of the squares of the floor and of the merged
game's own. So one true best response tells the floor, and whether the target lies above it.
"""

from __future__ import annotations

from math import sqrt
from typing import NamedTuple

from troef.poker.solver.postflop.game import PostflopGame
from troef.poker.solver.postflop.rivers import ALL_SUITS, NO_SUITS, Suits, suits_with
from troef.poker.tree.nodes import HOLDEM

# Measured on flops with two ranges of 400 hands. It grows as ranges narrow and blockers count more.
_FLOOR_WITH_DRAWS, _TYPICAL_HANDS = 0.0038, 400
_DRAWS_LEAVE = 0.58  # of the floor, once the suits of missed flush draws are kept apart
_GOLDEN_RATIO = (1 + 5**0.5) / 2


class Abstraction(NamedTuple):
    keeps_draws: bool
    """Whether the suits of flush draws are kept apart on the rivers that miss them."""
    exact_share: float
    """Of the turns, whose rivers are not merged at all."""
    floor: float
    """The one that is expected."""

    def apart(self, game: PostflopGame) -> list[Suits]:
        """For each turn. A river with a lock is never merged."""
        locked = {
            board
            for lock in game.spot.locks
            for (node, board), _ in game.states(lock.line)
            if len(lock.line.board) == HOLDEM.full_board
            and game.nodes[node].street == len(game.spot.sizes) - 2
        }
        return [
            ALL_SUITS
            if number in locked or number * _GOLDEN_RATIO % 1 < self.exact_share
            else suits_with(2, turn.cards)
            if self.keeps_draws
            else NO_SUITS
            for number, turn in enumerate(game.turns)
        ]

    def is_only_a_start(self, target: float) -> bool:
        """Whether its floor is so high that all rivers will have to be apart in the end."""
        return self.floor >= 3 * target

    def finer(self, floor: float, target: float) -> Abstraction:
        """The next to try, given the floor that this one has."""
        if not self.keeps_draws and _DRAWS_LEAVE * floor < 0.75 * target:
            return Abstraction(True, self.exact_share, _DRAWS_LEAVE * floor)
        wanted = 0.6 * target
        merged = (1 - self.exact_share) * min(
            0.75, wanted / (floor * (1 if self.keeps_draws else _DRAWS_LEAVE))
        )
        return Abstraction(True, 1 - merged, wanted) if merged > 0.25 else EXACT


EXACT = Abstraction(True, 1, 0)


def first_abstraction(game: PostflopGame, target: float) -> Abstraction:
    """The coarsest that may reach the target, or else one that is a cheap start for a finer one."""
    hands = sqrt(
        game.weights[0].sum() / game.weights[0].max() * game.weights[1].sum() / game.weights[1].max()
    )
    draws = Abstraction(True, 0, _FLOOR_WITH_DRAWS * sqrt(_TYPICAL_HANDS / hands))
    if draws.floor / _DRAWS_LEAVE < 0.8 * target:
        return Abstraction(False, 0, draws.floor / _DRAWS_LEAVE)
    if draws.floor < 0.9 * target:
        return draws
    merged, exact = (game.size(each.apart(game)).cells[-1] for each in (draws, EXACT))
    return draws if draws.floor < 6 * target and merged < exact / 3 else EXACT
