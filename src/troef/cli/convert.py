"""`troef convert`"""

import sys

import click

from troef._checks import counted, printable
from troef.cli._narration import report_skipped
from troef.cli._options import json_option
from troef.cli._terminal import progress_bar, show_json
from troef.errors import NotationError


@click.command("convert")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@click.option("-o", "--output", metavar="FILE", required=True, help="The .phhs file to write.")
@json_option
def command(paths: tuple[str, ...], output: str, as_json: bool) -> None:
    """Convert PokerStars and GGPoker histories to PHH.

    Each PATH is a file, a folder or a zip archive. A hand that cannot be read, or that PHH cannot express,
    is listed, and the exit status is 1.

    \b
    troef convert histories/ -o all.phhs
    """
    from troef.poker.history import convert

    if output.lower().endswith(".phh"):
        raise NotationError(f"a .phh file holds one hand: give --output {output}s")
    with progress_bar("Converting") as progress:
        result = convert(paths, output, progress=progress)
    if as_json:
        show_json(result.to_dict())
    else:
        report_skipped(result.skipped)
        done = (
            f"Wrote {counted(result.hands, 'hand')} to {printable(output)}"
            if result.hands
            else "Wrote nothing"
        )
        notes = {"seen before": result.duplicates, "skipped": len(result.skipped)}
        click.echo(done + "".join(f", {count:,} {what}" for what, count in notes.items() if count) + ".")
    sys.stdout.flush()
    sys.exit(1 if result.skipped else 0)
