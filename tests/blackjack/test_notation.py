from contextlib import suppress
from itertools import repeat

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from troef import Card, LimitError, NotationError, Pile, Rank, TroefError
from troef.blackjack.notation import read_faces, value_of


def values(cards):
    return [value_of(face) for face in read_faces(cards)]


@pytest.mark.parametrize(
    "cards",
    [
        *("T6", "t 6", "106", "10,6", "K-6", "q+6", "[J; 6]", "Ks6", "10♦ 6", "Ks 6h", "J♣️6", "🂮 6"),
        *(
            "ten six",
            "King 6",
            "heer zes",
            "queen of hearts, 6",
            "hartenvrouw 6",
            "ten of clubs six of clubs",
        ),
        *([10, 6], ("K", "6"), [Rank.JACK, Card("6h")], Pile("Qs 6s"), np.array([10, 6])),
    ],
    ids=repr,
)
def test_spellings_of_ten_and_six(cards):
    assert values(cards) == [10, 6]


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ("", []),
        ("AA", [1, 1]),
        ("AAs", [1, 1]),
        ("1010", [10, 10]),
        ("ace three", [1, 3]),
        ("aas 2", [1, 2]),
        (Rank.ACE, [1]),
    ],
)
def test_other_hands(cards, expected):
    assert values(cards) == expected


@pytest.mark.parametrize("style", ["en", "nl"])
@pytest.mark.parametrize("case", [str.lower, str.title, str.upper])
def test_a_name_is_never_read_as_signs(style, case):
    assert read_faces(case(" ".join(format(rank, style) for rank in Rank))) == tuple(Rank)
    assert read_faces(case(f"2, {Pile.deck():{style}}")) == (Rank.TWO, *Pile.deck())


def test_suits_are_kept_and_may_repeat():
    assert read_faces("Ks Ks 6") == (Card("KS"), Card("KS"), Rank.SIX)


@pytest.mark.parametrize(
    "cards", ["16", "20", "1", "11", "8 X", "Kx", "soft 18", "T.6", 0, 11, 6.0, True, None, b"T6"]
)
def test_what_is_no_card_is_refused(cards):
    with pytest.raises(NotationError, match="is not a card"):
        read_faces(cards)


def test_the_error_quotes_the_word_and_the_text():
    with pytest.raises(NotationError, match="'X' in '8 X'"):
        read_faces("8 X")


@pytest.mark.parametrize("cards", ["A" * 10_001, "x" * 300_000, repeat("A")], ids=["many", "long", "endless"])
def test_there_is_a_limit(cards):
    with pytest.raises(LimitError):
        read_faces(cards)


@given(st.text() | st.text("AKT1026shcof van-,♠İ"))
def test_any_text_gives_cards_or_an_error(text):
    with suppress(TroefError):
        assert all(1 <= value <= 10 for value in values(text))
