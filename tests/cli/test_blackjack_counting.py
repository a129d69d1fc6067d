import io
import json
import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from troef import TroefError, blackjack
from troef.blackjack import CountingSystem, Hand, IndexPlay, Round, Rules
from troef.cli.blackjack._counter import read_play, read_system
from troef.cli.blackjack._shoe_trainer import ShoeTrainer

SIXTEEN = IndexPlay("hard 16", "T", 0, above="stand", below="hit")


def test_advise_says_whether_to_insure(run):
    rich = run("blackjack", "advise", "9 9", "A", "--shoe", "3,3,3,3,3,3,3,2,4,15").stdout
    assert "Insurance: take it, for it gains 7.6923% of the bet." in rich
    assert "Insurance: decline it" in run("blackjack", "advise", "9 9", "A").stdout


def test_indices(run):
    lines = run("blackjack", "indices", "--system", "zen", "--top", 2, "--max-hands", 1).stdout.splitlines()
    assert lines[1].split() == ["Insurance", "from", "+5", "up"]
    assert (lines[5].split()[:6], lines[7]) == (["hard", "16", "T", "0", "stand", "hit"], "")


def test_simulate_as_a_counter(run):
    options = "--rounds 1e4 --seed 1 --system halves --insure best --others 2 --deck-estimate half --json"
    given = run("blackjack", "simulate", *options.split(), "--play", "hard 16, 10, 0, Stand, hit").stdout
    counter = {"system": "halves", "indices": [SIXTEEN], "insure": 3, "others": 2, "deck_estimate": "half"}
    assert json.loads(given) == blackjack.simulate(Rules(), 10_000, seed=1, **counter).to_dict()


def test_bets(run):
    line = "blackjack bets --bankroll 5000 --spread 8 --rounds 2e6 --seed 1 --indices 0 --decks 2"
    options = line.split()
    plan = blackjack.simulate(Rules(decks=2), 2_000_000, insure=2, seed=1).bet_plan(bankroll=5000, spread=8)
    assert json.loads(run(*options, "--json").stdout) == plan.to_dict()
    text = run(*options).stdout
    assert all(words in text for words in (f"{plan.win_per_hour:.2f} ±", "Kelly", "█|", "|█"))
    hopeless = run(*options, "--blackjack-pays", 1, "--penetration", 0.3).stdout
    assert "cannot be beaten" in hopeless
    assert "Bet" not in hopeless


def test_bets_that_are_not_safe_say_what_would_be(run):
    options = "blackjack bets --bankroll 2000 --unit 25 --rounds 2e6 --indices 0 --decks 2 --hours 8"
    text, data = run(*options.split()).stdout, json.loads(run(*options.split(), "--json").stdout)
    needed = int(
        re.match(r"Not safe +a risk of 13.5% takes a bankroll of ([\d,]+)", text)[1].replace(",", "")
    )
    assert data["safe_bankroll"] <= needed < 1.01 * data["safe_bankroll"]
    assert f"{data['trip_risk']:.2%} of losing 2,000 within 8 hours" in text


def test_the_published_lists(run):
    options = "--indices Illustrious18 --indices fab-4 --surrender late --max-hands 1"
    text = run("blackjack", "indices", *options.split()).stdout
    rows = [line.split()[1:5] for line in text.splitlines() if line.startswith("hard")]
    assert len(rows) == 15 + 4
    assert all(row.split() in rows for row in ("14 T +3 surrender", "15 T 0 surrender", "12 5 -2 stand"))
    assert "does not change pair T against 5 or pair T against 6" in " ".join(text.split())


def test_a_missed_flashcard_comes_back(run):
    options = "--flashcards", "--indices", 0, "--insure", "never", "--play", "pair T,6,4,split,stand"
    text = run("blackjack", "play", *options, input="5\n+4\n").stdout
    assert text.count("pair T against 6: stand, but split from > ") == 2
    assert all(
        words in text for words in ("Wrong: from +4 up.", "Right.", "0 of 1 card right the first time")
    )


def test_the_trainer_lets_a_wonger_watch(run):
    options = "--indices", 0, "--ramp", "1:2", "--enter", 9, "--seed", 1
    text = run("blackjack", "play", *options, input="0\n1\n").stdout
    watched, wrong = text.split("Round 2")
    assert ("Player" in watched, "Wrong" in watched, "so you sit out" in wrong) == (True, False, True)


