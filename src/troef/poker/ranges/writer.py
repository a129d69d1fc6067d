"""Writes a range in the short and the long form that other poker tools read."""

from collections.abc import Iterator, Mapping
from itertools import groupby

from troef.cards import Rank
from troef.poker.games import Game
from troef.poker.ranges.kinds import kind_name, mask_name, masks_of
from troef.poker.ranges.weights import weighted


def write_range(weights: Mapping[int, float], game: Game, *, long: bool = False) -> str:
    """The long form names each kind of hand, for solvers that read no `+` or `-`."""
    if not long and len(weights) == game.combinations and len(values := set(weights.values())) == 1:
        return weighted("random", values.pop())
    items: list[str] = []
    loose: list[str] = []
    for line in _lines(game):
        for weight, run in groupby(line, lambda kind: _shared_weight(weights, kind)):
            kinds = list(run)
            if weight is None:
                masks = (mask for kind in kinds for mask in masks_of(kind) if mask in weights)
                loose += (weighted(mask_name(mask), weights[mask]) for mask in masks)
            elif weight and long:
                items += (weighted(kind, weight) for kind in kinds)
            elif weight:
                items.append(weighted(_run_name(kinds, line), weight))
    return ",".join(items + loose)


def _lines(game: Game) -> Iterator[list[str]]:
    """The kinds that one item can join, each from the highest down."""
    ranks = range(Rank.ACE - 2, game.ranking.lowest - 3, -1)
    yield [kind_name(rank, rank, "") for rank in ranks]
    for suffix in "so":
        for high in ranks:
            yield [kind_name(high, low, suffix) for low in ranks if low < high]


def _shared_weight(weights: Mapping[int, float], kind: str) -> float | None:
    values = {weights.get(mask, 0) for mask in masks_of(kind)}
    return values.pop() if len(values) == 1 else None


def _run_name(kinds: list[str], line: list[str]) -> str:
    if len(kinds) == 1:
        return kinds[0]
    return f"{kinds[-1]}+" if kinds[0] == line[0] else f"{kinds[0]}-{kinds[-1]}"
