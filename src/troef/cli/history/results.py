"""`troef results`"""

from __future__ import annotations

import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import click

from troef._support.checks import printable, quote
from troef.cli._options import PATH, encoding_option, force_option, json_option, paths_argument
from troef.cli._outputs import STANDARD_OUTPUT, utf8_stdout, written
from troef.cli._terminal import progress_bar, show, show_json, table
from troef.cli.history._options import checked_outputs, day_options
from troef.cli.table._narration import report_skipped
from troef.errors import NotationError

if TYPE_CHECKING:
    from rich.console import RenderableType

    from troef.poker.history import Tournament, TournamentResults


@click.command("results")
@paths_argument
@click.option("--player", metavar="NAME", multiple=True, help="Your name; may be repeated.")
@day_options
@click.option(
    "--by",
    type=click.Choice(["buy-in", "month", "site"]),
    multiple=True,
    help="Split the totals; may be repeated.",
)
@click.option("--list", "lists", is_flag=True, help="Also list each tournament.")
@click.option(
    "--csv", "csv_path", type=PATH, metavar="FILE", help="Write each tournament as CSV; - prints them."
)
@click.option(
    "--html", "html_path", type=PATH, metavar="FILE", help="Write a page with the graph and the totals."
)
@force_option
@encoding_option
@json_option
def command(
    paths: tuple[str, ...],
    lists: bool,
    csv_path: str | None,
    html_path: str | None,
    force: bool,
    as_json: bool,
    **options: Any,
) -> None:
    """Add up tournament summaries: cost, winnings and ROI.

    Each PATH is a file, a folder or a zip archive. Hand histories are passed over. A summary that cannot be
    counted is listed, and the exit status is 1.

    \b
    troef results summaries/ --by buy-in
    troef results summaries/ --since 2025-01-01 --html results.html
    """
    from troef.poker import history

    prints_csv = csv_path == STANDARD_OUTPUT
    if html_path == STANDARD_OUTPUT or (prints_csv and as_json):
        raise NotationError("standard output takes either --json or --csv -: give a file's name")
    wanted = {".csv": None if prints_csv else csv_path, ".html": html_path}
    outputs = {suffix: path for suffix, path in wanted.items() if path is not None}
    checked = checked_outputs("results", paths, outputs, force=force)
    with progress_bar("Reading") as progress:
        results = history.results(paths, progress=progress, **options)
    if not (results.tournaments or results.filtered or results.skipped):
        raise NotationError(f"there are no tournament summaries in {quote(' '.join(paths))}")
    with written(*checked) as files:
        for suffix, file in zip(outputs, files, strict=True):
            text = results.to_csv() if suffix == ".csv" else results.to_html()
            needs_mark = suffix == ".csv" and not text.isascii()  # for Excel
            file.write("\ufeff" * needs_mark + text)
    if as_json:
        show_json(results.to_dict())
    else:
        report_skipped(results.skipped)
        if prints_csv:
            utf8_stdout().write(results.to_csv().replace("\r\n", "\n"))
        else:
            show(*_report(results, lists))
    sys.exit(1 if results.skipped else 0)


def _report(results: TournamentResults, lists: bool) -> Iterator[RenderableType]:
    from rich.text import Text

    for unit in results.units:
        yield Text(f"In {printable(unit)}", "bold")
        if lists:
            listing = table("Day", "Site", "Tournament", ">Place", ">Cost", ">Won")
            for tournament in results.tournaments:
                if tournament.unit == unit:
                    listing.add_row(*map(printable, _cells(tournament)))
            yield from (listing, "")
        (label, *headings), *rows = results.table(unit)
        totals = table(label, *[f">{heading}" for heading in headings])
        for cells in rows:
            totals.add_row(*map(printable, cells))
        yield totals
        yield from [*map(printable, results.notes(unit)), ""]
    yield results.headline
    if results.tournaments:
        yield Text("ROI: the net over the cost ± one standard error.", "dim")


def _cells(tournament: Tournament) -> list[str]:
    from troef.poker.history import money_text

    amounts = tournament.cost, tournament.won
    return [
        tournament.time.date().isoformat() if tournament.time else "",
        tournament.site,
        tournament.name or tournament.id,
        f"{tournament.place:,}" if tournament.place else "?",
        *["?" if amount is None else money_text(amount, tournament.unit, "") for amount in amounts],
    ]
