"""Adds a batch of hands to the totals. It is imported late, as it needs NumPy."""

from collections.abc import Collection, Iterator
from decimal import Decimal
from typing import Any

import numpy as np

from troef.poker.games import GAMES
from troef.poker.history.money import TOURNAMENT_CHIPS
from troef.poker.history.parse.formats.ggpoker import GGPoker
from troef.poker.history.query.batches import Batch, Column, grouped, numbered
from troef.poker.history.query.plays import RATED_PLAYS, SHOWDOWN
from troef.poker.history.stats.holdings import UNKNOWN, holding_of
from troef.poker.history.stats.totals import Group, Tally, Totals, add_tally
from troef.poker.positions import POSITION_GROUPS

_BIGGEST_POTS = 10
_FAIR_PART = 0.2  # A pot is no longer that of a player who folds with less than this in it.


def counted_rows(batch: Batch, masked: bool) -> Column:
    if masked:
        return np.ones(len(batch.hand), bool)
    has_masks = batch.of_kinds([kind.site == GGPoker.site for kind in batch.kinds]) & batch.has_owner
    return np.asarray(batch.is_owner | ~has_masks)


def add_names(totals: Totals, batch: Batch, is_listed: Column, is_counted: Column) -> None:
    """Also counts the hands."""

    def names(is_chosen: Column) -> list[str]:
        return [
            batch.words[place] for place in np.flatnonzero(np.bincount(batch.column("player")[is_chosen]))
        ]

    totals.hands += int(np.count_nonzero(np.bincount(batch.hand[is_counted])))
    totals.owners.update(names(batch.is_owner))
    totals.left_out.update(names(is_listed & ~is_counted))


def add_tallies(totals: Totals, batch: Batch, is_counted: Column, by: Collection[str]) -> None:
    if not is_counted.any():
        return
    splits = list(_splits(batch, by))
    rows, starts = grouped(np.flatnonzero(is_counted), [places for places, _ in splits])

    def sums(values: Column) -> list[Any]:
        return list(np.add.reduceat(values[rows], starts).tolist())

    def counts(plays: Column, actions: str) -> Iterator[tuple[int, ...]]:
        by_play = [sums(plays // play & 1) for play in RATED_PLAYS.values()]
        return zip(*by_play, sums(batch.column(actions)), strict=True)

    net = batch.of_words("net", Decimal, object)
    blinds, expected_blinds = batch.net / batch.big_blind, batch.expected_net / batch.big_blind
    rake_rates = batch.of_hands(np.array([entry.rake_rate for entry in batch.entries], float))
    tallies = map(
        Tally,
        np.diff(starts, append=len(rows)).tolist(),
        sums(net),
        sums(batch.of_words("expected_net", Decimal, object)),
        sums(np.where(batch.has_done(SHOWDOWN), net, np.array(Decimal(0)))),
        *map(sums, [blinds, blinds**2, expected_blinds, expected_blinds**2]),
        sums(np.nan_to_num(rake_rates) * batch.of_words("paid", float, float)),
        sums(np.isfinite(rake_rates).astype(int)),
        counts(batch.column("did") & batch.column("could"), "attacks"),
        counts(batch.column("could"), "moves"),
    )
    shared = [[values[place] for place in places[rows[starts]].tolist()] for places, values in splits]
    for tally, (player, game, *rest) in zip(tallies, zip(*shared, strict=True), strict=True):
        add_tally(totals.tallies, Group(player, *game, *rest), tally)


def _splits(batch: Batch, by: Collection[str]) -> Iterator[tuple[Column, list[Any]]]:
    """The player, game, position, month and holding: for each, the rows' places in a list of values."""
    unsplit = np.zeros(len(batch.hand), np.int8), [None]
    games, months, holdings = dict[Any, int](), dict[str, int](), {UNKNOWN: 0}
    yield batch.column("player"), batch.words
    # A tournament's blinds rise all the time, so they are no stakes to split by.
    kinds = [(*kind[1:4], None if kind.unit == TOURNAMENT_CHIPS else kind.stakes) for kind in batch.kinds]
    yield batch.of_kinds(numbered(kinds, games)), list(games)
    yield (batch.column("position"), list(POSITION_GROUPS)) if "position" in by else unsplit
    if "month" in by:
        places = numbered([entry.time[:7] if entry.time else UNKNOWN for entry in batch.entries], months)
        yield batch.of_hands(places), list(months)
    else:
        yield unsplit
    if "holding" in by:
        places = batch.of_words(
            "hole", lambda hole: holdings.setdefault(holding_of(hole), len(holdings)), int
        )
        letters = batch.of_kinds([2 * GAMES[kind.game].hole_cards for kind in batch.kinds])
        yield places * (batch.of_words("hole", len, int) == letters), list(holdings)
    else:
        yield unsplit


def add_series(totals: Totals, batch: Batch, is_drawn: Column) -> None:
    if not is_drawn.any():
        return
    players = batch.column("player")
    units = batch.of_kinds(numbered([kind.unit for kind in batch.kinds], {}))
    showdowns = batch.has_done(SHOWDOWN)
    is_own_pot = showdowns | (batch.net > 0) | (-batch.net >= batch.pot * _FAIR_PART)
    rows, starts = grouped(np.flatnonzero(is_drawn), [players, units])
    for own in np.split(rows, starts[1:]):
        series = totals.series[Group(batch.words[players[own[0]]], batch.kinds[batch.kind[own[0]]].unit)]
        series.times.frombytes(batch.time[own].tobytes())
        series.nets.frombytes(batch.net[own].tobytes())
        series.expected_nets.frombytes(batch.expected_net[own].tobytes())
        series.showdowns += showdowns[own].tobytes()
        least = float(series.pots[-1].pot) if len(series.pots) == _BIGGEST_POTS else -1
        big = own[is_own_pot[own] & (batch.pot[own] > least)]
        series.pots += map(batch.found, big[np.argsort(-batch.pot[big], kind="stable")[:_BIGGEST_POTS]])
        series.pots = sorted(series.pots, key=lambda hand: -hand.pot)[:_BIGGEST_POTS]
