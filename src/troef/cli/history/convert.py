"""`troef convert`"""

import sys
from pathlib import Path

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
from troef.cli._outputs import Output
from troef.cli._terminal import progress_bar, show_json
from troef.cli.table._narration import report_skipped
from troef.errors import NotationError


@click.command("convert")
@paths_argument
@click.option(
    "-o", "--output", type=PATH, metavar="FILE", required=True, help="The .phhs or .ohh file to write."
)
@force_option
@encoding_option
@worker_options
@json_option
def command(
    paths: tuple[str, ...],
    output: str,
    force: bool,
    encoding: str | None,
    threads: int | None,
    cluster: str | None,
    as_json: bool,
) -> None:
    """Convert the sites' hand histories to PHH or Open Hand History.

    Each PATH is a file, a folder or a zip archive. A hand that cannot be read, or that the format cannot
    express, is listed, and the exit status is 1.

    \b
    troef convert histories/ -o all.phhs
    """
    from troef.poker.history import convert, holds_hands

    if output.lower().endswith(".phh"):
        raise NotationError(f"a .phh file holds one hand: give --output {output}s")
    if not (Path(output).is_file() and holds_hands(output)):  # Else `convert` sees that none is lost.
        Output(output, "convert", force=force)
    with workers(threads, cluster) as pool, progress_bar("Converting") as progress:
        result = convert(paths, output, encoding=encoding, force=force, progress=progress, **pool)
    if not (result.hands or result.skipped):
        raise NotationError(f"there are no hands in {quote(' '.join(paths))}")
    if as_json:
        show_json(result.to_dict())
    else:
        report_skipped(result.skipped)
        written = f"{counted(result.hands, 'hand')} to {printable(output)}" if result.hands else "nothing"
        notes = {"seen before": result.duplicates, "skipped": len(result.skipped)}
        more = [f"{count:,} {what}" for what, count in notes.items() if count]
        click.echo(", ".join([f"Wrote {written}", *more]) + ".")
    sys.exit(1 if result.skipped else 0)
