"""Tournament results: reads the summaries, counts each tournament once, and adds them up."""

import csv
import io
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime
from decimal import Decimal
from itertools import accumulate
from typing import Any, final

from troef._support.checks import counted, one_of, printable
from troef._support.html import render
from troef._support.parallel import Progress
from troef.poker.amounts import amount_text
from troef.poker.history.errors import HandError
from troef.poker.history.money import money_text
from troef.poker.history.parse.sources import Paths, find_sources
from troef.poker.history.parse.summaries.base import Summary
from troef.poker.history.query.names import check_players, names_of
from troef.poker.history.query.selection import selection_of
from troef.poker.history.stats.graph import Line, drawing
from troef.poker.history.stats.roi import SPLITS, TournamentTotals, summed_prizes, totals_of
from troef.poker.history.stats.tables import csv_cell, with_counts
from troef.poker.history.tournament import COLUMNS, Tournament


@final
@dataclass(frozen=True, kw_only=True, repr=False)
class TournamentResults:
    """What some tournaments cost and paid."""

    tournaments: tuple[Tournament, ...]
    """From the earliest."""
    duplicates: int
    """Summaries of what had been seen before."""
    filtered: int
    """Tournaments of other days or other players."""
    skipped: tuple[HandError, ...]
    """What could not be read."""
    _by: frozenset[str]

    @property
    def totals(self) -> tuple[TournamentTotals, ...]:
        """A row for each unit, split further if the results were asked to be."""
        return tuple(totals_of(self.tournaments, self._by))

    @property
    def units(self) -> tuple[str, ...]:
        """Those of the buy-ins, which are never added together."""
        return tuple(sorted({each.unit for each in self.tournaments}))

    @property
    def headline(self) -> str:
        """A sentence that says what was counted."""
        notes = {"seen before": self.duplicates, "filtered out": self.filtered, "skipped": len(self.skipped)}
        return with_counts(f"{counted(len(self.tournaments), 'tournament')} read", notes)

    def table(self, unit: str, by: Collection[str] | None = None) -> list[list[str]]:
        """The headings and the rows of one unit as text; split as the results are, or `by` these."""
        by, own = self._by if by is None else by, self._in(unit)
        rows = [(_label(row), row) for row in totals_of(own, by)] if by else []
        if len(rows) != 1:
            rows += [("all", row) for row in totals_of(own, ())]
        headings = ["", "Tournaments", "Cost", "Won", "Net", "ROI", "In the money"]
        return [headings, *[[label, *_cells(row)] for label, row in rows]]

    def notes(self, unit: str) -> list[str]:
        """Sentences on what the table of one unit leaves out."""
        (total,) = totals_of(self._in(unit), ())
        notes = [f"Also won: {amount_text(amount)} {name}." for name, amount in total.other_prizes.items()]
        if total.unknown:
            which = f"{counted(total.unknown, 'tournament')} without a result or a cost"
            notes.append(f"Not counted: {which}, which cost at least {amount_text(total.unknown_cost)}.")
        return notes

    def graph_html(self, unit: str) -> str:
        """The running net in one unit, as a figure for a page."""
        nets = [float(each.net) for each in self._in(unit) if each.net is not None]
        line = Line("net", "Net", list(accumulate(nets, initial=0.0)))
        return drawing(range(len(nets) + 1), [line], unit, "tournament") if nets else ""

    def to_dict(self) -> dict[str, Any]:
        """The JSON form."""
        return {
            "duplicates": self.duplicates,
            "filtered": self.filtered,
            "skipped": [error.to_dict() for error in self.skipped],
            "totals": [row.to_dict() for row in self.totals],
            "tournaments": [each.to_dict() for each in self.tournaments],
        }

    def to_csv(self) -> str:
        """A row for each tournament. Text that a spreadsheet would run has a `'` in front."""
        text = io.StringIO()
        writer = csv.writer(text)
        writer.writerow(COLUMNS)
        for each in self.tournaments:
            prizes = "; ".join(f"{amount} {unit}" for unit, amount in each.other_prizes.items())
            writer.writerow(
                [csv_cell(prizes if name == "other_prizes" else getattr(each, name)) for name in COLUMNS]
            )
        return text.getvalue()

    def to_html(self) -> str:
        """One self-contained page, with each unit's graph and its totals by buy-in, month and site."""
        return render(
            __package__,
            "results.html",
            results=self,
            splits=SPLITS,
            skipped=self.skipped,
            printable=printable,
        )

    def _in(self, unit: str) -> list[Tournament]:
        one_of("unit", unit, self.units)
        return [each for each in self.tournaments if each.unit == unit]

    def _repr_html_(self) -> str:
        return "".join(map(self.graph_html, self.units))

    def __repr__(self) -> str:
        return f"<TournamentResults: {self.headline.rstrip('.')}>"


