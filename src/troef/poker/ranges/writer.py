"""Writes a range in the short and the long form that other poker tools read."""

from collections.abc import Iterator, Mapping
from itertools import groupby

from troef.cards import Rank
from troef.poker.games import Game
from troef.poker.ranges.hand_classes import class_name, mask_name, masks_of
from troef.poker.ranges.weights import weighted


def write_range(weights: Mapping[int, float], game: Game, *, long: bool = False) -> str:
    """The long form names each class of hand, for solvers that read no `+` or `-`."""
    if not long and len(weights) == game.combinations and len(values := set(weights.values())) == 1:
        return weighted("random", values.pop())
    items: list[str] = []
    loose: list[str] = []
    for line in _lines(game):
        for weight, run in groupby(line, lambda hand_class: _shared_weight(weights, hand_class)):
            classes = list(run)
            if weight is None:
                masks = (mask for hand_class in classes for mask in masks_of(hand_class) if mask in weights)
                loose += (weighted(mask_name(mask), weights[mask]) for mask in masks)
            elif weight and long:
                items += (weighted(hand_class, weight) for hand_class in classes)
            elif weight:
                items.append(weighted(_run_name(classes, line), weight))
    return ",".join(items + loose)


def _lines(game: Game) -> Iterator[list[str]]:
    """The classes that one item can join, each from the highest down."""
    ranks = range(Rank.ACE - 2, game.ranking.lowest - 3, -1)
    yield [class_name(rank, rank, "") for rank in ranks]
    for suffix in "so":
        for high in ranks:
            yield [class_name(high, low, suffix) for low in ranks if low < high]


def _shared_weight(weights: Mapping[int, float], hand_class: str) -> float | None:
    values = {weights.get(mask, 0) for mask in masks_of(hand_class)}
    return values.pop() if len(values) == 1 else None


def _run_name(classes: list[str], line: list[str]) -> str:
    if len(classes) == 1:
        return classes[0]
    return f"{classes[-1]}+" if classes[0] == line[0] else f"{classes[0]}-{classes[-1]}"
