"""Exact odds: what they will cost, and their pieces."""

from contextlib import closing
from math import ceil

from troef._kernel import poker as kernel
from troef._support.parallel import Progress
from troef.poker.equity.pieces import Runner, piece_seconds, running_totals
from troef.poker.equity.spot import EquitySpot
from troef.poker.games import Game

_WORD_SECONDS = 1.2e-9


def _seconds(work: kernel.Work, players: int, game: Game, *, is_heads_up: bool) -> float:
    """The nanoseconds are a fit to 350 random spots, nine in ten of which took from half to twice this."""
    a_class, a_correction = (1.4, 0.2) if is_heads_up else (60, 0.26) if game.plays_two else (45, 0.43)
    dealing = (
        20 * work.patterns + 400 * work.dealt + 26 * work.members + 20 * work.openings + 1.5 * work.deals
    )
    flushes = 10 * work.terms + 0.35 * players * work.flush_sets + a_correction * work.corrections
    return 1e-9 * (dealing + a_class * work.classes + flushes)


class Enumeration:
    """The exact method: docs/counting-odds.md explains it."""

    def __init__(self, spot: EquitySpot, built: kernel.Spot | None = None) -> None:
        self._spot = spot
        self._counter = kernel.Counter(built or spot.in_kernel())
        work, players, game = self._counter.work(), len(spot.players), spot.game
        self.seconds = total = _seconds(work, players, game, is_heads_up=self._counter.is_heads_up)
        if words := self._counter.river_work:
            # The words leave out that ranges overlap, and the general count is never the quicker.
            self.seconds = total = min(total, _WORD_SECONDS * words)
        if any(spot.breakdowns):
            next_card, combination, category = spot.breakdowns
            per_deal = players * (25 * next_card + 5 * combination)
            per_board = 8 * next_card + 0.3 * players * category
            total = _seconds(work, players, game, is_heads_up=False)
            total += 1e-9 * (per_deal * work.deals + per_board * (work.classes + work.corrections))
        self.seconds_with_breakdowns = total
        self._pieces = max(1, ceil(total / piece_seconds(total)))

    def __call__(self, piece: int) -> kernel.Tally:
        return self._counter.count(piece, self._pieces, *self._spot.breakdowns)

    def __reduce__(self) -> tuple[object, ...]:
        return Enumeration, (self._spot,)

    def run(self, runner: Runner, progress: Progress | None) -> kernel.Tally:
        if self._pieces == 1 and progress is None:
            return self(0)
        with closing(runner(self, range(self._pieces))) as results:
            for done, tally in enumerate(running_totals(results), 1):  # noqa: B007
                if progress is not None:
                    progress(done / self._pieces)
        return tally
