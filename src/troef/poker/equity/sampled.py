"""Sampled odds: what they will cost, and their pieces."""

from contextlib import closing
from itertools import count
from math import isinf, sqrt

from troef._kernel import poker as kernel
from troef._support.moments import weighted_std_error
from troef._support.parallel import Progress
from troef._support.seeds import derived_seed
from troef.errors import LimitError
from troef.poker.equity.pieces import Runner, piece_seconds, running_totals
from troef.poker.equity.spot import Spot


class Sampling:
    """Random deals, in numbered pieces, up to the first piece after which every error is small enough."""

    def __init__(self, spot: Spot, target_error: float, seed: int, built: kernel.Spot | None = None) -> None:
        self._spot, self._target, self._seed = spot, target_error, seed
        self._sampler = kernel.Sampler(built or spot.in_kernel())
        if isinf(self._sampler.deal_cost):
            raise LimitError("these ranges fit together too rarely to sample: widen one, or drop a player")
        players, game = len(spot.players), spot.game
        per_player = game.hole_cards**2 if game.plays_two else 2
        deal = 1e-9 * (40 + 2 * self._sampler.deal_cost + 2 * per_player * players)
        board = 1e-9 * (10 + per_player * players)
        # The board causes about four times the variance that the deal does.
        self._boards = min(round(sqrt(4 * deal / board)), self._sampler.most_boards)
        seconds = deal + self._boards * board
        deals = 0.1 / self._boards / target_error**2
        self._deals = max(round(min(deals / 8, piece_seconds(deals * seconds) / seconds)), 1000)

    def __call__(self, piece: int) -> kernel.Tally:
        seed = derived_seed(self._seed, piece)
        return self._sampler.sample(self._deals, self._boards, seed, *self._spot.breakdowns)

    def __reduce__(self) -> tuple[object, ...]:
        return Sampling, (self._spot, self._target, self._seed)

    def run(self, runner: Runner, progress: Progress | None) -> kernel.Tally:
        done = 0.0
        with closing(runner(self, count())) as results:
            totals = running_totals(results)
            while done < 1:
                tally = next(totals)
                means = [player.equity for player in tally.players]
                if means[0].ww:
                    error = max(map(weighted_std_error, means))
                    done = (
                        1.0 if error <= self._target else max(done, min((self._target / error) ** 2, 0.999))
                    )
                if progress is not None:
                    progress(done)
        return tally
