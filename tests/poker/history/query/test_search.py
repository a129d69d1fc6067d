import json
import pickle
from decimal import Decimal

import pytest
from poker.history.support import GG, STARS, many_hands, phh, saved, site_hand

from troef import Pile, TroefError, poker
from troef.poker import history
from troef.poker.history.query import scan


def ids(paths=STARS, **search):
    return [hand.id for hand in history.hands(paths, **search).hands]


@pytest.mark.parametrize(
    ("search", "expected"),
    [
        ({}, "1009 1008 1005 1004 1003 1002 1001 1007"),
        ({"reverse": True, "limit": 2}, "1007 1001"),
        ({"holding": "QQ+"}, "1009 1005 1002"),
        ({"holding": poker.Range("AhJh,94s")}, "1001"),
        ({"holding": "AA", "game": "plo"}, "1004"),
        ({"position": "BB"}, "1005 1003"),
        ({"position": ["small-blind", "hijack"]}, "1008 1007"),
        ({"did": "c-bet", "game": "holdem"}, "1001"),
        (
            {"did": ["all-in", "showdown"], "since": "2025-04-01", "until": "2025-04-03", "game": "holdem"},
            "1005",
        ),
        ({"result": "lost", "sort": "pot"}, "1004 1008"),
        ({"min_pot": Decimal("0.7"), "max_pot": 24.1}, "1008 1003 1002"),
        ({"min_pot": 7, "max_pot": 7, "bb": True, "game": "holdem"}, "1003"),
        ({"sort": "net", "stakes": ".05/.1"}, "1001 1003 1002"),
        ({"sort": "net", "reverse": True, "limit": 2}, "1007 1009"),
        ({"sort": "net", "reverse": True, "bb": True, "limit": 2}, "1005 1002"),
        ({"player": "oxbow77", "holding": "76s"}, "1005 1003"),
    ],
)
def test_searches(search, expected):
    assert ids(**search) == expected.split()


def test_a_found_hand_agrees_with_its_record():
    found = history.hands([STARS, GG])
    assert (found.matches, found.searched, found.skipped) == (13, 13, ())
    for hand in found.hands:
        record = history.find_hand([STARS, GG], hand.ref)
        seat = record.players.index(hand.player)
        same = (
            "id",
            "site",
            "time",
            "game",
            "limit",
            "stakes",
            "unit",
            "big_blind",
            "boards",
            "pot",
            "file",
            "line",
        )
        assert [getattr(hand, name) for name in same] == [getattr(record, name) for name in same]
        assert (hand.player, hand.hole, hand.position) == (
            record.hero,
            record.holes[seat],
            record.positions[seat],
        )
        assert (hand.net, hand.expected_net) == (record.net[hand.player], record.expected_net[hand.player])
    assert pickle.loads(pickle.dumps(found)) == found
    assert json.loads(json.dumps(found.to_dict())) == found.to_dict()


def test_a_shove_that_nobody_calls_is_all_in(tmp_path):
    path = saved(tmp_path, phh("p3 cbr 100, p1 f, p2 f"))
    (hand,) = history.hands(path, did="all-in").hands
    assert hand.did == ("vpip", "raise", "open-raise", "steal", "all-in")
    assert (hand.hole, hand.boards, hand.net) == (Pile(), (Pile(),), 3)


@pytest.mark.parametrize("hand_id", [7, "'a b; c'", None])
def test_a_ref_tells_namesakes_apart_wherever_the_file_goes(tmp_path, hand_id):
    text = "".join(f"[{to}]\n" + phh(f"p3 cbr {to}, p1 f, p2 f", hand=hand_id) for to in (4, 5, 6))
    refs = [hand.ref for hand in history.hands(saved(tmp_path, text), result="won", reverse=True).hands]
    moved = saved(tmp_path, text, "other.phhs")
    assert [history.find_hand(moved, ref).turns[0].total for ref in refs] == [4, 5, 6]
    assert all(ref.replace("-", "").isalnum() for ref in refs)


def test_the_order_holds_across_batches(tmp_path, monkeypatch):
    saved(tmp_path, many_hands([1, 2]) + site_hand("1005"), "a.txt")
    saved(tmp_path, many_hands([3]) + site_hand("1002"), "b.txt")
    monkeypatch.setattr(scan, "_BATCH_HANDS", 1)
    assert ids(tmp_path, sort="net", limit=4) == ["1", "2", "3", "1002"]
    assert ids(tmp_path) == ["1005", "1002", "3", "2", "1"]


@pytest.mark.parametrize(
    "search",
    [
        {"player": "wren"},
        {"player": 3},
        {"holding": "AKx9"},
        {"holding": 5},
        {"position": "lap"},
        {"did": "bluff"},
        {"result": "tie"},
        {"min_pot": "3"},
        {"min_pot": float("nan")},
        {"min_pot": 2, "max_pot": 1},
        {"sort": "luck"},
        {"limit": -1},
        {"index": 3},
    ],
)
def test_bad_searches_are_refused(search):
    with pytest.raises(TroefError):
        history.hands(STARS, **search)


@pytest.mark.parametrize("ref", ["1099", "1001-0000000000", None])
def test_an_unknown_ref_is_refused(ref):
    with pytest.raises(TroefError, match="ref or id"):
        history.find_hand(STARS, ref)
