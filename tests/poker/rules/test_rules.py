"""Cases from the rule book, worked out on paper."""

from decimal import Decimal

import pytest

from troef import poker

DEEP = 5000
POT = {"limit": "pot-limit", "game": "omaha"}
FIXED = {"limit": "fixed-limit"}
BOARD = "2s 6h 9d Jc 4h"
BEST, SECOND, THIRD, WORST = "AcAd", "KcKd", "TcTd", "7c3d"
LIMP = "c c c "


def play(stacks, actions="", **options):
    """`f` folds, `c` checks or calls, and a number raises to it."""
    deal = poker.Deal(stacks, **{"blinds": (10, 20), "seed": 1} | options)
    for word in actions.split():
        deal = deal.fold() if word == "f" else deal.call() if word == "c" else deal.raise_to(int(word))
    return deal


def called_down(stacks, actions, holes, board=BOARD, **options):
    deal = play(stacks, actions, holes=holes, board=board, **options)
    while not deal.is_over:
        deal = deal.call()
    return deal


def cases(names, table):
    return pytest.mark.parametrize(names, table.values(), ids=table)


@cases(
    ("stacks", "actions", "options", "expected"),
    {
        "twice the big blind": ([DEEP] * 3, "", {}, (40, DEEP)),
        "by the last raise": ([DEEP] * 3, "70 200", {}, (330, DEEP)),
        "a new street starts from the big blind": ([DEEP] * 3, "300 c c", {}, (20, DEEP - 300)),
        "all in for less": ([90, DEEP, DEEP], "70", {}, (90, 90)),
        "no chips beyond a call": ([70, DEEP, DEEP], "70", {}, None),
        "a short all-in leaves the step": ([90, DEEP, DEEP], "70 90", {}, (140, DEEP)),
        "and does not reopen": ([90, DEEP, DEEP], "70 90 c", {}, None),
        "a full raise over it does": ([90, DEEP, DEEP], "70 90 140", {}, (190, DEEP)),
        "so do two that add up": ([90, 120, DEEP, DEEP], "70 c 90 120", {}, (170, DEEP)),
        "but not for who called between": ([DEEP, 120, DEEP, 90], "70 90 c 120 c", {}, None),
        "a short bet does not reopen for a checker": ([DEEP, 25, DEEP], LIMP + "c 5 c", {}, None),
        "nobody could answer": ([DEEP, 60, 80], "80", {}, None),
        "a straddle is the big blind before the flop": ([DEEP] * 4, "", {"blinds": (10, 20, 40)}, (80, DEEP)),
        "and not after it": ([500] * 3, LIMP, {"blinds": (10, 20, 40)}, (20, 460)),
        "a short big blind counts in full": ([DEEP, 5, DEEP], "", {}, (40, DEEP)),
        "antes alone": ([100] * 3, "", {"blinds": (), "ante": 5}, (5, 95)),
        "a smallest bet of one's own": ([100] * 3, LIMP, {"min_bet": 10}, (10, 80)),
        "pot: opening": ([DEEP] * 3, "", POT, (40, 70)),
        "pot: again": ([DEEP] * 4, "70", POT, (120, 240)),
        "pot: from the big blind": ([DEEP] * 3, "70 f", POT, (120, 220)),
        "pot: antes count": ([DEEP] * 3, "", POT | {"ante": 5, "big_blind_ante": 20}, (40, 105)),
        "pot: short blinds count in full": ([3, 5, DEEP, DEEP], "", POT, (40, 70)),
        "pot: but not after the flop": ([3, 5, DEEP, DEEP], "c c", POT, (20, 48)),
        "pot: never below the smallest bet": (
            [DEEP] * 2,
            "",
            POT | {"blinds": (), "ante": 1, "min_bet": 9},
            (9, 9),
        ),
        "fixed: the small bet": ([DEEP] * 3, LIMP, FIXED, (20, 20)),
        "fixed: the big bet": ([DEEP] * 3, LIMP * 2 + "40", FIXED, (80, 80)),
        "fixed: the big blind is one of four bets": ([DEEP] * 3, "40 60 80", FIXED, None),
        "fixed: four bets after the flop": ([DEEP] * 3, LIMP + "20 40 60", FIXED, (80, 80)),
        "fixed: capped heads-up too": ([DEEP] * 2, "40 60 80", FIXED, None),
        "fixed: a cap of five": ([DEEP] * 3, "40 60 80", FIXED | {"cap": 5}, (100, 100)),
        "fixed: no cap": ([DEEP] * 2, "40 60 80 100 120", FIXED | {"cap": None}, (140, 140)),
        "fixed: under half is completed": ([DEEP, 49, DEEP], LIMP + "20 29", FIXED, (40, 40)),
        "fixed: and does not reopen": ([DEEP, 49, DEEP], LIMP + "20 29 c", FIXED, None),
        "fixed: half is a full bet": ([DEEP, 50, DEEP], LIMP + "20 30 c", FIXED, (50, 50)),
        "fixed: and counts to the cap": ([DEEP, 50, DEEP], LIMP + "20 30 50 70", FIXED, None),
    },
)
def test_raise_range(stacks, actions, options, expected):
    deal = play(stacks, actions, **options)
    assert deal.actor is not None
    assert deal.raise_range == expected


