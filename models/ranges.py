"""Writes the named ranges, from the solution for six players with 100 big blinds and no limps."""

import json
from importlib.resources import files
from itertools import combinations, pairwise
from pathlib import Path

import numpy as np

from troef import poker
from troef.poker.solver.preflop.showdowns import COMBOS, as_range, class_weights


def whole_classes(node: poker.PreflopDecision, kind: str) -> poker.Range:
    """The classes that call or raise most often, up to as many combinations as do. An all-in is a raise."""
    actions = [str(move) for move in node.moves if ("raise" if move.amount else move.kind) == kind]
    weights = sum(class_weights(node.range(action)) for action in actions)
    order = np.argsort(-weights, kind="stable")
    taken = np.zeros(len(weights))
    taken[order] = COMBOS[order].cumsum() - COMBOS[order] / 2 <= weights @ COMBOS
    return as_range(taken * (weights > 0))


def named_ranges(solution: poker.PreflopSolution) -> dict[str, str]:
    lines = {seat: (seat, "raise") for seat in solution.names[:-1]}
    for first, later in combinations(solution.names, 2):
        opened, raised = f"{first} raise, {later}", f"{first} raise, {later} raise, {first}"
        lines |= {f"{later} call {first}": (opened, "call"), f"{later} 3bet {first}": (opened, "raise")}
        lines |= {f"{first} call {later}": (raised, "call"), f"{first} 4bet {later}": (raised, "raise")}
    ranges = {name: whole_classes(solution.node(line), action) for name, (line, action) in lines.items()}
    # Rounding may drop a marginal hand from a later seat that an earlier one keeps.
    for earlier, later in pairwise(solution.names[:-2]):
        ranges[later] |= ranges[earlier]
    return {name: str(hands) for name, hands in ranges.items()}


if __name__ == "__main__":
    ranges = named_ranges(poker.solve_preflop([100] * 6, opens="SB=3,all-in"))
    Path(str(files("troef.poker.ranges") / "presets.json")).write_text(json.dumps(ranges, indent=1) + "\n")
