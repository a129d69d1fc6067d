"""Both players' strategies in a game, and what their hands are worth under them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

import numpy as np

from troef._kernel import solver as kernel
from troef.poker.solver.cfr.game import CHANCE, SHOWDOWN, Floats, Node, State
from troef.poker.solver.cfr.tables import Layout, Tables, padded, stride


def _nothing() -> None:
    """Running any Python lets Ctrl-C through."""


class Strategy:
    """Its tables hold each action's share as an unsigned integer, with all bits set for always."""

    def __init__(self, layout: Layout, tables: Tables) -> None:
        self.game, self.layout, self.tables = layout.game, layout, tables

    def job(self, threads: int = 1, poll: Callable[[], object] = _nothing) -> kernel.Job:
        return kernel.Job(self._in_kernel, set(self.game.locks), threads, poll)

    def load(self, street: int, board: int, *, later: bool = False) -> None:
        """Fills the tables for a board, and for the `later` ones that follow it, if they come from a file."""

    def shares(self, state: State) -> Floats:
        """How often each hand takes each action."""
        node = self.game.nodes[state[0]]
        buckets = self.layout.buckets(node.street, node.player, state[1])
        if not node.rows:
            return np.ones((1, len(buckets)))
        self.load(node.street, state[1])
        shares = self.layout.decision(self.tables, state)
        return np.asarray(shares[:, buckets] / np.iinfo(shares.dtype).max)

    def values(
        self,
        job: kernel.Job,
        player: int,
        nodes: Sequence[int],
        board: int,
        reach: Floats,
        *,
        best_response: bool = False,
        merged: bool = False,
    ) -> Floats:
        """By node and hand: the counterfactual value, which is the payoff summed over the other's reach."""
        if nodes[0] < len(self.game.nodes):
            self.load(self.game.nodes[nodes[0]].street, board, later=True)
        hands = len(self.game.weights[player])
        values = np.zeros((len(nodes), stride(hands)), np.float32)
        job.evaluate(self.tables, player, nodes, board, padded(reach), values, best_response, merged)
        return values[:, :hands].astype(float)

    def met(self, player: int, street: int, board: int, reach: Floats) -> Floats:
        """By hand: how much of the other's reach shares no card with it."""
        return np.asarray(self.values(self.job(), player, [self._probe(street)], board, reach)[0])

    def won(self, player: int, street: int, board: int, reach: Floats) -> Floats:
        """By hand: how much of that it would beat if nobody bet again, with half of the ties."""
        return np.asarray(self.values(self.job(), player, [self._probe(street) + 1], board, reach)[0])

    @cached_property
    def _in_kernel(self) -> kernel.Game:
        return kernel.load_game(self.game._replace(nodes=[*self.game.nodes, *self._probes()]))

    def _probes(self) -> Iterator[Node]:
        """Two nodes a street outside the game: an end that pays 1, and a check to the showdown."""
        last, halves = len(self.game.boards) - 1, (0.5, 0.5)
        for street in range(last + 1):
            yield Node(SHOWDOWN, street, payoffs=(1, 1))
            if street < last:
                yield Node(CHANCE, street, first_child=self._probe(street + 1) + 1, children=1)
        yield Node(SHOWDOWN, last, payoffs=halves, gains=halves, losses=halves)

    def _probe(self, street: int) -> int:
        return len(self.game.nodes) + 2 * street
