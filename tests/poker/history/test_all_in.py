from decimal import Decimal

import pytest
from poker.history.support import PHH, STARS_STYLE, parsed, phh, site_hand

from troef.poker import history

HOLES = "d dh p1 AsAd, d dh p2 7h6h, d dh p3 9h4h"
TO_THE_TURN = f"{HOLES}, p3 f, p1 cc, p2 cc, d db Kh8h3c, p1 cc, p2 cc, d db 2d"


def expected(text, format=STARS_STYLE):
    (record,) = parsed(text, format)
    return [float(amount) for amount in record.expected_net.values()]


def test_each_pot_is_shared_among_those_who_can_win_it_after_rake():
    # Of 42 rivers, 9 hearts win for the flush draw. Two kings and three queens beat the aces, but the
    # queen of hearts makes the flush too.
    main, side = 11.60, 11.50
    draw, aces, king = main * 9 / 42, main * 29 / 42 + side * 37 / 42, main * 4 / 42 + side * 5 / 42
    assert expected(site_hand("1002")) == pytest.approx([draw - 4, -0.10, aces - 10, king - 10], abs=1e-6)


def test_a_cash_out_is_valued_at_its_equity():
    assert expected(site_hand("HD2004")) == pytest.approx([19 * 4 / 44 - 10, 19 * 40 / 44 - 10], abs=1e-6)


def test_a_hand_that_is_run_twice_has_the_equity_of_one_run():
    once = site_hand("1004", "FIRST ", "", "*** SECOND", "")
    assert expected(site_hand("1004")) == expected(once) != [-1, -1]


@pytest.mark.parametrize("hand", ["1001", "1003", "1008"])
def test_without_an_all_in_it_is_the_net(hand):
    (record,) = parsed(site_hand(hand))
    assert record.expected_net == record.net
    assert {type(amount) for amount in record.expected_net.values()} == {Decimal}


def test_with_one_hand_shown_it_is_the_net():
    hidden = site_hand("1005", "oxbow77: shows [7c 6c]", "oxbow77: mucks hand", "showed [7c 6c]", "mucked")
    assert expected(hidden) == [11.86, -22]


def test_folded_cards_are_not_dead():
    text = phh(f"{TO_THE_TURN}, p1 cbr 98, p2 cc, d db 2c")
    assert expected(text, PHH) == pytest.approx([200 * 35 / 44 - 100, 200 * 9 / 44 - 100, 0], abs=1e-6)


def test_checks_by_the_one_player_with_chips_are_no_betting():
    stacks = [500, 100, 100]
    plain = phh(f"{TO_THE_TURN}, p1 cbr 98, p2 cc, d db 2c", starting_stacks=stacks)
    checked = phh(f"{TO_THE_TURN}, p1 cbr 98, p2 cc, d db 2c, p1 cc", starting_stacks=stacks)
    assert expected(checked, PHH) == expected(plain, PHH) != [100, -100, 0]


def test_betting_on_the_river_leaves_the_luck_in():
    assert expected(phh(f"{TO_THE_TURN}, p1 cc, p2 cc, d db 2c, p1 cbr 98, p2 cc"), PHH) == [100, -100, 0]


def test_a_hand_that_is_mucked_with_cards_to_come_has_no_equity():
    assert expected(phh(f"{TO_THE_TURN}, p1 cbr 98, p2 cc, p2 sm, d db 2h"), PHH) == [100, -100, 0]


FLOP = "*** FLOP *** [Kh 8s 8d]\n"
ALL_IN_OR_FOLD = """Poker Hand #AF1: Omaha No Limit ($1/$2) - 2025/06/01 12:00:00
Seat 1: Hero ($10 in chips)
Seat 2: b0b ($10 in chips)
Hero: posts small blind $1
b0b: posts big blind $2
*** HOLE CARDS ***
{before}Hero: raises $8 to $10 and is all-in
b0b: calls $8 and is all-in
Hero: shows [8c 8h 2s 3h]
b0b: shows [Ac Qd Jc 3d]
{after}*** TURN *** [Kh 8s 8d] [4c]
*** RIVER *** [Kh 8s 8d 4c] [5s]
Hero collected $20 from pot
*** SUMMARY ***
Total pot $20
"""


@pytest.mark.parametrize("before", ["", FLOP])
def test_all_in_or_fold_omaha_has_its_flop_first(before):
    (record,) = parsed(ALL_IN_OR_FOLD.format(before=before, after=""))
    (converted,) = parsed(history.to_phh(record), PHH)
    assert record.expected_net == converted.expected_net == {"b0b": -10, "Hero": 10}
    assert record.streets()[0].equities == {0: 0, 1: 1}


def test_a_flop_that_is_written_after_the_betting_came_after_it():
    (record,) = parsed(ALL_IN_OR_FOLD.format(before="", after=FLOP))
    assert record.expected_net["Hero"] < 5
