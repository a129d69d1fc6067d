"""The options that describe a spot after the flop."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import click

from troef._support.checks import listed
from troef.cards import Pile
from troef.cli._options import Command
from troef.errors import NotationError

if TYPE_CHECKING:
    from troef.poker.solver import Spot
    from troef.poker.tree import AnySizes

CHIPS = ("ranges", "players", "pot", "stack", "stacks", "payouts", "rake", "rake_cap")
TREE = (
    "tree",
    "bets",
    "raises",
    "donks",
    "all_in_at",
    "most_raises",
    "add_line",
    "lock",
    "target",
    "compact",
)

_OPTIONS = [
    click.option(
        "--preflop",
        metavar="LINE",
        help="In place of the ranges and the pot, as in 'button opens, big blind calls'. Stacks are then "
        "in big blinds before the flop, 100 by default; or --load names a preflop solution.",
    ),
    click.option("--players", type=click.IntRange(2, 9), metavar="N", help="With --preflop.  [default: 6]"),
    click.option("--pot", metavar="CHIPS", help="The pot as the street begins."),
    click.option("--stack", metavar="CHIPS", help="What the shorter player has behind."),
    click.option(
        "--stacks", metavar="CHIPS", help="With --payouts: every stack, these two first, as in '40 90 25'."
    ),
    click.option("--payouts", metavar="PRIZES", help="Play for these prizes, such as 50,30,20."),
    click.option("--rake", metavar="SHARE", help="What the house takes of a pot, such as 5%."),
    click.option("--rake-cap", metavar="CHIPS", help="The most that it takes."),
    click.option("--tree", metavar="NAME", help="The sizes to start from: lean, overbets, study or default."),
    click.option(
        "--bets",
        multiple=True,
        metavar="SIZES",
        help="Such as 33%,75%,e,all-in. Repeat it as flop=33% or 'river ip=75%' for one street or player.  "
        "[default: 33% on the flop, then 75%]",
    ),
    click.option(
        "--raises",
        multiple=True,
        metavar="SIZES",
        help="Such as 3x or 50% of the pot, likewise.  [default: 3x]",
    ),
    click.option(
        "--donks",
        multiple=True,
        metavar="SIZES",
        help="Bets into the last street's bettor, or none.  [default: as --bets]",
    ),
    click.option(
        "--all-in-at", multiple=True, metavar="SHARE", help="A bet of this much of the stack is all in."
    ),
    click.option("--most-raises", multiple=True, metavar="N", help="The most raises on a street."),
    click.option(
        "--add-line", multiple=True, metavar="LINE", help="Add to the tree, as in 'check, bet 37, raise 140'."
    ),
    click.option(
        "--lock", multiple=True, help="Fix a decision, as in 'bet 50: fold=80%, call=20%'; may be repeated."
    ),
    click.option("--target", metavar="SHARE", help="Stop at this exploitability.  [default: 0.5%]"),
    click.option("--compact", is_flag=True, help="Halve the memory for a target below 0.2%."),
]


def spot_options(command: Command) -> Command:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def refuse(options: dict[str, Any], names: tuple[str, ...], beside: str) -> None:
    if given := [
        name if name == "ranges" else f"--{name.replace('_', '-')}" for name in names if options[name]
    ]:
        raise NotationError(f"{listed(given, 'and')} cannot go with {beside}")


def spot_of(options: dict[str, Any], board: Any) -> Spot:
    from troef.poker.amounts import read_in_one_unit, read_prizes, read_rake
    from troef.poker.solver import read_spot
    from troef.poker.tournament import read_named_stacks, stack_words

    if options["preflop"] is not None:
        return _after_preflop(options, board)
    refuse(options, ("players",), "two ranges: give --preflop")
    if len(options["ranges"]) != 2:
        raise NotationError(
            'give two ranges, each in quotes: troef solve "QQ+,AKs" "JJ-99" --board Ks7d2c ...'
        )
    given = {"--board": board, "--pot": options["pot"], "--stack": options["stack"] or options["stacks"]}
    if missing := [name for name, value in given.items() if not value]:
        raise NotationError(f"the spot needs {listed(missing, 'and')}")
    pot, stack, cap = read_in_one_unit(
        {
            "--pot": options["pot"],
            "--stack": options["stack"] or "0",
            "--rake-cap": options["rake_cap"] or "0",
        }
    )
    return read_spot(
        *options["ranges"],
        board=board,
        pot=pot,
        stack=stack if options["stack"] else None,
        stacks=options["stacks"] and read_named_stacks(stack_words(options["stacks"])),
        payouts=options["payouts"] and read_prizes(options["payouts"]),
        rake=read_rake(options["rake"] or "0"),
        rake_cap=cap if options["rake_cap"] else None,
        **tree_of(options),
    )


def _after_preflop(options: dict[str, Any], board: Any) -> Spot:
    from troef.cli._terminal import progress_bar
    from troef.poker.solver import PreflopPlan, PreflopSolution, read_spot, read_table
    from troef.poker.study import Library, solved_preflop
    from troef.poker.tournament import stack_words

    refuse(options, ("ranges", "pot"), "--preflop, which gives the ranges and the pot")
    if not board or len(Pile(board)) != 3:
        raise NotationError("--preflop leads to a flop: give one, as in --board Ks7d2c")
    tree = tree_of(options)
    if options["load"] is not None:
        refuse(options, CHIPS, "--load, since the file has the table")
        flop = PreflopSolution.load(options["load"]).flop(options["preflop"])
    else:
        if options["stacks"]:
            refuse(options, ("stack", "players"), "--stacks")
        stacks = [f"{options['stack'] or 100},"] * (options["players"] or 6)
        typed: dict[str, Any] = {name: options[name] or "" for name in ("rake", "rake_cap", "payouts")}
        table = read_table(stack_words(options["stacks"]) if options["stacks"] else stacks, **typed)
        plan = PreflopPlan(**table)
        plan.check_flop(options["preflop"])
        with progress_bar("Solving before the flop") as progress:
            solution = solved_preflop(plan, Library(), threads=options["threads"], progress=progress)
        flop = solution.flop(options["preflop"])
    click.echo(
        f"{flop.names[0]} is out of position against {flop.names[1]}, after {', '.join(flop.line)}.", err=True
    )
    return read_spot(flop.oop, flop.ip, board=board, pot=flop.pot, **flop.stakes, **tree)


def tree_of(options: dict[str, Any], before: AnySizes = None) -> dict[str, Any]:
    """The `sizes`, `lines` and `locks` of a spot."""
    from troef.poker.solver import read_typed_locks
    from troef.poker.tree import read_sizes

    changes = {name: options[name] for name in ("bets", "raises", "donks", "all_in_at", "most_raises")}
    return {
        "sizes": read_sizes(options["tree"] or before, **changes),
        "lines": options["add_line"],
        "locks": read_typed_locks(options["lock"]),
    }


def precision_of(options: dict[str, Any]) -> dict[str, Any]:
    """The `target` and `compact` of a solver."""
    from troef.poker.amounts import read_target
    from troef.poker.solver import USUAL_TARGET

    target = USUAL_TARGET if options["target"] is None else read_target(options["target"])
    return {"target": target, "compact": options["compact"]}
