import json
from string import ascii_lowercase

import pytest

from troef.setgame import Game

SET = ["1 red solid box", "2 green solid circles", "3 blue solid squiggles"]
FOUND = f"1 set among 3 cards:\n  {', '.join(SET)}\n"


@pytest.mark.parametrize(
    "arguments",
    [
        SET,
        " ".join(SET).split(),
        [", ".join(SET)],
        ["boxes RED one solid", *SET[1].split(), "3-purple-solid-squiggle"],
    ],
)
def test_solve_takes_cards_as_words(run, arguments):
    assert run("set", "solve", *arguments).stdout == FOUND


@pytest.mark.parametrize("gap", [" ", "\t", ","])
def test_solve_reads_a_messy_file(run, tmp_path, gap):
    path = tmp_path / "table.txt"
    path.write_bytes("\r\n\r\n".join(SET).upper().replace(" ", gap).encode("utf-16"))
    assert run("set", "solve", "--file", path).stdout == FOUND


def test_solve_completes_two_cards_and_explains_three(run):
    assert run("set", "solve", *SET[:2]).stdout == f"The card that completes the set: {SET[2]}\n"
    wrong = [*SET[:2], "3 blue half squiggles"]
    assert "the fill is solid on two cards and half on the other" in run("set", "solve", *wrong).stdout
    assert json.loads(run("set", "solve", *wrong, "--json").stdout) == {
        "sets": [],
        "third": None,
        "flaws": [{"attribute": "fill", "twice": "solid", "once": "half"}],
    }


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "give two cards or more"),
        (["1 red box", *SET], "'1 red box' has no fill"),
        ([*SET, SET[0]], "appears twice"),
        (["--file", "-"], "line 2: 'pink'"),
        (["--file", "-", *SET], "not both"),
    ],
)
def test_refusals(refusal, arguments, message):
    assert message in refusal("set", "solve", *arguments, input=f"{SET[0]}\n2 pink solid boxes\n")


def test_a_game_is_played_to_its_end(run):
    game, typed = Game(seed=1), ""
    while cards := game.hint(size=3):
        typed += " ".join(ascii_lowercase[game.table.index(card)] for card in cards) + "\n"
        game = game.claim(cards)
    output = run("set", "play", "--seed", 1, input=typed).stdout
    assert "The game is over" in output
    assert f"You took {len(game.claims)} sets" in output


def test_every_card_is_named_in_words(run):
    output = run("set", "play", "--seed", 1, input="quit\n").stdout
    assert all(str(card) in output for card in Game(seed=1).table)


def test_typos_wrong_picks_and_hints_cost_nothing(run):
    result = run("set", "play", "--seed", 1, input="abz\naab\n?\n\nabc\nhint\nh\nh\nh\nB,E,F\n")
    assert result.stdout.count("is not three different letters from A to L") == 2
    assert "the color is red on two cards and blue on the other" in result.stdout
    assert all(f"a set with {hint}." in result.stdout for hint in ("B", "B and E", "B, E and F"))
    assert (result.exit_code, "You took 1 set." in result.stdout) == (0, True)
