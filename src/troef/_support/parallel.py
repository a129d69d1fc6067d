"""Runs the pieces of a long job on threads, on processes or on a caller's executor.

Results come back in order, so the number of workers never changes an answer. A piece should take a tenth of
a second or so: that is how soon a job can stop.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Generator, Iterable
from functools import partial
from itertools import chain, islice
from typing import TYPE_CHECKING, TypeAlias, TypeVar

from troef._support.checks import quote, whole_number
from troef._support.resources import usable_cores
from troef.errors import NotationError, TroefError

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

Piece = TypeVar("Piece")
Result = TypeVar("Result")

Progress: TypeAlias = Callable[[float], object]
"""Is told the fraction done, and cancels the job by raising."""

MOST_THREADS = 1024
_ASSUMED_WORKERS = 16  # an executor does not say how many it has


def check_workers(threads: int | None, executor: Executor | None, progress: Progress | None = None) -> None:
    if threads is not None:
        whole_number("threads", threads, 1, MOST_THREADS)
    if executor is not None and not hasattr(executor, "submit"):
        raise NotationError(f"executor must be a concurrent.futures.Executor, not {quote(executor)}")
    if progress is not None and not callable(progress):
        raise NotationError(f"progress must be a function of the fraction done, not {quote(progress)}")


def run_pieces(
    work: Callable[[Piece], Result],
    pieces: Iterable[Piece],
    *,
    threads: int | None = None,
    executor: Executor | None = None,
    holds_gil: bool = False,
) -> Generator[Result, None, None]:
    """Yields `work(piece)` for each piece, in order, with two pieces a worker in flight at most.

    `work` and the pieces must pickle. Work that `holds_gil` runs on processes. With an executor, `threads`
    says how many workers to keep busy. Use `contextlib.closing` to cancel what is left on an early exit.
    """
    check_workers(threads, executor)
    if executor is not None:
        from troef._support.version import source_digest

        checked = partial(_on_same_troef, source_digest(), work)
        yield from _in_order(executor, checked, pieces, threads or _ASSUMED_WORKERS)
        return
    pieces = iter(pieces)
    first = list(islice(pieces, threads or usable_cores()))
    pool = _pool(len(first), holds_gil) if len(first) > 1 else None
    if pool is None:
        yield from map(work, chain(first, pieces))
        return
    with pool:
        yield from _in_order(pool, work, chain(first, pieces), len(first))


def _on_same_troef(digest: str, work: Callable[[Piece], Result], piece: Piece) -> Result:
    from troef._support.version import source_digest

    if source_digest() != digest:
        raise TroefError("a worker runs another Troef: install the same one everywhere, and restart it")
    return work(piece)


def _in_order(
    executor: Executor, work: Callable[[Piece], Result], pieces: Iterable[Piece], workers: int
) -> Generator[Result, None, None]:
    in_flight: deque[Future[Result]] = deque()
    try:
        for piece in pieces:
            in_flight.append(executor.submit(work, piece))
            if len(in_flight) >= 2 * workers:
                yield in_flight.popleft().result()
        while in_flight:
            yield in_flight.popleft().result()
    finally:
        for future in in_flight:
            future.cancel()


def _pool(workers: int, holds_gil: bool) -> Executor | None:
    if holds_gil:
        from troef._support.processes import Processes, may_start_processes

        return Processes(workers) if may_start_processes() else None
    from concurrent.futures import ThreadPoolExecutor

    return ThreadPoolExecutor(workers, thread_name_prefix="troef")
