import json
import math
import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest

from troef.blackjack import CountingSystem, Rules, index_plays, insurance_index, simulate
from troef.blackjack.count import HI_LO, mean
from troef.blackjack.distribution import average_shoe

# The indices that Don Schlesinger gives for six decks.
ILLUSTRIOUS = {
    "stand": {"16 T": 0, "15 T": 4, "12 3": 2, "12 2": 3, "16 9": 5, "13 2": -1,
              "12 4": 0, "12 5": -2, "12 6": -1, "13 3": -2},
    "double": {"10 T": 4, "11 A": 1, "9 2": 1, "10 A": 4, "9 7": 3},
    "split": {"T 5": 5, "T 6": 4},
}  # fmt: skip


@pytest.fixture(scope="module")
def plays():
    return index_plays(Rules())


def test_hi_lo_has_the_illustrious_18_near_the_top(plays):
    ours = {(play.above, f"{play.hand.split()[1]} {play.up}"): play.index for play in plays[:25]}
    misses = [
        ours[action, spot] - index for action, row in ILLUSTRIOUS.items() for spot, index in row.items()
    ]
    assert max(map(abs, misses)) <= 1
    assert misses.count(0) >= 15
    assert plays.insure == 3


def test_the_plays_are_a_sequence_in_order_of_worth(plays):
    worths = [play.worth for play in plays]
    assert worths == sorted(worths, reverse=True)
    assert pickle.loads(pickle.dumps(plays)) == plays
    assert json.loads(json.dumps(plays[:2].to_dict()))["plays"] == [plays[0].to_dict(), plays[1].to_dict()]
    assert "hard 16" in plays[:1]._repr_html_()


def test_an_unbalanced_count_gains_what_its_plays_are_worth_on_any_workers():
    rules, fractions = Rules(decks=1, peek=False, surrender="early-ten", charlie=5, max_hands=2), []
    with ThreadPoolExecutor(2) as pool:
        plays = index_plays(rules, system="ko", executor=pool, progress=fractions.append)
    assert plays == index_plays(rules, system="ko", threads=1)
    assert fractions[-1] == 1 < len(fractions)
    plain, better = (simulate(rules, 8_000_000, system="ko", indices=given, seed=1) for given in ((), plays))
    assert better.mean - plain.mean > 3 * plain.std_error


def test_a_count_of_tens_insures_at_a_third():
    tens = CountingSystem([4] * 9 + [-9])  # The true count is 676 times the share of tens, less 208: 17.3.
    assert insurance_index(Rules(decks=8), system=tens) == 17
    assert insurance_index(Rules(), system=CountingSystem([-tag for tag in HI_LO.tags])) is None


def test_an_average_shoe_has_the_true_count_of_its_tilt():
    unseen = [4, 4, 4, 4, 2, 3, 4, 4, 4, 16]
    shoe = average_shoe(HI_LO, unseen, -5 / 52 / math.sqrt(10 / 13))
    assert (sum(shoe), -52 * mean(HI_LO.tags, shoe)) == pytest.approx((49, 5))
