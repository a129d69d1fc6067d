"""Plays many rounds by the chart, with a cut card and a Hi-Lo count."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from numbers import Real
from typing import TYPE_CHECKING, Any

from troef import _kernel
from troef._support.checks import quote, whole_number
from troef._support.moments import Moments
from troef._support.parallel import Progress, check_workers, run_pieces
from troef._support.seeds import derived_seed
from troef.blackjack.notation import LETTERS
from troef.blackjack.rules import Action, Rules, check_rules, for_kernel
from troef.blackjack.strategy import CELLS, Chart, Row, chart
from troef.errors import NotationError

if TYPE_CHECKING:
    from concurrent.futures import Executor

MOST_ROUNDS = 10**15
HIGHEST_BET = 1_000_000

_ROUNDS_A_PIECE = 4_000_000
_CODES = {cell: [list(Action).index(actions[end]) for end in (0, -1)] for cell, actions in CELLS.items()}


@dataclass(frozen=True, slots=True)
class TrueCount:
    """The rounds that started at one Hi-Lo true count."""

    count: int
    """The running count for each deck left, rounded down."""
    rounds: int
    frequency: float
    bet: float
    gain: float
    """The mean gain for each unit bet."""
    std_error: float
    """Of the gain; infinite for a single round."""


@dataclass(frozen=True, slots=True)
class Simulation:
    """An estimate of what play by the chart gains. Amounts are in betting units."""

    rules: Rules
    rounds: int
    penetration: float
    mean: float
    """The mean gain of a round."""
    std_error: float
    """Of the mean; infinite for a single round."""
    std_dev: float
    """The spread of one round's gain."""
    mean_bet: float
    true_counts: tuple[TrueCount, ...] = field(repr=False)
    """Each true count that came up, from the lowest."""

    def to_dict(self) -> dict[str, Any]:
        """The result as JSON values."""
        figures = ("rounds", "penetration", "mean", "std_error", "std_dev", "mean_bet")
        row_figures = ("count", "rounds", "frequency", "bet", "gain", "std_error")
        return {
            "exact": False,
            **_as_json(self, figures),
            "true_counts": [_as_json(row, row_figures) for row in self.true_counts],
            "rules": self.rules.to_dict(),
        }


def simulate(
    rules: Rules,
    rounds: int,
    *,
    penetration: float = 0.75,
    ramp: Mapping[int, float] | None = None,
    seed: int | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Simulation:
    """Plays rounds by the chart, and shuffles once the `penetration` share of the shoe has been dealt.

    `ramp` gives the bet from each Hi-Lo true count up, as in `{2: 4, 4: 8}`. Below it, the bet is 1.

    >>> run = simulate(Rules(), 1_000_000, seed=1)
    >>> abs(run.mean + 0.004) < 4 * run.std_error
    True
    """
    check_rules(rules)
    rounds = whole_number("rounds", rounds, 1, MOST_ROUNDS)
    penetration = _number("penetration, the share of the shoe that is dealt,", penetration, 1)
    bets = _read_ramp({} if ramp is None else ramp)
    check_workers(threads, executor, progress)

    cut = max(1, round(penetration * 52 * rules.decks))
    starts = range(0, rounds, _ROUNDS_A_PIECE)
    pieces = ((min(_ROUNDS_A_PIECE, rounds - start), derived_seed(seed, "rounds", start)) for start in starts)
    tally: Counter[tuple[int, int]] = Counter()
    work = partial(_play_piece, chart(rules), cut)
    with closing(run_pieces(work, pieces, threads=threads, executor=executor)) as results:
        for result in results:
            tally.update(result)
            if progress is not None:
                progress(tally.total() / rounds)
    return _summary(rules, penetration, bets, tally)


def _number(name: str, value: object, highest: int) -> float:
    if isinstance(value, bool) or not isinstance(value, Real) or value < 0 or not value <= highest:
        raise NotationError(f"{name} must be a number from 0 to {highest:,}, not {quote(value)}")
    return float(value)


def _read_ramp(ramp: Mapping[int, float]) -> dict[int, float]:
    if not isinstance(ramp, Mapping):
        raise NotationError(f"ramp must map true counts to bets, as in {{2: 4, 4: 8}}, not {quote(ramp)}")
    highest = _kernel.blackjack.HIGHEST_COUNT
    return {
        whole_number("a true count in the ramp", count, -highest, highest): _number(
            "a bet in the ramp", bet, HIGHEST_BET
        )
        for count, bet in ramp.items()
    }


def _play_piece(strategy: Chart, cut: int, piece: tuple[int, int]) -> dict[tuple[int, int], int]:
    """The number of rounds by true count and by the kernel's outcome."""

    def coded(rows: Iterable[Row]) -> list[list[list[int]]]:
        return [[_CODES[row[up]] for up in LETTERS] for row in rows]

    rules, stands = strategy.rules, strategy.hard[21]
    hard = coded(strategy.hard.get(total, stands) for total in range(22))
    soft = coded(strategy.soft.get(total, stands) for total in range(22))
    pairs = coded(strategy.pairs[card] for card in LETTERS)
    table = _kernel.blackjack.simulate(for_kernel(rules), hard, soft, pairs, rules.decks, cut, *piece)
    return {
        (count, outcome): rounds
        for count, row in enumerate(table, -_kernel.blackjack.HIGHEST_COUNT)
        for outcome, rounds in enumerate(row)
        if rounds
    }


def _summary(
    rules: Rules, penetration: float, ramp: dict[int, float], tally: Counter[tuple[int, int]]
) -> Simulation:
    """The bet changes no play, so it can be applied once the rounds have been counted."""
    gains: dict[int, Moments] = defaultdict(Moments)
    winnings, bets = Moments(), Moments()
    for (count, outcome), times in sorted(tally.items()):
        is_natural = outcome == _kernel.blackjack.BLACKJACK_WINS
        gain = float(rules.blackjack_pays) if is_natural else (outcome - _kernel.blackjack.EVEN) / 2
        bet = _bet(ramp, count)
        gains[count].add(gain, times)
        winnings.add(bet * gain, times)
        bets.add(bet, times)
    rounds = winnings.count
    rows = tuple(
        TrueCount(count, row.count, row.count / rounds, _bet(ramp, count), row.mean, row.std_error)
        for count, row in gains.items()
    )
    return Simulation(
        rules, rounds, penetration, winnings.mean, winnings.std_error, winnings.std_dev, bets.mean, rows
    )


def _bet(ramp: dict[int, float], count: int) -> float:
    reached = [step for step in ramp if step <= count]
    return ramp[max(reached)] if reached else 1.0


def _as_json(result: object, names: Iterable[str]) -> dict[str, float | None]:
    return {name: value if math.isfinite(value := getattr(result, name)) else None for name in names}
