import multiprocessing
import os
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count, islice

import pytest
from _support.pieces import absolutes, slower_for_the_first

from troef import TroefError, blackjack, poker
from troef._support.parallel import run_pieces


@pytest.mark.parametrize("holds_gil", [False, True])
@pytest.mark.parametrize("threads", [1, 3])
def test_results_come_in_order(threads, holds_gil):
    assert list(run_pieces(slower_for_the_first, range(9), threads=threads, holds_gil=holds_gil)) == [
        *range(9)
    ]


def test_work_in_flight_is_bounded():
    pieces = count()
    with ThreadPoolExecutor(2) as pool, closing(run_pieces(abs, pieces, threads=3, executor=pool)) as results:
        assert list(islice(results, 10)) == [*range(10)]
    assert next(pieces) <= 10 + 2 * 3


def test_an_early_exit_cancels_what_has_not_begun():
    begun, gate = [], threading.Event()

    def work(piece):
        begun.append(piece)
        return piece == 0 or gate.wait()

    with ThreadPoolExecutor(1) as pool:
        with closing(run_pieces(work, range(100), executor=pool)) as results:
            next(results)
        gate.set()
    assert begun in ([0], [0, 1])


def test_an_early_exit_does_not_wait_for_a_process_that_is_stuck():
    before = set(multiprocessing.active_children())
    with closing(run_pieces(time.sleep, [0, *[3600] * 9], threads=2, holds_gil=True)) as results:
        next(results)
    assert set(multiprocessing.active_children()) == before


def test_an_error_in_a_piece_reaches_the_caller():
    with pytest.raises(ValueError, match="'x'"):
        list(run_pieces(int, ["1", "x", "3"], threads=2, holds_gil=True))


def test_a_daemon_process_does_the_work_itself():
    with multiprocessing.Pool(1) as pool:
        assert pool.apply(absolutes, ([-1, -2, -3],)) == [1, 2, 3]


@pytest.mark.skipif(os.name != "posix", reason="needs SIGKILL")
def test_workers_end_when_their_parent_is_killed():
    program = (
        "import os, time; from troef._support.parallel import run_pieces\n"
        "for _ in run_pieces(time.sleep, [0, 600, 600], threads=2, holds_gil=True): os.kill(os.getpid(), 9)"
    )
    # The output stays open, and the run does not end, while a worker lives.
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=60).returncode == -9


@pytest.mark.parametrize("option", [{"threads": 0}, {"threads": 1025}, {"executor": "dask"}, {"progress": 1}])
def test_a_bad_option_is_named(option):
    for job in (
        lambda: poker.odds(["AA", "KK"], **option),
        lambda: blackjack.simulate(blackjack.Rules(), 9, **option),
    ):
        with pytest.raises(TroefError, match=f"{next(iter(option))} must be"):
            job()
