"""Prize equities, push or fold, and the preflop solver."""

import random
import subprocess
import sys
from functools import partial
from pathlib import Path

from benchmarks.measure import Row, best_times, duration, peak_memory, race
from troef import poker

NINE = [12000, 9500, 8000, 6500, 5000, 3500, 2500, 2000, 1000]
FINAL = [48, 9, 22, 31, 14, 6, 27, 18, 35]
PRIZES = [300, 200, 140, 100, 80, 65, 50, 35, 30]


def rows():
    from pokerkit import calculate_icm

    yield race(
        "ICM, nine players",
        partial(poker.icm, NINE, payouts=PRIZES),
        "PokerKit",
        partial(calculate_icm, PRIZES, NINE),
        repeats=2,
    )
    rng = random.Random(1)
    field, prizes = (
        [rng.randint(1000, 200_000) for _ in range(1000)],
        [1000 / place for place in range(1, 151)],
    )
    cold = [Path(sys.executable).with_name("troef"), "push-fold", "10", "10"]
    for name, job in [
        ("ICM, 1,000 players and 150 prizes", lambda: poker.icm(field, payouts=prizes)),
        ("The same, with the chance of every place", lambda: poker.icm(field, payouts=prizes).places),
        ("Push or fold, heads-up", lambda: poker.push_fold([10, 10])),
        (
            "`troef push-fold 10 10`, start to end",
            lambda: subprocess.run(cold, check=True, capture_output=True),
        ),
        (
            "Nine-handed with prizes",
            lambda: poker.push_fold([8, 18, 13] * 3, big_blind_ante=1, payouts=[50, 30, 20], threads=1),
        ),
    ]:
        yield Row(name, duration(*best_times(job, repeats=2)))
    yield Row(
        "Its memory",
        peak_memory("from troef import poker; poker.push_fold([8, 18, 13] * 3, payouts=[5, 3, 2])"),
    )
    for name, job in [
        ("Preflop, six players with 100 big blinds", partial(poker.solve_preflop, [100] * 6)),
        (
            "Preflop, a final table of nine",
            partial(poker.solve_preflop, FINAL, big_blind_ante=1, payouts=PRIZES),
        ),
    ]:
        yield Row(name, duration(*best_times(partial(job, threads=1), repeats=1)))
    yield Row(
        "Its memory",
        peak_memory(
            f"from troef import poker; poker.solve_preflop({FINAL}, big_blind_ante=1, payouts={PRIZES})"
        ),
    )
