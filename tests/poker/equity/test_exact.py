import pickle
import random
from itertools import combinations

import pytest
from odds_spots import figures, shares, small_spot

from troef import Card, Pile, TroefError, poker
from troef._kernel import poker as kernel
from troef.poker.equity.pieces import running_totals
from troef.poker.equity.shortcut import plain_odds
from troef.poker.equity.spot import read_spot
from troef.poker.games import GAMES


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


@pytest.mark.parametrize("game", ["holdem", "shortdeck"])
@pytest.mark.parametrize("board", ["", "Ks7d6c", "Th9h6h", "9h8h7c7h", "AhKhQhJh"])
def test_the_heads_up_counter_gives_what_the_general_count_does(board, game, every_vector_path):
    players = ["TT+,AQ+,T9s:0.5,87s,Ah6h,76o:0.25", "99-77,JJ,AJs+,KQ:0.75,T9,86s,Jh7h"]
    assert kernel.Counter(read_spot(players, board, "6s", game, ()).in_kernel()).is_heads_up
    heads_up, general = (
        poker.odds(players, board=board, dead="6s", game=game, by=by) for by in ((), "category")
    )
    for ours, theirs in zip(heads_up.players, general.players, strict=True):
        assert (ours.equity, ours.win, ours.tie) == pytest.approx(
            (theirs.equity, theirs.win, theirs.tie), abs=1e-12
        )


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
    for ours, player in zip(shares(river), general.players, strict=True):
        assert ours == pytest.approx([player.equity, player.win, player.tie], abs=1e-12)


@pytest.mark.parametrize("pieces", [2, 7, 50])
def test_the_pieces_of_a_count_add_up_to_the_whole(pieces):
    counter = kernel.Counter(read_spot(["AKo,QQ", "AQ", "JTs,99"], "Ks7s2c", "", "holdem", ()).in_kernel())
    *_, total = running_totals(counter.count(piece, pieces, True, True, True) for piece in range(pieces))
    whole = counter.count(0, 1, True, True, True)
    assert total.__getstate__()[-1] == pytest.approx(whole.__getstate__()[-1], abs=1e-6)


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


def test_the_short_way_refuses_two_readings():
    with pytest.raises(TroefError, match="54s-AKs"):
        poker.odds(["AA", "54s+"], board="Jh7h2c")
