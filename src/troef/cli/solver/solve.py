"""`troef solve`: the equilibrium of a spot after the flop, or of one spot on many flops."""

from __future__ import annotations

from math import isfinite
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from troef._support.checks import counted, listed, quote
from troef.cli._options import PATH, force_option, json_option, worker_options, workers
from troef.cli._outputs import STANDARD_OUTPUT, Output, utf8_stdout, written
from troef.cli._terminal import progress_bar, show, show_json
from troef.cli.poker._shared import board_option
from troef.errors import IllegalError, NotationError

if TYPE_CHECKING:
    from troef.poker.solver import Decision, Solution
    from troef.poker.solver.spot import Spot

_TO_SOLVE = (
    "ranges",
    "board",
    "pot",
    "stack",
    "bets",
    "raises",
    "rake",
    "rake_cap",
    "lock",
    "target",
    "compact",
    "flops",
    "csv",
    "cluster",
)


@click.command("solve")
@click.argument("ranges", nargs=-1, metavar="OOP IP")
@board_option
@click.option("--pot", metavar="CHIPS", help="The pot as the street begins.")
@click.option("--stack", metavar="CHIPS", help="What the shorter player has behind.")
@click.option(
    "--bets",
    multiple=True,
    metavar="SIZES",
    help="Shares of the pot, such as 33%,75%,all-in. Repeat it as flop=33% or 'river ip=75%' for one "
    "street or player.  [default: 33% on the flop, then 75%]",
)
@click.option(
    "--raises", multiple=True, metavar="SIZES", help="Multiples of the bet faced, likewise.  [default: 3x]"
)
@click.option("--rake", metavar="SHARE", help="What the house takes of a pot, such as 5%.")
@click.option("--rake-cap", metavar="CHIPS", help="The most that it takes.")
@click.option(
    "--lock", multiple=True, help="Fix a decision, as in 'bet 50: fold=80%, call=20%'; may be repeated."
)
@click.option("--target", metavar="SHARE", help="Stop at this exploitability.  [default: 0.5%]")
@click.option("--compact", is_flag=True, help="Use 16 bits a number, for half the memory.")
@click.option("--line", default="", help="Show the decision after these, as in 'check, bet 50, call, 9h'.")
@click.option("--hands", metavar="RANGE", help="Also list these hands, with each action's share and value.")
@click.option("--save", type=PATH, metavar="FILE", help="Write the solution to a file.")
@click.option("--load", type=PATH, metavar="FILE", help="Open a saved solution, in place of solving.")
@click.option(
    "--flops", metavar="FLOPS", help="In place of --board: a list, @FILE, a number to sample, or all."
)
@click.option("--csv", type=PATH, metavar="FILE", help="With --flops: write the rows as CSV; - prints them.")
@force_option
@worker_options
@json_option
def command(**options: Any) -> None:
    """Solve heads-up no-limit hold'em from a flop, turn or river.

    OOP is the range that acts first, and IP the one in position.

    \b
    troef solve "QQ+,AKs,76s" "TT+,AQs+" --board Ks7d2c9h --pot 100 --stack 400 --save turn.troef
    troef solve --load turn.troef --line "check, bet 75" --hands QQ+
    troef solve "QQ+,AKs" "JJ-99" --flops 25 --pot 100 --stack 200 --csv flops.csv
    """
    if options["load"] is not None:
        _refuse(options, _TO_SOLVE, "--load, since the file has the spot")
    elif options["flops"] is not None:
        _refuse(options, ("board", "line", "hands", "save"), "--flops")
        _survey(options)
        return
    else:
        _refuse(options, ("csv", "cluster"), "one board: give --flops")
    _explore(options)


def _refuse(options: dict[str, Any], names: tuple[str, ...], beside: str) -> None:
    if given := [
        name if name == "ranges" else f"--{name.replace('_', '-')}" for name in names if options[name]
    ]:
        raise NotationError(f"{listed(given, 'and')} cannot go with {beside}")


def _spot(options: dict[str, Any], board: Any) -> Spot:
    from troef.cli.solver._options import read_sizes
    from troef.poker.amounts import read_in_one_unit, read_rake
    from troef.poker.solver.spot import read_spot

    if len(options["ranges"]) != 2:
        raise NotationError(
            'give two ranges, each in quotes: troef solve "QQ+,AKs" "JJ-99" --board Ks7d2c ...'
        )
    given = {"--board": board, "--pot": options["pot"], "--stack": options["stack"]}
    if missing := [name for name, value in given.items() if not value]:
        raise NotationError(f"the spot needs {listed(missing, 'and')}")
    pot, stack, cap = read_in_one_unit(
        {"--pot": options["pot"], "--stack": options["stack"], "--rake-cap": options["rake_cap"] or "0"}
    )
    return read_spot(
        *options["ranges"],
        board=board,
        pot=pot,
        stack=stack,
        sizes=read_sizes(options["bets"], options["raises"]),
        rake=read_rake(options["rake"] or "0"),
        rake_cap=cap if options["rake_cap"] else None,
    )


