import csv
import io
import re
from decimal import Decimal

import pytest
from poker.history.support import GG, STARS, phh, saved, site_hand

from troef.poker import history
from troef.poker.history.query import scan

FLOP = "d db 2c7d9h"


@pytest.mark.parametrize(
    ("actions", "expected"),
    [
        ("p3 f, p1 cbr 6, p2 f", {"open_raise": [1, None, 0], "steal": [1, None, 0]}),
        ("p3 cc, p1 cbr 6, p2 f, p3 f", {"open_raise": [None, None, 0], "fold_to_three_bet": [None] * 3}),
        ("p3 cbr 6, p1 cbr 18, p2 f, p3 f", {"fold_to_three_bet": [None, None, 1]}),
        ("p3 cbr 6, p1 cbr 18, p2 cbr 50, p3 f, p1 f", {"fold_to_three_bet": [None] * 3}),
        (
            f"p3 cbr 6, p1 cc, p2 cc, {FLOP}, p1 cc, p2 cc, p3 cbr 9, p1 cbr 30, p2 f, p3 f",
            {"c_bet": [None, None, 1], "fold_to_c_bet": [0, None, None], "aggression": [1, 0, 0.5]},
        ),
        (
            f"p3 cbr 6, p1 cc, p2 f, {FLOP}, p1 cbr 9, p3 f",
            {"c_bet": [None] * 3, "fold_to_c_bet": [None] * 3, "aggression": [1, None, 0]},
        ),
        (
            f"p3 f, p1 cbr 6, p2 cc, {FLOP}, p1 cc, p2 cc, d db Js, p1 cbr 5, p2 f",
            {"c_bet": [0, None, None], "fold_to_c_bet": [None] * 3},
        ),
    ],
)
def test_rates_and_their_chances(tmp_path, actions, expected):
    figures = history.review(saved(tmp_path, phh(actions))).figures
    assert {name: [getattr(row, name) for row in figures] for name in expected} == expected
    assert all(
        (getattr(row, name) is None) == (not count) for row in figures for name, count in row.chances.items()
    )


def test_an_open_from_early_on_is_no_steal(tmp_path):
    table = {"antes": [0] * 5, "blinds_or_straddles": [1, 2, 0, 0, 0], "starting_stacks": [100] * 5}
    figures = history.review(saved(tmp_path, phh("p3 f, p4 cbr 6, p5 f, p1 f, p2 f", **table))).figures
    assert [(row.open_raise, row.steal) for row in figures[2:]] == [(0, None), (1, 1), (None, None)]


def test_the_graph_ends_at_the_figures():
    review = history.review(STARS, stakes=".05/.1", graph=True)
    (graph,), (row,) = review.graphs, [row for row in review.figures if row.player == "Wren"]
    assert (row.showdown_net, row.non_showdown_net) == (Decimal("1.87"), Decimal("0.32"))
    assert graph.to_dict()["hands"] == [0, 1, 2, 3]
    assert graph.lines["showdown_net"] == (0, 0, 1.5, 1.87)
    assert {name: line[-1] for name, line in graph.lines.items()} == {
        name: float(getattr(row, name))
        for name in ("net", "expected_net", "showdown_net", "non_showdown_net")
    }
    assert [history.find_hand(STARS, hand.ref).id for hand in graph.biggest_pots] == ["1002", "1003", "1001"]


def test_by_holding():
    review = history.review(STARS, by=["holding", "position"])
    held = [(row.position, row.holding) for row in review.figures if row.player == "Wren"]
    assert held[0] == ("button", "AA76ss")
    assert held[2:6] == [("cutoff", "AA"), ("cutoff", "AJs"), ("big blind", "QQ"), ("big blind", "94o")]
    assert "unknown" in {row.holding for row in review.figures if row.player == "lowTide"}
    assert re.search(r"class=won[^>]*><b>QQ</b><br>\+11.86<br>\(1\)", review.to_html())


def test_csv_has_the_chances():
    rows = csv.DictReader(io.StringIO(history.review(STARS, stakes=".05/.1").to_csv()))
    assert [(row["c_bet"], row["c_bet_chances"]) for row in rows if row["player"] == "Wren"] == [("1.0", "1")]


def test_the_page_has_every_board_and_states_its_filters():
    review = history.review(GG, game="omaha5", since="2025-05-01", stakes="$1/$2", graph=True)
    text = re.sub("<.*?>", "", review.to_html())
    assert all(words in text for words in ("3♦ 5♣", "Q♥ 6♥", "A♣ 9♦", review.graphs[0].biggest_pots[0].ref))
    assert "Only hands of five-card Omaha at 1/2 USD from 2025-05-01." in text


@pytest.mark.parametrize("batch", [1, 100])
def test_owners_who_sat_in_each_others_hands_keep_their_graphs(tmp_path, monkeypatch, batch):
    monkeypatch.setattr(scan, "_BATCH_HANDS", batch)
    saved(tmp_path, site_hand("1001"), "a.txt")
    saved(tmp_path, site_hand("1001", "#1001", "#2", "Dealt to Wren", "Dealt to lowTide"), "b.txt")
    review = history.review(tmp_path, graph=True)
    assert [(graph.player, graph.hands[-1]) for graph in review.graphs] == [("Wren", 2), ("lowTide", 2)]


def test_an_owner_with_few_hands_keeps_their_graph_among_many_players(tmp_path):
    names = [[f"{table}{seat}" for seat in "abc"] for table in range(8) for _ in range(2)]
    hands = [f"[{n}]\n" + phh("p3 f, p1 f", players=each, hand=n) for n, each in enumerate(names)]
    review = history.review(
        [saved(tmp_path, "".join(hands)), saved(tmp_path, site_hand("1001"), "b")], graph=True
    )
    sections = review.to_html(players={row.player for row in review.figures}).split("<section>")
    assert ["<figure" in section for section in sections if "<bdi>Wren" in section] == [True]
