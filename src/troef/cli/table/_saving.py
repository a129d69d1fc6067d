"""The file that `--save` adds hands to."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from troef._support.files import is_stream
from troef.errors import NotationError
from troef.poker import Deal
from troef.poker.history import append_phh, to_phh
from troef.poker.table import Watcher

_HANDS_A_WRITE = 1000  # Each write waits for the disk.


def hands_file(path: str) -> Path:
    """The file, once it is known to take hands: better to fail now than at the end."""
    file = Path(path)
    if file.suffix.lower() == ".phh":
        raise NotationError(f"a .phh file holds one hand: give --save {file}s")
    append_phh(file)
    return file


@contextmanager
def saving(path: str | None, hero: str) -> Iterator[Watcher | None]:
    """What saves the hands of a match. Those that it was given are written however the match ends."""
    if path is None:
        yield None
        return
    file: Path | None = None
    waiting: list[str] = []

    def write() -> None:
        hands = waiting.copy()
        waiting.clear()
        if file:
            append_phh(file, *hands)

    def save(deal: Deal, players: Sequence[str]) -> None:
        nonlocal file
        file = file or hands_file(path)  # Not before, so that a match that is refused leaves no empty file.
        waiting.append(to_phh(deal, players=players, hero=hero))
        # In a pipe, each part would be numbered from 1.
        if len(waiting) == _HANDS_A_WRITE and not is_stream(file):
            write()

    try:
        yield save
    finally:
        write()
