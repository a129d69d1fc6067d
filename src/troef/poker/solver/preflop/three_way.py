"""Corrects the kernel's first estimate of each showdown of three, by dealing cards to its ranges."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing

import numpy as np

from troef._support.parallel import run_pieces
from troef._support.seeds import derived_seed
from troef.poker.solver.preflop.game import Game
from troef.poker.solver.preflop.showdowns import CLASSES, COMBOS, Floats, sample_three_way
from troef.poker.solver.preflop.sizes import MOST_LIVE
from troef.poker.solver.preflop.tables import Tables

_ALL_DEALS, _DEALS_A_SHOWDOWN, _MOST_DEALS_A_SEAT = 2_500_000, 2000, 500_000
_FEWEST_DEALS = 150  # A showdown that would get fewer keeps its first estimate, which is about as good.
# Old samples fade and are not dropped, or a range and the range that calls it would swing against each other.
_FADING = 0.7


class Sampler:
    def __init__(self, game: Game, tables: Tables, seed: int, threads: int) -> None:
        self._game, self._tables, self._seed, self._threads = game, tables, seed, threads
        slots = len(game.three_ways)
        self._deals, self._errors = np.zeros((2, slots, MOST_LIVE, CLASSES), np.float32)
        self._all_deals, self._mean_errors = np.zeros((2, slots, game.seats))

    def sample(self, stage: int, part: float) -> Iterator[None]:
        """Spends a part of all deals on the ranges of the last evaluation, most on what comes most often."""
        game, tables = self._game, self._tables
        weights = tables.three_way_chances**0.3
        budget = (_ALL_DEALS + _DEALS_A_SHOWDOWN * len(weights)) / MOST_LIVE
        deals = (part * np.minimum(budget * weights / weights.sum(), _MOST_DEALS_A_SEAT)).astype(int)
        slots = np.flatnonzero(deals >= _FEWEST_DEALS).tolist()

        def dealt(slot: int) -> Floats:
            counts = []
            for place in range(MOST_LIVE):
                first, second = np.delete(tables.three_way_ranges[slot, :, :CLASSES], place, axis=0)
                seed = derived_seed(self._seed, stage, slot, place)
                counts.append(sample_three_way(place, first, second, int(deals[slot]), seed))
            return np.array(counts)

        for past in self._deals, self._errors, self._all_deals, self._mean_errors:
            past *= _FADING
        with closing(run_pieces(dealt, slots, threads=self._threads)) as results:
            for slot, counts in zip(slots, results, strict=True):
                self._add(slot, counts)
                yield
        tables.corrections[..., :CLASSES] = self._errors / (self._deals + _FEWEST_DEALS)
        tables.mean_corrections[:, : game.seats] = self._mean_errors / (self._all_deals + _FEWEST_DEALS)

    def _add(self, slot: int, counts: Floats) -> None:
        """The counts are by place among the three, hand class and order."""
        game, tables = self._game, self._tables
        node = game.points[game.three_ways[slot]]
        payoffs, deals = game.three_way_payoffs(node), counts.sum(axis=2)
        won = (counts * payoffs.T[game.live(node), None]).sum(axis=2)
        self._deals[slot] += deals
        self._errors[slot] += won - deals * tables.three_way_estimates[slot, :, :CLASSES]
        held = tables.three_way_ranges[slot, :, :CLASSES] * COMBOS
        orders = np.einsum("pc,pco->o", held / held.sum(axis=1, keepdims=True), counts)
        self._all_deals[slot] += orders.sum()
        self._mean_errors[slot] += orders @ (payoffs - tables.three_way_means[slot, : game.seats])
