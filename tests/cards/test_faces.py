from xml.etree import ElementTree

from troef import Pile


def test_every_card_has_a_drawing_of_its_own_that_needs_no_font():
    drawings = set()
    for card in Pile.deck():
        svg = ElementTree.fromstring(card._repr_svg_())
        assert svg.get("aria-label") == f"{card:en}"
        assert not svg.findall(".//{*}text") + svg.findall(".//*[@id]")
        drawings.add(tuple(path.get("d") for path in svg.findall(".//{*}path")))
    assert len(drawings) == 52


def test_a_pile_is_drawn_in_order_and_thirteen_to_a_row():
    svg = ElementTree.fromstring(Pile("As Kd")._repr_svg_())
    assert svg.get("aria-label") == "ace of spades, king of diamonds"
    assert [face.get("transform") for face in svg] == ["translate(0 0)", "translate(64 0)"]
    deck = ElementTree.fromstring(Pile.deck()._repr_svg_())
    assert (deck.get("viewBox"), deck[-1].get("transform")) == ("0 0 828 348", "translate(768 264)")
    assert len(ElementTree.fromstring(Pile()._repr_svg_())) == 0
