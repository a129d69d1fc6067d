"""`troef blackjack`: the best play, the house edge, a chart, counting and a trainer."""

from __future__ import annotations

import sys
from dataclasses import replace

import click

from troef import blackjack
from troef.blackjack import CountingSystem, Rules, Shoe
from troef.blackjack.published import Selection
from troef.cli._options import PATH, force_option, json_option, worker_options, workers
from troef.cli._outputs import Output, written
from troef.cli._terminal import progress_bar, show_json
from troef.cli.blackjack import _bets, _play, _views
from troef.cli.blackjack._counter import indices_option, penetration_option, system_option
from troef.cli.blackjack._options import rule_options, shoe_option


@click.group("blackjack", commands=[_bets.simulate, _bets.bets, _play.play])
def command() -> None:
    """Analyze, simulate or practice blackjack."""


@command.command()
@click.argument("cards", metavar="HAND UP", nargs=-1)
@click.option("--seen", metavar="CARDS", multiple=True, help="Other cards that have left the shoe.")
@click.option("--after-split", is_flag=True, help="The hand comes from a split of its first card.")
@shoe_option
@json_option
@rule_options
def advise(
    cards: tuple[str, ...],
    seen: tuple[str, ...],
    after_split: bool,
    shoe: Shoe | None,
    as_json: bool,
    rules: Rules,
) -> None:
    """Say what to do with a HAND against the dealer's UP card.

    It shows the exact value of each legal action, and of insurance.

    \b
    Examples:
      troef blackjack advise "8 8" T
      troef blackjack advise "T 4 2" K --decks 1 --seen "5 5 4"
    """
    if len(cards) < 2:
        raise click.UsageError('Give your hand and then the dealer\'s up card, as in: advise "8 8" T')
    *hand, up = cards
    advice = blackjack.advise(hand, up, rules, shoe=shoe, seen=seen, after_split=after_split)
    if as_json:
        show_json(advice.to_dict())
    else:
        _views.show_advice(advice, shoe, after_split)


@command.command()
@shoe_option
@json_option
@rule_options
def edge(shoe: Shoe | None, as_json: bool, rules: Rules) -> None:
    """Give a table's exact house edge against the best play.

    \b
    Example:
      troef blackjack edge --decks 2 --h17 --surrender late
    """
    house_edge = blackjack.house_edge(rules, shoe=shoe)
    if as_json:
        counts = None if shoe is None else shoe.counts
        show_json({"house_edge": house_edge, "exact": True, "shoe": counts, "rules": rules.to_dict()})
    else:
        _views.show_edge(house_edge, rules, shoe)


@command.command()
@click.option(
    "--csv",
    "csv_path",
    type=PATH,
    metavar="[FILE]",
    is_flag=False,
    flag_value="-",
    help="Write the chart as CSV, to FILE or to standard output.",
)
@json_option
@rule_options
@force_option
def chart(csv_path: str | None, force: bool, as_json: bool, rules: Rules) -> None:
    """Show the basic strategy for a table's rules."""
    if as_json and csv_path == "-":
        raise click.UsageError("Give --csv a FILE, or leave out --json.")
    output = None if csv_path in (None, "-") else Output(str(csv_path), "blackjack chart", force=force)
    strategy = blackjack.chart(rules)
    if csv_path == "-":
        _views.write_csv(strategy, sys.stdout)
        return
    if output:
        with written(output) as (file,):
            _views.write_csv(strategy, file)
    if as_json:
        show_json(strategy.to_dict())
    else:
        _views.show_chart(strategy)


@command.command()
@system_option("hi-lo")
@indices_option(None)
@click.option("--top", type=click.IntRange(min=1), metavar="N", help="Only the N most valuable plays.")
@penetration_option
@worker_options
@json_option
@rule_options
def indices(
    system: CountingSystem,
    selection: Selection,
    top: int | None,
    penetration: float,
    threads: int | None,
    cluster: str | None,
    as_json: bool,
    rules: Rules,
) -> None:
    """Work out a counting system's index plays, by worth.

    \b
    Examples:
      troef blackjack indices --indices illustrious-18,fab-4 --surrender late
      troef blackjack indices --system zen --top 18 --decks 2 --h17
    """
    selection.check(rules)
    with workers(threads, cluster) as options, progress_bar("Finding indices") as progress:
        plays = blackjack.index_plays(
            rules, system=system, penetration=penetration, progress=progress, **options
        )
    chosen = (replace(plays, plays=selection.of(plays)) if any(selection) else plays)[:top]
    if as_json:
        show_json(chosen.to_dict())
    else:
        _views.show_indices(chosen, selection.lacking(plays))
