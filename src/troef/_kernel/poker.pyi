from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from troef.cards import Card

class Evaluator:
    def __init__(
        self, hole_cards: int, plays_two: bool, has_low: bool, lowest_rank: int, places: Sequence[int], /
    ) -> None: ...
    def rank(self, hole_mask: int, board_mask: int, /) -> tuple[int, int]:
        """The high and the low strength. Higher wins, and a low of 0 is none."""

    def rank_rows(
        self, holes: NDArray[np.integer], boards: NDArray[np.integer], out: NDArray[np.uint16]
    ) -> int:
        """Fills `out` up to the first bad row, and returns how many rows that is."""

def learn_cards(deck: tuple[Card, ...], evaluator: Evaluator, /) -> None: ...
def strength(cards: object, /) -> int:
    """0 before `learn_cards`, and for anything but a list or tuple of 5 to 7 different cards."""
