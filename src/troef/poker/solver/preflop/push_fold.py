"""When to go all in before the flop, and when to call: the preflop game with one size."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from troef._support.checks import quote
from troef._support.parallel import Progress
from troef.errors import IllegalError, NotationError
from troef.poker.ranges import Range
from troef.poker.solver.preflop.chart import PushFoldChart, Turn, line_to, read_turn
from troef.poker.solver.preflop.game import Layout
from troef.poker.solver.preflop.plan import PreflopPlan
from troef.poker.solver.preflop.showdowns import Floats, class_weights
from troef.poker.tournament.amounts import Number, Stacks

DEEP_STACK = 25

_TARGET = 0.0005


def push_fold(
    stacks: Stacks,
    *,
    ante: Number = 0,
    big_blind_ante: Number = 0,
    small_blind: Number = 0.5,
    payouts: Iterable[Number] | None = None,
    others: Iterable[Number] = (),
    bounties: Iterable[Number] | None = None,
    progressive: bool = False,
    fixed: Mapping[Any, str | Range] | None = None,
    seed: int = 0,
    threads: int | None = None,
    progress: Progress | None = None,
) -> PushFoldChart:
    """The equilibrium when each player can only go all in or fold, by chips or else by `payouts`.

    Amounts are in big blinds, and `stacks` in order of action, the big blind last. `fixed` gives ranges that
    are not solved: by a seat for its push, or by `(seat, all_in)` for its call of the seats in `all_in`.
    `solve_preflop` allows smaller raises too.

    >>> chart = push_fold([10, 10])
    >>> f"{chart.range(0).share:.0%} push, {chart.range(1, all_in=[0]).share:.0%} call"
    '58% push, 37% call'
    """
    plan = PreflopPlan(
        stacks,
        opens="all-in",
        ante=ante,
        big_blind_ante=big_blind_ante,
        small_blind=small_blind,
        payouts=payouts,
        others=others,
        bounties=bounties,
        progressive=progressive,
    )
    given = _read_fixed(len(plan.lineup.stacks), {} if fixed is None else fixed)
    if (depth := sorted(plan.lineup.stacks)[-2]) > DEEP_STACK:
        warnings.warn(
            f"two stacks are {depth:,.4g} big blinds or more: above {DEEP_STACK}, "
            "smaller raises are better than push or fold, and troef preflop solves with those",
            stacklevel=2,
        )
    layout, strategies = Layout(plan.tree), {}
    for turn, pushes in given.items():
        if (line := line_to(plan.tree, turn)) and len(line.node.actions) > 1:
            strategies[layout.path(line)[1]] = np.array([1 - pushes, pushes])
    solution = plan.solve(target=_TARGET, seed=seed, threads=threads, progress=progress, fixed=strategies)
    return PushFoldChart(plan.lineup, plan.tree, solution, frozenset(given))


def _read_fixed(players: int, fixed: Mapping[Any, str | Range]) -> dict[Turn, Floats]:
    if not isinstance(fixed, Mapping):
        raise NotationError(f"fixed maps seats to ranges, as in {{0: '22+,A2+'}}, not {quote(fixed)}")
    last, ranges = players - 1, dict[Turn, str | Range]()
    for key, hands in sorted(fixed.items(), key=lambda item: isinstance(item[0], tuple)):
        if isinstance(key, tuple) and len(key) == 2:
            ranges[read_turn(players, *key)] = hands
        elif key == last:  # The big blind is never first in, so its range is for a call.
            ranges |= {(last, (other,)): hands for other in range(last)}
        else:
            ranges[read_turn(players, key, ())] = hands
    return {turn: _by_class(hands) for turn, hands in ranges.items()}


def _by_class(hands: str | Range) -> Floats:
    hands = hands if isinstance(hands, Range) else Range(hands)
    if hands.game != "holdem":
        raise IllegalError(f"push or fold is hold'em, and {quote(str(hands))} is a range for another game")
    return class_weights(hands)
