"""`troef push-fold`: when to go all in, and when to call."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import click

from troef._support.checks import printable
from troef.cli._options import json_option
from troef.cli._terminal import progress_bar, show, show_json, table
from troef.cli.tournament._options import (
    SETTINGS,
    blinds_options,
    played_hand,
    prize_options,
    stacks_argument,
)
from troef.cli.tournament._views import seat_values

if TYPE_CHECKING:
    from rich.console import RenderableType

    from troef.poker import PushFoldChart

    Turn = tuple[int, tuple[int, ...]]


@click.command("push-fold", context_settings=SETTINGS)
@stacks_argument
@blinds_options
@prize_options
@click.option(
    "--fix", multiple=True, metavar="SEAT=RANGE", help="Fix a range, as in SB=random or 'BB vs SB=15%'."
)
@click.option(
    "--show", "shown", multiple=True, metavar="SEAT", help="Draw this grid, as in CO or 'BB vs CO and SB'."
)
@click.option("--hand", metavar="HAND", help="Add what this hand, such as K9s, gains over folding.")
@click.option("--seed", default=0, help="Sample the three-way showdowns otherwise.")
@click.option("--threads", type=int, help="Cores to use.  [default: all]")
@json_option
def command(
    stacks: tuple[str, ...],
    fix: tuple[str, ...],
    shown: tuple[str, ...],
    hand: str | None,
    seed: int,
    threads: int | None,
    as_json: bool,
    history: str | None,
    ref: str | None,
    **typed: Any,
) -> None:
    """Find when to go all in before the flop, and when to call.

    The stacks are in big blinds and in order of action, the big blind last.

    \b
    troef push-fold 10 10
    troef push-fold 12 8 15 --ante 0.125 --hand K9s
    troef push-fold 4000 9k 6500 12k --blinds 250/500 --big-blind-ante 500 --payouts 50,30,20
    """
    from troef.poker import push_fold
    from troef.poker.solver import hand_class_of, read_fixed, read_table, seat_names, turn_named

    seated, hand_class = (
        read_table(stacks, hand=played_hand(history, ref), **typed),
        hand and hand_class_of(hand),
    )
    names = seat_names(seated)
    fixed, asked = read_fixed(fix, names), [turn_named(text, names) for text in shown]
    with progress_bar("Solving") as progress:
        chart = push_fold(**seated, fixed=fixed, seed=seed, threads=threads, progress=progress)
    if as_json:
        show_json(chart.to_dict())
        return
    seats = range(len(names))
    turns: list[Turn] = [
        (seat, (first,) if seat > first else ()) for first in seats[:-1] for seat in seats[first:]
    ]
    turns += [turn for turn in asked if turn not in turns]
    show(
        *_values(chart),
        "",
        _ranges(chart, turns, hand_class),
        *_grids(chart, asked or turns[: 1 + (len(names) == 2)]),
    )


def _values(chart: PushFoldChart) -> Iterator[RenderableType]:
    from rich.text import Text

    yield seat_values(chart)
    method = "exact for this game" if chart.exact else "estimates, as three-way showdowns are sampled"
    yield Text(f"values and gains are in {chart.unit}: {method}", "dim")
    yield Text(f"no seat can gain over {max(chart.exploitability, 1e-6):.6f} by playing otherwise", "dim")
    yield Text(chart.note, "dim")


def _ranges(chart: PushFoldChart, turns: list[Turn], hand_class: str | None) -> RenderableType:
    rows = table("", ">Share", *[f">{hand_class} gains"] * bool(hand_class), "Range")
    rows.columns[0].no_wrap = True
    for seat, all_in in turns:
        hands = chart.range(seat, all_in=all_in)
        gain = [f"{chart.gain(seat, hand_class, all_in=all_in):+.3f}"] if hand_class else []
        text = printable(chart.title(seat, all_in=all_in))
        rows.add_row(
            f"  {text}" if all_in else text,
            f"{hands.share:.1%}",
            *gain,
            str(hands).replace(",", ", ") or "nothing",
        )
    return rows


def _grids(chart: PushFoldChart, turns: list[Turn]) -> Iterator[RenderableType]:
    from rich.text import Text

    from troef.cli.poker._shared import weight_grid

    for seat, all_in in turns:
        yield Text(f"\n{printable(chart.title(seat, all_in=all_in))}", "bold")
        yield weight_grid(chart.range(seat, all_in=all_in).grid())
