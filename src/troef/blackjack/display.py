"""Lays a chart out for reading: as rows with labels, as plain text and as HTML."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import groupby

from troef._support.html import render
from troef.blackjack.rules import Action
from troef.blackjack.strategy import CELLS, UP_CARDS, Chart, Row

# Each cell has its own ground and dark ink, so it reads the same on a light page and on a dark one.
INK = "#1b1f27"
_GROUNDS = {
    Action.HIT: "#e4e7ec",
    Action.STAND: "#f7d774",
    Action.DOUBLE: "#93d9a3",
    Action.SPLIT: "#9cc5f5",
    Action.SURRENDER: "#f5a3a3",
}


def ground(cell: str) -> str:
    return _GROUNDS[CELLS[cell][0]]


def sections(chart: Chart) -> dict[str, list[tuple[str, Row]]]:
    """The tables with a label for each row. Totals that play alike share a row."""
    pairs = [(f"{card},{card}", row) for card, row in chart.pairs.items()]
    tables = {"Hard": _merged(chart.hard), "Soft": _merged(chart.soft), "Pairs": pairs}
    return tables | {f"{cards} cards": list(rows.items()) for cards, rows in chart.near_charlie.items()}


def label_width(chart: Chart) -> int:
    return len("hard 16 " if chart.near_charlie else "12-16 ")


def legend(chart: Chart) -> dict[str, str]:
    """The meaning of each cell that the chart uses."""
    used = {cell for rows in sections(chart).values() for _, row in rows for cell in row.values()}
    return {cell: meaning for cell, meaning in chart.to_dict()["legend"].items() if cell in used}


def as_text(chart: Chart) -> str:
    tables = (
        [(title, UP_CARDS), *((label, row.values()) for label, row in rows)]
        for title, rows in sections(chart).items()
    )
    width = label_width(chart) + 1
    return "\n\n".join(
        "\n".join(
            (label.ljust(width) + "".join(f"{cell:<3}" for cell in cells)).rstrip() for label, cells in lines
        )
        for lines in tables
    )


def as_html(chart: Chart) -> str:
    tables = {"sections": sections(chart), "up_cards": UP_CARDS, "legend": legend(chart)}
    return render("troef.blackjack", "chart.html", rules=chart.rules, ground=ground, ink=INK, **tables)


def _merged(table: Mapping[int, Row]) -> list[tuple[str, Row]]:
    runs = (list(totals) for _, totals in groupby(table, key=table.__getitem__))
    return [(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]), table[run[0]]) for run in runs]
