"""`troef hands`"""

from __future__ import annotations

import sys
from collections.abc import Iterator
from decimal import Decimal
from typing import TYPE_CHECKING, Any

import click

from troef._support.checks import counted, printable, quote
from troef.cli._options import (
    encoding_option,
    json_option,
    paths_argument,
    worker_options,
    workers,
)
from troef.cli._terminal import card_text, console, progress_bar, show, show_long_json, table
from troef.cli.history._options import alias_option, filter_options, index_option, with_amounts
from troef.cli.table._narration import report_skipped
from troef.errors import NotationError

if TYPE_CHECKING:
    from rich.console import RenderableType
    from rich.text import Text

    from troef.poker.history import FoundHand, FoundHands

_USUAL_LIMIT = 20
_FIRST_TO_GO = ("Time", "Game", "Board", "Position")
"""The columns that a narrow terminal does without."""


@click.command("hands")
@paths_argument
@click.option("--player", metavar="NAME", multiple=True, help="This player's hands; may be repeated.")
@alias_option
@filter_options
@click.option(
    "--sort",
    type=click.Choice(["time", "net", "pot"]),
    default="time",
    help="The latest, the worst or the largest first.  [default: time]",
)
@click.option("--reverse", is_flag=True, help="Sort the other way round.")
@click.option(
    "--limit", type=int, metavar="N", help=f"List this many.  [default: {_USUAL_LIMIT}; all with --json]"
)
@index_option
@encoding_option
@worker_options
@json_option
def command(
    paths: tuple[str, ...],
    limit: int | None,
    threads: int | None,
    cluster: str | None,
    as_json: bool,
    **search: Any,
) -> None:
    """Find poker hands in histories.

    Each PATH is a file, a folder or a zip archive. The hands are those of the files' owner, or of everyone
    if there is none. Each has a ref for `troef replay --hand`. A hand that cannot be counted is listed, and
    the exit status is 1.

    \b
    troef hands histories/ --holding QQ+ --position button --sort net
    troef hands histories/ --pot-type 3-bet --board ace-high --did barrel
    troef hands histories/ --bb --min-pot 100 --index hands.index
    """
    from dataclasses import replace

    from troef.poker.history import FoundHand, hands

    limit = _USUAL_LIMIT if limit is None and not as_json else limit
    with workers(threads, cluster) as pool, progress_bar("Reading") as progress:
        found = hands(paths, limit=limit, progress=progress, **pool, **with_amounts(search))
    if not (found.searched or found.filtered or found.skipped):
        raise NotationError(f"there are no hands in {quote(' '.join(paths))}")
    if as_json:
        counts = replace(found, hands=()).to_dict()
        show_long_json(counts, "hands", map(FoundHand.to_dict, found.hands))
    else:
        report_skipped(found.skipped)
        show(*_report(found, search["bb"]))
    sys.exit(1 if found.skipped else 0)


def _report(found: FoundHands, bb: bool) -> Iterator[RenderableType]:
    from rich.text import Text

    if rows := [_cells(hand, bb) for hand in found.hands]:
        columns = {heading: [row[heading] for row in rows] for heading in rows[0]}
        # What all rows have in common goes in the title.
        title = [columns.pop(key)[0] for key in ("Player", "Game", "Unit") if _is_constant(columns[key])]
        yield Text(", ").join(title) + (", in big blinds" if bb else "")
        columns = {heading: cells for heading, cells in columns.items() if any(cells)}
        for heading in _FIRST_TO_GO:
            if sum(map(_width, columns, columns.values())) - 2 > console().width:
                columns.pop(heading, None)
        listing = table(*columns)
        listing.columns[0].no_wrap = True
        for cells in zip(*columns.values(), strict=True):
            listing.add_row(*cells)
        yield listing
        yield ""
    more = f"; --limit shows more than these {len(rows):,}" if len(rows) < found.matches else ""
    skipped = f", {len(found.skipped):,} skipped" if found.skipped else ""
    yield f"{found.matches:,} found in {counted(found.searched, 'hand')}{skipped}{more}."


def _is_constant(cells: list[Text]) -> bool:
    return len({cell.plain for cell in cells}) == 1


def _width(heading: str, cells: list[Text]) -> int:
    return 2 + max(len(line) for text in (heading, *map(str, cells)) for line in text.split("\n"))


def _cells(hand: FoundHand, bb: bool) -> dict[str, Text]:
    from rich.text import Text

    from troef.poker.history import money_text

    def amount(value: Decimal, sign: str) -> Text:
        return Text(f"{value / hand.big_blind:{sign}z,.1f}" if bb else money_text(value, hand.unit, sign))

    return {
        "Ref": Text(hand.ref),
        "Time": Text(hand.time.isoformat(" ", "minutes") if hand.time else ""),
        "Game": Text(hand.game_label),
        "Player": Text(printable(hand.player)),
        "Position": Text(hand.position),
        "Cards": card_text(hand.hole),
        "Board": Text("\n").join(map(card_text, hand.boards)),
        ">Pot": amount(hand.pot, ""),
        ">Net": amount(hand.net, "+" if hand.net else ""),
        "Unit": Text(printable(hand.unit)),
    }
