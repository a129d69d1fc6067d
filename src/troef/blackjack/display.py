"""Lays a chart out for reading: as rows with labels, as plain text and as HTML."""

from __future__ import annotations

from collections.abc import Mapping
from html import escape
from itertools import groupby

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
_HEADING = "text-align:center;padding:.2em .4em;white-space:nowrap"


def ground(cell: str) -> str:
    return _GROUNDS[CELLS[cell][0]]


def sections(chart: Chart) -> dict[str, list[tuple[str, Row]]]:
    """The three tables with a label for each row. Totals that play alike share a row."""
    pairs = [(f"{card},{card}", row) for card, row in chart.pairs.items()]
    return {"Hard": _merged(chart.hard), "Soft": _merged(chart.soft), "Pairs": pairs}


def legend(chart: Chart) -> dict[str, str]:
    """The meaning of each cell that the chart uses."""
    used = {cell for rows in sections(chart).values() for _, row in rows for cell in row.values()}
    return {cell: meaning for cell, meaning in chart.to_dict()["legend"].items() if cell in used}


def as_text(chart: Chart) -> str:
    tables = (
        [(title, UP_CARDS), *((label, row.values()) for label, row in rows)]
        for title, rows in sections(chart).items()
    )
    return "\n\n".join(
        "\n".join(f"{label:<7}{''.join(f'{cell:<3}' for cell in cells)}".rstrip() for label, cells in lines)
        for lines in tables
    )


def as_html(chart: Chart) -> str:
    tables = "".join(_html_table(title, rows) for title, rows in sections(chart).items())
    keys = " ".join(
        f'<span style="white-space:nowrap;margin-right:1em"><span style="{_style(cell)}">{cell}</span> '
        f"{meaning}</span>"
        for cell, meaning in legend(chart).items()
    )
    return (
        f"<div><p>{escape(str(chart.rules))}</p>"
        f'<div style="display:flex;flex-wrap:wrap;gap:1em;align-items:flex-start">{tables}</div>'
        f'<p style="line-height:2">{keys}</p></div>'
    )


def _merged(table: Mapping[int, Row]) -> list[tuple[str, Row]]:
    runs = (list(totals) for _, totals in groupby(table, key=table.__getitem__))
    return [(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]), table[run[0]]) for run in runs]


def _style(cell: str) -> str:
    return f"background:{ground(cell)};color:{INK};text-align:center;padding:.2em .4em;border-radius:3px"


def _html_table(title: str, rows: list[tuple[str, Row]]) -> str:
    head = "".join(f'<th scope="col" style="{_HEADING}">{text}</th>' for text in (title, *UP_CARDS))
    body = "".join(
        f'<tr style="background:none"><th scope="row" style="{_HEADING}">{label}</th>'
        + "".join(f'<td style="{_style(cell)};min-width:1.3em">{cell}</td>' for cell in row.values())
        + "</tr>"
        for label, row in rows
    )
    style = "border-collapse:separate;border-spacing:2px;margin:0;width:auto;color:inherit"
    return f'<table style="{style}"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>'
