"""Lays out the graph of a player's winnings. Places are in percent, so it fits any screen."""

import math
from array import array
from collections.abc import Sequence
from typing import NamedTuple

from troef.poker.history.stats.totals import Trail

_MOST_POINTS = 1000


class Mark(NamedTuple):
    value: float
    place: str
    label: str


class Graph(NamedTuple):
    amounts: list[Mark]
    hands: list[Mark]
    lines: dict[str, str]
    """The points of each line, as SVG takes them."""


def graph_of(trail: Trail) -> Graph:
    hands = len(trail.nets)
    order = sorted(range(hands), key=trail.times.__getitem__)
    lines = {"expected": _running(trail.expected_nets, order), "net": _running(trail.nets, order)}
    values = [value for points in lines.values() for _, value in points]
    marks = _ticks(min(values), max(values), 0.01, 6)

    def x(hand: float) -> str:
        return f"{100 * hand / hands:.2f}"

    def y(value: float) -> str:
        return f"{100 * (marks[-1] - value) / (marks[-1] - marks[0]):.2f}"

    places = 0 if marks[1] - marks[0] >= 1 else 2
    return Graph(
        [Mark(mark, y(mark), f"{mark:,.{places}f}") for mark in marks],
        [Mark(mark, x(mark), f"{mark:,.0f}") for mark in _ticks(0, hands, 1, 4) if mark <= hands],
        {kind: " ".join(f"{x(hand)},{y(value)}" for hand, value in points) for kind, points in lines.items()},
    )


def _running(amounts: "array[float]", order: Sequence[int]) -> list[tuple[int, float]]:
    """The running total, at no more points than can be told apart."""
    stride = -(-len(order) // _MOST_POINTS)
    points, total = [(0, 0.0)], 0.0
    for hand, place in enumerate(order, 1):
        total += amounts[place]
        if hand % stride == 0 or hand == len(order):
            points.append((hand, total))
    return points


def _ticks(low: float, high: float, finest: float, steps: int) -> list[float]:
    """Round numbers that span the range, in about this many steps."""
    rough = max((high - low) / steps, finest)
    power = 10 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    first = math.floor(low / step)
    return [round(number * step, 2) for number in range(first, max(first + 1, math.ceil(high / step)) + 1)]
