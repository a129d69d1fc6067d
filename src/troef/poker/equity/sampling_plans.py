"""The two ways to sample, and which one reaches an error for less work."""

from math import sqrt
from typing import TypeAlias

from troef._kernel import poker as kernel
from troef._support.moments import weighted_spread
from troef.poker.equity.spot import EquitySpot

_BOARD_OVER_DEAL = {5: 10, 2: 1.5, 1: 1, 0: 0}  # the variance that each causes, by the cards to come
_BOARDS_FOR_A_CROSSED_DEAL = 7
_CROSSING_PAYS_BELOW, _TRIAL_SECONDS = 1e-3, 0.003


class OwnBoards:
    """A sample is one deal, with boards from the cards that it leaves."""

    def __init__(self, spot: EquitySpot, sampler: kernel.Sampler) -> None:
        self._sampler, self._breakdowns = sampler, spot.breakdowns
        players, game = len(spot.players), spot.game
        per_player = game.hole_cards**2 if game.plays_two else 2
        deal = 1e-9 * (150 + 5 * sampler.deal_cost + 4 * per_player * players)
        board = 1e-9 * (6 + 1.3 * per_player * players)
        boards = sqrt(_BOARD_OVER_DEAL[game.full_board - len(spot.board)] * deal / board)
        # The error of a next card takes its boards to be from different deals.
        most = sampler.columns if spot.breakdowns.next_card else sampler.most_boards
        whole_rounds = round(boards / sampler.columns) * sampler.columns
        self._boards = max(1, min(whole_rounds or round(boards), most))
        self.seconds = deal + self._boards * board * (1 + any(spot.breakdowns))
        self.usual_variance = 0.1 / self._boards

    def sample(self, count: int, seed: int) -> kernel.Tally:
        return self._sampler.sample(count, self._boards, seed, *self._breakdowns)

    def trial(self, count: int) -> kernel.Tally:
        return self._sampler.sample(count, self._boards, 0, False, False, False)


class SharedBoards:
    """A sample is a round of deals and boards, each against all that it fits."""

    def __init__(self, spot: EquitySpot, sampler: kernel.Sampler) -> None:
        self._shared = shared = kernel.SharedBoardSampler(sampler)
        self._boards = round(_BOARDS_FOR_A_CROSSED_DEAL / shared.share)
        players = len(spot.players)
        deal = 3.4 * players + _BOARDS_FOR_A_CROSSED_DEAL * (2.2 + 0.4 * players)
        self.seconds = 1e-9 * (shared.tries * players / 4 + shared.deals * deal + self._boards * 53)
        self.usual_variance = 0.03 / shared.deals

    @staticmethod
    def suits(spot: EquitySpot, sampler: kernel.Sampler) -> bool:
        if any(spot.breakdowns) or sampler.weighs_deals:
            return False
        return (
            kernel.SharedBoardSampler(sampler).share * kernel.MOST_CROSSED_BOARDS
            >= _BOARDS_FOR_A_CROSSED_DEAL
        )

    def sample(self, count: int, seed: int) -> kernel.Tally:
        return self._shared.sample(count, self._boards, seed)

    def trial(self, count: int) -> kernel.Tally:
        return self.sample(count, 0)


Plan: TypeAlias = OwnBoards | SharedBoards


def cheapest_plan(spot: EquitySpot, sampler: kernel.Sampler, target_error: float) -> Plan:
    """Sharing pays where the deal decides much, as with wide ranges, and not where the board does."""
    own = OwnBoards(spot, sampler)
    if target_error >= _CROSSING_PAYS_BELOW or not SharedBoards.suits(spot, sampler):
        return own
    shared = SharedBoards(spot, sampler)
    return shared if _error_after_trial(shared) < _error_after_trial(own) else own


def _error_after_trial(plan: Plan) -> float:
    players = plan.trial(round(_TRIAL_SECONDS / plan.seconds)).players
    return max(weighted_spread(player.equity) for player in players)
