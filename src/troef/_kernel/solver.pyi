from collections.abc import Callable, Sequence, Set
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

_Tables: TypeAlias = Sequence[Sequence[NDArray[Any]]]

ROW_ALIGNMENT: int
"""A row of a table has its hands rounded up to a multiple of this."""

class Game: ...

def load_game(game: object, /) -> Game:
    """It reads the records of `solver/cfr/game.py`."""

class Job:
    def __init__(
        self, game: Game, locks: Set[tuple[int, int]], threads: int, poll: Callable[[], object], /
    ) -> None:
        """`poll` is called every 50 ms, and stops a call by raising."""

    def iterate(
        self,
        regrets: _Tables,
        averages: _Tables,
        weights: Sequence[NDArray[np.float32]],
        iterations: Sequence[tuple[float, float, float]],
    ) -> None: ...
    def write_strategy(
        self, regrets: _Tables, averages: _Tables, weight: float, strategy: _Tables
    ) -> None: ...
    def evaluate(
        self,
        strategy: _Tables,
        player: int,
        nodes: Sequence[int],
        board: int,
        reach: NDArray[np.float32],
        values: NDArray[np.float32],
        best_response: bool,
        merged: bool,
    ) -> None: ...
