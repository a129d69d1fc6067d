import json

import pytest
from hypothesis import given, settings
from poker.history.support import SITE_FILES, SITE_HANDS, damaged, detected, sample, saved

from troef import TroefError
from troef.poker import history
from troef.poker.history import HandError

RECORDS = [record for text in (*SITE_FILES.values(), *SITE_HANDS.values()) for record in detected(text)]
CASH = history.to_ohh(detected(sample("888poker"))[0])


def facts(record):
    names = (
        "ref net expected_net rake pot holes boards turns positions starting_stacks stakes unit game limit"
    )
    return [getattr(record, name) for name in f"{names} hero zoned_time tournament table bounties".split()]


@pytest.mark.parametrize("record", RECORDS, ids=lambda record: record.ref)
def test_a_hand_comes_back(record):
    if record.game == "shortdeck":
        with pytest.raises(TroefError, match="cannot express"):
            history.to_ohh(record)
    else:
        (again,) = detected(history.to_ohh(record))
        assert facts(again) == facts(record)


def test_an_amount_is_what_the_action_adds():
    flop = json.loads(CASH)["ohh"]["rounds"][1]
    assert flop["cards"] == ["Jc", "7d", "2s"]
    assert [(action["action"], action["amount"]) for action in flop["actions"]] == [
        ("Bet", 4),
        ("Raise", 60),
        ("Call", 33),
    ]


def test_a_fault_costs_one_hand():
    pretty = json.dumps(json.loads(CASH), indent=2)
    texts = [pretty[:300], CASH.replace('"rake": 3', '"rake": 2'), CASH.replace('"Bet"', '"Tip"'), pretty]
    cut, wrong, strange, record = detected("\n\n".join(texts))
    assert ("not valid JSON" in cut.reason, "add up" in wrong.reason, "'Tip'" in strange.reason) == (
        True,
    ) * 3
    assert record.net["Fennel"] == 38


def test_converting_by_the_ending(tmp_path):
    path = saved(tmp_path, sample("winamax"))
    for _ in range(2):
        assert history.convert(path, tmp_path / "a.ohh").hands == 2
    assert (history.review(tmp_path).hands, history.review(tmp_path).duplicates) == (2, 2)


@settings(max_examples=150)
@given(
    damaged(
        [json.dumps(json.loads(CASH), indent=1)], ["", "0", "-1", "1e99", "NaN", "null", "[]", "Flop", "true"]
    )
)
def test_damaged_hands(text):
    for hand in detected(text):
        assert isinstance(hand, HandError) or sum(hand.net.values()) == -hand.rake
