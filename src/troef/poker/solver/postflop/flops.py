"""The flops of a report: a list, all 1,755 that differ by more than suit names, or a sample of those."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import combinations, islice
from numbers import Real
from typing import Any, TypeAlias

from troef._support.checks import quote, whole_number
from troef.cards import Cards, Pile
from troef.errors import IllegalError, LimitError, NotationError
from troef.poker.amounts import LARGEST_AMOUNT
from troef.poker.ranges.hand_classes import pile_of
from troef.poker.solver.postflop.spot import BOARD_SIZES
from troef.poker.tree.nodes import HOLDEM

AnyFlops: TypeAlias = str | int | Iterable[Cards] | Mapping[Any, float]

MOST_FLOPS = 22_100

_NUMBER = r"[0-9]+(?:\.[0-9]+)?|\.[0-9]+"


def stands_for_all(flops: AnyFlops) -> bool:
    return isinstance(flops, int) or (
        isinstance(flops, str) and bool(re.fullmatch(r"all|[0-9]{1,9}", flops.strip()))
    )


def read_flops(flops: AnyFlops) -> dict[Pile, float]:
    """Each flop with its weight."""
    if isinstance(flops, int | str) and stands_for_all(flops):
        size = flops.strip() if isinstance(flops, str) else flops
        return _sample(len(_kinds()) if size == "all" else int(size) if isinstance(size, str) else size)
    if isinstance(flops, str):
        given: Iterable[tuple[Cards, object]] = _listed(flops)
    elif isinstance(flops, Iterable):
        given = flops.items() if isinstance(flops, Mapping) else ((flop, 1) for flop in flops)
    else:
        raise NotationError(f"flops are a list, a number of them or 'all', not {quote(flops)}")
    found: dict[int, tuple[Pile, float]] = {}
    for cards, weight in islice(given, MOST_FLOPS + 1):
        flop = Pile(cards)
        if len(flop) != BOARD_SIZES[0]:
            raise IllegalError(
                f"{quote(f'{flop:poker}')} is no flop: part flops by commas, as in Ks7d2c,9h8h7h"
            )
        if flop.mask in found:
            raise IllegalError(f"the flop {flop:poker} is given twice")
        if not isinstance(weight, Real) or weight <= 0 or not weight <= LARGEST_AMOUNT:
            raise NotationError(
                f"the weight of {flop:poker} must be a number above 0, and 10¹⁵ at most, not {quote(weight)}"
            )
        found[flop.mask] = flop, float(weight)
    if not found:
        raise NotationError("a report needs a flop, such as Ks7d2c")
    return dict(found.values())


def _listed(text: str) -> Iterable[tuple[str, object]]:
    if len(text) > 40 * MOST_FLOPS:
        raise LimitError(f"a list of flops may have {40 * MOST_FLOPS:,} characters at most")
    for part in filter(str.strip, re.split(r"[,;\r\n]", text)):
        flop, colon, weight = part.replace("\t", " ").partition(":")
        if re.fullmatch(_NUMBER, flop.strip()):
            raise NotationError(
                f"{quote(part.strip())} is no flop: a weight follows a colon and has a decimal point, "
                "as in Ks7d2c:1.5"
            )
        yield flop, float(weight) if re.fullmatch(_NUMBER, weight.strip()) else weight if colon else 1


@cache
def _kinds() -> list[tuple[int, int]]:
    """A mask for each kind of flop, and how many flops it stands for. Alike textures are side by side."""
    counts: Counter[tuple[int, ...]] = Counter()
    for cards in combinations(range(len(HOLDEM.deck)), BOARD_SIZES[0]):
        by_suit = [0, 0, 0, 0]
        for card in cards:
            by_suit[card % 4] |= 1 << card - card % 4
        counts[tuple(sorted(by_suit))] += 1

    def texture(kind: tuple[int, ...]) -> tuple[object, ...]:
        ranks = kind[0] | kind[1] | kind[2] | kind[3]
        return -ranks.bit_count(), kind.count(0), -ranks, kind

    return [
        (sum(ranks << suit for suit, ranks in enumerate(kind)), counts[kind])
        for kind in sorted(counts, key=texture)
    ]


def _sample(size: int) -> dict[Pile, float]:
    """Cuts the kinds into runs of about equal weight. The middle flop of each stands for its run."""
    kinds = _kinds()
    size = whole_number("the number of flops", size, 1, len(kinds))
    chosen, first, weight_left = {}, 0, MOST_FLOPS
    for runs_left in range(size, 0, -1):
        end, weight = first + 1, kinds[first][1]
        while end <= len(kinds) - runs_left and (weight + kinds[end][1] / 2) * runs_left <= weight_left:
            end, weight = end + 1, weight + kinds[end][1]
        chosen[pile_of(kinds[(first + end) // 2][0])] = float(weight)
        first, weight_left = end, weight_left - weight
    return chosen
