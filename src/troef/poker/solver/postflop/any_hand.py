"""What any two cards are worth against a solved range, also if they are in no range themselves."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from troef.poker.ranges import Range
from troef.poker.solver.cfr.game import Floats
from troef.poker.solver.cfr.strategy import Strategy
from troef.poker.solver.cfr.tables import Layout
from troef.poker.solver.postflop.file import Solved
from troef.poker.solver.postflop.game import PostflopGame
from troef.poker.solver.postflop.point import Point, Points


class AnyHand:
    """The solved game with every hand for one player, whose best response needs no strategy of theirs."""

    def __init__(self, solved: Solved, player: int) -> None:
        game, strategy, other = solved.game, solved.strategy, 1 - player
        ranges = [game.spot.ranges[other]] * 2
        ranges[player] = Range("random")
        self._game = PostflopGame(replace(game.spot, ranges=(ranges[0], ranges[1]), locks=()), game.boards)
        layout = Layout(self._game.build(solved.apart))
        tables = layout.tables([pair[0].dtype for pair in strategy.tables])
        for pair, solved_pair in zip(tables, strategy.tables, strict=True):
            pair[other] = solved_pair[other]
        self._player, self._solved, self._points = (
            player,
            strategy,
            Points(self._game, Strategy(layout, tables)),
        )

    def action_values(self, point: Point) -> dict[int, Floats]:
        """By the hand's mask: each action's EV at a point of the solved game, with the best play after it."""
        self._solved.load(point.street, point.board, later=True)
        wide, beliefs = self._points.at(point.line), point.beliefs.copy()
        beliefs[self._player] = self._game.live(self._player, point.line.board).astype(float)
        wide.beliefs = beliefs
        rows = zip(self._game.masks[self._player], wide.best_action_values.T, strict=True)
        return {mask: values for mask, values in rows if np.isfinite(values).all()}
