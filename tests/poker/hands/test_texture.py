import pytest

from troef import TroefError
from troef.poker.hands.texture import flop_texture


@pytest.mark.parametrize(
    ("flop", "words"),
    [
        ("Ks7d2c", "king-high unpaired rainbow disconnected"),
        ("AhKh7d", "ace-high unpaired two-tone disconnected"),
        ("Ah5h2h", "ace-high unpaired monotone connected"),
        ("AhKdTc", "ace-high unpaired rainbow connected"),
        ("AhKd2c", "ace-high unpaired rainbow disconnected"),
        ("KhTd2c", "king-high unpaired rainbow semi-connected"),
        ("Kh9d2c", "king-high unpaired rainbow disconnected"),
        ("9h9d8d", "nine-high paired two-tone semi-connected"),
        ("2h2d2c", "two-high trips rainbow disconnected"),
    ],
)
def test_texture(flop, words):
    assert flop_texture(flop) == tuple(words.split())


def test_a_flop_has_three_cards():
    with pytest.raises(TroefError, match="not 4 cards"):
        flop_texture("Ks7d2c3c")
