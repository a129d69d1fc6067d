import numpy as np
import pytest
from poker.solver.twin import Twin, kuhn, leduc, solved_in_kernel, tables_for

from troef._kernel import solver as kernel
from troef.poker import Sizes
from troef.poker.solver.cfr import pace
from troef.poker.solver.game import DECISION
from troef.poker.solver.plan import Plan
from troef.poker.solver.spot import read_spot
from troef.poker.solver.strategies import Strategies

KNOWN = [(kuhn, -1 / 18), (leduc, -0.0856)]


@pytest.mark.parametrize(("game", "value"), KNOWN)
def test_the_twin_finds_the_known_value(game, value):
    twin = Twin(game()).learn(150)
    assert twin.value(0) == pytest.approx(value, abs=1e-3)
    assert twin.value(0, "exploit") + twin.value(1, "exploit") < 0.01


@pytest.mark.parametrize(("compact", "target"), [(False, 3e-4), (True, 3e-3)])
@pytest.mark.parametrize(("game", "value"), KNOWN)
def test_the_kernel_finds_the_known_value(game, value, compact, target, every_vector_path):
    outcome = solved_in_kernel(game(), target, compact)
    assert outcome.exploitability <= target
    assert outcome.values == pytest.approx((value, -value), abs=target / 2)


def raked_turn():
    rng = np.random.default_rng(1)
    kinds = ["AA", "KQs", "JTs", "99", "A7s", "54s", "AhKd"]
    oop, ip = (",".join(f"{kind}:{rng.uniform(0.1, 1):.3f}" for kind in kinds[at:]) for at in (0, 1))
    sizes = Sizes(bets="40%,100%", raises="all-in")
    return Plan(
        read_spot(oop, ip, board="Ks7d2s9h", pot=100, stack=200, sizes=sizes, rake=0.05, rake_cap=12)
    ).game()


@pytest.fixture(scope="module")
def two_steps_of_the_twin():
    twin = Twin(raked_turn()).learn(2)
    return twin, [[twin.value(player, aim) for aim in ("follow", "exploit")] for player in (0, 1)]


def test_the_kernel_takes_the_steps_of_its_twin(two_steps_of_the_twin, every_vector_path):
    twin, expected = two_steps_of_the_twin
    game = twin.game
    strategies, regrets = Strategies(game, tables_for(game)), tables_for(game)
    weights = [player.weights for player in game.players]
    job = strategies.job(2, regrets=regrets)
    job.learn([strategies.padded(row) for row in weights], [pace(1), pace(2)])
    for (number, board), theirs in twin.regrets.items():
        node = game.nodes[number]
        if node.street == 0:
            ours = regrets[0][node.player][board, node.row : node.row + node.children, : theirs.shape[1]]
            assert ours == pytest.approx(theirs, abs=0.02)
    deals = weights[0] @ twin.apart @ weights[1]
    for player in 0, 1:
        found = [
            strategies.values(job, player, [0], 0, weights[1 - player], exploits=e)[0] for e in (False, True)
        ]
        assert found @ weights[player] / deals == pytest.approx(expected[player], abs=1e-3)


def test_a_short_float_keeps_three_digits():
    floats = np.array([0, 1e-7, 0.001, 0.3, 1, 12345, 1e9, 1e30], np.float32)
    shorts, back = np.empty(8, np.uint16), np.empty(8, np.float32)
    kernel.narrow(floats, shorts)
    kernel.widen(shorts, back)
    assert back == pytest.approx([*floats[:-1], 2**32], rel=5e-4, abs=0)


@pytest.mark.parametrize(
    "fault",
    [
        {"first_child": 0},
        {"first_child": 10**6},
        {"children": 33},
        {"player": 2},
        {"street": 5},
        {"row": -1},
        {"kind": 7},
    ],
)
def test_the_kernel_trusts_no_node(fault):
    game = kuhn()
    assert game.nodes[0].kind == DECISION
    with pytest.raises(ValueError, match="game"):
        kernel.Game([game.nodes[0]._replace(**fault), *game.nodes[1:]], game.boards, game.players)


def test_the_kernel_trusts_no_table():
    with pytest.raises(ValueError, match="does not fit"):
        Strategies(leduc(), tables_for(kuhn())).meetings(0, 0, 0, np.ones(6))
