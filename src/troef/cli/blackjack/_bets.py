"""`troef blackjack simulate` and `bets`: what a way of playing wins, and how much to bet."""

from __future__ import annotations

from typing import Any

import click

from troef.blackjack import Rules
from troef.blackjack.bet_plan import ROUNDS, SEED
from troef.blackjack.published import ILLUSTRIOUS_18
from troef.blackjack.stakes import ROUNDS_PER_HOUR, SPREAD, Stakes
from troef.cli._options import AMOUNT, json_option, seed_option, worker_options, workers
from troef.cli._terminal import show_json
from troef.cli.blackjack import _views
from troef.cli.blackjack._counter import Counter, counter_options
from troef.cli.blackjack._options import ramp_option, read_risk, read_rounds, rule_options

_rounds_option = click.option(
    "--rounds", metavar="N", default=f"{ROUNDS:,}", show_default=True, help="How many rounds to deal."
)


@click.command()
@_rounds_option
@ramp_option("Bet this many units from each count up, else 1.")
@counter_options(indices=None, insure=None)
@seed_option
@worker_options
@json_option
@rule_options
def simulate(
    rounds: str,
    ramp: dict[int, float] | None,
    counter: Counter,
    seed: int | None,
    threads: int | None,
    cluster: str | None,
    as_json: bool,
    rules: Rules,
) -> None:
    """Play many rounds by the chart, with a cut card and a count.

    \b
    Example:
      troef blackjack simulate --ramp 1:2,2:4,3:8 --indices illustrious-18
    """
    count = read_rounds(rounds)
    with workers(threads, cluster) as options:
        run = counter.simulate(rules, count, ramp, seed, options)
    if as_json:
        show_json(run.to_dict())
    else:
        _views.show_simulation(run)


@click.command()
@click.option("--bankroll", type=AMOUNT, required=True, help="The money that you can lose.")
@click.option("--spread", type=AMOUNT, help=f"The highest bet, in units.  [default: {SPREAD}]")
@click.option("--unit", type=AMOUNT, help="The lowest bet.  [default: the best]")
@click.option(
    "--risk",
    metavar="SHARE",
    callback=lambda context, option, text: None if text is None else read_risk(text),
    help="The risk of ruin that you accept, such as 2%.  [default: Kelly's 13.5%]",
)
@ramp_option("Rate this ramp of your own, in units.")
@click.option("--chip", type=AMOUNT, help="Bet in multiples of this.  [default: whole units]")
@click.option("--table-min", type=AMOUNT, help="The table's lowest bet.")
@click.option("--table-max", type=AMOUNT, help="The table's highest bet.")
@click.option(
    "--rounds-per-hour",
    type=AMOUNT,
    default=ROUNDS_PER_HOUR,
    show_default=True,
    help="Rounds that you see in an hour, played or not.",
)
@click.option("--hours", type=AMOUNT, help="Also give the risk for a trip of so many hours.")
@click.option("--trip-bankroll", type=AMOUNT, help="The money that you take on it.  [default: all]")
@_rounds_option
@counter_options(indices=ILLUSTRIOUS_18, insure="best")
@click.option("--seed", default=SEED, show_default=True, help="Another seed deals other shoes.")
@worker_options
@json_option
@rule_options
def bets(
    ramp: dict[int, float] | None,
    rounds: str,
    counter: Counter,
    seed: int,
    threads: int | None,
    cluster: str | None,
    as_json: bool,
    rules: Rules,
    **given: Any,
) -> None:
    """Find the best bets for a bankroll, and what they win and risk.

    \b
    Examples:
      troef blackjack bets --bankroll 20000 --risk 2%
      troef blackjack bets --bankroll 10000 --unit 25 --enter 1
      troef blackjack bets --bankroll 10000 --unit 10 --ramp 2:4,4:8 --hours 40
    """
    stakes, count = Stakes(**given), read_rounds(rounds)  # A mistake must not wait for the simulation.
    with workers(threads, cluster) as options:
        run = counter.simulate(rules, count, ramp, seed, options)
    plan = run.bet_plan(ramp=ramp, **given)
    if as_json:
        show_json(plan.to_dict())
    else:
        is_kelly = not (stakes.unit or stakes.risk or stakes.table_max)
        _views.show_plan(plan, is_kelly=is_kelly, is_own=ramp is not None)
