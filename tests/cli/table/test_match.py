import json
import sys
from importlib.machinery import PathFinder

import pytest

from troef import poker
from troef.poker import bots, history

FOLDS = "from troef.poker import Action\ndef play(view, generator):\n    return Action.fold()\n"


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes a file in the working folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())

    def write(name, text):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)

    return write


@pytest.fixture
def rates(run):
    def rates(*args):
        scores = json.loads(run("match", *args, "--hands", 20, "--json").stdout)["scores"]
        return {score["name"]: score["bb_per_100"] for score in scores}

    return rates


def test_json_is_the_librarys_result(run):
    options = [
        "--game",
        "omaha",
        "--blinds",
        "5/10",
        "--ante",
        1,
        "--stack",
        "1,500",
        "--hands",
        40,
        "--seed",
        1,
    ]
    data = json.loads(run("match", "random", "caller", *options, "--json").stdout)
    players = {"random": bots.random, "caller": bots.caller}
    rules = {"game": "omaha", "limit": "pot-limit", "blinds": (5, 10), "ante": 1}
    assert data == poker.match(players, hands=40, seed=1, stack=1500, threads=1, **rules).to_dict()
    assert list(data) == ["exact", "hands", "seed", "scores"]
    assert list(data["scores"][0]) == ["name", "net", "bb_per_100", "std_error"]


def test_the_table_has_the_winner_first(run, write):
    write("folds.py", FOLDS)
    assert run("match", "folds.py:play", "caller", "--hands", 10, "--seed", 7).stdout.split() == [
        *["Bot", "bb/100", "Std", "error", "Net"],
        *["caller", "+75.0", "±", "0.0", "+15"],
        *["folds.py:play", "-75.0", "±", "0.0", "-15"],
        *["10", "hands", "of", "no-limit", "hold'em,", "seed", "7."],
    ]


def test_several_of_a_kind_are_told_apart(rates):
    assert rates("caller", "caller") == {"caller-A": 0, "caller-B": 0}


@pytest.mark.parametrize("threads", [1, 2])
def test_a_bot_from_a_module(rates, write, threads):
    write("folds.py", FOLDS)
    write(f"package{threads}/folds.py", FOLDS)
    for spec in ("folds:play", f"package{threads}.folds:play"):
        assert rates(spec, "caller", "--threads", threads)["caller"] == 75


@pytest.mark.parametrize("threads", [1, 2])
def test_two_versions_of_a_bot_stay_apart(rates, write, threads):
    for folder, kind in (("old", "fold"), ("new", "call")):
        write(f"{folder}/style.py", f"from troef.poker import Action\nACTION = Action.{kind}()")
        write(f"{folder}/random.py", "import style\ndef play(view, generator): return style.ACTION")
    assert rates("old/random.py:play", "new/random.py:play", "--threads", threads)["new/random.py:play"] == 75


def test_a_class_gives_each_seat_an_instance_and_its_prints_stay_out_of_the_result(run, write):
    write(
        "counts.py",
        "from troef.poker import Action\n"
        "class Counts:\n"
        "    hands = 0\n"
        "    def __call__(self, view, generator): return Action.call()\n"
        "    def hand_ended(self, view): self.hands += 1; print(self.hands)\n",
    )
    result = run("match", "counts.py:Counts", "counts.py:Counts", "--hands", 4, "--json")
    assert json.loads(result.stdout)["hands"] == 4
    assert "".join(result.stderr.split()) == "11223344"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("def play(view, generator):\n    return view.cards", ["'bot.py:play' failed", "bot.py, line 2"]),
        ("def play(view, generator): pass", ["'bot.py:play' answered illegally"]),
        ("def play(:", ["'bot.py:play' cannot be loaded: SyntaxError"]),
        ("def other(): pass", ["'bot.py:play' cannot be loaded", "has no 'play'"]),
        ("play = 1", ["must be a function"]),
        ("import os\ndef play(view, generator): os._exit(1)", ["a worker process was ended"]),
    ],
)
def test_a_bot_at_fault_is_named(refusal, write, text, words):
    write("bot.py", text)
    message = refusal("match", "bot.py:play", "caller", "--threads", 2)
    assert all(part in message for part in words), message


