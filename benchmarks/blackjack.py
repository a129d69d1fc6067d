"""Blackjack. Neither peer is a package, so their times are scaled to this machine by a yardstick that is.

Where OMPEval took 28 ms for AA against KK against QQ, Eric Farmer's analyzer took 159 ms for six decks,
and hhoppe's simulator played 7.5 million rounds a second.
"""

from benchmarks.measure import Row, best_times, duration, peak_memory
from troef.blackjack import Rules, advise, chart, house_edge, simulate

YARDSTICK, FARMER, HHOPPE = 28e-3, 159e-3, 1 / 7.5e6
ROUNDS = 20_000_000


def rows():
    from pokerfast.equity import equity

    rules = Rules()
    yardstick, edge, charting, advice, playing = best_times(
        lambda: equity(["AA", "KK", "QQ"], threads=1),
        lambda: house_edge(rules),
        lambda: chart(rules),
        lambda: advise("8 8", "T", rules),
        lambda: simulate(rules, ROUNDS, threads=1),
        repeats=10,
    )

    def beside(work, ours, peer, theirs):
        scaled = theirs * yardstick / YARDSTICK
        return Row(work, duration(ours), f"{peer} (scaled)", duration(scaled), scaled / ours)

    yield beside("House edge, six decks", edge, "Farmer's analyzer", FARMER)
    yield beside("A simulated round, one core", playing / ROUNDS, "hhoppe's simulator", HHOPPE)
    yield Row("Chart, six decks", duration(charting))
    yield Row("Advice for 8 8 against T", duration(advice))
    start = "from troef.blackjack import *\n"
    yield Row("Memory, house edge", peak_memory(start + "house_edge(Rules())"))
    yield Row("Memory, 100 million rounds", peak_memory(start + "simulate(Rules(), 10**8)"))
