import json
import pickle
from xml.etree import ElementTree

import pytest

from troef import TroefError
from troef.blackjack import Round, Rules, chart

PUBLISHED = """\
Hard   2  3  4  5  6  7  8  9  T  A
4-8    H  H  H  H  H  H  H  H  H  H
9      H  Dh Dh Dh Dh H  H  H  H  H
10     Dh Dh Dh Dh Dh Dh Dh Dh H  H
11     Dh Dh Dh Dh Dh Dh Dh Dh Dh Dh
12     H  H  S  S  S  H  H  H  H  H
13-14  S  S  S  S  S  H  H  H  H  H
15     S  S  S  S  S  H  H  H  Rh Rh
16     S  S  S  S  S  H  H  Rh Rh Rh
17     S  S  S  S  S  S  S  S  S  Rs
18-21  S  S  S  S  S  S  S  S  S  S

Soft   2  3  4  5  6  7  8  9  T  A
12     H  H  H  H  Dh H  H  H  H  H
13-14  H  H  H  Dh Dh H  H  H  H  H
15-16  H  H  Dh Dh Dh H  H  H  H  H
17     H  Dh Dh Dh Dh H  H  H  H  H
18     Ds Ds Ds Ds Ds S  S  H  H  H
19     S  S  S  S  Ds S  S  S  S  S
20-21  S  S  S  S  S  S  S  S  S  S

Pairs  2  3  4  5  6  7  8  9  T  A
2,2    P  P  P  P  P  P  H  H  H  H
3,3    P  P  P  P  P  P  H  H  H  H
4,4    H  H  H  P  P  H  H  H  H  H
5,5    Dh Dh Dh Dh Dh Dh Dh Dh H  H
6,6    P  P  P  P  P  H  H  H  H  H
7,7    P  P  P  P  P  P  H  H  H  H
8,8    P  P  P  P  P  P  P  P  P  Rp
9,9    P  P  P  P  P  S  P  P  S  S
T,T    S  S  S  S  S  S  S  S  S  S
A,A    P  P  P  P  P  P  P  P  P  P"""

RULES = Rules(hit_soft_17=True, surrender="late")


@pytest.fixture(scope="module")
def strategy():
    return chart(RULES)


def test_six_decks_give_the_published_chart(strategy):
    assert str(strategy) == PUBLISHED


def test_without_a_hole_card_less_is_risked_against_tens_and_aces():
    european = chart(Rules(peek=False))
    assert [european.hard[11]["T"], european.pairs["8"]["T"], european.pairs["A"]["A"]] == ["H"] * 3


def test_a_chart_holds_only_what_the_rules_allow():
    strict = chart(Rules(double_on="10-11", max_hands=1))
    assert {cell for row in strict.soft.values() for cell in row.values()} == {"H", "S"}
    assert strict.pairs["A"] == strict.soft[12]
    assert "P" not in {cell for row in strict.pairs.values() for cell in row.values()}


@pytest.mark.parametrize(
    ("cards", "first", "expected"),
    [
        ("A 4 7 T", [], "double"),
        ("A 4 2 T 5", ["hit"], "stand"),
        ("T T 6 9", [], "surrender"),
        ("T T 2 9 4", ["hit"], "hit"),
        ("8 A 8 9", [], "surrender"),
        ("8 A 8 9 8", ["split"], "split"),
        ("8 6 8 9 8 8 8", ["split"] * 3, "stand"),
    ],
)
def test_the_chart_falls_back_on_what_is_legal(strategy, cards, first, expected):
    round = Round(RULES, cards=cards)
    for action in first:
        round = round.apply(action)
    assert strategy.action(round) == expected


@pytest.mark.parametrize("round", ["T 6", Round(RULES, cards="A 5 K 9")], ids=["no round", "over"])
def test_an_action_needs_a_hand_to_play(strategy, round):
    with pytest.raises(TroefError):
        strategy.action(round)


def test_a_chart_is_a_value(strategy):
    assert {pickle.loads(pickle.dumps(strategy)), chart(RULES)} == {strategy}
    with pytest.raises(TypeError):
        strategy.hard[16]["T"] = "S"
    data = json.loads(json.dumps(strategy.to_dict()))
    assert (data["hard"]["16"]["T"], data["legend"]["Rh"]) == ("Rh", "surrender, else hit")


def test_every_cell_in_a_notebook_has_its_own_ink_and_ground(strategy):
    cells = list(ElementTree.fromstring(strategy._repr_html_()).iter("td"))
    rows = [line.split()[1:] for line in PUBLISHED.splitlines() if line[:1] not in "HSP"]
    assert [cell.text for cell in cells] == [cell for row in rows for cell in row]
    assert all("background:#" in cell.get("style") and "color:#" in cell.get("style") for cell in cells)


def test_a_hand_near_a_charlie_has_rows_of_its_own():
    rules = Rules(charlie=5)
    strategy = chart(rules)
    assert (strategy.hard[13]["6"], strategy.near_charlie[4]["hard 13"]["6"]) == ("S", "H")
    round = Round(rules, cards="2 6 3 T 4 4").hit().hit()
    assert strategy.action(round) == round.advice().best == "hit"
    assert pickle.loads(pickle.dumps(strategy)) == strategy
    assert "4 cards" in str(strategy)
    assert chart(Rules()).near_charlie == {}
