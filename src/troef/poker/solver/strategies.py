"""Both players' strategies in a game, and what their hands are worth under them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from troef._kernel import solver as kernel
from troef.poker.solver.game import DEAL, DECISION, END, Floats, Game, Node, State

Tables: TypeAlias = list[list[NDArray[Any]]]
"""By street and player, a number for each board, action and hand. `uint16` is the kernel's short float."""
Shapes: TypeAlias = Sequence[Sequence[tuple[int, int, int]]]


def stride(hands: int) -> int:
    return -(-hands // kernel.WIDTH) * kernel.WIDTH


def empty_tables(shapes: Shapes, *, compact: bool = False) -> Tables:
    """The memory is reserved at once, and taken as it is first written."""
    kind = np.uint16 if compact else np.float32
    return [
        [np.zeros((boards, rows, stride(hands)), kind) for boards, rows, hands in pair] for pair in shapes
    ]


def _nothing() -> None:
    """Running any Python lets Ctrl-C through."""


class Strategies:
    def __init__(self, game: Game, tables: Tables) -> None:
        self.game, self.tables = game, tables
        self._locks = set(game.locks)
        self._in_kernel = kernel.Game([*game.nodes, *self._probes()], game.boards, game.players)
        self.lock(tables)

    def _probes(self) -> Iterator[Node]:
        """Two nodes a street outside the game: an end that pays 1, and a check to the showdown."""
        last = len(self.game.boards) - 1
        for street in range(last + 1):
            yield Node(END, street, payoffs=(1, 1))
            if street < last:
                yield Node(DEAL, street, first_child=self._probe(street + 1) + 1, children=1)
        yield Node(END, last, payoffs=(0.5, 0.5), stake=0.5)

    def _probe(self, street: int) -> int:
        return len(self.game.nodes) + 2 * street

    def lock(self, tables: Tables) -> None:
        for state, shares in self.game.locks.items():
            rows, floats = self._rows(tables, state), self.padded(shares)
            if rows.dtype == np.uint16:
                kernel.narrow(floats.ravel(), rows.ravel())
            else:
                rows[:] = floats

    def job(
        self, threads: int, poll: Callable[[], object] = _nothing, regrets: Tables | None = None
    ) -> kernel.Job:
        return kernel.Job(self._in_kernel, regrets or [], self.tables, self._locks, threads, poll)

    def shares(self, state: State) -> Floats:
        """How often each hand takes each action."""
        hands = len(self.game.players[self.game.nodes[state[0]].player].cards)
        return _normalized(_floats(self._rows(self.tables, state))[:, :hands].astype(float))

    def all_shares(self, street: int, player: int) -> Iterator[tuple[slice, NDArray[np.float32]]]:
        """The same on every board at once, for each of the player's decisions with its rows."""
        hands = len(self.game.players[player].cards)
        for node in self.game.nodes:
            if (node.kind, node.street, node.player) == (DECISION, street, player):
                rows = slice(node.row, node.row + node.children)
                yield rows, _normalized(_floats(self.tables[street][player][:, rows])[..., :hands])

    def values(
        self,
        job: kernel.Job,
        player: int,
        nodes: Sequence[int],
        board: int,
        reach: Floats,
        *,
        exploits: bool = False,
    ) -> Floats:
        """By node and hand: the payoff, summed over the other's hands by how often those come there."""
        hands = len(self.game.players[player].cards)
        values = np.zeros((len(nodes), stride(hands)), np.float32)
        job.add_values(player, exploits, nodes, board, self.padded(reach), values)
        return values[:, :hands].astype(float)

    def meetings(self, player: int, street: int, board: int, reach: Floats) -> Floats:
        """By hand: how much of the other's reach shares no card with it."""
        return self.values(self.job(1), player, [self._probe(street)], board, reach)[0]  # type: ignore[no-any-return]

    def pots(self, player: int, street: int, board: int, reach: Floats) -> Floats:
        """By hand: how much of that it would win if nobody bet again."""
        return self.values(self.job(1), player, [self._probe(street) + 1], board, reach)[0]  # type: ignore[no-any-return]

    @staticmethod
    def padded(numbers: Floats) -> NDArray[np.float32]:
        result = np.zeros((*numbers.shape[:-1], stride(numbers.shape[-1])), np.float32)
        result[..., : numbers.shape[-1]] = numbers
        return result

    def _rows(self, tables: Tables, state: State) -> NDArray[Any]:
        node = self.game.nodes[state[0]]
        return tables[node.street][node.player][state[1], node.row : node.row + node.children]


def _floats(rows: NDArray[Any]) -> NDArray[np.float32]:
    if rows.dtype != np.uint16:
        return rows
    floats = np.empty(rows.shape, np.float32)
    kernel.widen(rows.ravel(), floats.ravel())
    return floats


def _normalized(weights: NDArray[Any]) -> NDArray[Any]:
    """Over the actions, and equal where none has a weight, as in the kernel."""
    shares: NDArray[Any] = weights + (weights.sum(axis=-2, keepdims=True) == 0)
    shares /= shares.sum(axis=-2, keepdims=True)
    return shares
