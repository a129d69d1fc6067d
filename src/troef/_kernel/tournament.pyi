from collections.abc import Sequence

from troef._kernel.poker import Evaluator

def place_chances(stacks: Sequence[float], places: int, /) -> bytes:
    """Doubles, by player and place."""

class Matchups:
    deals: list[float]
    wins: list[float]
    ties: list[float]

def count_matchups(evaluator: Evaluator, /) -> Matchups: ...
def sample_orders(
    evaluator: Evaluator, first: Sequence[float], second: Sequence[float], deals: int, seed: int, /
) -> bytes:
    """Doubles, by kind and order."""
