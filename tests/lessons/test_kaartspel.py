from itertools import pairwise

import pytest

from troef.lessons.kaartspel import Card, Suit, Value, poker_value
from troef.poker import Category


def test_cards_are_equal_by_suit_and_value_and_sort():
    assert Card(Value.TWO, Suit.SPADES) == Card("2S") != Card("2H")
    assert list(map(str, sorted(map(Card, ["AC", "2S", "KH", "2C"])))) == ["2C", "2S", "KH", "AC"]


@pytest.mark.parametrize(
    ("english", "dutch", "short"),
    [
        ("Two of Spades", "Schoppen 2", "2S"),
        ("Ace of Clubs", "Klaver Aas", "AC"),
        ("Ten of Hearts", "Harten Tien", "TH"),
        ("Queen of Diamonds", "Ruiten Vrouw", "QD"),
    ],
)
def test_a_card_prints_as_two_characters(english, dutch, short):
    assert str(Card(english)) == str(Card(dutch)) == short


def test_the_enums_know_colors_and_values():
    assert {suit for suit in Suit if suit.is_red} == {Suit.HEARTS, Suit.DIAMONDS}
    assert {suit for suit in Suit if suit.is_black} == {Suit.CLUBS, Suit.SPADES}
    assert (Value.SEVEN.value, Value.ACE.value) == (7, 14)


def test_every_combination_in_order_of_strength():
    rising = ["2S 4C 6H 8D KS", "5S 5C 2H 3D QS", "2S 2C 3H 3D 4S", "2S 2C 2H 3D 4S", "8S 9C TH JD QS"]
    rising += ["2S 3S 4S 5S 7S", "2S 2C 2H 3D 3S", "2S 2C 2H 2D AS", "2S 3S 4S 5S 6S"]
    values = [poker_value(hand) for hand in rising]
    assert [value.category for value in values] == list(Category)
    assert all(weaker < stronger for weaker, stronger in pairwise(values))


@pytest.mark.parametrize(
    ("loser", "winner"),
    [
        ("5S 5C 2H 3D QS", "5H 5D 2C 3S KS"),
        ("2S 2C 2H 2D AS", "3S 3C 3H 3D 2S"),
        ("3S 4C 5H 6D 7S", "4S 5C 6H 7D 8S"),
        ("AS 2C 3H 4D 5S", "2S 3C 4H 5D 6S"),
    ],
)
def test_the_highest_card_decides_within_a_combination(loser, winner):
    assert poker_value(loser) < poker_value(winner)


def test_suits_break_no_tie():
    assert poker_value("AS KS QS JS TS") == poker_value("AC KC QC JC TC")
    assert "royal flush" in str(poker_value("AS KS QS JS TS")).lower()


@pytest.mark.parametrize("cards", ["", "2S 3S 4S 5S", "2S 3S 4S 5S 6S 7S", "2S 2S 3S 4S 5S"])
def test_it_takes_exactly_five_different_cards(cards):
    with pytest.raises(ValueError, match=r"vijf kaarten|twice"):
        poker_value(cards)


def test_a_card_has_a_value():
    assert Card(Value.TEN, Suit.HEARTS).value is Value.TEN
