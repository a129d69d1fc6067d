"""Any text gives a result or a `TroefError`."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from poker.history.support import PHH, SAVED, SITE_FILES, SITE_HANDS, damaged, detected, parsed

from troef.poker import history
from troef.poker.history import HandError
from troef.poker.history.query.plays import Plays

NUMBERS = ["0", "0.00", "1", "3", "-1", "0.001", "1,000", "9" * 15, "9" * 40, "1e9", "٣"]
SITE_WORDS = [*NUMBERS, "$0", "$1", "$500", "Wren", "Wren:", "Hero:", "As", "??", "folds", "checks", "calls"]
SITE_WORDS += ["bets", "raises", "straddle", "ante", "big", "small", "SECOND", "FLOP", "RIVER", "Limit", "|"]
PHH_WORDS = [*NUMBERS, "inf", "nan", "-0.0", "1e-999999", "true", "[]", "{}", "p1", "p2", "p9", "f", "cc"]
PHH_WORDS += [
    "cbr",
    "sm",
    "-",
    "??",
    "????",
    "AsAs",
    "2c2d",
    "db",
    "dh",
    "#",
    "PO",
    "FT",
    "_chip",
    "winnings",
]
PHH_HANDS = SAVED.read_text(encoding="utf-8").strip().split("\n\n")


def use(hands):
    for hand in hands:
        if isinstance(hand, HandError):
            assert hand.reason
            continue
        with suppress(HandError):
            json.dumps(hand.to_dict(), allow_nan=False)
        with suppress(HandError):
            assert hand.expected_net.keys() == hand.net.keys()
            assert len(Plays(hand, hand.positions).did) == len(hand.players)
        with suppress(HandError):
            (again,) = parsed(history.to_phh(hand), PHH)
            assert again.net == hand.net


@settings(max_examples=500)
@given(damaged(list(SITE_HANDS.values()), SITE_WORDS))
def test_damaged_site_text(text):
    use(parsed(text))


@pytest.mark.parametrize("site", SITE_FILES)
@settings(max_examples=80)
@given(st.data())
def test_damaged_files_of_each_site(site, data):
    use(detected(data.draw(damaged([SITE_FILES[site]], [*SITE_WORDS, "", "&x;", "<", "23", "posts", "to"]))))


@settings(max_examples=500)
@given(damaged(PHH_HANDS, PHH_WORDS))
def test_damaged_phh(text):
    use(parsed(text, PHH))


@given(st.sampled_from([b"", b"\xff\xfe", b"PK\x03\x04", b"variant=", b"Poker Hand #1:"]), st.binary())
def test_any_bytes(tmp_path_factory, start, rest):
    path = tmp_path_factory.getbasetemp() / "bytes"
    path.write_bytes(start + rest)
    review = history.review(path)
    assert (review.hands, bool(review.skipped)) == (0, True)
