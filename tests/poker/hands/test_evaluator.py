import random
from itertools import chain, combinations
from math import comb

import numpy as np
import pytest
from poker_oracle import best

from troef import Card, Pile, TroefError, poker
from troef.poker.games import GAMES
from troef.poker.hands.evaluator import showdown_strengths

CATEGORY_STARTS = [1, 1278, 4138, 4996, 5854, 5864, 7141, 7297, 7453]


@pytest.fixture(scope="module")
def fives():
    """Every five-card hand, ordered so that those within the lowest n cards come first."""
    cards = np.fromiter(chain.from_iterable(combinations(range(51, -1, -1), 5)), np.uint8)
    return np.ascontiguousarray(cards.reshape(-1, 5)[::-1])


def test_all_five_card_hands_fall_in_the_published_counts(fives, every_vector_path):
    counts = np.bincount(poker.strengths(fives))
    assert np.count_nonzero(counts) == 7462
    published = [1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 40]
    assert np.add.reduceat(counts, CATEGORY_STARTS).tolist() == published


def test_all_seven_card_hands_fall_in_the_published_counts(fives):
    sevens, counts = np.pad(fives, ((0, 0), (0, 2))), np.zeros(7463, np.int64)
    for sixth, seventh in combinations(range(5, 52), 2):
        hands = sevens[: comb(sixth, 5)]
        hands[:, 5], hands[:, 6] = sixth, seventh
        counts += np.bincount(poker.strengths(hands), minlength=7463)
    published = [23294460, 58627800, 31433400, 6461620, 6180020, 4047644, 3473184, 224848, 41584]
    assert np.add.reduceat(counts, CATEGORY_STARTS).tolist() == published


@pytest.mark.parametrize("name", ["holdem", "shortdeck"])
def test_each_strength_is_its_place_among_the_plain_values(name, fives):
    game = GAMES[name]
    hands = fives[fives[:, 4] >= game.deck[0].index]
    strengths, places = np.unique(poker.strengths(hands, game=name), return_index=True)
    values = [game.ranking.value([Card.from_index(index) for index in hands[place]]) for place in places]
    assert values == sorted(set(values))
    assert strengths.tolist() == list(range(1, {"holdem": 7462, "shortdeck": 1404}[name] + 1))


@pytest.mark.parametrize("name", GAMES)
def test_the_kernel_orders_hands_as_plain_python_does(name):
    game, rng = GAMES[name], random.Random(name)
    two_suits = [card for card in game.deck if card.suit.is_red]
    highs, lows = set(), set()
    for _ in range(400):
        cards = Pile(rng.sample(rng.choice([game.deck, two_suits]), game.hole_cards + rng.randint(3, 5)))
        hole, board = cards[: game.hole_cards], cards[game.hole_cards :]
        (high, low), (high_value, low_value) = (
            showdown_strengths(game, hole.mask, board.mask),
            best(game, hole, board),
        )
        highs.add((high, high_value))
        lows.add((-low, low_value or (9,)))
        hand = poker.best_hand(hole, board=board, game=name)
        assert (hand.strength, game.ranking.value(hand.cards)) == (high, high_value)
        indices = [[card.index for card in pile] for pile in (hole, board)]
        assert poker.strengths(indices[:1], board=indices[1], game=name).tolist() == [high]
    for pairs in highs, lows:
        numbers, values = zip(*sorted(pairs), strict=True)
        assert (list(numbers), list(values)) == (sorted(set(numbers)), sorted(set(values)))


@pytest.mark.parametrize("form", [list, tuple, Pile, str, iter, set])
def test_strength_takes_cards_in_any_form(form):
    assert poker.strength(form(Pile("As Ks Qs Js Ts 2d"))) == 7462


@pytest.mark.parametrize(
    "cards", ["As Ks Qs Js", "As Ks Qs Js Ts 9s 8s 7s", [Card("As")] * 5, [1, 2, 3, 4, 5], None]
)
def test_strength_refuses_what_is_no_hand(cards):
    poker.strength("As Ks Qs Js Ts")
    with pytest.raises(TroefError):
        poker.strength(cards)


@pytest.mark.parametrize("dtype", ["u1", "i1", "<i2", ">i4", "u4", "i8", "u8"])
def test_strengths_takes_any_integers_in_any_layout(dtype):
    hands = np.array([[51, 47, 43, 39, 35], [0, 5, 8, 12, 20]], dtype)
    assert poker.strengths(hands[::-1, ::-1]).tolist() == [1, 7462]
    assert poker.strengths(hands[:0]).tolist() == []


@pytest.mark.parametrize(
    "row", [[0, 0, 1, 2, 3], [0, 1, 2, 3, 52], [-1, 1, 2, 3, 4], [256, 1, 2, 3, 4], [12] * 5]
)
@pytest.mark.parametrize("place", [0, 17, 39])
def test_a_bad_row_is_named(row, place, every_vector_path):
    hands = np.array([[5, 6, 7, 8, 9]] * 40)
    hands[place] = row
    with pytest.raises(TroefError, match=f"row {place},"):
        poker.strengths(hands.astype(np.uint8) if max(row) < 256 else hands)


@pytest.mark.parametrize(
    ("hands", "options"),
    [
        ([[0.5, 1, 2, 3, 4]], {}),
        ([0, 1, 2, 3, 4], {}),
        ([[0, 1, 2, 3, 4], [0]], {}),
        (np.ma.masked_equal([[0, 1, 2, 3, 4]], 0), {}),
        ([[0, 20, 21, 22, 23]], {"game": "shortdeck"}),
        ([[0, 1, 2, 3, 4, 5, 6]], {"game": "omaha"}),
        ([[0, 1]], {"board": [[1, 2, 3]]}),
        ([[0, 1]], {"board": [[2, 3, 4]] * 2}),
    ],
)
def test_a_bad_array_is_refused(hands, options):
    with pytest.raises(TroefError):
        poker.strengths(hands, **options)
