"""The kernel's hand strengths in plain Python, for an install without a compiler."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement

from troef.cards import Card, Rank, Suit
from troef.cards.card import DECK
from troef.poker.categories import Ranking, low_value
from troef.poker.games import Game


def playable(game: Game, hole: Sequence[Card], board: Sequence[Card]) -> Iterator[Sequence[Card]]:
    """Each five cards that the player may use."""
    if game.plays_two:
        return (two + three for two in combinations(hole, 2) for three in combinations(board, 3))
    return combinations((*board, *hole), 5)


def plain_strengths(game: Game, hole_mask: int, board_mask: int) -> tuple[int, int]:
    hole, board = ([card for card in DECK if mask >> card.index & 1] for mask in (hole_mask, board_mask))
    fives = list(playable(game, hole, board))
    high = _places(game.ranking)[max(map(game.ranking.value, fives))]
    low = min(filter(None, map(low_value, fives)), default=None) if game.has_low else None
    # As bits from the ace up, the ranks of the better low make the smaller number.
    return high, 256 - sum(1 << rank - 1 for rank in low) if low else 0


@cache
def _places(ranking: Ranking) -> dict[tuple[int, ...], int]:
    """Numbers every value that five cards can have, from 1 for the weakest."""
    values = set()
    for ranks in combinations_with_replacement([rank for rank in Rank if rank >= ranking.lowest], 5):
        if len(set(ranks)) > 1:
            values.add(ranking.value([*map(Card, ranks, [*Suit, Suit.CLUBS])]))
        if len(set(ranks)) == 5:
            values.add(ranking.value([Card(rank, Suit.CLUBS) for rank in ranks]))
    return {value: place for place, value in enumerate(sorted(values), 1)}
