from decimal import Decimal

import pytest

from troef import TroefError
from troef.poker.amounts import read_amount, read_in_one_unit, read_prizes, read_rake, read_target, typed_text


@pytest.mark.parametrize(
    ("text", "digits"),
    {
        "3k": "3000",
        "$1.2m": "1200000",
        "$1,200.50": "1200.50",
        "1\xa0500": "1500",
        "0.50 €": "0.50",
        "0.125": "0.125",
        "1.125": "1.125",
        "1.500k": "1500",
        "5e6": "5000000",
        "12.5bb": "5000",
        "12.5%": "25",
    }.items(),
)
def test_amounts_as_people_type_them(text, digits):
    assert str(read_amount("a stack", text, big_blind=400, percent_of=200)) == digits


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("1.000", "'1' or '1000'"),
        ("12.345", "'12.3450' or '12345'"),
        ("0,125", "with a point"),
        ("50%", "nothing to take a percentage of"),
        ("12bb", "no big blind"),
        ("-5", "0 or more"),
        ("nan", "such as 12.5"),
        ("1e99", "at most"),
    ],
)
def test_unclear_amounts_are_refused(text, why):
    with pytest.raises(TroefError, match=why):
        read_amount("the pot", text)


def test_an_amount_is_written_so_that_it_reads_again():
    assert read_amount("the pot", typed_text(Decimal("12.345"))) == Decimal("12.345")


def test_big_blinds_do_not_mix_with_chips():
    assert read_in_one_unit({"a": "5.5bb", "b": "97 BB", "c": "0"}) == [Decimal("5.5"), 97, 0]
    with pytest.raises(TroefError, match="different units"):
        read_in_one_unit({"a": "550", "b": "97bb"})


def test_a_share_needs_its_sign_unless_it_is_clearly_a_fraction():
    assert [read_rake("0.05"), read_rake("5 %"), read_target("0.005"), read_target("0.3%")] == [
        0.05,
        0.05,
        0.005,
        0.003,
    ]
    with pytest.raises(TroefError, match=r"'0\.3%' or '30%'"):
        read_target("0.3")


@pytest.mark.parametrize(
    "text",
    [
        "5000,3000,500,500",
        "5,000 3,000 2x500",
        "5,000, 3,000, 2 x 500",
        "5k/3k/2×$500",
        "5 000\n3 000\n500\n500",
    ],
)
def test_prizes_as_people_type_them(text):
    assert read_prizes(text) == [5000, 3000, 500, 500]


@pytest.mark.parametrize(
    "text", ["500,300, 200", "1,200,700", "1 200 700", "5 000 3 000", "215x3", "50%,300", "999999x1"]
)
def test_unclear_prizes_are_refused(text):
    with pytest.raises(TroefError):
        read_prizes(text)
