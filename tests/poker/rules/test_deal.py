import copy
import gc
import pickle
import subprocess
import sys
from collections import Counter
from decimal import Decimal
from itertools import count

import numpy as np
import pytest

from troef import Card, IllegalError, LimitError, NotationError, Pile, poker
from troef.poker import Action, Deal


def cards_of(deal):
    while not deal.is_over:
        deal = deal.call()
    return [f"{pile:poker}" for pile in (*deal.holes, deal.board)]


def test_a_seeded_shuffle_is_frozen():
    assert cards_of(Deal([100] * 3, seed=1)) == ["4d3s", "Qh6s", "ThAc", "Kc3h4s5sKs"]
    assert cards_of(Deal([100] * 2, game="shortdeck", seed=2)) == ["AsKd", "Ac6s", "8h9sKcTcJc"]
    assert cards_of(Deal([100] * 2, game="omaha", holes=["AsKsQsJs", None], board="2c", seed=3)) == [
        "AsKsQsJs",
        "JdAc7s6c",
        "2c7hQh4c5s",
    ]


def test_without_a_seed_the_cards_come_from_the_operating_system(monkeypatch):
    assert cards_of(Deal([100] * 6)) != cards_of(Deal([100] * 6))
    monkeypatch.setattr("os.urandom", bytes)
    assert cards_of(Deal([100] * 2)) == ["2c2d", "2h2s", "3c3d3h3s4c"]


def test_actions_as_values_give_the_same_deal():
    start = Deal([100] * 3, seed=1)
    deal = start.raise_to(6).fold().call().call()
    assert deal.actions == (Action.raise_to(6), Action.fold(), Action.call(), Action.check())
    assert deal.turns[2] == poker.Turn("preflop", 1, "call", 4, 6)
    for action in deal.actions:
        start = start.apply(eval(repr(action)))
    assert start == deal
    assert hash(start) == hash(deal)


def test_a_deal_never_changes_and_can_be_copied():
    deal = Deal([100] * 3, seed=1).raise_to(6)
    before = pickle.dumps(deal)
    assert len({deal, deal.fold(), deal.call(), deal.raise_to(100).call().call()}) == 4
    assert pickle.dumps(deal) == before
    assert pickle.loads(before).call().call() == copy.deepcopy(deal).call().call() == deal.call().call()
    with pytest.raises(AttributeError):
        deal.pot = 0


@pytest.mark.parametrize(
    ("action", "words"),
    [
        (Action.check(), "seat 0 cannot check, but may fold, call 5 or raise to between 10 and 100"),
        (Action.raise_to(9), "cannot raise to 9, but may fold, call 5 or raise to between 10 and 100"),
        (Action.raise_to(101), "cannot raise to 101"),
        (Action.raise_to(Decimal("10.5")), "cannot raise to 10.5 with chips of 1"),
    ],
)
def test_an_illegal_action_says_what_is_legal(action, words):
    with pytest.raises(IllegalError, match=words):
        Deal([100] * 3).raise_to(6).apply(action)


@pytest.mark.parametrize("action", [Action.fold(), Action.check(), Action.call(), Action.raise_to(9)])
def test_a_finished_deal_takes_no_action(action):
    with pytest.raises(IllegalError, match="the deal is over"):
        Deal([100] * 2).fold().apply(action)


@pytest.mark.parametrize("action", ["fold", None, 6, Action.fold, Action("dance"), Action("raise", 6.0)])
def test_what_is_no_action_is_refused(action):
    with pytest.raises(NotationError):
        Deal([100] * 2).apply(action)


