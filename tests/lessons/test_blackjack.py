import pytest

from troef.lessons.blackjack import Hand, Kaart


def hand_of(*waarden):
    hand = Hand()
    for waarde in waarden:
        hand.vraagKaart(Kaart("harten", waarde))
    return hand


def test_a_card_has_one_fixed_value():
    kaart = Kaart("klaveren", 11)
    assert (kaart.getSoort(), kaart.getWaarde()) == ("klaveren", 11)
    assert hand_of(11, 11).totaleWaarde() == 22
    with pytest.raises(AttributeError):
        kaart.waarde = 1


@pytest.mark.parametrize("waarde", [0, 12, "10", 10.0, True])
def test_a_value_is_1_to_11(waarde):
    with pytest.raises(ValueError, match="van 1 tot en met 11"):
        Kaart("harten", waarde)


def test_a_new_hand_and_a_new_game_are_empty():
    played = hand_of(10, 11)
    played.nieuwSpel()
    for hand in Hand(), played:
        assert (hand.hand, hand.indexLaatsteKaart) == ([None] * 7, -1)
        assert (hand.laatsteKaart(), hand.totaleWaarde()) == (None, 0)


def test_cards_fill_the_slots_in_order():
    hand = hand_of(3, 9)
    assert hand.hand == [Kaart("harten", 3), Kaart("harten", 9), *[None] * 5]
    assert (hand.indexLaatsteKaart, hand.laatsteKaart()) == (1, Kaart("harten", 9))


def test_an_eighth_card_changes_nothing():
    hand = hand_of(1, 2, 3, 4, 5, 6, 7, 8)
    assert (len(hand.hand), hand.indexLaatsteKaart, hand.totaleWaarde()) == (7, 6, 28)


@pytest.mark.parametrize(
    ("waarden", "heeft21", "blackjack"),
    [
        ((), False, False),
        ((11,), False, False),
        ((10, 11), True, True),
        ((11, 10), True, True),
        ((10, 1), False, False),
        ((5, 6, 10), True, False),
        ((10, 11, 2), False, True),
        ((2, 10, 11), False, False),
    ],
)
def test_21_and_blackjack(waarden, heeft21, blackjack):
    assert (hand_of(*waarden).heeft21(), hand_of(*waarden).heeftBlackJack()) == (heeft21, blackjack)


def test_print_shows_a_card_a_line(capsys):
    Hand().print()
    hand_of(1, 10).print()
    assert capsys.readouterr().out == "harten 1\nharten 10\n"
