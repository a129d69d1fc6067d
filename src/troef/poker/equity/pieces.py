"""How both methods cut their work into pieces.

Costs are in seconds of one core of the benchmark machine. They are fixed figures, so that no clock decides
which method runs or where a piece ends.
"""

from collections.abc import Callable, Generator, Iterable
from typing import TypeAlias

from troef._kernel.poker import Tally

Runner: TypeAlias = Callable[[Callable[[int], Tally], Iterable[int]], Generator[Tally, None, None]]

_SHORTEST_PIECE, _LONGEST_PIECE = 0.005, 0.08


def piece_seconds(total: float) -> float:
    return min(max(total / 32, _SHORTEST_PIECE), _LONGEST_PIECE)


def running_totals(pieces: Iterable[Tally]) -> Generator[Tally, None, None]:
    total = None
    for piece in pieces:
        if total is None:
            total = piece
        else:
            total.add(piece)
        yield total
