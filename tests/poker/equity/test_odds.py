import pickle
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest
from odds_spots import WIDE

from troef import IllegalError, LimitError, Pile, TroefError, poker
from troef._kernel import poker as kernel
from troef.poker.equity import calculator
from troef.poker.hands.evaluator import evaluator


@pytest.mark.parametrize("method", ["exact", "sample"])
def test_breakdowns_average_back_to_the_total(method):
    by = ["next-card", "combination", "category"]
    result = poker.odds(
        [WIDE, "QQ+,AKs:0.5", "9h8h"], board="Kh7h2c", by=by, method=method, target_error=2e-3, seed=1
    )
    for player in result.players:
        for cases in player.by_next_card, player.by_combination, player.by_kind:
            assert sum(case.chance for case in cases.values()) == pytest.approx(1)
            assert sum(case.chance * case.equity for case in cases.values()) == pytest.approx(player.equity)
        assert sum(made.chance for made in player.by_category.values()) == pytest.approx(1)
    assert pickle.loads(pickle.dumps(result)) == result
    assert hash(result) == hash(pickle.loads(pickle.dumps(result)))


def test_outs_of_known_hands_are_the_cards_that_make_the_best_hand():
    drawing, ahead = poker.odds(["AhKh", "QsQd"], board="Jh7h2c", by="next-card").players
    assert (drawing.outs, ahead.outs) == (Pile("As Ad Ac Ks Kd Kc Qh Th 9h 8h 6h 5h 4h 3h 2h"), Pile())
    assert drawing.by_next_card["9♥"].equity == 1


def test_outs_against_a_range_are_the_cards_that_give_the_most_equity():
    assert poker.odds(["5s5d", "QQ+"], board="9h7h2c", by="next-card").players[0].outs == Pile("5h 5c")


def test_auto_counts_ranges_that_overlap():
    assert poker.odds(["QQ+,AK"] * 6).exact


def test_the_usual_error_gives_way_to_a_limit_of_work(monkeypatch):
    monkeypatch.setattr(calculator, "_USUAL_SECONDS", 0.1)
    with pytest.warns(UserWarning, match="stopped at its limit of work"):
        one, other = (poker.odds(["15%"] * 9, seed=1, threads=threads) for threads in (1, 2))
    assert one == other
    assert 1e-4 < one.players[0].std_error < 1e-2


def test_an_error_that_would_take_hours_is_refused():
    with pytest.raises(LimitError, match=r"an error of 1e-06 would take about .* hours"):
        poker.odds(["15%"] * 9, target_error=1e-6)


@pytest.mark.parametrize("method", ["exact", "sample"])
def test_workers_and_vectors_do_not_change_the_answer(method, every_vector_path):
    def odds(**options):
        return poker.odds([WIDE, "15%:0.3,AA"], method=method, target_error=1e-3, seed=5, **options)

    # Not forked: AddressSanitizer can hang in the child of a process that has threads.
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        assert odds(threads=1) == odds(threads=3) == odds(executor=pool)


def test_auto_is_exact_for_the_widest_heads_up_spot():
    assert poker.odds(["random,AhKh:0.3,7c2d:0"] * 2).exact


def test_auto_samples_when_the_breakdowns_would_take_long():
    question = {"board": "Qs9h4c", "by": ["next-card", "combination"], "target_error": 0.01, "seed": 1}
    assert not poker.odds(["3%"] * 6, **question).exact


def test_progress_cancels_by_raising():
    def stop(fraction):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        poker.odds([WIDE] * 6, target_error=1e-5, progress=stop)


@pytest.mark.parametrize("method", ["exact", "sample"])
def test_progress_rises_to_one(method):
    seen = []
    poker.odds([WIDE, WIDE], method=method, target_error=1e-3, progress=seen.append)
    assert len(seen) > 1
    assert seen == sorted(seen)
    assert seen[-1] == 1


