import copy
import pickle

import pytest

from troef import Card, NotationError, Pile, Rank, Suit, TroefError


@pytest.mark.parametrize(
    "text",
    [
        "TH",
        "th",
        " 10h ",
        "10♥",
        "T♡",
        "10♥\ufe0f",
        "10 ♥",
        "🂺",
        "Ten of Hearts",
        "TEN_OF_HEARTS",
        "10 of hearts",
        "hartentien",
        "Harten 10",
        "tien van harten",
    ],
)
def test_spellings(text):
    assert Card(text) is Card(Rank.TEN, Suit.HEARTS)


@pytest.mark.parametrize(
    ("text", "card"),
    [
        ("klaveraas", "AC"),
        ("Schoppen 2", "2S"),
        ("Ruiten Koningin", "QD"),
        ("harten koning", "KH"),
        ("three of hearts", "3H"),
        ("acht van ruiten", "8D"),
        ("🃝", "QC"),
        ("🂡", "AS"),
    ],
)
def test_names_are_not_taken_for_signs(text, card):
    assert Card(text) is Card(card)


@pytest.mark.parametrize("style", ["", "poker", "symbol", "en", "nl"])
def test_every_card_reads_back_in_every_style(style):
    assert [Card(format(card, style)) for card in Pile.deck()] == list(Pile.deck())
    assert Pile(format(Pile.deck(), style)) == Pile.deck()


@pytest.mark.parametrize("value", ["AK", "5R", "1s", "11h", "", "As Kd", "🂬", "harten 11", "Ahh", 12, None])
def test_what_is_no_card_is_refused(value):
    with pytest.raises(NotationError):
        Card(value)


@pytest.mark.parametrize("index", [-1, 52, 1.0, True, "3"])
def test_an_index_is_from_0_to_51(index):
    with pytest.raises(TroefError):
        Card.from_index(index)


def test_cards_sort_by_rank_and_then_by_suit():
    assert sorted(Pile("As 2h Ac 2d")) == list(Pile("2d 2h Ac As"))
    assert [card.index for card in Pile.deck()] == list(range(52))
    assert Card("As") >= Card("As") > Card("Ah")


def test_a_card_is_a_value():
    card = Card("QD")
    assert (card.index, card.rank.value, card.suit.is_red, f"{card:>4}") == (41, 12, True, "  QD")
    assert card is pickle.loads(pickle.dumps(card)) is copy.deepcopy(card) is eval(repr(card))
    with pytest.raises(AttributeError):
        card.rank = Rank.ACE
