"""Bots against each other, with the luck of the cards taken out."""

from __future__ import annotations

import pickle
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias, Unpack

from troef._support.checks import flag, quote, whole_number
from troef._support.moments import Moments
from troef._support.parallel import Progress, check_workers, run_pieces
from troef._support.seeds import derived_seed, shuffled
from troef.errors import IllegalError, NotationError
from troef.poker.amounts import Amount, as_amount, json_number
from troef.poker.games import game_named
from troef.poker.rules.cards import deal_cards
from troef.poker.rules.deal import Deal, begun
from troef.poker.rules.setup import (
    UNKNOWN_STACK,
    Setup,
    TableRules,
    big_blind_seat,
    check_players,
    make_setup,
    read_blinds,
)
from troef.poker.table.referee import Bot, BotError, play_out

if TYPE_CHECKING:
    from concurrent.futures import Executor

MOST_HANDS = 10**9
USUAL_DEPTH = 100  # big blinds

_PIECE_SECONDS = 0.05
_FRESH_SEEDS = 10**15  # JSON readers keep 15 digits.

Watcher: TypeAlias = Callable[[Deal, tuple[str, ...]], object]
"""Is given each finished hand, and the names of its players by seat."""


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
    fair: bool | None = None,
    on_hand: Watcher | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
    **rules: Unpack[TableRules],
) -> Match:
    """Plays each shuffle once for each bot, moving them a seat each time. It takes the options of `Table`.

    `hands` is rounded up to whole shuffles, two at least. Every hand starts from `stack`, 100 big blinds
    by default. If a bot has `hand_ended`, the hands are played here and in order, so that it can learn.
    With such a bot, or with `fair=True`, every hand is shuffled anew, so that remembering cards gains
    nothing. `on_hand` is called here and in order with each finished deal and its players' names.

    >>> from troef.poker.table import bots
    >>> result = match({"one": bots.caller, "two": bots.caller}, hands=100)
    >>> [score.bb_per_100 for score in result.scores]
    [0.0, 0.0]
    """
    _check_bots(bots)
    check_workers(threads, executor, progress)
    is_fair = _any_learns(bots) if fair is None else flag("fair", fair)
    if on_hand is not None and not callable(on_hand):
        raise NotationError(f"on_hand must be a function of a deal and its players, not {quote(on_hand)}")
    players = len(bots)
    shuffles = max(2, -(-whole_number("hands", hands, 1, MOST_HANDS) // players))
    unit = big_blind(rules, players)
    setup = make_setup(
        [USUAL_DEPTH * unit if stack is None else as_amount("stack", stack)] * players, **rules
    )
    seed = derived_seed(None) % _FRESH_SEEDS if seed is None else whole_number("seed", seed)
    if _must_stay(bots, executor):
        threads, executor = 1, None

    tally = _Tally(players, setup.chip)
    work = partial(_play_shuffles, dict(bots), setup, seed, is_fair, on_hand is not None)
    results = run_pieces(work, tally.pieces(shuffles), threads=threads, executor=executor, holds_gil=True)
    try:
        with closing(results):
            for piece in results:
                tally.add(piece.nets, piece.seconds)
                if on_hand is not None:
                    for deal, names in piece.hands:
                        on_hand(deal, names)
                if progress:
                    progress(tally.shuffles / shuffles)
    except BotError as error:
        error.args = (f"{error}\nThe seed {seed} plays this match again.",)
        raise
    scale = 100 / players / float(unit)
    scores = [
        Score(name, tally.totals[bot], scale * tally.mean(bot), scale * tally.std_error(bot))
        for bot, name in enumerate(bots)
    ]
    return Match(shuffles * players, seed, tuple(scores))


def big_blind(rules: TableRules, players: int) -> Amount:
    """The big blind under these rules; in a game without one, the smallest bet."""
    check_players(players, game_named(rules.get("game", "holdem")))
    setup, button_blind = make_setup([UNKNOWN_STACK] * players, **rules), rules.get("button_blind", 0)
    seat = big_blind_seat(read_blinds(rules.get("blinds"), button_blind), button_blind, players)
    return setup.blinds[seat] or setup.small_bet


class _Tally:
    """Sums by bot. The hands of one shuffle hang together, so the shuffles are the samples."""

    def __init__(self, players: int, chip: Amount) -> None:
        self.totals: list[Amount] = [0] * players
        self.shuffles = 0
        self._chip = chip
        self._moments = [Moments() for _ in range(players)]  # in whole chips, which add up exactly
        self._seconds = 0.0

    def pieces(self, shuffles: int) -> Iterator[range]:
        """A bot may take any time, so the pace so far sizes each piece. The sums do not depend on it."""
        first = 0
        while first < shuffles:
            size = 1 + int(self.shuffles * min(1, _PIECE_SECONDS / (self._seconds or 1)))
            yield range(first, min(first + size, shuffles))
            first += size

    def add(self, results: list[list[Amount]], seconds: float) -> None:
        self.shuffles += len(results)
        self._seconds += seconds
        for nets in results:
            for bot, net in enumerate(nets):
                self.totals[bot] += net
                self._moments[bot].add(int(net // self._chip))

    def mean(self, bot: int) -> float:
        return float(self.totals[bot]) / self.shuffles

    def std_error(self, bot: int) -> float:
        return self._moments[bot].std_error * float(self._chip)


class _Piece(NamedTuple):
    nets: list[list[Amount]]
    """For each shuffle, what each bot made of it over all the seats."""
    hands: list[tuple[Deal, tuple[str, ...]]]
    seconds: float


def _play_shuffles(
    bots: dict[str, Bot], setup: Setup, seed: int, is_fair: bool, keeps_hands: bool, shuffles: range
) -> _Piece:
    names, players, began = tuple(bots), len(bots), time.perf_counter()
    results, hands = [], []
    for shuffle in shuffles:
        nets: list[Amount] = [0] * players
        order = list(range(players))
        if players > 2:  # Who sits to a bot's left matters, so that changes too.
            order = shuffled(order, derived_seed(seed, "seats", shuffle))
        for shift in range(players):
            if is_fair or not shift:
                label = f"{shuffle}/fair/{shift}" if is_fair else shuffle
                cards = deal_cards(setup.game, players, None, None, derived_seed(seed, "cards", label))
                start = begun(setup, cards)
                # A seat's random numbers are replayed with its cards, so that their luck cancels too.
                seeds = [derived_seed(seed, "bot", label, seat) for seat in range(players)]
            by_seat = order[shift:] + order[:shift]
            seated = tuple([names[bot] for bot in by_seat])
            end = play_out(start, seated, [bots[name] for name in seated], list(map(Random, seeds)))
            for bot, net in zip(by_seat, end.net, strict=True):
                nets[bot] += net
            if keeps_hands:
                hands.append((end, seated))
        results.append(nets)
    return _Piece(results, hands, time.perf_counter() - began)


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


def _any_learns(bots: Mapping[str, Bot]) -> bool:
    return any(hasattr(bot, "hand_ended") for bot in bots.values())


def _must_stay(bots: Mapping[str, Bot], executor: Executor | None) -> bool:
    """Whether a bot learns as it goes, or cannot be sent to another process."""
    from concurrent.futures import ProcessPoolExecutor

    if _any_learns(bots):
        return True
    if executor is not None and not isinstance(executor, ProcessPoolExecutor):
        return False
    try:
        sent = pickle.dumps(dict(bots))
    except (pickle.PicklingError, AttributeError, TypeError):
        return True
    # A new process cannot import what was typed in a notebook or at the prompt.
    return b"__main__" in sent and not hasattr(sys.modules["__main__"], "__file__")
