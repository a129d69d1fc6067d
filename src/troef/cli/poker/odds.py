"""`troef odds`: equity, and why it is what it is."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal

import click

from troef import poker
from troef._support.checks import counted, printable, quote
from troef.cards import Card, Rank, Suit
from troef.cards.pile import cards_in
from troef.cli._options import json_option, seed_option, worker_options, workers
from troef.cli._terminal import card_text, progress_bar, show, show_json, table
from troef.cli.poker._shared import (
    bar,
    board_option,
    cards_out,
    cell_rows,
    dead_option,
    game_option,
    heat,
    order_option,
)
from troef.errors import IllegalError, NotationError
from troef.poker.equity import (
    BREAKDOWNS,
    METHODS,
    error_text,
    one_hand,
    share_headings,
    short_hand,
    whole_percent,
)
from troef.poker.games import GAMES
from troef.poker.ranges import grid

if TYPE_CHECKING:
    from rich.console import RenderableType
    from rich.text import Text

_LONGEST_LABEL = 30
_MISTYPED_WEIGHT = re.compile(r"\b(?:[2-9TJQKA][cdhsox]?){2}\+? ?= ?[0-9.]+%?(?:[,; ]|$)", re.IGNORECASE)


@click.command("odds")
@click.argument("players", nargs=-1, required=True)
@board_option
@dead_option
@game_option
@order_option
@click.option("--by", type=click.Choice(BREAKDOWNS), multiple=True, help="Add a breakdown; may be repeated.")
@click.option(
    "--method", type=click.Choice(METHODS), default="auto", help="auto is exact unless that is slow."
)
@click.option("--target-error", type=float, help="Sample down to this standard error.  [default: 0.0001]")
@seed_option
@worker_options
@json_option
def command(
    players: tuple[str, ...],
    board: str,
    dead: str,
    game: str,
    order: str | None,
    by: tuple[str, ...],
    method: Literal["auto", "exact", "sample"],
    target_error: float | None,
    seed: int | None,
    threads: int | None,
    cluster: str | None,
    as_json: bool,
) -> None:
    """Find the odds of poker hands and ranges.

    Each player is a hand, a range or "random". NAME= in front names it. One player alone meets a
    random hand.

    \b
    troef odds AhKh "QQ+,AKs" --board Ks7d2c
    troef odds AhKh QsQd --board Jh7h2c --by next-card
    troef odds Hero=JdTd9c8c Villain=AAxx --game plo
    """
    names, players = zip(*map(_named, players), strict=True)
    _catch_slips(players, game)
    with workers(threads, cluster) as options, progress_bar("Dealing") as progress:
        result = poker.odds(
            players if len(players) > 1 else [*players, "random"],
            board=board,
            dead=dead,
            game=game,
            order=order,
            names=names,
            by=by,
            method=method,
            target_error=target_error,
            seed=seed,
            progress=progress,
            **options,
        )
    if as_json:
        show_json(result.to_dict())
    else:
        show(*_totals(result), *_next_cards(result), *_combinations(result), *_categories(result))


def _named(text: str) -> tuple[str | None, str]:
    name, equals, holding = text.rpartition("=")
    if _MISTYPED_WEIGHT.search(text):
        raise NotationError(f"{quote(text)} can be a name or a weight: write a weight as in AKs:50%")
    return name if equals else None, holding


def _catch_slips(players: tuple[str, ...], game: str) -> None:
    """The library would refuse these too, but cannot say what to type."""
    for text in players:
        size = len(cards_in(text))
        if size == 1:
            raise NotationError(
                f"{quote(text)} is one card: write the cards of a hand or a board together or in quotes, "
                'as in AhKh --board "Ks 7d 2c"'
            )
        # Spaces or commas may part the hands of a range.
        if GAMES[game].hole_cards == 2 and size > 2 and text.isalnum():
            raise IllegalError(
                f"{quote(text)} is {size} cards, but a player in {GAMES[game].title} holds 2: "
                "give a board with --board, and another game with --game, such as omaha"
            )


def _label(result: poker.Odds, player: poker.PlayerOdds) -> Text:
    from rich.text import Text

    holding = card_text(one_hand(player)) or Text(printable(short_hand(result, player, _LONGEST_LABEL)))
    return Text.assemble((f"{player.name}: ", "bold"), holding) if player.name else holding


def _totals(result: poker.Odds) -> Iterator[RenderableType]:
    from rich.text import Text

    yield from cards_out(result.board, result.dead)
    shares = share_headings(result)
    rows = table("Hand", ">Equity", *[">Error"] * (not result.exact), "", *(f">{name}" for name in shares))
    for player in result.players:
        rows.add_row(
            _label(result, player),
            Text(f"{player.equity:.2%}", "bold"),
            *[error_text(player.std_error)] * (not result.exact),
            bar(player.equity),
            *(f"{getattr(player, name.lower()):.2%}" for name in shares),
        )
    yield rows
    yield Text("exact" if result.exact else "sampled; the error is one standard error", "dim")


def _heading(title: str, result: poker.Odds, player: poker.PlayerOdds, errors: list[float]) -> Text:
    from rich.text import Text

    error = f", errors up to ±{max(errors):.2%}" if any(errors) else ""
    return Text.assemble("\n", _label(result, player), (f"  {title}, in percent{error}", "dim"))


def _percent(case: poker.Case | None) -> tuple[str, str]:
    if case is None:
        return "·", "dim"
    return f"{whole_percent(case.equity):>3d} ", heat(case.equity)


def _next_cards(result: poker.Odds) -> Iterator[RenderableType]:
    from rich.text import Text

    ranks = [rank for rank in reversed(Rank) if rank >= GAMES[result.game].ranking.lowest]
    for player in result.players:
        if (cases := player.by_next_card) is None:
            continue
        yield _heading("equity by next card", result, player, [case.std_error for case in cases.values()])
        rows = [[("", ""), *((f"{rank:>3} ", "dim") for rank in ranks)]]
        for suit in reversed(Suit):
            cells = (_percent(cases.get(Card(rank, suit))) for rank in ranks)
            rows.append([(suit.symbol, "red" if suit.is_red else ""), *cells])
        yield cell_rows(rows, 5)
        if player.outs:
            yield Text.assemble(f"{counted(len(player.outs), 'out')}: ", card_text(player.outs))


def _combinations(result: poker.Odds) -> Iterator[RenderableType]:
    ranges = [player for player in result.players if len(player.by_combination or ()) > 1]
    for player in ranges or result.players:
        if (cases := player.by_kind) is None:
            continue
        title = "equity by hand, suited above the diagonal"
        yield _heading(title, result, player, [case.std_error for case in cases.values()])
        kinds = grid(GAMES[result.game])
        letters = [row[place][0] for place, row in enumerate(kinds)]
        rows = [[("", ""), *((f"{letter:>3} ", "dim") for letter in letters)]]
        for letter, row in zip(letters, kinds, strict=True):
            rows.append([(letter, "dim"), *(_percent(cases.get(kind)) for kind in row)])
        yield cell_rows(rows, 5)


def _categories(result: poker.Odds) -> Iterator[RenderableType]:
    made = [player.by_category for player in result.players if player.by_category is not None]
    if not made:
        return
    rows = table("Ends with")
    for player in result.players:
        rows.add_column(_label(result, player), justify="right", overflow="fold")
    for category in reversed(list(made[0])):
        rows.add_row(str(category), *(f"{often[category].chance:.2%}" for often in made))
    yield ""
    yield rows
    if not result.exact:
        yield f"errors up to ±{max(each.std_error for often in made for each in often.values()):.3%}"
