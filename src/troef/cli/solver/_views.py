"""A solution, a decision and a report over flops, for the terminal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import TYPE_CHECKING

from rich.text import Text

from troef._support.checks import counted
from troef.cli._terminal import card_text, console, table
from troef.poker.amounts import amount_text
from troef.poker.solver import Decision, FlopReport, FlopResult, Solution
from troef.poker.solver.picture import action_colors
from troef.poker.solver.spot import PLAYERS

if TYPE_CHECKING:
    from rich.console import RenderableType

_CELL = 5
_LEAST_SHOWN = 0.002  # of the fullest cell


def chips(value: float, pot: object) -> str:
    """To about a thousandth of the pot."""
    size = float(str(pot))
    return f"{value:z,.{1 if size >= 100 else 2 if size >= 10 else 3 if size >= 1 else 4}f}"


def outcome(solution: Solution) -> Iterator[RenderableType]:
    yield Text.assemble(
        ("Board  ", "dim"),
        card_text(solution.board),
        ("   Pot  ", "dim"),
        amount_text(solution.pot),
        ("   Stack  ", "dim"),
        amount_text(solution.stack),
        "\n",
    )
    rows = table("Player", ">Value", ">Equity")
    for player, value, equity in zip(PLAYERS, solution.values, solution.equities, strict=True):
        rows.add_row(player.capitalize(), Text(chips(value, solution.pot), "bold"), f"{equity:.1%}")
    yield rows
    iterations = counted(solution.iterations, "iteration")
    yield Text(f"exploitable for {solution.exploitability:.2%} of the pot, after {iterations}\n", "dim")


def decision(node: Decision) -> Iterator[RenderableType]:
    after = f" after {', '.join(node.line)}" if node.line else ""
    yield Text.assemble(
        (f"{PLAYERS[node.player].capitalize()} acts{after}", "bold"),
        f"; the pot is {amount_text(node.pot)}\n",
    )
    styles = [f"#000000 on {color}" for color in action_colors(node.actions)]
    marks = _marks(node.actions)
    # Sixteen colors cannot tell the bets apart.
    has_colors = console().color_system in ("256", "truecolor") and not console().no_color
    rows = node.grid()
    least = _LEAST_SHOWN * max(sum(weights) for row in rows for weights in row.values())

    def cell(kind: str, weights: Sequence[float]) -> Text:
        if sum(weights) <= least:
            return Text("·".center(_CELL), "dim")
        if not has_colors:
            return Text(f"{kind:>3}:{marks[weights.index(max(weights))]}")
        text = Text(kind.center(_CELL))
        ends = [0, *(round(_CELL * part / sum(weights)) for part in accumulate(weights))]
        for number, style in enumerate(styles):
            text.stylize(style, ends[number], ends[number + 1])
        return text

    yield Text("\n", no_wrap=True).join(Text(" ").join(cell(*entry) for entry in row.items()) for row in rows)
    legend = table("", "Action", ">Share")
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


def hand_rows(node: Decision, places: Sequence[int]) -> RenderableType:
    """Each action's share and value, for some of the hands."""
    rows = table("Hand", ">Weight", ">Equity", *(f">{action}" for action in node.actions))
    for place in places:
        cells = zip(node.strategy[:, place], node.action_values[:, place], strict=True)
        rows.add_row(
            card_text(node.hands[place]),
            f"{node.weights[place]:.2f}",
            f"{node.equities[place]:.1%}",
            *(
                Text.assemble(f"{share:.0%}", (f" ({chips(value, node.pot)})", "dim"))
                for share, value in cells
            ),
        )
    return rows


def flops(report: FlopReport, pot: object) -> Iterator[RenderableType]:
    mean = report.mean
    actions = [
        *(f">OOP\n{name}" for name in mean.frequencies),
        *(f">IP\n{name}" for name in mean.after_check),
    ]
    rows = table("Flop", ">Weight", ">OOP\nvalue", ">IP\nvalue", ">OOP\nequity", *actions)

    def add(label: Text, row: FlopResult) -> None:
        shares = (row.equities[0], *row.frequencies.values(), *row.after_check.values())
        rows.add_row(
            label,
            f"{row.weight:g}",
            *(chips(value, pot) for value in row.values),
            *(f"{share:.1%}" for share in shares),
        )

    for row in report.flops:
        add(card_text(row.flop), row)
    add(Text("Mean", "bold"), mean)
    yield rows
    worst = max(row.exploitability for row in report.flops)
    yield Text(f"IP acts after a check; exploitable for {worst:.2%} of the pot at most", "dim")
