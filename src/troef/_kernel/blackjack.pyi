from collections.abc import Sequence
from typing import TypeAlias

_Rows: TypeAlias = Sequence[Sequence[Sequence[int]]]

EVEN: int
BLACKJACK_WINS: int
HIGHEST_COUNT: int

class Rules:
    def __init__(
        self,
        *,
        hit_soft_17: bool,
        lowest_double: int,
        highest_double: int,
        double_after_split: bool,
        early_surrender: bool,
        max_hands: int,
        resplit_aces: bool,
        hit_split_aces: bool,
        peek: bool,
    ) -> None: ...

def analyze(
    rules: Rules, shoe: Sequence[int], up: int, hands: Sequence[Sequence[int]], /
) -> list[list[float]] | None:
    """For each hand, the gains of stand, hit, double and split; None if the cards could run out.

    Cards are values, 1 to 10. The shoe holds the hands but not the up card. A 21 pays even money.
    Under the peek rule a dealer blackjack counts as a gain of 0.
    """

def simulate(
    rules: Rules, hard: _Rows, soft: _Rows, pairs: _Rows, decks: int, cut: int, rounds: int, seed: int, /
) -> list[list[int]]:
    """The number of rounds by HIGHEST_COUNT + true count, then by EVEN + half bets won or BLACKJACK_WINS.

    `hard` and `soft` have a row for each total from 0 to 21, and `pairs` one for each value. A row has a
    cell for each up card, ace first, and a cell is two places in `Action`: the best and its fallback.
    """
