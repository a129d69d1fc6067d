from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from troef._kernel.poker import Evaluator

class Table:
    @property
    def deck(self) -> list[int]:
        """The board, then two cards for each seat, then the rest."""

    @property
    def actions(self) -> list[int]: ...

class Batch:
    def __init__(
        self, evaluator: Evaluator, tables: int, stacks: Sequence[int], sizes: Sequence[int], seed: int, /
    ) -> None:
        """`stacks` are in hundredths of the big blind, and `sizes` in hundredths of the pot."""

    def table(self, row: int, /) -> Table: ...
    def prompt(
        self, observations: NDArray[np.float32], masks: NDArray[np.bool_], actors: NDArray[np.int64], /
    ) -> None: ...
    def step(
        self,
        actions: NDArray[np.int64],
        rewards: NDArray[np.float64],
        done: NDArray[np.bool_],
        observations: NDArray[np.float32],
        masks: NDArray[np.bool_],
        actors: NDArray[np.int64],
        /,
    ) -> int:
        """The first row whose action is not legal, and then nothing has changed; else the number of rows."""
