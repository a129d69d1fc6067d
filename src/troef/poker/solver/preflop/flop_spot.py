"""The spot that a line before the flop leads to, ready for the postflop solver."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np

from troef._support.checks import listed
from troef.errors import IllegalError
from troef.poker.amounts import Amount, json_number
from troef.poker.ranges import Range
from troef.poker.solver.preflop.beliefs import Beliefs
from troef.poker.solver.preflop.flop_model import held, shipped_model
from troef.poker.solver.preflop.game import has_flop, later_betting
from troef.poker.solver.preflop.lineup import Lineup
from troef.poker.solver.preflop.showdowns import as_range
from troef.poker.solver.preflop.sizes import postflop_order
from troef.poker.tree import DECISION, Line, Payoffs, Tree


class FlopSpot(NamedTuple):
    """Two players as the flop comes. What comes in pairs has the one out of position first."""

    oop: Range
    ip: Range
    pot: Amount
    stack: Amount
    """What the shorter of the two has behind."""
    values: tuple[float, float]
    """What each wins of the pot on average, in big blinds and after the rake, by the flop model."""
    seats: tuple[int, int]
    names: tuple[str, str]
    line: tuple[str, ...]
    stakes: dict[str, Any]
    """The stack and the rake, or every stack and the payouts, as `solve` takes them."""

    def to_dict(self) -> dict[str, Any]:
        """The spot as JSON data."""
        return {
            "line": list(self.line),
            "seats": list(self.seats),
            "names": list(self.names),
            "oop": str(self.oop),
            "ip": str(self.ip),
            "pot": json_number(self.pot),
            "stack": json_number(self.stack),
            "values": list(self.values),
        }


def why_no_flop(tree: Tree, line: Line) -> str | None:
    node = line.node
    if node.kind == DECISION:
        return f"the betting goes on, with {listed(node.labels)}"
    if len(node.live) == 1:
        return "all others have folded"
    if not has_flop(node, tree.start.stacks):
        return "a player is all in"
    return f"{len(node.live)} players are in, and the solver takes two" if len(node.live) > 2 else None


def check_flop(tree: Tree, line: Line) -> None:
    if reason := why_no_flop(tree, line):
        raise IllegalError(f"there is no flop to solve {line.place}: {reason}")


def flop_spot(lineup: Lineup, tree: Tree, line: Line, beliefs: Beliefs) -> FlopSpot:
    check_flop(tree, line)
    node = line.node
    first, last = (seat for seat in postflop_order(len(lineup.stacks)) if seat in node.live)
    behind = [stack - paid for stack, paid in zip(tree.start.stacks, node.paid, strict=True)]
    stack, pot = min(behind[first], behind[last]), float(node.pot)
    oop, ip = beliefs.ranges[[first, last]].round(3)
    shares = shipped_model().shares(oop, ip, float(stack) / pot)
    chips = Payoffs(lineup.payoffs().stacks, lineup.rake, lineup.rake_cap)
    rakes = np.array(later_betting(chips, node))[[first, last]]
    values = (
        np.array([shares[0] @ held(oop, ip), shares[1] @ held(ip, oop)]) * (pot - chips.rake_at(node)) + rakes
    )
    stakes: dict[str, Any] = {"stack": stack, "rake": lineup.rake, "rake_cap": lineup.rake_cap}
    if lineup.prizes:
        rest = [chips for seat, chips in enumerate(behind) if seat not in node.live]
        stacks = [behind[first], behind[last], *rest, *lineup.prizes.others]
        stakes = {"stacks": stacks, "payouts": list(lineup.prizes.payouts)}
    names = lineup.names[first], lineup.names[last]
    oop_value, ip_value = values.tolist()
    return FlopSpot(
        as_range(oop),
        as_range(ip),
        node.pot,
        stack,
        (oop_value, ip_value),
        (first, last),
        names,
        line.names,
        stakes,
    )
