"""The graph of a player's winnings, and its layout. Places are in percent, so it fits any screen."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate
from typing import Any, NamedTuple, final

from troef.poker.history.query.matches import FoundHand
from troef.poker.history.stats.totals import Group, Series

_MOST_POINTS = 1000
_DECIMALS = 6


@final
@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Graph:
    """One player's winnings in one unit, over their hands in time order."""

    player: str
    unit: str
    hands: tuple[int, ...]
    """How many hands were played at each point: 0, and up to 1,000 more."""
    lines: dict[str, tuple[float, ...]]
    """The running `net`, `expected_net`, `showdown_net` and `non_showdown_net` at those points."""
    biggest_pots: tuple[FoundHand, ...]
    """The ten largest that the player won, showed down, or put a fifth into."""

    def to_dict(self) -> dict[str, Any]:
        """The JSON form."""
        return {
            "player": self.player,
            "unit": self.unit,
            "hands": list(self.hands),
            "lines": {name: list(line) for name, line in self.lines.items()},
            "biggest_pots": [hand.to_dict() for hand in self.biggest_pots],
        }

    def __repr__(self) -> str:
        return f"<Graph of {self.player!r}: {self.hands[-1]:,} hands in {self.unit}>"


def graph_of(group: Group, series: Series) -> Graph:
    count, nets, showdowns = len(series.nets), series.nets, series.showdowns
    order = sorted(range(count), key=series.times.__getitem__)
    hands = (*range(0, count, -(-count // _MOST_POINTS)), count)

    def running(amounts: Iterable[float]) -> tuple[float, ...]:
        totals = list(accumulate(amounts, initial=0.0))
        return tuple([round(totals[hand], _DECIMALS) for hand in hands])

    lines = {
        "net": running(nets[hand] for hand in order),
        "expected_net": running(series.expected_nets[hand] for hand in order),
        "showdown_net": running(nets[hand] if showdowns[hand] else 0 for hand in order),
        "non_showdown_net": running(0 if showdowns[hand] else nets[hand] for hand in order),
    }
    return Graph(
        player=group.player, unit=group.unit, hands=hands, lines=lines, biggest_pots=tuple(series.pots)
    )


class Mark(NamedTuple):
    value: float
    place: str
    label: str


class Layout(NamedTuple):
    amounts: list[Mark]
    hands: list[Mark]
    lines: dict[str, str]
    """The points of each line, as SVG takes them."""


def layout_of(graph: Graph) -> Layout:
    hands, lines = graph.hands[-1], graph.lines
    marks = _ticks(min(map(min, lines.values())), max(map(max, lines.values())), 0.01, 6)

    def x(hand: float) -> str:
        return f"{100 * hand / hands:.2f}"

    def y(value: float) -> str:
        return f"{100 * (marks[-1] - value) / (marks[-1] - marks[0]):.2f}"

    def points(line: tuple[float, ...]) -> str:
        return " ".join(f"{x(hand)},{y(value)}" for hand, value in zip(graph.hands, line, strict=True))

    places = 0 if marks[1] - marks[0] >= 1 else 2
    return Layout(
        [Mark(mark, y(mark), f"{mark:,.{places}f}") for mark in marks],
        [Mark(mark, x(mark), f"{mark:,.0f}") for mark in _ticks(0, hands, 1, 4) if mark <= hands],
        {name: points(line) for name, line in lines.items()},
    )


def _ticks(low: float, high: float, finest: float, steps: int) -> list[float]:
    """Round numbers that span the range, in about this many steps."""
    rough = max((high - low) / steps, finest)
    power = 10 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    first = math.floor(low / step)
    return [round(number * step, 2) for number in range(first, max(first + 1, math.ceil(high / step)) + 1)]
