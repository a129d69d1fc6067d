import pickle
import random
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import combinations
from math import sqrt
from multiprocessing import get_context

import pytest
from poker_oracle import brute_force

from troef import Card, IllegalError, LimitError, Pile, TroefError, poker
from troef._kernel import poker as kernel
from troef._support.moments import weighted_std_error
from troef.poker.equity import calculator
from troef.poker.equity.pieces import running_totals
from troef.poker.equity.plain import plain_odds
from troef.poker.equity.plans import OwnBoards, SharedBoards, cheapest_plan
from troef.poker.equity.spot import read_spot
from troef.poker.games import GAMES
from troef.poker.hands.evaluator import evaluator

WIDE = "22+,A2s+,KTs+,ATo+"


@cache
def small_spot(name, board_size, seed):
    """Weighted lists of hands in a deck cut down to few suits or ranks, so that flushes and ties abound."""
    rng, game = random.Random(f"{name} {board_size} {seed}"), GAMES[name]
    seats = rng.randint(2, 4 if game.hole_cards == 2 else 3)
    lean = rng.choice([lambda card: 0, lambda card: card.suit.value, lambda card: card.rank % 14 / 4])
    live = sorted(game.deck, key=lambda card: lean(card) + 1.5 * rng.random())[: seats * game.hole_cards + 9]
    rng.shuffle(live)
    board, pool = Pile(live[:board_size]), live[board_size:]
    players = []
    for seat in range(seats):
        sure = pool[seat * game.hole_cards :][: game.hole_cards]
        others = [rng.sample(live, game.hole_cards) for _ in range(rng.choice([0, 2, 5 if board else 2]))]
        hands = [Pile(sorted(hand)) for hand in (sure, *others)]
        players.append({hand: rng.choice([1, 1, 0.5, 0.125]) for hand in hands})
    dead = game.deck - live
    by = ["category", *["next-card"] * (board_size in (3, 4)), *["combination"] * (game.hole_cards == 2)]
    texts = [",".join(f"{hand:poker}:{weight}" for hand, weight in player.items()) for player in players]
    return (
        texts,
        {"board": board, "dead": dead, "game": name, "by": by},
        brute_force(players, board, dead, name),
    )


def figures(player):
    """Each figure with its standard error."""
    found = {"equity": (player.equity, player.std_error)}
    found |= {kind: tuple(made) for kind, made in player.by_category.items()}
    for cases in filter(None, (player.by_next_card, player.by_combination)):
        found |= {key: (case.equity, case.std_error) for key, case in cases.items()}
    others = ("win", "tie", "high", "low")
    return found | {
        name: (getattr(player, name), None) for name in others if getattr(player, name) is not None
    }


@pytest.mark.parametrize("board_size", [0, 3, 4, 5])
@pytest.mark.parametrize("game", GAMES)
def test_exact_odds_equal_brute_force(game, board_size, every_vector_path):
    for seed in range(8 if GAMES[game].hole_cards == 2 else 2):
        players, options, expected = small_spot(game, board_size, seed)
        result = poker.odds(players, method="exact", **options)
        for player, sums in zip(result.players, expected, strict=True):
            for figure, (value, _) in figures(player).items():
                assert value == pytest.approx(sums[figure][0] / sums[figure][1], abs=1e-12), (players, figure)
            for kind, cases in (Card, player.by_next_card), (Pile, player.by_combination):
                weights = {
                    key: weight for key, (_, weight) in sums.items() if cases and isinstance(key, kind)
                }
                chances = {key: weight / sum(weights.values()) for key, weight in weights.items()}
                assert {key: case.chance for key, case in (cases or {}).items()} == pytest.approx(chances)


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


def test_a_known_matchup():
    first = poker.odds(["AhKh", "QsQd"]).players[0]
    assert (first.win, first.tie, first.std_error) == (787966 / 1712304, 6732 / 1712304, 0)


def test_unknown_cards_equal_the_list_that_they_stand_for():
    rest = Pile.deck() - "AsAh JdTd9c8c Qs9s2h"
    hands = [Pile("AsAh") + two for two in combinations(rest, 2)]
    one, other = (
        poker.odds([held, "JdTd9c8c"], board="Qs9s2h", game="omaha") for held in ("AsAh????", hands)
    )
    assert one.equities == pytest.approx(other.equities, abs=1e-12)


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


