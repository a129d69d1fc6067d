"""`troef range`: a range on the grid."""

import click

from troef import poker
from troef._support.checks import counted
from troef.cli._options import json_option
from troef.cli._terminal import show, show_json
from troef.cli.poker._shared import cell_rows
from troef.poker.games import GAMES


@click.command("range")
@click.argument("text", nargs=-1, required=True)
@click.option(
    "--game",
    type=click.Choice([name for name, game in GAMES.items() if game.hole_cards == 2]),
    default="holdem",
    show_default=True,
    help="The deck that the hands come from.",
)
@json_option
def command(text: tuple[str, ...], game: str, as_json: bool) -> None:
    """Draw a poker range on the grid of starting hands.

    \b
    troef range "22+,ATs+,KQs:0.5"
    troef range 15%
    """
    hands = poker.Range(" ".join(text), game=game)
    if as_json:
        show_json(hands.to_dict())
        return
    rows = hands.grid()
    count = f"{counted(len(hands), 'combination')}, {hands.share:.2%} of all hands"
    if any(0 < weight < 1 for row in rows for weight in row.values()):
        count += " by weight; * is in the range in part"
    show(cell_rows(([_cell(*entry) for entry in row.items()] for row in rows), 5), "", count)
    click.echo(hands)


def _cell(kind: str, weight: float) -> tuple[str, str]:
    if weight == 0:
        return "·", "dim"
    return (kind, "color(16) on color(73)") if weight == 1 else (f"{kind}*", "color(16) on color(152)")
