"""Turns a spot into a game for the algorithm."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from troef._support.checks import quote
from troef.cards import Card, Pile
from troef.errors import IllegalError
from troef.poker.ranges.range import weights_of
from troef.poker.solver.cfr.game import Bucketing, Game, Merge, Node, State, Strengths
from troef.poker.solver.cfr.tables import stride
from troef.poker.solver.postflop.boards import Boards, Runout
from troef.poker.solver.postflop.isomorphism import CARDS, IDENTITY, Permutation, permuted, symmetries
from troef.poker.solver.postflop.memory import Size
from troef.poker.solver.postflop.nodes import Stakes, lay_out
from troef.poker.solver.postflop.rivers import RiverMerger, Suits, can_merge, river_classes
from troef.poker.solver.postflop.spot import PLAYERS, Spot
from troef.poker.tree import Line
from troef.poker.tree.nodes import HOLDEM

# Card removal is a difference of sums, in which a smaller part of the deals would be lost to rounding.
LEAST_SHARE_OF_DEALS = 1e-3


class PostflopGame:
    """A method's `apart` has the suits that are kept apart on the rivers of each of `turns`."""

    def __init__(self, spot: Spot, boards: Boards | None = None) -> None:
        self.spot, self.stakes = spot, Stakes(spot)
        live = live_hands(spot)
        self.masks = [list(hands) for hands in live]
        self.holes = [
            np.array([(mask.bit_length() - 1, (mask & -mask).bit_length() - 1) for mask in masks])
            for masks in self.masks
        ]
        self._mask_arrays = [np.array(masks) for masks in self.masks]
        self._places: dict[tuple[int, Permutation], NDArray[np.intp]] = {}
        self.weights = [np.array(list(hands.values())) for hands in live]
        self.deals = self._weigh_deals()
        self._locked = [lock.strategy(self.masks[lock.line.node.player]) for lock in spot.locks]
        self._merger = RiverMerger(self.holes, self.weights)

        # A lock holds for the cards in its line, and not for those that are isomorphic to them.
        cards = [Pile([step]) for lock in spot.locks for step in lock.line.steps if isinstance(step, Card)]
        given = [
            {mask: weight for mask, weight in weights_of(hands).items() if not mask & spot.board.mask}
            for lock in spot.locks
            for hands in lock.ranges.values()
        ]
        is_river = len(spot.board) == HOLDEM.full_board
        self.boards = boards or Boards(
            spot.board, (IDENTITY,) if is_river else symmetries([spot.board, *cards], live + given)
        )
        self.turns: list[Runout] = [] if is_river else self.boards.runouts[-2]

    def _weigh_deals(self) -> float:
        with_card = np.bincount(self.holes[1].ravel(), self.weights[1].repeat(2), CARDS)
        same = dict(zip(self.masks[1], self.weights[1], strict=True))
        blocked = with_card[self.holes[0]].sum(axis=1) - [same.get(mask, 0) for mask in self.masks[0]]
        deals = float(self.weights[0] @ (self.weights[1].sum() - blocked))
        share = deals / self.weights[0].sum() / self.weights[1].sum()
        if share < LEAST_SHARE_OF_DEALS:
            oop, ip = (quote(str(hands)) for hands in self.spot.ranges)
            how = (
                "cannot" if share < 1e-12 else f"can less than once in {1 / LEAST_SHARE_OF_DEALS:,.0f} times"
            )
            raise IllegalError(f"{oop} and {ip} {how} be dealt together: they need the same cards")
        return deals

    @cached_property
    def nodes(self) -> list[Node]:
        return lay_out(self.spot.tree, self.stakes)

    def size(self, apart: Sequence[Suits]) -> Size:
        """It is found without laying out the tree."""
        rows, first = Counter[tuple[int, int]](), self.spot.tree.start.street
        for node, lines in self.spot.tree.lines_to.items():
            rows[node.street - first, node.player] += lines * len(node.actions) * (len(node.actions) > 1)
        hands = np.array([stride(len(masks)) for masks in self.masks])
        columns = [len(boards) * hands for boards in self.boards.by_street]
        ranked = self.boards.rankings * hands.sum()
        for board, (turn, suits) in enumerate(zip(self.turns, apart, strict=True)):
            if can_merge(turn, suits):
                merged = sum(
                    len(rivers) * np.array([stride(len(each.cards)) for each in self._merger.buckets(kept)])
                    for kept, rivers in river_classes(turn, suits).items()
                )
                columns[-1] += merged - self.boards.by_street[-2][board].children * hands
                ranked += np.sum(merged)
        cells = [
            rows[street, 0] * int(oop) + rows[street, 1] * int(ip) for street, (oop, ip) in enumerate(columns)
        ]
        return Size(cells, int(ranked), self.spot.tree.root.size)

    def build(self, apart: Sequence[Suits]) -> Game:
        numbers: dict[Suits, int] = {}
        merges: list[list[Merge]] = []
        for board, (turn, suits) in enumerate(zip(self.turns, apart, strict=True)):
            children = [self.boards.by_street[-1][child] for child in self.boards.children(-2, board)]
            merges.append([])
            for kept, rivers in river_classes(turn, suits).items() if can_merge(turn, suits) else ():
                number = numbers.setdefault(kept, len(numbers) + 1)
                merges[-1].append(self._merger.merge(number, kept, turn, rivers, children, self._strengths))
        hands = Bucketing(
            [holes.tolist() for holes in self.holes], [range(len(masks)) for masks in self.masks]
        )
        return Game(
            self.nodes,
            self.boards.by_street,
            [hands, *map(self._merger.bucketing, numbers)],
            [weights / weights.max() for weights in self.weights],
            self._strengths,
            [self.boards.orbits(holes) for holes in self.holes],
            merges,
            {
                self.states(lock.line)[-1][0]: shares
                for lock, shares in zip(self.spot.locks, self._locked, strict=True)
                if len(shares) > 1
            },
        )

    @cached_property
    def _strengths(self) -> list[Strengths]:
        return [self.boards.strengths(holes) for holes in self.holes]

    def live(self, player: int, board: Pile) -> NDArray[np.bool_]:
        """By hand: whether the board leaves it possible."""
        return np.asarray(self._mask_arrays[player] & board.mask == 0)

    def places(self, player: int, names: Permutation) -> NDArray[np.intp]:
        """Where each hand is, in a state whose suits have these names."""
        if (player, names) not in self._places:
            self._places[player, names] = permuted(self.holes[player], names)
        return self._places[player, names]

    def states(self, line: Line) -> list[tuple[State, Permutation]]:
        """The state that stands for each point of the line, and the names that the suits have in it."""
        found = [((0, 0), IDENTITY)]
        for step in line.steps:
            found.append(self.after(*found[-1], step))
        return found

    def after(self, state: State, names: Permutation, step: int | Card) -> tuple[State, Permutation]:
        node, board = self.nodes[state[0]], state[1]
        if not isinstance(step, Card):
            return (node.first_child + step, board), names
        board, names = self.boards.after(node.street, board, names, step.index)
        return (node.first_child, board), names


def live_hands(spot: Spot) -> list[dict[int, float]]:
    """Each player's weights by mask, in the order of a `Range`. Solution files rely on that."""
    found, board = [], spot.board.mask
    for player, hands in zip(PLAYERS, spot.ranges, strict=True):
        weights = weights_of(hands)
        found.append({mask: weights[mask] for mask in sorted(weights, reverse=True) if not mask & board})
        if not found[-1]:
            raise IllegalError(
                f"the range {player}, {quote(str(hands))}, has no hand beside {spot.board:poker}"
            )
    return found
