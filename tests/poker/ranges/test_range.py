import contextlib
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from troef import LimitError, Pile, TroefError, poker
from troef.poker import Range
from troef.poker.games import GAMES
from troef.poker.ranges.hand_classes import best_first


@pytest.mark.parametrize(
    ("text", "size", "short"),
    [
        ("ak", 16, "AKs,AKo"),
        ("KAs", 4, "AKs"),
        ("AKs+", 4, "AKs"),
        ("A10s+", 16, "ATs+"),
        ("A2s - A5s", 16, "A5s-A2s"),
        ("22–99", 48, "99-22"),
        ("76s-JTs", 20, "JTs,T9s,98s,87s,76s"),
        ("\ufeffQQ+;\r\nAA,", 18, "QQ+"),
        ("AA,A5s-A2s,KK", 28, "KK+,A5s-A2s"),
        ("K♥A♥ 6c5c", 2, "AhKh,6c5c"),
        ("Any", 1326, "random"),
        ("100%", 1326, "random"),
        ("0.1%", 6, "AA"),
        ("0%", 0, ""),
        ("AKs: 33.3%, AQs:.333", 8, "AQs+:0.333"),
        ("[50]AKs,AQs[/50] [25%]QQ[/25%]", 14, "QQ:0.25,AQs+:0.5"),
        ("AKs,AhKh:0,AsKs:1e-05", 3, "AsKs:0.00001,AdKd,AcKc"),
        ("AA:0.5,KK+,AA:0.5", 12, "AA:0.5,KK"),
    ],
)
@pytest.mark.filterwarnings("ignore:the . in 'T9s")
def test_reading_and_writing(text, size, short):
    hands = Range(text)
    assert (len(hands), str(hands)) == (size, short)
    assert hands == Range(short) == eval(repr(hands)) == pickle.loads(pickle.dumps(hands))


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("AA,zz,KK", "zz"),
        ("AAs", "AAs"),
        ("AhAh", "AhAh"),
        ("AhKhQh", "AhKhQh"),
        ("A5s-K2s", "A5s-K2s"),
        ("A5s-A2o", "A5s-A2o"),
        ("AA-A2", "AA-A2"),
        ("QQ+-", "QQ+-"),
        ("AKs:50", "AKs:50"),
        ("AKs:-1", "AKs:-1"),
        ("AKs:nan", "AKs:nan"),
        ("AKs:", "AKs:"),
        ("AKs:0,75", "0,75"),
        ("[50]AKs", "[50]"),
        ("[50]AKs[/40]", "[/40]"),
        ("[50]AKs:0.2[/50]", "AKs:0.2"),
        ("AKs]", "AKs]"),
        ("120%", "120%"),
    ],
)
def test_an_item_that_is_not_understood_is_named(text, named):
    with pytest.raises(TroefError) as error:
        Range(text)
    assert named in str(error.value)


def test_range_text_has_a_limit():
    assert len(Range("AA," * 21_000)) == 6
    with pytest.raises(LimitError):
        Range("AA," * 22_000)


def test_a_range_is_a_collection_of_hands():
    hands = Range("AKs:0.5,AsKs")
    assert (next(iter(hands)), "Kh Ah" in hands, "AhKd" in hands) == (Pile("AsKs"), True, False)
    assert (hands.share, hands.grid()[0]["AKs"]) == (2.5 / 1326, 0.625)


def test_short_deck_ranges_keep_to_its_deck():
    assert len(Range("random", game="shortdeck")) == 630
    assert len(Range("50%", game="shortdeck")) == pytest.approx(315, abs=6)
    with pytest.raises(TroefError, match=r"'22\+' has cards that are not in the deck"):
        Range("22+", game="shortdeck")


@pytest.mark.parametrize("game", ["holdem", "shortdeck"])
def test_the_top_hands_are_in_order_of_equity_against_a_random_hand(game):
    cases = poker.odds(["random", "random"], game=game, by="combination").players[0].by_kind
    assert best_first(GAMES[game]) == sorted(cases, key=lambda kind: -cases[kind].equity)


HANDS = st.sampled_from(best_first(GAMES["holdem"])) | st.sampled_from([f"{h:poker}" for h in Range("5%")])


@given(st.dictionaries(HANDS, st.sampled_from([0, 0.5, 1]) | st.floats(1e-30, 1)))
def test_any_range_survives_being_written(weights):
    hands = Range(",".join(f"{hand}:{weight}" for hand, weight in weights.items()))
    assert Range(str(hands)) == hands


PIECES = st.sampled_from([*"AKT92sho+-:%.,; []/?05e", "10", "[50]", "[/50]", "random", "??", "AhKh", "♥"])


@given(st.text() | st.lists(PIECES).map("".join), st.sampled_from(list(GAMES)))
def test_any_text_is_a_player_or_an_error(text, game):
    with contextlib.suppress(TroefError):
        result = poker.odds([text, "random"], game=game, method="sample", target_error=0.1, seed=1)
        assert sum(result.equities) == pytest.approx(1)