def results(
    paths: Paths,
    *,
    player: str | Collection[str] | None = None,
    since: date | str | None = None,
    until: date | str | None = None,
    by: str | Collection[str] | None = None,
    encoding: str | None = None,
    progress: Progress | None = None,
) -> TournamentResults:
    """The tournaments whose summaries are in these files, folders and zip archives. Hands are passed over.

    `player` is one person's name or names; by default each summary is about its owner. `since` and `until`
    are days, both included. `by` splits the totals by `buy-in`, `month`, `site` or several.
    """
    from troef.poker.history.parse.summaries.reader import read_summaries

    names, selection = names_of("player", player), selection_of(since, until, None, None)
    splits = frozenset([one_of("by", split, SPLITS) for split in names_of("by", by)])
    summaries, skipped = read_summaries(find_sources(paths, encoding), sorted(names), progress)
    entries = list(_entries(summaries))
    tournaments = list(map(_joined, entries))
    check_players(names, {each.player for each in tournaments if each.player}, "tournament")
    kept = [
        each
        for each in tournaments
        if (not names or each.player in {*names, None})
        and selection.has_time(each.time.isoformat() if each.time else None)
    ]
    return TournamentResults(
        tournaments=tuple(sorted(kept, key=lambda each: each.time or datetime.max)),
        duplicates=len(summaries) - sum(map(len, entries)),
        filtered=len(tournaments) - len(kept),
        skipped=tuple(skipped),
        _by=splits,
    )


def _entries(summaries: list[Summary]) -> Iterator[list[Tournament]]:
    """For each player's tournament, the fullest summary of the whole or of each entry."""
    owners = {(each.site, each.id): each.player for each, _ in summaries[::-1] if each.player}
    groups: dict[tuple[str, str, str | None], dict[str, Tournament]] = defaultdict(dict)
    for each, entry in summaries:
        group = groups[each.site, each.id, each.player or owners.get((each.site, each.id))]
        group[entry] = max(group.get(entry, each), each, key=_fullness)
    return (list(group.values()) for group in groups.values())


def _fullness(each: Tournament) -> tuple[object, ...]:
    """A summary that was written before the end has fewer entries, or no result."""
    return each.entries, each.prize is not None, each.cost or 0, each.won or 0, -(each.place or 0)


def _joined(entries: list[Tournament]) -> Tournament:
    """An entry that was followed by another won no prize, whatever its summary knew."""
    if len(entries) == 1:
        return entries[0]
    costs = [each.cost for each in entries if each.cost is not None]
    is_known = entries[-1].prize is not None
    return replace(
        entries[-1],
        entries=len(entries),
        cost=sum(costs, Decimal(0)) if len(costs) == len(entries) else None,
        prize=sum([each.prize or Decimal(0) for each in entries], Decimal(0)) if is_known else None,
        bounties=sum([each.bounties for each in entries], Decimal(0)),
        other_prizes=summed_prizes(entries),
        place=min([each.place for each in entries if each.place], default=None) if is_known else None,
    )


def _label(row: TournamentTotals) -> str:
    buy_in = None if row.buy_in is None else amount_text(row.buy_in)
    return ", ".join(filter(None, [buy_in, row.month, row.site])) or "unknown"


def _cells(row: TournamentTotals) -> list[str]:
    error = "" if row.std_error is None else f" ± {row.std_error:,.1%}"
    return [
        f"{row.count:,}",
        money_text(row.cost, row.unit, ""),
        money_text(row.won, row.unit, ""),
        money_text(row.net, row.unit),
        "-" if row.roi is None else f"{row.roi:+z,.1%}{error}",
        "-" if row.in_the_money is None else f"{row.in_the_money:.1%}",
    ]