@pytest.mark.parametrize(
    ("players", "options", "message"),
    [
        (["AhKh", "AhQd"], {}, "Ah is in player 1's hand and in player 2's hand"),
        (["AhKh", "QQ"], {"board": "Ah7d2c"}, "Ah is on the board and in player 1's hand"),
        (["AA", "KK"], {"dead": "AsAhAd"}, r"player 1 \('AA'\) has no hand left beside the dead cards"),
        (["AA", "KK", "AA", "AA"], {}, r"player 1 .*player 3 .* and player 4 .* cannot be dealt together"),
        (["A2+"] * 5 + ["random"] * 5, {}, r"and player 5 \('A2\+'\) cannot"),
        (["A2+,K2+"] * 9, {}, "cannot be dealt together"),
        (["22-TT"] * 10, {"dead": "2c3c4c5c6c7c8c9cTc"}, "cannot be dealt together"),
        (["AA", "KK"], {"board": "Ks7d"}, "0, 3, 4 or 5"),
        (["AA"], {}, "2 to 10"),
        (["random"] * 11, {}, "2 to 10"),
        ("AhKh", {}, "a list"),
        (["AA", ""], {}, "no hand in it"),
        (["AA", None], {}, "no hand or range"),
        (["AhKhQh", "QQ"], {}, "3 cards, but a player in hold'em holds 2"),
        (["As2s", "QQ"], {"game": "shortdeck"}, "2s is not in the deck"),
        ([poker.Range("22+"), "QQ"], {"game": "shortdeck"}, "not in the deck"),
        (["AsAh???", "random"], {"game": "omaha"}, r"write \?\? for each"),
        (["AsKs", "random"], {"game": "omaha"}, "2 cards, but a player in Omaha holds 4"),
        (["random"] * 8, {"game": "omaha6"}, "need 53 cards"),
        (["AA", "KK"], {"by": "next-card"}, "board of 3 or 4"),
        (["AA", "KK"], {"by": "colour"}, "next-card, combination or category"),
        (["AA", "KK"], {"method": "guess"}, "auto, exact or sample"),
        (["AA", "KK"], {"target_error": float("nan")}, "target error"),
        (["AA", "KK"], {"threads": 0}, "at least 1"),
        (["AA", "KK"], {"seed": "x"}, "whole number"),
    ],
)
def test_a_bad_question_is_named(players, options, message):
    with pytest.raises(TroefError, match=message):
        poker.odds(players, **options)


def test_exact_work_of_hours_is_refused():
    with pytest.raises(LimitError, match="hours"):
        poker.odds(["random"] * 9, method="exact")


@pytest.mark.parametrize(
    "held",
    [
        "AsAhKsKh, 2c2d3c3d",
        "AsAhKsKh 2c2d3c3d",
        "As Ah Ks Kh\n2c 2d 3c 3d\n",
        ["AsAhKsKh", Pile("2c2d3c3d")],
        "AsAhKsKh:0.5 2c2d3c3d:50%",
    ],
)
def test_a_list_of_omaha_hands_in_any_notation(held):
    apart = [poker.odds([hand, "JdTd9c8c"], game="omaha").equities[0] for hand in ("AsAhKsKh", "2c2d3c3d")]
    assert poker.odds([held, "JdTd9c8c"], game="omaha").equities[0] == pytest.approx(sum(apart) / 2)


@pytest.mark.parametrize(
    "hand", ["Ah Kh", "A♥,K♥", "[ah kh]", ["Ah", "Kh"], Pile("AhKh"), poker.Range("AhKh")]
)
def test_a_hand_in_any_notation(hand):
    assert poker.odds([hand, "QQ"]).equities == poker.odds(["AhKh", "QQ"]).equities


def test_a_repeated_card_in_a_hand_is_illegal():
    with pytest.raises(IllegalError, match="Ah appears twice"):
        poker.odds(["AhAh", "QQ"])


@pytest.mark.parametrize(
    ("players", "board"),
    [
        (({7: 1.0}, {48: 1.0}), 0),
        (({3: 1.0, 4: 1.0}, {48: 1.0}), 0),
        (({3: float("nan")}, {48: 1.0}), 0),
        (({1 << 60 | 1: 1.0}, {48: 1.0}), 0),
        (({0: 1.0},) * 11, 0),
        (({0: 1.0},) * 2, 63),
        (({3: 1.0}, {3: 1.0}), 0),
        (({}, {3: 1.0}), 0),
    ],
)
@pytest.mark.parametrize("method", [kernel.Counter, kernel.Sampler])
def test_the_kernel_trusts_nothing(players, board, method):
    with pytest.raises(ValueError, match=r"spot|mask"):
        method(kernel.Spot(evaluator("holdem"), players, board, 0))
