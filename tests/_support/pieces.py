"""Work for other processes. One that is not forked must import it, which it cannot do from a test."""

import time


def slower_for_the_first(piece):
    time.sleep(0.02 * (piece == 0))
    return piece
