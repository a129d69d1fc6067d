"""When to go all in before the flop, and when to call."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from troef._support.checks import quote, whole_number
from troef._support.parallel import Progress, check_workers
from troef.errors import IllegalError, NotationError
from troef.poker.ranges import Range
from troef.poker.tournament.amounts import Number, Stacks, read_amount, read_payouts, read_stacks
from troef.poker.tournament.chart import PushFoldChart, read_turn
from troef.poker.tournament.hand import Hand, Turn, positions

if TYPE_CHECKING:
    from troef.poker.tournament.showdowns import Floats

MOST_SEATS = 9
DEEP_STACK = 25


def push_fold(
    stacks: Stacks,
    *,
    ante: Number = 0,
    big_blind_ante: Number = 0,
    small_blind: Number = 0.5,
    payouts: Iterable[Number] | None = None,
    fixed: Mapping[Any, str | Range] | None = None,
    seed: int = 0,
    threads: int | None = None,
    progress: Progress | None = None,
) -> PushFoldChart:
    """The equilibrium when each player can only go all in or fold, by chips or else by `payouts`.

    Amounts are in big blinds, and `stacks` in order of action, the big blind last. `fixed` gives ranges that
    are not solved: by a seat for its push, or by `(seat, all_in)` for its call of the seats in `all_in`.

    >>> chart = push_fold([10, 10])
    >>> f"{chart.range(0).share:.0%} push, {chart.range(1, all_in=[0]).share:.0%} call"
    '58% push, 37% call'
    """
    from troef.poker.tournament.equilibrium import solve

    check_workers(threads, None, progress)
    depths, names = read_stacks(stacks, MOST_SEATS)
    if not all(depths):
        raise IllegalError(f"player {depths.index(0) + 1} has no chips: leave that seat out")
    hand = Hand(
        tuple(depths),
        read_amount("the ante", ante),
        read_amount("the big blind's ante", big_blind_ante),
        read_amount("the small blind", small_blind),
        None if payouts is None else tuple(read_payouts(payouts, len(depths))),
    )
    if hand.small_blind > 1:
        raise IllegalError(
            f"the small blind is a part of the big blind, such as 0.5, not {quote(small_blind)}"
        )
    given = _read_fixed(hand, {} if fixed is None else fixed)
    if (depth := sorted(depths)[-2]) > DEEP_STACK:
        warnings.warn(
            f"two stacks are {depth:,.4g} big blinds or more: above {DEEP_STACK}, "
            "smaller raises are better than push or fold",
            stacklevel=2,
        )
    solved = solve(hand, given, whole_number("seed", seed), threads, progress)
    return PushFoldChart(hand, names or positions(len(depths)), solved, frozenset(given))


def _read_fixed(hand: Hand, fixed: Mapping[Any, str | Range]) -> dict[Turn, Floats]:
    """A seat that its blind or ante puts all in has every hand."""
    import numpy as np

    if not isinstance(fixed, Mapping):
        raise NotationError(f"fixed maps seats to ranges, as in {{0: '22+,A2+'}}, not {quote(fixed)}")
    turns, last = list(hand.turns()), len(hand.stacks) - 1
    ranges: dict[Turn, str | Range] = {}
    for key, hands in sorted(fixed.items(), key=lambda item: isinstance(item[0], tuple)):
        if isinstance(key, tuple) and len(key) == 2:
            ranges[read_turn(len(hand.stacks), *key)] = hands
        elif key == last:  # The big blind is never first in, so its range is for a call.
            ranges |= {(last, (other,)): hands for other in range(last)}
        else:
            ranges[read_turn(len(hand.stacks), key, ())] = hands
    ranges |= {turn: "random" for turn in turns if hand.is_forced(turn[0])}

    def by_kind(hands: str | Range) -> Floats:
        hands = hands if isinstance(hands, Range) else Range(hands)
        if hands.game != "holdem":
            raise IllegalError(
                f"push or fold is hold'em, and {quote(str(hands))} is a range for another game"
            )
        return np.array([weight for row in hands.grid() for weight in row.values()])

    return {turn: by_kind(hands) for turn, hands in ranges.items()}
