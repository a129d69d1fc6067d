import pytest

from troef import blackjack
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


def test_each_row_of_the_chart_has_a_hand_that_belongs_in_it():
    rows = blackjack_form.setup()["rows"]
    for section in "hard", "soft":
        hands = {int(total): blackjack.Hand(cards) for total, cards in rows[section].items()}
        assert sorted(hands) == list(range(5, 20) if section == "hard" else range(13, 21))
        assert all((hand.total, hand.is_soft) == (total, section == "soft") for total, hand in hands.items())
    assert rows["pairs"] == {card: f"{card} {card}" for card in "23456789TA"}
