"""`troef blackjack play`: picks the trainer that the options ask for."""

from __future__ import annotations

from dataclasses import fields

import click
from click.core import ParameterSource

from troef.blackjack import Rules
from troef.blackjack.bet_plan import SEED
from troef.blackjack.count import count_name
from troef.blackjack.published import ILLUSTRIOUS_18
from troef.blackjack.ramp import verdict
from troef.blackjack.stakes import SPREAD
from troef.cli._options import Workers, seed_option
from troef.cli._terminal import show
from troef.cli.blackjack._counter import Counter, counter_options
from troef.cli.blackjack._flashcards import drill
from troef.cli.blackjack._options import ramp_option, rule_options
from troef.cli.blackjack._shoe_trainer import ShoeTrainer
from troef.cli.blackjack._trainer import Trainer
from troef.cli.blackjack._views import note, rules_note
from troef.errors import IllegalError

_ROUNDS_FOR_A_RAMP = 20_000_000
_ALL_CORES = Workers(threads=None, executor=None)


@click.command()
@click.option(
    "--bet",
    type=click.IntRange(1, 1_000_000),
    default=10,
    show_default=True,
    help="Chips a round, or a unit if you count.",
)
@click.option("--flashcards", is_flag=True, help="Ask for the index of each play, and deal no cards.")
@click.option(
    "--count",
    "counts",
    is_flag=True,
    help="Deal through a shoe and train counting. The options down to --deck-estimate imply it.",
)
@click.option(
    "--spread",
    type=click.IntRange(1, 1000),
    default=SPREAD,
    show_default=True,
    help="Bet by the ramp with the best SCORE, up to so many units.",
)
@ramp_option("Bet by this ramp instead.")
@counter_options(indices=ILLUSTRIOUS_18, insure="best", deck_estimate="half", is_alone=True)
@seed_option
@rule_options
def play(
    bet: int,
    flashcards: bool,
    counts: bool,
    spread: int,
    ramp: dict[int, float] | None,
    counter: Counter,
    seed: int | None,
    rules: Rules,
) -> None:
    """Play in the terminal, and hear what each wrong choice costs.

    \b
    Examples:
      troef blackjack play --h17
      troef blackjack play --count --system zen --decks 2
      troef blackjack play --flashcards --indices fab-4 --surrender late
    """
    names = ["spread", "ramp", *(field.name for field in fields(Counter))]
    sources = set(map(click.get_current_context().get_parameter_source, names))
    if flashcards:
        insure, plays = counter.insurance_index(rules), counter.index_plays(rules, _ALL_CORES)
        show(rules_note(rules))
        drill(plays, insure, count_name(counter.system), seed)
    elif counts or ParameterSource.COMMANDLINE in sources:
        _shoe_trainer(counter, rules, ramp, spread, bet).run(seed)
    else:
        Trainer(rules, bet).run(seed)


def _shoe_trainer(
    counter: Counter, rules: Rules, ramp: dict[int, float] | None, spread: int, unit: int
) -> ShoeTrainer:
    if ramp and not all(units.is_integer() for units in ramp.values()):
        raise click.UsageError("The trainer's --ramp takes whole bets.")
    # The seed is fixed, so that a table has the same ramp in every game.
    run = counter.simulate(rules, 1 if ramp else _ROUNDS_FOR_A_RAMP, ramp, SEED, _ALL_CORES)
    try:
        return ShoeTrainer(run, ramp or run.best_ramp(spread=spread), unit)
    except IllegalError:
        show(note(f"No ramp: {verdict(spread)}."))
        return ShoeTrainer(run, {}, unit)
