"""`troef match`"""

import sys
from contextlib import redirect_stdout
from typing import Any

import click

from troef._support.checks import printable
from troef.cli._options import json_option, seed_option, worker_options, workers
from troef.cli._terminal import progress_bar, show, show_json, table
from troef.cli.table._options import read_rules, rule_options, rules_text, save_option
from troef.errors import IllegalError


@click.command("match")
@click.argument("specs", metavar="BOT BOT...", nargs=-1, required=True)
@click.option("--hands", type=int, default=10_000, show_default=True, help="How many hands each bot plays.")
@click.option(
    "--fair/--duplicate",
    default=None,
    help="Shuffle for every hand, or repeat each shuffle.  [default: fair if a bot has hand_ended]",
)
@save_option
@rule_options
@seed_option
@worker_options
@json_option
def command(
    specs: tuple[str, ...],
    hands: int,
    fair: bool | None,
    save_path: str | None,
    seed: int | None,
    threads: int | None,
    cluster: str | None,
    as_json: bool,
    **options: Any,
) -> None:
    """Play poker bots against each other.

    A BOT is random, caller, equity, regular, solved, or your own as module:function or file.py:function.
    Every shuffle is played once for each bot, with the seats rotated, so that all get the same cards.

    \b
    troef match equity caller
    troef match mybot:play regular --save hands.phhs
    troef match mybot:play equity random --game omaha --hands 30000
    """
    from troef.cli.table._bots import SOLVED, load_bots, solved_summaries
    from troef.cli.table._saving import saving
    from troef.poker import match
    from troef.poker.amounts import amount_text

    if len(specs) < 2:
        raise IllegalError("a match takes two bots or more, as in: troef match equity caller")
    rules, stack = read_rules(options, len(specs))
    if SOLVED in specs:  # It reads this machine's library, and counts its decisions in this process.
        if cluster is not None:
            raise IllegalError("the solved bot needs your library, so it cannot play on a cluster")
        threads = 1
    # What a bot prints must not get into the result.
    with redirect_stdout(sys.stderr), workers(threads, cluster) as pool, progress_bar("Playing") as progress:
        bots = load_bots(specs)
        with saving(save_path, hero=next(iter(bots))) as save:
            result = match(
                bots,
                hands=hands,
                stack=stack,
                seed=seed,
                fair=fair,
                on_hand=save,
                progress=progress,
                **pool,
                **rules,
            )
    for summary in solved_summaries(bots):
        click.echo(summary, err=as_json)
    if as_json:
        show_json(result.to_dict())
        return
    scores = table("Bot", ">bb/100", ">Std error", ">Net")
    for name, net, rate, error in sorted(result.scores, key=lambda score: -score.bb_per_100):
        scores.add_row(
            printable(name), f"{rate:+z,.1f}", f"± {error:,.1f}", "+" * (net > 0) + amount_text(net)
        )
    show(scores, f"\n{result.hands:,} hands of {rules_text(rules)}, seed {result.seed}.")
    if save_path is not None:
        show(f"The hands are in {printable(save_path)}.")
