"""Ranges: reading them, what they hit, and Omaha's."""

from collections.abc import Callable, Iterator

from benchmarks.measure import Row, best_times, duration, peak_memory
from troef import poker

OPEN = "22+,A2s+,K9s+,Q9s+,J9s+,T8s+,98s,87s,76s,65s,ATo+,KJo+"
SIX_CARDS = "poker.odds(['AA$ds', '15%', 'KK,QQ@50'], game='omaha6', target_error=0.001, seed=1, threads=1)"


def timed(work: str, job: Callable[[], object], items: int = 1, repeats: int = 5) -> Row:
    (seconds,) = best_times(lambda: [job() for _ in range(items)], repeats=repeats)
    return Row(work, duration(seconds / items))


def rows() -> Iterator[Row]:
    yield timed("Reading an opening range", lambda: poker.Range(OPEN), items=500)
    for board in "Kh9h4c", "Ts9d8s8h", "AsKd9h5c3h":
        yield timed(f"What any two cards hit on {board}", lambda b=board: poker.hits("random", board=b), 10)
    yield timed("What they hit over all flops", lambda: poker.flop_hits("random"), repeats=2)
    yield timed(
        "Omaha, AAxx against a hand, exactly",
        lambda: poker.odds(["AAxx", "JdTd9c8c"], game="omaha", method="exact", threads=1),
    )
    yield timed("Reading AA$ds for six cards", lambda: poker.Range("AA$ds", game="omaha6"), repeats=2)
    for game in "omaha", "omaha5", "omaha6":
        yield timed(f"The first 15% in {game}", lambda g=game: poker.Range("15%", game=g), repeats=1)
    yield Row("Peak memory, three six-card ranges", peak_memory(f"from troef import poker; {SIX_CARDS}"))