@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({"stacks": [100]}, IllegalError, "2 to 10 players, not 1"),
        ({"stacks": count(1)}, LimitError, "10 seats"),
        ({"stacks": [100] * 8, "game": "omaha6"}, LimitError, "2 to 7 players"),
        ({"stacks": 100}, NotationError, "stacks must be a list"),
        ({"stacks": {"a": 1, "b": 2}}, NotationError, "stacks must be a list"),
        ({"stacks": [100, 0]}, IllegalError, "above 0"),
        ({"stacks": [100, -1]}, NotationError, "at least 0"),
        ({"stacks": [100, 99.5]}, NotationError, "an integer or a Decimal"),
        ({"stacks": [100, True]}, NotationError, "whole number"),
        ({"stacks": [100, Decimal("NaN")]}, NotationError, "an integer or a Decimal"),
        ({"stacks": [100, 10**16]}, LimitError, "at most"),
        ({"stacks": [100, Decimal("1e-10")]}, LimitError, "9 decimals"),
        ({"blinds": (2, 1)}, IllegalError, "small blind comes first"),
        ({"blinds": (1, 4, 2)}, IllegalError, "straddle must be at least"),
        ({"blinds": (1, 2, 4, 8)}, IllegalError, "too many for 3 players"),
        ({"blinds": "1/2"}, NotationError, "blinds must be a list"),
        ({"blinds": (0, 0)}, IllegalError, "smallest bet would be 0"),
        ({"blinds": (1, 2), "button_blind": 2}, IllegalError, "one or the other"),
        ({"game": "stud"}, NotationError, "holdem"),
        ({"limit": "spread"}, NotationError, "no-limit, pot-limit or fixed-limit"),
        ({"cap": 0}, NotationError, "cap must be at least 1"),
        ({"chip": 5}, IllegalError, "1 cannot be made of chips of 5"),
        ({"chip": 0}, IllegalError, "chip must be above 0"),
        ({"holes": "AsKs"}, NotationError, "holes must be a list"),
        ({"holes": ["AsKs"]}, IllegalError, "1 hand for 3 players"),
        ({"holes": ["AsKsQs", None, None]}, IllegalError, "holds 2"),
        ({"holes": ["AsKs", None, None], "board": "As"}, IllegalError, "As appears twice"),
        ({"board": "2c3c4c5c6c7c"}, IllegalError, "5 cards at most"),
        ({"board": "2c", "game": "shortdeck"}, IllegalError, "not in the deck"),
        ({"seed": "x"}, NotationError, "seed must be a whole number"),
    ],
)
def test_bad_options(options, error, words):
    with pytest.raises(error, match=words):
        Deal(**{"stacks": [100] * 3} | options)


def test_numpy_integers_will_do():
    assert Deal(np.array([100, 100]), seed=np.int8(1)).raise_to(np.int64(6)) == Deal(
        [100] * 2, seed=1
    ).raise_to(6)


def test_the_chip_is_the_finest_place_given_and_a_raise_does_not_refine_it():
    deal = Deal([100] * 2, blinds=(Decimal("0.5"), 1)).raise_to(Decimal("2.500")).call()
    assert (deal.chip, str(deal.stacks[0])) == (Decimal("0.1"), "97.5")
    assert type(Deal([100] * 2).raise_to(Decimal("6.0")).stacks[1]) is int


def cards_within(value):
    """Every card that can be reached from the value."""
    if isinstance(value, Card):
        return {value}
    parts = [part for part in gc.get_referents(value) if not isinstance(part, type)]
    return set().union(*map(cards_within, parts))


def test_a_view_holds_no_card_that_its_seat_has_not_seen():
    deal = Deal([100] * 3, seed=1).fold()
    while not deal.is_over:
        for seat in range(3):
            assert cards_within(deal.view(seat)) == set(deal.holes[seat] + deal.board)
        deal = deal.call()
    assert cards_within(deal.view(0)) == set(deal.holes[0] + deal.holes[1] + deal.board)


def test_a_hand_that_ends_in_a_fold_shows_nothing():
    deal = Deal([100] * 2, seed=1).call().call().raise_to(2).fold()
    assert cards_within(deal.view(1)) == set(deal.holes[1] + deal.board)
    assert deal.view(1).pots[0].awards[0].hand is None


def test_views_are_equal_if_their_seat_cannot_tell_them_apart():
    one, two = (Deal([100] * 2, holes=["AsAh", None], seed=seed).raise_to(6) for seed in (1, 2))
    assert len({one.view(0), two.view(0), pickle.loads(pickle.dumps(one.view(0)))}) == 1
    assert len({one.view(0), one.view(1), two.view(1), one.call().view(0), one}) == 5


def test_a_sample_deals_every_unseen_card_alike():
    view = Deal([100] * 2, holes=["AsAh", "KsKh"], board="2c3c4c5c6c").call().call().view(0)
    seen = Counter(card for seed in range(2350) for card in view.sample(seed=seed).holes[1])
    assert set(seen) == set(Pile.deck() - "As Ah 2c 3c 4c")
    assert all(60 < times < 140 for times in seen.values())
    assert view.sample(seed=1) == view.sample(seed=1) != view.sample(seed=2)


@pytest.mark.parametrize("seat", [-1, 2, None])
def test_a_view_is_of_a_seat(seat):
    with pytest.raises((NotationError, LimitError), match="seat"):
        Deal([100] * 2).view(seat)


def test_the_table_is_loaded_on_first_use():
    code = "import sys, troef.poker; print('troef.poker.table' in sys.modules, 'Deal' in dir(troef.poker))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False True\n"
    assert all(getattr(poker, name) for name in poker.__all__)
    assert not hasattr(poker, "Dealer")
