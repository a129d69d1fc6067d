import hashlib
from decimal import Decimal

import numpy as np
import pytest

from troef import IllegalError, LimitError, NotationError, poker
from troef.envs import PokerBatch


def at_random(batch, rng, calls=1):
    """More `calls` take the hands to later streets."""
    chances = rng.random(batch.masks.shape) * batch.masks
    chances[:, 1] *= calls
    return chances.argmax(1)


@pytest.mark.parametrize("calls", [1, 2.5])
@pytest.mark.parametrize(
    "options",
    [
        {"players": 2},
        {"players": 2, "stack": 1},
        {"players": 2, "stack": [1, 30]},
        {"players": 3, "stack": [1.5, 1, 9]},
        {"players": 3, "stack": [1, 20, 1]},
        {"players": 4, "stack": 10_000, "sizes": [0.1, 100]},
        {"players": 5, "stack": [3, 4.01, 5.55, 7, 12], "sizes": []},
        {"players": 6, "stack": 30},
        {"players": 10, "stack": [2, 3.33, 4, 5, 6.01, 8, 8, 13, 21, 40]},
    ],
    ids=str,
)
def test_a_batch_plays_as_a_deal_does(options, calls):
    batch, rng, finished = PokerBatch(12, seed=1, **options), np.random.default_rng(1), 0
    deals = [batch.deal(row) for row in range(12)]
    for _ in range(60):
        assert batch.actors.tolist() == [deal.actor for deal in deals]
        assert np.array_equal(batch.masks, [batch.mask(deal) for deal in deals])
        assert np.array_equal(batch.observations, [batch.observe(deal.view(deal.actor)) for deal in deals])
        actions = at_random(batch, rng, calls)
        deals = [deal.apply(batch.action(deal, number)) for deal, number in zip(deals, actions, strict=True)]
        rewards, done = batch.step(actions)
        assert done.tolist() == [deal.is_over for deal in deals]
        assert rewards.tolist() == [[net / 100 * deal.is_over for net in deal.net] for deal in deals]
        deals = [batch.deal(row) if deal.is_over else deal for row, deal in enumerate(deals)]
        finished += done.sum()
    assert deals == [batch.deal(row) for row in range(12)]
    assert finished > 12


@pytest.mark.usefixtures("every_vector_path")
def test_a_seed_gives_one_result_everywhere():
    batch, digest = PokerBatch(50, seed=7), hashlib.sha256()
    for step in range(40):
        legal = [np.flatnonzero(mask) for mask in batch.masks]
        rewards, _ = batch.step([each[(step + row) % len(each)] for row, each in enumerate(legal)])
        digest.update(rewards.astype("<f8").tobytes() + batch.observations.astype("<f4").tobytes())
    assert digest.hexdigest()[:12] == "2713fb0a148c"


def test_a_tables_cards_depend_on_the_seed_and_the_row_alone():
    assert PokerBatch(2, seed=1).deal(1) == PokerBatch(9, seed=1).deal(1) != PokerBatch(2, seed=2).deal(1)
    assert PokerBatch(1).deal(0) != PokerBatch(1).deal(0)


def test_every_card_is_dealt_as_often():
    batch, counts = PokerBatch(13_000, players=2, seed=1), 0
    for _ in range(4):
        counts += batch.observations[:, batch.layout["hole"]].sum(0)
        batch.step(np.zeros(len(batch), int))
    assert ((counts - 2000) ** 2 / 2000).sum() < 90  # Chi-squared passes this 999 times in 1,000.


