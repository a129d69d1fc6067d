"""How well a flop fits a hand, less how well flops fit it on average.

A flop's luck is far larger than what the model is after. These measures average 0 over all flops, so they
take much of that luck out of the fit and leave nothing behind in the model.
"""

from collections import Counter
from functools import cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from troef import poker
from troef.poker.ranges.hand_classes import indices_of, masks_of
from troef.poker.solver.preflop.showdowns import CLASSES, COMBOS, HAND_CLASSES, Floats

_HOLES = np.array([list(indices_of(mask)) for name in HAND_CLASSES for mask in masks_of(name)])
_CLASS_OF = np.repeat(np.arange(CLASSES), COMBOS)
_PLACES = np.zeros((52, 52), int)
_PLACES[_HOLES[:, 0], _HOLES[:, 1]] = _PLACES[_HOLES[:, 1], _HOLES[:, 0]] = np.arange(len(_HOLES))
_STRAIGHTS = np.array([sum(1 << rank % 13 for rank in range(low, low + 5)) for low in range(-1, 9)])
_PERCENTILES = (0.5, 0.7, 0.82, 0.9, 0.94, 0.97, 0.99)


def classes_of(cards: NDArray[np.intp]) -> NDArray[np.intp]:
    return _CLASS_OF[_PLACES[cards[:, 0], cards[:, 1]]]


def luck(cards: NDArray[np.intp], flop: list[int]) -> Floats:
    """By hand and measure."""
    return _measures(flop)[1][_PLACES[cards[:, 0], cards[:, 1]]] - _means()[classes_of(cards)]


def _measures(flop: list[int]) -> tuple[Floats, Floats]:
    """For all 1,326 hands: whether the flop leaves it, and its strength and draws."""
    live = ~np.isin(_HOLES, flop).any(axis=1)
    cards = np.hstack([_HOLES[live], np.tile(flop, (live.sum(), 1))])
    strengths = poker.strengths(cards.astype(np.uint8))
    percentile = np.searchsorted(np.sort(strengths), strengths) / len(strengths)
    in_suit = np.array([(cards % 4 == cards[:, [hole]] % 4).sum(axis=1) for hole in (0, 1)])
    missing = _STRAIGHTS & ~np.bitwise_or.reduce(1 << cards // 4, axis=1)[:, None]
    outs = np.bitwise_count(np.bitwise_or.reduce(missing * (np.bitwise_count(missing) == 1), axis=1))
    found = [((percentile - start) / (1 - start)).clip(0) for start in _PERCENTILES]
    found += [in_suit.max(axis=0) == 4, in_suit.min(axis=0) == 4, outs == 1, outs > 1]
    measures = np.zeros((len(_HOLES), len(found)))
    measures[live] = np.transpose(found)
    return live, measures


@cache
def _means() -> Floats:
    """By class, over the 1,755 flops that differ by more than the names of the suits."""
    counts, examples = Counter[object](), {}
    for flop in combinations(range(52), 3):
        key = tuple(sorted(tuple(card // 4 for card in flop if card % 4 == suit) for suit in range(4)))
        counts[key] += 1
        examples[key] = list(flop)
    sums = sum(counts[key] * np.column_stack(_measures(flop)) for key, flop in examples.items())
    by_class = np.add.reduceat(sums, COMBOS.cumsum() - COMBOS)
    return by_class[:, 1:] / by_class[:, :1]
