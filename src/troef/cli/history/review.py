"""`troef review`"""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from troef._support.checks import listed, printable, quote
from troef._support.files import written_together
from troef.cli._options import (
    PATH,
    encoding_option,
    force_option,
    json_option,
    paths_argument,
    single_option,
    worker_options,
    workers,
)
from troef.cli._outputs import STANDARD_OUTPUT, check_output, utf8_stdout
from troef.cli._terminal import console, progress_bar, show, show_long_json, table
from troef.cli.table._narration import report_skipped
from troef.errors import NotationError
from troef.poker.games import GAMES

if TYPE_CHECKING:
    from rich.console import RenderableType

    from troef.poker.history import Review
    from troef.poker.history.stats.rows import Section

_ONE_TABLE_WIDTH = 140
_OPENINGS = {".csv": b"player,unit,", ".html": b"<!doctype html>"}


@click.command("review")
@paths_argument
@click.option("--player", "players", metavar="NAME", multiple=True, help="Show this player; may be repeated.")
@click.option("--all", "everyone", is_flag=True, help="Show everyone.")
@single_option("--since", metavar="YYYY-MM-DD", help="Only hands from this day on.")
@single_option("--until", metavar="YYYY-MM-DD", help="Only hands up to and including this day.")
@single_option(
    "--game",
    metavar="GAME",
    shell_complete=click.Choice(list(GAMES)).shell_complete,
    help="Only this game, such as omaha.",
)
@single_option("--stakes", metavar="0.05/0.10", help="Only these stakes.")
@click.option(
    "--by",
    type=click.Choice(["stakes", "position", "month"]),
    multiple=True,
    help="Split the results; may be repeated.",
)
@single_option(
    "--csv", "csv_path", type=PATH, metavar="FILE", help="Write everyone's results as CSV; - prints them."
)
@single_option(
    "--html", "html_path", type=PATH, metavar="FILE", help="Write a page with graphs and the biggest pots."
)
@force_option
@encoding_option
@worker_options
@json_option
def command(
    paths: tuple[str, ...],
    players: tuple[str, ...],
    everyone: bool,
    csv_path: str | None,
    html_path: str | None,
    force: bool,
    threads: int | None,
    cluster: str | None,
    as_json: bool,
    **filters: Any,
) -> None:
    """Review poker hand histories: results, luck and style.

    Each PATH is a file, a folder or a zip archive of PokerStars, GGPoker or PHH histories. The table shows
    the files' owner, or everyone if there is none. A hand that cannot be counted is listed, and the exit
    status is 1.

    \b
    troef review histories/ --html results.html
    troef review download.zip --since 2025-01-01 --by position
    """
    from troef.poker.history import review
    from troef.poker.history.stats.result import chosen_players, everyone_in, is_ascii, json_parts, write_csv

    prints_csv = csv_path == STANDARD_OUTPUT
    if html_path == STANDARD_OUTPUT or (prints_csv and as_json):
        raise NotationError("standard output takes either --json or --csv -: give a file's name")
    wanted = {".csv": None if prints_csv else csv_path, ".html": html_path}
    outputs = {suffix: path for suffix, path in wanted.items() if path is not None}
    _check_outputs(paths, outputs, force)
    graph = html_path is not None and (players or True)
    masked = bool(everyone or players or as_json or csv_path)  # Else only the owner is shown.
    with workers(threads, cluster) as pool, progress_bar("Reading") as progress:
        result = review(paths, graph=graph, masked=masked, progress=progress, **pool, **filters)
    if not (result.hands or result.filtered or result.skipped):
        raise NotationError(f"there are no hands in {quote(' '.join(paths))}")
    chosen = everyone_in(result) if everyone else chosen_players(result, players or None)
    _check_players(players, everyone_in(result))
    with written_together(*outputs.values()) as files:
        for suffix, file in zip(outputs, files, strict=True):
            if suffix == ".csv":
                file.write("" if is_ascii(result) else "\ufeff")  # Excel needs the mark for other scripts.
                write_csv(result, file)
            else:
                file.write(result.to_html(players=chosen))
    if as_json:
        counts, rows = json_parts(result)
        show_long_json(counts, "results", rows)
    else:
        report_skipped(result.skipped)
        if prints_csv:
            write_csv(result, utf8_stdout(), "\n")
        else:
            show(*_report(result, chosen))
    sys.exit(1 if result.skipped else 0)


def _check_outputs(paths: Sequence[str], outputs: dict[str, str], force: bool) -> None:
    """Fails before the work, and not after it."""
    from troef.poker.history.sources import check_not_read, find_sources

    if len({Path(output).resolve() for output in outputs.values()}) < len(outputs):
        raise NotationError("--csv and --html name the same file: give each its own")
    sources = find_sources(paths) if outputs else []
    for suffix, output in outputs.items():
        check_not_read(output, sources)
        check_output(output, suffix, opening=_OPENINGS[suffix], force=force)


def _check_players(players: Sequence[str], known: set[str]) -> None:
    from difflib import get_close_matches

    for name in players if known else ():
        if name not in known:
            near = [other for other in sorted(known) if other.lower() == name.lower()]
            near = near or get_close_matches(name, known)
            advice = f"did you mean {listed(map(quote, near))}?" if near else "--all lists the players"
            raise NotationError(f"{quote(name)} has no hand here: {advice}")


def _report(result: Review, players: set[str]) -> Iterator[RenderableType]:
    from rich.text import Text

    from troef.poker.history.stats import rows

    sections = rows.sections(result, players)
    shown = sections[: rows.MOST_PLAYERS_SHOWN]
    for unit in dict.fromkeys(section.total.unit for section in shown):
        yield from _unit_report([section for section in shown if section.total.unit == unit])
    if len(sections) > len(shown):
        yield f"{len(sections) - len(shown):,} more have fewer hands; --csv and --json list everyone."
    yield rows.headline(result)
    if sections:
        yield Text(rows.LEGEND, "dim")


def _unit_report(sections: list[Section]) -> Iterator[RenderableType]:
    from rich.text import Text

    from troef.poker.history.stats import rows

    labelled = [(label, row) for section in sections for label, row in rows.labelled(section)]
    # What all rows have in common goes in the title.
    columns = [[printable(row.player) for _, row in labelled], [label for label, _ in labelled]]
    varying = [column for column in columns if len(set(column)) > 1]
    title = [column[0] for column in columns if column not in varying]
    yield Text(", ".join([*title, f"in {printable(sections[0].total.unit)}"]), "bold")
    money = [rows.MONEY_HEADINGS, *[rows.money_cells(row) for _, row in labelled]]
    style = [rows.STYLE_HEADINGS, *[rows.style_cells(row) for _, row in labelled]]
    both = [[*left, *right] for left, right in zip(money, style, strict=True)]
    for headings, *cells in [both] if console().width >= _ONE_TABLE_WIDTH else [money, style]:
        figures = table(*[""] * len(varying), *[f">{heading}" for heading in headings])
        for column in figures.columns[len(varying) :]:
            column.no_wrap = True
        for number, line in enumerate(cells):
            figures.add_row(*[column[number] for column in varying], *line)
        yield figures
        yield ""
    if len(sections) == 1:
        yield rows.verdict(sections[0].total) + "\n"
