from collections import Counter

import pytest

from troef import IllegalError, LimitError, NotationError, poker
from troef.poker import Deal, Range

VIEW = Deal([100] * 3, holes=["AsAh", None, None], board="Kd 7c 2h", seed=1).call().call().call().view(0)


def test_hands_come_by_weight_and_without_the_cards_in_view():
    deals = [VIEW.sample(seed=seed, ranges={1: "AA,KK:0.5"}) for seed in range(1000)]
    assert all(deal.view(0) == VIEW for deal in deals[:20])
    counts = Counter(f"{deal.holes[1]:poker}" for deal in deals)
    assert counts == pytest.approx({"AdAc": 400, "KsKh": 200, "KsKc": 200, "KhKc": 200}, abs=50)


def test_no_seat_has_first_pick():
    # Three deals fit, and seat 1 has queens in one. With first pick it would have them half the time.
    ranges = {1: Range("QsQh,JsJh"), 2: "QsQd,TsTh"}
    deals = [VIEW.sample(seed=seed, ranges=ranges) for seed in range(900)]
    assert sum(deal.holes[1] in Range("QQ") for deal in deals) == pytest.approx(300, abs=45)
    assert deals[0] == VIEW.sample(seed=0, ranges=dict(reversed(ranges.items())))


@pytest.mark.parametrize(
    ("game", "text"), [("shortdeck", "KK,76s"), ("omaha", "KK$ds"), ("omaha-hilo", "A2"), ("omaha5", "KK")]
)
def test_other_games(game, text):
    view = Deal([100] * 2, game=game, seed=1).view(0)
    for seed in range(10):
        deal = view.sample(seed=seed, ranges={1: text})
        assert deal.view(0) == view
        assert deal.holes[1] in Range(text, game=game).without(view.hole)


def test_no_ranges_change_no_card():
    assert VIEW.sample(seed=1, ranges={}) == VIEW.sample(seed=1)


@pytest.mark.parametrize(
    ("ranges", "error", "words"),
    [
        ("KK", NotationError, "map seats"),
        ({"1": "KK"}, NotationError, "whole number"),
        ({3: "KK"}, LimitError, "at most 2"),
        ({0: "KK"}, IllegalError, "seat 0 are in view"),
        ({1: "AsKs"}, IllegalError, "'AsKs' has no hand without"),
        ({1: None}, NotationError, "a range is text"),
        ({1: Range("AA", game="omaha")}, IllegalError, "range for Omaha"),
        ({1: "AA", 2: "AA"}, LimitError, "did not fit together"),
    ],
)
def test_bad_ranges(ranges, error, words):
    with pytest.raises(error, match=words):
        VIEW.sample(ranges=ranges)


def test_cards_that_come_together_are_in_no_order():
    def view(hole, board):
        deal = poker.Deal([100] * 2, holes=[hole, "2c2d"], board=board)
        return deal.call().call().call().call().view(0)

    same = {view("AsKh", "3c 4d 5h 9s"), view("KhAs", "5h 3c 4d 9s")}
    assert len(same) == 1
    assert not same & {view("AsKh", "3c 4d 9s 5h"), view("AhKs", "3c 4d 5h 9s")}
