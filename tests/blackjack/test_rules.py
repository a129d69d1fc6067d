import json
import pickle
from contextlib import suppress
from dataclasses import FrozenInstanceError, replace
from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from troef import TroefError
from troef.blackjack import Rules


@pytest.mark.parametrize(
    "payout", [1.2, "6:5", "6/5", "6 to 5", "1.2", Decimal("1.20"), Fraction(6, 5)], ids=repr
)
def test_the_payout_is_exact(payout):
    assert Rules(blackjack_pays=payout).blackjack_pays == Fraction(6, 5)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("decks", decks) for decks in (0, 9, 1.5, "6", True)),
        *(("max_hands", hands) for hands in (0, 9)),
        *(("blackjack_pays", pays) for pays in ("2:3", "3:0", 11, float("nan"), "1e999999999", None, True)),
        *(("charlie", cards) for cards in (0, 2, 11, True, "5")),
        ("double_on", "9"),
        ("surrender", True),
        ("peek", "no"),
        ("hit_soft_17", None),
    ],
)
def test_an_impossible_rule_is_named(name, value):
    with pytest.raises(TroefError, match=name):
        Rules(**{name: value})


def test_rules_are_a_value():
    rules = replace(Rules(decks=2, blackjack_pays=1.2), peek=False)
    assert repr(rules) == "Rules(decks=2, peek=False, blackjack_pays='6:5')"
    assert eval(repr(rules)) == pickle.loads(pickle.dumps(rules)) == rules
    assert Rules(**json.loads(json.dumps(rules.to_dict()))) == rules
    with pytest.raises(FrozenInstanceError):
        rules.decks = 1


@given(st.text() | st.text("0123:/. to") | st.floats() | st.decimals() | st.integers())
def test_any_payout_gives_rules_or_an_error(payout):
    with suppress(TroefError):
        assert 1 <= Rules(blackjack_pays=payout).blackjack_pays <= 10
