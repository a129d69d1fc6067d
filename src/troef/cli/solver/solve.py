"""`troef solve`: the equilibrium of a spot after the flop, or of one spot on many flops."""

from __future__ import annotations

from math import isfinite
from typing import TYPE_CHECKING, Any

import click

from troef._support.checks import quote
from troef.cli._options import PATH, force_option, json_option, worker_options
from troef.cli._outputs import STANDARD_OUTPUT, Output, utf8_stdout, written
from troef.cli._terminal import progress_bar, show, show_json
from troef.cli.poker._shared import board_option
from troef.cli.solver._options import CHIPS, TREE, precision_of, refuse, spot_of, spot_options, tree_of
from troef.errors import IllegalError, NotationError

if TYPE_CHECKING:
    from troef.poker.solver import Solution, Solver, Spot

_TEXTURES = ("texture", "high-card", "pairing", "suits", "connectedness")
_STREETS_OF_EXPORT = {"street": 1, "tree": 3}


@click.command("solve")
@click.argument("ranges", nargs=-1, metavar="OOP IP")
@board_option
@spot_options
@click.option("--line", default="", help="Show the decision after these, as in 'check, bet 50, call, 9h'.")
@click.option(
    "--hands", metavar="HANDS", help="Also list a range, or classes such as top-pair, hand by hand."
)
@click.option(
    "--by",
    type=click.Choice(["class", "next-card", *_TEXTURES]),
    metavar="WHAT",
    help=f"Sum up by class or next-card, or with --flops by {', '.join(_TEXTURES)}.",
)
@click.option(
    "--export",
    type=click.Choice(["ranges", *_STREETS_OF_EXPORT]),
    help="Print the ranges after --line as text, or the strategy of its street or of the tree as JSON.",
)
@click.option("--save", type=PATH, metavar="FILE", help="Write the solution; with --flops, to a folder.")
@click.option("--load", type=PATH, metavar="FILE", help="Open a saved solution, in place of solving.")
@click.option(
    "--again", is_flag=True, help="With --load: solve from --line on, with any new sizes and locks."
)
@click.option(
    "--flops", metavar="FLOPS", help="In place of --board: a list, @FILE, a number to sample, or all."
)
@click.option("--csv", type=PATH, metavar="FILE", help="With --by or --flops: write CSV; - prints it.")
@force_option
@worker_options
@json_option
def command(**options: Any) -> None:
    """Solve heads-up no-limit hold'em from a flop, turn or river.

    OOP is the range that acts first, and IP the one in position.

    \b
    troef solve "QQ+,AKs,76s" "TT+,AQs+" --board Ks7d2c9h --pot 100 --stack 400 --tree lean --save turn.troef
    troef solve --load turn.troef --line "check, bet 75" --by class
    troef solve --preflop "button opens, big blind calls" --board Ks7d2c --tree lean
    troef solve "QQ+,AKs" "JJ-99" --flops 25 --pot 100 --stack 200 --by suits
    """
    if options["csv"] == STANDARD_OUTPUT and options["as_json"]:
        raise IllegalError("standard output takes either --json or --csv -: give a file's name")
    if options["flops"] is not None:
        from troef.cli.solver._flops import solve_flops

        refuse(options, ("board", "line", "hands", "export", "again"), "--flops")
        refuse(options, ("load",) * (options["preflop"] is None), "--flops")
        if options["by"] not in (None, *_TEXTURES):
            raise NotationError(f"--by {options['by']} is for one board: with --flops, try --by texture")
        solve_flops(options)
        return
    refuse(options, ("cluster",), "one board: give --flops")
    if options["by"] in _TEXTURES:
        raise NotationError(f"--by {options['by']} needs --flops: for one board, try --by class")
    if options["by"] is None:
        refuse(options, ("csv",), "one decision: give --by or --flops")
    if options["export"]:
        refuse(options, ("by", "hands"), "--export")
    if options["by"] == "next-card":
        refuse(options, ("hands",), "--by next-card")
    _explore(options)


