"""What a review found."""

from __future__ import annotations

import csv
import io
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from itertools import groupby
from operator import attrgetter
from typing import IO, Any, final

from troef._support.checks import cell_text
from troef.poker.amounts import plain
from troef.poker.history.errors import HandError
from troef.poker.history.query.filters import Selection
from troef.poker.history.query.plays import RATES
from troef.poker.history.record import POSITIONS
from troef.poker.history.stats.figures import FIGURES, Figures, Result, figures_of, result_of
from troef.poker.history.stats.graph import Graph, graph_of
from troef.poker.history.stats.holdings import holding_order
from troef.poker.history.stats.settlement import Settlement, settle
from troef.poker.history.stats.totals import Group, Tally, Totals, add_tally

_PLAYER = attrgetter("player")


@final
@dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class Review:
    """The results of all players in some histories."""

    duplicates: int
    """Hands that had been seen before, and count once."""
    filtered: int
    """Hands that the filters left out."""
    skipped: tuple[HandError, ...]
    """What could not be read or counted."""
    _totals: Totals
    _by: frozenset[str]
    _selection: Selection

    @property
    def hands(self) -> int:
        """The hands that count."""
        return self._totals.hands

    @property
    def owners(self) -> tuple[str, ...]:
        """The players for whom the files were written."""
        return tuple(sorted(self._totals.owners))

    @property
    def results(self) -> tuple[Result, ...]:
        """The `figures` as named tuples, which have fewer fields and are not split by holding."""
        return tuple(map(result_of, self._rows(self._by - {"holding"})))

    @property
    def figures(self) -> tuple[Figures, ...]:
        """A row for each player and unit, split further if the review was asked to."""
        return tuple(self._rows(self._by))

    @property
    def graphs(self) -> tuple[Graph, ...]:
        """One for each player and unit that the review was asked to `graph`."""
        whole = self._totals.series.keys() - self._totals.incomplete_series()
        return tuple([graph_of(group, self._totals.series[group]) for group in sorted(whole, key=_order)])

    def settle(self) -> tuple[Settlement, ...]:
        """Who owes whom in each unit: in the fewest payments for up to 15 players, and in few for more."""
        nets: dict[str, dict[str, Decimal]] = defaultdict(dict)
        for row in self._rows(()):
            nets[row.unit][row.player] = row.net
        return tuple([settle(unit, nets[unit]) for unit in sorted(nets)])

    def to_dict(self) -> dict[str, Any]:
        """The JSON form."""
        counts, rows = json_parts(self)
        return counts | {"results": list(rows)}

    def to_csv(self) -> str:
        """The results as CSV. Text that a spreadsheet would run has a `'` in front."""
        text = io.StringIO()
        write_csv(self, text)
        return text.getvalue()

    def to_html(self, *, players: Iterable[str] | None = None) -> str:
        """One self-contained page on these players: by default the owners, or else everyone.

        It has graphs and the biggest pots for those whom the review was asked to `graph`.
        """
        from troef.poker.history.stats.report import page

        return page(self, chosen_players(self, players))

    def _rows(self, by: Collection[str], players: set[str] | None = None) -> Iterator[Figures]:
        """One player at a time, as there can be a million."""
        tallies = self._totals.tallies
        groups = [group for group in tallies if players is None or group.player in players]
        for _, own in groupby(sorted(groups, key=_PLAYER), key=_PLAYER):
            merged: dict[Group, Tally] = {}
            for group in own:
                add_tally(merged, _split_by(group, by), tallies[group])
            yield from [figures_of(group, merged[group]) for group in sorted(merged, key=_order)]

    def __repr__(self) -> str:
        return f"<Review of {self.hands:,} hands, {len(self.skipped):,} skipped>"


def json_parts(review: Review) -> tuple[dict[str, Any], Iterator[dict[str, Any]]]:
    """The JSON form without its `results`, and those one by one."""
    counts = {
        "hands": review.hands,
        "duplicates": review.duplicates,
        "filtered": review.filtered,
        "skipped": [error.to_dict() for error in review.skipped],
        "owners": list(review.owners),
    }
    return counts, map(Figures.to_dict, review._rows(review._by))


def write_csv(review: Review, file: IO[str], line_end: str = "\r\n") -> None:
    writer = csv.writer(file, lineterminator=line_end)
    # A spreadsheet would take 1/2 for a date, so the stakes get a column each.
    at, names = FIGURES.index("stakes"), FIGURES[:-1]
    chances = [f"{rate}_chances" for rate in RATES]
    writer.writerow([*names[:at], "small_stake", "big_stake", *names[at + 1 :], *chances])
    for figures in review._rows(review._by):
        row, stakes = attrgetter(*names)(figures), (None, None, *(figures.stakes or ()))[-2:]
        writer.writerow(map(_cell, (*row[:at], *stakes, *row[at + 1 :], *figures.chances.values())))


def is_ascii(review: Review) -> bool:
    return all(group.player.isascii() and group.unit.isascii() for group in review._totals.tallies)


def everyone_in(review: Review) -> set[str]:
    return {group.player for group in review._totals.tallies}


def chosen_players(review: Review, players: Iterable[str] | None) -> set[str]:
    """These players; by default the owners, or else everyone."""
    if players is None:
        return set(review.owners) or everyone_in(review)
    return {players} if isinstance(players, str) else set(players)


def _split_by(group: Group, by: Collection[str]) -> Group:
    return Group(
        group.player,
        group.unit,
        *((group.game, group.limit, group.stakes) if "stakes" in by else (None, None, None)),
        group.position if "position" in by else None,
        group.month if "month" in by else None,
        group.holding if "holding" in by else None,
    )


def _order(group: Group) -> tuple[Any, ...]:
    place = POSITIONS.index(group.position) if group.position else 0
    stakes = (group.stakes or ())[::-1]
    holding = holding_order(group.holding) if group.holding else ()
    return group[:2], group.game or "", group.limit or "", stakes, place, group.month or "", holding


def _cell(value: object) -> object:
    if isinstance(value, str):
        return cell_text(value)
    return plain(value) if isinstance(value, Decimal) else value
