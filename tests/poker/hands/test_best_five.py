import operator
import pickle

import pytest

from troef import Pile, TroefError, poker

RISING = {
    "7s 5h 4d 3c 2s": "High card, seven, five kicker",
    "6s 6h Ad 3c 2s": "Pair of sixes, ace kicker",
    "5s Kh 5d Kc As": "Two pair, kings and fives, ace kicker",
    "2s 2h 2d Kc 9s": "Three of a kind, twos, king kicker",
    "As 2h 3d 4c 5s": "Straight, five high",
    "As Kh Qd Jc Ts": "Straight, ace high",
    "Ks As 2s 3s 4s": "Flush, ace high",
    "As Ah 2d 2c 2s": "Full house, twos full of aces",
    "9s 9h 9d 9c Js": "Four of a kind, nines, jack kicker",
    "As 2s 3s 4s 5s": "Straight flush, five high",
    "As Ks Qs Js Ts": "Royal flush",
}


def test_hands_are_described_and_ordered():
    hands = [poker.best_hand(cards) for cards in RISING]
    assert [str(hand) for hand in hands] == list(RISING.values())
    assert all(map(operator.lt, hands, hands[1:]))
    assert hands == pickle.loads(pickle.dumps(hands))


def test_the_best_five_come_most_telling_first():
    assert poker.best_hand("As 5d", board="Kh 5c Ks 9d 2c").cards == Pile("Ks Kh 5d 5c As")
    assert poker.best_hand("As 2h 3d 4c 5s Kd").cards == Pile("5s 4c 3d 2h As")


def test_suits_break_no_tie():
    assert len({poker.best_hand("As Ks Qs Js 9s"), poker.best_hand("Ah Kh Qh Jh 9h")}) == 1


def test_short_deck_has_its_own_order():
    rising = ["9s 9h 9d Ac Kc", "As 6h 7d 8c 9c", "As Ah Ad Kc Ks", "6s 7s 8s 9s Js"]
    hands = [poker.best_hand(cards, game="shortdeck") for cards in rising]
    assert all(map(operator.lt, hands, hands[1:]))
    with pytest.raises(TroefError, match="different rules"):
        sorted([hands[0], poker.best_hand(rising[0])])


def test_omaha_plays_exactly_two_hole_cards():
    assert (
        poker.best_hand("Ah Kc Qc 2d", board="Th 9h 3h 4h 7h", game="omaha").category
        is poker.Category.HIGH_CARD
    )


def test_a_low_needs_five_ranks_up_to_eight():
    def low(hole):
        return poker.best_hand(hole, board="3c 5d 8h Ks Td", game="omaha-hilo").low

    assert (str(low("As2sKhKc")), low("As3sKhKc")) == ("8-5-3-2-A low", None)
    assert low("As2sKhKc") > low("As4sKhKc")


def test_a_showdown_quarters_a_hi_lo_pot():
    result = poker.showdown(["As2sKhKc", "Ah2h9c9d", "QcQdJcJd"], board="3c5d8hKsTd", game="omaha-hilo")
    assert (result.winners, result.low_winners, result.shares) == ((0,), (0, 1), (0.75, 0.25, 0))


@pytest.mark.parametrize("holes", [["AsKs", "AsQd"], ["AsKs", "2cQd"], "AsKs", []])
def test_a_showdown_refuses_what_cannot_be_dealt(holes):
    with pytest.raises(TroefError):
        poker.showdown(holes, board="2c 7d 9h")
