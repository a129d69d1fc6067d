"""Spots and readings that the tests of exact and of sampled odds share."""

import random
from functools import cache

from poker_oracle import brute_force

from troef import Pile
from troef.poker.games import GAMES

WIDE = "22+,A2s+,KTs+,ATo+"


@cache
def small_spot(name, board_size, seed):
    """Weighted lists of hands in a deck cut down to few suits or ranks, so that flushes and ties abound."""
    rng, game = random.Random(f"{name} {board_size} {seed}"), GAMES[name]
    seats = rng.randint(2, 4 if game.hole_cards == 2 else 3)
    lean = rng.choice([lambda card: 0, lambda card: card.suit.value, lambda card: card.rank % 14 / 4])
    live = sorted(game.deck, key=lambda card: lean(card) + 1.5 * rng.random())[: seats * game.hole_cards + 9]
    rng.shuffle(live)
    board, pool = Pile(live[:board_size]), live[board_size:]
    players = []
    for seat in range(seats):
        sure = pool[seat * game.hole_cards :][: game.hole_cards]
        others = [rng.sample(live, game.hole_cards) for _ in range(rng.choice([0, 2, 5 if board else 2]))]
        hands = [Pile(sorted(hand)) for hand in (sure, *others)]
        players.append({hand: rng.choice([1, 1, 0.5, 0.125]) for hand in hands})
    dead = game.deck - live
    by = ["category", *["next-card"] * (board_size in (3, 4)), *["combination"] * (game.hole_cards == 2)]
    texts = [",".join(f"{hand:poker}:{weight}" for hand, weight in player.items()) for player in players]
    return (
        texts,
        {"board": board, "dead": dead, "game": name, "by": by},
        brute_force(players, board, dead, name),
    )


def figures(player):
    """Each figure with its standard error."""
    found = {"equity": (player.equity, player.std_error)}
    found |= {kind: tuple(made) for kind, made in player.by_category.items()}
    for cases in filter(None, (player.by_next_card, player.by_combination)):
        found |= {key: (case.equity, case.std_error) for key, case in cases.items()}
    others = ("win", "tie", "high", "low")
    return found | {
        name: (getattr(player, name), None) for name in others if getattr(player, name) is not None
    }


def shares(tally):
    return [[part / one.equity.w for part in (one.equity.wx, one.win, one.tie)] for one in tally.players]
