import csv
import io
import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from troef import TroefError, blackjack
from troef.blackjack import Round, Rules
from troef.cli.blackjack._options import read_ramp, read_rounds
from troef.cli.blackjack._trainer import Trainer


@pytest.fixture
def result(run):
    return lambda *args: json.loads(run("blackjack", *args, "--json").stdout)


def test_advise(run, result):
    lines = run("blackjack", "advise", "8 8", "T").stdout.splitlines()
    assert lines[0] == "8 8 (hard 16) against T: split (exact)"
    assert lines[4].split() == ["hit", "-53.5361%", "6.0467%"]
    expected = blackjack.advise("8 3", "T", Rules(), seen="8 5 5", after_split=True).to_dict()
    assert result("advise", 8, 3, "T", "--seen", "8 5", "--seen", 5, "--after-split") == expected


def test_edge(run, result):
    assert run("blackjack", "edge").stdout.startswith("House edge: 0.4029% (exact)\nRules: 6 decks,")
    shoe = "--shoe", "2,3,1,4,2,3,2,1,3,14"
    assert "the player has the edge)\nRules: a shoe of 35 cards," in run("blackjack", "edge", *shoe).stdout
    assert result("edge", *shoe)["house_edge"] == pytest.approx(-0.03582158)


@pytest.mark.parametrize(
    "command", [["advise", "T6", "T"], ["edge"], ["chart"], ["simulate", "--rounds", 9]], ids=str
)
def test_the_rules_are_the_same_everywhere(result, command):
    options = (
        "--decks 2 --h17 --double-on 9-11 --no-das --surrender early --max-hands 3 --resplit-aces "
        "--hit-split-aces --no-peek --blackjack-pays 6:5 --original-bets-only --charlie 5"
    )
    usual, changed = result(*command)["rules"], result(*command, *options.split())["rules"]
    assert Rules(**usual) == Rules()
    assert list(changed.values()) == [2, True, "9-11", False, "early", 3, True, True, False, "6:5", True, 5]


def test_chart(run):
    lines = [line.split() for line in run("blackjack", "chart").stdout.splitlines()]
    assert ["9", "H", "Dh", "Dh", "Dh", "Dh", "H", "H", "H", "H", "H"] in lines


def test_the_chart_is_colored_only_on_a_terminal(run, monkeypatch):
    assert "\x1b" not in run("blackjack", "chart").stdout
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert "\x1b[" in run("blackjack", "chart").stdout


def test_chart_as_csv(run, tmp_path):
    text = run("blackjack", "chart", "--csv", "--surrender", "late").stdout
    rows = {(row["table"], row["hand"]): row for row in csv.DictReader(io.StringIO(text))}
    assert (len(rows), rows["hard", "16"]["T"], rows["pairs", "A"]["A"]) == (38, "Rh", "P")
    run("blackjack", "chart", "--csv", tmp_path / "chart.csv", "--surrender", "late")
    assert (tmp_path / "chart.csv").read_text() == text


def test_simulate(run, result):
    options = "simulate", "--rounds", "1e5", "--penetration", 0.5, "--ramp", "-52:0,2:4", "--seed", 1
    expected = blackjack.simulate(Rules(), 100_000, penetration=0.5, ramp={-52: 0, 2: 4}, seed=1)
    assert result(*options, "--threads", 1) == expected.to_dict()
    assert f"{expected.mean:+.5f} ± {expected.std_error:.5f} units" in run("blackjack", *options).stdout


@pytest.mark.parametrize("text", ["2500000", "2,500,000", "2_500_000", "2.5e6"])
def test_spellings_of_rounds(text):
    assert read_rounds(text) == 2_500_000


@given(st.text() | st.text("0159:,._e- "))
def test_any_text_is_read_or_refused(text):
    with suppress(TroefError):
        assert read_rounds(text) >= 0
    with suppress(TroefError):
        assert min(read_ramp(text).values()) >= 0


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["advise", "8 X", "T"], "'X' in '8 X' is not a card"),
        (["advise", "8 8"], "up card"),
        (["edge", "--decks", 10**12], "decks must be at most 8"),
        (["edge", "--shoe", "4,four"], "'4,four'"),
        (["edge", "--blackjack-pays", "2:3"], "'2:3'"),
        (["chart", "--csv", "--json"], "FILE"),
        (["chart", "--csv", "no/such/folder.csv"], "no/such/folder.csv"),
        (["simulate", "--rounds", "1,5"], "'1,5'"),
        (["simulate", "--ramp", "1:2,4"], "'4' is not a step"),
        (["simulate", "--ramp", "1:2,1:4"], "two bets"),
        (["simulate", "--penetration", 75], "must be a percentage such as 75%"),
    ],
)
def test_bad_input_is_named(refusal, args, message):
    assert message in refusal("blackjack", *args)


@pytest.fixture
def train(monkeypatch, capsys):
    def train(cards, *answers):
        monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(answers)))
        Trainer(Rules(), 10).play(Round(Rules(), bet=10, cards=cards))
        return capsys.readouterr().out

    return train


def test_a_wrong_choice_is_priced(train):
    output = train("8s Ks 8h Qd", "stand")
    assert "Wrong: split is best here.\nThat costs 6.20% of your bet on average (0.62 chips)." in output
    assert "You lose 10 chips." in output


def test_right_choices_pass_through_a_split(train):
    output = train("8s 6s 8h Qd 3c Td Th 9c", "x", "?", "P", "d", "s")
    assert "'x' is not a choice here" in output
    assert "Gain per bet" in output
    assert "Hand 1  8♠ 3♣  (hard 11, to play)" in output
    assert "Wrong" not in output
    assert "You win 30 chips." in output


def test_following_the_chart_is_never_wrong(train):
    output = train("Ts 4s 2h Qd Tc", "s")
    assert "Right by the chart. With these very cards, hit gains 0.08% more." in output
    assert "Wrong" not in output


def test_insurance_is_priced(train):
    output = train("Ts As 9h Qd", "y")
    assert "the chance is 30.7%.\nThat costs 3.88%" in output
    assert "Insurance pays.\nYou break even." in output


def test_a_game_is_repeatable_and_ends_with_the_score(run):
    first, second = (run("blackjack", "play", "--seed", 3, input="h\ns\n" + end) for end in ("q\n", ""))
    assert first.exit_code == second.exit_code == 0
    assert first.stdout.split() == second.stdout.split()
    assert first.stdout.endswith(
        "2 rounds, 0 chips. 0 of 2 choices right; the others cost 16.69 chips in expectation.\n"
    )


def test_a_chart_replaces_no_other_file(refusal, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    assert "--force" in refusal("blackjack", "chart", "--csv", tmp_path / "notes.txt")
