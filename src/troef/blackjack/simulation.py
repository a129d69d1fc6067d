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
from troef.blackjack.bet_plan import BetPlan, best_plan, own_plan
from troef.blackjack.count import DECK_ESTIMATES, Count, CountingSystem, read_system
from troef.blackjack.engine import MOST_OTHERS, WATCHED, gain_of, lay_table, play_piece
from troef.blackjack.figures import as_json, read_number, read_penetration
from troef.blackjack.plays import PLAY_ALL, IndexPlay, Playbook, read_index, read_plays, read_wonging
from troef.blackjack.ramp import best_ramp, bet_at, read_ramp
from troef.blackjack.risk import n0, risk_of_ruin, score
from troef.blackjack.rules import Rules, check_rules
from troef.blackjack.stakes import MOST_MONEY, ROUNDS_PER_HOUR, Stakes
from troef.blackjack.strategy import chart
from troef.errors import IllegalError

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
    """The mean gain for each unit bet: of the rounds that were played, or else of those watched."""
    std_error: float
    """Of the gain; infinite for a single round."""
    played: float
    """The share of the rounds for which `enter` and `leave` had the counter at the table."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Simulation:
    """An estimate of what a way to play and bet gains. Amounts are in betting units."""

    rules: Rules
    rounds: int
    penetration: float
    mean: float
    """The mean gain of a round seen, whether played or sat out."""
    std_error: float
    """Of the mean; infinite for a single round."""
    std_dev: float
    """The standard deviation of one round's gain."""
    mean_bet: float
    true_counts: tuple[TrueCount, ...] = field(repr=False)
    """Each true count that came up, from the lowest."""
    system: CountingSystem = field(repr=False)
    indices: tuple[IndexPlay, ...] = field(repr=False)
    insure: int | None = field(repr=False)
    others: int = field(repr=False)
    deck_estimate: str = field(repr=False)
    enter: int | None = field(repr=False)
    leave: int | None = field(repr=False)

    @property
    def score(self) -> float:
        """The win in 100 rounds with a bankroll of 10,000 and the best unit; 0 for a game that loses."""
        return score(self.mean, self.std_dev)

    @property
    def n0(self) -> float:
        """The rounds after which the expected win is one standard deviation; infinite if the game loses."""
        return n0(self.mean, self.std_dev)

    def risk_of_ruin(self, bankroll: float, /) -> float:
        """The chance of ever losing a bankroll of so many units, with the unit kept as it is."""
        return risk_of_ruin(self.mean, self.std_dev, read_number("bankroll", bankroll, 0, MOST_MONEY))

    def best_ramp(self, *, spread: float) -> dict[int, float]:
        """The ramp with the highest SCORE, of whole bets from 1 to `spread` units.

        It is an `IllegalError` if no such ramp wins.
        """
        return best_ramp(self, spread)

    def bet_plan(
        self,
        *,
        bankroll: float,
        spread: float | None = None,
        unit: float | None = None,
        risk: float | None = None,
        ramp: Mapping[int, float] | None = None,
        chip: float | None = None,
        table_min: float | None = None,
        table_max: float | None = None,
        rounds_per_hour: float = ROUNDS_PER_HOUR,
        hours: float | None = None,
        trip_bankroll: float | None = None,
    ) -> BetPlan:
        """The best `unit` and `ramp` for a bankroll, unless they are given, and what they win and risk.

        The risk of ruin stays within `risk`, or else Kelly's 13.5%. If it cannot, the plan has the least
        risk and is not `is_safe`. Bets go up to `spread` units, 12 by default, in whole units or `chip`s.
        """
        stakes = Stakes(
            bankroll=bankroll,
            spread=spread,
            unit=unit,
            risk=risk,
            chip=chip,
            table_min=table_min,
            table_max=table_max,
            rounds_per_hour=rounds_per_hour,
            hours=hours,
            trip_bankroll=trip_bankroll,
        )
        if self.rounds < 2:
            raise IllegalError("one round says nothing about the bets: play millions")
        if ramp is None:
            return best_plan(self, stakes)
        count = Count(self.system, self.rules.decks, self.deck_estimate)
        return own_plan(self, stakes, read_ramp(ramp, count.highest) or {0: 1.0})

    def to_dict(self) -> dict[str, Any]:
        """The result as JSON values."""
        figures = ("rounds", "penetration", "mean", "std_error", "std_dev", "mean_bet", "score", "n0")
        row_figures = ("count", "rounds", "frequency", "bet", "gain", "std_error", "played")
        return {
            "exact": False,
            **as_json(self, figures),
            "true_counts": [as_json(row, row_figures) for row in self.true_counts],
            "system": self.system.to_dict(),
            "indices": [play.to_dict() for play in self.indices],
            "insure": self.insure,
            "others": self.others,
            "deck_estimate": self.deck_estimate,
            "enter": self.enter,
            "leave": self.leave,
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
    enter: int | None = None,
    leave: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Simulation:
    """Plays rounds by the chart, and shuffles once the `penetration` share of the shoe has been dealt.

    `ramp` gives the bet from each count up, as in `{2: 4, 4: 8}`. Below it, the bet is 1. `indices` depart
    from the chart, and insurance is taken from the count `insure` up. `others` play first, by the chart.
    `deck_estimate` rounds the decks that are left to the nearest `half` or `whole`. With `enter` or `leave`,
    the counter sits out until the count reaches `enter`, and again once it is below `leave`.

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
    wonging = read_wonging(enter, leave)
    check_workers(threads, executor, progress)

    table = lay_table(Playbook(chart(rules), plays, insure), count, count.cut(penetration), others, wonging)
    # Other players make a round slower, and a piece must stay short enough to cancel.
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
    return Simulation(
        rules=rules,
        rounds=rounds,
        penetration=penetration,
        mean=winnings.mean,
        std_error=winnings.std_error,
        std_dev=winnings.std_dev,
        mean_bet=mean_bet,
        true_counts=rows,
        system=count.system,
        indices=plays,
        insure=insure,
        others=others,
        deck_estimate=deck_estimate,
        enter=None if wonging is PLAY_ALL else wonging.enter,
        leave=None if wonging is PLAY_ALL else wonging.leave,
    )


def _summary(
    rules: Rules, ramp: dict[int, float], tally: Counter[tuple[int, int]]
) -> tuple[Moments, float, tuple[TrueCount, ...]]:
    """The winnings, the mean bet and the counts. The bet changes no play, so it can be applied afterwards."""
    played: dict[int, Moments] = defaultdict(Moments)
    watched: dict[int, Moments] = defaultdict(Moments)
    winnings, bets = Moments(), Moments()
    bet = {count: bet_at(ramp, count) for count in sorted({count for count, _ in tally})}
    for (count, outcome), times in sorted(tally.items()):
        gain, is_played = gain_of(rules, outcome % WATCHED), outcome < WATCHED
        (played if is_played else watched)[count].add(gain, times)
        winnings.add(is_played * bet[count] * gain, times)
        bets.add(is_played * bet[count], times)

    def row(count: int) -> TrueCount:
        rounds = played[count].count + watched[count].count
        share = played[count].count / rounds
        gains, units = (played[count], bet[count]) if share else (watched[count], 0.0)
        return TrueCount(count, rounds, rounds / winnings.count, units, gains.mean, gains.std_error, share)

    return winnings, bets.mean, tuple(map(row, bet))
