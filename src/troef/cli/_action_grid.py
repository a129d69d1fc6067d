"""The 13×13 grid of a solver's decision, colored by action, for the terminal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import TYPE_CHECKING

from rich.text import Text

from troef.cli._terminal import console, table
from troef.poker.solver import action_colors

if TYPE_CHECKING:
    from rich.console import RenderableType

    from troef.poker import Decision, PreflopDecision

_CELL = 5
_LEAST_SHOWN = 0.002  # of the fullest cell


def action_grid(node: Decision | PreflopDecision) -> Iterator[RenderableType]:
    styles = [f"#000000 on {color}" for color in action_colors(node.actions)]
    marks = _marks(node.actions)
    # Sixteen colors cannot tell the bets apart.
    has_colors = console().color_system in ("256", "truecolor") and not console().no_color
    rows = node.grid()
    least = _LEAST_SHOWN * max(sum(weights) for row in rows for weights in row.values())

    def cell(name: str, weights: Sequence[float]) -> Text:
        if sum(weights) <= least:
            return Text("·".center(_CELL), "dim")
        if not has_colors:
            return Text(f"{name:>3}:{marks[weights.index(max(weights))]}")
        text = Text(name.center(_CELL))
        ends = [0, *(round(_CELL * part / sum(weights)) for part in accumulate(weights))]
        for number, style in enumerate(styles):
            text.stylize(style, ends[number], ends[number + 1])
        return text

    yield Text("\n", no_wrap=True).join(Text(" ").join(cell(*entry) for entry in row.items()) for row in rows)
    legend = table("", "Action", ">Frequency")
    for (action, share), style, mark in zip(node.frequencies.items(), styles, marks, strict=True):
        legend.add_row(Text("  ", style) if has_colors else mark, action, f"{share:.1%}")
    yield ""
    yield legend
    if not has_colors:
        yield "each hand is marked with what it does most"


def _marks(actions: Sequence[str]) -> list[str]:
    letters = {"check": "x", "fold": "f", "call": "c"}
    bets = iter("123456789ABC")
    return [letters.get(action) or next(bets) for action in actions]
