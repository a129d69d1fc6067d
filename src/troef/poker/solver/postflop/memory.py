"""What solving a spot takes, and the refusal of one that does not fit."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import DTypeLike

from troef._support.resources import free_memory
from troef.errors import LimitError

WHAT_TO_CUT = "use fewer sizes or the lean tree, start from a later street, or narrow the ranges"

_SURE_TO_FIT = 100_000_000
_BYTES_A_NODE, _BYTES_A_RANKED_HAND = 500, 30


class Size(NamedTuple):
    cells: list[int]
    """By street: the actions of all hands or buckets, on all boards."""
    ranked: int
    """The hands and buckets in all rankings."""
    nodes: int

    def memory(self, shares: Sequence[DTypeLike], numbers: DTypeLike | None = None) -> int:
        """The bytes of a strategy with these shares, and while it is solved of regrets and averages too."""
        learning = 0 if numbers is None else 2 * np.dtype(numbers).itemsize
        tables = sum(
            cells * (np.dtype(kind).itemsize + learning)
            for cells, kind in zip(self.cells, shares, strict=True)
        )
        return tables + _BYTES_A_RANKED_HAND * self.ranked + _BYTES_A_NODE * self.nodes


def fits(memory: int) -> bool:
    return memory <= _SURE_TO_FIT or memory <= free_memory()


def check_fits(memory: int) -> None:
    if not fits(memory):
        raise too_large(memory, f"{memory_text(free_memory())} is free")


def too_large(memory: int, reason: str) -> LimitError:
    return LimitError(f"this tree needs {memory_text(memory)}, and {reason}: {WHAT_TO_CUT}")


def memory_text(size: int) -> str:
    """Bytes for people, as in `1.2 GB`."""
    scale, unit = next((s, u) for s, u in ((1e12, "TB"), (1e9, "GB"), (1e6, "MB")) if size >= s or u == "MB")
    return f"{max(size / scale, 0.1):,.{int(size < 100 * scale)}f} {unit}"