@cases(
    ("players", "options", "bets", "order"),
    {
        "blinds": (4, {}, (10, 20, 0, 0), [2, 3, 0, 1]),
        "heads-up": (2, {}, (20, 10), [1, 0]),
        "a straddle": (4, {"blinds": (10, 20, 40)}, (10, 20, 40, 0), [3, 0, 1, 2]),
        "a straddle on the button": (4, {"blinds": (10, 20, 0, 40)}, (10, 20, 0, 40), [0, 1, 2, 3]),
        "equal blinds": (3, {"blinds": (20, 20)}, (20, 20, 0), [2, 0, 1]),
        "equal blinds heads-up": (2, {"blinds": (20, 20)}, (20, 20), [1, 0]),
        "one blind": (3, {"blinds": (20,)}, (20, 0, 0), [1, 2, 0]),
        "one blind heads-up": (2, {"blinds": (20,)}, (20, 0), [1, 0]),
        "a button blind": (3, {"blinds": None, "button_blind": 20}, (0, 0, 20), [0, 1, 2]),
        "antes alone": (3, {"blinds": (), "ante": 5}, (0, 0, 0), [0, 1, 2]),
    },
)
def test_forced_bets_and_the_order_of_play(players, options, bets, order):
    assert play([DEEP] * players, **options).bets == bets
    turns = play([DEEP] * players, "c " * 2 * players, **options).turns
    assert [turn.seat for turn in turns if turn.street == "preflop"] == order
    assert [turn.seat for turn in turns if turn.street == "flop"] == list(range(players))


@cases(
    ("options", "expected"),
    {
        "blinds": ({}, (90, 75, 100)),
        "one blind": ({"blinds": (20,)}, (75, 100, 100)),
        "a button blind": ({"blinds": None, "button_blind": 20}, (100, 100, 75)),
    },
)
def test_the_big_blind_ante_goes_with_the_big_blind(options, expected):
    assert play([100] * 3, big_blind_ante=5, **options).stacks == expected


@cases(
    ("stacks", "actions", "options"),
    {
        "both blinds all in": ([15, 8], "", {}),
        "the small blind covers the big": ([7, DEEP], "", {}),
        "the big blind covers a caller": ([DEEP, DEEP, 15], "c f", {}),
        "the last with chips after the flop": ([DEEP, DEEP, 20], LIMP + "f", {}),
    },
)
def test_the_board_runs_out_when_nobody_has_a_choice(stacks, actions, options):
    deal = play(stacks, actions, **options)
    assert (deal.is_over, deal.street, len(deal.board)) == (True, "river", 5)


def test_a_capped_big_blind_is_not_asked():
    assert play([DEEP] * 3, "c c", cap=1, **FIXED).street == "flop"


def test_the_last_with_chips_calls_only_what_is_there():
    assert [play(stacks).to_call for stacks in ([4, 7, DEEP], [DEEP, 7, DEEP])] == [7, 20]


