"""Grades a decision before the flop, and finds the ranges with which two players see it."""

from __future__ import annotations

from typing import Any

import numpy as np

from troef.cards import Pile
from troef.poker.ranges import Range
from troef.poker.solver.preflop.game import has_flop
from troef.poker.solver.preflop.sizes import postflop_order
from troef.poker.study.played import NotGradedError, Played
from troef.poker.study.solutions import preflop_key
from troef.poker.study.stakes import Stakes
from troef.poker.study.translation import Solve, Translation, effective_stack, translate
from troef.poker.tree import FLOP, HOLDEM, Line, Move
from troef.poker.tree.nodes import RIVER

_LEAST_ERROR = 0.03  # big blinds
_ERROR_OF_DISTANCE = 0.3  # of the loss, for stacks or a raise that were moved by a factor e


def grade_preflop(hand: Played, number: int, hole: Pile, stakes: Stakes, solve: Solve) -> dict[str, Any]:
    """The fields of a `DecisionGrade` for one act."""
    act = hand.acts[number]
    found = translate(hand._replace(acts=hand.acts[: number + 1]), number + 1, stakes, act.seat)
    before = Line(found.plan.tree.root).follow(found.line[:-1]).node
    if len(before.actions) == 1:
        raise NotGradedError("the solution lets three players into a pot, and they were in already")
    solution = solve(found.plan)
    node = solution.node(found.line[:-1])
    place = node.index(hole)
    assert place is not None  # Before the flop, a range has every hand.
    bets, most = hand.bets(0, number), effective_stack(hand, number, act.seat)
    level = min(max(bets), most)
    pot, to_call = hand.antes + sum(min(bet, most) for bet in bets), max(level - bets[act.seat], 0)
    scale = (pot + to_call) / float(node.pot + node.to_call)

    def at_real_price(move: Move, value: float) -> float:
        """A call keeps its share of the pot. A raise grows with the pot."""
        if stakes.payouts:
            return value
        return (value + float(node.to_call)) * scale - to_call if move.kind == "call" else value * scale

    def label(move: Move) -> str:
        if not move.amount:
            return move.kind
        if move.kind == "all-in":
            return f"all-in {round(most, 2):g}"
        return f"raise {round(act.total if move == found.line[-1] else float(move.amount) * scale, 2):g}"

    labels = list(map(label, node.moves))
    values = np.array([*map(at_real_price, node.moves, node.action_values[:, place].tolist())])
    if "fold" in labels:
        values -= values[0]
    taken, rival = (
        node.moves.index(found.line[-1]),
        max(set(before.live) - {node.player}, key=before.paid.__getitem__),
    )
    loss, worth = float(values.max() - values[taken]), found.plan.lineup.big_blind_worth
    flop_error = (solution.flop_error or 0) * (pot + to_call) * (level < most)
    return {
        "action": labels[taken],
        "loss": loss,
        "error": worth * (_LEAST_ERROR + flop_error)
        + min(_ERROR_OF_DISTANCE * found.distance * (loss + worth * to_call), loss + worth),
        "values": dict(zip(labels, values.tolist(), strict=True)),
        "frequencies": dict(zip(labels, node.strategy[:, place].tolist(), strict=True)),
        "opponent": str(node.ranges[rival]),
        "solution": preflop_key(found.plan),
        "solution_line": ", ".join(node.line),
    }


def flop_seats(hand: Played) -> tuple[int, int]:
    """The first two who see a street alone, the one out of position first."""
    street = next((each for each in range(FLOP, RIVER) if len(hand.who_sees(each)) <= 2), RIVER)
    if len(live := hand.who_sees(street)) != 2:
        raise NotGradedError(
            f"{len(live)} players saw the {HOLDEM.streets[street]}, and the solver takes two"
        )
    if any(act.street and act.kind in ("bet", "raise") and act.seat not in live for act in hand.acts):
        raise NotGradedError("a third player bet after the flop, so the two ranges are not known")
    oop, ip = (seat for seat in postflop_order(len(hand.stacks)) if seat in live)
    return oop, ip


def translate_to_flop(hand: Played, stakes: Stakes) -> Translation:
    return translate(hand, len(hand.on(FLOP - 1)), stakes, flop_seats(hand)[0])


def flop_ranges(hand: Played, stakes: Stakes, solve: Solve) -> tuple[Range, Range]:
    found = translate_to_flop(hand, stakes)
    tree = found.plan.tree
    if not has_flop(Line(tree.root).follow(found.line).node, tree.start.stacks):
        raise NotGradedError("so much went in before the flop that the solution is all in there")
    ranges = solve(found.plan).ranges_after(found.line)
    oop, ip = (ranges[seat + found.added_seats] for seat in flop_seats(hand))
    return oop, ip