def test_tags_as_people_type_them():
    assert read_system("[\N{MINUS SIGN}1, .5, +1, 1, 3/2, 1, 0.5, 0, -1/2, -1]") == CountingSystem.named(
        "halves"
    )


@given(st.text() | st.text("019,./- ") | st.text("hard 16,T"))
def test_any_text_is_read_or_refused(text):
    with suppress(TroefError):
        assert len(read_system(text).tags) == 10
    with suppress(TroefError):
        assert read_play(text).above


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["indices", "--system", "hi-low-3"], "'hi-low-3' is not a counting system: name hi-lo"),
        (["indices", "--system", "1,1,-1"], "ten tags"),
        (["simulate", "--indices", "some"], "'some'"),
        (["simulate", "--insure", "2.5"], "'2.5'"),
        (["simulate", "--play", "16 v T"], "'16 v T'"),
        (["simulate", "--play", "hard 16,T,0,surrender,hit"], "may not surrender"),
        (["bets", "--bankroll", "nan", "--spread", 8], "bankroll"),
        (["bets", "--bankroll", 100, "--spread", 0], "spread"),
        (["play", "--ramp", "1:1.5"], "whole bets"),
        (["play", "--indices", "fab-4"], "these rules have none"),
        (["bets", "--bankroll", 100, "--risk", "0.5"], "'0.5%' or '50%'"),
        (["bets", "--bankroll", 100, "--unit", 7, "--chip", 5], "no whole number of chips"),
        (["bets", "--bankroll", 100, "--enter", 1, "--leave", 2], "leave at the same count"),
    ],
)
def test_bad_input_is_named(refusal, args, message):
    assert message in refusal("blackjack", *args)


@pytest.fixture
def train(monkeypatch, capsys):
    def train(seen, cards, *answers):
        monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(answers)))
        rules = Rules(decks=1)
        trainer = ShoeTrainer(blackjack.simulate(rules, 1, indices=[SIXTEEN], insure=3), {}, 10)
        trainer.seen = list(Hand(seen))
        trainer.play(Round(rules, cards=cards))
        return " ".join(capsys.readouterr().out.split())

    return train


def test_an_index_play_is_marked_without_the_hole_card(train):
    assert "Right: the running count is 0 " in train("5", "Ts Kd 6h Qd", "s")
    assert "Wrong: hit here: the running count is -1 " in train("", "Ts Kd 6h 5d 5c", "s")


def test_insurance_goes_by_the_count(train):
    assert "Wrong" not in train("2 3 4 5", "9s As 9h Qd", "y")
    assert "a true count of +2, and insurance gains from +3 up" in train("2 3 4", "9s As 9h Qd", "y")


def test_a_perfect_counter_is_never_wrong_through_many_shoes(run, monkeypatch, capsys):
    """The player here knows only what the screen shows."""
    screen, asked = [], []

    def answer(prompt):
        screen.append(capsys.readouterr().out)
        asked.append(prompt)
        rounds = "".join(screen).rpartition("A new shoe")[2].split("Round")
        tables = " ".join(text.rpartition("Dealer")[2] for text in rounds if "Dealer" in text)
        ranks = [word[:-1] for word in tables.split() if word[-1] in "♣♦♥♠"]
        running = -4 + sum((rank in "234567") - (rank in ("10", *"TJQKA")) for rank in ranks)
        if len(asked) > 150:
            return "q"
        if "count" in prompt or "bet" in prompt:
            return str(running) if "count" in prompt else "4" if running >= 0 else "1"
        return "n" if "Insurance" in prompt else "s"

    monkeypatch.setattr("builtins.input", answer)
    ShoeTrainer(blackjack.simulate(Rules(decks=2), 1, system="ko", penetration=1), {0: 4}, 10).run(1)
    text = "".join(screen)
    assert text.count("A new shoe") > 2
    assert text.count("Right.") == sum("count" in prompt for prompt in asked[:-1]) > 5
    assert "the bet is" not in text


def test_a_wrong_bet_is_marked(run):
    text = run("blackjack", "play", "--indices", 0, "--ramp", "1:2", "--seed", 1, input="x\n?\n5\n").stdout
    assert "'x' will not do" in text
    assert "Wrong: the running count is 0 with 6 decks left, a true count of 0, so the bet is 1 unit." in text
