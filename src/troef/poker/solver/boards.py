"""The cards that can come. Those that differ only in the names of their suits are twins, and solved once."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from itertools import permutations
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from troef.cards import Pile
from troef.poker.hands import strengths
from troef.poker.solver.game import Board
from troef.poker.solver.spot import HOLDEM

Renaming: TypeAlias = tuple[int, ...]
"""What each card's index becomes when the suits trade names."""
Holes: TypeAlias = NDArray[np.intp]
"""Two card indices for each hand, the higher first."""

_CARDS = len(HOLDEM.deck)
_BOARDS_AT_ONCE = 64
RENAMINGS = tuple(
    tuple(card - card % 4 + suits[card % 4] for card in range(_CARDS)) for suits in permutations(range(4))
)
SAME_NAMES = RENAMINGS[0]


def renamings_that_keep(piles: Iterable[Pile], ranges: Iterable[Mapping[int, float]]) -> tuple[Renaming, ...]:
    """The ranges map masks to weights."""
    kept = RENAMINGS[1:]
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
    return (SAME_NAMES, *kept)


def renamed(holes: Holes, names: Renaming) -> NDArray[np.intp]:
    """The place that each hand has among them under other names."""
    places = np.zeros((_CARDS, _CARDS), np.intp)
    places[holes[:, 0], holes[:, 1]] = places[holes[:, 1], holes[:, 0]] = np.arange(len(holes))
    high, low = np.array(names)[holes].T
    return places[high, low]


class _Coming(NamedTuple):
    cards: list[int]
    odds: float
    renamings: tuple[Renaming, ...]
    """Those that leave the ranges and each street's cards as they are."""


class Boards:
    """Each street's boards follow the order of the boards before them, and then that of their last card.

    Of twins, the card with the lowest index stands for all. Solution files rely on both.
    """

    def __init__(self, start: Pile, renamings: tuple[Renaming, ...]) -> None:
        self._symmetries: dict[tuple[Renaming, ...], int] = {(SAME_NAMES,): 0}
        self._rankings: dict[frozenset[int], int] = {}
        self._renamings: list[list[tuple[Renaming, ...]]] = []
        self.by_street: list[list[Board]] = []
        street = [_Coming([card.index for card in start], 1.0, renamings)]
        while street:
            self._renamings.append([board.renamings for board in street])
            street = self._add_street(street)

    def _add_street(self, street: Sequence[_Coming]) -> list[_Coming]:
        boards: list[Board] = []
        later: list[_Coming] = []
        for cards, odds, renamings in street:
            first, unseen = len(later), _CARDS - len(cards) - 2 * HOLDEM.hole_cards
            for card in range(_CARDS if len(cards) < HOLDEM.full_board else 0):
                if card not in cards and card == min(twins := {names[card] for names in renamings}):
                    kept = tuple([names for names in renamings if names[card] == card])
                    later.append(_Coming([*cards, card], len(twins) / unseen, kept))
            ranking = self._rankings.setdefault(frozenset(cards), len(self._rankings))
            symmetry = self._symmetries.setdefault(renamings, len(self._symmetries))
            boards.append(Board(cards[-1], odds, first, len(later) - first, ranking, symmetry))
        self.by_street.append(boards)
        return later

    @property
    def rankings(self) -> int:
        return len(self._rankings)

    def after(self, street: int, board: int, names: Renaming, card: int) -> tuple[int, Renaming]:
        """The board that stands for this one with a card more, and the names under which it does."""
        further = min(self._renamings[street][board], key=lambda other: other[names[card]])
        names = tuple(further[named] for named in names)
        first = self.by_street[street][board].first_child
        later = self.by_street[street + 1]
        return next(place for place in range(first, len(later)) if later[place].card == names[card]), names

    def leaders(self, holes: Holes) -> list[list[int]]:
        return [
            np.min([renamed(holes, names) for names in renamings], axis=0).tolist()
            for renamings in self._symmetries
        ]

    def strengths(self, holes: Holes) -> NDArray[np.uint16]:
        """By ranking and hand. Until the board is full, all hands that it leaves live are equal."""
        masks = np.array([sum(1 << card for card in cards) for cards in self._rankings])
        live = masks[:, None] & (1 << holes.astype(np.int64)).sum(axis=1) == 0
        full = np.array([[*cards] for cards in self._rankings if len(cards) == HOLDEM.full_board], np.uint8)
        result: NDArray[np.uint16] = live.astype(np.uint16)
        for first in range(0, len(full), _BOARDS_AT_ONCE):
            some = full[first : first + _BOARDS_AT_ONCE]
            rows = result[len(live) - len(full) + first :][: len(some)]
            boards, hands = rows.nonzero()
            rows[boards, hands] = strengths(np.hstack([holes.astype(np.uint8)[hands], some[boards]]))
        return result
