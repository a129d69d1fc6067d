"""Deals the hands that a view does not show from ranges."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import lru_cache
from itertools import accumulate
from random import Random
from typing import TypeAlias

from troef._support.checks import quote, whole_number
from troef._support.seeds import derived_seed
from troef.errors import IllegalError, LimitError, NotationError
from troef.poker.games import Game
from troef.poker.ranges.hand_classes import indices_of, pile_of
from troef.poker.ranges.omaha.hand_sets import HandSets
from troef.poker.ranges.range import Range, as_range, weights_of
from troef.poker.rules.cards import Dealt, mask_of

MOST_TRIES = 100_000
_MOST_LISTED = 20_000  # A wider range is hit soon enough by dealing at random.

_Draw: TypeAlias = Callable[[Random], int]


def with_ranges(game: Game, known: Dealt, ranges: Mapping[int, Range | str], seed: int | None) -> Dealt:
    """The known cards, and a hand from its range for each of these seats.

    If two hands share a card, all are drawn again: to redraw only the later one would favour the earlier.
    """
    if not isinstance(ranges, Mapping):
        raise NotationError(f"ranges must map seats to ranges, as in {{1: 'QQ+,AK'}}, not {quote(ranges)}")
    seen = mask_of([card for cards in (*known.holes, known.board) for card in cards])
    draws: dict[int, _Draw] = {}
    for seat in sorted(whole_number("a seat in ranges", key, 0, len(known.holes) - 1) for key in ranges):
        if known.holes[seat]:
            raise IllegalError(f"the cards of seat {seat} are in view: leave it out of ranges")
        hands = ranges[seat]
        draws[seat] = _drawing(hands if isinstance(hands, str) else as_range(hands, game), game, seen)
    generator = Random(derived_seed(seed, "ranges"))
    for _ in range(MOST_TRIES):
        masks, taken = {}, 0
        for seat, draw in draws.items():
            mask = masks[seat] = draw(generator)
            if mask & taken:
                break
            taken |= mask
        else:
            holes = [
                tuple(pile_of(masks[seat])) if seat in masks else hole
                for seat, hole in enumerate(known.holes)
            ]
            return known._replace(holes=tuple(holes))
    raise LimitError(
        f"these ranges did not fit together in {MOST_TRIES:,} tries: widen one, or leave one out"
    )


@lru_cache(maxsize=16)  # A search samples one view many times over.
def _drawing(hands: Range | str, game: Game, seen: int) -> _Draw:
    """What draws a hand by its weight, of those that hold no card that is seen."""
    weights = weights_of(as_range(hands, game).without(pile_of(seen)))
    if not weights:
        raise IllegalError(
            f"{quote(str(hands))} has no hand without {pile_of(seen):poker}, which are in view"
        )
    if isinstance(weights, HandSets) and len(weights) > _MOST_LISTED:
        return _dealing(weights, game.deck.mask & ~seen)
    masks = sorted(weights)
    totals = list(accumulate(weights[mask] for mask in masks))
    return lambda generator: generator.choices(masks, cum_weights=totals)[0]


def _dealing(weights: HandSets, unseen: int) -> _Draw:
    bits, heaviest = [1 << index for index in indices_of(unseen)], max(weights.packed())

    def draw(generator: Random) -> int:
        while True:
            mask = sum(generator.choices(bits, k=weights.size))
            if mask.bit_count() == weights.size and generator.random() * heaviest < weights.get(mask, 0):
                return mask

    return draw
