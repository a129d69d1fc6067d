"""Sampled odds: what they will cost, and their pieces."""

from contextlib import closing
from itertools import count
from math import ceil, inf, isinf

from troef._kernel import poker as kernel
from troef._support.moments import weighted_std_error
from troef._support.parallel import Progress
from troef._support.seeds import derived_seed
from troef.errors import LimitError
from troef.poker.equity.pieces import Runner, piece_seconds, running_totals
from troef.poker.equity.sampling_plans import Plan, cheapest_plan
from troef.poker.equity.spot import EquitySpot

# Where deals are weighed, a lighter holding that the other ranges force could go unseen.
LEAST_WEIGHED = 1e-3

_FEWEST_SAMPLES, _TRIAL_SECONDS = 1000, 0.02


class MonteCarlo:
    """Random deals, in numbered pieces, up to the first piece after which every error is small enough."""

    def __init__(
        self,
        spot: EquitySpot,
        target_error: float,
        seed: int,
        built: kernel.Spot | None = None,
        way: type[Plan] | None = None,
    ) -> None:
        self._spot, self._target, self._seed = spot, target_error, seed
        built = built or spot.in_kernel()
        self._sampler = sampler = kernel.Sampler(built)
        self.obstacle = _obstacle(built, sampler)
        if self.obstacle:
            return
        self._plan = plan = way(spot, sampler) if way else cheapest_plan(spot, sampler, target_error)
        samples = plan.usual_variance / target_error**2
        in_a_piece = piece_seconds(samples * plan.seconds) / plan.seconds
        self._samples = max(round(min(samples / 8, in_a_piece)), _FEWEST_SAMPLES)

    def seconds(self, worth_knowing: float) -> float:
        """To reach the target, by a short trial with its own seed; 0 if surely below `worth_knowing`."""
        if self.obstacle:
            return inf
        if not self._sampler.weighs_deals and self._plan.seconds / 4 / self._target**2 < worth_knowing:
            return 0
        samples = max(round(_TRIAL_SECONDS / self._plan.seconds), _FEWEST_SAMPLES)
        return samples * self._plan.seconds * (_largest_error(self._plan.trial(samples)) / self._target) ** 2

    def __call__(self, piece: int) -> kernel.Tally:
        return self._plan.sample(self._samples, derived_seed(self._seed, piece))

    def __reduce__(self) -> tuple[object, ...]:
        # A worker builds this anew for each piece, and need not repeat the trial.
        return MonteCarlo, (self._spot, self._target, self._seed, None, type(self._plan))

    def run(self, runner: Runner, progress: Progress | None, most_seconds: float) -> kernel.Tally:
        most_pieces, done = ceil(most_seconds / (self._samples * self._plan.seconds)), 0.0
        with closing(runner(self, count())) as results:
            totals = enumerate(running_totals(results), 1)
            while done < 1:
                pieces, tally = next(totals)
                if isinf(error := _largest_error(tally)) and pieces >= most_pieces:
                    raise LimitError(_TOO_RARE)
                reached = 1.0 if error <= self._target else min((self._target / error) ** 2, 0.999)
                done = max(done, reached, pieces / most_pieces)
                if progress is not None:
                    progress(done)
        return tally


_TOO_RARE = "these ranges fit together too rarely to sample: widen one, or drop a player"


def _obstacle(built: kernel.Spot, sampler: kernel.Sampler) -> str:
    if isinf(sampler.deal_cost):
        return _TOO_RARE
    if sampler.weighs_deals and built.least_weight < LEAST_WEIGHED:
        return (
            f"these ranges cannot be sampled fairly with a weight as small as {built.least_weight:.2g} of "
            f"the largest: leave out the hands below {LEAST_WEIGHED}, or drop a player"
        )
    return ""


def _largest_error(tally: kernel.Tally) -> float:
    means = [player.equity for player in tally.players]
    return max(map(weighted_std_error, means)) if means[0].ww else inf
