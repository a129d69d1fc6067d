import json
import zipfile
from pathlib import Path

import pytest

from troef import poker
from troef.errors import LimitError, NotationError

FROZEN = Path(__file__).with_name("version-1.troef")


def changed(path, member, change):
    with zipfile.ZipFile(FROZEN) as old, zipfile.ZipFile(path, "w") as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name == member else old.read(name))
    return path


def test_a_solution_comes_back(tmp_path):
    solved = poker.solve_preflop(
        {"Ann": 30, "Bob": 12}, payouts=[5, 3], others=[20], bounties=[1, 2], ante=0.1
    )
    solved.save(tmp_path / "a")
    loaded = poker.PreflopSolution.load(tmp_path / "a")
    assert loaded.to_dict() == solved.to_dict()
    for line in "", "call", "raise", "call, raise":
        old, new = solved.node(line), loaded.node(line)
        assert (new.strategy == old.strategy).all()
        assert new.action_values == pytest.approx(old.action_values, abs=1e-4)
        assert new.weights == pytest.approx(old.weights, rel=0.15, abs=2e-3)


def test_version_1_opens():
    solution = poker.PreflopSolution.load(FROZEN)
    node = solution.node("raise 2")
    assert (solution.stacks, node.actions) == ((20, 20), ("fold", "call", "all-in 20"))
    assert (solution.values[0], node.frequencies["call"], node.value) == pytest.approx(
        (19.9888, 0.5067, 0.7063), abs=1e-4
    )
    assert solution.flop("raise, call").stack == 18


@pytest.mark.parametrize(
    ("member", "change"),
    [
        ("header.json", lambda data: b"[]"),
        ("header.json", lambda data: data.replace(b'"stack": 20', b'"stack": 21')),
        ("header.json", lambda data: json.dumps(json.loads(data) | {"exploitability": float("nan")})),
        ("tree.json", lambda data: data.replace(b'["2",', b'["1.5",')),
        ("tree.json", lambda data: b"[" * 100_000),
        ("strategy", lambda data: data[:-1]),
        ("strategy", lambda data: data + b"0"),
        ("strategy", lambda data: bytes(len(data))),
        ("ev-scales", lambda data: b"\xff" * len(data)),
    ],
)
def test_damage_is_refused(tmp_path, member, change):
    with pytest.raises(NotationError, match="damaged"):
        poker.PreflopSolution.load(changed(tmp_path / "a", member, change))


def test_a_later_version_and_another_kind_of_file_are_named(tmp_path):
    with pytest.raises(LimitError, match="upgrade Troef"):
        poker.PreflopSolution.load(
            changed(
                tmp_path / "a", "header.json", lambda data: data.replace(b'"version": 1', b'"version": 2')
            )
        )
    with pytest.raises(NotationError, match="after the flop"):
        poker.PreflopSolution.load(
            changed(tmp_path / "a", "header.json", lambda data: data.replace(b"preflop", b"solution"))
        )
