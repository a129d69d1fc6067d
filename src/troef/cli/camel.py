"""`troef camel`: the winnings of a list of Camel Cards hands."""

import json
import sys
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import IO

import click

from troef import camel
from troef._support.files import read_lines
from troef.cli._options import INPUT_FILE, encoding_option, json_option
from troef.cli._terminal import show_json
from troef.errors import LimitError

_LONGEST_TABLE = 1_000_000


@click.command("camel")
@click.argument("file", type=INPUT_FILE)
@click.option("--jokers", is_flag=True, help="J is wild, and the lowest card in a tie.")
@click.option("--table", "with_table", is_flag=True, help="Show every hand, from the weakest up.")
@encoding_option
@json_option
def command(file: IO[bytes], jokers: bool, with_table: bool, encoding: str | None, as_json: bool) -> None:
    """Total the winnings of Camel Cards hands.

    Each line of FILE is five ranks and a bid, such as "32T3K 765". Give - to read standard input.
    """
    lines = read_lines(file, getattr(file, "name", "-"), encoding=encoding)
    if with_table:
        _report_table(camel.ranked(lines, jokers=jokers), as_json)
    elif as_json:
        show_json({"winnings": camel.winnings(lines, jokers=jokers)})
    else:
        click.echo(camel.winnings(lines, jokers=jokers))


def _report_table(ranking: Iterable[camel.Row], as_json: bool) -> None:
    rows = list(islice(ranking, _LONGEST_TABLE + 1))
    if len(rows) > _LONGEST_TABLE:
        raise LimitError(f"--table shows {_LONGEST_TABLE:,} hands at most: leave it out to get the total")
    total = sum(row.winnings for row in rows)
    if as_json:
        # Not indented: for a million rows, that takes twice the time and over a gigabyte.
        click.echo(json.dumps({"winnings": total, "table": [row.to_dict() for row in rows]}))
    else:
        _show_table(rows, total)


def _show_table(rows: Sequence[camel.Row], total: int) -> None:
    # Plain lines, because rich would take minutes to lay out a million rows.
    highest_bid = max((row.bid for row in rows), default=0)
    place, bid, won = (len(str(widest)) for widest in (len(rows), highest_bid, total))
    line = f"{{:>{max(place, 5)}}}  {{:5}}  {{!s:15}}  {{:>{max(bid, 3)}}}  {{:>{max(won, 8)}}}\n".format
    sys.stdout.write(line("Place", "Hand", "Type", "Bid", "Winnings"))
    sys.stdout.writelines(line(*row, row.winnings) for row in rows)
    sys.stdout.write(line("Total", "", "", "", total))
