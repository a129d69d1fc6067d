"""`troef blackjack`: the best play, the house edge, a chart, counting and a trainer."""

from __future__ import annotations

import sys
from typing import Any

import click
from click.core import ParameterSource

from troef import blackjack
from troef.blackjack import CountingSystem, Rules, Shoe
from troef.blackjack.betting import read_spread, read_stakes, verdict
from troef.cli._options import (
    AMOUNT,
    PATH,
    Workers,
    force_option,
    json_option,
    seed_option,
    worker_options,
    workers,
)
from troef.cli._outputs import Output, written
from troef.cli._terminal import progress_bar, show, show_json
from troef.cli.blackjack import _count_trainer, _trainer, _views
from troef.cli.blackjack._counter import (
    Counter,
    counter_options,
    deck_estimate_option,
    indices_option,
    penetration_option,
    system_option,
)
from troef.cli.blackjack._options import read_ramp, read_rounds, rule_options, shoe_option

_ROUNDS_FOR_A_RAMP = 20_000_000

_rounds_option = click.option(
    "--rounds", metavar="N", default="1e8", show_default=True, help="How many rounds to play."
)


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
@click.option("--top", type=click.IntRange(min=1), metavar="N", help="Only the N most valuable plays.")
@penetration_option
@worker_options
@json_option
@rule_options
def indices(
    system: CountingSystem,
    top: int | None,
    penetration: float,
    threads: int | None,
    cluster: str | None,
    as_json: bool,
    rules: Rules,
) -> None:
    """Work out a counting system's index plays, by worth.

    \b
    Example:
      troef blackjack indices --system zen --top 18 --decks 2 --h17
    """
    with workers(threads, cluster) as options, progress_bar("Finding indices") as progress:
        plays = blackjack.index_plays(
            rules, system=system, penetration=penetration, progress=progress, **options
        )
    if as_json:
        show_json(plays[:top].to_dict())
    else:
        _views.show_indices(plays[:top])


@command.command()
@_rounds_option
@click.option("--ramp", metavar="COUNT:BET,...", help="Bet this much from each count up, else 1.")
@counter_options(indices="0", insure="never")
@seed_option
@worker_options
@json_option
@rule_options
def simulate(
    rounds: str,
    ramp: str | None,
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
      troef blackjack simulate --ramp 1:2,2:4,3:8 --indices 18 --insure 3
    """
    count, bets = read_rounds(rounds), None if ramp is None else read_ramp(ramp)
    with workers(threads, cluster) as options:
        run = counter.simulate(rules, count, bets, seed, options)
    if as_json:
        show_json(run.to_dict())
    else:
        _views.show_simulation(run)


@command.command()
@click.option("--bankroll", type=AMOUNT, required=True, help="The money that you can lose.")
@click.option("--spread", type=AMOUNT, required=True, help="The highest bet, as a multiple of the lowest.")
@click.option("--unit", type=AMOUNT, help="The lowest bet.  [default: Kelly's]")
@click.option("--rounds-per-hour", type=AMOUNT, default=100, show_default=True, help="The pace of the table.")
@_rounds_option
@counter_options(indices="18", insure="best")
@seed_option
@worker_options
@json_option
@rule_options
def bets(
    bankroll: float,
    spread: float,
    unit: float | None,
    rounds_per_hour: float,
    rounds: str,
    counter: Counter,
    seed: int | None,
    threads: int | None,
    cluster: str | None,
    as_json: bool,
    rules: Rules,
) -> None:
    """Find the best bet for each count, and what it wins and risks.

    \b
    Example:
      troef blackjack bets --bankroll 20000 --spread 12 --unit 15
    """
    read_spread(spread)  # A mistake must not wait for the simulation.
    read_stakes(bankroll, unit, rounds_per_hour)
    count = read_rounds(rounds)
    with workers(threads, cluster) as options:
        run = counter.simulate(rules, count, None, seed, options)
    plan = run.bet_plan(bankroll=bankroll, spread=spread, unit=unit, rounds_per_hour=rounds_per_hour)
    if as_json:
        show_json(plan.to_dict())
    else:
        _views.show_plan(plan, is_kelly=unit is None)


@command.command()
@click.option(
    "--bet",
    type=click.IntRange(1, 1_000_000),
    default=10,
    show_default=True,
    help="Chips a round, or a unit if you count.",
)
@click.option(
    "--count",
    "counts",
    is_flag=True,
    help="Deal through a shoe and train counting. The next six options imply it.",
)
@system_option("hi-lo")
@indices_option("18")
@click.option(
    "--spread",
    type=click.IntRange(1, 1000),
    default=8,
    show_default=True,
    help="Bet by the best ramp up to so many units.",
)
@click.option("--ramp", metavar="COUNT:BET,...", help="Bet by this ramp instead.")
@penetration_option
@deck_estimate_option("half")
@seed_option
@rule_options
def play(
    bet: int, counts: bool, spread: int, ramp: str | None, seed: int | None, rules: Rules, **counting: Any
) -> None:
    """Play in the terminal, and hear what each wrong choice costs.

    \b
    Examples:
      troef blackjack play --h17
      troef blackjack play --count --system zen --decks 2
    """
    sources = map(click.get_current_context().get_parameter_source, ["spread", "ramp", *counting])
    if not counts and all(source is ParameterSource.DEFAULT for source in sources):
        _trainer.Trainer(rules, bet).run(seed)
        return
    steps = None if ramp is None else read_ramp(ramp)
    if steps and not all(units >= 1 and units.is_integer() for units in steps.values()):
        raise click.UsageError("The trainer's --ramp takes whole bets of 1 unit or more.")
    # The seed is fixed, so that a table has the same ramp in every game.
    rounds = 1 if steps else _ROUNDS_FOR_A_RAMP
    run = Counter(**counting).simulate(rules, rounds, steps, 1, Workers(threads=None, executor=None))
    steps = steps or dict(run.bet_plan(bankroll=1, spread=spread).ramp or {})
    if not steps:
        show(_views.note(f"No ramp: {verdict(spread)}."))
    _count_trainer.CountTrainer(run, steps, bet).run(seed)
