"""`troef grade`: what should I have done?"""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

import click

from troef._support.checks import counted, printable, quote
from troef.cli._options import (
    PATH,
    encoding_option,
    force_option,
    json_option,
    paths_argument,
    worker_options,
    workers,
)
from troef.cli._outputs import STANDARD_OUTPUT, Output, utf8_stdout, written
from troef.cli._terminal import card_text, progress_bar, show, show_long_json, table
from troef.cli.history._options import (
    alias_option,
    checked_outputs,
    filter_options,
    index_option,
    with_amounts,
)
from troef.cli.table._narration import report_skipped
from troef.errors import NotationError

if TYPE_CHECKING:
    from rich.console import RenderableType

    from troef.poker.study import DecisionGrade, Grades, HandGrade, Price

_ROWS = 10
_SECONDS = {"s": 1, "m": 60, "h": 3600}


@click.command("grade")
@paths_argument
@click.option("--player", metavar="NAME", multiple=True, help="Whose decisions.  [default: the files' owner]")
@click.option("--hand", "ref", metavar="REF", help="Tell this one hand, street by street.")
@click.option(
    "--opponent",
    metavar="RANGE",
    multiple=True,
    help="With --hand: the other's range at the flop, or as turn=RANGE.",
)
@click.option(
    "--save", type=PATH, metavar="FILE", help="With --hand: write its costliest decision's solution."
)
@click.option("--time", "limit", metavar="TIME", help="Stop solving after this, such as 90s, 10m or 2h.")
@click.option("--rake", metavar="SHARE", help="Such as 5%.  [default: found from the hands]")
@click.option("--rake-cap", metavar="BB", help="With --rake: the most, in big blinds.")
@click.option(
    "--payouts", metavar="PRIZES", help="Grade tournament hands for these prizes, and not in chips."
)
@alias_option
@filter_options
@click.option(
    "--csv", "csv_path", type=PATH, metavar="FILE", help="Write every decision as CSV; - prints it."
)
@click.option("--html", "html_path", type=PATH, metavar="FILE", help="Write the report as a page.")
@force_option
@index_option
@encoding_option
@worker_options
@json_option
def command(
    paths: tuple[str, ...],
    save: str | None,
    csv_path: str | None,
    html_path: str | None,
    force: bool,
    threads: int | None,
    cluster: str | None,
    as_json: bool,
    **options: Any,
) -> None:
    """Grade your no-limit hold'em decisions against solutions.

    Each PATH is a file, a folder or a zip archive of histories. Solving takes some seconds for each flop that
    you played, the biggest pots first. All work is kept in the library, so you may stop at any time and go on
    later.

    \b
    troef grade histories/ --time 10m --html grades.html
    troef grade histories/ --hand 2043-9f1c2b7a10 --opponent "TT+,AQs+" --save hand.troef
    """
    from troef.poker.study import grade

    prints_csv = csv_path == STANDARD_OUTPUT
    if html_path == STANDARD_OUTPUT or (prints_csv and as_json):
        raise NotationError("standard output takes either --json or --csv -: give a file's name")
    if save is not None and options["ref"] is None:
        raise NotationError("--save writes one hand's solution: give --hand too")
    wanted = {".csv": None if prints_csv else csv_path, ".html": html_path, f" {options['ref']}": save}
    outputs = {name: path for name, path in wanted.items() if path is not None}
    checked = dict(
        zip(
            outputs,
            checked_outputs("grade", paths, outputs, force=force, index=options["index"]),
            strict=True,
        )
    )
    with workers(threads, cluster) as pool, progress_bar("Grading") as progress:
        grades = grade(paths, priced=_say_price, progress=progress, **pool, **_keywords(options))
    if not (grades.hands or grades.skipped):
        raise NotationError(f"no hand in {quote(' '.join(paths))} is one to grade")
    for name, output in checked.items():
        _write(name, output, grades)
    if as_json:
        show_long_json(grades.to_dict(hands=False), "hands", (hand.to_dict() for hand in grades))
    else:
        report_skipped(grades.skipped)
        if prints_csv:
            grades.write_csv(utf8_stdout())
        else:
            show(*(_report(grades) if options["ref"] is None else _story(next(iter(grades)))))
    sys.exit(1 if grades.skipped else 0)


def _keywords(options: dict[str, Any]) -> dict[str, Any]:
    from troef.poker.amounts import read_amount, read_prizes, read_rake

    limit, ranges = options.pop("limit"), [text.rpartition("=") for text in options["opponent"]]
    unit = (limit or "s").strip().removesuffix("in")[-1:].lower()
    if unit not in _SECONDS:
        raise NotationError(f"--time needs its unit, as in 90s, 10m or 2h, not {quote(limit)}")
    opponent = {street.strip().lower() or "flop": hands for street, _, hands in ranges}
    if len(opponent) < len(ranges):
        raise NotationError("--opponent gives one street two ranges: keep one")
    return with_amounts(options) | {
        "seconds": limit and _SECONDS[unit] * read_amount("--time", limit.strip().removesuffix("in")[:-1]),
        "opponent": opponent or None,
        "rake": options["rake"] and read_rake(options["rake"]),
        "rake_cap": options["rake_cap"] and read_amount("--rake-cap", options["rake_cap"], big_blind=1),
        "payouts": options["payouts"] and read_prizes(options["payouts"]),
    }


