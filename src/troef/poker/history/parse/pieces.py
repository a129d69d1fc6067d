"""Shares the reading of histories among workers."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from typing import TYPE_CHECKING, TypeAlias, TypeVar

from troef._support.parallel import Progress, check_workers, run_pieces
from troef.errors import LimitError
from troef.poker.history.errors import HandError
from troef.poker.history.parse.sources import Chunk, Source, chunks, hands_in
from troef.poker.history.record import Record

if TYPE_CHECKING:
    from concurrent.futures import Executor

Piece: TypeAlias = list[Chunk | HandError]
"""Small files together, or a part of a large one. It holds the text, so a worker needs no file."""

Result = TypeVar("Result")

MOST_SKIPPED = 500_000
_PIECE_SIZE = 1 << 18
_ERROR_SIZE = 1000


def worked_pieces(
    work: Callable[[Piece], Result],
    sources: list[Source],
    threads: int | None,
    executor: Executor | None,
    progress: Progress | None,
) -> Generator[tuple[Piece, Result], None, None]:
    """Each piece with `work(piece)`, in the order of the files."""
    return worked_chunks(work, chunks(sources), threads, executor, progress)


def worked_chunks(
    work: Callable[[Piece], Result],
    texts: Iterable[tuple[Chunk | HandError, float]],
    threads: int | None,
    executor: Executor | None,
    progress: Progress | None,
) -> Generator[tuple[Piece, Result], None, None]:
    """The same for chunks, each with the fraction read by then."""
    check_workers(threads, executor, progress)
    in_flight: deque[tuple[Piece, float]] = deque()

    def pieces() -> Iterator[Piece]:
        for piece, fraction in _pieces(texts):
            in_flight.append((piece, fraction))
            yield piece

    with closing(run_pieces(work, pieces(), threads=threads, executor=executor, holds_gil=True)) as results:
        for result in results:
            piece, fraction = in_flight.popleft()
            yield piece, result
            if progress:
                progress(fraction)
    if progress:
        progress(1)


def _pieces(texts: Iterable[tuple[Chunk | HandError, float]]) -> Iterator[tuple[Piece, float]]:
    piece: Piece = []
    size = 0
    for chunk, fraction in texts:
        piece.append(chunk)
        size += len(chunk.passage.text) if isinstance(chunk, Chunk) else _ERROR_SIZE
        if size >= _PIECE_SIZE:
            yield piece, fraction
            piece, size = [], 0
    if piece:
        yield piece, 1


def hands_of(piece: Piece) -> Iterator[Record | HandError]:
    for chunk in piece:
        yield from hands_in(chunk)


def add_skipped(skipped: list[HandError], more: Iterable[HandError]) -> None:
    skipped += more
    if len(skipped) > MOST_SKIPPED:
        raise LimitError(f"more than {MOST_SKIPPED:,} hands are skipped; the last is at {skipped[-1]}")
