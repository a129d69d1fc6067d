"""The calls that solve one spot after the flop."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from troef._support.parallel import Progress, check_workers
from troef.cards import Cards
from troef.poker.ranges import Range
from troef.poker.solver.postflop.locks import AnyLocks
from troef.poker.solver.postflop.solution import Solution
from troef.poker.solver.postflop.solver import USUAL_TARGET, Solver
from troef.poker.solver.postflop.spot import Chips, read_spot
from troef.poker.tree import AnyLine, AnySizes


def solve(
    oop: str | Range,
    ip: str | Range,
    *,
    board: Cards,
    pot: Chips,
    stack: Chips | None = None,
    stacks: Sequence[Chips] | None = None,
    payouts: Iterable[Chips] | None = None,
    sizes: AnySizes = None,
    lines: Iterable[AnyLine] = (),
    rake: float = 0,
    rake_cap: Chips | None = None,
    locks: AnyLocks = None,
    target: float = USUAL_TARGET,
    compact: bool = False,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Solution:
    """The equilibrium between the range that acts first and the one in position, from a flop, turn or river.

    `stack` is what the shorter player has behind. To play for `payouts`, give everyone's `stacks` in its
    place, these two players' first. `sizes` is the name of a tree, one `Sizes`, a pair for the two players,
    or a dict of either by street, and `lines` are added to the tree. `locks` maps lines to the share or range
    that takes each action there. It stops once a best response would gain at most `target` of the pot.
    Below a target of 0.002 it takes twice the memory, unless it is `compact`.

    >>> from troef.poker import Sizes
    >>> solution = solve("AA,QQ", "KK", board="Ts3h2h5c9s", pot=100, stack=100, sizes=Sizes(bets="all-in"))
    >>> round(solution.values[0]), solution.node().actions
    (75, ('check', 'all-in 100'))
    """
    check_workers(threads, None, progress)
    spot = read_spot(
        oop,
        ip,
        board=board,
        pot=pot,
        stack=stack,
        stacks=stacks,
        payouts=payouts,
        sizes=sizes,
        lines=lines,
        rake=rake,
        rake_cap=rake_cap,
        locks=locks,
    )
    return Solver(spot, target=target, compact=compact).run(
        threads, lambda status: progress and progress(status.fraction)
    )


def solve_again(
    solution: Solution,
    line: AnyLine,
    *,
    sizes: AnySizes = None,
    lines: Iterable[AnyLine] = (),
    locks: AnyLocks = None,
    target: float = USUAL_TARGET,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Solution:
    """Solves from a decision of a solution, with the ranges that come there and, if given, other sizes.

    It starts where the decision's street does, and its `spot.after` is the line to the decision.
    """
    check_workers(threads, None, progress)
    spot = solution.spot_after(line, sizes=sizes, lines=lines, locks=locks)
    return Solver(spot, target=target).run(threads, lambda status: progress and progress(status.fraction))
