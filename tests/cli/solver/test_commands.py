import json
import signal
import time

import pytest

from troef.cli.solver._options import read_locks, read_sizes
from troef.poker import Sizes

TOY = ["solve", "AA,QQ", "KK", "--board", "Ts3h2h5c9s", "--pot", 100, "--stack", 100, "--bets", "all-in"]
FLOPS = [
    "solve",
    "AA",
    "99",
    "--pot",
    10,
    "--stack",
    10,
    "--bets",
    "none",
    "--bets",
    "flop=all-in",
    "--threads",
    1,
]


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("click.get_app_dir", lambda name: str(tmp_path / "app"))


def test_it_says_the_memory_and_then_the_strategy(run):
    result = run(*TOY, "--line", "all-in", "--hands", "KsKh", "--target", "0.01%")
    assert result.stderr.startswith("Solving takes 0.")
    assert "In position acts after all-in 100; the pot is 200" in result.stdout
    assert result.stdout.split()[-8:-4] == ["K♠", "K♥", "1.00", "33.3%"]


def test_a_saved_solution_is_explored_again(run):
    solved = json.loads(run(*TOY, "--save", "toy", "--lock", "all-in: fold=80%, call=0.2", "--json").stdout)
    loaded = json.loads(run("solve", "--load", "toy", "--line", "a", "--json").stdout)
    assert loaded["values"] == solved["values"] == pytest.approx([90, 10], abs=0.5)
    assert loaded["node"]["frequencies"] == pytest.approx({"fold": 0.8, "call": 0.2}, abs=1e-4)
    assert run(*TOY, "--save", "toy").exit_code == 2  # Without the lock it is another spot.


def test_saving_replaces_nothing_else(refusal, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    assert "--force" in refusal(*TOY, "--save", "notes.txt")


def test_the_narrowest_size_counts():
    sizes = read_sizes(["river ip=all-in", "50%", "flop=25%", "flop=33%"], ["oop=2x"])
    assert sizes["flop"] == [Sizes(bets="25%,33%", raises="2x"), Sizes(bets="25%,33%")]
    assert [side.bets for side in sizes["river"]] == ["50%", "all-in"]


def test_a_lock_takes_shares_and_ranges():
    assert read_locks(["x, b50: call=TT+,AKs:0.5, fold=1", "check=25%;bet 50=.75"]) == {
        "x, b50": {"call": "TT+,AKs:0.5", "fold": 1},
        "": {"check": 0.25, "bet 50": 0.75},
    }


def test_a_report_over_flops_from_a_file(run, tmp_path):
    (tmp_path / "flops.txt").write_text("Ks 7d 2c:2\r\n\r\n9h8h7h\r\n", encoding="utf-16")
    assert "Mean" in run(*FLOPS, "--flops", "@flops.txt", "--csv", "out.csv").stdout
    rows = [line.split(",")[:2] for line in (tmp_path / "out.csv").read_text().splitlines()]
    assert rows == [["flop", "weight"], ["Ks7d2c", "2.0"], ["9h8h7h", "1.0"]]
    assert list((tmp_path / "app").glob("*.jsonl")) == []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([*TOY, "--line", "bet 70"], "check or all-in 100"),
        ([*TOY, "--bets", "half"], "'half' is no bet size"),
        ([*TOY, "--bets", "preflop=50%"], "'preflop' in --bets"),
        ([*TOY, "--rake", "5"], "the rake must be a percentage"),
        ([*TOY, "--lock", "all-in"], "is no lock"),
        ([*TOY, "--csv", "a.csv"], "give --flops"),
        ([*TOY, "--flops", "3"], "--board cannot go with --flops"),
        ([*TOY, "--load", "a"], "cannot go with --load"),
        (TOY[:5], "needs --pot and --stack"),
        (["solve", "AA"], "give two ranges"),
        (["drill", __file__], "no solution file"),
    ],
)
def test_refusals(arguments, message, refusal):
    assert message in refusal(*arguments)


def test_ctrl_c_stops_a_solve(start):
    process = start(
        "solve", "15%", "15%", "--board", "Ks7d2c", "--pot", 10, "--stack", 10, "--target", "0.001%"
    )
    assert process.stderr.readline().startswith("Solving takes")
    time.sleep(0.5)
    process.send_signal(signal.SIGINT)
    assert (process.wait(20), process.stdout.read()) == (130, "")


def test_a_drill_prices_each_mistake(run):
    run("solve", "AA", *TOY[2:], "--lock", "all-in=1", "--save", "toy")
    shown = run("drill", "toy", "--seat", "ip", "--seed", 1, input="raise\ncall\n1\nq\n").stdout
    assert "'raise' is no action here" in shown
    assert (shown.count("That costs 100.0."), shown.count("Good.")) == (1, 1)
    assert shown.endswith("2 decisions and 1 mistake, which cost 100.0 in all.\n")
