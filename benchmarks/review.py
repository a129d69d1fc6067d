"""Reading and reviewing site histories, which are the tests' sample hands under new numbers and names."""

import re
import tempfile
import time
import warnings
from collections.abc import Iterator
from pathlib import Path

from pokerkit import HandHistory

from benchmarks.measure import Row, best_times, duration, peak_memory, race
from troef.poker import history

SAMPLE = Path(__file__).parents[1] / "tests/poker/history/samples/pokerstars.txt"
OPPONENTS = re.compile("quietMoth|Tin Kettle|oxbow77|Søren_å|lowTide")
TABLES = 2000  # each with its own five opponents
HANDS_A_TABLE = 50  # before the next table takes its turn; one of them is all in three ways


def write_hands(path: Path, count: int) -> None:
    usual, all_in, *_ = [
        OPPONENTS.sub(r"\g<0>@", hand) for hand in SAMPLE.read_text("utf-8").split("\n\n\n\n")
    ]
    with path.open("w", encoding="utf-8") as file:
        for number in range(count):
            table, place = divmod(number, HANDS_A_TABLE)
            hand = (usual if place else all_in).replace("@", str(table % TABLES))
            file.write(re.sub(r"#\d+:", f"#{number + 1}:", hand, count=1) + "\n\n\n\n")


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "hands.txt")
        yield _reading(path, 500)
        for count in 100_000, 1_000_000:
            write_hands(path, count)
            yield from _reviewing(path, count)
            yield from _indexing(path, count)


def _reading(path: Path, count: int) -> Row:
    write_hands(path, count)
    text = path.read_text("utf-8")
    with warnings.catch_warnings(action="ignore"):
        return race(
            "Read a PokerStars hand",
            lambda: [record.net for record in history.read(path)],
            "PokerKit",
            lambda: list(HandHistory.from_pokerstars(text)),
            repeats=3,
            items=count,
        )


def _reviewing(path: Path, count: int) -> Iterator[Row]:
    work = f"Review {count:,} hands in one file of {path.stat().st_size / 1e6:,.0f} MB"
    code = (
        f"from troef.poker import history; assert history.review({str(path)!r}, threads=1).hands == {count}"
    )
    memory = []
    (seconds,) = best_times(lambda: memory.append(peak_memory(code)), repeats=1)
    yield Row(f"{work}, one core", duration(seconds))
    yield Row("Its peak memory", memory[0])
    start = time.perf_counter()
    history.review(path)
    yield Row("The same on all cores, by the clock", duration(time.perf_counter() - start))


def _indexing(path: Path, count: int) -> Iterator[Row]:
    index = path.with_name(f"{count}.index")
    review = f"history.review({str(path)!r}, by='position', index={str(index)!r}, threads=1)"
    code = f"from troef.poker import history; assert {review}.hands == {count}"
    memory = []
    for work in f"Build an index of those {count:,} hands", "Review them by position from the index":
        (seconds,) = best_times(lambda: memory.append(peak_memory(code)), repeats=1)
        yield Row(f"{work}, one core", duration(seconds))
        yield Row("Its peak memory", memory[-1])
    yield Row("The index's size", f"{index.stat().st_size / 1e6:,.0f} MB")
