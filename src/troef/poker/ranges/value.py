"""A range: the two-card hands that a player may hold, each with a weight."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any, final

from troef._support.checks import quote
from troef.cards import Cards, Pile
from troef.errors import IllegalError, NotationError
from troef.poker.games import game_named
from troef.poker.ranges.kinds import grid, masks_of, pile_of
from troef.poker.ranges.reader import read_range
from troef.poker.ranges.writer import write_range


@final
class Range:
    """Combinations of two cards with weights from 0 to 1. A range never changes.

    >>> hands = Range("qq+ KAs:50%")
    >>> hands, len(hands), hands.weight("AhKh")
    (Range('QQ+,AKs:0.5'), 22, 0.5)
    """

    __slots__ = ("_game", "_weights")

    def __init__(self, text: str, *, game: str = "holdem") -> None:
        self._game = game_named(game)
        if self._game.hole_cards != 2:
            raise IllegalError(f"a range is of two-card hands, so it cannot be for {self._game.title}")
        if not isinstance(text, str):
            raise NotationError(f"a range is text such as 'QQ+,AKs', not {quote(text)}")
        self._weights = read_range(text, self._game)

    @property
    def share(self) -> float:
        """The part of all combinations that is in the range, each counted by its weight."""
        return sum(self._weights.values()) / self._game.combinations

    def weight(self, hand: Cards) -> float:
        """The weight of one combination: 0 if it is not in the range."""
        hole = Pile(hand)
        self._game.check_hole(hole)
        return self._weights.get(hole.mask, 0.0)

    def grid(self) -> list[dict[str, float]]:
        """The rows of the 13×13 grid (9×9 in short deck): each kind of hand with its mean weight."""
        return [{kind: self._mean_weight(kind) for kind in row} for row in grid(self._game)]

    def _mean_weight(self, kind: str) -> float:
        weights = [self._weights.get(mask, 0.0) for mask in masks_of(kind)]
        return weights[0] if len(set(weights)) == 1 else sum(weights) / len(weights)

    def to_dict(self) -> dict[str, Any]:
        """The range as JSON data."""
        return {
            "range": str(self),
            "game": self._game.name,
            "combinations": len(self),
            "share": self.share,
            "grid": self.grid(),
            "weights": {f"{hole:poker}": self._weights[hole.mask] for hole in self},
        }

    def __len__(self) -> int:
        return len(self._weights)

    def __iter__(self) -> Iterator[Pile]:
        return map(pile_of, sorted(self._weights, reverse=True))

    def __contains__(self, hand: Cards) -> bool:
        return self.weight(hand) > 0

    def __eq__(self, other: object) -> bool:
        return self._weights == other._weights if isinstance(other, Range) else NotImplemented

    def __hash__(self) -> int:
        return hash(frozenset(self._weights.items()))

    def __str__(self) -> str:
        return write_range(self._weights, self._game)

    def __repr__(self) -> str:
        game = "" if self._game.name == "holdem" else f", game={self._game.name!r}"
        return f"Range({str(self)!r}{game})"

    def __reduce__(self) -> tuple[partial[Range], tuple[str]]:
        return partial(Range, game=self._game.name), (str(self),)

    def _repr_html_(self) -> str:
        from troef.poker.ranges.picture import range_html

        return range_html(self)
