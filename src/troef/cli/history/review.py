"""`troef review`"""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

import click

from troef._support.checks import printable, quote
from troef.cli._options import (
    PATH,
    encoding_option,
    force_option,
    json_option,
    paths_argument,
    worker_options,
    workers,
)
from troef.cli._outputs import STANDARD_OUTPUT, utf8_stdout, written
from troef.cli._terminal import console, progress_bar, show, show_long_json, table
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

    from troef.poker.history import Review, Section, Settlement

_GAP = 2
_MOST_PLAYERS = 500


@click.command("review")
@paths_argument
@click.option("--player", "players", metavar="NAME", multiple=True, help="Show this player; may be repeated.")
@click.option("--all", "everyone", is_flag=True, help="Show everyone.")
@alias_option
@filter_options
@click.option(
    "--by",
    type=click.Choice(["stakes", "position", "month", "holding"]),
    multiple=True,
    help="Split the results; may be repeated.",
)
@click.option(
    "--csv", "csv_path", type=PATH, metavar="FILE", help="Write everyone's results as CSV; - prints them."
)
@click.option(
    "--html", "html_path", type=PATH, metavar="FILE", help="Write a page with graphs and the biggest pots."
)
@click.option("--settle", is_flag=True, help="Say who owes whom.")
@force_option
@index_option
@encoding_option
@worker_options
@json_option
def command(
    paths: tuple[str, ...],
    players: tuple[str, ...],
    everyone: bool,
    csv_path: str | None,
    html_path: str | None,
    settle: bool,
    force: bool,
    threads: int | None,
    cluster: str | None,
    as_json: bool,
    **filters: Any,
) -> None:
    """Review poker hand histories: results, luck and style.

    Each PATH is a file, a folder or a zip archive of histories. The table shows the files' owner, or
    everyone if there is none. A hand that cannot be counted is listed, and the exit status is 1.

    \b
    troef review histories/ --html results.html
    troef review download.zip --since 2025-01-01 --by position
    troef review histories/ --position bb --versus btn --pot-type single-raised
    troef review home-game.csv --settle
    """
    from troef.poker.history import review

    prints_csv = csv_path == STANDARD_OUTPUT
    if html_path == STANDARD_OUTPUT or (prints_csv and as_json):
        raise NotationError("standard output takes either --json or --csv -: give a file's name")
    if prints_csv and settle:
        raise NotationError("--settle prints too, so give --csv a file's name")
    wanted = {".csv": None if prints_csv else csv_path, ".html": html_path}
    outputs = {suffix: path for suffix, path in wanted.items() if path is not None}
    checked = checked_outputs("review", paths, outputs, force=force, index=filters["index"])
    graph = html_path is not None and (players or True)
    masked = bool(everyone or players or as_json or csv_path or settle)  # Else only the owner is shown.
    with workers(threads, cluster) as pool, progress_bar("Reading") as progress:
        result = review(paths, graph=graph, masked=masked, progress=progress, **pool, **with_amounts(filters))
    if not (result.hands or result.filtered or result.skipped):
        raise NotationError(f"there are no hands in {quote(' '.join(paths))}")
    chosen = result.chosen(players or None)
    if everyone or (settle and not players):
        chosen = result.players
    settlements = result.settle() if settle else ()
    with written(*checked) as files:
        for suffix, file in zip(outputs, files, strict=True):
            if suffix == ".csv":
                result.write_csv(file, excel=True)
            else:
                file.write(result.to_html(players=chosen))
    if as_json:
        counts = result.to_dict(results=False)
        if settle:
            counts["settlements"] = [settlement.to_dict() for settlement in settlements]
        show_long_json(counts, "results", (row.to_dict() for row in result.iter_figures()))
    else:
        report_skipped(result.skipped)
        if prints_csv:
            result.write_csv(utf8_stdout(), line_end="\n")
        elif settle:
            show(*_settlements(result, settlements, chosen))
        else:
            show(*_report(result, chosen))
    sys.exit(1 if result.skipped else 0)


def _report(result: Review, players: frozenset[str]) -> Iterator[RenderableType]:
    from rich.text import Text

    sections = result.sections(players)
    shown = sections[:_MOST_PLAYERS]
    for unit in dict.fromkeys(section.total.unit for section in shown):
        yield from _unit_report([section for section in shown if section.total.unit == unit])
    if len(sections) > len(shown):
        yield f"{len(sections) - len(shown):,} more have fewer hands; --csv and --json list everyone."
    yield result.headline
    if sections:
        yield Text(result.LEGEND, "dim")


def _unit_report(sections: list[Section]) -> Iterator[RenderableType]:
    from rich.text import Text

    labelled = [row for section in sections for row in section.rows]
    # What all rows have in common goes in the title.
    columns = [[printable(row.player) for _, row in labelled], [label for label, _ in labelled]]
    varying = [column for column in columns if len(set(column)) > 1]
    title = [column[0] for column in columns if column not in varying]
    yield Text(", ".join([*title, f"in {printable(sections[0].total.unit)}"]), "bold")
    room = console().width - sum(max(map(len, column)) + _GAP for column in varying)
    by_table = zip(*[section.tables() for section in sections], strict=True)
    tables = [[parts[0][0], *[cells for part in parts for cells in part[1:]]] for parts in by_table]
    for headings, *cells in _fitted(tables, room):
        figures = table(*[""] * len(varying), *[f">{heading}" for heading in headings])
        for column in figures.columns[len(varying) :]:
            column.no_wrap = True
        for number, line in enumerate(cells):
            figures.add_row(*[column[number] for column in varying], *line)
        yield figures
        yield ""
    if len(sections) == 1:
        yield sections[0].verdict + "\n"


def _fitted(tables: list[list[list[str]]], room: int) -> Iterator[list[tuple[str, ...]]]:
    """The columns of the tables, in as many new tables as it takes for no figure to be cut."""
    columns: list[tuple[str, ...]] = []
    for column in (column for rows in tables for column in zip(*rows, strict=True)):
        if columns and sum(max(map(len, each)) + _GAP for each in [*columns, column]) - _GAP > room:
            yield list(zip(*columns, strict=True))
            columns = []
        columns.append(column)
    yield list(zip(*columns, strict=True))


def _settlements(
    result: Review, settlements: Sequence[Settlement], players: frozenset[str]
) -> Iterator[RenderableType]:
    for settlement in settlements:
        yield from _payments(settlement, players)
        yield ""
    yield result.headline + (" The payments leave out what was skipped." if result.skipped else "")


def _payments(settlement: Settlement, players: frozenset[str]) -> Iterator[RenderableType]:
    from rich.text import Text

    from troef.poker.amounts import amount_text

    yield Text(f"To settle, in {printable(settlement.unit)}", "bold")
    payments = [payment for payment in settlement.payments if {payment.payer, payment.payee} & players]
    for payment in payments:
        yield f"  {printable(payment.payer)} pays {printable(payment.payee)} {amount_text(payment.amount)}"
    if not payments:
        yield "  There is nothing to pay to another player."
    if total := sum(settlement.left_over.values()):
        why = "lost than won, as to rake" if total < 0 else "won than lost, as from the site"
        yield f"The nets do not add up: {amount_text(abs(total))} more was {why}. Left over:"
        for name, net in settlement.left_over.items():
            yield f"  {printable(name)} {'still owes' if net < 0 else 'is still due'} {amount_text(abs(net))}"
