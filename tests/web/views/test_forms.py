"""The answers behind the page's forms."""

import pytest

from troef import Pile, blackjack
from troef.web.views import blackjack as blackjack_form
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
        ("", ["AA:1", "KK:1"], "KK+"),
        ("TT+", ["QQ:0", "JJ:0.25"], "KK+,JJ:0.25,TT"),
        ("Ah Kh", ["22:1"], "22,AhKh"),
        ("AKs", ["AhKh:0", "AdKd:0"], "AsKs,AcKc"),
        ("AA", ["AA:0"], ""),
        ("QQ+,xyz", ["22:1"], "QQ+,xyz"),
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


@pytest.mark.parametrize(
    ("fields", "faulty"),
    [
        ({"hand": "T T 5"}, "hand"),
        ({"up": "T 6"}, "up"),
        ({"seen": "8 8 8"}, "seen"),
        ({"seen": "z"}, "seen"),
    ],
)
def test_a_blackjack_fault_is_laid_at_its_field(fields, faulty):
    question = {"rules": {"decks": 1}, "hand": "8 8", "up": "T", "seen": "", "after_split": False} | fields
    answer = blackjack_form.hand(**question)
    assert (list(answer["errors"]), "advice" in answer) == ([faulty], False)


def test_each_row_of_the_chart_has_a_hand_that_belongs_in_it():
    rows = blackjack_form.setup()["rows"]
    for section in "hard", "soft":
        hands = {int(total): blackjack.Hand(cards) for total, cards in rows[section].items()}
        assert sorted(hands) == list(range(5, 20) if section == "hard" else range(13, 21))
        assert all((hand.total, hand.is_soft) == (total, section == "soft") for total, hand in hands.items())
    assert rows["pairs"] == {card: f"{card} {card}" for card in "23456789TA"}
