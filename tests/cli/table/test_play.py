import os
import signal
import subprocess
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from troef import TroefError
from troef.cli.table._game import read_action
from troef.poker import Action, Deal, history
from troef.poker.games import GAMES

FACING_A_RAISE = Deal([200] * 3).raise_to(6)


def test_a_hand_is_told_from_the_blinds_to_the_winner(run):
    result = run("play", "caller", "--seed", 1, "--hands", 1, input="6\nc\nc\nc\n")
    assert result.exit_code == 0
    for words in (
        "No-limit hold'em",
        "Hero raises to 6",
        "caller calls 4",
        "River",
        "caller shows",
        "wins 12",
    ):
        assert words in result.stdout
    assert result.stdout.endswith("After 1 hand you are up 6.\n")


def test_a_bots_cards_stay_hidden_until_they_are_shown(run, tmp_path):
    result = run("play", "caller", "--seed", 1, "--save", tmp_path / "h.phhs", input="c\nc\nf\nq\n")
    (record,) = history.read(tmp_path / "h.phhs")
    assert [f"{hole:symbol}" in result.stdout for hole in record.holes] == [False, True]
    assert (record.players, record.hero, record.net["Hero"]) == (("caller", "Hero"), "Hero", -2)


def test_a_wrong_answer_is_asked_again(run):
    output = run("play", "caller", input="dance\n3\nx\n?\nf\n").stdout
    assert "'dance' is no action" in output
    assert "You cannot raise to 3, but may fold, call 1 or raise to between 4 and 200" in output
    assert "You cannot check" in output
    assert output.count("q quits") == 2
    assert output.endswith("After 1 hand you are down 1.\n")


def test_a_hand_that_is_left_does_not_count(run):
    assert run("play", "caller", input="50\nq\n").stdout.endswith("After 0 hands you are even.\n")


def test_odds_are_shown_on_request(run):
    assert "quity" not in run("play", "caller", input="a\n").stdout
    output = run("play", "caller", "--odds", input="a\n").stdout
    assert "against 1 random hand; a call needs 25.0%" in output
    assert output.count("  equity ") == 2


def test_a_loser_may_buy_in_again_and_a_winner_has_all_the_chips(run):
    output = run("play", "caller", "--seed", 5, input="a\n\n" * 9).stdout
    assert "You are out of chips" in output
    assert "caller is out of chips and leaves\nYou have all the chips." in output
    assert output.endswith("you are up 200.\n")


def test_an_uncalled_bet_goes_back(run):
    output = run("play", "equity", "--seed", 1, input="a\n").stdout
    assert "Hero takes back 198 that nobody called\n  Hero wins 4" in output


def test_blinds_that_put_everyone_all_in(run):
    output = run("play", "caller", "--stack", 1, "--hands", 1, "--seed", 1).stdout
    assert output.index("shows") < output.index("Flop") < output.index("wins 2")


@pytest.mark.parametrize("game", GAMES)
def test_saved_hands_replay_and_add_to_those_in_the_file(run, tmp_path, game):
    path = tmp_path / "hands.phhs"
    for _ in range(2):
        options = ["--game", game, "--blinds", "$0.25/$0.50", "--ante", "0.05", "--hands", 1, "--save", path]
        assert (
            run("play", "random", "caller", "--name", 'Zoë "[b]"', *options, input="c\n" * 99).exit_code == 0
        )
    records = list(history.read(path))
    assert [(record.game, record.hero) for record in records] == [(game, 'Zoë "[b]"')] * 2
    assert all(record.replay().is_over for record in records)


def test_saved_hands_survive_a_kill(start, tmp_path):
    path = tmp_path / "hands.phhs"
    (tmp_path / "keys").write_text("f\n\n" * 10_000)
    saved = ""
    for _ in range(2):
        with (tmp_path / "keys").open() as keys:
            game = start(
                "play", "caller", "--stack", 99999, "--save", path, stdin=keys, stdout=subprocess.DEVNULL
            )
        while not path.exists() or path.stat().st_size < len(saved) + 2000:
            assert game.poll() is None
            time.sleep(0.01)
        game.kill()
        game.wait()
        assert path.read_text().startswith(saved)
        assert all(record.replay().is_over for record in history.read(path))
        saved = path.read_text()


@pytest.mark.skipif(os.name != "posix", reason="needs SIGINT")
def test_ctrl_c_ends_with_the_result(start):
    game = start(
        "play",
        "caller",
        stdin=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while "You hold" not in game.stdout.readline():
        assert game.poll() is None
    game.send_signal(signal.SIGINT)
    assert (game.wait(), game.stderr.read().strip()) == (130, "")
    assert "After 0 hands" in game.stdout.read()


def test_another_kind_of_file_is_not_written_to(refusal, tmp_path):
    (tmp_path / "notes.txt").write_text("Dear diary")
    assert "notes.txt" in refusal("play", "--save", tmp_path / "notes.txt")
    assert (tmp_path / "notes.txt").read_text() == "Dear diary"


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["--save", "hand.phh"], "give --save hand.phhs"),
        (["--save", "no/such/folder.phhs"], "no/such/folder.phhs"),
        (["caller", "--name", "caller"], "another --name"),
        (["--name", ""], "name must be text"),
        (["caller"] * 10, "2 to 10 players, not 11"),
    ],
)
def test_refusals(refusal, args, words):
    assert words in refusal("play", *args)


@pytest.mark.parametrize(
    ("answers", "action"),
    [
        (["f", "fold"], Action.fold()),
        (["c", "call"], Action.call()),
        (["x", "k", "check"], Action.check()),
        (["12", "r12", "r 12", "raise to 12", "b  12", "$12", "12.00"], Action.raise_to(12)),
        (["r", "raise"], Action.raise_to(10)),
        (["p", "pot", "raise pot"], Action.raise_to(20)),
        (["a", "all in"], Action.raise_to(200)),
    ],
)
def test_answers(answers, action):
    assert {read_action(answer, FACING_A_RAISE.view(0)) for answer in answers} == {action}


@pytest.mark.parametrize("answer", ["", "to", "1,5", "1,0005", "0,100", "1 2", "-5", "1e3", "..", "٣"])
def test_what_is_not_clear_is_not_guessed(answer):
    with pytest.raises(TroefError):
        read_action(answer, FACING_A_RAISE.view(0))


@given(st.text() | st.text("raise tobp0123456789.,$"))
def test_any_answer_is_played_or_refused(answer):
    try:
        deal = FACING_A_RAISE.apply(read_action(answer, FACING_A_RAISE.view(0)))
    except TroefError:
        return
    assert len(deal.actions) == 2
