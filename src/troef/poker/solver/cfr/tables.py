"""Where a game's regrets and strategies are kept: a flat table for each street and player."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import DTypeLike, NDArray

from troef._kernel import solver as kernel
from troef.poker.solver.cfr.game import Floats, Game, Singles, State

Tables: TypeAlias = list[list[NDArray[Any]]]


def stride(hands: int) -> int:
    return -(-hands // kernel.ROW_ALIGNMENT) * kernel.ROW_ALIGNMENT


def padded(numbers: Floats) -> Singles:
    result = np.zeros((*numbers.shape[:-1], stride(numbers.shape[-1])), np.float32)
    result[..., : numbers.shape[-1]] = numbers
    return result


class Layout:
    """A table has a block for each exact or merged board, in which each action has a row of buckets."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.bucket_of = [[np.array(buckets) for buckets in each.bucket_of] for each in game.bucketings]
        self.rows = [[0, 0] for _ in game.boards]
        for node in game.nodes:
            self.rows[node.street][node.player] += node.rows
        self.blocks = [list(range(len(boards))) for boards in game.boards]
        """By street: the block of each exact board."""
        self.bucketings = [[0] * len(boards) for boards in game.boards]
        """By street: the bucketing of each block."""
        if game.merges:
            self.blocks[-1], self.bucketings[-1] = self._merged_blocks()
        self._offsets = [
            [self._offsets_in(bucketings, rows[player], player) for player in (0, 1)]
            for bucketings, rows in zip(self.bucketings, self.rows, strict=True)
        ]

    def _merged_blocks(self) -> tuple[list[int], list[int]]:
        blocks: list[int] = []
        bucketings: list[int] = []
        for board, merges in zip(self.game.boards[-2], self.game.merges, strict=True):
            children = len(bucketings) + np.arange(board.children)
            bucketings += [] if merges else [0] * board.children
            for merge in merges:
                merged_as = np.array(merge.merged_as)
                children = np.where(merged_as < 0, children, len(bucketings) + merged_as)
                bucketings += [merge.bucketing] * len(merge.odds)
            blocks += children.tolist()
        return blocks, bucketings

    def _offsets_in(self, bucketings: Sequence[int], rows: int, player: int) -> list[int]:
        sizes = [rows * stride(len(each.cards[player])) for each in self.game.bucketings]
        return [0, *accumulate(sizes[bucketing] for bucketing in bucketings)]

    def tables(self, kinds: Sequence[DTypeLike]) -> Tables:
        """With a kind of number for each street. The memory is taken as it is first written."""
        pairs = zip(self._offsets, kinds, strict=True)
        return [[np.zeros(offsets[-1], kind) for offsets in pair] for pair, kind in pairs]

    def block(self, tables: Tables, street: int, player: int, block: int) -> NDArray[Any]:
        """A view by row and bucket."""
        start, end = self._offsets[street][player][block : block + 2]
        buckets = len(self.game.bucketings[self.bucketings[street][block]].cards[player])
        return tables[street][player][start:end].reshape(-1, stride(buckets))[:, :buckets]

    def decision(self, tables: Tables, state: State) -> NDArray[Any]:
        """A view by action and bucket."""
        node = self.game.nodes[state[0]]
        block = self.block(tables, node.street, node.player, self.blocks[node.street][state[1]])
        return block[node.row : node.row + node.rows]

    def buckets(self, street: int, player: int, board: int) -> NDArray[np.intp]:
        """Each hand's bucket on an exact board."""
        return self.bucket_of[self.bucketings[street][self.blocks[street][board]]][player]
