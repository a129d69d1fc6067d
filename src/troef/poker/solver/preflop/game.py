"""A preflop tree as the kernel's arrays: its nodes, and what its endings pay."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations, permutations
from math import exp, log
from typing import NamedTuple

import numpy as np

from troef.errors import IllegalError
from troef.poker.solver.preflop.flop_model import FlopModel, traits
from troef.poker.solver.preflop.lineup import MOST_SEATS, Lineup
from troef.poker.solver.preflop.showdowns import CLASSES, THREE_WAY_ORDERS, Floats, matchups
from troef.poker.solver.preflop.sizes import MOST_LIVE, postflop_order
from troef.poker.tree import Line, Node, Payoffs, Tree

WIDTH = 176
"""Of a row in the kernel: the 169 classes, in whole vectors."""

_ORDERS: dict[int, Sequence[Sequence[int]]] = {
    1: [(0,)],
    2: [(1, 0), (0, 0), (0, 1)],
    3: [tuple(-order.index(place) for place in range(3)) for order in permutations(range(3))],
}
_DEPTH_STEPS = 12  # to each factor e of stack to pot, for the tables of the flop model
# How often the betting after the flop ends with each player having added so many pots. Chips do not depend
# on this, but the rake and the risk to a prize do.
_LATER_BETS = ((1 / 3, 0.5), (1 / 6, 1.5), (1 / 18, 4.5))


class Layout:
    """Numbers the actions of a tree, depth first. Solution files rely on it.

    A decision's actions have consecutive numbers, and the root is 0. A forced fold gets none.
    """

    def __init__(self, tree: Tree) -> None:
        self._root, self._below = tree.root, dict[Node, int]()
        for node in reversed(tree.nodes):
            self._below[node] = _choices(node) + sum(self._below[child] for child in node.children)
        self.size = 1 + self._below[tree.root]

    def after(self, node: Node, first: int, action: int) -> int:
        """The number of the first action of a child, given that of the node."""
        return first + _choices(node) + sum(self._below[child] for child in node.children[:action])

    def firsts(self) -> list[int]:
        """The number of each decision's first action, in order."""
        found, waiting = [1], [self._root]
        while waiting:
            if count := _choices(node := waiting.pop()):
                found.append(found[-1] + count)
            waiting += reversed(node.children)
        return found[:-1]

    def path(self, line: Line) -> tuple[list[tuple[int, int]], int]:
        """The seat and the number of each action that was a choice, and the first number after those."""
        node, first, taken = self._root, 1, []
        for action in (step for step in line.steps if isinstance(step, int)):
            if _choices(node):
                taken.append((node.player, first + action))
            node, first = node.children[action], self.after(node, first, action)
        return taken, first


def _choices(node: Node) -> int:
    return len(node.actions) if len(node.actions) > 1 else 0


def has_flop(node: Node, stacks: Sequence[object]) -> bool:
    """Whether there is betting after this terminal node. With a player all in, the rest check down."""
    return len(node.live) > 1 and all(node.paid[seat] != stacks[seat] for seat in node.live)


class Prices(NamedTuple):
    """For `Prices` in the kernel."""

    equities: Floats
    ties: Floats
    correlations: Floats
    traits: Floats
    lowest: Floats
    highest: Floats
    flop_tables: Floats


