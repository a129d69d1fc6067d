"""A game for two players who each hold two cards, as the algorithm sees it.

The betting is one tree, of nodes, and the public cards are another, of boards. `kernel/poker/solver/game.hpp`
has the same words. Nothing here knows hold'em.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

DECISION, DEAL, END = range(3)

Floats: TypeAlias = NDArray[np.float64]
State: TypeAlias = tuple[int, int]
"""A node, and a board of its street."""


class Node(NamedTuple):
    kind: int
    street: int
    player: int = 0
    first_child: int = 0
    children: int = 0
    row: int = 0
    """Of its first action, among the rows that the player has on a board."""
    payoffs: tuple[float, float] = (0, 0)
    """At an end, if the hands are equal or not shown."""
    stake: float = 0
    """What the better hand gets beyond that, and the worse one loses."""


class Board(NamedTuple):
    card: int
    """The one that came last."""
    odds: float
    """Of that card and of its twins, given both hands."""
    first_child: int
    children: int
    ranking: int
    symmetry: int = 0
    """0 if no cards that can come next are twins."""


class Hands(NamedTuple):
    cards: Sequence[Sequence[int]]
    """Two numbers below 52 for each hand, the higher first."""
    weights: Floats
    strengths: NDArray[np.uint16]
    """By ranking and hand, and 0 for a hand that the board blocks."""
    leaders: Sequence[Sequence[int]]
    """By symmetry and hand: the first hand that is its twin."""


class Game(NamedTuple):
    nodes: Sequence[Node]
    boards: Sequence[Sequence[Board]]
    """By street."""
    players: tuple[Hands, Hands]
    locks: Mapping[State, Floats]
    """Strategies that may not change, by action and hand."""