def test_an_observation_has_what_its_seat_sees_and_no_more():
    batch = PokerBatch(1, players=2)
    one, other = (
        poker.Deal([200, 100], holes=["2c2d", hole], board=f"2h 3c 3d {rest}").raise_to(6).call().view(0)
        for hole, rest in (("AsAh", "Ks Kh"), ("7c8d", "4c 5c"))
    )
    assert np.array_equal(batch.observe(one), batch.observe(other))
    assert {name: batch.observe(one)[part].tolist() for name, part in batch.layout.items()} == {
        "hole": [1, 1] + [0] * 50,
        "board": [0, 0, 1, 0, 1, 1] + [0] * 46,
        "street": [0, 1, 0, 0],
        "seat": [1, 0],
        "pot": [6],
        "to_call": [0],
        "least_raise": [1],
        "stacks": [97, 47],
        "bets": [0, 0],
        "live": [1, 1],
        "raises": [0, 1, 0, 0, 0, 0, 0, 0],
    }


def test_the_twins_work_at_any_table():
    batch = PokerBatch(1, players=2, sizes=[0.25, 1])
    view = poker.Deal([Decimal("10.00")] * 2, blinds=(Decimal("0.05"), Decimal("0.10"))).view(1)
    assert batch.mask(view).tolist() == [True, True, False, True, True]
    assert batch.action(view, 3) == poker.Action.raise_to(Decimal("0.30"))
    assert batch.observe(view)[batch.layout["stacks"]].tolist() == [99, 99.5]


def test_earlier_arrays_may_be_kept():
    batch = PokerBatch(4, seed=1)
    kept = batch.observations, batch.masks, batch.actors
    copies = [array.copy() for array in kept]
    for _ in range(3):
        batch.step([1] * 4)
    assert all(map(np.array_equal, kept, copies))


@pytest.mark.parametrize(("number", "name"), [(2, r"2 \(raise 33%\)"), (-1, "-1"), (257, "257")])
def test_an_illegal_action_is_refused_and_changes_no_table(number, name):
    batch = PokerBatch(3, players=2, sizes=[0.33, 1], seed=1)
    before = [batch.deal(row) for row in range(3)], batch.observations.tolist()
    legal = r"0 \(fold\), 1 \(call\), 3 \(raise 100%\) or 4 \(all-in\)"
    with pytest.raises(IllegalError, match=f"row 2: seat 1 cannot take action {name}, but may take {legal}"):
        batch.step([0, 1, number])
    assert ([batch.deal(row) for row in range(3)], batch.observations.tolist()) == before


@pytest.mark.parametrize("actions", [[1], [1.0, 1.0], [True, True], [[1], [1]], [1, [1]], None, "11", 1])
def test_actions_are_one_whole_number_a_table(actions):
    with pytest.raises(NotationError, match="2 whole numbers"):
        PokerBatch(2).step(actions)


@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({"tables": 0}, NotationError, "at least 1"),
        ({"tables": 10**9}, LimitError, "at most 1,048,576"),
        ({"players": 1}, IllegalError, "2 to 10"),
        ({"players": 11}, LimitError, "2 to 10"),
        ({"stack": 0.5}, NotationError, "from 1 to 10,000"),
        ({"stack": 10**400}, LimitError, "from 1 to 10,000"),
        ({"stack": float("nan")}, NotationError, "from 1 to 10,000"),
        ({"stack": "100"}, NotationError, "a number"),
        ({"stack": 10.001}, NotationError, "two decimals"),
        ({"stack": [10, 10]}, IllegalError, "2 numbers for 6 players"),
        ({"sizes": [1, 0.5]}, NotationError, "larger than the one before"),
        ({"sizes": "50%"}, NotationError, "shares of the pot"),
        ({"sizes": range(1, 10**9)}, LimitError, "13 sizes"),
        ({"seed": 1.5}, NotationError, "whole number"),
    ],
)
def test_bad_options(options, error, words):
    with pytest.raises(error, match=words):
        PokerBatch(**{"tables": 1} | options)


def test_a_deal_is_no_view():
    batch = PokerBatch(1)
    with pytest.raises(NotationError, match=r"deal\.view"):
        batch.observe(batch.deal(0))
    with pytest.raises(IllegalError, match="2 players"):
        batch.observe(poker.Deal([9, 9]).view(0))
