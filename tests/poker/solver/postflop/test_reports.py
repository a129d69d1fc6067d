import csv
from xml.etree import ElementTree

import pytest

from troef import LimitError, TroefError, poker
from troef.poker import Range, Sizes

OOP, IP = "QQ+,77,AQs+,A5s:0.5,T9s,65s", "JJ-88,AJs+,KQs,98s:0.25,AKo"
SPOT = {
    "board": "Kh7h2c8c",
    "pot": 100,
    "stack": 400,
    "sizes": Sizes(bets="50%", raises="all-in", donks="none"),
}


@pytest.fixture(scope="module")
def turn():
    return poker.solve(OOP, IP, **SPOT, target=0.002)


def test_the_classes_add_up_to_the_decision(turn):
    node = turn.node("check")
    rows = [row for row in node.by_class().made.values() if row.share]
    for part, whole in (
        (lambda row: 1, 1),
        (lambda row: row.value, node.value),
        (lambda row: row.equity, node.equity),
    ):
        assert sum(row.share * part(row) for row in rows) == pytest.approx(whole)
    assert sum(row.share * row.frequencies["bet 50"] for row in rows) == pytest.approx(
        node.frequencies["bet 50"]
    )
    assert node.hands_in("top-pair") == Range("AKo,AKs,KQs").without("Kh")
    assert node.hands_in("88") == Range("88")


def test_the_cards_add_up_to_the_line_before_them(turn):
    report, called = turn.by_next_card("check, bet, call"), turn.node("check, bet")
    calls = called.chances * called.strategy[1]
    value = sum(row.share * row.values[0] for row in report.cards.values()) - 50
    assert value == pytest.approx(calls @ called.action_values[1] / calls.sum(), abs=0.05)
    assert all(sum(row.values) == pytest.approx(200, abs=0.05) for row in report.cards.values())
    # Without donk bets, the first who has a choice is in position.
    assert (report.player, report.cards["3d"].frequencies) == (1, turn.node("x,b,c,3d,x").frequencies)
    assert turn.by_next_card("bet, all-in, call").cards["3d"].frequencies == {}
    with pytest.raises(TroefError, match="no card comes after check"):
        turn.by_next_card("check")


def test_reports_as_sheets_and_pictures(turn):
    classes, cards = turn.node().by_class(), turn.by_next_card("x,x")
    assert next(csv.DictReader(classes.to_csv().splitlines()))["class"] == "set"
    assert len(cards.to_csv().splitlines()) == 49
    for report, word in (classes, "flush draw"), (cards, "A♠"):
        assert word in "".join(ElementTree.fromstring(report._repr_html_()).itertext())


def test_a_decision_is_solved_again_with_other_sizes(turn):
    line = "check, bet 50, call, 3d, check, bet 100"
    again = poker.solve_again(turn, line, sizes=Sizes(raises="2x,all-in"), target=0.001)
    node = again.node(again.spot.after)
    assert (again.board, again.pot, again.stack, again.choices()) == (
        turn.node(line).board,
        200,
        350,
        ("check",),
    )
    assert node.actions == ("fold", "call", "raise 200", "all-in 350")
    assert node.equity == pytest.approx(turn.node(line).equity, abs=1e-3)


def test_ranges_are_exported_as_text_and_the_strategy_as_json(turn):
    texts, node = turn.range_texts("check"), turn.node("check")
    assert list(texts) == ["oop", "ip", "ip check", "ip bet 50"]
    assert [Range(texts["ip bet 50"]).weight(hand) for hand in node.hands] == pytest.approx(
        node.weights * node.strategy[1], abs=1e-3
    )
    street, tree = turn.strategy_tree(), turn.strategy_tree("x,b,c", streets=2)
    assert street["actions"]["check"]["strategy"]["AsKs"] == pytest.approx(
        node.strategy[:, 0 + [f"{h:poker}" for h in node.hands].index("AsKs")], abs=1e-4
    )
    assert street["actions"]["check"]["actions"]["check"] == {}
    assert len(tree["cards"]) == 48


def test_an_export_has_a_limit(turn, monkeypatch):
    monkeypatch.setattr("troef.poker.solver.postflop.solution.MOST_EXPORTED_SHARES", 1000)
    with pytest.raises(LimitError, match="fewer streets"):
        turn.strategy_tree(streets=2)
