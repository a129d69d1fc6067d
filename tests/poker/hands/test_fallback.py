import pytest

from troef.poker.games import GAMES
from troef.poker.hands.evaluator import evaluator
from troef.poker.hands.fallback import plain_strengths


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_plain_python_gives_the_kernels_numbers(game):
    for seed in range(100):
        cards = game.deck.shuffled(seed=seed)
        hole, board = cards[: game.hole_cards].mask, cards[-3 - seed % 3 :].mask
        assert plain_strengths(game, hole, board) == evaluator(game.name).rank(hole, board)
