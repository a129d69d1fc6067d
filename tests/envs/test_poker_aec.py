import copy
import pickle
import subprocess
import sys

import numpy as np
import pytest
from pettingzoo import test as pettingzoo_tests

from troef import IllegalError, NotationError, envs
from troef.poker.games import GAMES
from troef.poker.rules.setup import LIMITS

# PettingZoo warns of its own way to give a mask, in every environment but those that it lists.
pytestmark = pytest.mark.filterwarnings(
    "ignore:Observation is not a NumPy array",
    "ignore:Observation space for each agent probably",
    "ignore:Action mask numpy array is all zeros",
)


@pytest.mark.parametrize("limit", LIMITS)
@pytest.mark.parametrize("game", GAMES)
def test_pettingzoos_own_tests(game, limit):
    for players, stack in ((2, 1), (GAMES[game].most_players, 40)):
        options = {"players": players, "stack": stack, "game": game, "limit": limit}
        pettingzoo_tests.api_test(envs.poker_env(**options), num_cycles=100)
    pettingzoo_tests.seed_test(lambda: envs.poker_env(players=3, game=game, limit=limit))


def test_pettingzoos_test_of_rendering():
    pettingzoo_tests.render_test(lambda render_mode: envs.poker_env(render_mode=render_mode))


def test_it_sees_and_pays_as_a_batch_does():
    env, twin = envs.poker_env(players=3, stack=[5, 20, 9.5]), envs.PokerBatch(1, players=3)
    rng = np.random.default_rng(1)
    for seed in range(20):
        env.reset(seed=seed)
        won = []
        for _ in env.agent_iter():
            seen, reward, is_over, _, _ = env.last()
            if is_over:
                won.append(reward)
                env.step(None)
                continue
            assert np.array_equal(seen["observation"], twin.observe(env.deal.view(env.deal.actor)))
            assert np.array_equal(seen["action_mask"], twin.mask(env.deal))
            env.step(rng.choice(np.flatnonzero(seen["action_mask"])))
        assert won == [net / 100 for net in env.deal.net]


def test_a_seed_fixes_the_hands_after_it_too():
    def hands(env):
        return [env.reset(seed=seed) or env.deal for seed in (5, None, None)]

    assert hands(envs.poker_env()) == hands(envs.poker_env())
    assert len(set(hands(envs.poker_env()))) == 3


def test_an_agent_sees_its_own_cards_and_acts_in_its_turn():
    env = envs.poker_env(players=3, game="omaha")
    env.reset(seed=1)
    for seat, agent in enumerate(env.agents):
        seen = env.observe(agent)
        assert set(np.flatnonzero(seen["observation"][:104])) == {card.index for card in env.deal.holes[seat]}
        assert seen["action_mask"].any() == (seat == 2) == (f"{env.deal.holes[seat]:poker}" in env.render())


def test_in_fixed_limit_the_last_action_is_the_one_raise():
    env = envs.poker_env(players=2, limit="fixed-limit")
    env.reset()
    assert np.flatnonzero(env.last()[0]["action_mask"]).tolist() == [0, 1, 7]
    env.step(7)
    assert env.deal.bets == (100, 200)


def test_what_is_refused_changes_nothing():
    env = envs.poker_env(players=2)
    with pytest.raises(IllegalError, match="reset"):
        env.step(1)
    env.reset(seed=1)
    before = env.deal
    with pytest.raises(IllegalError, match=r"seat 1 cannot take action 2 .* may take 0 \(fold\), 1"):
        env.step(2)
    with pytest.raises(NotationError, match="whole number"):
        env.step(None)
    assert env.deal is before
    env.step(0)
    with pytest.raises(IllegalError, match="is None"):
        env.step(1)


def test_a_copy_plays_on_by_itself():
    env = envs.poker_env()
    env.reset(seed=1)
    for other in (copy.deepcopy(env), pickle.loads(pickle.dumps(env))):
        other.step(1)
        assert other.deal == env.deal.call()


def test_without_the_extra_the_batch_works_and_the_others_say_what_to_install():
    code = """
import sys
sys.modules.update(gymnasium=None, pettingzoo=None)
from troef import TroefError, envs
envs.PokerBatch(1).step([1])
for make in (envs.poker_env, envs.blackjack_env):
    try:
        make()
    except TroefError as error:
        print(error)
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).count("[learn]") == 2
