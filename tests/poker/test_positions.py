import pytest

from troef import TroefError
from troef.poker.positions import POSITIONS, position_group, position_named, positions


def test_a_shorter_table_loses_its_middle_seats_first():
    assert positions(9) == POSITIONS
    assert positions(7) == ("UTG", "LJ", "HJ", "CO", "BTN", "SB", "BB")
    assert positions(2) == ("SB", "BB")


def test_a_position_is_read_however_it_is_spelled():
    assert [position_named(text) for text in ("btn", "Small-Blind", "utg + 1", "Ann")] == [
        "BTN",
        "SB",
        "UTG+1",
        None,
    ]
    assert [position_group(text) for text in ("ep", "LJ", "bb")] == ["early", "early", "big blind"]
    with pytest.raises(TroefError, match="big blind, not 'middle'"):
        position_group("middle")
