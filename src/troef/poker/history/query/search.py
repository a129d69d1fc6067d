"""Finds hands by who played them, with what, how, and for how much."""

from __future__ import annotations

import math
import os
from collections.abc import Collection
from contextlib import suppress
from datetime import date
from decimal import Decimal
from functools import partial
from operator import itemgetter
from typing import TYPE_CHECKING, NamedTuple

from troef._support.checks import flag, one_of, quote, whole_number
from troef._support.parallel import Progress
from troef.cards import Pile
from troef.errors import IllegalError, NotationError
from troef.poker.games import GAMES
from troef.poker.history.parse.sources import Paths, find_sources
from troef.poker.history.query.filters import selection_of
from troef.poker.history.query.matches import FoundHand, FoundHands
from troef.poker.history.query.names import check_players, names_of
from troef.poker.history.query.plays import PLAYS
from troef.poker.history.query.scan import Scan
from troef.poker.history.query.segments import Workers
from troef.poker.history.record import POSITIONS
from troef.poker.ranges.range import Range, as_range

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from troef.poker.history.query.batches import Batch, Column

_ORDERS = ("time", "net", "pot")
_SIGNS = {"won": 1, "lost": -1, "even": 0}
_SHORT_POSITIONS = {"ep": 0, "utg": 0, "hj": 1, "co": 2, "btn": 3, "bu": 3, "sb": 4, "bb": 5}
_PLACES = 9  # A quotient of floats may miss a whole number of big blinds by less.


class _Search(NamedTuple):
    players: frozenset[str]
    holding: Range | None
    positions: list[int]
    plays: int
    sign: int | None
    min_pot: float
    max_pot: float
    sort: str
    reverse: bool
    bb: bool

    def fits(self, batch: Batch) -> Column:
        import numpy as np

        pots = self._measured(batch.pot, batch)
        fits = batch.is_one_of(self.players) if self.players else batch.is_owner | ~batch.has_owner
        fits &= batch.has_done(self.plays) & (self.min_pot <= pots) & (pots <= self.max_pot)
        if self.positions:
            fits &= np.isin(batch.columns["position"], self.positions)
        if self.sign is not None:
            fits &= np.sign(batch.net) == self.sign
        if self.holding is not None:
            size = GAMES[self.holding.game].hole_cards
            fits &= batch.of_kinds([GAMES[kind.game].hole_cards == size for kind in batch.kinds])
            fits &= batch.of_words("hole", partial(_holds, self.holding), bool)
        return fits

    def ranks(self, batch: Batch, hands_before: int) -> tuple[Column, Column]:
        """Two numbers for each row, by which the lowest comes first. The second is for ties."""
        way = -1 if self.reverse else 1
        order = hands_before + batch.hand
        if self.sort == "time":
            times = batch.time.copy()
            times[times == math.inf] = -math.inf
            return -way * times, -way * order
        return way * self._measured(batch.net if self.sort == "net" else -batch.pot, batch), order

    def _measured(self, amounts: Column, batch: Batch) -> Column:
        return (amounts / batch.big_blind).round(_PLACES) if self.bb else amounts


def hands(
    paths: Paths,
    *,
    player: str | Collection[str] | None = None,
    holding: Range | str | None = None,
    position: str | Collection[str] | None = None,
    did: str | Collection[str] | None = None,
    result: str | None = None,
    min_pot: float | Decimal | None = None,
    max_pot: float | Decimal | None = None,
    since: date | str | None = None,
    until: date | str | None = None,
    game: str | None = None,
    stakes: str | None = None,
    sort: str = "time",
    reverse: bool = False,
    bb: bool = False,
    limit: int | None = None,
    index: str | os.PathLike[str] | None = None,
    encoding: str | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> FoundHands:
    """The hands in which a player fits all that is asked: by default each hand's owner, or else anyone.

    `holding` is a range, read for `game` or else for hold'em. Of several players or positions any will do;
    of several plays in `did`, such as `3-bet`, `all-in` and `showdown`, all are needed. `result` is `won`,
    `lost` or `even`. `sort` is `time` (the latest first), `net` (the worst first) or `pot` (the largest
    first). With `bb`, the pots and the order go by big blinds. The rest is as for `review`.
    """
    import numpy as np

    selection = selection_of(since, until, game, stakes)
    search = _Search(
        names_of("player", player),
        _range(holding, selection.game),
        list(map(_position, names_of("position", position))),
        sum(PLAYS[one_of("did", play, PLAYS)] for play in names_of("did", did)),
        None if result is None else _SIGNS[one_of("result", result, _SIGNS)],
        0 if min_pot is None else _pot("the least pot", min_pot),
        math.inf if max_pot is None else _pot("the largest pot", max_pot),
        one_of("sort", sort, _ORDERS),
        flag("reverse", reverse),
        flag("bb", bb),
    )
    if search.min_pot > search.max_pot:
        raise IllegalError(f"the least pot ({min_pot}) must not be above the largest ({max_pot})")
    limit = None if limit is None else whole_number("limit", limit, 0)
    scan = Scan(find_sources(paths, encoding), index, selection, Workers(threads, executor, progress))
    best: list[tuple[tuple[float, int], FoundHand]] = []
    matches, known = 0, set[str]()
    for batch in scan.batches():
        rows = np.flatnonzero(search.fits(batch))
        matches += len(rows)
        ranks, ties = search.ranks(batch, scan.hands - len(batch.entries))
        rows = rows[np.lexsort([ties[rows], ranks[rows]])][:limit]
        best += [((ranks[row].item(), ties[row].item()), batch.found(row)) for row in rows.tolist()]
        if limit is not None:
            best = sorted(best, key=itemgetter(0))[:limit]
        if not search.players <= known:
            known.update(batch.of_words("player", str, object))
    check_players(search.players, known)
    found = tuple([hand for _, hand in sorted(best, key=itemgetter(0))])
    return FoundHands(
        hands=found, matches=matches, searched=scan.hands, filtered=scan.filtered, skipped=tuple(scan.skipped)
    )


def _range(holding: Range | str | None, game: str) -> Range | None:
    if holding is None or (isinstance(holding, Range) and not game):
        return holding
    return as_range(holding, GAMES[game or "holdem"])


def _holds(holding: Range, hole: str) -> bool:
    with suppress(IllegalError):  # The cards are not all known, or of another game.
        return bool(hole) and Pile(hole) in holding
    return False


def _position(text: str) -> int:
    name = text.lower().replace("-", " ")
    if name in _SHORT_POSITIONS:
        return _SHORT_POSITIONS[name]
    return POSITIONS.index(one_of("position", name if name in POSITIONS else text, POSITIONS))


def _pot(name: str, value: object) -> float:
    if isinstance(value, int | float | Decimal) and not isinstance(value, bool):
        with suppress(ArithmeticError, ValueError):
            if float(value) >= 0:
                return float(value)
    raise NotationError(f"{name} must be a number of 0 or more, not {quote(value)}")
