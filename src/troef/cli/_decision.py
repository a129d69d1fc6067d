"""A decision, before or after the flop, for the terminal."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from math import floor, isfinite, log10
from typing import TYPE_CHECKING

from rich.text import Text

from troef.cli._terminal import card_text, console, table
from troef.poker.amounts import amount_text
from troef.poker.solver import Decision, action_colors

if TYPE_CHECKING:
    from rich.console import RenderableType

    from troef.poker import Range
    from troef.poker.tree import Move

_CELL, _BAR = 5, 20
_LEAST_SHOWN = 0.002  # of the fullest cell


def ev_text(value: float, pot: object) -> str:
    """To about a thousandth of the pot."""
    return f"{value:z,.{max(1, 3 - floor(log10(float(str(pot)))))}f}"


def title(node: Decision) -> Iterator[RenderableType]:
    after = f" after {', '.join(node.line)}" if node.line else ""
    yield Text.assemble(
        (f"{node.seat[0].upper()}{node.seat[1:]} acts{after}", "bold"),
        f"; the pot is {amount_text(node.pot)}",
    )
    if node.is_rare:
        often = f"{node.reach:.2%} of the time" if node.reach >= 1e-4 else "almost never"
        yield Text(f"This line is rare: it comes {often}, so its play is only roughly solved.", "yellow")
    elif node.line:
        yield Text(f"this line comes {node.reach:.1%} of the time", "dim")
    yield ""


def grid(node: Decision) -> Iterator[RenderableType]:
    """The 13×13 grid by action, and each action's frequency."""
    styles, marks, has_colors = _styles(node.moves), _marks(node.moves), _has_colors()
    rows = node.grid()
    least = _LEAST_SHOWN * max(sum(weights) for row in rows for weights in row.values())

    def cell(name: str, weights: Sequence[float]) -> Text:
        if sum(weights) <= least:
            return Text("·".center(_CELL), "dim")
        if not has_colors:
            return Text(f"{name:>3}:{marks[weights.index(max(weights))]}")
        return _striped(name.center(_CELL), weights, styles)

    yield Text("\n", no_wrap=True).join(Text(" ").join(cell(*entry) for entry in row.items()) for row in rows)
    legend = table("", "Action", ">Frequency")
    for (action, share), style, mark in zip(node.frequencies.items(), styles, marks, strict=True):
        legend.add_row(Text("  ", style) if has_colors else mark, action, f"{share:.1%}")
    yield ""
    yield legend
    if not has_colors:
        yield "each hand is marked with what it does most"


def bar(moves: Sequence[Move], frequencies: Iterable[float]) -> Text:
    """A stripe for each action, or nothing where there are no colors."""
    return _striped(" " * _BAR, list(frequencies), _styles(moves)) if moves and _has_colors() else Text()


def _has_colors() -> bool:
    """Sixteen colors cannot tell the bets apart."""
    return console().color_system in ("256", "truecolor") and not console().no_color


def _styles(moves: Sequence[Move]) -> list[str]:
    return [f"#000000 on {color}" for color in action_colors(moves)]


def _striped(label: str, weights: Sequence[float], styles: Sequence[str]) -> Text:
    text = Text(label)
    ends = [0, *(round(len(label) * part / (sum(weights) or 1)) for part in accumulate(weights))]
    for number, style in enumerate(styles):
        text.stylize(style, ends[number], ends[number + 1])
    return text


def _marks(moves: Sequence[Move]) -> list[str]:
    letters, bets = {"check": "x", "fold": "f", "call": "c"}, iter("123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    return [letters.get(move.kind) or next(bets) for move in moves]


def hand_rows(node: Decision, wanted: Range, pot: object) -> RenderableType | None:
    """Each action's frequency and EV, for those of the hands that can be here."""
    rows = table("Hand", ">Weight", ">Equity", *(f">{action}" for action in node.actions))
    for place, hand in enumerate(node.hands):
        if hand in wanted and isfinite(node.values[place]):
            cells = zip(node.strategy[:, place], node.action_values[:, place], strict=True)
            rows.add_row(
                card_text(hand),
                f"{node.weights[place]:.2f}",
                f"{node.equities[place]:.1%}",
                *(
                    Text.assemble(f"{share:.0%}", (f" ({ev_text(value, pot)})", "dim"))
                    for share, value in cells
                ),
            )
    return rows if rows.row_count else None
