from collections.abc import Sequence

from troef._kernel.poker import Evaluator

class Matchups:
    deals: list[float]
    wins: list[float]
    ties: list[float]

def count_matchups(evaluator: Evaluator, /) -> Matchups: ...
def sample_orders(
    evaluator: Evaluator, first: Sequence[float], second: Sequence[float], deals: int, seed: int, /
) -> bytes:
    """Doubles, by hand class and order."""

class Walk:
    """Reads its arguments' arrays by name. A result has each seat's values by hand class, and its mean."""

    def __init__(self, game: object, prices: object, /) -> None: ...
    def learn(self, tables: object, step: object, threads: int, /) -> None: ...
    def evaluate(self, tables: object, threads: int, /) -> tuple[list[list[float]], list[float]]: ...
    def best_response(self, tables: object, threads: int, /) -> tuple[list[list[float]], list[float]]: ...
