"""A best response that shares nothing with the solver.

The betting is played on a `Deal`, every card is dealt, and each hand meets each other hand. Of a solution it
asks only what each hand does.
"""

from functools import cache

import numpy as np

from troef import Card, poker

DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]


class Referee:
    """`worth` turns the two final stacks into values. Amounts must be whole chips, and the pot even."""

    def __init__(self, solution, worth=None):
        self.solution, self.worth = solution, worth or (lambda stacks: np.array(stacks) - solution.stack)
        piles = [solution.node(line).hands for line in ([], [solution.choices()[0]])]
        self.hands = [np.array([[card.index for card in pile] for pile in side]) for side in piles]
        self.weights = [np.array([*map(solution.ranges[p].weight, piles[p])]) for p in (0, 1)]
        self.apart = (self.hands[0][:, None, :, None] != self.hands[1][None, :, None, :]).all(
            axis=(2, 3)
        ) * 1.0
        self.signs = cache(self._signs)

    def score(self):
        """Each player's value, and that of their best response."""
        half = self.solution.pot // 2
        deal = poker.Deal([self.solution.stack + half] * 2, blinds=(0, 0), ante=half, min_bet=1, seed=1)
        deal = deal.call().call()
        board = tuple(card.index for card in self.solution.board)
        values = self._walk(deal, (self.solution.stack,) * 2, [], board, self.weights)
        deals = self.weights[0] @ self.apart @ self.weights[1]
        return np.array([values[p] @ self.weights[p] for p in (0, 1)]).T / deals

    def _walk(self, deal, behind, line, board, reach):
        """By player: a row of values for the strategy, and one for the best response."""
        node, below = self.solution.node(line), []
        player = node.player
        assert deal.actor == player
        strategy = node.strategy if len(node.moves) > 1 else np.ones((1, 1))
        for move, shares in zip(node.moves, strategy, strict=True):
            added = move.amount - deal.bets[player] if move.amount else deal.to_call * (move.kind == "call")
            left = tuple(chips - added * (seat == player) for seat, chips in enumerate(behind))
            after = [hands * shares if seat == player else hands for seat, hands in enumerate(reach)]
            if move.kind == "fold":
                whole = 2 * self.solution.stack + self.solution.pot
                worth = self.worth([whole - left[1], left[1]] if player else [left[0], whole - left[0]])
                below.append(self._end(np.multiply.outer(worth, self.apart), after))
                continue
            played = deal.raise_to(move.amount) if move.amount else deal.call()
            step = self._walk if played.street == deal.street and not played.is_over else self._next_card
            below.append(step(played, left, [*line, move], board, after))
        mine = np.array([values[player] for values in below])
        own = np.array([(mine[:, 0] * strategy).sum(axis=0), mine[:, 1].max(axis=0)])
        other = sum(values[1 - player] for values in below)
        return (other, own) if player else (own, other)

    def _next_card(self, deal, behind, line, board, reach):
        if len(board) == 5:
            pot = 2 * self.solution.stack + self.solution.pot - sum(behind)
            ends = np.array(
                [self.worth([behind[0] + pot * won, behind[1] + pot * (1 - won)]) for won in (0.5, 1, 0)]
            )
            return self._end(ends.T[:, self.signs(frozenset(board))] * self.apart, reach)
        total = [0, 0]
        for card in set(range(52)) - set(board):
            free = [(hands != card).all(axis=1) for hands in self.hands]
            step = self._walk if all(behind) else self._next_card
            values = step(
                deal,
                behind,
                [*line, Card(DECK[card])],
                (*board, card),
                [r * f for r, f in zip(reach, free, strict=True)],
            )
            total = [
                sums + more * f / (48 - len(board)) for sums, more, f in zip(total, values, free, strict=True)
            ]
        return total

    def _signs(self, board):
        strengths = []
        for hands in self.hands:
            live = ~np.isin(hands, list(board)).any(axis=1)
            strengths.append(np.zeros(len(hands), int))
            strengths[-1][live] = poker.strengths(hands[live], board=list(board))
        return np.sign(strengths[0][:, None] - strengths[1]).astype(np.int8)

    def _end(self, payoffs, reach):
        return [np.array([values, values]) for values in (payoffs[0] @ reach[1], reach[0] @ payoffs[1])]
