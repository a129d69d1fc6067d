"""The odds of hands and ranges against each other."""

from __future__ import annotations

import warnings
from collections.abc import Iterable
from functools import partial
from math import inf
from numbers import Real
from typing import TYPE_CHECKING, Literal

from troef._support.checks import one_of, quote, whole_number
from troef._support.parallel import Progress, check_workers, run_pieces
from troef._support.seeds import derived_seed
from troef.cards import Cards
from troef.errors import LimitError, NotationError
from troef.poker.equity.exact import Enumeration
from troef.poker.equity.players import Holding
from troef.poker.equity.result import Odds
from troef.poker.equity.shortcut import plain_odds
from troef.poker.equity.spot import dealable, read_spot
from troef.poker.equity.summary import summarize

if TYPE_CHECKING:
    from concurrent.futures import Executor

METHODS = ("auto", "exact", "sample")
LEAST_TARGET_ERROR = 1e-6
_USUAL_ERROR = 1e-4
_AUTO_SECONDS = 3
_AUTO_SECONDS_WITH_BREAKDOWNS = 8  # more, so that asking why rarely changes the answer
_USUAL_SECONDS = 8
_MOST_SECONDS = 3600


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
    target_error: float | None = None,
    seed: int | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Odds:
    """Each player's share of the pot, if nobody folds.

    A player is a hand, a range, a list of hands, `random`, or known cards with `??` for each unknown one.
    `order` is as for a `Range`, and `names` are those of the players, from the first on.
    `by` names breakdowns to add: `next-card`, `combination` and `category`. The `auto` method is exact if
    that takes under about three seconds of one core or less than sampling would, and else samples until the
    standard error of every equity is at most `target_error`. By default that is 0.0001, or what ten
    seconds of work reach.

    >>> result = odds(["AhKh", "QQ+,AKs"], board="Ks7d2c")
    >>> result.exact, round(result.equities[0], 4)
    (True, 0.5573)
    """
    _check_options(method, target_error, seed)
    check_workers(threads, executor, progress)
    if method != "sample" and dead == "" and by == () and names == () and order is None:
        plain = plain_odds(players, board, game) if progress is None and executor is None else None
        if plain is not None:
            return plain
    spot = read_spot(players, board, dead, game, by, order, names)
    built = dealable(spot)
    runner = partial(run_pieces, threads=threads, executor=executor)
    # Two ranges that are too wide to list are never quick, and it takes a while to price them.
    enumeration = (
        Enumeration(spot, built) if method == "exact" or (method == "auto" and built.unlisted < 2) else None
    )
    exact_seconds = enumeration.seconds_with_breakdowns if enumeration else inf
    if method == "exact" and exact_seconds > _MOST_SECONDS:
        raise LimitError(
            f"exact odds here would take {_hours(exact_seconds)} of one core, and the limit is one: "
            "use the method 'auto' or 'sample'"
        )
    if enumeration and (method == "exact" or _is_quick(enumeration)):
        return summarize(spot, enumeration.run(runner, progress), exact=True)

    from troef.poker.equity.sampled import MonteCarlo

    is_usual = target_error is None
    target_error = _USUAL_ERROR if target_error is None else target_error
    sampling = MonteCarlo(spot, float(target_error), derived_seed(seed), built)
    seconds = sampling.seconds(worth_knowing=_AUTO_SECONDS if enumeration else _MOST_SECONDS)
    if is_usual and not sampling.obstacle:
        seconds = min(seconds, _USUAL_SECONDS)
    if enumeration and exact_seconds <= min(seconds, _MOST_SECONDS):
        return summarize(spot, enumeration.run(runner, progress), exact=True)
    if seconds > _MOST_SECONDS:
        raise LimitError(
            sampling.obstacle
            or f"an error of {target_error:g} would take {_hours(seconds)} of one core here, "
            "and the limit is one: allow a larger error"
        )
    tally = sampling.run(runner, progress, _USUAL_SECONDS if is_usual else 2 * _MOST_SECONDS)
    result = summarize(spot, tally, exact=False)
    if (error := max(player.std_error for player in result.players)) > target_error:
        warnings.warn(
            f"sampling stopped at its limit of work, with an error of {error:.2g}: "
            "give a target error to go on",
            stacklevel=2,
        )
    return result


def _is_quick(enumeration: Enumeration) -> bool:
    return (
        enumeration.seconds <= _AUTO_SECONDS
        and enumeration.seconds_with_breakdowns <= _AUTO_SECONDS_WITH_BREAKDOWNS
    )


def _hours(seconds: float) -> str:
    return f"about {seconds / 3600:,.1f} hours" if seconds < 3.6e6 else "over a thousand hours"


def _check_options(method: str, target_error: object, seed: int | None) -> None:
    one_of("method", method, METHODS)
    if seed is not None:
        whole_number("seed", seed)
    if target_error is None:
        return
    if not isinstance(target_error, Real) or not LEAST_TARGET_ERROR <= float(target_error) < 1:
        raise NotationError(
            f"the target error must be at least {LEAST_TARGET_ERROR:f} and below 1, not {quote(target_error)}"
        )
