import pickle

import pytest

from troef import TroefError, poker
from troef.poker import Range


@pytest.fixture(scope="module")
def heads_up():
    return poker.push_fold([10, 10])


def test_heads_up_at_ten_big_blinds(heads_up):
    assert (heads_up.range(0).share, heads_up.range(1, all_in=[0]).share) == pytest.approx(
        (0.583, 0.374), abs=0.002
    )
    assert heads_up.values == pytest.approx((9.9546, 10.0454), abs=1e-4)
    assert (heads_up.exact, heads_up.exploitability < 2e-5) == (True, True)


def test_the_gain_of_a_call_follows_from_its_equity(heads_up):
    equity = poker.odds(["Kh9h", heads_up.range(0)]).equities[0]
    assert (
        heads_up.gain(1, "Kh9h", all_in=[0])
        == heads_up.gain(1, "k9s", all_in=[0])
        == pytest.approx(20 * equity - 9, abs=1e-5)
    )


def test_a_chart_pickles_and_draws_itself(heads_up):
    assert pickle.loads(pickle.dumps(heads_up)).to_dict() == heads_up.to_dict()
    assert "BB calls SB 37." in heads_up._repr_html_()


def test_a_fixed_range_gets_its_best_reply():
    chart = poker.push_fold([10, 10], fixed={1: "AA"})
    assert (chart.range(0), chart.range(1, all_in=[0])) == (Range("random"), Range("AA"))


def test_three_who_always_go_all_in_get_their_equities():
    fixed = {0: "random", (1, (0,)): "random", (2, (0, 1)): "random"}
    chart = poker.push_fold([4, 10, 10], fixed=fixed, threads=1)
    assert chart.values == pytest.approx([4, 10, 10], abs=0.03)
    three, two = (
        poker.odds(["AA", "random", "random"], target_error=1e-3, method="sample", seed=1),
        poker.odds(["AA", "random"]),
    )
    assert chart.gain(2, "AA", all_in=[0, 1]) == pytest.approx(
        12 * three.equities[0] + 12 * two.equities[0] - 9, abs=0.1
    )


def test_on_the_bubble_the_middle_stack_folds_what_chips_would_call():
    by_prizes = poker.push_fold([3, 20, 12], ante=0.1, payouts=[50, 50])
    assert by_prizes.range(1).share > 0.95
    assert by_prizes.gain(2, "AKs", all_in=[1]) < 0
    assert sum(by_prizes.values) == pytest.approx(100)


def test_a_blind_that_is_all_in_has_no_choice():
    chart = poker.push_fold([5, 0.8])
    assert chart.range(1, all_in=[0]) == chart.range(0) == Range("random")
    assert chart.values == pytest.approx([5, 0.8], abs=1e-5)


def test_a_blind_that_cannot_cover_the_small_one_leaves_no_decision():
    assert poker.push_fold([5, 0.4]).values == pytest.approx([5, 0.4], abs=1e-5)


@pytest.mark.parametrize("small_blind", [0, 1])
def test_a_small_blind_of_nothing_or_of_a_whole_blind_still_pushes_or_folds(small_blind):
    chart = poker.push_fold([10, 10], small_blind=small_blind)
    pushes, gains = chart.range(0).grid(), chart.gains(0)
    won = (
        sum(weight * gains[name] * len(Range(name)) for row in pushes for name, weight in row.items()) / 1326
    )
    assert chart.values[0] == pytest.approx(10 - small_blind + won, abs=1e-4)


def test_a_chart_behind_a_seat_that_never_folds_fits_its_own_gains():
    chart = poker.push_fold([40, 10, 10, 10], payouts=[50, 30, 20], ante=0.125)
    assert (chart.range(0).share, chart.range(3, all_in=[1]).share) == pytest.approx((1, 0.07), abs=0.015)
    for turn in chart.to_dict()["ranges"]:
        weights = {name: weight for row in Range(turn["range"]).grid() for name, weight in row.items()}
        assert max(max(gain, 0) - weights[name] * gain for name, gain in turn["gains"].items()) < 0.04, turn


def test_a_chart_says_which_game_it_solves(heads_up):
    assert heads_up.to_dict()["game"] == "push or fold"
    assert "troef preflop" in heads_up._repr_html_()


def test_deep_stacks_get_a_warning():
    with pytest.warns(UserWarning, match="40 big blinds"):
        poker.push_fold([40, 100])


@pytest.mark.parametrize(
    ("stacks", "options", "message"),
    [
        ([10], {}, "2 to 9 stacks"),
        ([10] * 10, {}, "9 stacks at most"),
        ([10, 0], {}, "player 2 has no chips"),
        ([10, 10, 0.4, 0.7], {}, "put 2 players all in"),
        ([10, 10], {"ante": -1}, "the ante"),
        ([10, 10], {"payouts": []}, "no prizes"),
        ([10, 12, 8], {"payouts": [1] * 10}, "nothing to play for"),
        ([10, 10], {"bounties": [1, 1]}, "give the payouts"),
        ([10, 10], {"payouts": [1], "bounties": [1]}, "each of the 2 players"),
        ([10, 10], {"fixed": {2: "AA"}}, "a seat"),
        ([10, 10], {"fixed": {(0, (1,)): "AA"}}, "does not act before"),
    ],
)
def test_a_bad_question_is_named(stacks, options, message):
    with pytest.raises(TroefError, match=message):
        poker.push_fold(stacks, **options)


def test_a_turn_that_does_not_exist_is_refused(heads_up):
    with pytest.raises(TroefError, match="the big blind has won"):
        heads_up.range(1)
    with pytest.raises(TroefError, match="not one hand"):
        heads_up.gain(0, "AK")
