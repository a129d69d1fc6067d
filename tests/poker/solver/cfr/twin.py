"""The solver's algorithm the slow, obvious way, and two small games whose values are known."""

from itertools import product

import numpy as np

from troef.poker.solver.cfr.dcfr import iteration
from troef.poker.solver.cfr.game import CHANCE, DECISION, FOLD, SHOWDOWN, Board, Bucketing, Game, Node

LEAST_NUMBER, TRACE = 2.0**-32, 1e-14


class Twin:
    """Every hand or bucket against every other at each end. It takes no isomorphic cards."""

    def __init__(self, game):
        self.game, self.regrets, self.averages = game, {}, {}
        oop, ip = game.bucketings[0].cards
        self.apart = np.array([[not {*one} & {*other} for other in ip] for one in oop])

    def learn(self, last, first=1):
        for number, player in product(range(first, last + 1), (0, 1)):
            self.walk("learn", player, 0, 0, self.game.weights[1 - player], *iteration(number)[:2])
        return self

    def value(self, player, aim="follow"):
        weights = self.game.weights
        values = self.walk(aim, player, 0, 0, weights[1 - player])
        return values @ weights[player] / (weights[0] @ self.apart @ weights[1])

    def walk(self, aim, player, number, board, reach, discount=0, weight=0, baseline=0):
        """A board is its number, or for a merged one its parent, its merge and its row."""
        node = self.game.nodes[number]
        if number == 0 or self.moves_baseline(player, node):
            baseline = next(self.if_they_fold(player, node), baseline)

        def below(action, reach, board=board):
            return self.walk(aim, player, node.first_child + action, board, reach, discount, weight, baseline)

        if node.kind in (FOLD, SHOWDOWN):
            meets, signs = self.meetings(player, node.street, board)
            stakes = np.where(signs > 0, node.gains[player], node.losses[player])
            return meets * (node.payoffs[player] + stakes * signs) @ reach
        if node.kind == CHANCE:
            return self.deal(player, node.street, board, reach, below, baseline)
        nothing = np.zeros((node.children, self.meetings(node.player, node.street, board)[0].shape[0]))
        regrets, average = (
            table.setdefault((number, board), nothing.copy()) for table in (self.regrets, self.averages)
        )
        shares = normalized(regrets if aim == "learn" else average)
        if node.player != player:
            reach = reach + TRACE
            average += weight * reach * shares
            return sum(below(action, row) for action, row in enumerate(reach * shares))
        worth = np.array([below(action, reach) for action in range(node.children)])
        value = worth.max(axis=0) if aim == "exploit" else (shares * worth).sum(axis=0)
        if aim != "learn":
            return value
        regrets[:] = np.maximum(discount * regrets + worth - value, LEAST_NUMBER)
        return (value + (normalized(regrets) * worth).sum(axis=0)) / 2

    def moves_baseline(self, player, node):
        faces_bet = node.rows and self.game.nodes[node.first_child].kind == FOLD
        return node.kind == CHANCE or (faces_bet and node.player == player)

    def if_they_fold(self, player, node):
        for child in self.game.nodes[node.first_child : node.first_child + node.children]:
            if child.kind == FOLD and child.player != player:
                yield child.payoffs[player]
            elif not self.moves_baseline(player, child):
                yield from self.if_they_fold(player, child)

    def deal(self, player, street, board, reach, below, baseline):
        """Merged boards give only what is won beyond the baseline."""
        boards, merges = self.game.boards, self.game.merges if street + 2 == len(self.game.boards) else ()
        if not merges or not merges[board]:
            first = sum(before.children for before in boards[street][:board])
            children = range(first, first + boards[street][board].children)
            return sum(boards[street + 1][child].odds * below(0, reach, child) for child in children)
        met, total = self.meetings(player, street, board)[0] @ reach, 0
        for number, merge in enumerate(merges[board]):
            bucket_of = self.game.bucketings[merge.bucketing].bucket_of
            merged = np.bincount(bucket_of[1 - player], reach * merge.scales_and_shares[1 - player][0])
            values = sum(
                odds
                * merge.live[player][row]
                * (
                    below(0, merged, (board, number, row))
                    - baseline * self.meetings(player, street + 1, (board, number, row))[0] @ merged
                )
                for row, odds in enumerate(merge.odds)
            )
            scales, shares = merge.scales_and_shares[player]
            means = np.bincount(bucket_of[player], met * shares)
            total += (values / means.clip(1e-12))[bucket_of[player]] * met * scales
        return total + baseline * met

    def meetings(self, player, street, board):
        """For each pair: the chance that they can be dealt together, and who is stronger."""
        if not isinstance(board, tuple):
            mine, theirs = (
                self.game.strengths[p][self.game.boards[street][board].ranking].astype(int)
                for p in (player, 1 - player)
            )
            meets = (self.apart.T if player else self.apart) * (mine > 0)[:, None] * (theirs > 0)
            return meets, np.sign(mine[:, None] - theirs)
        merge, row = self.game.merges[board[0]][board[1]], board[2]
        my_cards, their_cards = (
            np.array(self.game.bucketings[merge.bucketing].cards[p]) for p in (player, 1 - player)
        )
        alike = my_cards[:, None, :, None] == their_cards[None, :, None, :]
        shared = (alike * merge.collisions[row][my_cards][:, None, :, None]).sum(axis=(2, 3))
        twice = (my_cards[:, None] == their_cards).all(axis=2) * merge.identical[player][row][:, None]
        mine, theirs = (merge.strengths[p][row].astype(int) for p in (player, 1 - player))
        return (1 - shared + twice) * merge.live[1 - player][row], np.sign(mine[:, None] - theirs)


def normalized(weights):
    weights = weights + (weights.sum(axis=0) == 0)
    return weights / weights.sum(axis=0)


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
                    FOLD, street, player, payoffs=(paid[1], -paid[1]) if player else (-paid[0], paid[0])
                )
            elif action == "raise":
                more = faced + bets[street]
                place(child, street, (faced, more) if player else (more, faced), 1 - player, raises + 1, True)
            elif not may_close:
                place(child, street, paid, 1, raises, True)
            elif street + 1 == len(bets):
                nodes[child] = Node(SHOWDOWN, street, gains=(faced, faced), losses=(faced, faced))
            else:
                [start] = children(1)
                nodes[child] = Node(CHANCE, street, first_child=start, children=1)
                place(start, street + 1, (faced, faced), 0, 0, False)

    place(0, 0, (1, 1), 0, 0, False)
    return nodes


def one_card_each(nodes, boards, strengths):
    """A hand's other card is one that only its player has."""
    strengths = np.array(strengths, np.uint16)
    deck = range(strengths.shape[1])
    hands = Bucketing([[(50 + player, card) for card in deck] for player in (0, 1)], [deck, deck])
    return Game(nodes, boards, [hands], [np.ones(len(deck))] * 2, [strengths] * 2, [[deck]] * 2)


def kuhn():
    return one_card_each(limit_betting([1], 1), [[Board(49, 1, 0, 0)]], [[1, 2, 3]])


def leduc():
    deck = range(6)
    shown = [
        [0 if card == up else 9 if card // 2 == up // 2 else 1 + card // 2 for card in deck] for up in deck
    ]
    boards = [[Board(49, 1, 6, 0)], [Board(up, 1 / 4, 0, 1 + up) for up in deck]]
    return one_card_each(limit_betting([2, 4], 2), boards, [[1] * 6, *shown])