def _say_price(price: Price) -> None:
    if price.tables or price.flops:
        parts = {"table": price.tables, "flop": price.flops}
        work = " and ".join(counted(count, name) for name, count in parts.items() if count)
        length = f"about {price.seconds / 60:,.0f} minutes" if price.seconds > 90 else "a minute or less"
        click.echo(f"Solving up to {work} takes {length}. What is finished is kept.", err=True)


def _write(name: str, output: Output, grades: Grades) -> None:
    if name not in (".csv", ".html"):
        _save(output, next(iter(grades)))
        return
    with written(output) as (file,):
        if name == ".csv":
            file.write("\ufeff")  # It tells Excel that this is UTF-8.
            grades.write_csv(file)
        else:
            file.write(grades.to_html())


def _save(output: Output, hand: HandGrade) -> None:
    from troef.poker.study import Library

    graded = [decision for decision in reversed(hand.decisions) if decision.solution]
    if not graded:
        raise NotationError("no decision of this hand has a solution to save")
    decision = max(graded, key=lambda each: each.is_mistake * (each.loss or 0))
    Library().open(decision.solution or "").save(output.path)
    output.keep_receipt()
    program = "preflop" if decision.street == "preflop" else "solve"
    click.echo(
        f'To explore it: troef {program} --load "{output.path}" --line "{decision.solution_line}"', err=True
    )


def _report(grades: Grades) -> Iterator[RenderableType]:
    from rich.text import Text

    from troef.cards import Pile

    yield Text(grades.headline, "bold")
    yield from _notes(grades.assumes)
    if grades.costliest:
        rows = table("Ref", "Position", "Cards", "Board", "Played", "Best", ">Loss")
        rows.columns[0].no_wrap = True
        for hand, decision in grades.costliest[:_ROWS]:
            cards = card_text(Pile(hand.hole)), card_text(Pile(decision.board))
            rows.add_row(
                hand.ref, hand.position, *cards, decision.action, decision.best, f"{decision.loss:,.2f}"
            )
        yield from ("\nCostliest decisions; --hand REF tells one", rows)
    if grades.leaks:
        rows = table("Spot", ">Mistakes", ">Loss")
        for leak in grades.leaks[:_ROWS]:
            rows.add_row(
                leak.title, f"{leak.mistakes} of {leak.chances}", f"{leak.loss:,.1f} ± {leak.std_error:,.1f}"
            )
        yield from ("\nLeaks", rows)
    elif grades.mistakes:
        yield "\nNo kind of mistake came often enough to call it a leak."
    if grades.reasons:
        rows = table(">Decisions", "Why")
        for reason, count in grades.reasons.most_common(_ROWS):
            rows.add_row(f"{count:,}", reason)
        yield from ("\nNot graded", rows)


def _notes(assumptions: Sequence[str]) -> Iterator[RenderableType]:
    from rich.text import Text

    return (Text(f"{words[0].upper()}{words[1:]}.", "dim") for words in assumptions)


def _story(hand: HandGrade) -> Iterator[RenderableType]:
    from rich.text import Text

    from troef.cards import Pile

    yield Text.assemble(
        (printable(hand.player), "bold"), f", {hand.position}, with ", card_text(Pile(hand.hole))
    )
    yield Text(f"Amounts are in big blinds{', and EVs in prize money' * (hand.unit != 'big blinds')}.", "dim")
    yield from _notes(hand.assumes)
    told = 0
    for decision in hand.decisions:
        steps = decision.line.split(", ") if decision.line else []
        # Not the player's own last action again, nor a card, which stands in the heading.
        since, told = ", ".join(step for step in steps[told:] if " " in step), len(steps) + 1
        yield Text.assemble(
            (f"\n{decision.street.capitalize()} ", "bold"),
            card_text(Pile(decision.board)),
            f"  pot {decision.pot:g}",
        )
        if since:
            yield Text(since, "dim")
        yield from _verdict(decision, hand.hole)
    if hand.loss is not None:
        mistakes = sum(decision.is_mistake for decision in hand.decisions)
        yield f"\n{counted(mistakes, 'mistake')}; the hand loses {hand.loss:,.2f} in all."


def _verdict(decision: DecisionGrade, hole: str) -> Iterator[RenderableType]:
    from rich.text import Text

    if decision.values is None or decision.frequencies is None:
        yield f"You {decision.action}. Not graded: {decision.reason}."
        return
    rows = table("", "Action", ">Frequency", ">EV")
    for action, value in decision.values.items():
        mark = "→" if action == decision.action else ""
        rows.add_row(
            mark,
            action,
            f"{decision.frequencies[action]:.0%}",
            f"{value:z,.2f}",
            style="bold" if mark else "",
        )
    yield rows
    if against := decision.against(hole):
        yield Text(against, "dim")
    if decision.is_mistake:
        yield Text(
            f"A mistake: it loses {decision.loss:,.2f} ± {decision.error:,.2f} to {decision.best}.",
            "red",
        )
    else:
        within = (
            "is best" if decision.action == decision.best else f"is within the error of {decision.error:,.2f}"
        )
        yield Text(f"Good: {decision.action} {within}.", "green")
