from functools import cache

import numpy as np
import pytest
from poker.solver.cfr.twin import Twin, kuhn, leduc

from troef._kernel import solver as kernel
from troef.poker import Sizes
from troef.poker.solver import read_spot
from troef.poker.solver.cfr.dcfr import SHORT, Dcfr
from troef.poker.solver.cfr.strategy import Strategy
from troef.poker.solver.cfr.tables import Layout
from troef.poker.solver.postflop.game import PostflopGame

KNOWN = [(kuhn, -1 / 18), (leduc, -0.0856)]
STAKES = {
    "rake": {"stack": 200, "rake": 0.05, "rake_cap": 12},
    "prizes": {"stacks": [200, 350, 90], "payouts": [65, 35]},
    "chips": {"stack": 200},
}


def in_kernel(game, iterations, numbers=np.float32):
    dcfr = Dcfr(game, numbers, [np.uint16] * len(game.boards), 2, lambda: None)
    dcfr.iterate(iterations)
    return dcfr


@pytest.mark.parametrize(("game", "value"), KNOWN)
def test_the_twin_finds_the_known_value(game, value):
    twin = Twin(game()).learn(200)
    assert twin.value(0) == pytest.approx(value, abs=1e-3)
    assert twin.value(0, "exploit") + twin.value(1, "exploit") < 0.01


@pytest.mark.parametrize(("numbers", "target"), [(np.float32, 3e-4), (SHORT, 3e-3)])
@pytest.mark.parametrize(("game", "value"), KNOWN)
def test_the_kernel_finds_the_known_value(game, value, numbers, target, every_vector_path):
    dcfr = in_kernel(game(), 1500, numbers)
    assert dcfr.exploitability() <= target
    assert dcfr.values() == pytest.approx((value, -value), abs=target / 2)


@cache
def turn(stakes, apart):
    rng = np.random.default_rng(1)
    classes = ["AA", "KQs", "JTs", "99", "A7s", "54s", "AhKd"]
    oop, ip = (",".join(f"{name}:{rng.uniform(0.1, 1):.3f}" for name in classes[at:]) for at in (0, 1))
    sizes = Sizes(bets="40%,100%", raises="all-in")
    spot = read_spot(oop, ip, board="Ks7d2s9h", pot=100, sizes=sizes, **STAKES[stakes])
    return PostflopGame(spot).build([apart])


def with_random_regrets(game):
    """The kernel, and its regrets as the twin keeps them. Unlike a fresh start, they leave no ties."""
    dcfr, rng = in_kernel(game, 0), np.random.default_rng(1)
    for pair in dcfr.regrets:
        for table in pair:
            table[:] = rng.uniform(1, 9, len(table))
    merged = [
        (0, number, row) for number, merge in enumerate(game.merges[0]) for row in range(len(merge.odds))
    ]
    boards = [[0], merged or range(len(game.boards[1]))]
    regrets = {
        (number, board): dcfr.layout.block(dcfr.regrets, node.street, node.player, block)[node.row :][
            : node.rows
        ]
        for number, node in enumerate(game.nodes)
        for block, board in enumerate(boards[node.street] if node.rows else ())
    }
    return dcfr, regrets


@cache
def regrets_of_the_twin(game_key):
    twin = Twin(turn(*game_key))
    twin.regrets = {state: rows.astype(float) for state, rows in with_random_regrets(twin.game)[1].items()}
    return twin.learn(9, first=9).regrets


@pytest.mark.parametrize("game_key", [("rake", 15), ("prizes", 15), ("chips", 8), ("chips", 0)], ids=str)
def test_the_kernel_takes_the_step_of_its_twin(game_key, every_vector_path):
    dcfr, ours = with_random_regrets(game := turn(*game_key))
    dcfr.iterations = 8
    dcfr.iterate(9)
    for (number, board), rows in ours.items():
        node = game.nodes[number]
        if isinstance(board, tuple):
            live = game.merges[0][board[1]].strengths[node.player][board[2]] > 0
        else:
            live = game.strengths[node.player][game.boards[node.street][board].ranking] > 0
        assert np.abs(rows - regrets_of_the_twin(game_key)[number, board])[:, live].max() < 1e-3


@pytest.mark.parametrize("stakes", ["rake", "prizes"])
def test_the_kernel_values_a_strategy_as_its_twin_does(stakes, every_vector_path):
    twin = Twin(turn(stakes, 15))
    dcfr = in_kernel(twin.game, 5)
    for number, node in enumerate(twin.game.nodes):
        for board in range(len(twin.game.boards[node.street]) if node.rows else 0):
            twin.averages[number, board] = dcfr.strategy.shares((number, board))
    values, best = ([twin.value(player, aim) for player in (0, 1)] for aim in ("follow", "exploit"))
    assert dcfr.values() == pytest.approx(values, abs=1e-5)
    assert dcfr.exploitability() == pytest.approx((sum(best) - sum(values)) / 2, abs=1e-5)


def test_a_finer_game_starts_from_the_regrets_of_a_coarser_one():
    coarse, exact = (turn("chips", apart) for apart in (0, 15))
    warm = in_kernel(exact, 0)
    warm.start_from(in_kernel(coarse, 60))
    warm.iterate(70)
    assert warm.exploitability() < in_kernel(exact, 10).exploitability() / 3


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
    with pytest.raises(ValueError, match="game"):
        kernel.load_game(game._replace(nodes=[game.nodes[0]._replace(**fault), *game.nodes[1:]]))


@pytest.mark.parametrize(
    "fault", [{"merged_as": [0]}, {"merged_as": [40] * 48}, {"odds": [1.0]}, {"bucketing": 0}]
)
def test_the_kernel_trusts_no_merge(fault):
    game = turn("chips", 8)
    with pytest.raises(ValueError, match="game"):
        kernel.load_game(game._replace(merges=[[game.merges[0][0]._replace(**fault)]]))


def test_the_kernel_trusts_no_table():
    with pytest.raises(ValueError, match="does not fit"):
        Strategy(Layout(leduc()), Layout(kuhn()).tables([np.uint16])).met(0, 0, 0, np.ones(6))
