import pytest
from hypothesis import given
from hypothesis import strategies as st

from troef import Pile, TroefError, poker
from troef.poker import Range
from troef.poker.games import GAMES, game_named
from troef.poker.ranges.hand_classes import best_first

HANDS = list(Range("KK+"))
RANGES = st.dictionaries(st.sampled_from(HANDS), st.sampled_from([0, 0.1, 0.3, 1])).map(Range)


@given(RANGES, RANGES)
def test_ranges_combine_hand_by_hand(a, b):
    for hand in HANDS:
        x, y = a.weight(hand), b.weight(hand)
        assert [c.weight(hand) for c in (a | b, a & b, a - b)] == [
            max(x, y),
            min(x, y),
            round(max(x - y, 0), 9),
        ]
        assert a.without("As 2c").weight(hand) == (0 if "As" in f"{hand:poker}" else x)


def test_a_range_is_built_from_hands():
    assert Range(["AhKh", Pile("Qs Qd")]) == Range("AhKh,QsQd") == Range(Pile("AhKh")) | "QsQd"
    assert Range(Range("AKs:0.5")) == Range("AKs:0.5")
    assert len(Range([])) == 0


def test_ranges_of_other_games_do_not_combine():
    with pytest.raises(TroefError, match="is a range for short deck"):
        Range("AA") | Range("KK", game="6+")
    with pytest.raises(TypeError):
        Range("AA") | 3


def test_an_empty_range_has_no_odds():
    with pytest.raises(TroefError, match="an empty range"):
        poker.odds([Range("AA") - "AA", "KK"])


def test_the_long_form():
    assert f"{Range('QQ+,AQs+:0.5,7h6h'):long}" == "AA,KK,QQ,AKs:0.5,AQs:0.5,7h6h"
    assert len(f"{Range('random'):long}".split(",")) == 169


def test_presets_widen_toward_the_button():
    utg, hijack, cutoff, button, _ = Range.presets().values()
    assert len((utg - hijack) | (hijack - cutoff) | (cutoff - button)) == 0
    assert Range("BTN,!CO") == button - cutoff


def test_answers_to_a_raise_have_names():
    calls, raises = Range("bb-call-btn"), Range("big-blind-3bet-vs-button")
    assert ("AsAh" in raises, "AsAh" in calls, calls.share > Range("BB-call-UTG").share) == (
        True,
        False,
        True,
    )
    assert not Range("btn-4bet-bb") - Range("btn")
    with pytest.raises(TroefError, match="bb-call-btn"):
        Range("co-3bet-btn")


@pytest.mark.parametrize("game", ["holdem", "shortdeck"])
def test_the_multiway_order_is_by_equity_against_three_random_hands(game):
    result = poker.odds(
        ["random"] * 4, game=game, by="combination", method="sample", target_error=2e-4, seed=2
    )
    cases = [result.players[0].by_kind[kind] for kind in best_first(GAMES[game], "multiway")]
    assert len(cases) == len(result.players[0].by_kind)
    for place, better in enumerate(cases):
        assert all(
            worse.equity - better.equity < 3 * (worse.std_error + better.std_error) for worse in cases[place:]
        )


def test_odds_take_an_order():
    wide = Range("40%", order="multiway")
    assert ("9h8h" in wide, "Kh4d" in wide) == (True, False)
    assert poker.odds(["AA", "40%"], order="multiway").equities == poker.odds(["AA", wide]).equities


@pytest.mark.parametrize(
    ("short", "name"),
    [
        ("NLH", "holdem"),
        ("Hold'em", "holdem"),
        ("6+", "shortdeck"),
        ("plo", "omaha"),
        ("PLO8", "omaha-hilo"),
        ("plo5", "omaha5"),
        ("Big O", "omaha5-hilo"),
    ],
)
def test_short_names_of_games(short, name):
    assert game_named(short).name == name
    assert poker.odds(["random"] * 2, game=short, method="sample", target_error=0.1).game == name
