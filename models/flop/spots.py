"""The spots that the flop model is fitted to and tested on, drawn from Troef's own preflop solutions."""

from collections.abc import Iterator
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np

from troef import Pile, poker
from troef.poker.solver.preflop.flop_model import features, traits
from troef.poker.solver.preflop.showdowns import CLASSES, Floats, class_weights

TRAINING_TABLES: list[dict[str, Any]] = [
    {"stacks": [100] * 6},
    {"stacks": [30] * 6, "big_blind_ante": 1},
    {"stacks": [100] * 4, "rake": 0.05, "rake_cap": 4, "opens": "2.5,limp"},
    {"stacks": [200] * 3},
    {"stacks": [60] * 4, "big_blind_ante": 1},
    {"stacks": [14] * 3, "big_blind_ante": 1},
    {"stacks": [100] * 2},
    {"stacks": [20] * 2},
]
# Each test spot is a table that is not among those, at another depth, and a line.
TEST_SPOTS: list[tuple[dict[str, Any], list[str]]] = [
    (
        {"stacks": [80] * 5, "opens": "2.5"},
        [
            "HJ raise, BB call",
            "BTN raise, BB call",
            "CO raise, BTN raise, CO call",
            "BTN raise, BB raise, BTN call",
        ],
    ),
    ({"stacks": [150] * 3, "opens": "3"}, ["SB raise, BB call", "BTN raise, SB raise, BTN call"]),
    ({"stacks": [45] * 5, "ante": 0.125}, ["HJ raise, CO call", "CO raise, BB call"]),
    ({"stacks": [22] * 4, "ante": 0.125}, ["BTN raise, BB call", "SB call, BB check"]),
]
FLOPS_A_TEST = 12

_FLOPS = [Pile(cards) for cards in combinations(Pile.deck(), 3)]
_STRAYS, _STRAY_WEIGHT = 0.12, 0.01


class Spot(NamedTuple):
    name: str
    """Its file's. Test flops of one spot share what comes before the last hyphen."""
    oop: Floats
    ip: Floats
    stack_to_pot: float
    flop: str


def training_spots(count: int, seed: int) -> Iterator[Spot]:
    """A flop for each, with ranges and depth varied so that the fit can tell their effects apart."""
    lines = [list(_flops_of(poker.solve_preflop(**table))) for table in TRAINING_TABLES]
    for number in range(count):
        rng = np.random.default_rng([seed, number])
        found = lines[max(int(rng.integers(-2, len(lines))), 0)]  # The usual cash game comes three times.
        weights = np.array([chance**0.35 for chance, _ in found])
        _, spot = found[rng.choice(len(found), p=weights / weights.sum())]
        ranges = [_varied(class_weights(hands), rng) for hands in (spot.oop, spot.ip)]
        oop, ip = ranges[::-1] if rng.random() < 0.12 else ranges
        depth = float(spot.stack / spot.pot) * np.exp(rng.normal(0, 0.2))
        yield Spot(
            f"train-{seed}-{number}",
            oop,
            ip,
            float(np.clip(depth, 0.3, 45)),
            f"{_FLOPS[rng.integers(len(_FLOPS))]:poker}",
        )


def test_spots(seed: int) -> Iterator[Spot]:
    """Each has a flop from every part of a list that is sorted by pairs, suits and ranks."""
    flops = sorted(
        _FLOPS, key=lambda flop: (len({c.rank for c in flop}), len({c.suit for c in flop}), flop.mask)
    )
    rng = np.random.default_rng(seed)
    for number, (table, lines) in enumerate(TEST_SPOTS):
        solution = poker.solve_preflop(**table)
        for place, spot in enumerate(map(solution.flop, lines)):
            oop, ip = (class_weights(hands).round(2) for hands in (spot.oop, spot.ip))
            for part in range(FLOPS_A_TEST):
                flop = flops[int((part + rng.random()) * len(flops) / FLOPS_A_TEST)]
                yield Spot(
                    f"test-{number}.{place}-{part}", oop, ip, float(spot.stack / spot.pot), f"{flop:poker}"
                )


def _flops_of(
    solution: poker.PreflopSolution, line: tuple[str, ...] = (), chance: float = 1
) -> Iterator[tuple[float, poker.FlopSpot]]:
    if chance < 1e-4:
        return
    if solution.has_flop(line):
        yield chance, solution.flop(line)
    elif solution.choices(line):
        for action, frequency in solution.node(line).frequencies.items():
            yield from _flops_of(solution, (*line, action), chance * frequency)


def _varied(weights: Floats, rng: np.random.Generator) -> Floats:
    """Tilted towards some kinds of hand, and with a trace of others, since the solver needs their EVs too."""
    tilt = rng.normal(0, 4) * traits()[0] + rng.normal(0, 0.5) * traits()[1]
    tilt += sum(rng.normal(0, 0.3) * features()[name] for name in ("pair", "suited", "ace", "straights"))
    weights = weights * np.exp(tilt)
    weights = (weights / weights.max()).round(2) * (weights > 0.04 * weights.max())
    is_stray = rng.random(CLASSES) < _STRAYS * (1 + 2 * traits()[1].clip(0))
    return np.maximum(weights, _STRAY_WEIGHT * is_stray)
