"""Camel Cards on a million random lines."""

import random
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import Row, best_times, duration, peak_memory
from troef import camel


def rows() -> Iterator[Row]:
    rng = random.Random(1)
    lines = [f"{''.join(rng.choices('AKQJT98765432', k=5))} {rng.randint(1, 1000)}\n" for _ in range(10**6)]
    (seconds,) = best_times(lambda: camel.winnings(lines), repeats=2)
    yield Row("Winnings of 1,000,000 lines", duration(seconds))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "hands.txt")
        path.write_text("".join(lines))
        code = f"from troef import camel; camel.winnings(open({str(path)!r}))"
        yield Row("Peak memory, reading them from a file", peak_memory(code))
