"""The colors of actions, and decisions and reports as HTML for notebooks."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import TYPE_CHECKING

from troef._support.html import render
from troef.cards import Card
from troef.poker.tree import Move
from troef.poker.tree.nodes import FOLD

if TYPE_CHECKING:
    from troef.poker.solver.solution.decision import Decision
    from troef.poker.solver.solution.reports import ClassReport, NextCardReport

_FOLD, _PASSIVE = "#7fa8dc", "#79c596"
_SMALLEST_BET, _LARGEST_BET = (246, 196, 110), (222, 92, 92)


def action_colors(moves: Sequence[Move]) -> list[str]:
    """Blue folds, green checks or calls, and the larger a bet the redder. Black can be read on each."""
    passive = [_FOLD if move == FOLD else _PASSIVE for move in moves if not move.amount]
    bets = len(moves) - len(passive)
    parts = [number / (bets - 1) if bets > 1 else 0.7 for number in range(bets)]
    pairs = list(zip(_SMALLEST_BET, _LARGEST_BET, strict=True))
    return passive + ["#" + bytes(round(a + (b - a) * part) for a, b in pairs).hex() for part in parts]


def decision_html(node: Decision) -> str:
    rows = node.grid()
    fullest = max(sum(weights) for row in rows for weights in row.values())

    def tile(weights: Sequence[float]) -> dict[str, str] | None:
        total = sum(weights)
        return _mix(node.moves, [weight / total for weight in weights], total / fullest) if total else None

    board = f" on {node.board:symbol}" if node.board else ""
    return render(
        __package__,
        "decision.html",
        rows=[[(name, tile(weights)) for name, weights in row.items()] for row in rows],
        caption=f"{node.seat[0].upper()}{node.seat[1:]}{board}: {', '.join(node.line) or 'the start'}",
        actions=zip(node.frequencies.items(), action_colors(node.moves), strict=True),
    )


def classes_html(report: ClassReport) -> str:
    tables = {
        title: [
            (
                name,
                [f"{row.share:.1%}", f"{row.equity:.1%}", f"{row.value:.4g}"],
                _mix(report.moves, row.frequencies.values()),
            )
            for name, row in rows.items()
            if row.frequencies
        ]
        for title, rows in (("Made hand", report.made), ("Draw", report.draws))
    }
    return _report_html(tables, ["Share", "Equity", "EV"], report.moves)


def cards_html(report: NextCardReport) -> str:
    tables: dict[str, list[object]] = {}
    for name, row in report.cards.items():
        figures = [f"{row.equities[0]:.1%}", *(f"{value:.4g}" for value in row.values)]
        card = Card(name)
        tables.setdefault(f"{card.suit:symbol}", []).append(
            (f"{card:symbol}", figures, _mix(report.moves, row.frequencies.values()))
        )
    return _report_html(tables, ["OOP equity", "OOP EV", "IP EV"], report.moves)


def _report_html(tables: object, headings: Sequence[str], moves: Sequence[Move]) -> str:
    legend = list(zip(moves, action_colors(moves), strict=True))
    return render(__package__, "report.html", tables=tables, headings=headings, legend=legend)


def _mix(moves: Sequence[Move], frequencies: Iterable[float], height: float = 1) -> dict[str, str]:
    """A ground with a stripe for each action."""
    shares = list(frequencies)
    ends = [0, *accumulate(shares)]
    stripes = ",".join(
        f"{color} {ends[n]:.1%} {ends[n + 1]:.1%}" for n, color in enumerate(action_colors(moves))
    )
    return {
        "style": f"background:linear-gradient(to right,{stripes}) bottom/100% {height:.0%} no-repeat",
        "detail": ", ".join(f"{move} {share:.0%}" for move, share in zip(moves, shares, strict=True)),
    }
