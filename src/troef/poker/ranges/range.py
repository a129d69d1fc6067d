"""A range: the hands that a player may hold, each with a weight."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from numbers import Real
from typing import TYPE_CHECKING, Any, cast, final

from troef._support.checks import quote
from troef.cards import Cards, Pile
from troef.cards.pile import poker_names
from troef.errors import IllegalError, LimitError, NotationError
from troef.poker.games import Game, game_named
from troef.poker.ranges.hand_classes import grid, masks_of, order_named, pile_of
from troef.poker.ranges.presets import PRESETS
from troef.poker.ranges.reader import read_range
from troef.poker.ranges.weights import LEAST_WEIGHT, Weights, difference, too_small, without_zeros
from troef.poker.ranges.writer import write_range

if TYPE_CHECKING:
    from troef.poker.ranges.omaha.hand_sets import HandSets

MOST_LISTED_HANDS = 300_000


@final
class Range:
    """Hands with weights from 0 to 1. A range never changes.

    It is made from text, from weights by hand, or from hands. `a | b` has the larger weight of each hand,
    `a & b` the smaller, and `a - b` the difference. `order` says what `15%` goes by: `heads-up` or
    `multiway` equity. The format `long` names every hand class, for solvers.

    >>> hands = Range("qq+ KAs:50%")
    >>> hands, len(hands), hands.weight("AhKh")
    (Range('QQ+,AKs:0.5'), 22, 0.5)
    >>> Range({"AhKh": 0.5, "QsQd": 1})
    Range('QsQd,AhKh:0.5')
    >>> f"{hands - Range('KK'):long}"
    'AA,QQ,AKs:0.5'
    >>> len(Range("AA$ds", game="omaha"))
    864
    """

    __slots__ = ("_game", "_text", "_weights")
    _weights: Mapping[int, float]
    _text: str  # Only in Omaha, whose hands are too many to be written anew.

    def __init__(
        self,
        text: str | Mapping[Any, float] | Iterable[Cards],
        *,
        game: str = "holdem",
        order: str | None = None,
    ) -> None:
        self._game = game_named(game)
        order = order_named(order, self._game)
        if self._game.plays_two:
            self._weights, self._text = _read_omaha(text, self._game, order)
        elif isinstance(text, str):
            self._weights = read_range(text, self._game, order)
        else:
            self._weights = _read_weights(text, self._game)

    @staticmethod
    def presets() -> dict[str, Range]:
        """Solved opening ranges in six-handed hold'em, by position. Each name is an item of text too."""
        return {name: Range(name) for name in PRESETS}

    @property
    def game(self) -> str:
        """The name of the game whose deck the hands are from."""
        return self._game.name

    @property
    def share(self) -> float:
        """The part of all combinations that is in the range, each counted by its weight."""
        total = _sets_of(self).total() if self._game.plays_two else sum(self._weights.values())
        return total / self._game.combinations

    def weight(self, hand: Cards) -> float:
        """The weight of one combination: 0 if it is not in the range."""
        hole = Pile(hand)
        self._game.check_hole(hole)
        return self._weights.get(hole.mask, 0.0)

    def without(self, cards: Cards) -> Range:
        """The hands that hold none of these cards."""
        gone = Pile(cards).mask
        if self._game.plays_two:
            from troef.poker.ranges.omaha.reader import holding_any

            text = ",".join(f"{name}*" for name in poker_names(pile_of(gone)))
            return self - _omaha_range(holding_any(gone, self._game.hole_cards), text, self._game)
        return range_of(
            {mask: weight for mask, weight in self._weights.items() if not mask & gone}, self._game
        )

    def __or__(self, other: Range | str) -> Range:
        return self._combined(other, max, ",")

    def __and__(self, other: Range | str) -> Range:
        return self._combined(other, min, ":")

    def __sub__(self, other: Range | str) -> Range:
        return self._combined(other, difference, "!")

    def _combined(self, other: Range | str, combine: Callable[[float, float], float], sign: str) -> Range:
        if not isinstance(other, Range | str):
            return NotImplemented
        other = as_range(other, self._game)
        if self._game.plays_two:
            from troef.poker.ranges.omaha.words import joined

            sets = _sets_of(self).combined(_sets_of(other), combine)
            return _omaha_range(sets, joined(self._text, sign, other._text) if sets else "", self._game)
        ours, theirs = self._weights, other._weights
        combined = {mask: combine(ours.get(mask, 0.0), theirs.get(mask, 0.0)) for mask in {*ours, *theirs}}
        return range_of(combined, self._game)

    def _check_two_cards(self, what: str) -> None:
        if self._game.plays_two:
            raise IllegalError(f"{what} is for two-card hands, not for {self._game.title}")

    def grid(self) -> list[dict[str, float]]:
        """The rows of the 13×13 grid (9×9 in short deck): each hand class with its mean weight."""
        self._check_two_cards("the grid")
        return [{hand_class: self._mean_weight(hand_class) for hand_class in row} for row in grid(self._game)]

    def _mean_weight(self, hand_class: str) -> float:
        weights = [self._weights.get(mask, 0.0) for mask in masks_of(hand_class)]
        return weights[0] if len(set(weights)) == 1 else sum(weights) / len(weights)

    def to_dict(self) -> dict[str, Any]:
        """The range as JSON data. In Omaha it has no grid, and lists no hands."""
        data = {"range": str(self), "game": self._game.name, "combinations": len(self), "share": self.share}
        if self._game.plays_two:
            return data
        return data | {
            "grid": self.grid(),
            "weights": {f"{hole:poker}": self._weights[hole.mask] for hole in self},
        }

    def __len__(self) -> int:
        return len(self._weights)

    def __iter__(self) -> Iterator[Pile]:
        return map(pile_of, self._weights if self._game.plays_two else sorted(self._weights, reverse=True))

    def __contains__(self, hand: Cards) -> bool:
        return self.weight(hand) > 0

    def __eq__(self, other: object) -> bool:
        return self._weights == other._weights if isinstance(other, Range) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._weights if self._game.plays_two else frozenset(self._weights.items()))

    def __str__(self) -> str:
        return self._text if self._game.plays_two else write_range(self._weights, self._game)

    def __format__(self, spec: str) -> str:
        if not spec:
            return str(self)
        if spec != "long":
            raise NotationError(f"the format of a range is long or none, not {quote(spec)}")
        self._check_two_cards("the long form")
        return write_range(self._weights, self._game, long=True)

    def __repr__(self) -> str:
        game = "" if self._game.name == "holdem" else f", game={self._game.name!r}"
        return f"Range({str(self)!r}{game})"

    def __reduce__(self) -> tuple[object, ...]:
        if self._game.plays_two:
            return _omaha_range, (self._weights, self._text, self._game)
        return partial(Range, game=self._game.name), (str(self),)

    def _repr_html_(self) -> str | None:
        from troef.poker.ranges.picture import range_html

        return None if self._game.plays_two else range_html(self)


