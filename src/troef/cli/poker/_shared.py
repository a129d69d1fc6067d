"""What the poker commands share: their options and the grid of starting hands."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import click

from troef.cards import Pile
from troef.cli._terminal import card_text
from troef.errors import NotationError
from troef.poker.games import GAMES, game_named
from troef.poker.ranges import ORDERS

if TYPE_CHECKING:
    from rich.text import Text


class _GameChoice(click.Choice):  # type: ignore[type-arg]
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        with suppress(NotationError):
            value = game_named(value).name
        return super().convert(value, param, ctx)


GAME = _GameChoice(list(GAMES))
"""Takes the short names too, and gives the game's own."""

game_option = click.option(
    "--game",
    type=GAME,
    default="holdem",
    show_default=True,
    metavar="GAME",
    help=", ".join(GAMES) + ", or a short name such as plo.",
)
board_option = click.option("--board", default="", metavar="CARDS", help="The shared cards, such as Ks7d2c.")
dead_option = click.option("--dead", default="", metavar="CARDS", help="Cards that are out of the deck.")
order_option = click.option(
    "--order",
    type=click.Choice(list(ORDERS)),
    help="15% goes by equity against one random hand, or three.  [default: heads-up; multiway in Omaha]",
)

_BAR_WIDTH = 16
# From a sure loss to a sure win; the middle is pale, and the ends differ in more than red and green.
_HEAT = (167, 174, 181, 188, 152, 116, 73)


def heat(equity: float) -> str:
    """The style of a cell with this equity."""
    return f"color(16) on color({_HEAT[min(int(equity * len(_HEAT)), len(_HEAT) - 1)]})"


def bar(share: float) -> Text:
    from rich.text import Text

    whole, eighths = divmod(round(share * _BAR_WIDTH * 8), 8)
    return Text(("█" * whole + " ▏▎▍▌▋▊▉"[eighths].strip()).ljust(_BAR_WIDTH), "cyan")


def cards_out(board: Pile, dead: Pile) -> Iterator[Text]:
    """The lines above a table that say which cards are out."""
    from rich.text import Text

    for name, cards in ("Board", board), ("Dead", dead):
        if cards:
            yield Text.assemble((f"{name:<7}", "dim"), card_text(cards))
    if board or dead:
        yield Text()


def cell_rows(rows: Iterable[Iterable[tuple[str, str]]], width: int) -> Text:
    """Rows of cells, each a text and its style."""
    from rich.text import Text

    lines = (Text.assemble(*((f"{text:^{width}}", style) for text, style in row)) for row in rows)
    return Text("\n", no_wrap=True).join(lines)


def weight_grid(rows: Iterable[dict[str, float]]) -> Text:
    """The rows of `Range.grid()`. A star marks what is in the range in part."""
    return cell_rows(([_cell(*entry) for entry in row.items()] for row in rows), 5)


def _cell(kind: str, weight: float) -> tuple[str, str]:
    if weight == 0:
        return "·", "dim"
    return (kind, "color(16) on color(73)") if weight == 1 else (f"{kind}*", "color(16) on color(152)")
