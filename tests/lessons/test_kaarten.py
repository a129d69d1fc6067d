import pickle

import pytest

from troef.lessons.kaarten import Kaarten

DECK = [rank + suit for rank in [*map(str, range(2, 11)), *"JQKA"] for suit in "♣♦♥♠"]
NINE = ("7♥", "Q♥", "4♠", "5♠", "J♠", "J♦", "7♣", "2♦", "J♥")
KAARTEN = Kaarten(*NINE)


def test_the_exercises_example():
    assert KAARTEN.toString() == 'Kaarten("7♥", "Q♥", "4♠", "5♠", "J♠", "J♦", "7♣", "2♦", "J♥")'
    assert KAARTEN.at(2).toString() == 'Kaarten("4♠")'
    assert KAARTEN.at(-2).toString() == 'Kaarten("2♦")'
    assert KAARTEN.slice(2, 5).toString() == 'Kaarten("4♠", "5♠", "J♠")'
    assert KAARTEN.omkeren() == Kaarten("J♥", "2♦", "7♣", "J♦", "J♠", "5♠", "4♠", "Q♥", "7♥")
    assert KAARTEN.splitsen(3, 3, 3) == [Kaarten(*NINE[:3]), Kaarten(*NINE[3:6]), Kaarten(*NINE[6:])]
    assert KAARTEN.splitsen(3, 5, 1) == [Kaarten(*NINE[:3]), Kaarten(*NINE[3:8]), Kaarten("J♥")]
    assert KAARTEN.toverspreuk() == "FOUR OF SPADES MAGIC"
    four = KAARTEN.delen("FOUR")
    assert four == Kaarten("J♠", "J♦", "7♣", "2♦", "J♥", "5♠", "4♠", "Q♥", "7♥")
    assert four.delen("OF") == Kaarten("7♣", "2♦", "J♥", "5♠", "4♠", "Q♥", "7♥", "J♦", "J♠")
    spades = four.delen("OF").delen("SPADES")
    assert spades == Kaarten("7♥", "J♦", "J♠", "Q♥", "4♠", "5♠", "J♥", "2♦", "7♣")
    assert spades.magic().toString() == 'Kaarten("4♠")'


@pytest.mark.parametrize("kaart", DECK)
def test_the_trick_works_for_every_card(kaart):
    others = [other for other in DECK if other != kaart]
    kaarten = Kaarten(*others[:2], kaart, *others[2:8])
    rang, of, kleur, _ = kaarten.toverspreuk().split()
    assert kaarten.delen(rang).delen(of).delen(kleur).magic() == Kaarten(kaart)


@pytest.mark.parametrize("names", [(), ("10♥",), DECK])
def test_a_pile_is_a_value(names):
    kaarten = Kaarten(*names)
    assert kaarten.toString() == str(kaarten) == repr(kaarten)
    assert {kaarten, eval(kaarten.toString()), pickle.loads(pickle.dumps(kaarten))} == {kaarten}
    assert kaarten != KAARTEN
    with pytest.raises(AttributeError):
        kaarten._stapel = None


def test_at_slice_and_splitsen_at_their_edges():
    assert (KAARTEN.at(-9), KAARTEN.at(index=8)) == (Kaarten("7♥"), Kaarten("J♥"))
    assert KAARTEN.slice() == KAARTEN.slice(-99, 99) == KAARTEN
    assert (KAARTEN.slice(-1), KAARTEN.slice(end=1)) == (Kaarten("J♥"), Kaarten("7♥"))
    assert KAARTEN.slice(5, 2) == Kaarten()
    assert KAARTEN.splitsen(0, 9, 0) == [Kaarten(), KAARTEN, Kaarten()]
    assert Kaarten().splitsen() == []


@pytest.mark.parametrize(
    ("index", "place"),
    [
        *[(1.5, 1), (-1.5, -1), (-0.5, 0), (True, 1), (None, 0), (float("nan"), 0)],
        *[("2", 2), (" -2.9 ", -2), ("0x3", 3), ("0.4e1", 4), ("", 0), ("twee", 0), ("inf", 0), ("0_1", 0)],
    ],
)
def test_an_index_is_read_as_javascript_reads_it(index, place):
    assert KAARTEN.at(index) == Kaarten(NINE[place])
    assert KAARTEN.slice(index) == Kaarten(*NINE[place:])


def test_slice_reads_its_end_so_too():
    assert KAARTEN.slice("1", 3.9) == Kaarten(*NINE[1:3])
    assert KAARTEN.slice(float("-inf"), float("inf")) == KAARTEN
    assert KAARTEN.slice(0, "twee") == Kaarten()


def message_of(call, *arguments):
    with pytest.raises(ValueError) as raised:  # noqa: PT011
        call(*arguments)
    return str(raised.value)


@pytest.mark.parametrize(
    "kaart", ["6?", "8♥", "T♥", "9H", "q♥", "1♠", " 9♥", "9♥\ufe0f", "", 9, None, ["9♥"]]
)
def test_ongeldige_kaarten(kaart):
    assert message_of(Kaarten, "8♥", "3♠", kaart) == "ongeldige kaarten"


@pytest.mark.parametrize("index", [9, -10, 9.5, "9", float("inf"), "-Infinity", 10**400, slice(2)])
def test_ongeldige_index(index):
    assert message_of(KAARTEN.at, index) == "ongeldige index"
    with pytest.raises(IndexError):
        KAARTEN.at(index)


@pytest.mark.parametrize("sizes", [(3, 4, 5), (), (8,), (10, -1), (4.5, 4.5), ("9",)])
def test_ongeldige_splitsing(sizes):
    assert message_of(KAARTEN.splitsen, *sizes) == "ongeldige splitsing"


def test_too_few_or_too_many_cards():
    for size in 0, 8, 10:
        assert message_of(Kaarten(*DECK[:size]).toverspreuk) == "truc werkt enkel met negen kaarten"
    assert message_of(KAARTEN.slice(0, 3).delen, "FOUR") == "woord is langer dan de stapel"
    assert message_of(KAARTEN.slice(0, 4).magic) == "stapel heeft minder dan vijf kaarten"
    assert KAARTEN.slice(0, 5).magic() == Kaarten("J♠")
