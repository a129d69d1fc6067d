import json
import pickle
import subprocess
import sys
from itertools import combinations_with_replacement

import pytest
from blackjack import brute_force
from hypothesis import given, settings
from hypothesis import strategies as st

from troef import IllegalError, TroefError, _kernel
from troef.blackjack import Action, Hand, Rules, Shoe, advise, house_edge
from troef.blackjack.analysis import values_before_peek
from troef.blackjack.rules import for_kernel

EVERY_RULE = [
    Rules(),
    Rules(hit_soft_17=True, surrender="late", resplit_aces=True),
    Rules(peek=False, max_hands=3, blackjack_pays="6:5"),
    Rules(peek=False, surrender="late", hit_split_aces=True, max_hands=2),
    Rules(peek=False, surrender="early", double_on="9-11", max_hands=2),
    Rules(surrender="early", hit_split_aces=True, resplit_aces=True, max_hands=3),
    Rules(double_after_split=False, hit_split_aces=True, max_hands=2),
    Rules(surrender="early-ten", charlie=4, hit_split_aces=True, max_hands=2),
    Rules(peek=False, surrender="early-ten", charlie=3, hit_split_aces=True, max_hands=3),
    Rules(peek=False, original_bets_only=True, surrender="late", charlie=4, max_hands=2),
    Rules(double_on="10-11", max_hands=1),
]
# Few values and few cards keep brute force quick, and make each card that leaves count.
SMALL_SHOE = Shoe([4, 0, 0, 0, 3, 2, 0, 0, 0, 11])


def cards_of(shoe):
    return tuple(value for value, copies in enumerate(shoe.counts, 1) for _ in range(copies))


def check_against_brute_force(hand, up, rules, shoe, after_split=False):
    expected = brute_force.Table(rules, cards_of(shoe - up), up).values(hand, after_split)
    advice = advise(hand, up, rules, shoe=shoe, after_split=after_split)
    assert advice.values == pytest.approx(expected, abs=1e-12), (hand, up)


@pytest.mark.parametrize("rules", EVERY_RULE, ids=repr)
def test_house_edge_agrees_with_brute_force(rules):
    expected = brute_force.house_edge(rules, cards_of(SMALL_SHOE))
    assert house_edge(rules, shoe=SMALL_SHOE) == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize("rules", EVERY_RULE, ids=repr)
@pytest.mark.parametrize("up", [1, 6, 10])
def test_every_action_agrees_with_brute_force(rules, up):
    for hand in [*combinations_with_replacement((1, 5, 10), 2), (5, 6), (1, 1, 5), (5, 10, 6), (1, 5, 10)]:
        check_against_brute_force(hand, up, rules, SMALL_SHOE)


@pytest.mark.parametrize("rules", EVERY_RULE[:-1], ids=repr)
def test_hands_after_a_split_agree_with_brute_force(rules):
    for hand in (1, 5), (5, 1), (10, 1), (1, 1), (5, 5), (5, 6), (10, 6):
        check_against_brute_force(hand, 10, rules, SMALL_SHOE, after_split=True)


@pytest.mark.parametrize("max_hands", [4, 5, 8])
def test_many_resplits_agree_with_brute_force(max_hands):
    check_against_brute_force((8, 8), 10, Rules(max_hands=max_hands), Shoe([1, 0, 0, 0, 0, 0, 0, 14, 0, 14]))


@pytest.mark.usefixtures("every_vector_path")
@pytest.mark.parametrize(("hand", "up"), [((2, 3), 1), ((2, 2), 2), ((1, 2, 4), 10)])
def test_small_cards_agree_with_brute_force(hand, up):
    shoe = Shoe([3, 4, 1, 1, 0, 0, 1, 0, 1, 6])
    check_against_brute_force(hand, up, Rules(hit_soft_17=True, max_hands=2), shoe)


def test_the_longest_hand_of_the_dealer():
    check_against_brute_force(
        (10, 10), 1, Rules(hit_soft_17=True, max_hands=1), Shoe([13, 0, 0, 0, 2, 0, 0, 0, 0, 4])
    )


# The figures are those of Eric Farmer's analyzer.
@pytest.mark.usefixtures("every_vector_path")
@pytest.mark.parametrize(
    ("rules", "edge"),
    [(Rules(), 0.0040287), (Rules(decks=1), -0.00181934), (Rules(decks=8, hit_soft_17=True), 0.00644554)],
    ids=repr,
)
def test_known_house_edges(rules, edge):
    assert house_edge(rules) == pytest.approx(edge, abs=1e-8)


def test_two_decks_with_resplit_aces_cost_0_2616_percent():
    rules = Rules(decks=2, hit_soft_17=True, surrender="late", resplit_aces=True)
    assert f"{house_edge(rules):.4%}" == "0.2616%"


def test_the_cards_of_a_total_matter():
    assert [advise(hand, "T", Rules()).best for hand in ("T 6", "4 4 4 4")] == [Action.HIT, Action.STAND]


def test_seen_cards_leave_the_shoe():
    seen = advise("8 8", "T", Rules(decks=1), seen="5 5 8 K")
    assert seen.values == advise("8 8", "T", Rules(), shoe=Shoe([4, 4, 4, 4, 2, 4, 4, 3, 4, 15])).values


def test_a_blackjack_only_stands():
    assert advise("A K", "A", Rules(blackjack_pays="6:5", surrender="late")).values == {"stand": 1.2}


