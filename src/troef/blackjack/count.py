"""Counting systems: what each card is worth, and the count that a player keeps."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from itertools import islice
from typing import Any

from troef import _kernel
from troef._support.checks import listed, quote
from troef.blackjack.analysis import house_edge, starting_shoe
from troef.blackjack.figures import read_number
from troef.blackjack.notation import LETTERS, Faces, read_faces, value_of
from troef.blackjack.rules import Rules, check_rules
from troef.blackjack.shoe import Shoe
from troef.errors import NotationError

DECK = 52
COPIES = Shoe.from_decks(1).counts
DECK_ESTIMATES = {"exact": 1, "half": DECK // 2, "whole": DECK}
"""The cards to which a player rounds what is left of the shoe."""

SYSTEMS: dict[str, tuple[float, ...]] = {
    "hi-lo": (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1),
    "ko": (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1),
    "hi-opt-1": (0, 0, 1, 1, 1, 1, 0, 0, 0, -1),
    "hi-opt-2": (0, 1, 1, 2, 2, 1, 1, 0, 0, -2),
    "omega-2": (0, 1, 1, 2, 2, 2, 1, 0, -1, -2),
    "zen": (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2),
    "halves": (-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1),
}

PARTS = _kernel.blackjack.PARTS_OF_POINT
"""Counts are kept in so many parts of a point, so that halves, thirds and decimals add up exactly."""

_INSURANCE_EFFECTS = (4,) * 9 + (-9,)


@dataclass(frozen=True, slots=True, init=False, repr=False)
class CountingSystem:
    """What a player adds to the running count for each card seen: aces, 2 to 9, and ten-valued cards.

    >>> system = CountingSystem.named("zen")
    >>> system.tags, system.is_balanced, round(system.insurance_correlation, 2)
    ((-1, 1, 1, 2, 2, 2, 1, 0, 0, -2), True, 0.85)
    """

    tags: tuple[float, ...]

    def __init__(self, tags: Iterable[float], /) -> None:
        is_list = isinstance(tags, Iterable) and not isinstance(tags, str | bytes | Mapping | Set)
        given = list(islice(tags, len(LETTERS) + 1)) if is_list else []
        if len(given) != len(LETTERS):
            raise NotationError(
                f"a system is ten tags (aces, 2 to 9, ten-valued cards), not {quote(tags)}: "
                "Hi-Lo is -1, 1, 1, 1, 1, 1, 0, 0, 0, -1"
            )
        highest = _kernel.blackjack.HIGHEST_TAG
        numbers = [
            read_number(f"the tag of {letter}", tag, -highest, highest)
            for letter, tag in zip(LETTERS, given, strict=True)
        ]
        object.__setattr__(self, "tags", tuple(int(tag) if tag.is_integer() else tag for tag in numbers))
        if len(set(parts_of(self))) == 1:
            same = f"{numbers[0]:g}" if parts_of(self)[0] else "zero"
            raise NotationError(f"the tags are all {same}, which tells no cards apart: give some that differ")

    @staticmethod
    def named(name: str, /) -> CountingSystem:
        """One of `hi-lo`, `ko`, `hi-opt-1`, `hi-opt-2`, `omega-2`, `zen` and `halves`."""
        for known, tags in SYSTEMS.items():
            if isinstance(name, str) and _bare(name) == _bare(known):
                return CountingSystem(tags)
        raise NotationError(
            f"{quote(name)} is not a counting system: name {listed(SYSTEMS)}, or give ten tags"
        )

    @property
    def name(self) -> str | None:
        """The name that `named` takes; None for other tags."""
        return next((name for name, tags in SYSTEMS.items() if tags == self.tags), None)

    @property
    def is_balanced(self) -> bool:
        """Whether a full deck counts to 0. If not, the player goes by the running count."""
        return _deck_parts(self) == 0

    @property
    def insurance_correlation(self) -> float:
        """How well the tags follow what each card does to insurance, from -1 to 1."""
        return _correlation(self.tags, _INSURANCE_EFFECTS)

    def betting_correlation(self, rules: Rules, /) -> float:
        """How well the tags follow the effects of removal under these rules, from -1 to 1."""
        return _correlation(self.tags, list(removal_effects(rules).values()))

    def to_dict(self) -> dict[str, Any]:
        """The system as JSON values."""
        return {"name": self.name, "tags": list(self.tags), "balanced": self.is_balanced}

    def __str__(self) -> str:
        return self.name or ",".join(f"{tag:g}" for tag in self.tags)

    def __repr__(self) -> str:
        return f"CountingSystem.named({self.name!r})" if self.name else f"CountingSystem({list(self.tags)})"


def removal_effects(rules: Rules, *, shoe: Shoe | None = None) -> dict[str, float]:
    """The player's exact gain, per first bet, when one card leaves the shoe: by value, `A` to `T`.

    >>> f"{removal_effects(Rules(decks=1))['5']:+.2%}"
    '+0.76%'
    """
    check_rules(rules)
    full = starting_shoe(rules, shoe)
    edge = house_edge(rules, shoe=full)
    held = (letter for letter, copies in zip(LETTERS, full.counts, strict=True) if copies)
    return {letter: edge - house_edge(rules, shoe=full - letter) for letter in held}


@dataclass(frozen=True, slots=True)
class Count:
    """A system in use on a shoe. Running counts are in `PARTS`."""

    system: CountingSystem
    decks: int
    deck_estimate: str = "exact"

    @property
    def start(self) -> int:
        """The usual start, from which a whole shoe ends where one deck would from 0: 4 - 4 × decks for KO."""
        return -_deck_parts(self.system) * (self.decks - 1)

    @property
    def highest(self) -> int:
        """No count is further from 0."""
        largest = max(1, math.ceil(max(map(abs, self.system.tags))))
        if not self.system.is_balanced:
            return largest * DECK * (self.decks + 1)
        return largest * (DECK if self.deck_estimate == "exact" else DECK * 3 // 2)

    def cut(self, penetration: float) -> int:
        """The whole cards in front of the cut card."""
        return max(1, int(round(penetration * DECK * self.decks, 6)))

    def divisor(self, unseen: int) -> int:
        """The cards that the player takes to be left. One deck, for a system that does not divide."""
        step = DECK_ESTIMATES[self.deck_estimate]
        return max(1, (unseen + step // 2) // step) * step if self.system.is_balanced else DECK

    def running(self, seen: Faces) -> int:
        parts = parts_of(self.system)
        return self.start + sum(parts[value_of(face) - 1] for face in read_faces(seen))

    def after(self, seen: Faces) -> int:
        """The count that bets and plays go by, once these cards of a full shoe have been seen."""
        faces = read_faces(seen)
        return self.running(faces) * DECK // (PARTS * self.divisor(DECK * self.decks - len(faces)))


def read_system(system: CountingSystem | str) -> CountingSystem:
    if not isinstance(system, CountingSystem | str):
        raise NotationError(f"system must be a name such as 'hi-lo' or a CountingSystem, not {quote(system)}")
    return CountingSystem.named(system) if isinstance(system, str) else system


def count_name(system: CountingSystem) -> str:
    return "true count" if system.is_balanced else "running count"


def parts_of(system: CountingSystem) -> list[int]:
    return [round(tag * PARTS) for tag in system.tags]


def covariance(first: Sequence[float], second: Sequence[float], copies: Sequence[float] = COPIES) -> float:
    """Of two figures for each value, over the cards of a shoe."""
    first_mean, second_mean = mean(first, copies), mean(second, copies)
    return mean([(a - first_mean) * (b - second_mean) for a, b in zip(first, second, strict=True)], copies)


def mean(figures: Sequence[float], copies: Sequence[float] = COPIES) -> float:
    return sum(figure * cards for figure, cards in zip(figures, copies, strict=True)) / sum(copies)


def _correlation(first: Sequence[float], second: Sequence[float]) -> float:
    return covariance(first, second) / math.sqrt(covariance(first, first) * covariance(second, second))


def _deck_parts(system: CountingSystem) -> int:
    return sum(tag * cards for tag, cards in zip(parts_of(system), COPIES, strict=True))


def _bare(name: str) -> str:
    """So that `Hi-Opt II` and `hiopt2` are one name."""
    return re.sub(r"[\s_-]", "", name.lower()).replace("ii", "2").replace("opti", "opt1")


HI_LO = CountingSystem.named("hi-lo")
