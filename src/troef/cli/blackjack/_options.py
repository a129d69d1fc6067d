"""The options that the blackjack commands share, and the text forms of their values."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from troef._support.checks import quote
from troef.blackjack import Rules, Shoe
from troef.blackjack.ramp import parse_ramp
from troef.blackjack.rule_table import RULES, Number, OptionalNumber, Payout, Rule, Switch, Word
from troef.errors import NotationError
from troef.poker.amounts import read_amount, read_share


def rule_options(command: Callable[..., None]) -> Callable[..., None]:
    """An option for each rule. The command gets them together, as `rules`."""

    @wraps(command)
    def with_rules(**options: Any) -> None:
        rules = Rules(**{name: options.pop(name) for name in RULES})
        command(rules=rules, **options)

    for name, default in reversed(Rules().to_dict().items()):
        rule = RULES[name]
        flags = rule.flags or [f"--{name.replace('_', '-')}"]
        option = click.option(*flags, name, default=default, show_default=True, help=rule.help, **_kind(rule))
        option(with_rules)
    return with_rules


def _kind(rule: Rule) -> dict[str, Any]:
    kinds: dict[type[Rule], dict[str, Any]] = {
        Switch: {"is_flag": True},
        Number: {"type": int},
        OptionalNumber: {"type": int, "metavar": "CARDS"},
        Word: {"type": click.Choice(tuple(rule.choices))},
        Payout: {"metavar": "ODDS"},
    }
    return kinds[type(rule)]


def _read_shoe(context: click.Context, option: click.Parameter, text: str | None) -> Shoe | None:
    if text is None:
        return None
    counts = re.split(r"[\s,;]+", text.strip("[]() "))
    if not all(re.fullmatch(r"[0-9]{1,18}", count) for count in counts):
        raise NotationError(f"--shoe takes ten counts, such as 4,4,4,4,4,4,4,4,4,16, not {quote(text)}")
    return Shoe([int(count) for count in counts])


shoe_option = click.option(
    "--shoe",
    metavar="COUNTS",
    callback=_read_shoe,
    help="In place of --decks: how many aces, 2s to 9s and tens there are before the deal.",
)


def read_rounds(text: str) -> int:
    """`5000000`, `5,000,000`, `5_000_000` or `5e6`."""
    if (number := read_amount("--rounds", text)) == int(number):
        return int(number)
    raise NotationError(f"--rounds takes a whole number, such as 5000000 or 5e6, not {quote(text)}")


def read_risk(text: str) -> float:
    """`2%` or `0.02`. But `0.5` may well be meant as a percentage."""
    return read_share("--risk", text, bare_below=0.1)


def read_ramp(text: str) -> dict[int, float]:
    return parse_ramp(text, lambda bet: float(read_amount("a bet", bet)))


def ramp_option(help: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    return click.option(
        "--ramp",
        metavar="COUNT:BET,...",
        callback=lambda context, option, text: None if text is None else read_ramp(text),
        help=help,
    )
