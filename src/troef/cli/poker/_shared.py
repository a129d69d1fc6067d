"""What the poker commands share: their options and the grid of starting hands."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

import click

from troef.poker.games import GAMES

if TYPE_CHECKING:
    from rich.text import Text

game_option = click.option(
    "--game",
    type=click.Choice(list(GAMES)),
    default="holdem",
    show_default=True,
    metavar="GAME",
    help=", ".join(GAMES) + ".",
)
board_option = click.option("--board", default="", metavar="CARDS", help="The shared cards, such as Ks7d2c.")

# From a sure loss to a sure win; the middle is pale, and the ends differ in more than red and green.
_HEAT = (167, 174, 181, 188, 152, 116, 73)


def heat(equity: float) -> str:
    """The style of a cell with this equity."""
    return f"color(16) on color({_HEAT[min(int(equity * len(_HEAT)), len(_HEAT) - 1)]})"


def cell_rows(rows: Iterable[Iterable[tuple[str, str]]], width: int) -> Text:
    """Rows of cells, each a text and its style."""
    from rich.text import Text

    lines = (Text.assemble(*((f"{text:^{width}}", style) for text, style in row)) for row in rows)
    return Text("\n", no_wrap=True).join(lines)
