"""The postflop solver. postflop-solver is no package, so it was not run here.

Its time to 0.3% of the pot on one thread is in yardsticks: OMPEval's time for AA v KK v QQ on its machine.
"""

import statistics
import time
from functools import partial

from benchmarks.measure import Row, best_times, duration, peak_memory
from troef import poker
from troef.poker import Sizes

BIG_BLIND = (
    "99-22,TT:0.25,A9s-A6s,A5s-A2s:0.5,K9s-K2s,KTs:0.5,Q9s-Q2s,QTs:0.5,J9s-J4s,T8s-T6s,T9s:0.25,96s+,85s+,74s+,"
    "63s+,53s+,43s,AJo-A5o,KJo-K9o,KQo:0.5,Q9o+,J9o+,T8o+,98o,87o:0.5,76o:0.5"
)
BUTTON = (
    "22+,A2s+,K2s+,Q4s+,J6s+,T6s+,96s+,85s+,75s+,64s+,54s,A4o+,K9o+,Q9o+,J9o+,T9o,K8o:0.5,T8o:0.5,98o:0.5"
)
EARLY = "66+,55-22:0.25,A3s+,K9s+,Q9s+,J9s+,T9s,98s:0.5,87s:0.25,76s:0.25,65s:0.5,AJo+,ATo:0.5,KQo,KJo:0.5"
THREE_BET = "TT+,99:0.5,ATs+,A5s-A4s,KTs+,QJs,JTs:0.5,76s:0.25,65s:0.25,AQo+,AJo:0.5,KQo:0.5"
CALL = "JJ-55,QQ:0.5,AA:0.1,AQs-A9s,A5s:0.5,KTs+,QTs+,JTs,T9s,98s:0.75,87s:0.5,76s:0.5,AQo,AKo:0.25"
FOUR_BET, FOUR_BET_CALL = (
    "QQ+,JJ:0.5,AKs,AKo,A5s:0.5,AQs:0.25,KQs:0.25",
    "JJ-88,QQ:0.5,AA:0.25,AQs-AJs,KQs,JTs:0.5,AKo:0.5",
)
QUARTER, HALF, THREE_QUARTERS = (Sizes(bets=size, raises="all-in") for size in ("25%", "50%", "75%"))

# The name, the spot, and the peer's yardsticks and megabytes.
SPOTS = [
    (
        "River",
        (BIG_BLIND, EARLY, "Qh9h4h2cKd", 110, 900, Sizes(bets="25%,75%,150%", raises="2.5x,all-in")),
        1.15,
        0.4,
    ),
    ("Turn", (BIG_BLIND, BUTTON, "Ks7d2c9h", 100, 400, THREE_QUARTERS), 22.82, 8.2),
    (
        "Flop, 4-bet pot",
        (
            FOUR_BET,
            FOUR_BET_CALL,
            "Kd8s3c",
            450,
            775,
            {"flop": QUARTER, "turn": HALF, "river": Sizes(bets="all-in")},
        ),
        229.29,
        88.6,
    ),
    (
        "Flop, 3-bet pot",
        (
            THREE_BET,
            CALL,
            "Jh8h3c",
            200,
            900,
            {"flop": QUARTER, "turn": THREE_QUARTERS, "river": THREE_QUARTERS},
        ),
        1124.37,
        204.9,
    ),
]
SINGLE_RAISED = (BIG_BLIND, BUTTON, "Ks7s2c", 5.5, 97.5, Sizes(bets="33%,75%", raises="all-in"))


def solved(spot, **options):
    oop, ip, board, pot, stack, sizes = spot
    return poker.solve(
        oop, ip, board=board, pot=pot, stack=stack, sizes=sizes, **{"target": 0.003, "threads": 1} | options
    )


def rows():
    from pokerfast.equity import equity

    leads = []
    for name, spot, yardsticks, _ in SPOTS:
        yardstick, ours = best_times(
            partial(equity, ["AA", "KK", "QQ"], threads=1), partial(solved, spot), repeats=4
        )
        leads.append(yardsticks * yardstick / ours)
        yield Row(
            name, duration(ours), "postflop-solver (scaled)", duration(yardsticks * yardstick), leads[-1]
        )
    yield Row(
        "Geometric mean of those four", "", "postflop-solver (scaled)", "", statistics.geometric_mean(leads)
    )

    _, spot, _, megabytes = SPOTS[-1]
    one, two = (min(by_the_clock(spot, threads=threads) for _ in range(2)) for threads in (1, 2))
    yield Row(
        "The 3-bet pot, two threads, by the clock", duration(two), "one thread", duration(one), one / two
    )
    solve = "from benchmarks.solver import *; solved(SPOTS[{}][1], target=0.05, compact={})".format
    yield Row("Memory, the river, which is Troef's own base", peak_memory(solve(0, False)))
    yield Row(
        "Memory, the 3-bet pot",
        peak_memory(solve(-1, False)),
        "postflop-solver, its tables",
        f"{megabytes:.0f} MB",
    )
    yield Row("The same, compact", peak_memory(solve(-1, True)))

    name = "Button v big blind, 100 deep, two bet sizes, to 0.5%, two threads, by the clock"
    yield Row(name, duration(by_the_clock(SINGLE_RAISED, target=0.005, threads=2)))
    yield Row(
        "Its memory",
        peak_memory("from benchmarks.solver import *; solved(SINGLE_RAISED, target=0.9, threads=2)"),
    )


def by_the_clock(spot, **options):
    start = time.perf_counter()
    solved(spot, **options)
    return time.perf_counter() - start
