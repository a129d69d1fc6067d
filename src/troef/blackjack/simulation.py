"""Plays many rounds as a counter would, with a cut card, a bet ramp, index plays and insurance."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any

from troef._support.checks import one_of, whole_number
from troef._support.moments import Moments
from troef._support.parallel import Progress, check_workers, run_pieces
from troef._support.seeds import derived_seed
from troef.blackjack import betting
from troef.blackjack.betting import BetPlan, bet_at, read_ramp
from troef.blackjack.counting import DECK_ESTIMATES, HI_LO, Count, CountingSystem, read_system
from troef.blackjack.figures import as_json, read_penetration
from troef.blackjack.plays import IndexPlay, Playbook, read_index, read_plays
from troef.blackjack.rules import Rules, check_rules
from troef.blackjack.simulator import MOST_OTHERS, gain_of, lay_table, play_piece
from troef.blackjack.strategy import chart

if TYPE_CHECKING:
    from concurrent.futures import Executor

MOST_ROUNDS = 10**15

_ROUNDS_A_PIECE = 4_000_000


@dataclass(frozen=True, slots=True)
class TrueCount:
    """The rounds that started at one count."""

    count: int
    """The running count for each deck left, rounded down; for an unbalanced system, the running count."""
    rounds: int
    frequency: float
    bet: float
    gain: float
    """The mean gain for each unit bet."""
    std_error: float
    """Of the gain; infinite for a single round."""


@dataclass(frozen=True, slots=True)
class Simulation:
    """An estimate of what a way to play and bet gains. Amounts are in betting units."""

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
    system: CountingSystem = field(default=HI_LO, repr=False, kw_only=True)
    indices: tuple[IndexPlay, ...] = field(default=(), repr=False, kw_only=True)
    insure: int | None = field(default=None, repr=False, kw_only=True)
    others: int = field(default=0, repr=False, kw_only=True)
    deck_estimate: str = field(default="exact", repr=False, kw_only=True)

    @property
    def score(self) -> float:
        """The win in 100 rounds with a bankroll of 10,000 and the best unit; 0 for a game that loses."""
        return betting.score(self.mean, self.std_dev)

    @property
    def n0(self) -> float:
        """The rounds after which the expected win is one standard deviation; infinite if the game loses."""
        return betting.n0(self.mean, self.std_dev)

    def risk_of_ruin(self, bankroll: float, /) -> float:
        """The chance of ever losing a bankroll of so many units, with the unit kept as it is."""
        return betting.risk_of_ruin(self.mean, self.std_dev, betting.read_money("bankroll", bankroll))

    def best_ramp(self, *, spread: float) -> dict[int, float]:
        """The ramp with the highest SCORE, of whole bets from 1 to `spread` units.

        It is an `IllegalError` if no such ramp wins.
        """
        return betting.best_ramp(self, spread)

    def bet_plan(
        self, *, bankroll: float, spread: float, unit: float | None = None, rounds_per_hour: float = 100
    ) -> BetPlan:
        """The best ramp, and the money it wins and risks. `unit` is the lowest bet: Kelly's by default."""
        return betting.plan(self, bankroll, spread, unit, rounds_per_hour)

    def to_dict(self) -> dict[str, Any]:
        """The result as JSON values."""
        figures = ("rounds", "penetration", "mean", "std_error", "std_dev", "mean_bet", "score", "n0")
        row_figures = ("count", "rounds", "frequency", "bet", "gain", "std_error")
        return {
            "exact": False,
            **as_json(self, figures),
            "true_counts": [as_json(row, row_figures) for row in self.true_counts],
            "system": self.system.to_dict(),
            "indices": [play.to_dict() for play in self.indices],
            "insure": self.insure,
            "others": self.others,
            "deck_estimate": self.deck_estimate,
            "rules": self.rules.to_dict(),
        }

    def _repr_html_(self) -> str:
        from troef.blackjack.reports import simulation_html

        return simulation_html(self)


def simulate(
    rules: Rules,
    rounds: int,
    *,
    penetration: float = 0.75,
    ramp: Mapping[int, float] | None = None,
    system: CountingSystem | str = "hi-lo",
    indices: Iterable[IndexPlay] = (),
    insure: int | None = None,
    others: int = 0,
    deck_estimate: str = "exact",
    seed: int | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Simulation:
    """Plays rounds by the chart, and shuffles once the `penetration` share of the shoe has been dealt.

    `ramp` gives the bet from each count up, as in `{2: 4, 4: 8}`. Below it, the bet is 1. `indices` depart
    from the chart, and insurance is taken from the count `insure` up. `others` play first, by the chart.
    `deck_estimate` rounds the decks that are left to the nearest `half` or `whole`.

    >>> run = simulate(Rules(), 1_000_000, seed=1)
    >>> abs(run.mean + 0.004) < 4 * run.std_error
    True
    """
    check_rules(rules)
    rounds = whole_number("rounds", rounds, 1, MOST_ROUNDS)
    penetration = read_penetration(penetration)
    count = Count(read_system(system), rules.decks, one_of("deck_estimate", deck_estimate, DECK_ESTIMATES))
    bets = read_ramp({} if ramp is None else ramp, count.highest)
    plays = read_plays(indices, rules)
    insure = None if insure is None else read_index("insure", insure)
    others = whole_number("others", others, 0, MOST_OTHERS)
    check_workers(threads, executor, progress)

    table = lay_table(Playbook(chart(rules), plays, insure), count, count.cut(penetration), others)
    # A round in company takes that much longer.
    size = _ROUNDS_A_PIECE // (4 * (others + 1) if others else 1)
    pieces = (
        (min(size, rounds - start), derived_seed(seed, "rounds", start)) for start in range(0, rounds, size)
    )
    tally: Counter[tuple[int, int]] = Counter()
    with closing(
        run_pieces(partial(play_piece, table), pieces, threads=threads, executor=executor)
    ) as results:
        for result in results:
            tally.update(result)
            if progress is not None:
                progress(tally.total() / rounds)
    winnings, mean_bet, rows = _summary(rules, bets, tally)
    figures = winnings.mean, winnings.std_error, winnings.std_dev, mean_bet
    return Simulation(
        rules,
        rounds,
        penetration,
        *figures,
        rows,
        system=count.system,
        indices=plays,
        insure=insure,
        others=others,
        deck_estimate=deck_estimate,
    )


def _summary(
    rules: Rules, ramp: dict[int, float], tally: Counter[tuple[int, int]]
) -> tuple[Moments, float, tuple[TrueCount, ...]]:
    """The winnings, the mean bet and the counts. The bet changes no play, so it can be applied afterwards."""
    gains: dict[int, Moments] = defaultdict(Moments)
    winnings, bets = Moments(), Moments()
    bet = {count: bet_at(ramp, count) for count in {count for count, _ in tally}}
    for (count, outcome), times in sorted(tally.items()):
        gain = gain_of(rules, outcome)
        gains[count].add(gain, times)
        winnings.add(bet[count] * gain, times)
        bets.add(bet[count], times)
    rows = tuple(
        TrueCount(count, row.count, row.count / winnings.count, bet[count], row.mean, row.std_error)
        for count, row in gains.items()
    )
    return winnings, bets.mean, rows
