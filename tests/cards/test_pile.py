import contextlib
import itertools
import pickle
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from troef import Card, IllegalError, LimitError, Pile, TroefError


@pytest.mark.parametrize(
    "cards",
    [
        "AsKd10h",
        "as, kd, th",
        "[As Kd Th]",
        "['As', 'Kd', 'Th']",
        "A♠;K♦;10♥",
        "As\u00a0Kd\nTh",
        "ace of spades, ruitenheer 🂺",
        ["As", Card("Kd"), "Th"],
    ],
)
def test_spellings(cards):
    assert list(Pile(cards)) == [Card("As"), Card("Kd"), Card("Th")]


def test_an_error_quotes_the_text_as_it_was_typed():
    with pytest.raises(TroefError, match="'Xx' in 'As Xx Kd' is not a card"):
        Pile("As Xx Kd")


@pytest.mark.parametrize("cards", ["As Kd as", itertools.repeat("As")])
def test_no_card_comes_twice(cards):
    with pytest.raises(IllegalError, match="As appears twice"):
        Pile(cards)


def test_operations():
    pile = Pile("As Kd Th")
    top, rest = pile.split(1, 2)
    assert (top + rest, pile - top, pile.reversed()) == (pile, rest, Pile("Th Kd As"))
    assert ("Kd" in pile, "Kh" in pile, pile.index("Th"), pile.count("Th")) == (True, False, 2, 1)
    assert pile == eval(repr(pile)) == pickle.loads(pickle.dumps(pile))


@pytest.mark.parametrize("sizes", [(1, 1), (4, -1), (1.5, 1.5)])
def test_a_split_must_fit(sizes):
    with pytest.raises(TroefError):
        Pile("As Kd Th").split(*sizes)


def test_a_seeded_shuffle_is_the_same_in_every_release():
    assert str(Pile.deck().shuffled(seed=1)[:13]) == "4D 3S QH 6S TH AC KC 3H 4S 5S KS 8D 5H"
    assert Pile.deck().shuffled(seed=-1) != Pile.deck().shuffled(seed=1)
    assert Pile.deck().shuffled() != Pile.deck().shuffled()


def test_a_shuffle_favors_no_order():
    counts = Counter(Pile("As Kd Th 2c").shuffled(seed=seed) for seed in range(12_000))
    assert len(counts) == 24
    assert sum((count - 500) ** 2 / 500 for count in counts.values()) < 49.7  # chi-squared, p = 0.001


@given(st.text() | st.text("AKT1029shdc♠ ,[of]"))
def test_any_text_is_a_pile_or_an_error(text):
    with contextlib.suppress(TroefError):
        pile = Pile(text)
        assert Pile(str(pile)) == pile


def test_text_has_a_limit():
    assert Pile("As".ljust(65_536)) == Pile("As")
    with pytest.raises(LimitError, match="65,536 characters"):
        Pile("As " * 30_000)
