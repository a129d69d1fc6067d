"""Options that the commands on histories share."""

import click

from troef.cli._options import PATH, Command
from troef.cli.poker._shared import GAME

index_option = click.option(
    "--index", type=PATH, metavar="FILE", help="Keep what was read here, and read only what has changed."
)


def selection_options(command: Command) -> Command:
    """`--since`, `--until`, `--game` and `--stakes`."""
    options = [
        click.option("--since", metavar="YYYY-MM-DD", help="Only hands from this day on."),
        click.option("--until", metavar="YYYY-MM-DD", help="Only hands up to and including this day."),
        click.option("--game", type=GAME, metavar="GAME", help="Only this game, such as omaha."),
        click.option("--stakes", metavar="0.05/0.10", help="Only these stakes."),
    ]
    for option in reversed(options):
        command = option(command)
    return command
