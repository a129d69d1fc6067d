import random
from collections import Counter
from decimal import Decimal
from itertools import permutations

import pytest
from poker.history.support import saved, site_hand

from troef.poker import history
from troef.poker.history.stats.settlement import settle


def settled(nets):
    """The settlement, once it is seen to account for every net."""
    nets = {f"p{number}": Decimal(net) for number, net in enumerate(nets)}
    settlement = settle("USD", nets)
    covered = Counter(settlement.left_over)
    for payment in settlement.payments:
        assert nets[payment.payer] < 0 < payment.amount <= nets[payment.payee]
        covered.update({payment.payer: -payment.amount, payment.payee: payment.amount})
    assert covered == Counter(nets)
    assert all(net * sum(nets.values()) > 0 for net in settlement.left_over.values())
    return settlement


@pytest.mark.parametrize("seed", range(30))
def test_no_order_of_the_players_takes_fewer_payments(seed):
    nets = random.Random(seed).choices(range(-6, 7), k=5)
    nets.append(-sum(nets))
    circles = max(sum(not sum(order[: end + 1]) for end in range(6)) for order in permutations(nets))
    settlement = settled(nets)
    assert (len(settlement.payments), settlement.left_over) == (6 - circles, {})


def test_circles_beat_paying_the_largest_first():
    assert len(settled([-9, -8, 6, 3, 4, 4]).payments) == 4


@pytest.mark.parametrize("players", [1, 3, 14, 200])
def test_nets_that_do_not_add_up(players):
    chance = random.Random(players)
    nets = [Decimal(chance.randint(-5000, 5000)) / 100 for _ in range(players)]
    settlement = settled(nets)
    assert len(settlement.payments) < players
    assert sum(settlement.left_over.values()) == sum(nets)


def test_rake_is_left_over(tmp_path):
    path = saved(tmp_path, site_hand("1005"))
    (settlement,) = history.review(path).settle()
    assert settlement.to_dict() == {
        "unit": "USD",
        "payments": [{"payer": "oxbow77", "payee": "Wren", "amount": 11.86}],
        "left_over": [{"player": "oxbow77", "net": -10.14}],
    }
