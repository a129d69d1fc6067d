from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from troef import LimitError, NotationError, TroefError, camel

HANDS = "32T3K 765\nT55J5 684\nKK677 28\nKTJJT 220\nQQQJA 483\n"


def plain_strength(hand, jokers):
    """Tries every rank for the jokers."""
    order = "J23456789TQKA" if jokers else "23456789TJQKA"
    options = [hand.replace("J", rank) for rank in order] if jokers else [hand]
    groups = max(sorted(Counter(option).values(), reverse=True) for option in options)
    return groups, [order.index(rank) for rank in hand]


def test_the_example():
    assert (camel.winnings(HANDS), camel.winnings(HANDS, jokers=True)) == (6440, 5905)
    assert [row.hand for row in camel.ranked(HANDS)] == ["32T3K", "KTJJT", "KK677", "T55J5", "QQQJA"]


def test_every_type_in_order():
    rising = ["AKQJT", "AAKQJ", "AAKKQ", "33345", "33322", "22223", "22222"]
    rows = list(camel.ranked([f"{hand} 1" for hand in reversed(rising)]))
    assert [(row.hand, row.type) for row in rows] == list(zip(rising, camel.HandType, strict=True))


def test_five_jokers_are_the_weakest_five_of_a_kind():
    rows = camel.ranked("22222 1\nJJJJJ 1\nAAAAK 1", jokers=True)
    assert [row.hand for row in rows] == ["AAAAK", "JJJJJ", "22222"]


def test_equal_hands_keep_the_order_of_their_lines():
    assert camel.winnings("AAAAA 10\nAAAAA 1") == 12


@given(
    st.lists(st.tuples(st.text("AKJT92", min_size=5, max_size=5), st.integers(0, 999)), max_size=30),
    st.booleans(),
)
def test_winnings_agree_with_the_plain_rules(entries, jokers):
    in_order = sorted(entries, key=lambda entry: plain_strength(entry[0], jokers))
    expected = sum(place * bid for place, (_, bid) in enumerate(in_order, 1))
    assert camel.winnings([f"{hand} {bid}" for hand, bid in entries], jokers=jokers) == expected


@pytest.mark.parametrize("line_end", ["\r\n", "\r", " \n\n"])
def test_messy_text_reads_the_same(line_end):
    assert camel.winnings("\ufeff" + HANDS.lower().replace(" ", "\t").replace("\n", line_end)) == 6440


@pytest.mark.parametrize(
    "line",
    ["QQ98 1", "QQ9876 1", "QQ98X 1", "QQ987", "QQ987 -1", "QQ987 1.5", "QQ987 1 2", "QQ987 " + "9" * 19],
)
def test_an_error_names_the_line_and_its_text(line):
    with pytest.raises(NotationError, match=f"line 7: '{line}' is not a hand and a bid"):
        camel.ranked(HANDS + "\n" + line)


@pytest.mark.parametrize(
    ("text", "jokers"), [(None, False), (b"AAAAA 1", False), ([1], False), (HANDS, "no")]
)
def test_wrong_types(text, jokers):
    with pytest.raises(NotationError):
        camel.winnings(text, jokers=jokers)


def test_too_many_lines(monkeypatch):
    monkeypatch.setattr(camel, "_MOST_LINES", 4)
    with pytest.raises(LimitError, match="line 5"):
        camel.winnings(HANDS)


@given(st.text() | st.text("AJa29 \t\r\n"))
def test_any_text_gives_winnings_or_an_error(text):
    with suppress(TroefError):
        assert camel.winnings(text) >= 0
