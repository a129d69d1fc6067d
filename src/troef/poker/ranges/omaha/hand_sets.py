"""An Omaha range as a predicate: for each of its weights, an integer with one bit for each hand of the game.

kernel/poker/spot/hand_set.hpp says how the hands are numbered.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from math import comb, fsum

from troef.errors import LimitError
from troef.poker.ranges.hand_classes import indices_of
from troef.poker.ranges.weights import LEAST_WEIGHT

MOST_WEIGHTS = {4: 128, 5: 32, 6: 8}
"""By hole cards. A six-card range takes up to 2.5 MB for each."""


class HandSets(Mapping[int, float]):
    """`Pile.mask` → weight, without a list of the hands."""

    def __init__(self, size: int, layers: Iterable[tuple[float, int]]) -> None:
        """The layers are weights with their hands, and no hand is in two."""
        self.size = size
        self._layers: dict[float, int] = {}
        for weight, bits in layers:
            if bits and weight >= LEAST_WEIGHT:
                self._layers[weight] = self._layers.get(weight, 0) | bits
            if len(self._layers) > MOST_WEIGHTS[size]:
                raise LimitError(
                    f"a range of {size} cards may have {MOST_WEIGHTS[size]} different weights at most"
                )

    @classmethod
    def everything(cls, size: int) -> HandSets:
        return cls(size, [(1.0, (1 << comb(52, size)) - 1)])

    @classmethod
    def of_bytes(cls, size: int, bits: bytes) -> HandSets:
        return cls(size, [(1.0, int.from_bytes(bits, "little"))])

    @classmethod
    def of_weights(cls, size: int, weights: Mapping[int, float]) -> HandSets:
        numbers: dict[float, list[int]] = {}
        for mask, weight in weights.items():
            numbers.setdefault(weight, []).append(_number_of(mask))
        return cls(size, ((weight, _bits_of(each)) for weight, each in numbers.items()))

    def packed(self) -> dict[float, bytes]:
        """The layers as the kernel takes them, the heaviest first."""
        return {weight: _bytes_of(bits) for weight, bits in sorted(self._layers.items(), reverse=True)}

    def total(self) -> float:
        """The hands, each counted by its weight."""
        return fsum(weight * bits.bit_count() for weight, bits in self._layers.items())

    def scaled(self, factor: float) -> HandSets:
        return HandSets(self.size, ((weight * factor, bits) for weight, bits in self._layers.items()))

    def combined(self, other: HandSets, combine: Callable[[float, float], float]) -> HandSets:
        """Each hand with the weight that `combine` makes of its two. Two zeros must make zero."""

        def layers() -> Iterator[tuple[float, int]]:
            ours, theirs = self._all(), other._all()
            for weight, bits in self._layers.items():
                yield combine(weight, 0.0), bits ^ (shared := bits & theirs)
                for other_weight, other_bits in other._layers.items() if shared else ():
                    yield combine(weight, other_weight), shared & other_bits
            for weight, bits in other._layers.items():
                yield combine(0.0, weight), bits ^ (bits & ours)

        return HandSets(self.size, layers())

    @property
    def weight_count(self) -> int:
        return len(self._layers)

    def _all(self) -> int:
        return sum(self._layers.values())

    @cached_property
    def _bytes(self) -> dict[float, bytes]:
        """A bit is read from bytes at once, while an integer would be copied."""
        return self.packed()

    def __getitem__(self, mask: int) -> float:
        place, bit = divmod(_number_of(mask), 8)
        for weight, bits in self._bytes.items():
            if place < len(bits) and bits[place] >> bit & 1:
                return weight
        raise KeyError(mask)

    def __iter__(self) -> Iterator[int]:
        """The highest mask first."""
        text = _bytes_of(self._all())
        while text := text.rstrip(b"\0"):
            start = max(len(text) - 4096, 0)
            for bit in indices_of(int.from_bytes(text[start:], "little")):
                yield _hand_at(8 * start + bit, self.size)
            text = text[:start]

    def __len__(self) -> int:
        return sum(bits.bit_count() for bits in self._layers.values())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, HandSets) and (self.size, self._layers) == (other.size, other._layers)

    def __hash__(self) -> int:
        return hash(frozenset(self._layers.items()))

    def __reduce__(self) -> tuple[object, ...]:
        return HandSets, (self.size, list(self._layers.items()))


def _number_of(mask: int) -> int:
    return sum(map(comb, indices_of(mask), range(mask.bit_count(), 0, -1)))


def _hand_at(number: int, size: int) -> int:
    mask, card = 0, 52
    for place in range(size, 0, -1):
        while comb(card, place) > number:
            card -= 1
        number -= comb(card, place)
        mask |= 1 << card
    return mask


def _bits_of(numbers: list[int]) -> int:
    bits = bytearray(max(numbers) // 8 + 1)
    for number in numbers:
        bits[number // 8] |= 1 << number % 8
    return int.from_bytes(bits, "little")


def _bytes_of(bits: int) -> bytes:
    return bits.to_bytes((bits.bit_length() + 7) // 8, "little")
