"""The answers behind the poker form."""

import pytest

from troef import Pile
from troef.web.views import poker as poker_form


def read(*players, board="", dead="", game="holdem", edited="", strokes=()):
    fields = {"players": players, "board": board, "dead": dead, "game": game}
    return poker_form.read(lambda fraction: None, **fields, edited=edited, strokes=strokes)


def change(*players, board="", dead="", game="holdem", new_game=None):
    return poker_form.change(players=players, board=board, dead=dead, game=game, new_game=new_game)


@pytest.mark.parametrize("edited", ["0", "board"])
def test_of_two_fields_with_one_card_the_edited_one_is_at_fault(edited):
    assert list(read("AhKh", "QQ", board="Ah7d2c", edited=edited)["errors"]) == [edited]


def test_every_faulty_field_is_named():
    answer = read("AA", "xyz", "", "AA", "AA", board="Ks7d", dead="Zz")
    assert set(answer["errors"]) == {"1", "2", "4", "board", "dead"}
    assert set(read(*["random"] * 10, game="omaha6")["errors"]) == {"players"}
    assert set(read("AA", "KK", board="2c7d8h", game="shortdeck")["errors"]) == {"board"}


@pytest.mark.parametrize(
    ("text", "strokes", "painted"),
    [
        ("", {"AA": 1, "KK": 1}, "KK+"),
        ("TT+", {"QQ": 0, "JJ": 0.25}, "KK+,JJ:0.25,TT"),
        ("Ah Kh", {"22": 1}, "22,AhKh"),
        ("AKs", {"AhKh": 0, "AdKd": 0}, "AsKs,AcKc"),
        ("AA", {"AA": 0}, ""),
        ("QQ+,xyz", {"22": 1}, "QQ+,xyz"),
    ],
)
def test_strokes_are_worked_into_the_text(text, strokes, painted):
    assert read(text, "random", strokes=[strokes])["players"][0]["text"] == painted


def test_a_partly_known_hand_shows_on_the_grid():
    assert read("As??", "random")["players"][0]["range"]["combinations"] == 51


def test_a_street_is_dealt_from_the_cards_that_are_left():
    dead = Pile.deck() - "AhKh As 2c 3c 4c 5c"
    assert change("AhKh", "As??", board="2c3c4c", dead=str(dead))["board"] == "2c3c4c5c"
    boards = ["", "2c", "2c3c4c5c", "2c3c4c5c6c"]
    assert [len(Pile(change("AA", "KK", board=board)["board"])) for board in boards] == [3, 3, 5, 3]


def test_another_game_keeps_what_fits():
    assert change("AhKh", "QQ+", board="Ks7d2c", new_game="omaha")["players"] == ["AhKh????", "random"]
    assert change("AhKhQd2c", "random", game="omaha", new_game="holdem")["players"] == ["AhKh", "random"]
    short = change("Ah2h", "QQ+", "22+", board="Ks7d2c", dead="9c", new_game="shortdeck")
    assert short == {"players": ["Ah??", "QQ+", "random"], "board": "", "dead": "9c", "game": "shortdeck"}


def test_paint_that_leaves_one_hand_or_all_reads_as_their_text_does():
    for text, stroke, typed in (
        ("", {"AhKh": 1}, "AhKh"),
        ("AA", {"random": 1}, "random"),
        ("AA", {"AA": 0}, ""),
    ):
        assert read(text, "QQ", board="Ah7d2c", strokes=[stroke]) == read(typed, "QQ", board="Ah7d2c")
