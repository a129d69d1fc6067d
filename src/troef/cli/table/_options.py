"""The options that `play` and `match` share."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Any

import click

from troef._support.checks import quote
from troef.cli._options import PATH, Command
from troef.cli.poker._shared import game_option
from troef.errors import NotationError
from troef.poker.games import game_named

if TYPE_CHECKING:
    from troef.poker.amounts import Amount
    from troef.poker.rules.setup import TableRules

_AMOUNT = r"\s*[$€£]?((?:\d+|[1-9]\d{0,2}(?:,\d{3})+)(?:\.\d+)?|\.\d+)\s*"

save_option = click.option(
    "--save", "save_path", type=PATH, metavar="FILE", help="Add each hand to this .phhs file."
)


def rule_options(command: Command) -> Command:
    """Pass what these collect to `read_rules`."""
    for option in reversed(
        [
            game_option,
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


def read_rules(options: dict[str, Any], players: int) -> tuple[TableRules, Amount]:
    """The rules and the stack."""
    from troef.poker.rules.setup import NO_LIMIT, POT_LIMIT
    from troef.poker.table.matches import USUAL_DEPTH, big_blind

    def amount(name: str, default: Amount = 0) -> Amount:
        return default if options[name] is None else read_amount(f"--{name.replace('_', '-')}", options[name])

    rules: TableRules = {
        "game": options["game"],
        "limit": options["limit"] or (POT_LIMIT if game_named(options["game"]).plays_two else NO_LIMIT),
        "blinds": None if options["blinds"] is None else _read_blinds(options["blinds"]),
        "ante": amount("ante"),
        "big_blind_ante": amount("big_blind_ante"),
        "button_blind": amount("button_blind"),
        "cap": options["cap"],
    }
    return rules, amount("stack", USUAL_DEPTH * big_blind(rules, players))


def rules_text(rules: TableRules) -> str:
    """Such as `pot-limit Omaha`."""
    return f"{rules['limit']} {game_named(rules['game']).title}"


def _read_blinds(text: str) -> list[Amount]:
    parts = text.split("/")
    if not all(re.fullmatch(_AMOUNT, part, re.ASCII) for part in parts):
        raise NotationError(f"--blinds takes amounts such as 1/2 or 0.25/0.50, not {quote(text)}")
    return [read_amount("--blinds", part) for part in parts]


def read_amount(name: str, text: str) -> Amount:
    from decimal import Decimal

    from troef.poker.amounts import as_amount

    if not (found := re.fullmatch(_AMOUNT, text, re.ASCII)):
        raise NotationError(f"{name} takes an amount such as 200 or 0.50, not {quote(text)}")
    return as_amount(name, Decimal(found[1].replace(",", "")))
