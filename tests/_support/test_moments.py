import math
import statistics

import pytest

from troef._support.moments import Moments


def test_pieces_add_up_to_the_whole_sample():
    whole, piece = Moments(), Moments()
    whole.add(1.5, times=3)
    piece.add(-2)
    piece.add(7)
    whole += piece
    sample = [1.5, 1.5, 1.5, -2, 7]
    assert (whole.count, whole.mean) == (5, statistics.mean(sample))
    assert whole.std_error == pytest.approx(statistics.stdev(sample) / math.sqrt(5))


def test_one_value_has_no_known_spread():
    assert Moments(1, 3, 9).std_error == math.inf
