import pickle
from collections import Counter
from itertools import repeat

import pytest

from troef import Pile, TroefError
from troef.blackjack import Shoe


def test_decks():
    assert Shoe.from_decks(2) == Shoe([8] * 9 + [32])
    assert len(Shoe.from_decks(8)) == 416


def test_a_shuffled_shoe_has_whole_decks():
    cards = Shoe.from_decks(3).shuffled(seed=1)
    assert Counter(cards) == dict.fromkeys(Pile.deck(), 3)
    assert cards == Shoe.from_decks(3).shuffled(seed=1) != Shoe.from_decks(3).shuffled(seed=2)


def test_any_composition_can_be_dealt():
    shoe = Shoe([1, 0, 5, 0, 0, 0, 0, 0, 0, 17])
    assert len(shoe - shoe.shuffled()) == 0


def test_a_shoe_is_a_value():
    shoe = Shoe(range(10))
    assert eval(repr(shoe)) == pickle.loads(pickle.dumps(shoe)) == shoe


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Shoe(6), "ten counts"),
        (lambda: Shoe([4] * 13), "ten counts"),
        (lambda: Shoe(repeat(4)), "ten counts"),
        (lambda: Shoe(dict.fromkeys(range(1, 11), 4)), "ten counts"),
        (lambda: Shoe([4] * 9 + [-1]), "ten-valued cards must be at least 0"),
        (lambda: Shoe([4.5] * 10), "aces must be a whole number"),
        (lambda: Shoe([10**7] * 10), "at most 1,000,000"),
        (lambda: Shoe([10**6] * 10).shuffled(), "10,000 cards at most"),
        (lambda: Shoe.from_decks(9), "decks must be at most 8"),
        (lambda: Shoe.from_decks(1) - "55555", "too many 5s"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(TroefError, match=message):
        call()
