import pickle
from contextlib import suppress
from itertools import permutations
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from troef import TroefError
from troef.setgame import Color, Fill, SetCard, Shape, deck, find_sets

BOXES = SetCard(2, Color.BLUE, Fill.HALF, Shape.BOX)


def test_the_deck_has_the_exercises_attributes():
    assert len(set(deck())) == 81
    assert {card.vorm for card in deck()} == {"circle", "box", "squiggle"}
    assert {card.aantal for card in deck()} == {1, 2, 3}
    assert {card.kleur for card in deck()} == {"green", "red", "blue"}
    assert {card.vulling for card in deck()} == {"none", "solid", "half"}


def test_every_card_is_rebuilt_by_its_words_its_repr_and_pickle():
    for card in deck():
        assert SetCard.parse(str(card)) == eval(repr(card)) == pickle.loads(pickle.dumps(card)) == card


def test_words_come_in_any_order():
    assert {SetCard.parse(" ".join(words)) for words in permutations(["2", "blue", "half", "box"])} == {BOXES}


@pytest.mark.parametrize(
    "text", ["Two PURPLE striped Boxes", "2-blue-half-box", "\ufeff2,\tblue, half, box\n"]
)
def test_other_spellings(text):
    assert SetCard.parse(text) == BOXES


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("2 blue half Star", "'Star' in '2 blue half Star' is not a word of Set"),
        ("2 blue box", "has no fill: the fill is none, solid or half"),
        ("2 blue red half box", "has two colors"),
        ("4 blue half boxes", "'4' in"),
        ("", "has no number"),
        (None, "None is not a Set card"),
    ],
)
def test_errors(text, message):
    with pytest.raises(TroefError, match=message):
        SetCard.parse(text)


def test_the_constructor_checks_its_values():
    assert SetCard(2, "blue", "half", "box").color is Color.PURPLE
    for values in (4, "red", "half", "box"), (True, "red", "half", "box"), (1, "half", "red", "box"):
        with pytest.raises(TroefError):
            SetCard(*values)


@given(st.text() | st.lists(st.sampled_from(["1", "2", "red", "half", "box", ",", "\n"])).map(" ".join))
def test_any_text_gives_cards_or_an_error(text):
    with suppress(TroefError):
        assert SetCard.parse(text) in deck()
    with suppress(TroefError):
        assert len(find_sets(text)) <= 1080


def test_every_card_has_a_drawing_of_its_own():
    drawings = set()
    for card in deck():
        svg = ElementTree.fromstring(card._repr_svg_())
        shapes = svg.find("{*}g")
        assert (svg.get("aria-label"), len(shapes)) == (str(card), card.number)
        assert f"var(--set-{card.color},#" in shapes.get("style")
        assert not svg.findall(".//*[@id]")
        drawings.add(ElementTree.tostring(shapes))
    assert len(drawings) == 81


def test_the_words_of_the_boxed_game():
    assert str(SetCard.parse("two purple open ovals")) == "2 blue none circles"
    assert str(SetCard.parse("one red striped diamond")) == "1 red half box"
