"""Suit isomorphism: play that differs only in the names of the suits is solved once."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from itertools import permutations
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from troef.cards import Pile

CARDS, SUITS = 52, 4

Permutation: TypeAlias = tuple[int, ...]
"""What each card's index becomes when the suits trade names."""
Holes: TypeAlias = NDArray[np.intp]
"""Two card indices for each hand, the higher first."""

PERMUTATIONS = tuple(
    tuple(card - card % SUITS + suits[card % SUITS] for card in range(CARDS))
    for suits in permutations(range(SUITS))
)
IDENTITY = PERMUTATIONS[0]


def symmetries(piles: Iterable[Pile], ranges: Iterable[Mapping[int, float]]) -> tuple[Permutation, ...]:
    """The permutations that leave each pile and each range as it is. The ranges map masks to weights."""
    kept = PERMUTATIONS[1:]
    for pile in piles:
        cards = {card.index for card in pile}
        kept = tuple(names for names in kept if {names[card] for card in cards} == cards)
    for weights in ranges:
        kept = tuple(
            names
            for names in kept
            if all(
                weights.get(1 << names[mask.bit_length() - 1] | 1 << names[(mask & -mask).bit_length() - 1])
                == weight
                for mask, weight in weights.items()
            )
        )
    return (IDENTITY, *kept)


def permuted(holes: Holes, permutation: Permutation) -> NDArray[np.intp]:
    """The place that each hand has among them once the suits have traded names."""
    places = np.zeros((CARDS, CARDS), np.intp)
    places[holes[:, 0], holes[:, 1]] = places[holes[:, 1], holes[:, 0]] = np.arange(len(holes))
    high, low = np.array(permutation)[holes].T
    return places[high, low]