def _explore(options: dict[str, Any]) -> None:
    from troef.poker.solver import Solution, Solver, check_hands

    if options["hands"]:
        check_hands(options["hands"])
    line = options["line"]
    work: Solver | Solution
    if options["load"] is None or options["preflop"] is not None:
        refuse(options, ("again",), "a new spot: give --load, with a solution after the flop")
        work = Solver(spot_of(options, options["board"]), **precision_of(options))
    else:
        refuse(options, ("board", *CHIPS), "--load, since the file has the spot")
        if not options["again"]:
            refuse(
                options, TREE, "--load, since the file has the spot: add --again to solve anew from --line"
            )
        work = loaded = Solution.load(options["load"])
        line = line or loaded.spot.after
        if options["again"]:
            work = Solver(
                loaded.spot_after(line, **tree_of(options, loaded.spot.sizes)), **precision_of(options)
            )
            line = work.spot.after
    _check_line(work.spot, line, options)

    recipe, inputs = f"solve {work.spot.to_dict()} {work.target}", [*filter(None, [options["load"]])]
    saved, sheet = (
        None
        if options[name] in (None, STANDARD_OUTPUT * (name == "csv"))
        else Output(options[name], recipe + rest, force=options["force"], inputs=inputs)
        for name, rest in (("save", ""), ("csv", f" {line} {options['by']}"))
    )
    solution = _solved(work, options["threads"]) if isinstance(work, Solver) else work
    if saved:
        solution.save(saved.path)
        saved.keep_receipt()
    if options["export"]:
        _export(solution, line, options["export"], options["as_json"])
    else:
        _show(solution, line, options, sheet)


def _check_line(spot: Spot, line: str, options: dict[str, Any]) -> None:
    point = spot.line(line)
    if options["by"] == "next-card":
        point.check_card()
    elif not options["export"]:
        point.check_decision()
    for note in point.notes:
        click.echo(f"Note: {note}.", err=True)


def _solved(solver: Solver, threads: int | None) -> Solution:
    from troef.cli.solver._views import price
    from troef.poker.solver import Status

    solver.check_size()
    click.echo(f"Solving takes {price(solver)}.", err=True)
    latest = Status()

    def label() -> str:
        return (
            f"Exploitable for {latest.exploitability:.2%}" if isfinite(latest.exploitability) else "Solving"
        )

    with progress_bar(label) as progress:

        def report(status: Status) -> None:
            nonlocal latest
            latest = status
            if progress is not None:
                progress(status.fraction)

        return solver.run(threads, report)


def _export(solution: Solution, line: str, what: str, as_json: bool) -> None:
    import json

    if what != "ranges":
        click.echo(
            json.dumps(solution.strategy_tree(line, streets=_STREETS_OF_EXPORT[what]), separators=(",", ":"))
        )
    elif as_json:
        show_json(solution.range_texts(line))
    else:
        click.echo("\n".join(f"{name}: {text}" for name, text in solution.range_texts(line).items()))


def _show(solution: Solution, line: str, options: dict[str, Any], sheet: Output | None) -> None:
    from troef.cli._decision import hand_rows
    from troef.cli.solver import _views

    node = None if options["by"] == "next-card" else solution.node(line)
    report = solution.by_next_card(line) if node is None else node.by_class() if options["by"] else None
    if report and sheet:
        with written(sheet) as (file,):
            file.write(report.to_csv())
    if report and options["csv"] == STANDARD_OUTPUT:
        utf8_stdout().write(report.to_csv())
    elif options["as_json"]:
        show_json(
            solution.to_dict()
            | ({"node": node.to_dict()} if node else {})
            | (report.to_dict() if report else {})
        )
    else:
        if options["load"] is not None or options["preflop"] is not None:
            show(*_views.question(solution.spot))
        show(*_views.heading(solution, line), *_views.answer(solution, node, report))
        if node and options["hands"]:
            rows = hand_rows(node, node.hands_in(options["hands"]), solution.pot_worth)
            show("", rows or f"No hand of {quote(options['hands'])} comes here.")