@pytest.mark.parametrize(
    ("args", "words"),
    [
        ([], "two bots or more"),
        (["clever"], "'clever' is no bot: give caller, equity, random, regular, solved or your own"),
        (["nowhere:play"], "No module named 'nowhere'"),
        (["nowhere.py:play"], "No such file"),
        (["caller", "--blinds", "1-2"], "such as 1/2"),
        (["caller", "--blinds", "2/1"], "small blind comes first"),
        (["caller", "--stack", "lots"], "--stack must be an amount"),
        (["caller", "--limit", "none"], "no-limit, pot-limit or fixed-limit"),
        (["caller", "--hands", 0], "at least 1"),
    ],
)
def test_refusals(refusal, args, words):
    assert words in refusal("match", "caller", *args)


def test_a_cluster_gives_the_same_result_and_sees_an_edit(run, rates, write):
    distributed = pytest.importorskip("distributed")
    write("wild.py", "from troef.poker.table.bots import random as play")
    args = ["match", "wild.py:play", "caller", "--hands", 20, "--seed", 1]
    options = {"processes": False, "protocol": "tcp", "host": "127.0.0.1", "dashboard_address": None}
    with distributed.LocalCluster(n_workers=1, threads_per_worker=1, **options) as cluster:
        assert run(*args, "--cluster", cluster.scheduler_address).stdout == run(*args).stdout != ""
        write("wild.py", FOLDS)
        assert rates("wild.py:play", "caller", "--cluster", cluster.scheduler_address)["caller"] == 75


def test_the_bot_in_the_manual(rates, write, pytestconfig):
    page = (pytestconfig.rootpath / "docs/bots.md").read_text(encoding="utf-8")
    code = page.split("```python\n")[1].split("```")[0]
    assert len(code.splitlines()) <= 20
    write("mybot.py", code)
    assert rates("mybot:play", "caller", "--seed", 1)["mybot:play"] > 0


@pytest.mark.parametrize("spec", ["folds:play", "shadowing.folds:play"])
def test_a_bots_folder_does_not_shadow_python_in_new_workers(rates, write, tmp_path, spec):
    for name in "folds.py", "shadowing/folds.py", "random.py":
        write(name, FOLDS)
    assert rates(spec, "caller", "--threads", 1)["caller"] == 75
    assert not PathFinder.find_spec("random").origin.startswith(str(tmp_path))


def test_saved_hands_are_added_to_the_file_and_add_up(run, tmp_path, monkeypatch):
    monkeypatch.setattr("troef.cli.table._saving._HANDS_A_WRITE", 7)
    file, nets = tmp_path / "hands.phhs", 0
    for options in (["--threads", 2], ["--fair", "--threads", 1]):
        result = run("match", "regular", "random", "--hands", 30, "--save", file, "--json", *options)
        nets += json.loads(result.stdout)["scores"][0]["net"]
    records = list(history.read(file))
    assert len(records) == 60
    assert sum(record.replay().net[record.players.index("regular")] for record in records) == nets


def test_the_hands_before_a_failure_are_saved(refusal, write):
    write("tires.py", FOLDS.replace("def", "left = [0] * 30\ndef").replace("return", "left.pop(); return"))
    assert "IndexError" in refusal("match", "tires:play", "caller", "--threads", 1, "--save", "hands.phhs")
    assert len(list(history.read("hands.phhs"))) == 30


def test_saving_harms_no_other_file(refusal, write, tmp_path):
    write("notes.txt", "mine")
    assert "something else" in refusal("match", "caller", "caller", "--save", "notes.txt")
    assert "holds one hand" in refusal("match", "caller", "caller", "--save", "one.phh")
    assert "at least 1" in refusal("match", "caller", "caller", "--hands", 0, "--save", "new.phhs")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]