def sampler_for(players, dead="", game="holdem", board="", by=()):
    spot = read_spot(players, board, dead, game, by, None, ())
    return spot, kernel.Sampler(spot.in_kernel())


def shares(tally):
    return [[part / one.equity.w for part in (one.equity.wx, one.win, one.tie)] for one in tally.players]


@pytest.mark.parametrize("game", ["holdem", "shortdeck"])
def test_shared_boards_equal_brute_force(game, every_vector_path):
    for seed in range(4):
        players, options, expected = small_spot(game, 0, seed)
        tally = sampler_for(players, options["dead"], game)[1].cross(4000, 70, seed)
        for player, sums in zip(tally.players, expected, strict=True):
            error = 5 * weighted_std_error(player.equity)
            truth = sums["equity"][0] / sums["equity"][1]
            assert player.equity.wx / player.equity.w == pytest.approx(truth, abs=error), players


@pytest.mark.parametrize(
    "players",
    [
        ["As??", "random"],
        ["AKs", "AKo:0.3,22", "76s"],
        ["AhKh", "QsQd", "JcTc", "9d9h", "7s6s", "Ad5d", "KsKc", "3h3c", "8c8d", "22,44,A4s"],
    ],
)
def test_shared_boards_equal_the_exact_count(players):
    exact = [(one.equity, one.win, one.tie) for one in poker.odds(players, method="exact").players]
    sampled = shares(sampler_for(players)[1].cross(20_000, 30, 1))
    assert sampled == [pytest.approx(one, abs=2e-3) for one in exact]


def test_the_error_of_shared_boards_is_honest():
    players = ["QQ+,AKs", WIDE, "77+,AQo+"]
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


def test_the_error_of_a_sample_is_honest():
    players = ["QQ+,AKs", WIDE, "77+,AQo+"]
    truth = poker.odds(players, board="Ks7d2c").equities[0]
    runs = (
        poker.odds(players, board="Ks7d2c", method="sample", target_error=3e-3, seed=s) for s in range(200)
    )
    scores = [(run.equities[0] - truth) / run.players[0].std_error for run in runs]
    assert abs(sum(scores)) / sqrt(200) < 3.5
    assert 0.85 < sqrt(sum(score * score for score in scores) / 200) < 1.15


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


@pytest.mark.parametrize("game", ["holdem", "shortdeck"])
@pytest.mark.parametrize("board", ["", "Ks7d6c", "Th9h6h", "9h8h7c7h", "AhKhQhJh"])
def test_a_duel_gives_what_the_general_count_does(board, game, every_vector_path):
    players = ["TT+,AQ+,T9s:0.5,87s,Ah6h,76o:0.25", "99-77,JJ,AJs+,KQ:0.75,T9,86s,Jh7h"]
    assert kernel.Counter(read_spot(players, board, "6s", game, ()).in_kernel()).is_duel
    duel, general = (poker.odds(players, board=board, dead="6s", game=game, by=by) for by in ((), "category"))
    for ours, theirs in zip(duel.players, general.players, strict=True):
        assert (ours.equity, ours.win, ours.tie) == pytest.approx(
            (theirs.equity, theirs.win, theirs.tie), abs=1e-12
        )


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (["AhKh", "QsQd"], {"board": "Jh7h2c"}),
        (["KhAh", "6s6d", "9c8c"], {"game": "shortdeck"}),
        (["AsAhKsKh", "JdTd9c8c"], {"game": "omaha"}),
        (["AhKh", "QQ+,AK,AKs,KK"], {"board": "Jh7h2c"}),
        (["AhKh", "random"], {"board": "Jh7h2c7s"}),
        (["AhKh", "66+,A6s+"], {"board": "Jh7h6c", "game": "shortdeck"}),
        (["AhKh", "AK,KK", "random", "TT+,AQ+"], {"board": "QsJsTh2c2d"}),
    ],
)
def test_plain_spots_get_the_same_answer_the_short_way(players, options):
    assert plain_odds(players, options.get("board", ""), options.get("game", "holdem"))
    short, long = poker.odds(players, **options), poker.odds(tuple(players), **options)
    assert (short, short.players[0].cards, pickle.loads(pickle.dumps(short))) == (
        long,
        Pile(players[0]),
        long,
    )


