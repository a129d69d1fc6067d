import pickle
import random
from itertools import combinations
from math import sqrt

import pytest
from odds_spots import WIDE, figures, shares, small_spot

from troef import LimitError, poker
from troef._kernel import poker as kernel
from troef._support.moments import weighted_std_error
from troef.poker.equity.sampled import MonteCarlo
from troef.poker.equity.sampling_plans import OwnBoards, SharedBoards, cheapest_plan
from troef.poker.equity.spot import read_spot
from troef.poker.games import GAMES


def sampler_for(players, dead="", game="holdem", board="", by=()):
    spot = read_spot(players, board, dead, game, by, None, ())
    return spot, kernel.Sampler(spot.in_kernel())


def shared_boards_for(*spot, **options):
    return kernel.SharedBoardSampler(sampler_for(*spot, **options)[1])


@pytest.mark.parametrize("board_size", [0, 3, 4, 5])
@pytest.mark.parametrize("game", GAMES)
def test_sampled_odds_equal_brute_force(game, board_size, every_vector_path):
    for seed in range(2):
        players, options, expected = small_spot(game, board_size, seed)
        result = poker.odds(players, method="sample", target_error=2e-3, seed=seed, **options)
        for player, sums in zip(result.players, expected, strict=True):
            for figure, (value, error) in figures(player).items():
                truth = sums[figure][0] / sums[figure][1]
                assert value == pytest.approx(truth, abs=5 * (error or 4e-3)), (players, figure)


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (["15%", "QQ+,AKs:0.5,7h6h"], {"dead": "AhKd"}),
        (["AA", "KK,AKs", "JTs,55", "random"], {"board": "Th9h2c"}),
        (["As??", "random"], {"game": "shortdeck"}),
        (["AsAh????", "JdTd9c8c"], {"game": "omaha-hilo"}),
        (["AsAhKsKh2d3c", "random"], {"game": "omaha6", "board": "Qs9s2h5c4d"}),
    ],
)
def test_the_methods_agree_on_a_full_deck(players, options):
    exact = poker.odds(players, method="exact", **options)
    sampled = poker.odds(players, method="sample", target_error=1e-3, seed=1, **options)
    assert (exact.exact, sampled.exact) == (True, False)
    assert sampled.equities == pytest.approx(exact.equities, abs=4e-3)


def test_the_error_of_a_sample_is_honest():
    players = ["QQ+,AKs", WIDE, "77+,AQo+"]
    truth = poker.odds(players, board="Ks7d2c").equities[0]
    runs = (
        poker.odds(players, board="Ks7d2c", method="sample", target_error=3e-3, seed=s) for s in range(200)
    )
    scores = [(run.equities[0] - truth) / run.players[0].std_error for run in runs]
    assert abs(sum(scores)) / sqrt(200) < 3.5
    assert 0.85 < sqrt(sum(score * score for score in scores) / 200) < 1.15


@pytest.mark.parametrize("game", ["holdem", "shortdeck"])
def test_shared_boards_equal_brute_force(game, every_vector_path):
    for seed in range(4):
        players, options, expected = small_spot(game, 0, seed)
        tally = shared_boards_for(players, options["dead"], game).sample(4000, 100, seed)
        for player, sums in zip(tally.players, expected, strict=True):
            error = 5 * weighted_std_error(player.equity)
            truth = sums["equity"][0] / sums["equity"][1]
            assert player.equity.wx / player.equity.w == pytest.approx(truth, abs=error), players


@pytest.mark.parametrize(
    "players",
    [
        ["As??", "random"],
        ["AKs", "AKo:0.3,22", "76s"],
        ["AA,72o:0.001,98s:0.0007", "AA:0.9,KK:0.37", "AKs,55:0.013"],
        ["AA,72o:1e-30", "KK:1e-9,32s:3e-9"],
        ["QQ+,AK"] * 5,
        ["AhKh", "QsQd", "JcTc", "9d9h", "7s6s", "Ad5d", "KsKc", "3h3c", "8c8d", "22,44,A4s"],
    ],
)
def test_shared_boards_equal_the_exact_count(players):
    exact = [(one.equity, one.win, one.tie) for one in poker.odds(players, method="exact").players]
    sampled = shares(shared_boards_for(players).sample(20_000, 30, 1))
    assert sampled == [pytest.approx(one, abs=2e-3) for one in exact]


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (["AA,72o:0.000001"] * 3, {}),
        (["15%", "15%"], {"board": "Ks7d2c"}),
        (["random", "random"], {"game": "plo4"}),
    ],
)
def test_boards_are_not_shared_where_that_cannot_work(players, options):
    sampler = shared_boards_for(players, **options)
    assert sampler.share == 0
    with pytest.raises(ValueError, match="cannot share boards"):
        sampler.sample(1, 30, 1)


