"""`troef icm`: what each stack is worth in prize money."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from troef._support.checks import printable
from troef.cli._options import json_option
from troef.cli._terminal import show, show_json, table
from troef.cli.tournament._options import PAYOUTS_HELP, SETTINGS, check_no_options, stacks_argument

if TYPE_CHECKING:
    from rich.console import RenderableType

    from troef.poker import PrizeEquities

_PLACES_SHOWN = 5


@click.command("icm", context_settings=SETTINGS)
@stacks_argument
@click.option("--payouts", metavar="PRIZES", required=True, help=PAYOUTS_HELP)
@json_option
def command(stacks: tuple[str, ...], payouts: str, as_json: bool) -> None:
    """Find what each stack is worth in prize money.

    \b
    troef icm 5,000 3k 2000 --payouts 50,30,20
    troef icm Ann=42k Bob=18k Cy=9500 --payouts "1,200 700 450"
    """
    from troef.poker import icm
    from troef.poker.amounts import read_prizes
    from troef.poker.tournament.notation import read_named_stacks

    check_no_options(stacks)
    result = icm(read_named_stacks(stacks), payouts=read_prizes(payouts))
    if as_json:
        show_json(result.to_dict())
    else:
        show(*_values(result), *_bubble_factors(result))


def _values(result: PrizeEquities) -> Iterator[RenderableType]:
    from rich.text import Text

    paid, digits = len(result.payouts), 2 if sum(result.payouts) >= 10 else 4
    places = [">1st", ">2nd", ">3rd", ">4th", ">5th"][: min(len(result), _PLACES_SHOWN)]
    some_miss = paid < len(result)
    rows = table("Player", ">Stack", ">Value", ">By chips", *places, *[">Paid"] * some_miss)
    for name, stack, value, split, chances in zip(
        result.names, result.stacks, result, result.chip_split, result.places, strict=True
    ):
        shares = [*chances[:_PLACES_SHOWN], *[sum(chances[:paid])] * some_miss]
        rows.add_row(
            printable(name),
            f"{stack:,.16g}",
            Text(f"{value:,.{digits}f}", "bold"),
            f"{split:,.{digits}f}",
            *(f"{share:.1%}" for share in shares),
        )
    yield rows
    yield Text("exact; by chips, everyone gets the prize that is sure and the rest goes by the stacks", "dim")


def _bubble_factors(result: PrizeEquities) -> Iterator[RenderableType]:
    from rich.text import Text

    factors = result.bubble_factors
    names = [printable(name) for name in result.names[: len(factors)]]
    rows = table("Bubble factor", *(f">v {name}" for name in names))
    for name, row in zip(names, factors, strict=True):
        rows.add_row(name, *("·" if factor is None else f"{factor:.2f}" for factor in row))
    yield ""
    yield rows
    some = f"; of the first {len(names)} players" if len(names) < len(result) else ""
    yield Text(f"what a player stands to lose in an all-in, over what they stand to gain{some}", "dim")
