"""What the commands about one table share: its stacks, its blinds and what it plays for."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click

from troef.cli._options import PATH, Command
from troef.errors import NotationError

if TYPE_CHECKING:
    from troef.poker.history import Record

# A negative stack is then refused as one, and not as an unknown option.
SETTINGS = {"ignore_unknown_options": True}


def _text(name: str, metavar: str, advice: str) -> Callable[[Command], Command]:
    return click.option(name, default="", metavar=metavar, help=advice)


def _together(command: Command, *options: Callable[[Any], Any]) -> Command:
    for option in reversed(options):
        command = option(command)
    return command


def _no_options(ctx: click.Context, param: click.Parameter, stacks: tuple[str, ...]) -> tuple[str, ...]:
    for word in stacks:
        if word.startswith("--") and not ctx.resilient_parsing:
            raise click.NoSuchOption(word.partition("=")[0])
    return stacks


stacks_argument = click.argument("stacks", metavar="STACK...", nargs=-1, callback=_no_options)


def blinds_options(command: Command) -> Command:
    return _together(
        command,
        _text("--blinds", "SB/BB", "Such as 250/500. Stacks and antes are then in chips."),
        _text("--ante", "AMOUNT", "What every player pays; 10% is of the big blind."),
        _text("--big-blind-ante", "AMOUNT", "What the big blind pays for the table."),
    )


def prize_options(command: Command) -> Command:
    """Pass `--history` and `--ref` to `played_hand`, and the rest to the library."""
    return _together(
        command,
        _text("--payouts", "PRIZES", "The prizes from first place down, as in 50,30,20 or '5,000 2k 3x500'."),
        _text("--others", "STACKS", "The stacks at other tables."),
        click.option("--players-left", type=int, metavar="N", help="In the whole tournament."),
        _text("--average-stack", "STACK", "Of all the players left."),
        _text("--bounties", "AMOUNTS", "On each head at the table, or one amount for all."),
        click.option("--progressive", is_flag=True, help="A knockout pays half the bounty."),
        click.option(
            "--history", type=PATH, metavar="PATH", help="Take the table from a hand in these files."
        ),
        click.option("--ref", metavar="REF", help="That hand's ref or id, as `troef hands` gives it."),
    )


def played_hand(history: str | None, ref: str | None) -> Record | None:
    if history is None and ref is None:
        return None
    if history is None or ref is None:
        raise NotationError("to take the table from a hand, give both --history and --ref")
    from troef.poker.history import find_hand

    return find_hand(history, ref)
