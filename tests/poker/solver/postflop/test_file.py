import io
import json
import random
import tracemalloc
import zipfile
import zlib
from pathlib import Path

import pytest

from troef import TroefError, poker
from troef.poker.solver import read_spot
from troef.poker.solver.cfr.tables import Layout
from troef.poker.tree import tree_from_dict, tree_to_dict

FIRST, FROZEN = (Path(__file__).with_name(f"version-{version}.troef") for version in (1, 2))
LINES = ["", "check", "bet 2.75", "check, check, 9s", "check, check, 9d, bet 5.5", "bet 2.75, call, 2h"]


def test_a_solution_comes_back_as_it_was(tmp_path):
    locks = {"check": {"bet 2.75": "TT", "check": 1}}
    sizes = poker.Sizes(bets="50%,100%", raises="")
    solved = poker.solve(
        "AA,QQ:0.5,54s",
        "KK,TT",
        board="Th3h2c5c",
        pot=5.5,
        stack=20,
        sizes=sizes,
        rake=0.05,
        rake_cap=0.5,
        locks=locks,
    )
    solved.save(tmp_path / "a.troef")
    loaded = poker.Solution.load(tmp_path / "a.troef")
    assert loaded.to_dict() == solved.to_dict()
    for line in LINES:
        assert (loaded.node(line).strategy == solved.node(line).strategy).all()


@pytest.mark.parametrize("is_saved_again", [False, True])
def test_the_first_version_still_opens_with_the_tree_that_it_was_solved_on(is_saved_again):
    solution = poker.Solution.load(FIRST)
    solution = poker.Solution.load(io.BytesIO(bytes(solution))) if is_saved_again else solution
    assert solution.node().value == pytest.approx(solution.values[0], abs=1e-3)
    assert solution.values == pytest.approx((2.66968, 2.48118), abs=1e-4)
    node = solution.node("check, check, 9d")
    assert node.frequencies == pytest.approx({"check": 0.32157, "bet 2.8": 0.67843}, abs=1e-4)


def test_the_second_version_still_opens_with_its_merged_rivers():
    solution = poker.Solution.load(FROZEN)
    assert solution._solved.apart == [4]
    assert solution.node().value == pytest.approx(solution.values[0], abs=1e-3)
    assert solution.values == pytest.approx((1.94389, 3.13028), abs=1e-4)
    assert solution.node("check, check, 9d").frequencies == pytest.approx(
        {"check": 0.70054, "bet 2.75": 0.29946}, abs=1e-4
    )


def test_rivers_are_read_when_they_are_needed():
    sizes = poker.Sizes(bets="all-in")
    solved = poker.solve("AA,87s", "KK", board="Ts9s2s", pot=10, stack=10, sizes=sizes, target=0.05)
    loaded = poker.Solution.load(io.BytesIO(bytes(solved)))
    packed = loaded._solved.strategy._packed
    parts = len(packed)
    assert (loaded.node("x,x,3d,x,x,4h").strategy == solved.node("x,x,3d,x,x,4h").strategy).all()
    assert len(packed) == parts - 3  # the flop, the turns, and one turn's rivers
    assert (loaded.node().value, packed) == (solved.node().value, {})


@pytest.mark.parametrize("path", [FIRST, FROZEN], ids=["first", "second"])
def test_damage_is_refused_or_changes_nothing(path, tmp_path):
    data, rng = path.read_bytes(), random.Random(1)
    whole = poker.Solution.load(path)
    places = [*rng.sample(range(len(data)), 30), *range(len(data) - 300, len(data), 7)]
    for damaged in (
        b"",
        b"\x80\x04K\x01.",
        data[:-30],
        *(data[:at] + bytes([data[at] ^ 9]) + data[at + 1 :] for at in places),
    ):
        (tmp_path / "a").write_bytes(damaged)
        try:
            found = poker.Solution.load(tmp_path / "a")
        except TroefError:
            continue
        assert (found.to_dict(), found.node().value) == (whole.to_dict(), whole.node().value)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 3}, "upgrade Troef"),
        ({"oop": "random"}, "damaged"),
        ({"pot": [1]}, "damaged"),
        ({"pot": "7"}, "damaged"),
        ({"apart": [0]}, "damaged"),
        ({"apart": []}, "damaged"),
        ({"bits": [16, 16]}, "damaged"),
        ({"tree": {}}, "damaged"),
        ({"values": [float("nan"), 1]}, "damaged"),
        ({"sizes": {"turn": "x"}}, "damaged"),
    ],
)
def test_a_header_that_does_not_fit_is_refused(change, message, tmp_path):
    with zipfile.ZipFile(FROZEN) as old, zipfile.ZipFile(tmp_path / "a", "w") as new:
        for name in old.namelist():
            data = old.read(name)
            new.writestr(name, json.dumps(json.loads(data) | change) if name == "header.json" else data)
    with pytest.raises(TroefError, match=message):
        poker.Solution.load(tmp_path / "a").node().to_dict()


@pytest.mark.parametrize("path", [FIRST, FROZEN], ids=["first", "second"])
def test_a_short_file_that_claims_a_large_spot_gets_no_memory(path, monkeypatch):
    spot = read_spot("random", "random", board="Kh9s4c2d", pot=5, stack=100, sizes="study")
    change = spot.to_dict() | {"pot": "5", "stack": "100", "tree": tree_to_dict(spot.tree), "apart": [15]}
    with zipfile.ZipFile(path) as old, zipfile.ZipFile(stream := io.BytesIO(), "w") as new:
        new.writestr("header.json", json.dumps(json.loads(old.read("header.json")) | change))
    monkeypatch.delattr(Layout, "tables")
    with pytest.raises(TroefError, match="too short for the strategy"):
        poker.Solution.load(stream)


def test_decisions_that_lead_to_each_other_are_refused():
    with zipfile.ZipFile(FROZEN) as archive:
        tree = json.loads(archive.read("header.json"))["tree"]
    loop = [[["check", 0], ["1", 1], ["2", 1]], [["fold", None], ["call", 0]]]
    with pytest.raises(TroefError, match="two pots"):
        tree_from_dict(tree | {"decisions": loop})


def test_a_part_that_unpacks_hugely_is_not_unpacked():
    with zipfile.ZipFile(FROZEN) as old, zipfile.ZipFile(stream := io.BytesIO(), "w") as new:
        for name in old.namelist():
            new.writestr(name, zlib.compress(bytes(20 << 20), 1) if name == "turn-0" else old.read(name))
    solution = poker.Solution.load(stream)
    tracemalloc.start()
    try:
        with pytest.raises(TroefError, match="damaged"):
            solution.node().to_dict()
        assert tracemalloc.get_traced_memory()[1] < 5 << 20
    finally:
        tracemalloc.stop()


def test_a_bet_in_a_line_may_be_a_share_of_the_pot():
    solution = poker.Solution.load(FROZEN)
    assert solution.node("check, bet 50%").line == ("check", "bet 2.75")
    assert solution.spot.line("bet 18%").notes == ()
    assert solution.node("b1, c, Qd, B50 %").line[-1] == "bet 3.75"
    with pytest.raises(TroefError, match=r"it may be check or bet 2\.75"):
        solution.node("check, bet 33%")