@pytest.mark.parametrize(
    "players", [["QQ+,AKs", WIDE, "77+,AQo+"], ["AA,KQs:0.3", "AKo,JJ:0.6", "AA,76s:0.1"]]
)
def test_the_error_of_shared_boards_is_honest(players):
    truth, plan = poker.odds(players).equities[0], SharedBoards(*sampler_for(players))
    means = (plan.sample(1000, seed).players[0].equity for seed in range(200))
    scores = [(mean.wx / mean.w - truth) / weighted_std_error(mean) for mean in means]
    assert abs(sum(scores)) / sqrt(200) < 3.5
    assert 0.85 < sqrt(sum(score * score for score in scores) / 200) < 1.15


@pytest.mark.parametrize(
    ("players", "options", "error", "expected"),
    [
        (["15%"] * 4, {}, 1e-4, SharedBoards),
        (["15%"] * 4, {}, 1e-2, OwnBoards),
        (["15%"] * 4, {"board": "Ks7d2c"}, 1e-4, OwnBoards),
        (["15%"] * 4, {"by": "category"}, 1e-4, OwnBoards),
        (["AhKh", "QsQd", "JcTc"], {}, 1e-4, OwnBoards),
        (["random"] * 3, {"game": "plo4"}, 1e-4, OwnBoards),
    ],
)
def test_boards_are_shared_only_where_it_pays(players, options, error, expected):
    assert type(cheapest_plan(*sampler_for(players, **options), error)) is expected


@pytest.mark.parametrize(
    "players",
    [
        ["AA,72o:0.000000001"] * 3,
        ["AA,72o:0.0000001", "AA,65s:0.0000003", "AA,KK:0.0000002"],
        ["QQ+,AKs", "KK+", "QQ+", "JJ+", "AK,AQ", "KQs,JJ"],
    ],
)
def test_ranges_that_rarely_fit_together_are_sampled_without_bias(players):
    exact = poker.odds(players, method="exact")
    sampled = poker.odds(players, method="sample", target_error=1e-3, seed=1)
    assert sampled.equities == pytest.approx(exact.equities, abs=4e-3)


@pytest.mark.parametrize("seed", range(12))
def test_tiny_weights_that_force_the_deal_are_sampled_without_bias(seed):
    rng = random.Random(seed)
    hands = [one + other for one, other in combinations(["As", "Ks", "Js", "9s", "Th", "9h", "8h"], 2)]
    weights = ["1", "0.5", "0.01", "1e-6", "1e-15", "1e-30"]
    players = [",".join(f"{hand}:{rng.choice(weights)}" for hand in rng.sample(hands, 9)) for _ in range(3)]
    question = {"players": [*players, "random"], "board": "AhQsKh"}
    exact = poker.odds(**question, method="exact")
    sampled = poker.odds(**question, method="sample", target_error=2e-3, seed=1)
    assert sampled.equities == pytest.approx(exact.equities, abs=8e-3)


def test_tiny_weights_are_refused_where_deals_must_be_weighed():
    with pytest.raises(LimitError, match="a weight as small as 1e-08"):
        poker.odds(["AA,KK@0.000001%", "AA,QQ", "AA,JJ"], game="omaha5", method="sample")


@pytest.mark.parametrize("hands", ["TT+,AQs+,AK", "77+,ATs+,KQs,AQo+", "A2+,K2+,QQ"])
def test_ten_players_with_one_narrow_range_share_the_pot(hands):
    result = poker.odds([hands] * 10, method="sample", target_error=3e-3, seed=1)
    assert result.equities == pytest.approx([0.1] * 10, abs=0.012)


def test_a_player_left_with_one_hand_blocks_the_others():
    players = ["AsAh,KsKh", "KsQs", "AsAd,2c2d"]
    sampled = poker.odds(players, method="sample", target_error=1e-3, seed=1)
    assert sampled.equities == pytest.approx(poker.odds(["AsAh", "KsQs", "2c2d"]).equities, abs=4e-3)


@pytest.mark.parametrize("players", [["15%"] * 4, ["AhKh", "QsQd", "JcTc"]])
def test_a_worker_samples_as_its_parent_without_a_trial_of_its_own(players, monkeypatch):
    sampling = MonteCarlo(sampler_for(players)[0], 5e-4, 1)
    monkeypatch.delattr("troef.poker.equity.sampled.cheapest_plan")
    assert shares(pickle.loads(pickle.dumps(sampling))(3)) == shares(sampling(3))
