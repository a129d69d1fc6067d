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
@click.option("-o", "--output", type=PATH, metavar="FILE", required=True, help="The .phhs file to write.")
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
    """Convert the sites' hand histories to PHH.

    Each PATH is a file, a folder or a zip archive. A hand that cannot be read, or that PHH cannot express,
    is listed, and the exit status is 1.

    \b
    troef convert histories/ -o all.phhs
    """
    from troef.poker.history import convert
    from troef.poker.history.parse.sources import holds_hands
    from troef.poker.history.stats.tables import with_counts

    if output.lower().endswith(".phh"):
        raise NotationError(f"a .phh file holds one hand: give --output {output}s")
    if not (Path(output).is_file() and holds_hands(Path(output))):  # Else `convert` sees that none is lost.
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
        click.echo(with_counts(f"Wrote {written}", notes))
    sys.exit(1 if result.skipped else 0)
