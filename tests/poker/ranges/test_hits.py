import json
import pickle
import random
from collections import Counter
from itertools import combinations

import pytest

from troef import Pile, TroefError, poker
from troef.poker.games import GAMES

BIG = ("straight flush", "four of a kind", "full house", "flush", "straight")


def made(hole, board, game):
    best = poker.best_hand(hole, board=board, game=game)
    ranks, (low, high) = [card.rank for card in board], sorted(card.rank for card in hole)
    top, second = [*sorted(set(ranks), reverse=True), 0][:2]
    if best.category.value in BIG:
        if best.category.value == "four of a kind" and 4 in Counter(ranks).values():
            return "ace high" if high == 14 and top != 14 else "no made hand"
        return (
            "no made hand"
            if len(board) == 5 and best == poker.best_hand(board, game=game)
            else best.category.value
        )
    if low == high:
        return (
            "set"
            if low in ranks
            else "overpair"
            if low > top
            else "pocket pair below top"
            if low > second
            else "weak pair"
        )
    paired = [rank for rank in (high, low) if rank in ranks]
    if not paired:
        return "ace high" if high == 14 else "no made hand"
    if any(ranks.count(rank) == 2 for rank in paired):
        return "trips"
    return (
        "two pair"
        if len(paired) == 2
        else {top: "top pair", second: "middle pair"}.get(paired[0], "weak pair")
    )


def draws(hole, board, game, kind):
    if len(board) == 5 or kind in BIG[:4] or 4 in Counter(card.rank for card in board).values():
        return set()
    lowest = GAMES[game].ranking.lowest
    straights = [{14, *range(lowest, lowest + 4)}, *(set(range(low, low + 5)) for low in range(lowest, 11))]
    held, shown = ({card.rank for card in cards} for cards in (hole + board, board))
    suited = max(sum(card.suit == own.suit for card in hole + board) for own in hole)
    outs = {
        r
        for r in range(2, 15)
        if any(s <= held | {r} for s in straights) and not any(s <= shown | {r} for s in straights)
    }
    outs = outs if kind != "straight" else set()
    three = any(len(s & held) == 3 > len(s & shown) for s in straights)
    found = {
        "flush draw": suited == 4,
        "open-ended": len(outs) > 1,
        "gutshot": len(outs) == 1,
        "combo draw": suited == 4 and outs,
        "pair and draw": "pair" in kind and kind != "two pair" and (suited == 4 or outs),
        "overcards": kind in ("ace high", "no made hand") and min(card.rank for card in hole) > max(shown),
        "backdoor flush draw": suited == len(board) == 3,
        "backdoor straight draw": len(board) == 3 and three and not outs and kind != "straight",
    }
    return {name for name in found if found[name]}


ODD_BOARDS = [
    "KhKdKc",
    "KhKdKcKs",
    "KhKdKc7s7d",
    "KhKd7c7s",
    "6h7d8c9sTs",
    "7h9hJhKh6h",
    "7h8h9hThJh",
    "7h8h9hTh",
]


@pytest.mark.parametrize("game", ["holdem", "shortdeck"])
def test_every_hand_is_where_the_rules_put_it(game):
    rng = random.Random(1)
    deck = list(GAMES[game].deck)
    for board in [*map(Pile, ODD_BOARDS), *(Pile(rng.sample(deck, 3 + n % 3)) for n in range(12))]:
        result = poker.hits("random", board=board, game=game)
        assert sum(map(len, result.made.values())) == len(result.range) == result.combinations
        for hole in rng.sample(list(result.range), 150):
            kind = made(hole, board, game)
            assert hole in result.made[kind], (hole, board)
            assert {name for name, hands in result.draws.items() if hole in hands} == draws(
                hole, board, game, kind
            ), (hole, board)


def test_keeping_rows():
    result = poker.hits("TT+,AKs:0.5,QhJh", board="Kh9h4c", dead="Ts")
    assert result.keep("Top-Pair+, flush draw") == poker.Range("KK+,AKs:0.5,QhJh").without("Kh")
    assert result.share(["set"]) == 3 / result.combinations == 3 / 26.5
    assert pickle.loads(pickle.dumps(result)) == result
    row = json.loads(json.dumps(result.to_dict()))["draws"]["combo draw"]
    assert row == {"combinations": 1, "share": 1 / 26.5, "range": "QhJh", "weights": {"QhJh": 1}}
    assert "pocket pair below top" in result._repr_html_()


def test_a_flush_is_above_a_full_house_in_short_deck():
    assert list(poker.hits("AA", board="KhKd9h", game="6+").made)[2:4] == ["flush", "full house"]


def test_an_empty_range_hits_nothing():
    assert poker.hits("", board="Kh9h4c").to_dict()["made"]["set"]["share"] == 0
    assert poker.flop_hits("").share("set+") == 0


def test_the_average_flop_is_the_mean_of_all_flops():
    live = Pile("Ah Kh Qh Jh Th As Ks Kd 9c 9d 2h")
    dead, hands = Pile.deck() - live, poker.Range("AKs,99:0.5,QJs:0.25,A2")
    totals = Counter()
    for flop in combinations(live, 3):
        result = poker.hits(hands, board=flop, dead=dead).to_dict()
        totals.update({name: row["combinations"] for name, row in (result["made"] | result["draws"]).items()})
        totals["all"] += result["combinations"]
    mean = poker.flop_hits(hands, dead=dead)
    whole = totals.pop("all")
    assert mean.made | mean.draws == pytest.approx({name: total / whole for name, total in totals.items()})
    assert "straight flush" in mean._repr_html_()


@pytest.mark.parametrize(
    ("options", "keep", "said"),
    [
        ({"board": "Kh9h"}, "set", "3, 4 or 5 cards"),
        ({"dead": "Kh"}, "set", "Kh is on the board and dead"),
        ({"game": "6+"}, "set", "4c is not in the deck"),
        ({"game": "plo"}, "set", "two-card hands"),
        ({}, "set, top-pear", "top-pear"),
        ({}, "gutshot+", "no order"),
        ({}, "", "choose from"),
    ],
)
def test_refusals(options, keep, said):
    with pytest.raises(TroefError, match=said):
        poker.hits("AA", **{"board": "Kh9h4c"} | options).keep(keep)
