from collections.abc import Sequence
from typing import TypeAlias

_Choice: TypeAlias = tuple[Sequence[int], Sequence[int]]
_Pages: TypeAlias = Sequence[Sequence[Sequence[_Choice]]]

EVEN: int
BLACKJACK_WINS: int
INSURED_BLACKJACK_WINS: int
OUTCOMES: int
PARTS_OF_POINT: int
HIGHEST_TAG: int
HIGHEST_INDEX: int
MOST_OTHERS: int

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
        original_bets_only: bool,
        charlie: int,
    ) -> None: ...

def analyze(
    rules: Rules, shoe: Sequence[float], up: int, hands: Sequence[Sequence[int]], /
) -> list[list[float]] | None:
    """For each hand, the gains of stand, hit, double and split; None if the cards could run out.

    Cards are values, 1 to 10. The shoe holds the hands but not the up card. A 21 pays even money.
    With a peek or original bets only, a dealer blackjack counts as a gain of 0.
    """

class Strategy:
    """A choice is rising indices and one answer more: a place in `Action`, or 1 to insure.

    The pages are for the first two cards, two after a split, three cards, four and so on. A page of `hard`
    or `soft` has a row for each total from 0 to 20, and one of `pairs` for each value. A row has a choice
    for each up card, ace first.
    """

    def __init__(self, *, hard: _Pages, soft: _Pages, pairs: _Pages, insurance: _Choice) -> None: ...

def simulate(
    rules: Rules,
    *,
    decks: int,
    cut: int,
    tags: Sequence[int],
    start: int,
    estimates: Sequence[int],
    counter: Strategy,
    others: int,
    basic: Strategy,
    enter: int,
    leave: int,
    rounds: int,
    seed: int,
) -> dict[int, list[int]]:
    """The number of rounds by count, then by EVEN + half bets won, BLACKJACK_WINS or INSURED_BLACKJACK_WINS.

    A round that was watched has OUTCOMES added.
    `tags` and `start` are in PARTS_OF_POINT. `estimates` has, for each number of unseen cards up to one
    more than the shoe, the number that the count is divided by.
    """
