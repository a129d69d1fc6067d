import pytest

from troef.web import counter
from troef.web.views import blackjack as blackjack_form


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


@pytest.mark.parametrize("rules", [{"decks": 1, "surrender": "late"}, {"charlie": 5, "max_hands": 2}])
def test_every_cell_has_a_hand_that_is_played_as_it_says(rules):
    setup, chart = blackjack_form.setup(), blackjack_form.table(rules=rules)["chart"]
    shown = {name: {row: chart[name][row] for row in rows} for name, rows in setup["rows"].items()}
    for section, rows in (shown | chart["near_charlie"]).items():
        for row, cells in rows.items():
            for up in "24TA":
                action = setup["actions"][cells[up]]
                hand = blackjack_form.cell(rules=rules, section=section, row=row, up=up, action=action)
                answer = blackjack_form.hand(rules=rules, **hand, up=up, seen="", after_split=False)
                assert (answer["advice"]["best"], answer["places"][0]) == (action, (section, row))


def test_each_faulty_stake_is_named():
    stakes = {"bankroll": "10.000", "spread": "0", "unit": "x", "risk": "100", "hours": "-1"}
    faulty = {"penetration": "0.75", "ramp": "2", "enter": "1.5", "leave": "low"}
    errors = counter.bets(print, rules={}, system="hi-lo", plays=[], stakes=stakes, **faulty)["errors"]
    assert set(errors) == {*stakes, *faulty}
    assert not any("--" in text or "_" in text for text in errors.values())


def test_an_index_that_leaves_the_cells_surrender_alone_says_so():
    rules = {"surrender": "late", "max_hands": 1}
    plays = counter.indices(lambda done: None, rules=rules, system="hi-lo", penetration="75")["plays"]
    play = next(play for play in plays if (play["hand"], play["up"]) == ("hard 16", "T"))
    assert (play["sign"], play["words"]) == ("0↑*", "where you cannot surrender, stand from 0 up, else hit")
