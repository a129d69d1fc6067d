"""The solver's algorithm the slow, obvious way, and two small games whose values are known."""

from itertools import product

import numpy as np

from troef.poker.solver.cfr import Learner, pace
from troef.poker.solver.game import DEAL, DECISION, END, Board, Game, Hands, Node
from troef.poker.solver.strategies import Strategies, empty_tables

LEAST_REACH = 1e-6


class Twin:
    """One hand against one hand at every end. It takes no twins among the cards."""

    def __init__(self, game):
        self.game, self.regrets, self.averages = game, {}, {}
        oop, ip = (player.cards for player in game.players)
        self.apart = np.array([[not {*one} & {*other} for other in ip] for one in oop])

    def learn(self, iterations):
        for iteration, player in product(range(1, iterations + 1), (0, 1)):
            self.walk("learn", player, 0, 0, self.game.players[1 - player].weights, *pace(iteration)[:2])
        return self

    def value(self, player, aim="follow"):
        weights = [hands.weights for hands in self.game.players]
        values = self.walk(aim, player, 0, 0, weights[1 - player])
        return values @ weights[player] / (weights[0] @ self.apart @ weights[1])

    def walk(self, aim, player, number, board, reach, kept=0, weight=0):
        game, node = self.game, self.game.nodes[number]
        cards = game.boards[node.street][board]
        if node.kind == END:
            mine, theirs = (
                game.players[p].strengths[cards.ranking].astype(int) for p in (player, 1 - player)
            )
            meets = (self.apart.T if player else self.apart) * (mine > 0)[:, None] * (theirs > 0)
            return meets * (node.payoffs[player] + node.stake * np.sign(mine[:, None] - theirs)) @ reach
        if node.kind == DEAL:
            return sum(
                game.boards[node.street + 1][later].odds
                * self.walk(aim, player, node.first_child, later, reach, kept, weight)
                for later in range(cards.first_child, cards.first_child + cards.children)
            )

        def below(action, reach):
            return self.walk(aim, player, node.first_child + action, board, reach, kept, weight)

        nothing = np.zeros((node.children, len(game.players[node.player].cards)))
        regrets, average = (
            table.setdefault((number, board), nothing.copy()) for table in (self.regrets, self.averages)
        )
        shares = normalized(regrets if aim == "learn" else average)
        if node.player != player:
            average += weight * (reach + LEAST_REACH) * shares
            reached = [below(action, row) for action, row in enumerate(reach * shares) if row.any()]
            return sum(reached, np.zeros(len(game.players[player].cards)))
        worth = np.array([below(action, reach) for action in range(node.children)])
        value = worth.max(axis=0) if aim == "exploit" else (shares * worth).sum(axis=0)
        if aim != "learn":
            return value
        regrets[:] = np.maximum(kept * regrets + worth - value, 0)
        return (value + (normalized(regrets) * worth).sum(axis=0)) / 2


def normalized(weights):
    weights = weights + (weights.sum(axis=0) == 0)
    return weights / weights.sum(axis=0)


def tables_for(game, compact=False):
    def rows(street, player):
        return sum(node.children for node in game.nodes if node[:3] == (DECISION, street, player))

    shapes = [
        [(len(boards), rows(street, player), len(game.players[player].cards)) for player in (0, 1)]
        for street, boards in enumerate(game.boards)
    ]
    return empty_tables(shapes, compact=compact)


def solved_in_kernel(game, target, compact=False):
    strategies = Strategies(game, tables_for(game, compact))
    return Learner(strategies, tables_for(game, compact), threads=1, report=id).run(target)


def limit_betting(bets, most_raises):
    """Both ante 1, and each street has one size of bet."""
    nodes, rows = [None], {}

    def place(number, street, paid, player, raises, may_close):
        def children(count):
            nodes.extend([None] * count)
            return range(len(nodes) - count, len(nodes))

        faced = paid[1 - player]
        actions = ["fold"] * (faced > paid[player]) + ["call"] + ["raise"] * (raises < most_raises)
        below, row = children(len(actions)), rows.get((street, player), 0)
        rows[street, player] = row + len(actions)
        nodes[number] = Node(DECISION, street, player, below[0], len(below), row)
        for child, action in zip(below, actions, strict=True):
            if action == "fold":
                nodes[child] = Node(
                    END, street, payoffs=(paid[1], -paid[1]) if player else (-paid[0], paid[0])
                )
            elif action == "raise":
                more = faced + bets[street]
                place(child, street, (faced, more) if player else (more, faced), 1 - player, raises + 1, True)
            elif not may_close:
                place(child, street, paid, 1, raises, True)
            elif street + 1 == len(bets):
                nodes[child] = Node(END, street, stake=faced)
            else:
                [start] = children(1)
                nodes[child] = Node(DEAL, street, first_child=start, children=1)
                place(start, street + 1, (faced, faced), 0, 0, False)

    place(0, 0, (1, 1), 0, 0, False)
    return nodes


def one_card_each(strengths):
    """A hand's other card is one that only its player has."""
    strengths = np.array(strengths, np.uint16)
    deck = range(strengths.shape[1])
    return tuple(
        Hands([(50 + p, card) for card in deck], np.ones(len(deck)), strengths, [[*deck]]) for p in (0, 1)
    )


def kuhn():
    return Game(limit_betting([1], 1), [[Board(0, 1, 0, 0, 0)]], one_card_each([[1, 2, 3]]), {})


def leduc():
    deck = range(6)
    shown = [
        [0 if card == up else 9 if card // 2 == up // 2 else 1 + card // 2 for card in deck] for up in deck
    ]
    boards = [[Board(0, 1, 0, 6, 0)], [Board(up, 1 / 4, 0, 0, 1 + up) for up in deck]]
    return Game(limit_betting([2, 4], 2), boards, one_card_each([[1] * 6, *shown]), {})
