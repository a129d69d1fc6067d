"""How a command writes its files: whole, and never in the place of something else."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from troef._support.files import check_writable, is_stream, written_whole
from troef.errors import IllegalError

STANDARD_OUTPUT = "-"


@contextmanager
def output_file(path: str, suffix: str, *, opening: bytes = b"", force: bool) -> Iterator[io.TextIOWrapper]:
    """A UTF-8 file, or standard output for `-`, that has passed `check_output`. Its `.buffer` takes bytes.

    For several files, check each and give them to `written_together`.
    """
    if path == STANDARD_OUTPUT:
        yield utf8_stdout()
        return
    check_output(path, suffix, opening=opening, force=force)
    with written_whole(path) as file:
        yield file


def check_output(path: str, suffix: str, *, opening: bytes = b"", force: bool) -> None:
    """Refuses, unless forced, to replace a file that is read-only, holds hands or is of another kind.

    A file is of the output's kind if its name has this `suffix`, or if it begins with this `opening`.
    """
    check_writable(path, force=force)
    file = Path(path)
    if force or is_stream(file) or not file.exists() or not file.stat().st_size:
        return
    from troef.poker.history.parse.sources import holds_hands

    if holds_hands(file):
        raise IllegalError(f"{path} holds hand histories: write to another file, or give --force")
    with file.open("rb") as stream:
        start = stream.read(len(opening) + 3).removeprefix("\ufeff".encode())
    if not (file.suffix.lower() == suffix or (opening and start.startswith(opening))):
        raise IllegalError(f"{path} exists and is no {suffix} file: write to another, or give --force")


def utf8_stdout() -> io.TextIOWrapper:
    """Standard output for data, in which no character may be lost to a code page."""
    assert isinstance(sys.stdout, io.TextIOWrapper)
    sys.stdout.reconfigure(encoding="utf-8", errors=sys.stdout.errors)
    return sys.stdout
