from pathlib import Path

import httpx
import pytest

from troef.poker import history
from troef.web.views.hands.folders import Contents
from troef.web.views.hands.replay import replay
from troef.web.views.hands.selection import Order, Selection

SAMPLES = Path(__file__).parents[3] / "poker/history/samples"


@pytest.fixture
def ask(client):
    return lambda route, **question: client.post(f"/_page/hands/{route}", json=question).json()


def found(ask, sort="time", **form):
    return ask("found", form=form, by="stakes", sort=sort, reverse=False, page=1)


def test_a_list_has_one_player_and_one_unit_in_any_order(ask):
    for unit in found(ask)["units"]:
        for sort in "time", "net", "pot":
            answer = found(ask, sort, unit=unit)
            assert {(hand["player"], hand["unit"]) for hand in answer["hands"]} == {("<i>Wren", unit)}
            assert answer["matches"] == len(answer["hands"])
            assert sort == "pot" or answer["matches"] == answer["results"]["hands"]


def test_a_short_list_is_found_among_hands_of_other_units(tmp_path):
    contents = Contents((SAMPLES / "pokerstars.txt",), (), "")
    everything = history.hands(contents.paths, player="Wren", sort="net").hands
    for unit in {hand.unit for hand in everything}:
        selection = Selection(
            contents, tmp_path / "index", "Wren", unit, {}, by="month", is_masked=False, progress=None
        )
        own = [hand for hand in everything if hand.unit == unit]
        assert selection.first_hands(Order("net", False, 1), None) == (own[:1], len(own))


def test_an_unknown_player_is_refused_without_a_word_of_the_command_line(ask):
    assert found(ask, player="Zz")["errors"] == {"player": "'Zz' has no hand here"}


def test_nothing_outside_the_paths_is_read(ask):
    answer = found(ask)
    assert (answer["player"], answer["skipped_count"]) == ("<i>Wren", 2)
    assert all("leads out" in line for line in answer["skipped"])
    assert {hand["site"] for hand in answer["hands"]} == {"PokerStars"}
    outside = SAMPLES / "ggpoker.txt"
    for ref in history.hands(outside).hands[0].ref, str(outside):
        assert "no hand here has the ref" in ask("hand", ref=ref, player="")["error"]


@pytest.mark.parametrize("name", ["pokerstars.txt", "ggpoker.txt"])
def test_a_replay_keeps_the_chips_and_has_the_streets_equities(name):
    for record in history.read(SAMPLES / name):
        *steps, result = replay(record)["steps"]
        assert len({round(step["pot"] + sum(step["stacks"]), 6) for step in steps}) == 1
        assert steps[-1]["pot"] == result["pot"]
        openings = [step["equities"] for step in steps if step["kind"] == "street"]
        assert openings == [street.equities for street in record.streets()]


def test_paths_are_checked_before_the_server_starts(refusal, tmp_path):
    assert "no file or folder" in refusal("serve", "--no-open", "--hands", tmp_path, tmp_path / "missing")


def test_hands_need_the_token_and_spots_do_not(address, printed_address):
    with httpx.Client(base_url=address, trust_env=False, timeout=90) as stranger:
        stranger.get("/?token=wröng")
        refusal = stranger.post("/_page/hands/ready?token=", json={})
        assert (refusal.status_code, "troef serve printed" in refusal.json()["error"]) == (403, True)
        assert stranger.post("/api/odds", json={"players": ["AhKh", "QsQd"]}).status_code == 200
        assert stranger.get(printed_address).headers["location"] == "/"
        assert stranger.post("/_page/hands/ready", json={}).status_code == 200
