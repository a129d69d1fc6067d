"""Randomness from a seed, the same on every Python and in every release.

Python keeps the right to change `random.shuffle`, so the bytes come from SHAKE-128, which is a standard.
"""

import os
from collections.abc import Iterable
from typing import TypeVar

from troef._support.checks import whole_number

T = TypeVar("T")


def _random_number(seed: int | None, size: int, label: str = "") -> int:
    if seed is None:
        return int.from_bytes(os.urandom(size))
    from hashlib import shake_128

    return int.from_bytes(shake_128(f"{whole_number('seed', seed):x}/{label}".encode()).digest(size))


def derived_seed(seed: int | None, *labels: int | str) -> int:
    """A 64-bit seed for the part of a job that the labels name; a fresh one if there is no seed."""
    return _random_number(seed, 8, "/".join(["part", *map(str, labels)]))


def shuffled(items: Iterable[T], seed: int | None, count: int | None = None) -> list[T]:
    """The items in random order, or only the first `count` of that order, which is quicker.

    Without a seed the order comes from the operating system.
    """
    left = list(items)
    size = len(left)
    # One number picks the whole order, a digit a card. Sixteen spare bytes leave no bias to speak of.
    number = _random_number(seed, size * size.bit_length() // 8 + 16)
    drawn = []
    for choices in range(size, 0 if count is None else size - count, -1):
        number, place = divmod(number, choices)
        drawn.append(left.pop(place))
    return drawn
