"""`troef preflop`: the equilibrium of the betting before the flop."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import click

from troef._support.checks import counted, listed, printable
from troef.cli._options import PATH, force_option, json_option
from troef.cli._outputs import Output
from troef.cli._terminal import progress_bar, show, show_json, table
from troef.cli.tournament._options import (
    SETTINGS,
    blinds_options,
    played_hand,
    prize_options,
    stacks_argument,
)
from troef.cli.tournament._views import seat_values
from troef.errors import NotationError

if TYPE_CHECKING:
    from rich.console import RenderableType

    from troef.poker import FlopSpot, PreflopDecision, PreflopSolution, Range
    from troef.poker.solver import PreflopPlan


@click.command("preflop", context_settings=SETTINGS)
@stacks_argument
@click.option(
    "--players", type=click.IntRange(2, 9), metavar="N", help="With --stack, in place of the stacks."
)
@click.option("--stack", metavar="STACK", help="What each of them has.")
@blinds_options
@click.option(
    "--opens",
    multiple=True,
    metavar="SIZES",
    help="In big blinds, such as 2.5,all-in,limp. Repeat it as SB=3,limp for one seat.  [default: by depth]",
)
@click.option(
    "--raises",
    multiple=True,
    metavar="SIZES",
    help="Such as 3x,all-in. Repeat it as 4bet=2.2x or 'BB 3bet=4x'.  [default: by depth]",
)
@click.option(
    "--calls", metavar="WHO", help="Who may call cold: all, big-blind, or all-in for no flops at all."
)
@click.option(
    "--rake", default="", metavar="SHARE", help="What the house takes if there is a flop, such as 5%."
)
@click.option("--rake-cap", default="", metavar="AMOUNT", help="The most that it takes.")
@prize_options
@click.option("--line", default="", help="Show what comes after this, as in 'fold, raise' or 'CO raise, BB'.")
@click.option("--hands", metavar="RANGE", help="Also list these hands, with each action's frequency and EV.")
@click.option("--save", type=PATH, metavar="FILE", help="Write the solution to a file.")
@click.option("--load", type=PATH, metavar="FILE", help="Open a saved solution, in place of solving.")
@force_option
@click.option("--threads", type=int, help="Cores to use.  [default: all]")
@json_option
def command(
    line: str,
    hands: str | None,
    save: str | None,
    load: str | None,
    force: bool,
    threads: int | None,
    as_json: bool,
    **question: Any,
) -> None:
    """Solve no-limit hold'em before the flop, for two to nine players.

    The stacks are in big blinds and in order of action, the big blind last.

    \b
    troef preflop --players 6 --stack 100 --save six.troef
    troef preflop --load six.troef --line "BTN raise, BB" --hands A5s,KQo
    troef preflop 500 500 500 --blinds 10/20 --payouts 65,35
    """
    from troef.poker import PreflopSolution, Range

    wanted = None if hands is None else Range(hands)
    if load is not None and (given := [name for name, value in question.items() if value]):
        names = (name if name == "stacks" else f"--{name.replace('_', '-')}" for name in given)
        raise NotationError(f"{listed(names, 'and')} cannot go with --load, since the file has the table")
    source = _plan(**question) if load is None else PreflopSolution.load(load)
    source.choices(line)
    output = None
    if save is not None:
        inputs = filter(None, [load, question["history"]])
        output = Output(save, f"preflop {source.to_dict()}", force=force, inputs=inputs)
    with progress_bar("Solving") as progress:
        solution = (
            source
            if isinstance(source, PreflopSolution)
            else source.solve(threads=threads, progress=progress)
        )
    if output:
        solution.save(output.path)
        output.keep_receipt()
    node = solution.node(line) if solution.choices(line) else None
    flop = solution.flop(line) if not node and solution.has_flop(line) else None
    if as_json:
        show_json(solution.to_dict() | {"node": node and node.to_dict(), "flop": flop and flop.to_dict()})
    else:
        show(*_outcome(solution), "", *(_decision(node, wanted) if node else _ending(flop)))


def _plan(
    stacks: tuple[str, ...],
    players: int | None,
    stack: str | None,
    opens: tuple[str, ...],
    raises: tuple[str, ...],
    calls: str | None,
    history: str | None,
    ref: str | None,
    **typed: Any,
) -> PreflopPlan:
    from troef.poker.solver import PreflopPlan, read_table

    if players and stack and not stacks:
        stacks = (f"{stack},",) * players
    elif players or stack or not (stacks or history or ref):
        raise NotationError("give either each stack, as in 100 100 100, or both --players and --stack")
    seated = read_table(stacks, hand=played_hand(history, ref), **typed)
    return PreflopPlan(**seated, opens=opens or None, raises=raises or None, calls=calls)


def _outcome(solution: PreflopSolution) -> Iterator[RenderableType]:
    from rich.text import Text

    yield seat_values(solution)
    gain, iterations = max(solution.exploitability, 1e-4), counted(solution.iterations, "iteration")
    yield Text(f"EVs are in {solution.unit}; after {iterations} no seat can gain over {gain:.4f}", "dim")
    if solution.flop_error is not None:
        yield Text(
            f"a model prices the flops, off by about {solution.flop_error:.1%} of the pot over a range", "dim"
        )


def _decision(node: PreflopDecision, wanted: Range | None) -> Iterator[RenderableType]:
    from rich.text import Text

    from troef.cli._decision import grid

    after = f" after {', '.join(node.line)}" if node.line else ""
    yield Text.assemble((f"{printable(node.seat)} acts{after}", "bold"), f"; the pot is {float(node.pot):,g}")
    yield from (Text(note, "dim") for note in node.notes)
    if node.is_rare:
        often = (
            f"comes once in {1 / node.reach:,.0f} hands"
            if node.reach
            else "is never played, so its ranges have the hands that lose least by it"
        )
        yield Text(f"This line {often}.", "yellow")
    yield ""
    yield from grid(node)
    ranges = table("", "Range")
    ranges.columns[0].no_wrap = True
    for action in node.actions:
        if action != "fold":
            ranges.add_row(action, str(node.range(action)).replace(",", ", ") or "nothing")
    yield from ("", ranges)
    if wanted is not None:
        yield from ("", _hand_rows(node, wanted))


def _hand_rows(node: PreflopDecision, wanted: Range) -> RenderableType:
    from rich.text import Text

    from troef.poker import Range

    rows = table("Hand", ">Weight", *(f">{action}" for action in node.actions))
    for name in (name for row in wanted.grid() for name, weight in row.items() if weight):
        place = node.hands.index(next(iter(Range(name))))
        cells = zip(node.strategy[:, place], node.action_values[:, place], strict=True)
        rows.add_row(
            name,
            f"{node.weights[place]:.2f}",
            *(Text.assemble(f"{share:.0%}", (f" ({value:z,.3f})", "dim")) for share, value in cells),
        )
    return rows


def _ending(flop: FlopSpot | None) -> Iterator[RenderableType]:
    from rich.text import Text

    if flop is None:
        yield "The betting is over, with no flop between two players to solve."
        return
    yield Text.assemble(
        ("The flop comes", "bold"), f"; the pot is {float(flop.pot):,g}, with {float(flop.stack):,g} behind"
    )
    rows = table("Player", ">EV", ">Share", "Range")
    rows.columns[0].no_wrap = True
    for name, value, hands in zip(flop.names, flop.values, (flop.oop, flop.ip), strict=True):
        rows.add_row(printable(name), f"{value:.2f}", f"{hands.share:.1%}", str(hands).replace(",", ", "))
    yield rows
