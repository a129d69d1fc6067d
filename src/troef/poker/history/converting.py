"""Converts histories to one PHH file."""

from __future__ import annotations

import os
from contextlib import closing, suppress
from typing import TYPE_CHECKING, Any, NamedTuple

from troef._support.files import check_writable, written_whole
from troef._support.parallel import Progress
from troef.poker.history.errors import HandError, bare
from troef.poker.history.formats.phh.writer import numbered, to_phh
from troef.poker.history.pieces import Piece, add_skipped, hands_of, worked_pieces
from troef.poker.history.record import facts_of
from troef.poker.history.sources import Paths, check_not_read, find_sources

if TYPE_CHECKING:
    from concurrent.futures import Executor


class Conversion(NamedTuple):
    """What `convert` did."""

    hands: int
    """Those that were written."""
    duplicates: int
    """Those that had been written before."""
    skipped: tuple[HandError, ...]
    """Those that cannot be read, or that PHH cannot express."""

    def to_dict(self) -> dict[str, Any]:
        """The JSON form."""
        return self._asdict() | {"skipped": [error.to_dict() for error in self.skipped]}


class _NothingToWriteError(Exception):
    """Leaves what is at the output's path alone."""


def convert(
    paths: Paths,
    output: str | os.PathLike[str],
    *,
    threads: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Conversion:
    """Writes each hand of these files, folders and zip archives once to a `.phhs` file.

    The file appears whole or not at all, and never replaces an input. Without a hand, it is not written.
    """
    sources = find_sources(paths)
    check_writable(output)
    check_not_read(output, sources)
    seen, duplicates, skipped = set[int](), 0, list[HandError]()
    pieces = worked_pieces(_converted, sources, threads, executor, progress)
    with suppress(_NothingToWriteError), written_whole(output) as file, closing(pieces):
        for _, (texts, errors) in pieces:
            add_skipped(skipped, errors)
            for key, text in texts:
                if key in seen:
                    duplicates += 1
                else:
                    seen.add(key)
                    file.write(numbered(len(seen), text))
        if not seen:
            raise _NothingToWriteError
    return Conversion(len(seen), duplicates, tuple(skipped))


def _converted(piece: Piece) -> tuple[list[tuple[int, str]], list[HandError]]:
    """The key and the text of each hand, and the errors."""
    texts, errors = [], []
    for hand in hands_of(piece):
        if isinstance(hand, HandError):
            errors.append(hand)
            continue
        try:
            texts.append((facts_of(hand).key, to_phh(hand)))
        except HandError as error:
            errors.append(bare(error))
    return texts, errors
