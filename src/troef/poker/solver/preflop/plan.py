"""From a question to a solution: `solve_preflop`, and the plan that is checked before the work starts."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from troef._support.checks import whole_number
from troef._support.parallel import Progress, check_workers
from troef._support.resources import free_memory, usable_cores
from troef.errors import IllegalError, LimitError
from troef.poker.solver.preflop import cfr
from troef.poker.solver.preflop.flop_model import shipped_model
from troef.poker.solver.preflop.flop_spot import FlopSpot, check_flop
from troef.poker.solver.preflop.game import Game, has_flop
from troef.poker.solver.preflop.lines import follow
from troef.poker.solver.preflop.lineup import Lineup, read_lineup
from troef.poker.solver.preflop.showdowns import Floats
from troef.poker.solver.preflop.sizes import MOST_LIVE, Menu, TypedSizes
from troef.poker.solver.preflop.solution import PreflopSolution
from troef.poker.tournament.amounts import Number, Stacks, as_number
from troef.poker.tree import AnyLine
from troef.poker.tree.additions import build

MOST_NODES = 150_000
USUAL_TARGET = 0.005

_BYTES_A_NODE = 10_000
_WHAT_TO_CUT = "use fewer sizes, leave out limps, raise only all-in, or set calls to big-blind"


class PreflopPlan:
    """A question that has been checked, with its tree. It takes the options of `solve_preflop`."""

    def __init__(
        self,
        stacks: Stacks,
        *,
        opens: TypedSizes = None,
        raises: TypedSizes = None,
        calls: str | None = None,
        lines: Iterable[AnyLine] = (),
        **stakes: Any,
    ) -> None:
        self.lineup: Lineup = read_lineup(stacks, **stakes)
        self._menu = Menu(len(self.lineup.stacks), opens, raises, calls)
        stacks_left = self.lineup.start().deal().stacks
        if len(stacks_left) > MOST_LIVE and (forced := stacks_left.count(0)) > 1:
            raise LimitError(
                f"the blinds and antes put {forced} players all in, and a showdown has {MOST_LIVE} at most, "
                "so the others could not play each other: leave out the shortest stack"
            )
        self.tree = build(self.lineup.start(), self._menu, lines, most_nodes=MOST_NODES, cut=_WHAT_TO_CUT)

    def to_dict(self) -> dict[str, Any]:
        """The question as JSON data."""
        return (
            {"names": self.lineup.names, "stacks": self.lineup.stacks}
            | self.lineup.to_dict()
            | self._menu.to_dict()
        )

    def choices(self, line: AnyLine = ()) -> tuple[str, ...]:
        """The actions that can come after a line. It refuses a line that the tree does not have."""
        return follow(self.tree, self.lineup.names, line).choices()

    def check_flop(self, line: AnyLine) -> None:
        """Refuses a line after which two players do not see a flop."""
        check_flop(self.tree, follow(self.tree, self.lineup.names, line, to_the_end=True))

    def solve(
        self,
        *,
        target: Number = USUAL_TARGET,
        seed: int = 0,
        threads: int | None = None,
        progress: Progress | None = None,
        fixed: Mapping[int, Floats] | None = None,
    ) -> PreflopSolution:
        check_workers(threads, None, progress)
        if not (aim := as_number("the target", target)):
            raise IllegalError("the target is in big blinds and above 0, such as 0.005")
        if (needed := _BYTES_A_NODE * self.tree.root.size) > 10**8 and needed > (free := free_memory()):
            raise LimitError(
                f"this takes {needed / 1e6:,.0f} MB, and {free / 1e6:,.0f} MB are free: {_WHAT_TO_CUT}"
            )
        outcome = cfr.solve(
            Game(self.lineup, self.tree),
            shipped_model(),
            fixed or {},
            target=aim,
            seed=whole_number("seed", seed),
            threads=threads or usable_cores(),
            progress=progress,
        )
        flops = any(has_flop(node, self.tree.start.stacks) for node in self.tree.nodes if not node.children)
        return PreflopSolution(
            self.lineup, self.tree, outcome, self._menu.to_dict(), shipped_model().error if flops else None
        )


def solve_preflop(
    stacks: Stacks,
    *,
    opens: TypedSizes = None,
    raises: TypedSizes = None,
    calls: str | None = None,
    lines: Iterable[AnyLine] = (),
    ante: Number = 0,
    big_blind_ante: Number = 0,
    small_blind: Number = 0.5,
    rake: Number = 0,
    rake_cap: Number | None = None,
    payouts: Iterable[Number] | None = None,
    others: Iterable[Number] = (),
    bounties: Iterable[Number] | None = None,
    progressive: bool = False,
    target: Number = USUAL_TARGET,
    seed: int = 0,
    threads: int | None = None,
    progress: Progress | None = None,
) -> PreflopSolution:
    """The equilibrium of the betting before the flop, for two to nine players, by chips or else by `payouts`.

    Amounts are in big blinds, and `stacks` in order of action, the big blind last. `opens` is such as
    `"2.5,all-in,limp"` and `raises` such as `"3x,all-in"`; `"2.5; SB=3,limp"` and `"3x; 4bet=2.2x"` set some
    apart. `calls` is `all`, `big-blind` or `all-in`. By default the sizes suit the depth.

    >>> solution = solve_preflop([20, 20], opens="2,all-in", raises="all-in", calls="all-in")
    >>> solution.node().actions, round(solution.values[0], 2)
    (('fold', 'raise 2', 'all-in 20'), 20.12)
    """
    plan = PreflopPlan(
        stacks,
        opens=opens,
        raises=raises,
        calls=calls,
        lines=lines,
        ante=ante,
        big_blind_ante=big_blind_ante,
        small_blind=small_blind,
        rake=rake,
        rake_cap=rake_cap,
        payouts=payouts,
        others=others,
        bounties=bounties,
        progressive=progressive,
    )
    return plan.solve(target=target, seed=seed, threads=threads, progress=progress)


def flop_after(
    line: AnyLine,
    stacks: Stacks = (100,) * 6,
    *,
    threads: int | None = None,
    progress: Progress | None = None,
    **options: Any,
) -> FlopSpot:
    """Solves before the flop, and gives the spot after a line such as `button opens, big blind calls`.

    The options are those of `solve_preflop`. A line that leads to no flop is refused before the work starts.
    """
    plan = PreflopPlan(stacks, **options)
    plan.check_flop(line)
    return plan.solve(threads=threads, progress=progress).flop(line)
