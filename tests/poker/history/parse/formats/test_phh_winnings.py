import pytest
from poker.history.support import PHH, parsed, phh

ALL_IN = "p3 f, p1 cbr 102, p2 cc, d db 2c7d9h, d db Js, d db 3c"
LOST, SPLIT = ", p1 sm KcKd, p2 sm AcAd", ", p1 sm AhAs, p2 sm AcAd"


@pytest.mark.parametrize(
    ("shown", "winnings", "venue", "net", "rake"),
    [
        (LOST, [2, 197, 0], None, -100, 3),
        ("", [2, 197, 0], None, -100, 3),
        (LOST, [0, 197, 0], None, -100, 3),
        (SPLIT, [100, 98, 0], None, -2, 4),
        (SPLIT, [98, 98, 0], None, -2, 4),
        ("", [199, 0, 0], "'PartyPoker'", 97, 3),
        ("", [199, 0, 0], None, 99, 1),
    ],
)
def test_a_returned_bet_that_is_smaller_than_the_rake(shown, winnings, venue, net, rake):
    hand = phh(ALL_IN + shown, starting_stacks=[102, 100, 100], winnings=winnings, venue=venue)
    (record,) = parsed(hand, PHH)
    assert (record.net["p1"], record.rake) == (net, rake)


@pytest.mark.parametrize("shown", ["", SPLIT])
def test_a_share_that_happens_to_equal_the_returned_bet(shown):
    hand = phh(ALL_IN + shown, starting_stacks=[102, 51, 100], winnings=[51, 51, 0])
    assert parsed(hand, PHH)[0].net == {"p1": 0, "p2": 0, "p3": 0}
