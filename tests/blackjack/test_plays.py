import pickle
from functools import cache

import pytest

from troef import TroefError
from troef.blackjack import Hand, IndexPlay, Rules, chart, simulate
from troef.blackjack.plays import Playbook
from troef.blackjack.rules import legal_actions
from troef.blackjack.strategy import spot_of

PLAYS = [
    IndexPlay("hard 15", "T", 4, above="stand", below="hit"),
    IndexPlay("hard 15", "T", 0, above="surrender", below="hit"),
    IndexPlay("hard 16", "T", 0, above="stand", below="hit"),
    IndexPlay("hard 10", "T", 4, above="double", below="hit"),
    IndexPlay("hard 8", "6", 2, above="double", below="hit"),
    IndexPlay("pair 4", "6", 5, above="split", below="hit"),
    IndexPlay("hard 11", "6", 0, above="stand", below="hit"),
]


@cache
def book():
    return Playbook(chart(Rules(surrender="late")), PLAYS)


@pytest.mark.parametrize(
    ("cards", "up", "count", "action"),
    [
        ("T 5", "T", -1, "hit"),
        ("T 5", "T", 9, "surrender"),
        ("T 2 3", "T", 3, "hit"),
        ("T 2 3", "T", 4, "stand"),
        ("T 6", "T", 9, "surrender"),
        ("8 8", "T", 9, "split"),
        ("5 5", "T", 4, "double"),
        ("5 3 2", "T", 4, "hit"),
        ("4 4", "6", 1, "hit"),
        ("4 4", "6", 2, "double"),
        ("4 4", "6", 5, "split"),
        ("6 5", "6", 0, "stand"),
    ],
)
def test_how_plays_and_the_chart_combine(cards, up, count, action):
    hand = Hand(cards)
    spot = spot_of(hand, up, legal_actions(book().chart.rules, hand, 1, Hand(up).values[0]))
    assert book().decide(spot, count)[0] == action


def test_a_play_is_a_value():
    play = IndexPlay("Pair 10", "K", -2, above="split", below="stand")
    assert (play.hand, play.up) == ("pair T", "T")
    assert eval(repr(play)) == pickle.loads(pickle.dumps(play)) == IndexPlay(**play.to_dict()) == play


@pytest.mark.parametrize(
    ("hand", "up", "above", "rules", "message"),
    [
        ("hard 16", "T", "surrender", Rules(), "hard 16 against T may not surrender where surrender is none"),
        ("hard 16", "A", "surrender", Rules(surrender="early-ten"), "may not surrender"),
        ("soft 19", "6", "double", Rules(double_on="9-11"), "may not double where double_on is 9-11"),
        ("pair T", "6", "split", Rules(max_hands=1), "may not split"),
        ("hard 16", "T", "split", Rules(), "hard 16 cannot split"),
        ("hard 16", "T", "hit", Rules(), "both hit"),
        ("hard 16", "T", "fold", Rules(), "'fold'"),
        ("hard 15", "T", "stand", Rules(), "two plays make one choice"),
        *((hand, "T", "stand", Rules(), "not a hand") for hand in ("hard 21", "soft 11", "pair 1", "16", 16)),
    ],
)
def test_a_bad_play_is_named(hand, up, above, rules, message):
    with pytest.raises(TroefError, match=message):
        simulate(rules, 1, indices=[PLAYS[0], IndexPlay(hand, up, 0, above=above, below="hit")])
