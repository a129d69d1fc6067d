import pickle
import random
import re
from collections import Counter
from itertools import combinations, permutations
from math import comb, prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from troef import LimitError, Pile, TroefError, poker
from troef._kernel import poker as kernel
from troef.poker import Range
from troef.poker.ranges.omaha.hand_sets import HandSets

CARDS = [f"{card:poker}" for card in Pile.deck()]
SIZES = {"omaha": 4, "omaha5": 5, "omaha6": 6}


def omaha(text):
    return Range(text, game="omaha")


def ranks(hand):
    return Counter(card[0] for card in hand)


def suits(hand):
    return sorted(Counter(card[1] for card in hand).values(), reverse=True)


RULES = {
    "AA!AAA": lambda h: ranks(h)["A"] == 2,
    "KK,A$ds": lambda h: ranks(h)["K"] > 1 or (ranks(h)["A"] > 0 and [*suits(h), 0][1] > 1),
    "(K,Q):hhh": lambda h: (ranks(h)["K"] + ranks(h)["Q"] > 0) and sum(c[1] == "h" for c in h) > 2,
    "AxKx": lambda h: any("A" + s in h and "K" + s in h for s in "cdhs"),
    "ARR": lambda h: ranks(h)["A"] > 0 and any(n > 1 for r, n in ranks(h).items() if r != "A"),
    "$np": lambda h: len(ranks(h)) == len(h),
    "TT+": lambda h: any(ranks(h)[r] > 1 for r in "TJQKA"),
    "{$W$W$W}": lambda h: len(set(ranks(h)) & set("A2345")) > 2,
    "[As,Kh][2-4]d": lambda h: bool({"As", "Kh"} & set(h) and {"2d", "3d", "4d"} & set(h)),
    "A@50,AK": lambda h: ranks(h)["A"] and (1 if ranks(h)["K"] else 0.5),
}


@pytest.mark.parametrize(
    ("text", "game"), [*((t, g) for t in RULES for g in ("omaha", "omaha5")), ("AA!AAA", "omaha6")]
)
def test_the_notation_against_plain_rules(text, game):
    hands, rng = Range(text, game=game), random.Random(1)
    for hand in (rng.sample(CARDS, SIZES[game]) for _ in range(400)):
        assert hands.weight(hand) == RULES[text](hand), hand


@given(st.lists(st.lists(st.integers(0, 255), min_size=4, max_size=4), min_size=1, max_size=3))
def test_the_kernel_finds_the_hands_that_a_plain_search_does(patterns):
    found = HandSets.of_bytes(4, kernel.hands_fitting([[m << 40 for m in p] for p in patterns], 4, 10**6)[0])
    assert set(found) == {
        sum(1 << 40 + card for card in hand)
        for hand in permutations(range(8), 4)
        if any(all(mask >> card & 1 for mask, card in zip(p, hand, strict=True)) for p in patterns)
    }


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("aaXX", "AA"),
        ("KKxxds", "KK:xxyy"),
        ("JT98ss", "JT98$ss"),
        ("Axx", "A:(Acc,Add,Ahh,Ass)"),
        ("AsAh???? KsKh????", "AsAh*,KsKh"),
        ("A♠ A♥ ?? ??;\r\nKK\n", "AsAh,KK"),
        ("JT98 - 9876", "JT98,T987,9876"),
        ("AxQx-AxTx", "AxQx,AxJx,AxTx"),
        ("AsKs[Qh,Qd]", "AsKsQh*,AsKsQd*"),
        ("As, Ks, Qh, Qd", "AsKsQhQd"),
        ("AJ+", "AJ,AQ,AK"),
        ("44-", "22,33,44"),
        ("[KK-QQ][33,22]", "KK33,KK22,QQ33,QQ22"),
        ("$0g:A", "AKQJ"),
        ("RONP", "$np"),
        ("!A", "*!A"),
        ("AA:0.5, AsKsQsJs:25%", "AA@50,AsKsQsJs@25"),
        ("AA!AAA@50", "(AA!AAA)@50"),
        ("5%-20%6h", "20%!5%"),
        ("100 %", "random"),
    ],
)
def test_other_spellings(text, meant):
    assert omaha(text) == omaha(meant)
    assert len(omaha(text)) > 0


@pytest.mark.parametrize("text", ["AKs", "AAds", "KKss", "AsKs,AhKh", "AsKsQs"])
def test_a_habit_from_elsewhere_is_refused_with_what_to_write(text):
    with pytest.raises(TroefError, match=text) as caught:
        omaha(text)
    readings = re.findall("'(.*?)'", str(caught.value))[1:]
    assert len({omaha(reading) for reading in readings}) == len(readings)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("KK,AAAAA", "no hand fits 'AAAAA'"),
        ("KK,AsAs", "no hand fits 'AsAs'"),
        ("AA:", "ends too soon"),
        ("(AA", "ends too soon"),
        ("AA)", "out of place"),
        ("AA KK", "one hand or two"),
        ("AA$q", "no hand or pattern"),
        ("KK-QJ", "do not match"),
        ("22,5%", "or .22, 5%"),
        ("AA@150", "@150"),
        ("AsAh??,KK", "not 4 cards"),
        ("(" * 17 + "AA" + ")" * 17, "16 deep"),
        ("RwOxNyPz", "50,000 cases"),
    ],
)
def test_refusals(text, said):
    with pytest.raises(TroefError, match=said):
        omaha(text)


