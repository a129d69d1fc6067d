"""Work for other processes. One that is not forked must import it, which it cannot do from a test."""

import time

from troef._support.parallel import run_pieces


def slower_for_the_first(piece):
    time.sleep(0.02 * (piece == 0))
    return piece


def absolutes(numbers):
    return list(run_pieces(abs, numbers, threads=2, holds_gil=True))
