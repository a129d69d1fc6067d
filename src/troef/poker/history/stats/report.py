"""A review as one self-contained HTML page."""

from troef._support.checks import printable
from troef._support.html import render
from troef.poker.history.stats import rows
from troef.poker.history.stats.graph import graph_of
from troef.poker.history.stats.result import Review
from troef.poker.history.stats.totals import Group, Trail

_MOST_GRAPHS = 20
_MOST_SKIPPED = 200


def page(review: Review, players: set[str]) -> str:
    sections = rows.sections(review, players)
    shown = [
        (section, _whole_trail(review, section) if number < _MOST_GRAPHS else None)
        for number, section in enumerate(sections[: rows.MOST_PLAYERS_SHOWN])
    ]
    return render(
        __package__,
        "report.html",
        headline=rows.headline(review),
        sections=shown,
        more_sections=len(sections) - len(shown),
        skipped=list(map(str, review.skipped[:_MOST_SKIPPED])),
        more_skipped=len(review.skipped[_MOST_SKIPPED:]),
        rows=rows,
        graph_of=graph_of,
        printable=printable,
    )


def _whole_trail(review: Review, section: rows.Section) -> Trail | None:
    trail = review._books.trails.get(Group(*section.total[:2]))
    return trail if trail and len(trail.nets) == section.total.hands else None
