"""The odds of hands and ranges against each other."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from numbers import Real
from typing import TYPE_CHECKING, Literal

from troef._support.checks import one_of, quote, whole_number
from troef._support.parallel import Progress, check_workers, run_pieces
from troef._support.seeds import derived_seed
from troef.cards import Cards
from troef.errors import LimitError, NotationError
from troef.poker.equity.exact import Counting
from troef.poker.equity.players import Holding
from troef.poker.equity.result import Odds
from troef.poker.equity.sampled import Sampling
from troef.poker.equity.spot import dealable, read_spot
from troef.poker.equity.summary import summarize

if TYPE_CHECKING:
    from concurrent.futures import Executor

METHODS = ("auto", "exact", "sample")
LEAST_TARGET_ERROR = 1e-6
_AUTO_SECONDS = 3
_AUTO_SECONDS_WITH_BREAKDOWNS = 8  # more, so that asking why rarely changes the answer
_MOST_EXACT_SECONDS = 3600


def odds(
    players: Iterable[Holding],
    *,
    board: Cards = "",
    dead: Cards = "",
    game: str = "holdem",
    order: str | None = None,
    names: Iterable[str | None] = (),
    by: str | Iterable[str] = (),
    method: Literal["auto", "exact", "sample"] = "auto",
    target_error: float = 1e-4,
    seed: int | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Odds:
    """Each player's share of the pot, if nobody folds.

    A player is a hand, a range, a list of hands, `random`, or known cards with `??` for each unknown one.
    `order` is as for a `Range`, and `names` are those of the players, from the first on.
    `by` names breakdowns to add: `next-card`, `combination` and `category`. The `auto` method is exact if
    that takes under about three seconds of one core, and else samples until the standard error of every
    equity is at most `target_error`.

    >>> result = odds(["AhKh", "QQ+,AKs"], board="Ks7d2c")
    >>> result.exact, round(result.equities[0], 4)
    (True, 0.5573)
    """
    _check_options(method, target_error, seed)
    check_workers(threads, executor, progress)
    spot = read_spot(players, board, dead, game, by, order, names)
    built = dealable(spot)
    runner = partial(run_pieces, threads=threads, executor=executor)
    # Two ranges that are too wide to list are never quick, and it takes a while to price them.
    if method == "exact" or (method == "auto" and built.unlisted < 2):
        counting = Counting(spot, built)
        in_all = counting.seconds_with_breakdowns
        is_quick = counting.seconds <= _AUTO_SECONDS and in_all <= _AUTO_SECONDS_WITH_BREAKDOWNS
        if is_quick or (method == "exact" and in_all <= _MOST_EXACT_SECONDS):
            return summarize(spot, counting.run(runner, progress), exact=True)
        if method == "exact":
            raise LimitError(
                f"exact odds here would take {_hours(in_all)} of one core, and the limit is one: "
                "use the method 'auto' or 'sample'"
            )
    sampling = Sampling(spot, float(target_error), derived_seed(seed), built)
    return summarize(spot, sampling.run(runner, progress), exact=False)


def _hours(seconds: float) -> str:
    return f"about {seconds / 3600:,.1f} hours" if seconds < 3.6e6 else "over a thousand hours"


def _check_options(method: str, target_error: object, seed: int | None) -> None:
    one_of("method", method, METHODS)
    if seed is not None:
        whole_number("seed", seed)
    if not isinstance(target_error, float | Real) or not LEAST_TARGET_ERROR <= float(target_error) < 1:
        raise NotationError(
            f"the target error must be at least {LEAST_TARGET_ERROR:f} and below 1, not {quote(target_error)}"
        )
