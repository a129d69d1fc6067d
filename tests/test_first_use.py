"""The kernel builds its tables on first use, so these tests start a Python in which nothing has been used."""

import subprocess
import sys

RACE = """
import sys, threading
from concurrent.futures import ThreadPoolExecutor
import numpy as np
from troef import Pile, blackjack, poker

JOBS = [
    lambda: poker.strength(list(Pile("As Ks Qs Js 9s 2d 3c"))),
    lambda: poker.strengths(np.arange(49).reshape(7, 7)).tolist(),
    lambda: poker.odds(["AhKh", "QQ+"]).equities,
    lambda: poker.odds(["AhKh", "QQ+"], board="Ks7d6c", game="shortdeck", by="next-card"),
    lambda: poker.odds(["As2s3dKd", "AhAcQhJc"], board="4s5h9d9c", game="omaha-hilo").equities,
    lambda: poker.odds(["AsAh????", "random"], game="omaha", method="sample", target_error=0.01, seed=1),
    lambda: blackjack.house_edge(blackjack.Rules(decks=1)),
    lambda: blackjack.simulate(blackjack.Rules(decks=1), 1000, seed=1).mean,
]
sys.setswitchinterval(1e-5)
for job in JOBS:
    together = threading.Barrier(8)
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda _: (together.wait(), job())[1], range(8)))
    print(answers == [job()] * 8)
"""


def python(program):
    return subprocess.run([sys.executable, "-c", program], check=True, capture_output=True, text=True).stdout


def test_threads_that_come_first_all_at_once_get_the_same_answers():
    assert python(RACE).split() == ["True"] * 8


def test_odds_start_without_the_heavy_libraries():
    program = (
        "import sys; from troef.cli.poker import odds; odds.poker.odds(['AA', 'KK']); print(*sys.modules)"
    )
    heavy = {"numpy", "distributed", "starlette", "rich", "troef.poker.table", "troef.blackjack"}
    heavy |= {"troef.poker.hands.best_five", "troef.poker.equity.sampled", "troef.poker.ranges.omaha"}
    assert heavy & set(python(program).split()) == set()
