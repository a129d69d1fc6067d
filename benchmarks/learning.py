"""A batch's step beside pokerfast's, the two environments, and how near the manual's learner comes."""

import doctest
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from pokerfast import FastHand

from benchmarks.measure import Row, best_times, cpu_time, duration, peak_memory
from troef import envs, poker

STEPS, EPISODES = 200, 500
LEARNING_STEPS = 25_000
MANUAL = Path(__file__).parent.parent / "docs/learning.md"


def our_step(tables: int, players: int) -> float:
    """With random legal actions, whose choosing is not timed."""
    batch, rng, spent = envs.PokerBatch(tables, players=players, seed=1), np.random.default_rng(1), 0.0
    for _ in range(STEPS):
        actions = (rng.random(batch.masks.shape) * batch.masks).argmax(1)
        start = cpu_time()
        batch.step(actions)
        spent += cpu_time() - start
    return spent / STEPS / tables


def their_step() -> float:
    """Six players check or call to the showdown. It makes no observation."""
    steps, start = 0, cpu_time()
    for _ in range(EPISODES):
        hand = FastHand(small_blind=1, big_blind=2, min_stack=200, max_stack=200)
        while not hand.done:
            steps += 1
            hand.call() if "call" in hand.get_action_space() else hand.check()
    return (cpu_time() - start) / steps


def poker_step() -> float:
    env, steps, start = envs.poker_env(), 0, cpu_time()
    for seed in range(EPISODES):
        env.reset(seed=seed)
        while not env.last()[2]:
            steps += 1
            env.step(1)
    return (cpu_time() - start) / steps


def learned() -> Iterator[Row]:
    names: dict[str, Any] = {}
    for example in doctest.DocTestParser().get_examples(MANUAL.read_text(encoding="utf-8")):
        if example.source.startswith(("import ", "from ", "def ", "RANKS")):
            exec(example.source, names)
    start = cpu_time()
    calls, pushes = names["learn"](LEARNING_STEPS)
    yield Row(f"Learn push or fold in {LEARNING_STEPS:,} steps", duration(cpu_time() - start))
    chart = poker.push_fold([10, 10])
    for name, ours, solved in (
        ("pushes", pushes, chart.range(0)),
        ("calls", calls, chart.range(1, all_in=[0])),
    ):
        yield Row(
            f"Hands on which its {name} differ from the solved ones", f"{names['apart'](ours, solved):.1%}"
        )


def rows() -> Iterator[Row]:
    ours, theirs = map(min, zip(*[(our_step(4096, 6), their_step()) for _ in range(3)], strict=True))
    yield Row(
        "A step at one of 4,096 tables of six", duration(ours), "pokerfast", duration(theirs), theirs / ours
    )
    yield Row("A step at one of 4,096 tables of two", duration(our_step(4096, 2)))
    yield Row("A step at one of 64 tables of six", duration(our_step(64, 6)))
    yield Row(
        "Peak memory, 65,536 tables of six",
        peak_memory("import troef; troef.envs.PokerBatch(65536).step([1] * 65536)"),
    )
    yield Row("A step of poker_env, with its observation", duration(poker_step()))

    env, players = (
        envs.blackjack_env(count="hi-lo"),
        {"regular": poker.bots.regular, "caller": poker.bots.caller},
    )
    standing, playing = best_times(
        lambda: [(env.reset(), env.step(0)) for _ in range(EPISODES)],
        lambda: poker.match(players, hands=EPISODES, seed=1, threads=1),
        repeats=2,
    )
    yield Row("A round of blackjack_env, with the count", duration(standing / EPISODES))
    yield Row("A hand of a match, regular against caller", duration(playing / EPISODES))
    yield from learned()
