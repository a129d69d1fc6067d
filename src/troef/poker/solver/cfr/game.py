"""A game as the algorithm sees it. The betting is a tree of nodes, and the public cards one of boards.

The last street may be merged: several cards that can come are then one board, on which several hands are one
bucket. That is the game that is solved. Values and best responses are those of the real game.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

DECISION, CHANCE, FOLD, SHOWDOWN = range(4)

Floats: TypeAlias = NDArray[np.float64]
Singles: TypeAlias = NDArray[np.float32]
Strengths: TypeAlias = NDArray[np.uint16]
State: TypeAlias = tuple[int, int]
"""A node, and a board of its street."""


class Node(NamedTuple):
    """A node comes before its children. A fold is its decision's first action, and a call the second."""

    kind: int
    street: int
    player: int = 0
    """Who decides, or who folded."""
    first_child: int = 0
    children: int = 0
    row: int = 0
    """Of its first action, among the rows that the player has on a board."""
    payoffs: tuple[float, float] = (0, 0)
    """After a fold, or if the hands are equal."""
    gains: tuple[float, float] = (0, 0)
    """What each player gets beyond that with the better hand."""
    losses: tuple[float, float] = (0, 0)

    @property
    def rows(self) -> int:
        """A decision with one action needs none."""
        return self.children if self.kind == DECISION and self.children > 1 else 0


class Board(NamedTuple):
    """The boards of a street are in the order of their parents."""

    card: int
    """The one that came last."""
    odds: float
    """Of that card and of those that are isomorphic to it, given both hands."""
    children: int
    ranking: int
    """Its row of the game's `strengths`."""
    symmetry: int = 0
    """Its row of the game's `orbits`; 0 if no cards that can come next are isomorphic."""


class Bucketing(NamedTuple):
    """Each field is by player."""

    cards: Sequence[Sequence[Sequence[int]]]
    """Two classes of cards for each bucket, numbered below 52, the higher first."""
    bucket_of: Sequence[Sequence[int]]
    """For each hand."""


class Merge(NamedTuple):
    """Merged boards that share a bucketing. An array has a row for each, and a list is by player."""

    bucketing: int
    merged_as: Sequence[int]
    """For each child of the board before: the merged board that it is part of, or -1."""
    odds: Sequence[float]
    collisions: Singles
    """By class: the chance that two cards of it are the same one."""
    strengths: Sequence[Strengths]
    live: Sequence[Singles]
    """The share of each bucket that the board's last card does not block."""
    identical: Sequence[Singles]
    """The chance that both players have the same hand, if they have the same bucket."""
    scales_and_shares: Sequence[Singles]
    """Two rows by hand: its chance of these boards over its bucket's, and its share of the bucket."""


class Game(NamedTuple):
    nodes: Sequence[Node]
    boards: Sequence[Sequence[Board]]
    """By street."""
    bucketings: Sequence[Bucketing]
    """The first has the hands themselves."""
    weights: Sequence[Floats]
    """By player and hand."""
    strengths: Sequence[Strengths]
    """By player, ranking and hand, and 0 for a hand that the board blocks."""
    orbits: Sequence[Sequence[Sequence[int]]]
    """By player, symmetry and hand: the first hand that is isomorphic to it."""
    merges: Sequence[Sequence[Merge]] = ()
    """For each board of the street before the last. One that has none has exact children."""
    locks: Mapping[State, Floats] = {}
    """Strategies that may not change, by action and hand. Their boards are exact."""
