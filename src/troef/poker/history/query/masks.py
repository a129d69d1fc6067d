"""Which rows of a batch pass a filter. It is imported late, as it needs NumPy."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache, partial

import numpy as np

from troef.cards import Pile
from troef.errors import IllegalError
from troef.poker.games import GAMES, MOST_PLAYERS
from troef.poker.hands.texture import flop_texture
from troef.poker.history.query.batches import Batch, Column
from troef.poker.history.query.filters import POT_TYPES, SeatFilter
from troef.poker.history.query.plays import FLOP, SHOWDOWN, VPIP
from troef.poker.history.query.segments import NO_STACK, STACK_STEPS
from troef.poker.ranges.range import Range

_FLOP_LETTERS = 6


def passing(batch: Batch, seat_filter: SeatFilter) -> Column:
    passes: Column = np.ones(len(batch.hand), bool)
    for mask in _masks(batch, seat_filter):
        passes &= mask
    return passes


def took_part(batch: Batch) -> Column:
    """All but those who folded at once."""
    return np.asarray((batch.column("did") & (VPIP | FLOP | SHOWDOWN) > 0) | (batch.net > 0))


def _masks(batch: Batch, wanted: SeatFilter) -> Iterator[Column]:
    if wanted.plays:
        yield batch.has_done(wanted.plays)
    if wanted.positions:
        yield np.isin(batch.column("position"), wanted.positions)
    if wanted.versus:
        yield _most_among(batch, "opponents", np.isin(batch.column("position"), wanted.versus)) > 0
    if wanted.raises:
        raises = batch.of_hands([min(entry.raises, len(POT_TYPES) - 1) for entry in batch.entries])
        yield np.isin(raises, wanted.raises) & np.where(raises, took_part(batch), batch.has_done(FLOP))
    if wanted.flop_players or wanted.textures:
        yield batch.has_done(FLOP)
    if wanted.flop_players:
        yield np.isin(batch.of_hands(np.bincount(batch.hand, batch.has_done(FLOP))), wanted.flop_players)
    for words in wanted.textures:
        flops = [entry.boards[:_FLOP_LETTERS] for entry in batch.entries]
        yield batch.of_hands([not words.isdisjoint(_texture(flop)) for flop in flops])
    if wanted.stacks:
        effective = np.minimum(batch.column("stack"), _most_among(batch, "still_in", batch.column("stack")))
        yield (effective != NO_STACK) & _is_within(effective / STACK_STEPS, *wanted.stacks)
    if wanted.pots:
        yield _is_within(batch.in_big_blinds(batch.pot) if wanted.bb else batch.pot, *wanted.pots)
    if wanted.sign is not None:
        yield np.sign(batch.net) == wanted.sign
    if wanted.holding is not None:
        size = GAMES[wanted.holding.game].hole_cards
        yield batch.of_kinds([GAMES[kind.game].hole_cards == size for kind in batch.kinds])
        yield batch.of_words("hole", partial(_holds, wanted.holding), bool)


def _most_among(batch: Batch, seats: str, values: Column) -> Column:
    """For each row, the largest value among the other seats of its hand that have a bit in this column."""
    first_rows = np.arange(len(values)) - batch.seat
    most: Column = np.zeros(len(values), np.int64)
    for seat in range(MOST_PLAYERS):
        is_among = (batch.column(seats) >> seat & 1 > 0) & (batch.seat != seat)
        most = np.maximum(most, values.take(first_rows + seat, mode="clip") * is_among)
    return most


def _is_within(values: Column, least: float, most: float) -> Column:
    return (least <= values) & (values <= most)


@lru_cache(maxsize=1 << 15)
def _texture(flop: str) -> tuple[str, ...]:
    with suppress(IllegalError):  # The flop is not known.
        return flop_texture(flop)
    return ()


def _holds(holding: Range, hole: str) -> bool:
    with suppress(IllegalError):  # The cards are not all known, or of another game.
        return bool(hole) and Pile(hole) in holding
    return False