class Game:
    """Payoffs are changes from the start, in units of a big blind's worth. The kernel reads it by name."""

    def __init__(self, lineup: Lineup, tree: Tree) -> None:
        self.seats, self.tree, self.layout = len(lineup.stacks), tree, Layout(tree)
        self._payoffs, self._order = lineup.payoffs(), postflop_order(self.seats)
        self.scale, self.before = lineup.big_blind_worth, self._payoffs.worth(self._payoffs.stacks)
        self.points: list[Node] = [tree.root] * self.layout.size
        """The node of the tree that each number stands for."""
        self._depths: dict[int, int] = {}
        self._outcomes: list[list[float]] = []
        self._ends: dict[Node, list[int]] = {}
        self._by_order: dict[Node, Floats] = {}
        self._endings: list[list[int]] = []
        self.three_ways: list[int] = []
        """The numbers of the showdowns of three."""
        self.nodes = np.zeros((self.layout.size, 4), np.intc)
        self._lay_out(tree.root, 0, 1)
        self.endings = np.array(self._endings, np.intc)
        self.payoffs = padded(np.array(self._outcomes) / self.scale, MOST_SEATS)

    def prices(self, model: FlopModel) -> Prices:
        tables = np.array([model.table(exp(step / _DEPTH_STEPS)) for step in self._depths]).reshape(
            -1, CLASSES
        )
        equities, ties = padded(matchups().equities.T), padded(matchups().ties.T)
        lowest, highest = model.bounds.astype(np.float32)
        return Prices(
            equities, ties, padded(model.correlations), padded(traits()), lowest, highest, padded(tables)
        )

    def live(self, node: Node) -> list[int]:
        """In their order of action after the flop."""
        return [seat for seat in self._order if seat in node.live]

    def three_way_payoffs(self, node: Node) -> Floats:
        """By order, ties too, and by seat."""
        if node not in self._by_order:
            self._by_order[node] = np.array(self._shown(node, THREE_WAY_ORDERS)) / self.scale
        return self._by_order[node]

    def _lay_out(self, node: Node, number: int, first: int) -> None:
        while len(node.children) == 1:
            node = node.children[0]
        self.points[number] = node
        if node.children:
            self.nodes[number] = node.player, first, len(node.children), node.actions[0].kind == "fold"
            for action, child in enumerate(node.children):
                self._lay_out(child, first + action, self.layout.after(node, first, action))
            return
        if node not in self._ends:
            self._ends[node] = self._ending(node)
        is_three_way = len(node.live) == MOST_LIVE and self._ends[node][-1] < 0
        self.nodes[number] = -1, len(self._endings), 0, 0
        self._endings.append([*self._ends[node], len(self.three_ways) if is_three_way else -1])
        self.three_ways += [number] * is_three_way

    def _ending(self, node: Node) -> list[int]:
        live, first, table = self.live(node), len(self._outcomes), -1
        if len(live) > MOST_LIVE:
            raise IllegalError(
                f"{len(live)} players would see a flop or a showdown, and {MOST_LIVE} can at most: "
                "leave out the added line that leads there"
            )
        if has_flop(node, self.tree.start.stacks):
            behind = self._payoffs.behind(node)
            stack = sorted(behind[seat] for seat in live)[-2]
            step = round(_DEPTH_STEPS * log(stack / float(node.pot)))
            table = self._depths.setdefault(step, len(self._depths))
            self._outcomes += self._shown(node, [[seat == winner for seat in live] for winner in live])
            self._outcomes.append(later_betting(self._payoffs, node))
        else:
            self._outcomes += self._shown(node, _ORDERS[len(live)])
        return [len(live), *live, *[0] * (MOST_LIVE - len(live)), first, table]

    def _shown(self, node: Node, orders: Sequence[Sequence[int]]) -> list[list[float]]:
        places = [self.live(node).index(seat) for seat in node.live]
        after = (self._payoffs.at(node, [order[place] for place in places]) for order in orders)
        return [[value - start for value, start in zip(values, self.before, strict=True)] for values in after]


def later_betting(payoffs: Payoffs, node: Node) -> list[float]:
    """What each seat gains or loses as the pot grows, taken as even bets between two of the live seats."""
    behind, pot = payoffs.behind(node), float(node.pot)
    change = [0.0] * len(behind)
    if payoffs.payouts is None and not payoffs.rake:
        return change

    def worth(winner: int, loser: int, bet: float) -> list[float]:
        stacks = behind.copy()
        stacks[winner] += pot + bet - payoffs.rake_on(pot + 2 * bet)
        stacks[loser] -= bet
        return payoffs.worth(stacks, {} if stacks[loser] else {loser: [winner]})

    duels = [duel for pair in combinations(node.live, 2) for duel in (pair, pair[::-1])]
    for winner, loser in duels:
        checked = worth(winner, loser, 0)
        for chance, pots in _LATER_BETS:
            for seat, value in enumerate(
                worth(winner, loser, min(pots * pot, behind[winner], behind[loser]))
            ):
                change[seat] += chance * (value - checked[seat]) / len(duels)
    return change


def padded(rows: Floats, width: int = WIDTH) -> Floats:
    wide = np.zeros((*rows.shape[:-1], width), np.float32)
    wide[..., : rows.shape[-1]] = rows
    return wide
