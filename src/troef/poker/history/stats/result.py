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
from typing import IO, Any, NamedTuple, final

from troef._support.checks import printable
from troef.poker.chips import json_number, plain
from troef.poker.history.errors import HandError
from troef.poker.history.record import POSITIONS
from troef.poker.history.stats.totals import Books, Group, Tally

_DECIMALS = 6
_PLAYER = attrgetter("player")
_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


class Result(NamedTuple):
    """One player's results in one unit. The next five fields are None unless the review is split by them.

    The rates are fractions, and None where the player never had the chance.
    """

    player: str
    unit: str
    game: str | None
    limit: str | None
    stakes: tuple[Decimal, ...] | None
    position: str | None
    month: str | None
    hands: int
    net: Decimal
    expected_net: Decimal
    bb_per_100: float
    std_error: float | None
    expected_bb_per_100: float
    expected_std_error: float | None
    vpip: float | None
    preflop_raise: float | None
    three_bet: float | None
    went_to_showdown: float | None
    won_at_showdown: float | None
    rake: Decimal
    """The player's part of each pot's rake, by what they put into that pot."""

    def to_dict(self) -> dict[str, Any]:
        """The JSON form."""
        amounts = {name: json_number(getattr(self, name)) for name in ("net", "expected_net", "rake")}
        return self._asdict() | amounts | {"stakes": self.stakes and list(map(json_number, self.stakes))}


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
    _books: Books
    _by: frozenset[str]

    @property
    def hands(self) -> int:
        """The hands that count."""
        return self._books.hands

    @property
    def owners(self) -> tuple[str, ...]:
        """The players for whom the files were written."""
        return tuple(sorted(self._books.owners))

    @property
    def results(self) -> tuple[Result, ...]:
        """A row for each player and unit, split further if the review was asked to."""
        return tuple(self._rows(self._by))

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

    def _rows(self, by: Collection[str], players: set[str] | None = None) -> Iterator[Result]:
        """One player at a time, as there can be a million."""
        tallies = self._books.tallies
        groups = [group for group in tallies if players is None or group.player in players]
        for _, own in groupby(sorted(groups, key=_PLAYER), key=_PLAYER):
            merged: dict[Group, Tally] = defaultdict(Tally)
            for group in own:
                merged[_split_by(group, by)].merge(tallies[group])
            yield from [_result(group, merged[group]) for group in sorted(merged, key=_order)]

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
    return counts, map(Result.to_dict, review._rows(review._by))


def write_csv(review: Review, file: IO[str], line_end: str = "\r\n") -> None:
    writer = csv.writer(file, lineterminator=line_end)
    # A spreadsheet would take 1/2 for a date, so the stakes get a column each.
    at = Result._fields.index("stakes")
    writer.writerow([*Result._fields[:at], "small_stake", "big_stake", *Result._fields[at + 1 :]])
    for result in review._rows(review._by):
        stakes = (None, None, *(result.stakes or ()))[-2:]
        writer.writerow(map(_cell, (*result[:at], *stakes, *result[at + 1 :])))


def is_ascii(review: Review) -> bool:
    return all(group.player.isascii() and group.unit.isascii() for group in review._books.tallies)


def everyone_in(review: Review) -> set[str]:
    return {group.player for group in review._books.tallies}


def chosen_players(review: Review, players: Iterable[str] | None) -> set[str]:
    """These players; by default the owners, or else everyone."""
    if players is None:
        return set(review.owners) or everyone_in(review)
    return {players} if isinstance(players, str) else set(players)


def _split_by(group: Group, by: Collection[str]) -> Group:
    if "stakes" not in by:
        group = Group(*group[:2], position=group.position, month=group.month)
    return group if by else Group(*group[:2])


def _order(group: Group) -> tuple[Any, ...]:
    place = POSITIONS.index(group.position) if group.position else 0
    stakes = (group.stakes or ())[::-1]
    return group[:2], group.game or "", group.limit or "", stakes, place, group.month or ""


def _result(group: Group, tally: Tally) -> Result:
    rate, error = tally.per_100(tally.blinds, tally.blinds_squared)
    expected_rate, expected_error = tally.per_100(tally.expected_blinds, tally.expected_blinds_squared)
    return Result(
        *group,
        hands=tally.hands,
        net=tally.net,
        expected_net=tally.expected_net,
        bb_per_100=round(rate, _DECIMALS),
        std_error=error and round(error, _DECIMALS),
        expected_bb_per_100=round(expected_rate, _DECIMALS),
        expected_std_error=expected_error and round(expected_error, _DECIMALS),
        vpip=_rate(tally.entered, tally.acted),
        preflop_raise=_rate(tally.raised, tally.acted),
        three_bet=_rate(tally.reraised, tally.could_reraise),
        went_to_showdown=_rate(tally.showdowns, tally.flops),
        won_at_showdown=_rate(tally.showdowns_won, tally.showdowns),
        rake=Decimal(f"{tally.rake:.4f}"),
    )


def _rate(times: int, chances: int) -> float | None:
    return round(times / chances, _DECIMALS) if chances else None


def _cell(value: object) -> object:
    if isinstance(value, str):
        return "'" * value.lstrip().startswith(_FORMULA_STARTS) + printable(value)
    return plain(value) if isinstance(value, Decimal) else value
