"""The options that `play` and `match` share."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import click

from troef.cli._options import PATH, Command
from troef.cli.poker._shared import game_option
from troef.poker.amounts import Amount, read_amount, read_blinds
from troef.poker.games import game_named

if TYPE_CHECKING:
    from troef.poker.rules import TableRules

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
    from troef.poker.rules import NO_LIMIT, POT_LIMIT
    from troef.poker.table import USUAL_DEPTH, big_blind

    def amount(name: str, **units: Amount) -> Amount:
        return read_amount(
            f"--{name.replace('_', '-')}", "0" if options[name] is None else options[name], **units
        )

    rules: TableRules = {
        "game": options["game"],
        "limit": options["limit"] or (POT_LIMIT if game_named(options["game"]).plays_two else NO_LIMIT),
        "blinds": None if options["blinds"] is None else read_blinds(options["blinds"]),
        "button_blind": amount("button_blind"),
        "cap": options["cap"],
    }
    # Where antes are the only forced bets, no blind says what `bb` or `%` would be.
    has_blind = options["blinds"] is None or any(rules["blinds"] or ()) or rules["button_blind"]
    units = dict.fromkeys(("big_blind", "percent_of"), big_blind(rules, players)) if has_blind else {}
    rules["ante"], rules["big_blind_ante"] = amount("ante", **units), amount("big_blind_ante", **units)
    blind = big_blind(rules, players)
    return rules, USUAL_DEPTH * blind if options["stack"] is None else amount("stack", big_blind=blind)


def rules_text(rules: TableRules) -> str:
    """Such as `pot-limit Omaha`."""
    return f"{rules['limit']} {game_named(rules['game']).title}"
