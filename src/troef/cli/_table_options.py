"""The options that `play` and `match` share: the rules, and bots by name."""

from __future__ import annotations

import re
import sys
from collections import Counter
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from troef._checks import listed, quote
from troef.cli._options import Command
from troef.errors import NotationError

if TYPE_CHECKING:
    from troef.poker.table import Bot
    from troef.poker.table.amounts import Amount
    from troef.poker.table.setup import Rules

_BUILT_IN = ("random", "caller", "equity")
_GAMES = "holdem, shortdeck, omaha, omaha5, omaha6, omaha-hilo or omaha5-hilo"


def rule_options(command: Command) -> Command:
    """Pass what these collect to `read_rules`."""
    for option in reversed(
        [
            click.option("--game", default="holdem", metavar="GAME", help=f"{_GAMES}.  [default: holdem]"),
            click.option(
                "--limit",
                metavar="LIMIT",
                help="no-limit, pot-limit or fixed-limit.  [default: pot-limit in Omaha, else no-limit]",
            ),
            click.option("--blinds", metavar="1/2", help="The blinds, then any straddles.  [default: 1/2]"),
            click.option("--ante", metavar="AMOUNT", help="An ante from every player."),
            click.option("--big-blind-ante", metavar="AMOUNT", help="An ante from the big blind alone."),
            click.option(
                "--button-blind", metavar="AMOUNT", help="One blind on the button, as in short deck."
            ),
            click.option(
                "--cap", type=int, default=4, show_default=True, help="Bets a round in fixed limit."
            ),
            click.option("--stack", metavar="AMOUNT", help="Each player's chips.  [default: 100 big blinds]"),
        ]
    ):
        command = option(command)
    return command


def read_rules(options: dict[str, Any], players: int) -> tuple[Rules, Amount]:
    """The rules and the stack."""
    from troef.poker.games import game_named
    from troef.poker.table.matches import USUAL_DEPTH
    from troef.poker.table.setup import NO_LIMIT, POT_LIMIT, UNKNOWN_STACK, make_setup

    def amount(name: str) -> Amount:
        return read_amount(f"--{name.replace('_', '-')}", options[name] or "0")

    blinds = options["blinds"] and [read_amount("--blinds", part) for part in options["blinds"].split("/")]
    rules: Rules = {
        "game": options["game"],
        "limit": options["limit"] or (POT_LIMIT if game_named(options["game"]).plays_two else NO_LIMIT),
        "blinds": blinds,
        "ante": amount("ante"),
        "big_blind_ante": amount("big_blind_ante"),
        "button_blind": amount("button_blind"),
        "cap": options["cap"],
    }
    big_blind = make_setup([UNKNOWN_STACK] * players, **rules).small_bet
    return rules, USUAL_DEPTH * big_blind if options["stack"] is None else amount("stack")


def read_amount(name: str, text: str) -> Amount:
    from decimal import Decimal

    from troef.poker.table.amounts import as_amount

    if not re.fullmatch(r"(\d+(,\d{3})*)?\.?\d+|\d+(,\d{3})+", text.strip(), re.ASCII):
        raise NotationError(f"{name} takes amounts such as 200 or 0.50, not {quote(text)}")
    return as_amount(name, Decimal(text.replace(",", "")))


def load_bots(specs: Sequence[str]) -> dict[str, Bot]:
    """The bots by name. Several of a kind are numbered."""
    totals, seen = Counter(specs), Counter[str]()
    bots = {}
    for spec in specs:
        seen[spec] += 1
        bots[f"{spec} {seen[spec]}" if totals[spec] > 1 else spec] = _load(spec)
    return bots


def _load(spec: str) -> Bot:
    source, _, name = spec.rpartition(":")
    if spec in _BUILT_IN:
        source = "troef.poker.table.bots"
    elif not source or not name:
        raise NotationError(
            f"{quote(spec)} is no bot: give {listed([*_BUILT_IN, 'your own as module:function'])}"
        )
    else:
        path = Path(source) if source.endswith(".py") else Path()
        source = path.stem or source
        sys.path.insert(0, str(path.parent.resolve()))
    try:
        found = getattr(import_module(source), name)
        bot: Bot = found() if isinstance(found, type) else found
    except (Exception, SystemExit) as error:
        raise NotationError(
            f"the bot {quote(spec)} cannot be loaded: {type(error).__name__}: {error}"
        ) from None
    if not callable(bot):
        raise NotationError(f"the bot {quote(spec)} must be a function of a view and a generator")
    return bot
