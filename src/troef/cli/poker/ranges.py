"""`troef range`: a range on the grid, and what it hits on a board."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from troef import poker
from troef._support.checks import counted
from troef.cards import Pile
from troef.cli._options import json_option
from troef.cli._terminal import show, show_json, table
from troef.cli.poker._shared import (
    bar,
    board_option,
    cards_out,
    dead_option,
    game_option,
    order_option,
    weight_grid,
)
from troef.poker.games import GAMES
from troef.poker.ranges import (
    CAPTION,
    PRESET_NOTE,
    HitRow,
    caption_of,
    count_text,
    flop_tables,
    preset_text,
    tables_of,
)

if TYPE_CHECKING:
    from rich.console import RenderableType


@click.command("range")
@click.argument("text", nargs=-1)
@game_option
@order_option
@board_option
@dead_option
@click.option("--flops", is_flag=True, help="Show what the range hits on average, over all flops.")
@click.option("--keep", multiple=True, metavar="ROWS", help="Print only these hands: top-pair+,flush-draw.")
@click.option("--long", is_flag=True, help="Print only the range, in the long form that solvers read.")
@click.option("--presets", is_flag=True, help="List the opening ranges by position.")
@json_option
def command(
    text: tuple[str, ...],
    game: str,
    order: str | None,
    board: str,
    dead: str,
    flops: bool,
    keep: tuple[str, ...],
    long: bool,
    presets: bool,
    as_json: bool,
) -> None:
    """Draw a poker range, or show what it hits on a board.

    \b
    troef range "22+,ATs+,KQs:0.5"
    troef range 40% --order multiway
    troef range button --board Kh9h4c
    troef range button --board Kh9h4c --keep top-pair+,flush-draw
    """
    for is_wrong, message in (
        (bool(text) == presets, "Give either a range, such as QQ+,AKs, or --presets."),
        (flops and board, "--flops averages over all flops, so it takes no --board."),
        (keep and not (board or flops), "--keep needs --board or --flops."),
        (long and (as_json or flops or presets), "--long goes with none of --json, --flops and --presets."),
    ):
        if is_wrong:
            raise click.UsageError(message)
    if presets:
        _show_presets(as_json)
        return
    hands, rows = poker.Range(" ".join(text), game=game, order=order), ",".join(keep) if keep else None
    if flops:
        _show_flops(poker.flop_hits(hands, dead=dead), rows, as_json)
        return
    if board:
        hits = poker.hits(hands, board=board, dead=dead)
        if not (keep or long):
            _show_hits(hits, as_json)
            return
        hands = hits.range if rows is None else hits.keep(rows)
    elif dead:
        hands = hands.without(dead)
    if as_json:
        show_json(hands.to_dict())
    elif long or keep:
        click.echo(f"{hands:long}" if long else hands)
    else:
        _show_range(hands, is_preset=any(map(preset_text, text)))


def _show_range(hands: poker.Range, *, is_preset: bool) -> None:
    count = f"{counted(len(hands), 'combination')}, {hands.share:.2%} of all hands"
    if GAMES[hands.game].hole_cards == 2:
        rows = hands.grid()
        if any(0 < weight < 1 for row in rows for weight in row.values()):
            count += " by weight; * is in the range in part"
        show(weight_grid(rows), "")
    show(count, *[f"The preset is {PRESET_NOTE}."] * is_preset)
    click.echo(hands)


def _show_presets(as_json: bool) -> None:
    presets = poker.Range.presets()
    if as_json:
        show_json(
            {"note": PRESET_NOTE, "presets": {name: hands.to_dict() for name, hands in presets.items()}}
        )
        return
    rows = table("Preset", ">Share", "Range")
    for name, hands in presets.items():
        rows.add_row(name, f"{hands.share:.1%}", str(hands))
    show(rows, f"Each is {PRESET_NOTE}.", "Answers have names too: bb-call-btn, sb-3bet-co, btn-4bet-bb.")


def _show_hits(hits: poker.Hits, as_json: bool) -> None:
    if as_json:
        show_json(hits.to_dict())
    else:
        show(*cards_out(hits.board, hits.dead), *_tables(tables_of(hits)), caption_of(hits))


def _show_flops(hits: poker.FlopHits, keep: str | None, as_json: bool) -> None:
    kept = None if keep is None else hits.share(keep)
    if as_json:
        show_json(hits.to_dict() | ({} if kept is None else {"kept": kept}))
        return
    tables = flop_tables(hits) | ({} if kept is None else {"Kept": [HitRow("any of them", kept)]})
    show(*cards_out(Pile(), hits.dead), *_tables(tables), CAPTION)


def _tables(tables: dict[str, list[HitRow]]) -> Iterator[RenderableType]:
    width = max((len(row.name) for rows in tables.values() for row in rows), default=0)
    for title, rows in tables.items():
        if not rows:
            continue
        shown = table(
            title.ljust(width), *[">Combinations"] * (rows[0].combinations is not None), ">  Share", ""
        )
        for name, share, combinations in rows:
            counts = [] if combinations is None else [count_text(combinations)]
            shown.add_row(name, *counts, f"{share:.2%}", bar(share))
        yield shown
        yield ""