def _target(options: dict[str, Any]) -> float:
    from troef.poker.amounts import read_target
    from troef.poker.solver.solving import check_target
    from troef.poker.solver.spot import USUAL_TARGET

    target = USUAL_TARGET if options["target"] is None else read_target(options["target"])
    check_target(target)
    return target


def _explore(options: dict[str, Any]) -> None:
    from troef.cli.solver import _views
    from troef.poker import Range
    from troef.poker.solver import Solution

    wanted = options["hands"] and Range(options["hands"])
    loaded = None if options["load"] is None else Solution.load(options["load"])
    output = None
    if options["save"] is not None:
        question = (
            loaded.to_dict() if loaded else [_spot(options, options["board"]).to_dict(), options["lock"]]
        )
        inputs = [options["load"]] if loaded else []
        output = Output(options["save"], f"solve {question}", force=options["force"], inputs=inputs)
    solution = loaded or _solve(options)
    node = solution.node(options["line"])
    if output:
        solution.save(output.path)
        output.keep_receipt()
    if options["as_json"]:
        show_json(solution.to_dict() | {"node": node.to_dict()})
        return
    show(*_views.outcome(solution), *_views.decision(node))
    if options["hands"]:
        places = [place for place, hand in enumerate(node.hands) if hand in wanted and _is_met(node, place)]
        show(
            "",
            _views.hand_rows(node, places) if places else f"No hand of {quote(options['hands'])} comes here.",
        )


def _is_met(node: Decision, place: int) -> bool:
    return isfinite(node.values[place])


def _solve(options: dict[str, Any]) -> Solution:
    from troef.cli.solver._options import read_locks
    from troef.poker.solver.cfr import Status
    from troef.poker.solver.lines import follow
    from troef.poker.solver.plan import Plan, memory_text
    from troef.poker.solver.solving import carry_out

    target = _target(options)
    plan = Plan(_spot(options, options["board"]), read_locks(options["lock"]), compact=options["compact"])
    follow(plan.start, options["line"]).check_decision()
    plan.check_size()
    click.echo(f"Solving takes {memory_text(plan.memory)} of memory.", err=True)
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

        return carry_out(plan, target, options["threads"], report)


def _survey(options: dict[str, Any]) -> None:
    from troef.cli.solver import _views
    from troef.cli.solver._options import read_locks
    from troef.poker.solver.flops import read_flops
    from troef.poker.solver.journal import Journal
    from troef.poker.solver.plan import memory_text
    from troef.poker.solver.surveying import Survey

    if options["csv"] == STANDARD_OUTPUT and options["as_json"]:
        raise IllegalError("standard output takes either --json or --csv -: give a file's name")
    given = _text_of(options["flops"])
    flops = read_flops(given)
    spot = _spot(options, next(iter(flops)))
    survey = Survey(spot, flops, read_locks(options["lock"]), _target(options), options["compact"])
    output = None
    if options["csv"] not in (None, STANDARD_OUTPUT):
        question = [spot.to_dict(), options["lock"], flops]
        inputs = [options["flops"][1:]] if options["flops"].startswith("@") else []
        output = Output(options["csv"], f"solve --flops {question}", force=options["force"], inputs=inputs)
    survey.check(given)
    click.echo(f"Solving takes about {memory_text(survey.largest_plan().memory)} of memory a flop.", err=True)
    path = Path(click.get_app_dir("troef"), f"flops-{survey.fingerprint()}.jsonl")
    path.parent.mkdir(parents=True, exist_ok=True)
    journal = Journal(path, survey.fingerprint())
    if done := len(journal.rows.keys() & flops):
        click.echo(f"Going on with a run that was stopped after {counted(done, 'flop')}.", err=True)
    with workers(options["threads"], options["cluster"]) as crew, progress_bar("Solving flops") as progress:
        report = survey.run(journal, progress=progress, **crew)
    if output:
        with written(output) as (file,):
            file.write(report.to_csv())
    elif options["csv"]:
        utf8_stdout().write(report.to_csv())
    if options["as_json"]:
        show_json(report.to_dict())
    elif options["csv"] != STANDARD_OUTPUT:
        show(*_views.flops(report, spot.pot))
    if journal.rows.keys() <= flops.keys():
        path.unlink(missing_ok=True)


def _text_of(flops: str) -> str:
    from itertools import islice

    from troef._support.files import read_lines
    from troef.poker.solver.flops import MOST_FLOPS

    if not flops.startswith("@"):
        return flops
    with Path(flops[1:]).open("rb") as file:
        return "\n".join(islice(filter(str.strip, read_lines(file, flops[1:])), MOST_FLOPS + 1))
