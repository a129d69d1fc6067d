"""Blackjack. Neither peer is a package, so their times are scaled to this machine by a yardstick that is.

Where OMPEval took 28 ms for AA against KK against QQ, Eric Farmer's analyzer took 159 ms for six decks,
and hhoppe's simulator played 7.5 million rounds a second.
"""

from benchmarks.measure import Row, best_times, duration, peak_memory
from troef.blackjack import Rules, advise, chart, house_edge, index_plays, simulate

YARDSTICK, FARMER, HHOPPE = 28e-3, 159e-3, 1 / 7.5e6
ROUNDS = 20_000_000


def rows():
    from pokerfast.equity import equity

    rules = Rules()
    plays = index_plays(rules)

    def count(rounds, indices, others=0):
        return simulate(rules, rounds, indices=indices, insure=plays.insure, others=others, threads=1)

    yardstick, edge, charting, advice, playing, counting = best_times(
        lambda: equity(["AA", "KK", "QQ"], threads=1),
        lambda: house_edge(rules),
        lambda: chart(rules),
        lambda: advise("8 8", "T", rules),
        lambda: simulate(rules, ROUNDS, threads=1),
        lambda: count(ROUNDS, plays[:18]),
        repeats=10,
    )
    every_play, in_company, finding = best_times(
        lambda: count(ROUNDS, plays),
        lambda: count(ROUNDS // 20, plays[:18], others=6),
        lambda: index_plays(rules, threads=1),
        repeats=3,
    )

    def beside(work, ours, peer, theirs):
        scaled = theirs * yardstick / YARDSTICK
        return Row(work, duration(ours), f"{peer} (scaled)", duration(scaled), scaled / ours)

    yield beside("House edge, six decks", edge, "Farmer's analyzer", FARMER)
    yield beside("A simulated round, one core", playing / ROUNDS, "hhoppe's simulator", HHOPPE)
    yield beside("With 18 index plays and insurance", counting / ROUNDS, "hhoppe's, without", HHOPPE)
    yield Row("With all index plays", duration(every_play / ROUNDS))
    yield Row("With 18 and six other players", duration(in_company / (ROUNDS // 20)))
    yield Row("All indices, six decks, one core", duration(finding))
    yield Row("Chart, six decks", duration(charting))
    yield Row("Advice for 8 8 against T", duration(advice))
    start = "from troef.blackjack import *\n"
    yield Row("Memory, house edge", peak_memory(start + "house_edge(Rules())"))
    yield Row("Memory, 100 million rounds", peak_memory(start + "simulate(Rules(), 10**8)"))
