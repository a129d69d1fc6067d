"""A betting tree as the algorithm's nodes, with payoffs in units of what the pot is worth."""

from __future__ import annotations

from collections import Counter, deque
from functools import cache

from troef.errors import IllegalError
from troef.poker import tree as betting
from troef.poker.solver.cfr.game import CHANCE, DECISION, FOLD, SHOWDOWN, Node
from troef.poker.solver.postflop.spot import Spot


class Stakes:
    """A value of 0 is giving up the starting pot, and 1 is about winning it."""

    def __init__(self, spot: Spot) -> None:
        self._payoffs, pot = spot.payoffs, float(spot.pot)
        oop, ip = self._payoffs.stacks
        first_wins, second_wins = self._payoffs.worth([oop + pot, ip]), self._payoffs.worth([oop, ip + pot])
        self.floors = second_wins[0], first_wins[1]
        self.unit = (
            (first_wins[0] - second_wins[0] + second_wins[1] - first_wins[1]) / 2 if spot.payouts else pot
        )
        if self.unit <= 1e-9 * sum(spot.payouts or ()):
            raise IllegalError("with these prizes the pot is worth nothing, so there is nothing to solve")
        self._has_prizes = spot.payouts is not None

    def at(self, end: betting.Node, strengths: tuple[int, ...]) -> tuple[float, float]:
        oop, ip = self._payoffs.at(end, strengths)
        return (oop - self.floors[0]) / self.unit, (ip - self.floors[1]) / self.unit

    def zero(self, player: int, node: betting.Node) -> float:
        """What to add to a value in units times `unit`: chips count from here on, and prize money in full."""
        return self.floors[player] if self._has_prizes else float(node.paid[player])


def lay_out(tree: betting.Tree, stakes: Stakes) -> list[Node]:
    """Numbers the nodes round by round, and within a round breadth first. Solution files rely on it."""

    @cache
    def end(point: betting.Node) -> Node:
        street = point.street - tree.start.street
        if len(point.live) == 1:
            return Node(FOLD, street, 1 - point.live[0], payoffs=stakes.at(point, (0,)))
        first, tie, second = (stakes.at(point, order) for order in ((1, 0), (0, 0), (0, 1)))
        gains, losses = (first[0] - tie[0], second[1] - tie[1]), (tie[0] - second[0], tie[1] - first[1])
        return Node(SHOWDOWN, street, payoffs=tie, gains=gains, losses=losses)

    points, nodes, rows = [tree.root], {}, Counter[tuple[int, int]]()
    rounds = deque([0])
    while rounds:
        waiting = deque([rounds.popleft()])
        while waiting:
            point = points[number := waiting.popleft()]
            if point.kind == betting.TERMINAL:
                nodes[number] = end(point)
                continue
            kind, street = (
                CHANCE if point.kind == betting.CHANCE else DECISION,
                point.street - tree.start.street,
            )
            first, counter = len(points), (street, point.player)
            nodes[number] = Node(kind, street, point.player, first, len(point.children), rows[counter])
            rows[counter] += nodes[number].rows
            points += point.children
            (rounds if kind == CHANCE else waiting).extend(range(first, len(points)))
    return [nodes[number] for number in range(len(points))]