@pytest.mark.parametrize(
    ("players", "options", "message"),
    [
        (["AhKh", "AhQd"], {"board": "Jh7h2c"}, "Ah is in player 1's hand and in player 2's hand"),
        (["AhAh", "QQ"], {"board": "Jh7h2c"}, "twice"),
        (["AA", "KK"], {"board": "AsAhAd"}, "no hand left"),
        (["AA", "AA", "AA"], {"board": "Jh7h2c3c4d"}, "cannot be dealt together"),
        (["AA", "22+"], {"board": "Jh7h6c", "game": "shortdeck"}, "not in the deck"),
        (["AA", "KK"], {"board": "Jh7h2c", "game": "shortdeck"}, "2c is not in the deck"),
        (["AA", "KKs"], {"board": "Jh7h2c"}, "neither suited nor offsuit"),
    ],
)
def test_the_short_way_leaves_faults_to_be_named(players, options, message):
    with pytest.raises(TroefError, match=message):
        poker.odds(players, **options)


def test_the_short_way_keeps_a_warning():
    with pytest.warns(UserWarning, match="adds nothing"):
        poker.odds(["AA", "54s+"], board="Jh7h2c")


@pytest.mark.parametrize("seed", range(12))
def test_a_full_board_gives_what_the_general_count_does(seed, every_vector_path):
    rng = random.Random(seed)
    game = rng.choice(["holdem", "shortdeck"])
    ranges = ["TT+,AQ+,T9s:0.5,76o:1e-9", "99-77,JJ,AJs+,KQ:0.75,T9", "A6+,K9+:0.25,66+", "QQ+,AK"]
    players = [rng.choice(["random", "A6+,K6+,Q6+:0.5"]), *rng.choices(ranges, k=rng.randint(1, 3))]
    rng.shuffle(players)
    *board, dead = rng.sample(list(GAMES[game].deck), 6)
    counter = kernel.Counter(read_spot(players, board, [dead], game, ()).in_kernel())
    assert counter.river_work
    *_, river = running_totals(counter.count(piece, 3, False, False, False) for piece in range(3))
    general = poker.odds(players, board=board, dead=[dead], game=game, by="category", method="exact")
    for sums, player in zip(river.players, general.players, strict=True):
        shares = [part / sums.equity.w for part in (sums.equity.wx, sums.win, sums.tie)]
        assert shares == pytest.approx([player.equity, player.win, player.tie], abs=1e-12)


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


@pytest.mark.parametrize("hands", ["TT+,AQs+,AK", "77+,ATs+,KQs,AQo+", "A2+,K2+,QQ"])
def test_ten_players_with_one_narrow_range_share_the_pot(hands):
    result = poker.odds([hands] * 10, method="sample", target_error=3e-3, seed=1)
    assert result.equities == pytest.approx([0.1] * 10, abs=0.012)


def test_a_player_left_with_one_hand_blocks_the_others():
    players = ["AsAh,KsKh", "KsQs", "AsAd,2c2d"]
    sampled = poker.odds(players, method="sample", target_error=1e-3, seed=1)
    assert sampled.equities == pytest.approx(poker.odds(["AsAh", "KsQs", "2c2d"]).equities, abs=4e-3)


@pytest.mark.parametrize("pieces", [2, 7, 50])
def test_the_pieces_of_a_count_add_up_to_the_whole(pieces):
    counter = kernel.Counter(read_spot(["AKo,QQ", "AQ", "JTs,99"], "Ks7s2c", "", "holdem", ()).in_kernel())
    *_, total = running_totals(counter.count(piece, pieces, True, True, True) for piece in range(pieces))
    whole = counter.count(0, 1, True, True, True)
    assert total.__getstate__()[-1] == pytest.approx(whole.__getstate__()[-1], abs=1e-6)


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
