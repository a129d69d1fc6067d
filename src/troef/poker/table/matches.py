"""Bots against each other, with the luck of the cards taken out."""

from __future__ import annotations

import math
import pickle
from collections.abc import Mapping
from contextlib import closing
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, Unpack

from troef._checks import quote, whole_number
from troef._parallel import Progress, check_workers, run_pieces
from troef._seeds import derived_seed
from troef.errors import IllegalError, NotationError
from troef.poker.table.amounts import Amount, as_amount, json_number
from troef.poker.table.deal import begun
from troef.poker.table.dealing import deal_cards
from troef.poker.table.playing import Bot, play_out
from troef.poker.table.setup import UNKNOWN_STACK, Rules, Setup, make_setup

if TYPE_CHECKING:
    from concurrent.futures import Executor

MOST_HANDS = 10**9
_HANDS_A_PIECE = 120
USUAL_DEPTH = 100


class Score(NamedTuple):
    """How one bot did in a match."""

    name: str
    net: Amount
    bb_per_100: float
    """Big blinds won in 100 hands: an estimate."""
    std_error: float
    """The standard error of `bb_per_100`."""


class Match(NamedTuple):
    """The result of a match. The scores are in the order in which the bots were given."""

    hands: int
    seed: int
    """Plays the same match again."""
    scores: tuple[Score, ...]

    def to_dict(self) -> dict[str, Any]:
        """The JSON form."""
        scores = [score._asdict() | {"net": json_number(score.net)} for score in self.scores]
        return {"exact": False, "hands": self.hands, "seed": self.seed, "scores": scores}


def match(
    bots: Mapping[str, Bot],
    *,
    hands: int = 10_000,
    stack: Amount | None = None,
    seed: int | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
    **rules: Unpack[Rules],
) -> Match:
    """Plays each shuffle once for each bot, moving them a seat each time. It takes the options of `Table`.

    `hands` is rounded up to whole shuffles, two at least. Every hand starts from `stack`, 100 big blinds
    by default. If a bot has `hand_ended`, the hands are played here and in order, so that it can learn.

    >>> from troef.poker.table import bots
    >>> result = match({"one": bots.caller, "two": bots.caller}, hands=100)
    >>> [score.bb_per_100 for score in result.scores]
    [0.0, 0.0]
    """
    _check_bots(bots)
    check_workers(threads, executor)
    players = len(bots)
    shuffles = max(2, -(-whole_number("hands", hands, 1, MOST_HANDS) // players))
    big_blind = make_setup([UNKNOWN_STACK] * players, **rules).small_bet
    setup = make_setup(
        [USUAL_DEPTH * big_blind if stack is None else as_amount("stack", stack)] * players, **rules
    )
    seed = (
        derived_seed(None) % 10**15 if seed is None else whole_number("seed", seed)
    )  # JSON keeps 15 digits.
    if any(hasattr(bot, "hand_ended") for bot in bots.values()) or (executor is None and not _pickles(bots)):
        threads, executor = 1, None

    size = _HANDS_A_PIECE // players
    pieces = (range(first, min(first + size, shuffles)) for first in range(0, shuffles, size))
    work = partial(_play_shuffles, dict(bots), setup, seed)
    totals: list[Amount] = [0] * players
    squares: list[Amount] = [0] * players
    done = 0
    with closing(run_pieces(work, pieces, threads=threads, executor=executor, holds_gil=True)) as results:
        for piece in results:
            for nets in piece:
                totals = [total + net for total, net in zip(totals, nets, strict=True)]
                squares = [square + net * net for square, net in zip(squares, nets, strict=True)]
            done += len(piece)
            if progress:
                progress(done / shuffles)

    scale = 100 / players / float(big_blind)
    scores = []
    for name, total, square in zip(bots, totals, squares, strict=True):
        # The hands of one shuffle hang together, so the shuffles are the samples.
        variance = max(0.0, float(square * shuffles - total * total)) / shuffles / (shuffles - 1)
        scores.append(
            Score(name, total, scale * float(total) / shuffles, scale * math.sqrt(variance / shuffles))
        )
    return Match(shuffles * players, seed, tuple(scores))


def _play_shuffles(bots: dict[str, Bot], setup: Setup, seed: int, shuffles: range) -> list[list[Amount]]:
    """For each shuffle, what each bot made of it over all the seats."""
    names, seats = list(bots), range(len(bots))
    results = []
    for shuffle in shuffles:
        start = begun(
            setup, deal_cards(setup.game, len(bots), None, None, derived_seed(seed, "cards", shuffle))
        )
        seeds = [derived_seed(seed, "bot", shuffle, seat) for seat in seats]
        nets: list[Amount] = [0] * len(bots)
        for shift in seats:
            seated = names[shift:] + names[:shift]
            end = play_out(start, seated, [bots[name] for name in seated], list(map(Random, seeds)))
            for seat, net in enumerate(end.net):
                nets[(seat + shift) % len(bots)] += net
        results.append(nets)
    return results


def _check_bots(bots: Mapping[str, Bot]) -> None:
    if not isinstance(bots, Mapping):
        raise NotationError(f"bots must map names to bots, as in {{'mine': my_bot}}, not {quote(bots)}")
    if len(bots) < 2:
        raise IllegalError(f"a match takes two bots or more, not {len(bots)}")
    for name, bot in bots.items():
        if not callable(bot):
            raise NotationError(
                f"the bot {quote(name)} must be a function of a view and a generator, not {quote(bot)}"
            )


def _pickles(bots: Mapping[str, Bot]) -> bool:
    try:
        pickle.dumps(dict(bots))
    except (pickle.PicklingError, AttributeError, TypeError):
        return False
    return True
