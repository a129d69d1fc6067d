from pathlib import Path

import httpx
import pytest

from troef.poker import history
from troef.web.views.hands.replay import replay

SAMPLES = Path(__file__).parents[3] / "poker/history/samples"


def test_nothing_outside_the_paths_is_read(client):
    def ask(route, **question):
        return client.post(f"/_page/hands/{route}", json=question).json()

    figures = ask("figures", scope={})
    assert (figures["player"], figures["skipped_count"]) == ("<i>Wren", 2)
    assert all("leads out" in line for line in figures["skipped"])
    assert {hand["site"] for hand in ask("found", scope={}, search={}, page=9)["hands"]} == {"PokerStars"}
    outside = SAMPLES / "ggpoker.txt"
    for ref in history.hands(outside).hands[0].ref, str(outside):
        assert "no hand here has the ref" in ask("hand", ref=ref)["error"]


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
