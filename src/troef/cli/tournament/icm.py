"""`troef icm`: what each stack is worth in prize money."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import click

from troef._support.checks import printable
from troef.cli._options import json_option
from troef.cli._terminal import show, show_json, table
from troef.cli.tournament._options import SETTINGS, played_hand, prize_options, stacks_argument
from troef.errors import NotationError

if TYPE_CHECKING:
    from rich.console import RenderableType

    from troef.poker import PrizeEquities

_PLACES_SHOWN = 5


@click.command("icm", context_settings=SETTINGS)
@stacks_argument
@prize_options
@json_option
def command(
    stacks: tuple[str, ...], history: str | None, ref: str | None, as_json: bool, **typed: Any
) -> None:
    """Find what each stack is worth in prize money.

    \b
    troef icm 5,000 3k 2000 --payouts 50,30,20
    troef icm Ann=42k Bob=18k Cy=9500 --payouts "1,200 700 450"
    troef icm 42k 18k 9500 --payouts "900 500 25x100" --players-left 40 --average-stack 30k --bounties 20
    """
    from troef.poker import icm
    from troef.poker.tournament import read_named_stacks, read_typed_stakes

    if not typed["payouts"].strip():
        raise NotationError("give the prizes from first place down, as in --payouts 50,30,20")
    chips = read_named_stacks(stacks)
    if hand := played_hand(history, ref):
        if stacks:
            raise NotationError("the hand has the stacks: leave those out")
        chips = dict(zip(hand.players, map(float, hand.starting_stacks), strict=True))
    stakes = read_typed_stakes(list(chips.values() if isinstance(chips, dict) else chips), **typed)
    stakes["bounties"] = stakes["bounties"] or (hand and hand.bounties)
    result = icm(chips, **stakes)
    if as_json:
        show_json(result.to_dict())
    else:
        show(*_values(result), *_bubble_factors(result))


def _values(result: PrizeEquities) -> Iterator[RenderableType]:
    from rich.text import Text

    paid, digits = len(result.payouts), 2 if sum(result.payouts) >= 10 else 4
    players, has_bounties = len(result.places[0]), any(result.bounty_values)
    places = [">1st", ">2nd", ">3rd", ">4th", ">5th"][: min(players, _PLACES_SHOWN)]
    some_miss = paid < players
    rows = table(
        "Player",
        ">Stack",
        ">Value",
        *[">Of bounties"] * has_bounties,
        ">By chips",
        *places,
        *[">Paid"] * some_miss,
    )
    for name, stack, value, bounties, split, chances in zip(
        result.names,
        result.stacks,
        result,
        result.bounty_values,
        result.chip_split,
        result.places,
        strict=True,
    ):
        shares = [*chances[:_PLACES_SHOWN], *[sum(chances[:paid])] * some_miss]
        rows.add_row(
            printable(name),
            f"{stack:,.16g}",
            Text(f"{value:,.{digits}f}", "bold"),
            *[f"{bounties:,.{digits}f}"] * has_bounties,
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
