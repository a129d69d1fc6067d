"""Merges rivers. Nearly all of a solver's work is there, and most suits make little difference to it.

On a merged river only some suits are kept apart: the one in which a flush is possible, and any that the turn
asks for. Cards of one rank in the other suits are one class. A class of river cards is one board, and hands
with the same two classes are one bucket. Solution files rely on all the orders here.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from troef.poker.solver.cfr.game import Board, Bucketing, Floats, Merge, Strengths
from troef.poker.solver.postflop.boards import Runout
from troef.poker.solver.postflop.isomorphism import CARDS, SUITS, Holes

Suits: TypeAlias = int
"""A bit for each suit, clubs lowest."""

NO_SUITS, ALL_SUITS = 0, (1 << SUITS) - 1

_FOR_A_FLUSH = 3


def suits_with(count: int, cards: Sequence[int]) -> Suits:
    """Those of which there are at least so many cards."""
    suits = [card % SUITS for card in cards]
    return sum(1 << suit for suit in range(SUITS) if suits.count(suit) >= count)


def can_merge(turn: Runout, apart: Suits) -> bool:
    """Three suits apart leave nothing to merge, and a suit that is apart must have no isomorphic one."""
    matter = apart | suits_with(_FOR_A_FLUSH - 1, turn.cards)
    moved = any(
        names[suit] != suit for names in turn.symmetries for suit in range(SUITS) if matter >> suit & 1
    )
    return apart.bit_count() < SUITS - 1 and not moved


def river_classes(turn: Runout, apart: Suits) -> dict[Suits, list[list[int]]]:
    """The cards of each merged river, by the suits that are apart on it."""
    made, draws = (suits_with(count, turn.cards) for count in (_FOR_A_FLUSH, _FOR_A_FLUSH - 1))
    found: dict[Suits, dict[int, list[int]]] = {}
    for card in range(CARDS):
        if card not in turn.cards:
            suits = apart | made | (draws & 1 << card % SUITS)
            found.setdefault(suits, {}).setdefault(_classes(suits)[card], []).append(card)
    return {suits: list(found[suits].values()) for suits in sorted(found)}


@cache
def _classes(apart: Suits) -> tuple[int, ...]:
    """Each card's class. Within a rank, the merged suits come first."""
    places = [(apart & (2 << suit) - 1).bit_count() if apart >> suit & 1 else 0 for suit in range(SUITS)]
    return tuple(card // SUITS * (apart.bit_count() + 1) + places[card % SUITS] for card in range(CARDS))


class Buckets:
    """One player's hands in buckets, from the lowest classes to the highest."""

    def __init__(self, holes: Holes, apart: Suits) -> None:
        classes = np.sort(np.array(_classes(apart))[holes], axis=1)
        keys, self.of_hand = np.unique(classes[:, 1] * CARDS + classes[:, 0], return_inverse=True)
        self.cards = np.stack(divmod(keys, CARDS), axis=1)
        self._order = np.argsort(self.of_hand, kind="stable")
        self._starts = np.searchsorted(self.of_hand[self._order], np.arange(len(keys)))

    def sums(self, by_hand: Floats) -> Floats:
        return np.add.reduceat(by_hand[..., self._order], self._starts, axis=-1)

    def strongest(self, by_hand: Strengths) -> Strengths:
        return np.maximum.reduceat(by_hand[..., self._order], self._starts, axis=-1)


class RiverMerger:
    def __init__(self, holes: Sequence[Holes], weights: Sequence[Floats]) -> None:
        self._holes, self._weights = holes, weights
        self._buckets: dict[Suits, list[Buckets]] = {}
        by_cards = np.zeros((2, CARDS, CARDS))
        for player, (high, low) in enumerate(hands.T for hands in holes):
            by_cards[player, high, low] = weights[player]
        self._shared = [by_cards.prod(axis=0)[hands[:, 0], hands[:, 1]] for hands in holes]

    def buckets(self, apart: Suits) -> list[Buckets]:
        if apart not in self._buckets:
            self._buckets[apart] = [Buckets(holes, apart) for holes in self._holes]
        return self._buckets[apart]

    def bucketing(self, apart: Suits) -> Bucketing:
        pair = self.buckets(apart)
        return Bucketing([each.cards.tolist() for each in pair], [each.of_hand.tolist() for each in pair])

    def merge(
        self,
        bucketing: int,
        apart: Suits,
        turn: Runout,
        rivers: Sequence[Sequence[int]],
        children: Sequence[Board],
        strengths: Sequence[Strengths],
    ) -> Merge:
        """`rivers` has the cards of each merged board. The `children` and `strengths` are the real game's."""
        chances = np.zeros((len(rivers), CARDS))  # of each card, on each merged board
        for row, cards in zip(chances, rivers, strict=True):
            row[cards] = 1 / len(cards)
        sizes = np.array([len(cards) for cards in rivers])
        board_of = {card: board for board, cards in enumerate(rivers) for card in cards}
        merged_as = [board_of.get(child.card, -1) for child in children]
        pairs = sorted(
            (board, child.ranking) for board, child in zip(merged_as, children, strict=True) if board >= 0
        )
        rankings, firsts = (
            [ranking for _, ranking in pairs],
            np.searchsorted([board for board, _ in pairs], range(len(rivers))),
        )

        is_unseen = np.ones(CARDS)
        is_unseen[list(turn.cards)] = 0
        classes = np.array(_classes(apart))
        left = np.tile(np.bincount(classes, is_unseen), (len(rivers), 1))
        left[range(len(rivers)), classes[[cards[0] for cards in rivers]]] -= 1

        best, live, by_hand, held, shared = [], [], [], [], []
        for player, buckets in enumerate(self.buckets(apart)):
            high, low = self._holes[player].T
            possible = is_unseen[high] * is_unseen[low]
            unblocked = (1 - chances[:, high] - chances[:, low]).clip(0) * possible
            weights = self._weights[player]
            whole = buckets.sums(weights * possible)
            held.append(buckets.sums(weights * unblocked))
            shared.append(buckets.sums(self._shared[player] * unblocked))
            live.append(_ratio(held[-1], whole))
            seen, seen_by_bucket = ((sizes[:, None] * shares).sum(axis=0) for shares in (unblocked, live[-1]))
            scales = _ratio(seen, seen_by_bucket[buckets.of_hand])
            by_hand.append(np.stack([scales, _ratio(weights * possible, whole[buckets.of_hand])]))
            best.append(buckets.strongest(np.maximum.reduceat(strengths[player][rankings], firsts)))
        return Merge(
            bucketing,
            merged_as,
            (sizes / (CARDS - len(turn.cards) - 4)).tolist(),
            _singles(1 / left.clip(1)),
            [np.ascontiguousarray(rows) for rows in best],
            [*map(_singles, live)],
            [_singles(_ratio(shared[p], held[p] * self._for_other(apart, p, held[1 - p]))) for p in (0, 1)],
            [*map(_singles, by_hand)],
        )

    def _for_other(self, apart: Suits, player: int, theirs: Floats) -> Floats:
        """The other player's numbers for this one's buckets. Those that the other lacks get any."""
        keys = [buckets.cards[:, 0] * CARDS + buckets.cards[:, 1] for buckets in self.buckets(apart)]
        return np.asarray(theirs.take(np.searchsorted(keys[1 - player], keys[player]), axis=1, mode="clip"))


def _ratio(above: Floats, below: Floats) -> Floats:
    return np.asarray(above / np.where(below > 0, below, np.inf))


def _singles(numbers: Floats) -> NDArray[np.float32]:
    return np.ascontiguousarray(numbers, np.float32)
