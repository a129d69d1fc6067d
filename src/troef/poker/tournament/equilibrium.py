"""Finds the equilibrium of push or fold, by regret matching at every turn at once.

Card removal is taken pair by pair: how likely a seat is to push is weighed by the hand that we hold, and its
range by what the other seats have done. With two players that is exact.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from troef._support.parallel import Progress, run_pieces
from troef._support.seeds import derived_seed
from troef.poker.tournament.hand import MOST_ALL_IN, Hand, Seats, Turn
from troef.poker.tournament.showdowns import (
    KINDS,
    SHARES,
    THREE_WAY_ORDERS,
    TWO_WAY_ORDERS,
    Floats,
    Matchups,
    sample_three_way,
)

# Three-way showdowns are sampled anew before each stage, with more deals each time. Old samples fade and are
# not dropped, or a range and the range that calls it would swing against each other.
_STAGES, _ITERATIONS_A_STAGE, _FADING = 16, 10, 0.7
_ALL_DEALS, _MOST_DEALS_A_SEAT = 2_000_000, 400_000
_HEADS_UP_ITERATIONS = 400
_RECENCY = 12  # The average leans on about the last twelfth of the iterations.
_TRACE = 1e-7  # of every hand is in every range, so that a range of nothing still has a best reply


class Solved(NamedTuple):
    """The arrays are by turn and kind."""

    turns: list[Turn]
    pushes: Floats
    gains: Floats
    values: list[float]
    exploitability: float


class _Model:
    """What each hand is worth, given everyone's ranges. The ends are numbered after the turns."""

    def __init__(self, hand: Hand) -> None:
        self.turns, self.players = list(hand.turns()), len(hand.stacks)
        self._matchups, last = Matchups(), self.players - 1
        ends = [
            seats for count in range(1, MOST_ALL_IN + 1) for seats in combinations(range(self.players), count)
        ]
        self._numbers = {turn: number for number, turn in enumerate(self.turns)}
        self._ends = {seats: number for number, seats in enumerate(ends, len(self.turns))}
        orders: dict[int, Sequence[Sequence[int]]] = {1: [(0,)], 2: TWO_WAY_ORDERS, 3: THREE_WAY_ORDERS}
        self._payoffs: dict[Seats, Floats] = {
            seats: np.array(hand.values(seats, orders[len(seats)])) for seats in ends
        }
        self.pairs, self.triples = ([seats for seats in ends if len(seats) == count] for count in (2, 3))

        def after(seat: int, all_in: Seats) -> int:
            return self._numbers.get((seat + 1, all_in)) or self._ends[all_in or (last,)]

        self._seats = np.array([seat for seat, _ in self.turns])
        self._by_seat = [np.flatnonzero(self._seats == seat) for seat in range(self.players)]
        self._after_push = np.array([after(seat, (*all_in, seat)) for seat, all_in in self.turns])
        self._after_fold = np.array([after(seat, all_in) for seat, all_in in self.turns])
        # Each of these is by turn or end, by the seat from whose side we look, and by the kind that it holds.
        shape = (len(self.turns) + len(ends), self.players, len(KINDS))
        self._reach: Floats = np.ones(shape)
        self._chances: Floats = np.zeros(shape)
        self._values: Floats = np.zeros(shape)
        self._folds: Floats = np.ones(shape[::2])  # the reach for an onlooker, by the folds alone
        self._outcomes: dict[Seats, Floats] = {}
        for seat in range(self.players):
            self._settle((seat,), np.ones(1))

    def follow(self, pushes: Floats) -> None:
        """Finds how likely each turn is, not counting the actions of the seat that looks."""
        self._pushes, deals = pushes + _TRACE * (1 - 2 * pushes), self._matchups.deals.T
        for seat, turns in enumerate(self._by_seat):
            reach = self._reach[turns]
            chances = (reach * self._pushes[turns, None]) @ deals / (reach @ deals)
            self._chances[turns] = chances
            pushed, folded = reach * chances, reach * (1 - chances)
            pushed[:, seat] = folded[:, seat] = reach[:, seat]
            self._reach[self._after_push[turns]], self._reach[self._after_fold[turns]] = pushed, folded
            self._folds[self._after_push[turns]] = self._folds[turns]
            self._folds[self._after_fold[turns]] = self._folds[turns] * (1 - chances[:, seat])

    def range_of(self, seat: int, all_in: Seats) -> Floats:
        """The weights of a seat that is all in, with what the others' folds say about the deck."""
        turn = self._numbers[seat, all_in[: all_in.index(seat)]]
        weights: Floats = self._pushes[turn] * self._folds[self._ends[all_in]]
        weights /= weights.max()
        return weights

    def settle_pairs(self) -> None:
        ranges = [self.range_of(other, pair) for pair in self.pairs for other in reversed(pair)]
        weights = self._matchups.against(np.array(ranges))
        for pair, first, second in zip(self.pairs, weights[::2], weights[1::2], strict=True):
            self.settle(pair, [first, second[:, ::-1]])

    def settle(self, all_in: Seats, weights: list[Floats]) -> None:
        """From the weight of each kind and order, for each of those who are all in."""
        outcomes = (SHARES * self.range_of(all_in[-1], all_in)) @ weights[-1]
        self._settle(all_in, outcomes / outcomes.sum())
        for seat, by_kind in zip(all_in, weights, strict=True):
            self._values[self._ends[all_in], seat] = (
                by_kind @ self._payoffs[all_in][:, seat] / by_kind.sum(axis=1)
            )

    def _settle(self, all_in: Seats, outcomes: Floats) -> None:
        self._outcomes[all_in] = outcomes @ self._payoffs[all_in]
        self._values[self._ends[all_in]] = self._outcomes[all_in][:, None]

    def gains(self) -> Floats:
        """By turn and kind: what a push is worth over a fold."""
        for seat, turns in reversed(list(enumerate(self._by_seat))):
            chances = self._chances[turns]
            chances[:, seat] = self._pushes[turns]
            folded = self._values[self._after_fold[turns]]
            self._values[turns] = folded + chances * (self._values[self._after_push[turns]] - folded)
        gains: Floats = (
            self._values[self._after_push, self._seats] - self._values[self._after_fold, self._seats]
        )
        return gains

    def own_reach(self) -> Floats:
        """By turn and kind: how likely the turn is for a seat that holds the kind."""
        reach: Floats = self._reach[np.arange(len(self.turns)), self._seats]
        return reach

    def values(self) -> Floats:
        """By seat. Everyone's rests on the same chances of the ends, so that they add up to the whole."""
        chances, held = np.zeros(len(self._values)), SHARES * self.own_reach()
        chances[0] = 1
        for turn, share in enumerate((held * self._pushes).sum(axis=1) / held.sum(axis=1)):
            chances[self._after_push[turn]] += chances[turn] * share
            chances[self._after_fold[turn]] += chances[turn] * (1 - share)
        values: Floats = chances[len(self.turns) :] @ np.array(
            [self._outcomes[seats] for seats in self._ends]
        )
        return values


