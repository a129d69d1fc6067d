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
from typing import IO, Any, ClassVar, final

from troef._support.checks import counted
from troef.errors import IllegalError
from troef.poker.history.errors import HandError
from troef.poker.history.query.filters import Query
from troef.poker.history.query.names import Roster, check_players
from troef.poker.history.query.plays import RATES
from troef.poker.history.stats.figures import FIGURES, Figures, figures_of
from troef.poker.history.stats.graph import Graph, graph_of
from troef.poker.history.stats.holdings import holding_order
from troef.poker.history.stats.settlement import Settlement, settle
from troef.poker.history.stats.tables import LEGEND, Section, csv_cell, with_counts
from troef.poker.history.stats.totals import Group, Tally, Totals, add_tally
from troef.poker.positions import POSITION_GROUPS

_PLAYER = attrgetter("player")


@final
@dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class Review:
    """The results of all players in some histories."""

    LEGEND: ClassVar[str] = LEGEND
    """What the headings of the tables mean."""

    duplicates: int
    """Hands that had been seen before, and count once."""
    filtered: int
    """Hands that the filters left out."""
    skipped: tuple[HandError, ...]
    """What could not be read or counted."""
    _totals: Totals
    _by: frozenset[str]
    _query: Query
    _roster: Roster

    @property
    def hands(self) -> int:
        """The hands that count."""
        return self._totals.hands

    @property
    def owners(self) -> tuple[str, ...]:
        """The players for whom the files were written."""
        return tuple(sorted(self._totals.owners))

    @property
    def players(self) -> frozenset[str]:
        """Everyone who has figures."""
        return frozenset({group.player for group in self._totals.tallies})

    @property
    def headline(self) -> str:
        """A sentence or two that say what was counted."""
        notes = {"seen before": self.duplicates, "filtered out": self.filtered, "skipped": len(self.skipped)}
        counts = with_counts(f"{counted(self.hands, 'hand')} counted", notes)
        return f"{counts} {self._query.in_words()}".rstrip()

    @property
    def figures(self) -> tuple[Figures, ...]:
        """A row for each player and unit, split further if the review was asked to."""
        return tuple(self._rows(self._by))

    @property
    def graphs(self) -> tuple[Graph, ...]:
        """One for each player and unit that the review was asked to `graph`."""
        whole = self._totals.series.keys() - self._totals.incomplete_series()
        return tuple([graph_of(group, self._totals.series[group]) for group in sorted(whole, key=_order)])

    def iter_figures(self) -> Iterator[Figures]:
        """The `figures` one at a time, as there can be millions."""
        return self._rows(self._by)

    def chosen(self, players: Iterable[str] | None = None) -> frozenset[str]:
        """The main names of these players, who must have a hand; by default the owners, or else everyone."""
        if players is None:
            return frozenset(self.owners) or self.players
        names = self._roster.main_names([players] if isinstance(players, str) else players)
        check_players(names, self.players | self._totals.left_out)
        return names

    def sections(
        self, players: Iterable[str] | None = None, *, by: Collection[str] | None = None
    ) -> list[Section]:
        """The `chosen` players' rows for a report: the owners first, then those with the most hands.

        They are split as the review is, or `by` fewer of its splits; with none, by stakes.
        """
        names = self.chosen(players)
        split = self._rows((self._by if by is None else by) or ["stakes"], names)
        parts = {key: tuple(rows) for key, rows in groupby(split, key=attrgetter("player", "unit"))}
        owners = self._totals.owners
        totals = sorted(self._rows((), names), key=lambda row: (row.player not in owners, -row.hands))
        return [Section(total, parts[total.player, total.unit]) for total in totals]

    def settle(self) -> tuple[Settlement, ...]:
        """Who owes whom in each unit: in the fewest payments for up to 15 players, and in few for more."""
        if self._query.seat_words:
            raise IllegalError(f"only whole hands can be settled: leave out {self._query.seat_words}")
        nets: dict[str, dict[str, Decimal]] = defaultdict(dict)
        for row in self._rows(()):
            nets[row.unit][row.player] = row.net
        return tuple([settle(unit, nets[unit]) for unit in sorted(nets)])

    def to_dict(self, *, results: bool = True) -> dict[str, Any]:
        """The JSON form. Without its `results`, those can be written from `iter_figures`."""
        counts = {
            "hands": self.hands,
            "duplicates": self.duplicates,
            "filtered": self.filtered,
            "skipped": [error.to_dict() for error in self.skipped],
            "owners": list(self.owners),
        }
        return counts | ({"results": [row.to_dict() for row in self.iter_figures()]} if results else {})

    def write_csv(self, file: IO[str], *, line_end: str = "\r\n", excel: bool = False) -> None:
        """As `to_csv`, row by row. For `excel`, a byte order mark comes first if a name needs it."""
        if excel and not all((group.player + group.unit).isascii() for group in self._totals.tallies):
            file.write("\ufeff")
        writer = csv.writer(file, lineterminator=line_end)
        # A spreadsheet would take 1/2 for a date, so the stakes get a column each.
        at, names = FIGURES.index("stakes"), FIGURES[:-1]
        chances = [f"{rate}_chances" for rate in RATES]
        writer.writerow([*names[:at], "small_stake", "big_stake", *names[at + 1 :], *chances])
        for figures in self.iter_figures():
            row, stakes = attrgetter(*names)(figures), (None, None, *(figures.stakes or ()))[-2:]
            writer.writerow(map(csv_cell, (*row[:at], *stakes, *row[at + 1 :], *figures.chances.values())))

    def to_csv(self) -> str:
        """The results as CSV. Text that a spreadsheet would run has a `'` in front."""
        text = io.StringIO()
        self.write_csv(text)
        return text.getvalue()

    def to_html(self, *, players: Iterable[str] | None = None) -> str:
        """One self-contained page on these players: by default the owners, or else everyone.

        It has graphs and the biggest pots for those whom the review was asked to `graph`.
        """
        from troef.poker.history.stats.report import page

        return page(self, self.chosen(players))

    def _rows(self, by: Collection[str], players: Collection[str] | None = None) -> Iterator[Figures]:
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
    place = POSITION_GROUPS.index(group.position) if group.position else 0
    stakes = (group.stakes or ())[::-1]
    holding = holding_order(group.holding) if group.holding else ()
    return group[:2], group.game or "", group.limit or "", stakes, place, group.month or "", holding
