"""The answers behind the poker form."""

import pytest

from troef import Pile, poker
from troef.web.views import poker as poker_form


def read(*players, board="", dead="", game="holdem", edited="", strokes=(), keep=None):
    fields = {"players": players, "board": board, "dead": dead, "game": game}
    return poker_form.read(lambda fraction: None, **fields, edited=edited, strokes=strokes, keep=keep)


def deal(*players, board="", dead=""):
    return poker_form.deal(players=players, board=board, dead=dead, game="holdem")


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
    assert deal("AhKh", "As??", board="2c3c4c", dead=str(dead))["board"] == "2c3c4c5c"
    boards = ["", "2c", "2c3c4c5c", "2c3c4c5c6c"]
    assert [len(Pile(deal("AA", "KK", board=board)["board"])) for board in boards] == [3, 3, 5, 3]


@pytest.mark.parametrize("board", ["Ks7d2cZx", "Ks 7d 2c 9", "Ks7d2cKs", "Ks 7d 2c 9x 3h"])
def test_a_mistyped_turn_leaves_the_flop(board):
    answer = read("AA", "QQ", board=board)
    assert (answer["board"], list(answer["errors"])) == (["Ks", "7d", "2c"], ["board"])
    assert Pile(deal("AA", "QQ", board=board)["board"])[:-1] == Pile("Ks7d2c")


def test_the_sound_part_of_a_player_is_shown():
    hand, hands = read("AhKx", "QQ+,AKx")["players"]
    assert (hand["cards"], hands["range"]["range"]) == (["Ah"], "QQ+")


def test_doubtful_text_gets_an_error_and_an_omaha_range_its_size():
    assert "AKs@50%" in read("AKs@0.5", "QQ")["errors"]["0"]
    assert read("AA$ds", "random", game="omaha")["players"][0]["range"] == {"combinations": 864}


def test_ticked_rows_narrow_a_range_street_by_street():
    keep = {"flop": ["top-pair", "flush-draw"], "turn": ["flush"], "river": ["set"]}
    on_flop = poker.hits("20%", board="Kh9h4c").keep(keep["flop"])
    on_turn = poker.hits(on_flop, board="Kh9h4c2h")
    assert poker_form.hits(hands="20%", board="Kh9h4c2h", dead="", game="holdem", keep=keep) == (
        on_turn.to_dict() | {"street": "turn"}
    )
    player = read("20%", "22", board="Kh9h4c2h", keep=[keep])["players"][0]
    assert player["kept"]["range"] == player["for_solver"] == str(on_turn.keep("flush"))
    assert "rows that are ticked" in read("AA", "22", board="Kh9h4c", keep=[{"flop": ["set"]}])["errors"]["0"]


def test_paint_that_leaves_one_hand_or_all_reads_as_their_text_does():
    for text, stroke, typed in (
        ("", {"AhKh": 1}, "AhKh"),
        ("AA", {"random": 1}, "random"),
        ("AA", {"AA": 0}, ""),
    ):
        assert read(text, "QQ", board="Ah7d2c", strokes=[stroke]) == read(typed, "QQ", board="Ah7d2c")
