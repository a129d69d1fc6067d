from collections.abc import Mapping, Sequence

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

def hands_fitting(patterns: Sequence[Sequence[int]], size: int, budget: int, /) -> tuple[bytes, int]:
    """One bit for each hand that fits a pattern, and what is left of the budget: below 0 if it ran out."""

class HandOrder:
    def __init__(self, evaluator: Evaluator, opponents: int, /) -> None: ...
    def band(self, start: float, end: float, /) -> bytes:
        """One bit for each hand between these shares of all hands, the best being at 0."""

class Spot:
    def __init__(
        self, evaluator: Evaluator, players: tuple[Mapping[int, float], ...], board: int, dead: int, /
    ) -> None:
        """A player maps masks to weights: a dict, or else a `HandSets`, whose `packed` is called.

        One mask with too few cards is filled up at random.
        """

    @property
    def unlisted(self) -> int:
        """The players whose ranges are too wide to list."""

    @property
    def least_weight(self) -> float: ...
    def can_be_dealt(self) -> bool | None:
        """None if a long search found neither a deal nor a proof that there is none."""

class Mean:
    w: float
    wx: float
    ww: float
    wwx: float
    wwxx: float
    def __add__(self, other: Mean, /) -> Mean: ...

class PlayerTally:
    equity: Mean
    win: float
    tie: float
    low: float
    next_card: list[Mean]
    combination: list[Mean]
    category: list[Mean]

class Tally:
    players: list[PlayerTally]
    def add(self, piece: Tally, /) -> None: ...

def count_plain(
    evaluator: Evaluator, players: list[list[Sequence[int]]], board: int, /
) -> list[tuple[float, float, float]] | None:
    """Each player's equity, wins and ties, from lists of masks. None if the game's deck cannot deal them."""

class Work:
    patterns: float
    dealt: float
    members: float
    openings: float
    deals: float
    terms: float
    classes: float
    flush_sets: float
    corrections: float

class Counter:
    def __init__(self, spot: Spot, /) -> None: ...
    @property
    def is_heads_up(self) -> bool: ...
    @property
    def river_work(self) -> float:
        """The words of bits that the count of a full board looks at; 0 if another way is taken."""

    def work(self) -> Work: ...
    def count(
        self, piece: int, pieces: int, next_card: bool, combination: bool, category: bool, /
    ) -> Tally: ...

class Sampler:
    def __init__(self, spot: Spot, /) -> None: ...
    @property
    def deal_cost(self) -> float:
        """The work of a deal, in weighted holdings drawn; infinite if hardly any deal fits."""

    @property
    def weighs_deals(self) -> bool:
        """Whether deals are drawn with other chances than their own, and weighed to make up for it."""

    @property
    def columns(self) -> int:
        """So many boards of one deal share no card."""

    @property
    def most_boards(self) -> int: ...
    def sample(
        self, deals: int, boards: int, seed: int, next_card: bool, combination: bool, category: bool, /
    ) -> Tally: ...

MOST_CROSSED_BOARDS: int

class SharedBoardSampler:
    share: float  # the chance that a board fits a deal; 0 if deals cannot share their boards
    tries: float  # in a round
    deals: float
    def __init__(self, sampler: Sampler, /) -> None: ...
    def sample(self, rounds: int, boards: int, seed: int, /) -> Tally: ...