def test_a_range_has_few_weights():
    with pytest.raises(LimitError, match="128 different weights"):
        omaha({hand: 1 / n for n, hand in enumerate(omaha("AAA"), 1)})


PIECES = st.sampled_from([*"AK2sxR*+-:!@,() []{}$?.", "$ds", "50", "??", "AsKsQsJs", "0.5"])


@pytest.mark.filterwarnings("ignore")
@given(st.lists(PIECES, max_size=8).map("".join))
def test_any_text_is_a_range_or_an_error(text):
    try:
        hands = omaha(text)
    except TroefError:
        return
    assert omaha(str(hands - "AKQ")) == hands - "AKQ"


def test_ranges_combine_and_keep_a_text():
    a, b = omaha("AAK,KKQ@50"), omaha({"AsAhKsKh": 0.25, "KsKhQs2c": 1, "2c2d2h2s": 1})
    for hands, rule in (a | b, max), (a & b, min), (a - b, lambda x, y: max(x - y, 0)):
        assert all(hands.weight(hand) == rule(a.weight(hand), b.weight(hand)) for hand in [*b, "AsAhKd2c"])
        assert hands == eval(repr(hands)) == pickle.loads(pickle.dumps(hands))
    assert omaha(str(omaha("AsKs") | "AhKh")) == omaha("AsKs*,AhKh*")
    left = a.without("As Kd")
    assert list(left) == [hand for hand in a if not hand.mask & Pile("As Kd").mask]
    assert {left} == {omaha(str(left))}


def test_wide_ranges_are_counted():
    assert len(Range("AA", game="plo6")) == sum(comb(4, n) * comb(48, 6 - n) for n in (2, 3, 4))


@pytest.mark.parametrize("game", ["omaha", "omaha-hilo"])
def test_percentages_go_by_equity_against_three_random_hands(game):
    means = []
    for band in ("0%-5%", "15%-20%", "45%-50%", "90%-95%"):
        hands = Range(band, game=game)
        assert hands.share == pytest.approx(0.05, abs=1e-4)
        chosen = random.Random(1).sample(list(hands), 6)
        odds = (poker.odds([hand, *["random"] * 3], game=game, target_error=0.003, seed=1) for hand in chosen)
        means.append(sorted(result.equities[0] for result in odds))
    assert all(better[1] > worse[-2] for better, worse in combinations(means, 2))


def by_every_deal(ranges, board, game):
    total, won = 0, 0
    for hands in combinations_of(ranges):
        weight = prod(held.weight(hand) for held, hand in zip(ranges, hands, strict=True))
        total, won = total + weight, won + weight * poker.showdown(hands, board=board, game=game).shares[0]
    return won / total


def combinations_of(ranges):
    return [(a, b) for a in ranges[0] for b in ranges[1] if not a.mask & b.mask]


def test_exact_odds_of_a_range_that_is_not_listed():
    board, hero = "Ks 7s 2d 9h Jc", "AsQsTd8d3c"
    dead = Pile.deck() - Pile(f"{board} {hero} Ah Ad Kh Kd Qh Th 9s 8s 7h 4s 2c")
    wide = Range("K@50,A$ds", game="plo5")
    live = Range(
        {hand: wide.weight(hand) for hand in combinations(Pile.deck() - dead - Pile(board), 5)}, game="plo5"
    )
    result = poker.odds([hero, wide], board=board, dead=dead, game="plo5")
    assert result.exact
    assert result.equities[0] == pytest.approx(by_every_deal([Range(hero, game="plo5"), live], board, "plo5"))


@pytest.mark.parametrize(
    ("players", "game"),
    [
        (["A@10,AK", "A,KK@50", "AsKsQdJd,7h7c6h5c"], "omaha"),
        (["A$ds,K@1", "AA,*@5"], "omaha5"),
        (["A", "A:hh"], "omaha6"),
    ],
)
def test_sampling_from_wide_ranges_has_no_bias(players, game):
    board = Pile("Kh 9h 4c 2s Td")
    dead = Pile.deck() - board - Pile("As Ah Ad Ks Kd Kc Qd Qh Jd Js 7h 7c 6h 5c 3s 8d")
    spot = {"board": board, "dead": dead, "game": game}
    ranges = [Range(text, game=game) for text in players]
    exact = poker.odds(ranges, method="exact", **spot)
    sampled = poker.odds(ranges, method="sample", target_error=0.002, seed=1, **spot)
    for ours, right in zip(sampled.players, exact.players, strict=True):
        assert ours.equity == pytest.approx(right.equity, abs=4 * ours.std_error)


def test_wide_ranges_that_cannot_be_dealt_are_refused():
    with pytest.raises(TroefError, match="has no hand left"):
        poker.odds(["A", "random"], board="AsAhAdAc", game="plo5")
    with pytest.raises(TroefError, match="no way to deal"):
        poker.odds(["As*", "As*"], game="plo5")


def test_hands_with_unknown_cards_join_as_a_union():
    assert (
        poker.odds(["As??,Ah??", "KK"]).equities
        == poker.odds([Range("Ax") - Range("Ax").without("AsAh"), "KK"]).equities
    )
    spot = {"board": "Ts7c2h", "game": "plo"}
    assert (
        poker.odds(["AsAh????,AsAd????", "JdTd9c8c"], **spot).equities
        == poker.odds(["As[Ah,Ad]", "JdTd9c8c"], **spot).equities
    )
