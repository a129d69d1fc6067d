"""Finds a played hand's betting before the flop in a solution of a like table: action translation.

A preflop solution takes too long to make for every hand. So stacks and opens are rounded to a few sizes, a
raise is taken for the nearest one in the tree, and the EVs are scaled back to the real price.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from functools import lru_cache
from math import log
from typing import Any, NamedTuple

from troef.poker.solver import PreflopPlan, PreflopSolution
from troef.poker.study.played import Act, NotGradedError, Played
from troef.poker.study.stakes import Stakes
from troef.poker.tree import Move, Node

DEPTHS = (4, 6, 8, 10, 13, 17, 22, 30, 45, 70, 100, 150, 250)
OPENS = (2, 2.5, 3, 4, 5.5)

_RAKE_CAPS = (0.5, 1, 2, 4, 8)
_TABLES = (2, 6, 9)
_LEAST_DEPTH = 3
_FURTHEST = log(1.6)  # A raise that is further than this from every size in the tree is not graded.
_NEAR = log(1.15)

Solve = Callable[[PreflopPlan], PreflopSolution]


class Translation(NamedTuple):
    plan: PreflopPlan
    line: tuple[Move, ...]
    """The tree's actions for the folds of the seats that were added, and then for the hand's."""
    added_seats: int
    distance: float
    """How far the stacks or a raise were moved at most, as the logarithm of the ratio."""


def translate(hand: Played, until: int, stakes: Stakes, seat: int) -> Translation:
    """The acts before `until`, at a depth that suits the seat and the players whom it then plays against."""
    acts, depth = hand.acts[:until], effective_stack(hand, until, seat)
    if depth < _LEAST_DEPTH:
        raise NotGradedError(f"the effective stack is under {_LEAST_DEPTH} big blinds")
    players = (
        len(hand.stacks) if stakes.payouts else next(size for size in _TABLES if size >= len(hand.stacks))
    )
    added, rounded = players - len(hand.stacks), _nearest(DEPTHS, depth)
    ante = round(2 * hand.antes) / 2 / players
    question: dict[str, Any] = {
        "stacks": [
            (_nearest(DEPTHS, stack) if stakes.payouts else rounded) + ante
            for stack in (depth,) * added + hand.stacks
        ],
        "ante": ante,
        "small_blind": max(0.5, round(2 * hand.small_blind) / 2),
        "rake": round(stakes.rake, 2),
        "rake_cap": stakes.rake_cap and _nearest(_RAKE_CAPS, stakes.rake_cap),
        "payouts": stakes.payouts,
    }
    plan = _plan(json.dumps(question | {"opens": _opens(hand, acts, rounded)}))
    node, line, distance = plan.tree.root, list[Move](), abs(log(depth / rounded))
    for number, act in [*[(0, Act(0, 0, "fold", 0))] * added, *enumerate(acts)]:
        if not node.actions or (len(line) >= added and node.player != act.seat + added):
            raise NotGradedError("the stacks in this pot differ too much for a solution with equal ones")
        move, moved = _move_for(node, act, hand, number)
        node, distance = node.children[node.actions.index(move)], max(distance, moved)
        line.append(move)
    return Translation(plan, tuple(line), added, distance)


def effective_stack(hand: Played, until: int, seat: int) -> float:
    """Against those who have entered the pot, or else against those who still may."""
    others = [other for other in hand.live(until) if other != seat] or [seat]
    entered = {act.seat for act in hand.acts[:until] if act.kind != "fold"}
    return min(hand.stacks[seat], max(hand.stacks[other] for other in entered.intersection(others) or others))


def _opens(hand: Played, acts: Sequence[Act], depth: float) -> str | None:
    """The solver's own sizes if the hand's open is near them. Limps make a larger tree, so only if needed."""
    first = next((number for number, act in enumerate(acts) if act.kind == "raise"), len(acts))
    small_blind, size = len(hand.stacks) - 2, "default"
    if any(act.kind == "call" and act.seat != small_blind for act in acts[:first]):
        return "default,limp"
    if (
        first < len(acts)
        and (act := acts[first]).total < depth / 3
        and acts[first - 1 : first] != (Act(0, small_blind, "call", 1),)
    ):
        usual = (2.25 if depth >= 40 else 2) + (0.25 + 0.5 * (len(hand.stacks) > 2)) * (
            act.seat == small_blind
        )
        size = size if abs(log(act.total / usual)) < _NEAR else f"{_nearest(OPENS, act.total)}"
    return None if size == "default" else f"{size},all-in; SB={size},all-in,limp"


def _move_for(node: Node, act: Act, hand: Played, number: int) -> tuple[Move, float]:
    """The tree's action, and how far it is from the real one."""
    passive = {move.kind: move for move in node.actions if not move.amount}
    raises = [move for move in node.actions if move.amount]
    if act.kind in passive:
        return passive[act.kind], 0
    if act.kind == "raise" and not raises and "call" in passive:  # Only the real stacks leave room to raise.
        return passive["call"], 0
    if act.kind != "raise" or not raises:
        if act.kind == "fold":
            raise NotGradedError("a player folded who could have checked")
        raise NotGradedError("the solution lets three players into a pot, and more came into this one")
    most, level = effective_stack(hand, number, act.seat), max(hand.bets(0, number))
    tree_level = float(node.paid[node.player] + node.to_call - min(node.paid[:-2], default=0))

    def distance(move: Move) -> float:
        if move.kind == "all-in":  # Half the stack commits the rest.
            return abs(log(min(1, 2 * act.total / most)))
        return abs(log(act.total / level / (float(move.amount) / max(tree_level, 1)))) + (act.total >= most)

    nearest = min(raises, key=distance)
    if distance(nearest) > _FURTHEST:
        raise NotGradedError(f"a raise to {act.total:.3g} big blinds is far from every size in the solution")
    return nearest, distance(nearest)


def _nearest(choices: Sequence[float], amount: float) -> float:
    return min(choices, key=lambda choice: abs(log(choice / max(amount, 0.01))))


@lru_cache(16)
def _plan(question: str) -> PreflopPlan:
    return PreflopPlan(**json.loads(question))
