"""A solved spot."""

from __future__ import annotations

import io
import os
from collections.abc import Iterable
from pathlib import Path
from typing import IO, Any, cast, final

from troef._support.checks import whole_number
from troef._support.files import written_whole
from troef.cards import Card, Pile
from troef.errors import IllegalError, LimitError
from troef.poker.amounts import Amount
from troef.poker.ranges.hand_classes import mask_name
from troef.poker.ranges.range import Range, range_of, weights_of
from troef.poker.solver.cfr.game import Floats
from troef.poker.solver.postflop import file
from troef.poker.solver.postflop.any_hand import AnyHand
from troef.poker.solver.postflop.decision import PostflopDecision
from troef.poker.solver.postflop.locks import AnyLocks
from troef.poker.solver.postflop.point import Points
from troef.poker.solver.postflop.spot import Spot
from troef.poker.solver.solution.reports import CardRow, NextCardReport
from troef.poker.tree import CHANCE, DECISION, AnyLine, AnySizes, Line, Move, Node
from troef.poker.tree.nodes import HOLDEM

MOST_EXPORTED_SHARES = 20_000_000


@final
class Solution:
    """Both players' strategies at every point of a spot. What comes in pairs has the first to act first."""

    def __init__(self, _solved: file.Solved) -> None:
        self._solved, self._points = _solved, Points(_solved.game, _solved.strategy)
        self._any_hand: dict[int, AnyHand] = {}

    @property
    def spot(self) -> Spot:
        """All that was asked: the ranges, the chips, the sizes and the locks."""
        return self._solved.game.spot

    @property
    def values(self) -> tuple[float, float]:
        """Each player's EV: in chips, the starting pot included, or else in prize money."""
        stakes, root = self._solved.game.stakes, self.spot.tree.root
        oop, ip = (
            value * stakes.unit + stakes.zero(player, root)
            for player, value in enumerate(self._solved.values)
        )
        return oop, ip

    @property
    def equities(self) -> tuple[float, float]:
        """Each player's share of the pot if nobody bet."""
        return self.node().range_equities

    @property
    def exploitability(self) -> float:
        """The mean of what the two best responses would gain, as a share of `pot_worth`."""
        return self._solved.exploitability

    @property
    def pot_worth(self) -> float:
        """The starting pot, in the unit of the values."""
        return self._solved.game.stakes.unit

    @property
    def target(self) -> float:
        """The exploitability that was asked for."""
        return self._solved.target

    @property
    def iterations(self) -> int:
        """How many rounds of learning it took."""
        return self._solved.iterations

    @property
    def memory(self) -> int:
        """About how many bytes it takes, once all of it is read."""
        game, apart, strategy, *_ = self._solved
        return game.size(apart).memory([pair[0].dtype for pair in strategy.tables])

    @property
    def ranges(self) -> tuple[Range, Range]:
        """As they were given."""
        return self.spot.ranges

    @property
    def board(self) -> Pile:
        """At the start."""
        return self.spot.board

    @property
    def pot(self) -> Amount:
        """At the start."""
        return self.spot.pot

    @property
    def stack(self) -> Amount:
        """What each player has behind at the start."""
        return self.spot.stack

    def node(self, line: AnyLine = ()) -> PostflopDecision:
        """The decision after some actions and cards, as in `"check, bet 50, call, 9h"` or a list of those."""
        return self._decision(self.spot.line(line))

    def _decision(self, line: Line) -> PostflopDecision:
        return PostflopDecision(self._points.at(line), line, self.exploitability)

    def choices(self, line: AnyLine = ()) -> tuple[str, ...]:
        """What can come after a line: a player's actions, the cards of the next street, or nothing."""
        return self.spot.line(line).choices()

    def ranges_after(self, line: AnyLine) -> tuple[Range, Range]:
        """Both players' hands at any point, the likeliest with a weight of 1.

        After an action that the solution never takes, they are the hands that lose least by it.
        """
        point = self._points.at(self.spot.line(line))
        return point.range(0), point.range(1)

    def values_of_any_hand(self, line: AnyLine) -> dict[int, Floats]:
        """At a decision, by a hand's `mask`: each action's EV if it plays its best from there on.

        It has all cards that the player could hold, in their range or not.
        """
        point = self.spot.line(line)
        point.check_decision()
        if point.node.player not in self._any_hand:
            self._any_hand[point.node.player] = AnyHand(self._solved, point.node.player)
        return self._any_hand[point.node.player].action_values(self._points.at(point))

    def range_texts(self, line: AnyLine) -> dict[str, str]:
        """Those ranges as text that other solvers read, and at a decision that of each action too."""
        point = self.spot.line(line)
        ranges = dict(zip(("oop", "ip"), self.ranges_after(line), strict=True))
        if point.node.actions:
            node, seat = self._decision(point), ("oop", "ip")[point.node.player]
            weights = self._points.at(point).beliefs[node.player]
            for action, shares in zip(node.actions, node.strategy * weights, strict=True):
                taken = {hand.mask: share for hand, share in zip(node.hands, shares.tolist(), strict=True)}
                ranges[f"{seat} {action}"] = range_of(taken, HOLDEM)
        return {name: _spelled_out(hands) for name, hands in ranges.items()}

    def by_next_card(self, line: AnyLine) -> NextCardReport:
        """After a line that ends a street: each card's equities, EVs and next frequencies."""
        before = self.spot.line(line)
        before.check_card()
        # A player who can only check has nothing to show.
        node, checks = before.node.children[0], list[Move]()
        while len(node.actions) == 1 and node.children[0].kind == DECISION:
            node, checks = node.children[0], [*checks, node.actions[0]]
        rows, deals, weights = {}, {}, self._points.at(before).beliefs
        for card in sorted(map(Card, before.choices()), key=lambda card: -card.index):
            point = self._points.at(before.then(card))
            deals[f"{card:poker}"] = point.deals(weights)
            equity = point.mean(0, point.equities(0))
            rows[f"{card:poker}"] = {
                "equities": (equity, 1 - equity),
                "values": (point.mean(0, point.values(0)), point.mean(1, point.values(1))),
                "frequencies": self._decision(point.line.follow(checks)).frequencies if node.actions else {},
            }
        whole = sum(deals.values()) or 1
        cards = {card: CardRow(share=deals[card] / whole, **row) for card, row in rows.items()}  # type: ignore[arg-type]
        return NextCardReport(player=node.player, moves=node.actions, cards=cards)

    def spot_after(
        self, line: AnyLine, *, sizes: AnySizes = None, lines: Iterable[AnyLine] = (), locks: AnyLocks = None
    ) -> Spot:
        """A decision as a spot of its own, with the ranges that come there, to solve again with other sizes.

        It starts where the decision's street does, and the actions before it there are the only ones.
        """
        point = self.spot.line(line)
        point.check_decision()
        return self.spot.later(point, self.ranges_after(line), sizes=sizes, lines=lines, locks=locks)

    def strategy_tree(self, line: AnyLine = (), *, streets: int = 1) -> dict[str, Any]:
        """The strategy from a point on as JSON data, to the end of so many streets."""
        start, hands = self.spot.line(line), [len(masks) for masks in self._solved.game.masks]
        last = start.node.street + (start.node.kind == CHANCE) + whole_number("streets", streets, 1, 3) - 1

        def shares_below(node: Node) -> int:
            below = sum(shares_below(child) for child in node.children if child.street <= last)
            return below * 48 if node.kind == CHANCE else below + len(node.actions) * hands[node.player]

        def export(line: Line) -> dict[str, Any]:
            if not line.node.children or line.node.children[0].street > last:
                return {}
            if line.node.kind == CHANCE:
                return {"cards": {card: export(line.then(card)) for card in line.choices()}}
            node = self._decision(line)
            rows = zip(node.hands, node.strategy.T.round(4).tolist(), strict=True)
            return {
                "player": node.player,
                "strategy": {f"{hand:poker}": shares for hand, shares in rows if any(shares)},
                "actions": {str(move): export(line.then(move)) for move in node.moves},
            }

        if (count := shares_below(start.node)) > MOST_EXPORTED_SHARES:
            raise LimitError(
                f"that strategy has {count:,} numbers, and the limit is {MOST_EXPORTED_SHARES:,}: "
                "export fewer streets, or from a later line"
            )
        if not start.node.children:
            raise IllegalError(f"there is nothing to export {start.place}: the hand is over")
        return {"line": list(start.names)} | export(start)

    def to_dict(self) -> dict[str, Any]:
        """The spot and its outcome as JSON data. Each node has its own."""
        return self.spot.to_dict() | {
            "exact": False,
            "values": list(self.values),
            "equities": list(self.equities),
            "pot_worth": self.pot_worth,
            "exploitability": self.exploitability,
            "target": self.target,
            "iterations": self.iterations,
        }

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a solution file, whole or not at all."""
        with written_whole(path) as text:
            file.write(cast("IO[bytes]", text.buffer), self._solved)

    @classmethod
    def load(cls, path: str | os.PathLike[str] | IO[bytes]) -> Solution:
        """Reads a solution file, by its path or open. It runs no code, and refuses a file that is damaged."""
        if not isinstance(path, str | os.PathLike):
            return cls(file.read(path, "the file"))
        with Path(path).open("rb") as stream:
            return cls(file.read(stream, os.fspath(path)))

    def __bytes__(self) -> bytes:
        """What `save` would write."""
        stream = io.BytesIO()
        file.write(stream, self._solved)
        return stream.getvalue()

    def __reduce__(self) -> tuple[object, ...]:
        return Solution.load, (io.BytesIO(bytes(self)),)

    def __repr__(self) -> str:
        oop, ip = self.values
        return f"<Solution on {self.board:poker}: {oop:.4g} and {ip:.4g}, ±{self.exploitability:.2%}>"

    def _repr_html_(self) -> str:
        return self.node(self.spot.after)._repr_html_()


def _spelled_out(hands: Range) -> str:
    """Hand by hand, as in `AhKh:0.5`, which is the one notation that all tools share."""
    weights = sorted(((mask, round(weight, 3)) for mask, weight in weights_of(hands).items()), reverse=True)
    return ",".join(mask_name(mask) + f":{weight:g}" * (weight < 1) for mask, weight in weights if weight)
