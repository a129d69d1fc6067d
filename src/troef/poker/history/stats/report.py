"""A review as one self-contained HTML page."""

from typing import NamedTuple

from troef._support.checks import printable
from troef._support.html import render
from troef.poker.games import GAMES
from troef.poker.history.money import money_text
from troef.poker.history.stats.figures import Figures
from troef.poker.history.stats.graph import Graph, graph_of
from troef.poker.history.stats.review import Review
from troef.poker.history.stats.tables import Section
from troef.poker.history.stats.totals import Group
from troef.poker.ranges.hand_classes import grid

_MOST_GRAPHS = 20
_MOST_PLAYERS = 500


class _Cell(NamedTuple):
    holding: str
    figures: Figures | None
    shade: float
    """From 0 to 1, by the size of the net."""


def page(review: Review, players: frozenset[str]) -> str:
    sections = review.sections(players, by=review._by - {"holding"})
    shown = sections[:_MOST_PLAYERS]
    by_holding = review.sections(players) if "holding" in review._by else []
    return render(
        __package__,
        "report.html",
        headline=review.headline,
        legend=review.LEGEND,
        sections=shown,
        graphs=_graphs(review, shown),
        by_holding=by_holding,
        grids=list(map(_grid, review.sections(players, by=["holding"])[:_MOST_GRAPHS] if by_holding else [])),
        more_sections=len(sections) - len(shown),
        skipped=review.skipped,
        money_text=money_text,
        printable=printable,
    )


def _graphs(review: Review, sections: list[Section]) -> dict[int, Graph]:
    """By the section's number: those of all owners, and of the first others that have one."""
    totals, graphs, others = review._totals, {}, 0
    whole = totals.series.keys() - totals.incomplete_series()
    for number, total in enumerate([section.total for section in sections]):
        if (group := Group(total.player, total.unit)) in whole:
            others += total.player not in totals.owners
            if others <= _MOST_GRAPHS:
                graphs[number] = graph_of(group, totals.series[group])
    return graphs


def _grid(section: Section) -> list[list[_Cell]]:
    """Empty if no two-card hand is known."""
    kinds = grid(GAMES["holdem"])
    held = {part.holding: part for part in section.parts if len(str(part.holding)) <= len("AKs")}
    largest = max([abs(part.net) for part in held.values()], default=0) or 1

    def cell(kind: str) -> _Cell:
        return _Cell(kind, held.get(kind), float(abs(held[kind].net) / largest) ** 0.5 if kind in held else 0)

    return [list(map(cell, row)) for row in kinds] if held else []
