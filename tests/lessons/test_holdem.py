import subprocess
import sys
from itertools import combinations, combinations_with_replacement

import pytest
from hypothesis import given
from hypothesis import strategies as st

from troef import Pile, poker
from troef.lessons import holdem
from troef.poker import Category

GETALWAARDEN = [*range(2, 11), *"JQKA"]
KAARTEN = [(getalwaarde, soort) for getalwaarde in GETALWAARDEN for soort in "KRHS"]
CARD_OF = dict(zip(KAARTEN, Pile.deck(), strict=True))


def test_the_exercises_examples():
    assert holdem.iskaart((9, "H")) is True
    assert holdem.iskaart((10, "Z")) is False
    assert holdem.ishand([(5, "K"), ("J", "K")]) is True
    assert holdem.ispaar([(7, "K"), (7, "H"), (7, "S"), (7, "R")], 4) is True
    assert holdem.isxpaar([(3, "R"), ("J", "K")], [(8, "S"), (6, "R")], 2, 2) is False
    assert holdem.isflush([("A", "R"), ("J", "S"), (4, "H"), (7, "S"), (2, "R")]) is False
    assert holdem.isstraat([(3, "R"), (5, "H"), (7, "S"), (6, "R"), (4, "K")]) is True
    assert holdem.isstraightflush([(3, "R"), (5, "R"), (7, "R"), (6, "R"), (4, "R")]) is True


@pytest.mark.parametrize(
    "other",
    [
        (1, "H"),
        (11, "H"),
        ("10", "H"),
        (10.0, "H"),
        ("T", "H"),
        (9, "h"),
        (9, ""),
        [9, "H"],
        "AH",
        (9,),
        ([], {}),
        None,
    ],
)
def test_what_is_no_card(other):
    assert holdem.iskaart(other) is False
    assert holdem.iskaarten([(2, "K"), other]) is holdem.ishand([(2, "K"), other]) is False


def test_lists_hands_and_tables():
    assert all(map(holdem.iskaarten, [KAARTEN, [], KAARTEN[:1] * 2]))
    assert not holdem.iskaarten(tuple(KAARTEN))
    assert [size for size in range(8) if holdem.ishand(KAARTEN[:size])] == [2]
    assert [size for size in range(8) if holdem.istafel(KAARTEN[:size])] == [5]
    for size in range(1, 6):
        with_a_repeat = [*KAARTEN[:size], KAARTEN[0]]
        assert holdem.ishand(with_a_repeat) is holdem.istafel(with_a_repeat) is False


@given(
    st.recursive(
        st.none() | st.integers() | st.floats() | st.text("AKH"),
        lambda inner: st.lists(inner, max_size=5) | st.tuples(inner, inner),
        max_leaves=10,
    )
)
def test_the_four_checks_never_raise(anything):
    for check in holdem.iskaart, holdem.iskaarten, holdem.ishand, holdem.istafel:
        assert isinstance(check(anything), bool)


def test_conversions_go_both_ways():
    assert list(map(holdem.getalwaarde2int, GETALWAARDEN)) == [*range(2, 14), 1]
    assert list(map(holdem.int2getalwaarde, range(1, 15))) == ["A", *GETALWAARDEN]
    for aas in 0, 1, 11, 13, 14:
        assert holdem.getalwaarde2int("A", aas) == aas
        assert holdem.int2getalwaarde(aas, aas) == "A"
    assert list(map(holdem.soort2int, "KRHS")) == [0, 1, 2, 3]
    assert list(map(holdem.int2soort, range(4))) == list("KRHS")


def test_the_high_card_goes_by_value_and_then_by_suit():
    for low, high in combinations(KAARTEN, 2):
        assert holdem.get_high_card([low, high]) == holdem.get_high_card([high, low]) == high


def every_kind_of_hand():
    """Each choice of five ranks in mixed suits, and again in one suit if a deck allows it."""
    for getalwaarden in combinations_with_replacement(GETALWAARDEN, 5):
        for soorten in "KRHSK", "HHHHH":
            kaarten = list(zip(getalwaarden, soorten, strict=True))
            if len(set(kaarten)) == 5:
                yield kaarten


def test_the_predicates_agree_with_the_core_ranker():
    hands = list(every_kind_of_hand())
    assert len(hands) == 7462
    for kaarten in hands:
        category = poker.best_hand([CARD_OF[kaart] for kaart in kaarten]).category
        assert holdem.isstraat(kaarten[::-1]) == (category in (Category.STRAIGHT, Category.STRAIGHT_FLUSH))
        assert holdem.isflush(kaarten) == (category in (Category.FLUSH, Category.STRAIGHT_FLUSH))
        assert holdem.isstraightflush(kaarten) == (category is Category.STRAIGHT_FLUSH)
        four = holdem.ispaar(kaarten[:4], 4) or holdem.ispaar(kaarten[1:], 4)
        assert four == (category is Category.FOUR_OF_A_KIND)
        full_house = any(holdem.isxpaar(kaarten[:n], kaarten[n:], n, 5 - n) for n in (2, 3))
        assert full_house == (category is Category.FULL_HOUSE)


@pytest.mark.parametrize(
    ("getalwaarden", "expected"),
    [
        (("A", 2, 3, 4, 5), True),
        ((10, "J", "Q", "K", "A"), True),
        ((9, 10, "J", "Q", "A"), False),
        (("Q", "K", "A", 2, 3), False),
        ((7, 7, 7, 7, 7), False),
    ],
)
def test_an_ace_is_low_or_high_and_runs_do_not_wrap(getalwaarden, expected):
    assert holdem.isstraat(list(zip(getalwaarden, "KRHSK", strict=True))) is expected


def test_the_two_groups_may_have_the_same_value():
    assert holdem.isxpaar(KAARTEN[:2], KAARTEN[2:4], 2, 2)


@pytest.mark.parametrize(
    ("function", "arguments"),
    [
        (holdem.ispaar, (KAARTEN[:2], 3)),
        (holdem.ispaar, ([(1, "H"), (1, "S")], 2)),
        (holdem.isxpaar, (KAARTEN[:1], KAARTEN[:2], 2, 2)),
        (holdem.isxpaar, (KAARTEN[3:5], KAARTEN[:1], 2, 2)),
        (holdem.isflush, (KAARTEN[:4],)),
        (holdem.isstraat, (KAARTEN[:6],)),
        (holdem.isstraightflush, ([],)),
        (holdem.get_high_card, ([],)),
        (holdem.getalwaarde2int, ("T",)),
        (holdem.soort2int, ("D",)),
        (holdem.int2soort, (-1,)),
    ],
)
def test_ongeldige_invoer(function, arguments):
    with pytest.raises(AssertionError, match=r"^Ongeldige invoer$"):
        function(*arguments)


def test_the_error_is_raised_under_optimization_too():
    code = "from troef.lessons import holdem; holdem.isflush([])"
    result = subprocess.run([sys.executable, "-O", "-c", code], capture_output=True, text=True)
    assert result.stderr.endswith("AssertionError: Ongeldige invoer\n")
