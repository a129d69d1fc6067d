"""Odds the slow, obvious way: every deal, every board, every five cards."""

from collections import defaultdict
from functools import cache
from itertools import combinations, product
from math import prod

from troef import Pile
from troef.poker.categories import low_value
from troef.poker.games import GAMES


@cache
def _values(ranking, five):
    return ranking.value(five), low_value(five)


def best(game, hole, board):
    """The best high value, and the best low value or None."""
    if game.plays_two:
        fives = (two + three for two in combinations(hole, 2) for three in combinations(board, 3))
    else:
        fives = combinations((*hole, *board), 5)
    highs, lows = zip(*(_values(game.ranking, tuple(sorted(five))) for five in fives), strict=True)
    return max(highs), min(filter(None, lows), default=None) if game.has_low else None


def brute_force(players, board, dead, game):
    """Each player is {Pile: weight}. Returns, for each, {figure: (sum, weight)}."""
    game = GAMES[game]
    rank = cache(lambda hole, full: best(game, hole, full))
    sums = [defaultdict(lambda: [0.0, 0.0]) for _ in players]
    for holes in product(*players):
        out = [card for pile in (*holes, board, dead) for card in pile]
        if len(set(out)) < len(out):
            continue
        weight = prod(player[hole] for player, hole in zip(players, holes, strict=True))
        for runout in combinations(game.deck - out, 5 - len(board)):
            highs, lows = zip(*(rank(hole, (*board, *runout)) for hole in holes), strict=True)
            best_low = min(filter(None, lows), default=None)
            for seat, hole in enumerate(holes):
                low = 0.5 / lows.count(best_low) if best_low and lows[seat] == best_low else 0
                high = (0.5 if best_low else 1) / highs.count(max(highs)) * (highs[seat] == max(highs))
                share = high + low
                figures = {"equity": share, "win": share == 1, "tie": 0 < share < 1, "high": high, "low": low}
                figures |= dict.fromkeys((*runout, Pile(sorted(hole, reverse=True))), share)
                figures |= {kind: place == highs[seat][0] for place, kind in enumerate(game.ranking.order)}
                for figure, value in figures.items():
                    sums[seat][figure][0] += weight * value
                    sums[seat][figure][1] += weight
    return sums
