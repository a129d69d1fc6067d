"""The betting of a spot, as a tree."""

from __future__ import annotations

from collections import deque
from typing import NamedTuple

from troef.errors import LimitError
from troef.poker.amounts import plain
from troef.poker.solver.game import DEAL, DECISION, END, Node
from troef.poker.solver.sizes import amounts
from troef.poker.solver.spot import Spot

MOST_NODES = 300_000
MOST_NODES_IN_A_ROUND = 20_000
MOST_RAISES = 50
WHAT_TO_CUT = "use fewer sizes, raise only all-in, start from a later street, or narrow the ranges"

_MOST_SHAPES = 100_000


class Betting(NamedTuple):
    """A point in the betting, with all that can follow. Lines that come to the same share one."""

    kind: int
    street: int
    """0 for the street that the spot starts on."""
    paid: tuple[int, int]
    """The chips that each player has put in since the start."""
    player: int = 0
    """Who decides, or who folded."""
    is_shown: bool = False
    actions: tuple[str, ...] = ()
    children: tuple[Betting, ...] = ()
    nodes: int = 1
    nodes_in_round: int = 1
    widest_round: int = 1
    rows: tuple[int, ...] = (0,) * 6
    """How many actions there are from here on, at `2 * street + player`."""


class Tree:
    """Finding its shape and size is quick, also where it is far too large to lay out."""

    def __init__(self, spot: Spot) -> None:
        self._spot, self._chip = spot, spot.chip
        self._pot, self._stack = int(spot.pot / self._chip), int(spot.stack / self._chip)
        self._sizes = list(spot.sizes.values())
        self._known: dict[tuple[int, int, tuple[int, int], int], Betting] = {}
        self.root = self._decision(0, 0, (0, 0), 0, 0)

    def check_size(self) -> None:
        for count, most, where in (
            (self.root.nodes, MOST_NODES, "the tree"),
            (self.root.widest_round, MOST_NODES_IN_A_ROUND, "one round of betting"),
        ):
            if count > most:
                raise LimitError(f"{where} has {count:,} nodes, and the limit is {most:,}: {WHAT_TO_CUT}")

    def lay_out(self) -> list[Node]:
        """Numbers the nodes round by round, and within a round breadth first. Solution files rely on it."""
        points, nodes = [self.root], {}
        rows = [0] * len(self.root.rows)
        starts = deque([0])
        while starts:
            waiting = deque([starts.popleft()])
            while waiting:
                number = waiting.popleft()
                point = points[number]
                if point.kind == END:
                    nodes[number] = self._end(point)
                    continue
                first, place = len(points), 2 * point.street + point.player
                points += point.children
                nodes[number] = Node(
                    point.kind, point.street, point.player, first, len(point.children), rows[place]
                )
                rows[place] += len(point.actions)
                (starts if point.kind == DEAL else waiting).extend(range(first, len(points)))
        return [nodes[number] for number in range(len(points))]

    def _end(self, point: Betting) -> Node:
        """Payoffs count in starting pots."""
        matched, chip = min(point.paid), float(self._chip)
        prize, cost = (
            self._spot.raked((self._pot + 2 * matched) * chip) / chip / self._pot,
            matched / self._pot,
        )
        if point.is_shown:
            return Node(END, point.street, payoffs=(prize / 2 - cost,) * 2, stake=prize / 2)
        return Node(
            END, point.street, payoffs=(prize - cost, -cost) if point.player else (-cost, prize - cost)
        )

    def _decision(self, street: int, matched: int, put: tuple[int, int], player: int, raises: int) -> Betting:
        """`matched` came from each player on earlier streets, and `put` on this one."""
        if known := self._known.get((street, matched, put, player)):
            return known
        if raises > MOST_RAISES:
            raise LimitError(f"a street may have {MOST_RAISES} raises at most: make the raises larger")
        if len(self._known) > _MOST_SHAPES:
            nodes = max(len(self._known), *(point.nodes for point in self._known.values()))
            raise LimitError(f"the tree has over {nodes:,} nodes, too many for memory: {WHAT_TO_CUT}")
        paid, left, faced = (matched + put[0], matched + put[1]), self._stack - matched, put[1 - player]
        if faced:
            children = {
                "fold": Betting(END, street, paid, player),
                "call": self._closed(street, matched + faced),
            }
        else:
            children = {
                "check": self._closed(street, matched)
                if player
                else self._decision(street, matched, put, 1, 0)
            }
        least, pot = max(1, 2 * faced - put[player]), self._pot + 2 * matched
        for amount in amounts(self._sizes[street][player], pot=pot, faced=faced, least=least, most=left):
            if amount > faced:
                name = "all-in" if amount == left else "raise" if faced else "bet"
                after = (faced, amount) if player else (amount, faced)
                children[f"{name} {self._text(amount)}"] = self._decision(
                    street, matched, after, 1 - player, raises + 1
                )
        below = tuple(children.values())
        rows = [sum(counts) for counts in zip(*[child.rows for child in below], strict=True)]
        rows[2 * street + player] += len(below)
        in_round = 1 + sum([child.nodes_in_round for child in below])
        known = self._known[street, matched, put, player] = Betting(
            DECISION,
            street,
            paid,
            player,
            actions=tuple(children),
            children=below,
            nodes=1 + sum([child.nodes for child in below]),
            nodes_in_round=in_round,
            widest_round=max(in_round, *[child.widest_round for child in below]),
            rows=tuple(rows),
        )
        return known

    def _closed(self, street: int, matched: int) -> Betting:
        """What follows when the bets of a street are level."""
        paid = (matched, matched)
        if street + 1 == len(self._sizes):
            return Betting(END, street, paid, is_shown=True)
        is_all_in = matched == self._stack
        then = (
            self._closed(street + 1, matched)
            if is_all_in
            else self._decision(street + 1, matched, (0, 0), 0, 0)
        )
        return Betting(
            DEAL,
            street,
            paid,
            children=(then,),
            nodes=1 + then.nodes,
            widest_round=then.widest_round,
            rows=then.rows,
        )

    def _text(self, chips: int) -> str:
        text = plain(chips * self._chip)
        return text.rstrip("0").rstrip(".") if "." in text else text
