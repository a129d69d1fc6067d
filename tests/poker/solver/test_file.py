import json
import random
import zipfile
from pathlib import Path

import pytest

from troef import TroefError, poker

FROZEN = Path(__file__).with_name("version-1.troef")
LINES = ["", "check", "bet 2.8", "check, check, 9s", "check, check, 9d, bet 5.5", "bet 2.8, call, 2h"]


def test_a_solution_comes_back_as_it_was(tmp_path):
    locks = {"check": {"bet 2.8": "TT", "check": 1}}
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
    assert loaded.to_dict() == solved.to_dict() | {"equities": list(loaded.equities)}
    for line in LINES:
        assert loaded.node(line).strategy == pytest.approx(solved.node(line).strategy, abs=3e-5)


def test_the_first_version_still_opens():
    solution = poker.Solution.load(FROZEN)
    assert solution.node().value == pytest.approx(solution.values[0], abs=1e-3)
    assert solution.values == pytest.approx((2.66968, 2.48118), abs=1e-4)
    node = solution.node("check, check, 9d")
    assert node.frequencies == pytest.approx({"check": 0.32157, "bet 2.8": 0.67843}, abs=1e-4)


def test_damage_is_refused_or_changes_nothing(tmp_path):
    data, rng = FROZEN.read_bytes(), random.Random(1)
    whole = poker.Solution.load(FROZEN)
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
        ({"version": 2}, "upgrade Troef"),
        ({"oop": "random"}, "damaged"),
        ({"pot": [1]}, "damaged"),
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
        poker.Solution.load(tmp_path / "a")
