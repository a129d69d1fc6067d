import json
import signal
import time

import pytest

from troef.poker.solver import read_typed_locks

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


def test_a_lock_takes_shares_and_ranges():
    assert read_typed_locks(["x, b50: call=TT+,AKs:0.5, fold=1", "check=25%;bet 50=.75"]) == {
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
        ([*TOY, "--bets", "preflop=50%"], "'preflop' in 'preflop=50%'"),
        ([*TOY, "--rake", "5"], "the rake must be a percentage"),
        ([*TOY, "--lock", "all-in"], "is no lock"),
        ([*TOY, "--csv", "a.csv"], "give --by or --flops"),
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
    assert shown.endswith("2 decisions and 1 mistake, which cost 100 in all.\n")


TURN = [
    "solve",
    "QQ+,AKs,76s",
    "TT+,AQs+",
    "--board",
    "Ks7d2c9h",
    "--pot",
    100,
    "--stack",
    400,
    "--tree",
    "lean",
]


def test_a_loaded_solution_shows_its_question_and_the_line_its_own_heading(run):
    run(*TURN, "--rake", "5%", "--save", "turn")
    result = run("solve", "--load", "turn", "--line", "x, b70, c, 3h", "--hands", "top-pair")
    assert "the nearest, bet 75" in result.stderr
    for shown in "QQ+,AKs,76s", "donks none", "Rake   5%", "3♥   Pot  250   Stack  325", "A♥ K♥":
        assert shown in result.stdout
    assert "Q♠ Q♥" not in result.stdout


def test_reports_exports_and_solving_again(run, tmp_path):
    run(*TURN, "--save", "turn")
    assert "overpair" in run("solve", "--load", "turn", "--by", "class", "--csv", "plan.csv").stdout
    assert (tmp_path / "plan.csv").read_text().startswith("class,kind,share")
    assert (
        len(
            json.loads(run("solve", "--load", "turn", "--line", "x,x", "--by", "next-card", "--json").stdout)[
                "cards"
            ]
        )
        == 48
    )
    assert run("solve", "--load", "turn", "--export", "ranges").stdout.startswith("oop: AsAh,")
    assert "bet 75" in json.loads(run("solve", "--load", "turn", "--export", "street").stdout)["actions"]
    again = run("solve", "--load", "turn", "--line", "x,x,3h,x", "--again", "--bets", "20%", "--json")
    assert json.loads(again.stdout)["node"]["actions"] == ["check", "bet 20"]


def test_prizes_and_a_preflop_line(run):
    prizes = run(*TOY[:7], "--stacks", "100 300 200 40", "--payouts", "50,30,20", "--bets", "all-in")
    assert "EVs are in prize money" in prizes.stdout
    flop = ["--board", "AsKsQs", "--bets", "none", "--json"]
    spot = json.loads(
        run("solve", "--preflop", "SB raises, BB calls", "--players", 2, "--stack", 20, *flop).stdout
    )
    assert spot["stack"] == 20 - spot["pot"] / 2
