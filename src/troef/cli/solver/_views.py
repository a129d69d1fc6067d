"""A solution and its reports, for the terminal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from rich.text import Text

from troef._support.checks import counted
from troef.cards import Card
from troef.cli._decision import bar, ev_text, grid, title
from troef.cli._terminal import card_text, table
from troef.poker.amounts import amount_text
from troef.poker.solver import PLAYERS, ClassReport, NextCardReport, memory_text

if TYPE_CHECKING:
    from rich.console import RenderableType

    from troef.poker import Decision, FlopReport, FlopResult, Sizes, Solution
    from troef.poker.solver import Solver, Spot

_LEAST_SHARE = 0.0005


def price(solver: Solver) -> str:
    first, most = memory_text(solver.memory), solver.most_memory
    rest = (
        f", and up to {memory_text(most)} if its rivers must be refined"
        if most > 2 * solver.memory > 1e8
        else ""
    )
    return f"{first} of memory{rest}"


def question(spot: Spot) -> Iterator[RenderableType]:
    """What was solved."""
    rows = table("", "")
    rows.show_header = False
    facts = [(name.upper(), str(hands)) for name, hands in zip(("oop", "ip"), spot.ranges, strict=True)]
    for street, (oop, ip) in spot.sizes.items():
        facts.append(
            (street.capitalize(), _sizes(oop) if oop == ip else f"OOP: {_sizes(oop)}\nIP: {_sizes(ip)}")
        )
    cap = "" if spot.rake_cap is None else f", at most {amount_text(spot.rake_cap)}"
    facts += [("Added", line) for line in spot.lines]
    facts += [("Locked", f"{line or 'the start'}: {parts}") for line, parts in spot.lock_texts().items()]
    if spot.payouts and spot.stacks:
        facts += [
            (name, " ".join(f"{each:,.10g}" for each in amounts))
            for name, amounts in (("Stacks", spot.stacks), ("Prizes", spot.payouts))
        ]
    else:
        facts.append(("Rake", f"{100 * spot.rake:g}%{cap}" if spot.rake else "none"))
    for name, fact in facts:
        rows.add_row(Text(name, "dim"), fact)
    yield rows
    yield ""


def _sizes(sizes: Sizes) -> str:
    return "; ".join(
        f"{name.replace('_', ' ')} {'none' if value == '' else value}"
        for name, value in sizes.to_dict().items()
    )


def heading(solution: Solution, line: str | Sequence[str]) -> Iterator[RenderableType]:
    """Where play stands after the line."""
    point = solution.spot.line(line)
    yield Text.assemble(
        ("Board  ", "dim"),
        card_text(point.board),
        ("   Pot  ", "dim"),
        amount_text(point.node.pot),
        ("   Stack  ", "dim"),
        amount_text(solution.stack - min(point.node.paid)),
        "\n",
    )
    if point.node.actions:
        node, rows = solution.node(line), table("Player", ">EV", ">Equity")
        for player, value, equity in zip(PLAYERS, node.range_values, node.range_equities, strict=True):
            rows.add_row(
                player.capitalize(), Text(ev_text(value, solution.pot_worth), "bold"), f"{equity:.1%}"
            )
        yield rows
    unit = "EVs are in prize money; " if solution.spot.payouts else ""
    iterations = counted(solution.iterations, "iteration")
    yield Text(f"{unit}exploitable for {solution.exploitability:.2%} of the pot, after {iterations}\n", "dim")


def answer(
    solution: Solution, node: Decision | None, report: ClassReport | NextCardReport | None
) -> Iterator[RenderableType]:
    if node:
        yield from title(node)
    if isinstance(report, ClassReport):
        yield _classes(report, solution.pot_worth)
    elif isinstance(report, NextCardReport):
        yield _cards(report, solution.pot_worth)
    elif node:
        yield from grid(node)


def _classes(report: ClassReport, pot: float) -> RenderableType:
    rows = table("Class", ">Share", ">Equity", ">EV", *(f">{move}" for move in report.moves), "")
    for part in report.made, report.draws:
        shown = {name: row for name, row in part.items() if row.share >= _LEAST_SHARE}
        if shown and part is report.draws:
            rows.add_row()
        for name, row in shown.items():
            shares = list((row.frequencies or {}).values())
            figures = f"{row.share:.1%}", f"{row.equity:.1%}", ev_text(row.value or 0, pot)
            rows.add_row(name, *figures, *(f"{share:.0%}" for share in shares), bar(report.moves, shares))
    return rows


def _cards(report: NextCardReport, pot: float) -> RenderableType:
    actions = (f">{('OOP', 'IP')[report.player]}\n{move}" for move in report.moves)
    rows = table("Card", ">OOP\nequity", ">IP\nequity", ">OOP\nEV", ">IP\nEV", *actions, "")
    for card, row in report.cards.items():
        rows.add_row(
            card_text([Card(card)]),
            *(f"{equity:.1%}" for equity in row.equities),
            *(ev_text(value, pot) for value in row.values),
            *(f"{share:.0%}" for share in row.frequencies.values()),
            bar(report.moves, row.frequencies.values()),
        )
    return rows


def flops(report: FlopReport, textures: Sequence[str], pot: float) -> Iterator[RenderableType]:
    mean = report.mean
    actions = [
        *(f">OOP\n{name}" for name in mean.frequencies),
        *(f">IP\n{name}" for name in mean.after_check),
    ]
    rows = table("Flop", ">Weight", ">OOP\nEV", ">IP\nEV", ">OOP\nequity", *actions)

    def add(label: Text, row: FlopResult) -> None:
        shares = (row.equities[0], *row.frequencies.values(), *row.after_check.values())
        values = (ev_text(value, pot) for value in row.values)
        rows.add_row(label, f"{row.weight:g}", *values, *(f"{share:.1%}" for share in shares))

    for texture in textures:
        for word, row in report.by_texture(texture).items():
            add(Text(word), row)
        rows.add_row()
    for row in () if textures else report.flops:
        add(card_text(row.flop), row)
    add(Text("Mean", "bold"), mean)
    yield rows
    worst = max(row.exploitability for row in report.flops)
    yield Text(f"IP acts after a check; exploitable for {worst:.2%} of the pot at most", "dim")
