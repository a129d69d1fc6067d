"""Solves heads-up no-limit hold'em after the flop."""

from __future__ import annotations

import warnings
from collections.abc import Callable
from numbers import Real

from troef._support.checks import flag, quote
from troef._support.parallel import Progress, check_workers
from troef._support.resources import usable_cores
from troef.cards import Cards
from troef.errors import NotationError
from troef.poker.ranges import Range
from troef.poker.solver.cfr import Learner, Status
from troef.poker.solver.locks import AnyLocks
from troef.poker.solver.plan import Plan
from troef.poker.solver.solution import Solution
from troef.poker.solver.spot import USUAL_TARGET, AnySizes, Chips, read_spot
from troef.poker.solver.strategies import Strategies

LEAST_TARGET = 1e-5


def solve(
    oop: str | Range,
    ip: str | Range,
    *,
    board: Cards,
    pot: Chips,
    stack: Chips,
    sizes: AnySizes = None,
    rake: float = 0,
    rake_cap: Chips | None = None,
    locks: AnyLocks = None,
    target: float = USUAL_TARGET,
    compact: bool = False,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Solution:
    """The equilibrium between the range that acts first and the one in position, from a flop, turn or river.

    `stack` is what the shorter player has behind. `sizes` is one `Sizes`, a pair for the two players, or a
    dict of either by street. `locks` maps lines to the share or the range that takes each action there. It
    stops once a best response would gain at most `target` of the pot. `compact` halves the memory.

    >>> from troef.poker import Sizes
    >>> solution = solve("AA,QQ", "KK", board="Ts3h2h5c9s", pot=100, stack=100, sizes=Sizes(bets="all-in"))
    >>> round(solution.values[0]), solution.node().actions
    (75, ('check', 'all-in 100'))
    """
    check_workers(threads, None, progress)
    spot = read_spot(oop, ip, board=board, pot=pot, stack=stack, sizes=sizes, rake=rake, rake_cap=rake_cap)
    plan = Plan(spot, locks, compact=flag("compact", compact))
    return carry_out(plan, target, threads, lambda status: progress and progress(status.fraction))


def check_target(target: object) -> None:
    if not isinstance(target, Real) or not LEAST_TARGET <= float(target) < 1:
        raise NotationError(
            f"the target is a share of the pot from {LEAST_TARGET:.5f} to below 1, "
            f"such as 0.005, not {quote(target)}"
        )


def carry_out(plan: Plan, target: float, threads: int | None, report: Callable[[Status], object]) -> Solution:
    check_target(target)
    check_workers(threads, None)
    plan.check_size()
    averages, regrets = plan.tables(), plan.tables()
    strategies = Strategies(plan.game(), averages)
    outcome = Learner(strategies, regrets, threads=threads or usable_cores(), report=report).run(
        float(target)
    )
    if outcome.exploitability > target:
        warnings.warn(
            f"the solver got no further than {outcome.exploitability:.4%} of the pot, short of {target:.4%}",
            stacklevel=3,
        )
    return Solution(plan, strategies, outcome)