@cases(
    ("stacks", "actions", "holes", "options", "expected"),
    {
        "a walk": ([100] * 3, "f f", [BEST, WORST, SECOND], {}, (90, 110, 100)),
        "an uncalled bet": ([100, 100, 500], "500 c f", [BEST, WORST, SECOND], {}, (220, 80, 400)),
        "three pots": ([50, 120, 300, 400], "300", [BEST, SECOND, THIRD, WORST], {}, (200, 210, 360, 100)),
        "the deepest wins all": ([50, 120, 300], "300", [THIRD, SECOND, BEST], {}, (0, 0, 470)),
        "folded chips stay": ([500, 500, 30], "30 c c 50 150 f", [BEST, THIRD, SECOND], {}, (420, 520, 90)),
        "all in for part of the ante": ([100, 100, 2], "", [WORST, SECOND, BEST], {"ante": 5}, (75, 121, 6)),
        "the ante comes first": ([100, 12, 100], "c f", [WORST, BEST, SECOND], {"ante": 5}, (85, 36, 91)),
        "the blind before its ante": (
            [100, 25, 100], "c f", [WORST, BEST, SECOND], {"big_blind_ante": 20}, (90, 55, 80)
        ),
        "a short stack wins the whole of that ante": (
            [100, 100, 5], "c f", [WORST, SECOND, BEST], {"big_blind_ante": 20}, (90, 80, 35)
        ),
        "a flush beats a full house in short deck": (
            [100] * 2, "", ["Ah7h", "JdJs"], {"game": "shortdeck", "board": "6h 9h Jh 9c Ks"}, (120, 80)
        ),
        "Omaha plays two": (
            [100] * 2, "", ["AhKcKd3s", "2c2d7s8s"], {"game": "omaha", "board": "4h 6h 9h Jh Td"}, (80, 120)
        ),
    },
)  # fmt: skip
def test_payout(stacks, actions, holes, options, expected):
    assert called_down(stacks, actions, holes, **options).stacks == expected


TIES = {"holes": ["2c3c", "2d3d", "2h3h", "4c4d"], "board": "Ts Jd Qh Kc Ad"}


@cases(
    ("options", "expected"),
    {
        "chips of 1": ({}, (107, 107, 106, 80)),
        "chips of 10": ({"chip": 10}, (110, 110, 100, 80)),
        "cents": ({"chip": Decimal("0.01")}, (Decimal("106.67"), Decimal("106.67"), Decimal("106.66"), 80)),
    },
)
def test_odd_chips_go_one_each_from_the_first_seat(options, expected):
    assert called_down([100] * 4, "c c c c c c c f", **TIES, **options).stacks == expected


def test_each_side_pot_is_split_by_itself():
    deal = called_down([100, 100, 25, 100], "25 c c c 21 c c 20 c f", **TIES)
    assert [(pot.amount, [award.amount for award in pot.awards]) for pot in deal.pots] == [
        (100, [34, 33, 33]),
        (103, [52, 51]),
    ]


def test_hi_lo_is_quartered_and_its_odd_chips_go_high_and_then_left():
    holes = ["Ac2cTdTh", "As2sQdQh", "KdKh9c9d"]
    deal = called_down([100] * 3, "41", holes, "3d 4h 8c Ks Jc", game="omaha-hilo")
    (pot,) = deal.pots
    assert [(a.seat, a.amount, str(a.hand.low if a.low else a.hand)) for a in pot.awards] == [
        (2, 62, "Three of a kind, kings, jack kicker"),
        (0, 31, "8-4-3-2-A low"),
        (1, 30, "8-4-3-2-A low"),
    ]


def test_without_a_low_the_high_hand_takes_all():
    holes = ["Ac2cTdTh", "KdKh9c9d"]
    assert called_down([100] * 2, "", holes, "3d 4h 9s Ks Jc", game="omaha-hilo").stacks == (80, 120)


def test_a_finished_deal_says_who_won_each_pot_and_with_what():
    deal = called_down([50, 120, 300], "300", [BEST, SECOND, THIRD])
    assert [
        (pot.amount, pot.seats, [(a.seat, a.amount, str(a.hand)) for a in pot.awards]) for pot in deal.pots
    ] == [
        (150, (0, 1, 2), [(0, 150, "Pair of aces, jack kicker")]),
        (140, (1, 2), [(1, 140, "Pair of kings, jack kicker")]),
    ]
    assert (deal.pot, deal.net) == (290, (100, 20, -120))


def test_a_pot_that_nobody_contests_is_won_unseen():
    assert play([100] * 3, "60 f f").pots == (poker.Pot(50, (2,), (poker.Award(2, 50, None),)),)


def test_pot_odds_leave_out_what_a_short_stack_cannot_win():
    assert play([DEEP] * 3, "70").pot_odds == 60 / 160
    assert play([50, DEEP, DEEP], "1000").pot_odds == 40 / 120
    assert play([DEEP] * 3, LIMP).pot_odds == 0
