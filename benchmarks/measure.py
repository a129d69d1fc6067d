"""Times Troef and a peer in turn, in CPU time. A topic is a module whose `rows()` yields `Row`s."""

import resource
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from typing import NamedTuple


class Row(NamedTuple):
    work: str
    ours: str
    peer: str = ""
    theirs: str = ""
    lead: float | None = None


def cpu_time() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def best_times(*jobs: Callable[[], object], repeats: int = 5) -> list[float]:
    best = [float("inf")] * len(jobs)
    for _ in range(repeats):
        for side, job in enumerate(jobs):
            start = cpu_time()
            job()
            best[side] = min(best[side], cpu_time() - start)
    return best


def duration(seconds: float) -> str:
    scale, unit = next(
        (s, u) for s, u in ((1, "s"), (1e-3, "ms"), (1e-6, "µs"), (1e-9, "ns"), (0, "")) if seconds >= s
    )
    return f"{seconds / scale:.3g} {unit}" if scale else f"{seconds * 1e9:.2g} ns"


def race(
    work: str,
    ours: Callable[[], object],
    peer: str,
    theirs: Callable[[], object],
    *,
    repeats: int = 5,
    items: int = 1,
) -> Row:
    """Both sides' best time, for one of the `items` that each call handles."""
    our_time, their_time = best_times(ours, theirs, repeats=repeats)
    return Row(work, duration(our_time / items), peer, duration(their_time / items), their_time / our_time)


def peak_memory(code: str) -> str:
    """The most memory that a fresh Python holds while it runs the code. It needs Linux."""
    # A child inherits ru_maxrss from its parent, but not this figure.
    report = "print(next(line.split()[1] for line in open('/proc/self/status') if 'VmHWM' in line))"
    output = subprocess.run(
        [sys.executable, "-c", f"{code}\n{report}"], check=True, capture_output=True
    ).stdout
    return f"{int(output.split()[-1]) / 1024:.0f} MB"


def print_table(topic: str, rows: Iterable[Row]) -> None:
    print(f"\n{topic}\n\n| Work | Troef | Peer | Its figure | Lead |\n|---|--:|---|--:|--:|")
    for *cells, lead in rows:
        print("|", " | ".join([*cells, f"{lead:,.1f}×" if lead else ""]), "|", flush=True)