def solve(
    hand: Hand, fixed: Mapping[Turn, Floats], seed: int, threads: int | None, progress: Progress | None
) -> Solved:
    model = _Model(hand)
    free = np.array([turn not in fixed for turn in model.turns])[:, None]
    pushes = np.array([fixed.get(turn, np.full(len(KINDS), 0.2)) for turn in model.turns])
    average, regrets = pushes.copy(), np.zeros((2, *pushes.shape))
    iterations = _STAGES * _ITERATIONS_A_STAGE if model.triples else _HEADS_UP_ITERATIONS
    samples = np.zeros((len(model.triples), MOST_ALL_IN, len(KINDS), len(THREE_WAY_ORDERS)))
    for done in range(iterations):
        stage, step = divmod(done, _ITERATIONS_A_STAGE)
        if model.triples and not step:
            model.follow(pushes)
            part = (stage + 1) / (_STAGES * (_STAGES + 1) / 2)
            samples = _FADING * samples + _sample_triples(model, part, derived_seed(seed, stage), threads)
            for seats, counts in zip(model.triples, samples, strict=True):
                # A kind that the others leave no cards for gets the outcome of all kinds.
                model.settle(seats, [by_kind + 1e-6 * (by_kind.mean(axis=0) + 1) for by_kind in counts])
        gains = _gains(model, pushes) * model.own_reach()
        latest, age = np.array([gains * (1 - pushes), -gains * pushes]), (done + 1) ** 1.5
        regrets = np.maximum(regrets * age / (age + 1) + latest, 0)
        # Counting the latest regret twice damps the swings of seats that all change at once.
        hopes = np.maximum(regrets + latest, 0)
        total = hopes.sum(axis=0)
        pushes = np.where(free & (total > 0), hopes[0] / np.maximum(total, 1e-300), pushes)
        average += (pushes - average) * _RECENCY / (done + _RECENCY)
        if progress is not None:
            progress((done + 1) / iterations)

    average = np.where(free, average.round(2), average)
    gains = _gains(model, average)
    lost = (np.maximum(gains, 0) - average * gains) * model.own_reach() * free @ SHARES
    by_seat = np.bincount([seat for seat, _ in model.turns], lost)
    return Solved(model.turns, average, gains, model.values().tolist(), float(by_seat.max()))


def _gains(model: _Model, pushes: Floats) -> Floats:
    model.follow(pushes)
    model.settle_pairs()
    return model.gains()


def _sample_triples(model: _Model, part: float, seed: int, threads: int | None) -> Floats:
    deals = int(part * min(_MOST_DEALS_A_SEAT, _ALL_DEALS / max(1, MOST_ALL_IN * len(model.triples))))

    def job(seats: Seats, place: int) -> tuple[int, list[float], list[float], int, int]:
        first, second = (model.range_of(other, seats).tolist() for other in seats if other != seats[place])
        return place, first, second, deals, derived_seed(seed, *seats, place)

    jobs = [job(seats, place) for seats in model.triples for place in range(MOST_ALL_IN)]
    counts = np.array([*run_pieces(sample_three_way, jobs, threads=threads)])
    return counts.reshape(-1, MOST_ALL_IN, *counts.shape[1:])
