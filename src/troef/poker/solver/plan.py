"""Turns a spot into a game for the algorithm, and says first what that will take."""

from __future__ import annotations

from functools import cached_property
from math import prod

import numpy as np

from troef._support.checks import quote
from troef._support.resources import free_memory
from troef.cards import Card, Pile
from troef.errors import IllegalError, LimitError
from troef.poker.ranges.range import weights_of
from troef.poker.solver.boards import SAME_NAMES, Boards, Renaming, renamings_that_keep
from troef.poker.solver.game import Game, Hands, Node, State
from troef.poker.solver.lines import Line
from troef.poker.solver.locks import AnyLocks, read_locks
from troef.poker.solver.spot import PLAYERS, Spot
from troef.poker.solver.strategies import Tables, empty_tables, stride
from troef.poker.solver.tree import WHAT_TO_CUT, Tree

# Card removal is a difference of sums, in which a smaller part of the deals would be lost to rounding.
LEAST_SHARE_OF_DEALS = 1e-3

_SURE_TO_FIT = 100_000_000


class Plan:
    def __init__(self, spot: Spot, locks: AnyLocks = None, *, compact: bool = False) -> None:
        self.spot, self.compact = spot, compact
        live = live_hands(spot)
        self.masks = [list(hands) for hands in live]
        self.holes = [
            np.array([(mask.bit_length() - 1, (mask & -mask).bit_length() - 1) for mask in masks])
            for masks in self.masks
        ]
        self.weights = [np.array(list(hands.values())) for hands in live]
        self.deals = self._weigh_deals()
        self._tree = Tree(spot)
        self.start = Line(self._tree.root, spot.board)
        self.locks = read_locks(self.start, locks)
        self._locked = [lock.strategy(self.masks[lock.line.point.player]) for lock in self.locks]

        # A lock holds for the cards in its line, and not for their twins.
        cards = [Pile([step]) for lock in self.locks for step in lock.line.steps if isinstance(step, Card)]
        given = [
            {mask: weight for mask, weight in weights_of(hands).items() if not mask & spot.board.mask}
            for lock in self.locks
            for hands in lock.ranges.values()
        ]
        is_last_street = len(spot.sizes) == 1
        renamings = (
            (SAME_NAMES,) if is_last_street else renamings_that_keep([spot.board, *cards], live + given)
        )
        self._boards = Boards(spot.board, renamings)
        self.shapes = [
            [(len(boards), self._tree.root.rows[2 * street + player], len(live[player])) for player in (0, 1)]
            for street, boards in enumerate(self._boards.by_street)
        ]

    def _weigh_deals(self) -> float:
        masks = np.array(self.masks[1])
        with_card = [self.weights[1] @ (masks >> card & 1) for card in range(52)]
        same = dict(zip(self.masks[1], self.weights[1], strict=True))
        blocked = np.array(with_card)[self.holes[0]].sum(axis=1) - [
            same.get(mask, 0) for mask in self.masks[0]
        ]
        deals = float(self.weights[0] @ (self.weights[1].sum() - blocked))
        share = deals / self.weights[0].sum() / self.weights[1].sum()
        if share < LEAST_SHARE_OF_DEALS:
            oop, ip = (quote(str(hands)) for hands in self.spot.ranges)
            how = (
                "cannot" if share < 1e-12 else f"can less than once in {1 / LEAST_SHARE_OF_DEALS:,.0f} times"
            )
            raise IllegalError(f"{oop} and {ip} {how} be dealt together: they need the same cards")
        return deals

    @property
    def memory(self) -> int:
        """The bytes that solving takes: regrets and averages, and the tree, rankings and scratch."""
        hands, root = sum(map(len, self.masks)), self._tree.root
        numbers = sum(
            prod((boards, rows, stride(size))) for pair in self.shapes for boards, rows, size in pair
        )
        beside = 400 * root.nodes + 8 * hands * (self._boards.rankings + root.widest_round)
        return numbers * (4 if self.compact else 8) + beside

    def check_size(self, *, solved: bool = False) -> None:
        """What is solved needs no regrets."""
        needed = self.memory // (2 if solved else 1)
        if needed > _SURE_TO_FIT and needed > (free := free_memory()):
            raise self._too_large(f"{memory_text(free)} is free")
        self._tree.check_size()

    def tables(self) -> Tables:
        try:
            return empty_tables(self.shapes, compact=self.compact)
        except MemoryError:
            raise self._too_large("this process may not have that much") from None

    def _too_large(self, reason: str) -> LimitError:
        halve = "" if self.compact else "; the compact option halves the memory"
        return LimitError(f"this tree needs {memory_text(self.memory)}, and {reason}: {WHAT_TO_CUT}{halve}")

    @cached_property
    def nodes(self) -> list[Node]:
        return self._tree.lay_out()

    def game(self) -> Game:
        oop, ip = (
            Hands(
                holes.tolist(),
                weights / weights.max(),
                self._boards.strengths(holes),
                self._boards.leaders(holes),
            )
            for holes, weights in zip(self.holes, self.weights, strict=True)
        )
        locks = {
            self.states(lock.line)[-1][0]: shares
            for lock, shares in zip(self.locks, self._locked, strict=True)
        }
        return Game(self.nodes, self._boards.by_street, (oop, ip), locks)

    def states(self, line: Line) -> list[tuple[State, Renaming]]:
        """The state that stands for each point of the line, and the names that the suits have in it."""
        number, board, names = 0, 0, SAME_NAMES
        found = [((number, board), names)]
        for step in line.steps:
            node = self.nodes[number]
            if isinstance(step, Card):
                board, names = self._boards.after(node.street, board, names, step.index)
            number = node.first_child + (0 if isinstance(step, Card) else step)
            found.append(((number, board), names))
        return found


def memory_text(size: int) -> str:
    scale, unit = next((s, u) for s, u in ((1e12, "TB"), (1e9, "GB"), (1e6, "MB")) if size >= s or u == "MB")
    return f"{size / scale:,.{int(size < 100 * scale)}f} {unit}"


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
