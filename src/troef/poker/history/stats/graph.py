"""The graph of a player's winnings. Places in its drawing are in percent, so it fits any screen."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import accumulate
from typing import Any, NamedTuple, final

from troef._support.checks import counted
from troef._support.html import render
from troef.poker.history.money import money_text
from troef.poker.history.query.matches import FoundHand
from troef.poker.history.stats.totals import Group, Series

_MOST_POINTS = 1000
_DECIMALS = 6
_TITLES = {
    "net": "Winnings",
    "expected_net": "All-in adjusted",
    "showdown_net": "With showdown",
    "non_showdown_net": "Without showdown",
}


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

    def to_html(self) -> str:
        """The graph with its key, as a figure that needs nothing from the page around it."""
        lines = [Line(name, _TITLES[name], values) for name, values in self.lines.items()]
        return drawing(self.hands, lines, self.unit, "hand")

    def _repr_html_(self) -> str:
        return self.to_html()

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


class Line(NamedTuple):
    name: str
    """It chooses the color."""
    title: str
    values: Sequence[float]


def drawing(counts: Sequence[int], lines: Sequence[Line], unit: str, noun: str) -> str:
    """Lines over a count of hands or tournaments. The reports, the page and notebooks all show this."""
    values = [value for line in lines for value in line.values]
    amounts = _ticks(min(values), max(values), 0.01, 6)

    def x(count: float) -> str:
        return f"{100 * count / counts[-1]:.2f}"

    def y(value: float) -> str:
        return f"{100 * (amounts[-1] - value) / (amounts[-1] - amounts[0]):.2f}"

    def points(line: Line) -> str:
        return " ".join(f"{x(count)},{y(value)}" for count, value in zip(counts, line.values, strict=True))

    places = 0 if amounts[1] - amounts[0] >= 1 else 2
    totals = [money_text(round(Decimal(line.values[-1]), _DECIMALS), unit) for line in lines]
    return render(
        __package__,
        "graph.html",
        label=f"The net comes to {totals[0]} {unit} over {counted(counts[-1], noun)}",
        noun=noun,
        amounts=[(mark, y(mark), f"{mark:,.{places}f}") for mark in amounts],
        counts=[(x(mark), f"{mark:,.0f}") for mark in _ticks(0, counts[-1], 1, 4) if mark <= counts[-1]],
        lines=[(line, points(line), total) for line, total in zip(lines, totals, strict=True)],
    )


def _ticks(low: float, high: float, finest: float, steps: int) -> list[float]:
    """Round numbers that span the range, in about this many steps."""
    rough = max((high - low) / steps, finest)
    power = 10 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    first = math.floor(low / step)
    return [round(number * step, 2) for number in range(first, max(first + 1, math.ceil(high / step)) + 1)]
