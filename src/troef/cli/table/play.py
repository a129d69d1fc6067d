"""`troef play`"""

from __future__ import annotations

from typing import Any

import click

from troef._support.checks import quote
from troef.cli._options import seed_option
from troef.cli.table._options import read_rules, rule_options, rules_text, save_option
from troef.errors import IllegalError


@click.command("play")
@click.argument("specs", metavar="[BOT]...", nargs=-1)
@click.option("--name", default="Hero", show_default=True, help="Your name at the table.")
@click.option("--odds", is_flag=True, help="Show your equity and the pot odds at each turn.")
@save_option
@click.option("--hands", type=click.IntRange(1), metavar="INTEGER", help="Stop after this many hands.")
@rule_options
@seed_option
def command(
    specs: tuple[str, ...],
    name: str,
    odds: bool,
    save_path: str | None,
    hands: int | None,
    seed: int | None,
    **options: Any,
) -> None:
    """Play poker against bots.

    Each BOT takes a seat: random, caller, equity, regular, solved, or your own as module:function or
    file.py:function. By default there are three of equity.

    \b
    troef play --odds --save hands.phhs
    troef play regular equity --game omaha --blinds 0.25/0.50
    """
    from troef.cli.table._bots import load_bots, solved_summaries
    from troef.cli.table._game import TerminalGame
    from troef.cli.table._saving import hands_file
    from troef.poker import Table

    specs = specs or ("equity",) * 3
    rules, stack = read_rules(options, len(specs) + 1)
    bots = load_bots(specs)
    if name in bots:
        raise IllegalError(f"a bot is called {quote(name)} too: give another --name")
    table = Table(dict.fromkeys([*bots, name], stack), seed=seed, **rules)
    save = None if save_path is None else hands_file(save_path)
    TerminalGame(table, name, bots, seed, odds, save).run(rules_text(rules), hands)
    for summary in solved_summaries(bots):
        click.echo(summary)
