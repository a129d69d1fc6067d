import pytest

from troef import Pile, TroefError
from troef.poker import Range


def test_a_range_is_built_from_weights():
    assert Range({"AhKh": 0.5, Pile("Qs Qd"): 1, "2c2d": 0}) == Range("AhKh:0.5,QsQd")
    assert Range({"AhKh": 0.5, "KhAh": 0.25}) == Range("AhKh:0.25")


@pytest.mark.parametrize("weight", [-1, 1.5, float("nan"), True, "0.5", None, 10**400])
def test_a_weight_is_a_number_from_0_to_1(weight):
    with pytest.raises(TroefError, match="the weight of AhKh must be from 0 to 1"):
        Range({"AhKh": weight})


@pytest.mark.parametrize("hand", ["Ah", "Ah2h", 7])
def test_a_key_is_a_hand_of_the_game(hand):
    with pytest.raises(TroefError):
        Range({hand: 1}, game="shortdeck")
