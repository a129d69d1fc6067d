"""Converts histories to one file of PHH or Open Hand History."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from troef._support.checks import counted
from troef._support.files import check_writable, is_stream, written_whole
from troef._support.parallel import Progress
from troef.errors import IllegalError
from troef.poker.history.errors import HandError, bare
from troef.poker.history.parse.formats.ohh.reader import OpenHandHistory
from troef.poker.history.parse.formats.ohh.writer import to_ohh
from troef.poker.history.parse.formats.phh.writer import numbered, to_phh
from troef.poker.history.parse.pieces import Piece, add_skipped, hands_of, worked_pieces
from troef.poker.history.parse.sources import (
    Chunk,
    Paths,
    check_not_read,
    find_sources,
    hands_in,
    holds_hands,
)
from troef.poker.history.record import Record, facts_of

if TYPE_CHECKING:
    from concurrent.futures import Executor


class Conversion(NamedTuple):
    """What `convert` did."""

    hands: int
    """Those that were written."""
    duplicates: int
    """Those that had been written before."""
    skipped: tuple[HandError, ...]
    """Those that cannot be read, or that the format cannot express."""

    def to_dict(self) -> dict[str, Any]:
        """The JSON form."""
        return self._asdict() | {"skipped": [error.to_dict() for error in self.skipped]}


class _NothingToWriteError(Exception):
    """Leaves what is at the output's path alone."""


def convert(
    paths: Paths,
    output: str | os.PathLike[str],
    *,
    encoding: str | None = None,
    force: bool = False,
    threads: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Conversion:
    """Writes each hand of these files, folders and zip archives once to a `.phhs` file.

    If the output's name ends in `.ohh`, the format is Open Hand History.
    The file appears whole or not at all, and never replaces an input. Without a hand, it is not written.
    It takes `force` to replace a file that is read-only, is of another kind or has hands that would be lost.
    """
    paths = list(paths) if isinstance(paths, Iterator) else paths
    sources = find_sources(paths, encoding)
    check_writable(output, force=force)
    check_not_read(output, paths)
    replaced = set() if force else _hands_in(Path(output), threads, executor)
    is_ohh = Path(output).suffix.lower() == ".ohh"
    seen, duplicates, skipped = set[int](), 0, list[HandError]()
    pieces = worked_pieces(
        partial(_converted, to_ohh if is_ohh else to_phh), sources, threads, executor, progress
    )
    with suppress(_NothingToWriteError), written_whole(output) as file, closing(pieces):
        for _, (texts, errors) in pieces:
            add_skipped(skipped, errors)
            for key, text in texts:
                if key in seen:
                    duplicates += 1
                else:
                    seen.add(key)
                    file.write(f"{text}\n\n" if is_ohh else numbered(len(seen), text))
        if not seen:
            raise _NothingToWriteError
        if lost := replaced - seen:
            raise _refusal(output, f"holds {counted(len(lost), 'hand')} that would be lost")
    return Conversion(len(seen), duplicates, tuple(skipped))


def _hands_in(output: Path, threads: int | None, executor: Executor | None) -> set[int]:
    """The keys of the hands in an earlier output. Any other file is refused."""
    if is_stream(output) or not output.exists() or not output.stat().st_size:
        return set()
    if not holds_hands(output):
        if output.suffix.lower() not in (".phhs", ".ohh"):
            raise _refusal(output, "exists and is no .phhs or .ohh file")
        return set()
    keys = set[int]()
    with closing(worked_pieces(_keys, find_sources(output), threads, executor, None)) as pieces:
        for _, more in pieces:
            if more is None:
                raise _refusal(output, "holds hands that are not in PHH or cannot be read")
            keys |= more
    return keys


def _keys(piece: Piece) -> set[int] | None:
    """None unless all is readable, and in a format that Troef writes."""
    keys = set()
    for chunk in piece:
        is_ohh = isinstance(chunk, Chunk) and isinstance(chunk.format, OpenHandHistory)
        for hand in hands_in(chunk):
            if isinstance(hand, HandError) or not (is_ohh or facts_of(hand).phh is not None):
                return None
            keys.add(facts_of(hand).key)
    return keys


def _refusal(output: str | os.PathLike[str], fact: str) -> IllegalError:
    return IllegalError(f"{output} {fact}: write to another file, or give --force (force=True)")


def _converted(write: Callable[[Record], str], piece: Piece) -> tuple[list[tuple[int, str]], list[HandError]]:
    """The key and the text of each hand, and the errors."""
    texts, errors = [], []
    for hand in hands_of(piece):
        if isinstance(hand, HandError):
            errors.append(hand)
            continue
        try:
            texts.append((facts_of(hand).key, write(hand)))
        except HandError as error:
            errors.append(bare(error))
    return texts, errors