def as_range(hands: Range | str, game: Game, order: str | None = None) -> Range:
    """Text read for this game, or a range whose hands are from its deck."""
    if not isinstance(hands, Range):
        return Range(hands, game=game.name, order=order)
    if (hands._game.hole_cards, hands._game.ranking) != (game.hole_cards, game.ranking):
        raise IllegalError(f"{quote(str(hands))} is a range for {hands._game.title}, not for {game.title}")
    return hands


def weights_of(hands: Range) -> Mapping[int, float]:
    """Each hand's weight by its `Pile.mask`, for the packages that compute with ranges."""
    return hands._weights


def range_of(weights: Mapping[int, float], game: Game) -> Range:
    """The reverse, from weights that the caller knows to fit a game of two cards."""
    hands = object.__new__(Range)
    hands._game = game
    hands._weights = {mask: weight for mask, weight in weights.items() if weight >= LEAST_WEIGHT}
    return hands


def _omaha_range(sets: HandSets, text: str, game: Game) -> Range:
    hands = object.__new__(Range)
    hands._game, hands._weights, hands._text = game, sets, text
    return hands


def _sets_of(hands: Range) -> HandSets:
    return cast("HandSets", hands._weights)


def _read_omaha(given: str | Iterable[Cards], game: Game, order: str) -> tuple[HandSets, str]:
    """The hands, and text that reads as the same hands."""
    from troef.poker.ranges.omaha.hand_sets import HandSets
    from troef.poker.ranges.omaha.lists import read_list, write_list
    from troef.poker.ranges.omaha.reader import read_omaha

    if isinstance(given, Range):
        return _sets_of(as_range(given, game)), str(given)
    if not isinstance(given, str):
        listed = _read_weights(given, game)
    elif (found := read_list(given, game)) is not None:
        listed = found
    else:
        return read_omaha(given, game, order), given.strip()
    return HandSets.of_weights(game.hole_cards, listed), write_list(listed)


def _read_weights(given: Mapping[Cards, Any] | Iterable[Cards], game: Game) -> Weights:
    """As in text, the last weight of a hand counts."""
    pairs: Iterable[tuple[Cards, Any]]
    if isinstance(given, Mapping):
        pairs = given.items()
    elif isinstance(given, Range):
        pairs = ((hand, given.weight(hand)) for hand in given)
    elif isinstance(given, Iterable) and not isinstance(given, bytes):
        pairs = ((hand, 1) for hand in ([given] if isinstance(given, Pile) else given))
    else:
        raise NotationError(
            f"a range is text such as 'QQ+,AKs', weights such as {{'AhKh': 0.5}} or hands, not {quote(given)}"
        )
    weights: Weights = {}
    for number, (hand, weight) in enumerate(pairs):
        if number == MOST_LISTED_HANDS:
            raise LimitError(f"a list may have {MOST_LISTED_HANDS:,} hands at most")
        hole = Pile(hand)
        game.check_hole(hole)
        is_number = isinstance(weight, Real) and not isinstance(weight, bool)
        if is_number and 0 < weight < LEAST_WEIGHT:
            raise too_small(f"the weight of {hole:poker}")
        if not (is_number and 0 <= weight <= 1):
            raise NotationError(f"the weight of {hole:poker} must be from 0 to 1, not {quote(weight)}")
        weights[hole.mask] = float(weight)
    return without_zeros(weights)
