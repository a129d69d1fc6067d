"""Poker odds and ranking. `pokerfast` wraps OMPEval, and each exact answer must agree with the peer's."""

import random
import statistics
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.measure import Row, best_times, duration, peak_memory, race
from troef import Card, poker

# Spelled without a dash, after which OMPEval stops reading.
TIGHT, MIDDLE, LOOSE = "QQ+,AKs", "77+,ATs+,KQs,AQo+", "22+,A2s+,KTs+,ATo+"
SIX_RANGES = [
    *(TIGHT, MIDDLE, LOOSE),
    *("55+,A8s+,KJs+,AJo+", "22+,A2s+,K9s+,Q9s+,J9s+,T8s+,98s,87s,A9o+,KTo+", "random"),
]
MAIN_SPOTS = [
    ("Hand v hand, preflop", ["AhKh", "QsQd"], ""),
    ("Six hands, preflop", ["AhKh", "QsQd", "JcTc", "9d9h", "7s6s", "Ad5d"], ""),
    ("AA v KK v QQ, preflop", ["AA", "KK", "QQ"], ""),
    ("Two ranges, preflop", [TIGHT, LOOSE], ""),
    ("Two ranges, flop", [TIGHT, LOOSE], "Ks7d2c"),
    ("Three ranges, flop", [TIGHT, LOOSE, MIDDLE], "Ks7d2c"),
    ("Any two v any two, flop", ["random", "random"], "Ks7d2c"),
]
# With few cards to come there is little to save, and checking the question is much of the time.
LATE_SPOTS = [
    ("Hand v hand, flop", ["AhKh", "QsQd"], "Jh7h2c"),
    ("Two ranges, turn", [MIDDLE, LOOSE], "Jh7h2c9s"),
    ("Three ranges, river", [TIGHT, LOOSE, MIDDLE], "Jh7h2c9s3h"),
]


def rows():
    main = [exact_spot(*spot) for spot in MAIN_SPOTS]
    yield from main
    yield Row(
        "Geometric mean of those seven", "", "OMPEval", "", statistics.geometric_mean(r.lead for r in main)
    )
    yield from (exact_spot(*spot) for spot in LATE_SPOTS)
    yield from long_jobs()
    yield from omaha()
    yield from ranking()
    yield from whole_program()


def exact_spot(name, players, board):
    from pokerfast.equity import equity

    ours = partial(poker.odds, players, board=board, method="exact", threads=1)
    theirs = partial(equity, players, board, threads=1)
    assert np.allclose(ours().equities, theirs(), rtol=0, atol=1e-7), name
    return race(name, ours, "OMPEval", theirs)


def long_jobs():
    from pokerfast.equity import equity

    any_two = partial(poker.odds, ["random", "random"], method="exact")
    sampled = partial(poker.odds, method="sample", target_error=1e-4)
    yield Row("Any two v any two, preflop", duration(*best_times(partial(any_two, threads=1), repeats=3)))
    for name, players in ("Six ranges", SIX_RANGES), ("A hand and five ranges", ["AhKh", *SIX_RANGES[1:]]):
        ours = partial(sampled, players, threads=1)
        theirs = partial(equity, players, exact=False, stdev=1e-4, threads=1)
        yield race(f"{name}, sampled to 0.0001", ours, "OMPEval", theirs, repeats=3)
    for name, job in ("Any two v any two", any_two), ("Six ranges", partial(sampled, SIX_RANGES)):
        one, two = (min(wall_time(partial(job, threads=threads)) for _ in range(3)) for threads in (1, 2))
        yield Row(f"{name}, two threads, by the clock", duration(two), "one thread", duration(one), one / two)


def wall_time(job):
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def omaha():
    from poker_equity import exact_from_text

    for title, game, their_game, hands in [
        ("Omaha", "omaha", "omaha", ["AsAhKsKh", "JdTd9c8c"]),
        ("Omaha hi-lo", "omaha-hilo", "omaha_hi_lo", ["As2s3dKd", "AhAcQhJc"]),
    ]:
        ours = partial(poker.odds, hands, game=game, method="exact", threads=1)
        theirs = partial(exact_from_text, their_game, hands, "")
        yield race(f"{title}, hand v hand, preflop", ours, "poker-equity", theirs, repeats=3)


def ranking():
    import pkrbot

    generator = random.Random(1)
    hands = [generator.sample(range(52), 7) for _ in range(100_000)]
    our_deck = [Card.from_index(index) for index in range(52)]
    their_deck = [pkrbot.Card(f"{card:poker}") for card in our_deck]
    ours, theirs = ([[deck[index] for index in hand] for hand in hands] for deck in (our_deck, their_deck))
    array = np.array(hands, np.uint8)
    for work, job in [
        ("Seven cards in a list", lambda: list(map(poker.strength, ours))),
        ("Seven cards in an array, a row", lambda: poker.strengths(array)),
    ]:
        yield race(
            work, job, "pkrbot", lambda: list(map(pkrbot.evaluate, theirs)), repeats=9, items=len(hands)
        )


def whole_program():
    def run(*command):
        return partial(subprocess.run, command, check=True, capture_output=True)

    yield race(
        "`troef odds AhKh QsQd`, start to end",
        run(Path(sys.executable).with_name("troef"), "odds", "AhKh", "QsQd"),
        "importing click and rich",
        run(sys.executable, "-c", "import click, rich.console, rich.table"),
        repeats=9,
    )
    for name, question in [
        ("any two v any two", "['random'] * 2, by='combination'"),
        ("six-card Omaha, six players", "['random'] * 6, game='omaha6', target_error=1e-3"),
    ]:
        yield Row(f"Memory, {name}", peak_memory(f"from troef import poker\npoker.odds({question})"))
