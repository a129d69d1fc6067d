from collections.abc import Callable, Iterable, Sequence, Set
from typing import Any

import numpy as np
from numpy.typing import NDArray

WIDTH: int
"""A row of a table has its hands rounded up to a multiple of this."""

def widen(shorts: NDArray[np.uint16], floats: NDArray[np.float32]) -> None: ...
def narrow(floats: NDArray[np.float32], shorts: NDArray[np.uint16]) -> None: ...

class Game:
    def __init__(
        self, nodes: Iterable[object], boards: Iterable[Iterable[object]], players: Sequence[object], /
    ) -> None:
        """It reads the fields of the records in `solver/game.py`."""

class Job:
    def __init__(
        self,
        game: Game,
        regrets: Sequence[Sequence[NDArray[Any]]],
        averages: Sequence[Sequence[NDArray[Any]]],
        locks: Set[tuple[int, int]],
        threads: int,
        poll: Callable[[], object],
    ) -> None:
        """The tables are by street and player. `poll` is called every 50 ms, and stops a call by raising."""

    def learn(
        self, weights: Sequence[NDArray[np.float32]], paces: Sequence[tuple[float, float, float]], /
    ) -> None: ...
    def add_values(
        self,
        player: int,
        exploits: bool,
        nodes: Sequence[int],
        board: int,
        reach: NDArray[np.float32],
        values: NDArray[np.float32],
    ) -> None: ...
