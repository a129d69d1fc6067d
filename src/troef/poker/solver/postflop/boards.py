"""The cards that can come, with one standing for all that are isomorphic to it."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from troef.cards import Pile
from troef.poker.hands import strengths
from troef.poker.solver.cfr.game import Board, Strengths
from troef.poker.solver.postflop.isomorphism import CARDS, IDENTITY, Holes, Permutation, permuted
from troef.poker.tree.nodes import HOLDEM

_BOARDS_AT_ONCE = 64


class Runout(NamedTuple):
    cards: tuple[int, ...]
    odds: float
    symmetries: tuple[Permutation, ...]
    """Those that leave the ranges and each street's cards as they are."""


class Boards:
    """Each street's boards follow the order of the boards before them, and then that of their last card.

    Of isomorphic cards, the one with the lowest index stands for all. Solution files rely on both.
    """

    def __init__(self, start: Pile, symmetries: tuple[Permutation, ...]) -> None:
        self._symmetries: dict[tuple[Permutation, ...], int] = {(IDENTITY,): 0}
        self._rankings: dict[frozenset[int], int] = {}
        self.runouts: list[list[Runout]] = []
        self.by_street: list[list[Board]] = []
        street = [Runout(tuple(card.index for card in start), 1.0, symmetries)]
        while street:
            self.runouts.append(street)
            street = self._add_street(street)
        self._first_children = [[0, *accumulate(b.children for b in boards)] for boards in self.by_street]

    def _add_street(self, street: Sequence[Runout]) -> list[Runout]:
        boards: list[Board] = []
        later: list[Runout] = []
        for cards, odds, symmetries in street:
            first, unseen = len(later), CARDS - len(cards) - 2 * HOLDEM.hole_cards
            for card in range(CARDS if len(cards) < HOLDEM.full_board else 0):
                if card not in cards and card == min(orbit := {names[card] for names in symmetries}):
                    kept = tuple([names for names in symmetries if names[card] == card])
                    later.append(Runout((*cards, card), len(orbit) / unseen, kept))
            ranking = self._rankings.setdefault(frozenset(cards), len(self._rankings))
            symmetry = self._symmetries.setdefault(symmetries, len(self._symmetries))
            boards.append(Board(cards[-1], odds, len(later) - first, ranking, symmetry))
        self.by_street.append(boards)
        return later

    @property
    def rankings(self) -> int:
        return len(self._rankings)

    def children(self, street: int, board: int) -> range:
        return range(*self._first_children[street][board : board + 2])

    def after(self, street: int, board: int, names: Permutation, card: int) -> tuple[int, Permutation]:
        """The board that stands for this one with a card more, and the names that the suits have on it."""
        further = min(self.runouts[street][board].symmetries, key=lambda other: other[names[card]])
        names = tuple(further[named] for named in names)
        later = self.by_street[street + 1]
        return next(
            child for child in self.children(street, board) if later[child].card == names[card]
        ), names

    def orbits(self, holes: Holes) -> list[list[int]]:
        return [
            np.min([permuted(holes, names) for names in symmetries], axis=0).tolist()
            for symmetries in self._symmetries
        ]

    def strengths(self, holes: Holes) -> Strengths:
        """By ranking and hand. Until the board is full, all hands that it leaves live are equal."""
        masks = np.array([sum(1 << card for card in cards) for cards in self._rankings])
        live = masks[:, None] & (1 << holes.astype(np.int64)).sum(axis=1) == 0
        full = np.array([[*cards] for cards in self._rankings if len(cards) == HOLDEM.full_board], np.uint8)
        result: Strengths = live.astype(np.uint16)
        for first in range(0, len(full), _BOARDS_AT_ONCE):
            some = full[first : first + _BOARDS_AT_ONCE]
            rows = result[len(live) - len(full) + first :][: len(some)]
            boards, hands = rows.nonzero()
            rows[boards, hands] = strengths(np.hstack([holes.astype(np.uint8)[hands], some[boards]]))
        return result
