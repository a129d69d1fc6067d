import pickle

import pytest

from troef.blackjack import Hand


@pytest.mark.parametrize(
    ("cards", "total", "hard_total", "is_soft"),
    [
        ("", 0, 0, False),
        ("A", 11, 1, True),
        ("A A", 12, 2, True),
        ("A A 9", 21, 11, True),
        ("A 6 9", 16, 16, False),
    ],
)
def test_totals(cards, total, hard_total, is_soft):
    hand = Hand(cards)
    assert (hand.total, hand.hard_total, hand.is_soft) == (total, hard_total, is_soft)


def test_jack_king_is_a_hard_20_and_a_pair():
    hand = Hand("J-K")
    assert (hand.total, hand.is_soft, hand.is_blackjack, hand.is_pair) == (20, False, False, True)


def test_blackjack_and_bust():
    assert [Hand(cards).is_blackjack for cards in ("A Q", "7 7 7", "A 9")] == [True, False, False]
    assert [Hand(cards).is_bust for cards in ("T T A", "T T 2")] == [False, True]


def test_a_hand_is_a_value():
    hand = Hand("As T")
    assert eval(repr(hand)) == pickle.loads(pickle.dumps(hand)) == Hand(hand) == Hand("As") + "T"
