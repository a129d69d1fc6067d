"""Exact odds: what they will cost, and their pieces."""

from contextlib import closing
from math import ceil

from troef._kernel import poker as kernel
from troef._support.parallel import Progress
from troef.poker.equity.pieces import Runner, piece_seconds, running_totals
from troef.poker.equity.spot import Spot


class Counting:
    """The exact method: docs/counting-odds.md explains it."""

    def __init__(self, spot: Spot, built: kernel.Spot | None = None) -> None:
        self._spot = spot
        self._counter = kernel.Counter(built or spot.in_kernel())
        work = self._counter.work()
        players = len(spot.players)
        self.seconds = 1e-9 * (
            10 * work.patterns
            + 6 * work.deals
            + 40 * work.terms
            + (1.5 + 0.2 * players) * work.classes
            + 0.5 * work.corrections
        )
        next_card, combination, category = spot.breakdowns
        per_deal = players * (25 * next_card + 5 * combination)
        per_board = 8 * next_card + 0.3 * players * category
        total = self.seconds + 1e-9 * (per_deal * work.deals + per_board * (work.classes + work.corrections))
        self.seconds_with_breakdowns = total
        self._pieces = ceil(total / piece_seconds(total))

    def __call__(self, piece: int) -> kernel.Tally:
        return self._counter.count(piece, self._pieces, *self._spot.breakdowns)

    def __reduce__(self) -> tuple[object, ...]:
        return Counting, (self._spot,)

    def run(self, runner: Runner, progress: Progress | None) -> kernel.Tally:
        with closing(runner(self, range(self._pieces))) as results:
            for done, tally in enumerate(running_totals(results), 1):  # noqa: B007
                if progress is not None:
                    progress(done / self._pieces)
        return tally