def test_advice_says_whether_to_insure():
    rich = advise("9 9", "A", Rules(), shoe=Shoe([3, 3, 3, 3, 3, 3, 3, 2, 4, 15]))
    assert (rich.insure, rich.insurance) == (True, pytest.approx(15 / 39 - 24 / 39 / 2))
    assert repr(rich).startswith("<Advice to insure, then split")
    assert advise("9 9", "A", Rules()).to_dict()["insure"] is False
    late = (
        advise("9 9", "T", Rules()),
        advise("2 3 4", "A", Rules()),
        advise("9 2", "A", Rules(), after_split=True),
    )
    assert [advice.insurance for advice in late] == [None] * 3


def test_a_fraction_of_a_card_is_worth_that_fraction():
    def values(fives):
        return list(
            values_before_peek(Rules(), Hand("8 8"), 10, [24] * 4 + [fives] + [24] * 4 + [96]).values()
        )

    between = [0.75 * fewer + 0.25 * more for fewer, more in zip(values(20), values(21), strict=True)]
    assert values(20.25) == pytest.approx(between, abs=1e-5)
    assert values(20) != pytest.approx(between, abs=1e-4)


def test_advice_is_a_value():
    advice = advise("Ks 6h", "A", Rules(surrender="late"))
    advice.values.clear()
    assert pickle.loads(pickle.dumps(advice)) == advice
    assert len({advice, advise("Ks 6h", "A", Rules(surrender="late"))}) == 1
    data = json.loads(json.dumps(advice.to_dict()))
    assert (data["hand"], data["total"], data["best"], data["exact"]) == (["KS", "6H"], 16, "surrender", True)
    assert data["values"] == advice.values


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: advise("T T 5", "6", Rules()), "'T T 5' is bust with 25"),
        (lambda: advise("2 2 2 3 3 3", "6", Rules(charlie=5)), "Charlie, which ends at 5"),
        (lambda: advise("T", "6", Rules()), "two cards or more"),
        (lambda: advise("T 6", "6 6", Rules()), "one card.*'6 6'"),
        (lambda: advise("A A", "A", Rules(decks=1), seen="A A"), "aces: 5 given, but the shoe holds 4"),
        (lambda: advise("A 2 3", "6", Rules(), after_split=True), "hit_split_aces"),
        (lambda: advise("8 3", "6", Rules(max_hands=1), after_split=True), "max_hands"),
        (lambda: advise("8 3", "6", Rules(), after_split="no"), "after_split must be True or False"),
        (lambda: advise("T T", "A", Rules(), shoe=Shoe([1] + [0] * 8 + [20])), "every card left"),
        (lambda: advise("T 6", "6", {"decks": 6}), "rules must be"),
        (lambda: house_edge(Rules(), shoe=[4] * 10), "shoe must be"),
        (lambda: house_edge(Rules(), shoe=Shoe([0] * 10)), "too small: its 0 cards"),
        (lambda: house_edge(Rules(), shoe=Shoe([0, 6] + [0] * 8)), "too small: its 6 cards"),
        (lambda: advise("T 6", "T", Rules(), shoe=Shoe([0] * 5 + [1, 0, 0, 0, 3])), "too small: its 4 cards"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(TroefError, match=message):
        call()


def test_a_shoe_must_last_for_every_split_hand():
    assert advise("T T", "T", Rules(), shoe=Shoe([0] * 9 + [10])).values["split"] == 0
    with pytest.raises(IllegalError, match="too small"):
        advise("T T", "T", Rules(), shoe=Shoe([0] * 9 + [9]))


@settings(max_examples=150)
@given(st.lists(st.integers(1, 10), min_size=3, max_size=11), st.sampled_from(EVERY_RULE))
def test_a_tiny_shoe_is_refused_or_right(cards, rules):
    shoe = Shoe([cards.count(value) for value in range(1, 11)])
    try:
        advise(cards[:2], cards[2], rules, shoe=shoe)
    except IllegalError:
        return
    check_against_brute_force(tuple(cards[:2]), cards[2], rules, shoe)


@pytest.mark.parametrize(
    ("shoe", "up", "hand"),
    [
        ([4] * 10, 0, [2, 3]),
        ([4] * 10, 5, [2, 11]),
        ([4] * 10, 5, [2]),
        ([4] * 10, 5, [10, 10, 10, 10]),
        ([1] * 10, 5, [2, 2]),
        ([4] * 9 + [-1], 5, [2, 3]),
        ([2**31 - 1] * 10, 5, [2, 3]),
    ],
)
def test_the_kernel_checks_what_it_is_given(shoe, up, hand):
    with pytest.raises(ValueError, match=r"range|hand"):
        _kernel.blackjack.analyze(for_kernel(Rules()), shoe, up, [hand])


def test_threads_may_share_the_first_use():
    code = """
from concurrent.futures import ThreadPoolExecutor
from troef.blackjack import Rules, house_edge
with ThreadPoolExecutor(6) as pool:
    print(*pool.map(house_edge, [Rules(), Rules(hit_soft_17=True)] * 3))
"""
    output = subprocess.run([sys.executable, "-c", code], check=True, capture_output=True).stdout
    assert list(map(float, output.split())) == [house_edge(Rules()), house_edge(Rules(hit_soft_17=True))] * 3


def test_exactly_the_most_seen_cards_are_taken():
    shoe = Shoe([20_000] * 10)
    seen = advise("T 6", "T", Rules(), shoe=shoe, seen=["2"] * 10_000)
    assert seen.values == advise("T 6", "T", Rules(), shoe=shoe - ["2"] * 10_000).values
