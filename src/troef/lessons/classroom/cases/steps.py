"""What a case is made of. The checker and the export both read these."""

from collections.abc import Iterable, Sequence
from itertools import count
from typing import Literal, NamedTuple, TypeAlias, TypeVar

from troef._support.seeds import derived_seed, shuffled

T = TypeVar("T")


class Step(NamedTuple):
    """A call in the exercise's language, and what it must do."""

    code: str
    must: Literal["run", "return", "raise"] = "run"
    expected: object = None
    """The value, or the error's message."""
    portable: str = ""
    """The call in Python's syntax, if it names something that TESTed has to find in the submission."""
    variable: str = ""
    """The name by which later steps know the result, which is a `class_name`."""
    class_name: str = ""


Case: TypeAlias = Sequence[Step]
"""Steps that run in order, and that pass or fail together."""
Cases: TypeAlias = dict[str, list[Case]]
"""By the function that they test."""


def returns(code: str, expected: object) -> Step:
    return Step(code, "return", expected)


def new(variable: str, class_name: str, arguments: str = "") -> Step:
    call = f"{class_name}({arguments})"
    return Step(f"new {call}", portable=call, variable=variable, class_name=class_name)


def with_item(items: Sequence[T], place: int, item: T) -> list[T]:
    """A near miss: the same items but for one."""
    return [*items[:place], item, *items[place + 1 :]]


class Chance:
    """Draws that follow from a seed."""

    def __init__(self, seed: int, purpose: str) -> None:
        self._seeds = (derived_seed(seed, purpose, draw) for draw in count())

    def some(self, items: Iterable[T], size: int | None = None) -> list[T]:
        """So many of the items, or all of them, in random order."""
        return shuffled(items, next(self._seeds), size)

    def one(self, items: Iterable[T]) -> T:
        return self.some(items, 1)[0]
