"""`troef blackjack`: the best play, the house edge, a chart, a simulator and a trainer."""

from __future__ import annotations

import sys

import click

from troef import blackjack
from troef._support.files import written_whole
from troef.blackjack import Rules, Shoe
from troef.cli._options import PATH, json_option, seed_option, worker_options, workers
from troef.cli._terminal import progress_bar, show_json
from troef.cli.blackjack import _trainer, _views
from troef.cli.blackjack._options import read_ramp, read_rounds, rule_options, shoe_option


@click.group("blackjack")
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

    It shows the exact value of each legal action.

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
def chart(csv_path: str | None, as_json: bool, rules: Rules) -> None:
    """Show the basic strategy for a table's rules."""
    if as_json and csv_path == "-":
        raise click.UsageError("Give --csv a FILE, or leave out --json.")
    strategy = blackjack.chart(rules)
    if csv_path == "-":
        _views.write_csv(strategy, sys.stdout)
        return
    if csv_path is not None:
        with written_whole(csv_path) as file:
            _views.write_csv(strategy, file)
    if as_json:
        show_json(strategy.to_dict())
    else:
        _views.show_chart(strategy)


@command.command()
@click.option("--rounds", metavar="N", default="1e8", show_default=True, help="How many rounds to play.")
@click.option(
    "--penetration",
    type=float,
    default=0.75,
    show_default=True,
    help="The share of the shoe dealt before a shuffle; 0 shuffles before every round.",
)
@click.option("--ramp", metavar="COUNT:BET,...", help="Bet this much from each Hi-Lo true count up, else 1.")
@seed_option
@worker_options
@json_option
@rule_options
def simulate(
    rounds: str,
    penetration: float,
    ramp: str | None,
    seed: int | None,
    threads: int | None,
    cluster: str | None,
    as_json: bool,
    rules: Rules,
) -> None:
    """Play many rounds by the chart, with a cut card and a count.

    \b
    Example:
      troef blackjack simulate --rounds 1e9 --ramp 1:2,2:4,3:8
    """
    count, bets = read_rounds(rounds), None if ramp is None else read_ramp(ramp)
    with workers(threads, cluster) as options, progress_bar("Playing") as progress:
        run = blackjack.simulate(
            rules, count, penetration=penetration, ramp=bets, seed=seed, progress=progress, **options
        )
    if as_json:
        show_json(run.to_dict())
    else:
        _views.show_simulation(run)


@command.command()
@click.option(
    "--bet", type=click.IntRange(1, 1_000_000), default=10, show_default=True, help="Chips a round."
)
@seed_option
@rule_options
def play(bet: int, seed: int | None, rules: Rules) -> None:
    """Play in the terminal, and hear what each wrong choice costs."""
    _trainer.Trainer(rules, bet).run(seed)
