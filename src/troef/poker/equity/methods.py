"""The two ways to find odds, each with a count of its work and a cut into pieces.

Costs are in seconds of one core of the benchmark machine. They are fixed figures, so that no clock decides
which method runs or where a piece ends.
"""

from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from itertools import count
from math import ceil, sqrt
from typing import TypeAlias

from troef._kernel import poker as kernel
from troef._support.parallel import Progress
from troef._support.seeds import derived_seed
from troef.poker.equity.spot import Spot
from troef.poker.equity.sums import Tally

Sums: TypeAlias = list[float]
Runner: TypeAlias = Callable[[Callable[[int], Sums], Iterable[int]], Generator[Sums, None, None]]

_SHORTEST_PIECE, _LONGEST_PIECE = 0.005, 0.08


def _piece_seconds(total: float) -> float:
    return min(max(total / 32, _SHORTEST_PIECE), _LONGEST_PIECE)


class Counting:
    """The exact method: kernel/poker/exact/counter.hpp explains it."""

    def __init__(self, spot: Spot, built: kernel.Spot | None = None) -> None:
        self._spot = spot
        self._counter = kernel.Counter(built or spot.in_kernel())
        patterns, deals, terms, classes, corrections = self._counter.work()
        players = len(spot.players)
        self.seconds = 1e-9 * (
            10 * patterns + 6 * deals + 40 * terms + (1.5 + 0.2 * players) * classes + 0.5 * corrections
        )
        next_card, combination, category = spot.breakdowns
        per_deal = players * (25 * next_card + 5 * combination)
        per_board = 8 * next_card + 0.3 * players * category
        total = self.seconds + 1e-9 * (per_deal * deals + per_board * (classes + corrections))
        self.seconds_with_breakdowns = total
        self._pieces = ceil(total / _piece_seconds(total))

    def __call__(self, piece: int) -> Sums:
        return self._counter.count(piece, self._pieces, *self._spot.breakdowns)

    def __reduce__(self) -> tuple[object, ...]:
        return Counting, (self._spot,)

    def run(self, runner: Runner, progress: Progress | None) -> Tally:
        tally = Tally(self._spot)
        with closing(runner(self, range(self._pieces))) as results:
            for done, sums in enumerate(results, 1):
                tally.add(sums)
                if progress is not None:
                    progress(done / self._pieces)
        return tally


class Sampling:
    """Random deals, in numbered pieces, up to the first piece after which every error is small enough."""

    def __init__(self, spot: Spot, target_error: float, seed: int, built: kernel.Spot | None = None) -> None:
        self._spot, self._target, self._seed = spot, target_error, seed
        self._sampler = kernel.Sampler(built or spot.in_kernel())
        players, game = len(spot.players), spot.game
        per_player = game.hole_cards**2 if game.plays_two else 2
        deal = 1e-9 * (40 + 2 * self._sampler.deal_cost + 2 * per_player * players)
        board = 1e-9 * (10 + per_player * players)
        # The board causes about four times the variance that the deal does.
        self._boards = min(round(sqrt(4 * deal / board)), self._sampler.most_boards)
        seconds = deal + self._boards * board
        deals = 0.1 / self._boards / target_error**2
        self._deals = max(round(min(deals / 8, _piece_seconds(deals * seconds) / seconds)), 1000)

    def __call__(self, piece: int) -> Sums:
        seed = derived_seed(self._seed, piece)
        return self._sampler.sample(self._deals, self._boards, seed, *self._spot.breakdowns)

    def __reduce__(self) -> tuple[object, ...]:
        return Sampling, (self._spot, self._target, self._seed)

    def run(self, runner: Runner, progress: Progress | None) -> Tally:
        tally, done = Tally(self._spot), 0.0
        with closing(runner(self, count())) as results:
            while done < 1:
                tally.add(next(results))
                means = [tally.equity(player) for player in range(len(self._spot.players))]
                if means[0].ww:
                    error = max(mean.std_error for mean in means)
                    done = (
                        1.0 if error <= self._target else max(done, min((self._target / error) ** 2, 0.999))
                    )
                if progress is not None:
                    progress(done)
        return tally
