from collections import Counter

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from troef import IllegalError, NotationError, blackjack, envs
from troef.blackjack import Rules

ACTIONS = list(blackjack.Action)
STAND, HIT, DOUBLE, SPLIT, SURRENDER = range(5)
TABLES = [
    Rules(decks=1, max_hands=8, resplit_aces=True, hit_split_aces=True, surrender="early"),
    Rules(decks=2, peek=False, original_bets_only=True, charlie=5, surrender="early-ten", double_on="10-11"),
]


@pytest.mark.filterwarnings("ignore:.*not having a spec")
@pytest.mark.parametrize("count", [None, True, "ko"])
@pytest.mark.parametrize("rules", TABLES, ids=["one deck", "European"])
def test_gymnasiums_own_test(rules, count):
    check_env(envs.blackjack_env(rules, count=count))


@pytest.mark.parametrize("rules", TABLES, ids=["one deck", "European"])
def test_it_pays_as_a_round_does_to_the_last_card(rules):
    env = envs.blackjack_env(rules, count="zen", penetration=1, strict=True)
    env.action_space.seed(1)
    for number in range(300):
        seen, info = env.reset(seed=None if number else 1)
        twin, is_over = env.round, False
        while not is_over:
            assert seen in env.observation_space
            action = env.action_space.sample(info["action_mask"])
            twin = twin if twin.is_over else twin.apply(ACTIONS[action])
            seen, reward, is_over, _, info = env.step(action)
            assert reward == (twin.net if is_over else 0)
        assert seen in env.observation_space
        cards = [*twin.rest, *twin.dealer, *(card for held in twin.hands for card in held.hand)]
        assert list(Counter(cards).values()) == [rules.decks] * 52


def test_the_count_is_of_the_cards_that_were_face_up():
    env, gone, shoes = envs.blackjack_env(Rules(decks=1), count=True, penetration=0.5), [], 0

    def expected(cards):
        running = sum((2 <= value <= 6) - (value in (1, 10)) for value in blackjack.Hand(cards).values)
        return pytest.approx([running * 52 // (52 - len(cards)), 1 - len(cards) / 52])

    for number in range(60):
        if len(gone) >= 26:
            gone, shoes = [], shoes + 1
        seen, _ = env.reset(seed=None if number else 1)
        gone += env.round.hands[0].hand
        assert seen[-2:].tolist() == expected([*gone, env.round.up])
        seen, *_ = env.step(STAND)
        gone += env.round.dealer
        assert seen[-2:].tolist() == expected(gone)
    assert shoes > 5


def dealt(env, wanted):
    """The first reset whose round is as wanted."""
    return next(start for seed in range(1000) if (start := env.reset(seed=seed)) and wanted(env.round))


def test_a_blackjack_is_an_episode_too():
    env = envs.blackjack_env()
    seen, info = dealt(env, lambda round: round.is_over and round.net > 0)
    assert (seen[0], info["action_mask"].tolist()) == (21, [1, 0, 0, 0, 0])
    assert env.step(STAND)[1:3] == (1.5, True)
    with pytest.raises(IllegalError, match="reset"):
        env.step(STAND)


def test_an_illegal_action_changes_nothing_and_cannot_go_on_for_ever():
    env = envs.blackjack_env()
    before, _ = dealt(env, lambda round: not round.is_over)
    start = env.round
    steps = [env.step(SURRENDER) for _ in range(100)]
    seen, reward, is_over, _, info = steps[0]
    assert (seen.tolist(), reward, is_over, env.round) == (before.tolist(), 0, False, start)
    assert "cannot take action 4 (surrender), but may take 0 (stand), 1 (hit)" in info["refused"]
    assert [step[3] for step in steps] == [False] * 99 + [True]
    with pytest.raises(IllegalError, match="action -1"):
        env.step(-1)
    strict = envs.blackjack_env(strict=True)
    strict.reset()
    with pytest.raises(IllegalError, match="surrender"):
        strict.step(SURRENDER)


def test_the_hole_card_is_not_rendered_until_the_end(capsys):
    env = envs.blackjack_env(render_mode="human")
    env.reset(seed=1)
    assert capsys.readouterr().out.startswith(f"dealer {env.round.up} (")
    env.step(STAND)
    assert capsys.readouterr().out.startswith(f"dealer {env.round.dealer} (")


def test_it_can_be_vectorized():
    many = gymnasium.vector.SyncVectorEnv([envs.blackjack_env] * 3)
    assert many.reset(seed=1)[1]["action_mask"].shape == (3, 5)
    assert many.step(np.zeros(3, int))[2].all()


@pytest.mark.parametrize(
    "options",
    [
        {"rules": 6},
        {"count": "hilow"},
        {"penetration": 0.5},
        {"count": True, "penetration": 75},
        {"render_mode": "rgb_array"},
    ],
    ids=str,
)
def test_bad_options(options):
    with pytest.raises(NotationError):
        envs.blackjack_env(**options)


def test_gymnasium_makes_it_by_name():
    env = gymnasium.make("troef.envs:troef/Blackjack-v0", count="hi-lo", render_mode="ansi")
    env.reset(seed=1)
    assert "true count" in env.render()
