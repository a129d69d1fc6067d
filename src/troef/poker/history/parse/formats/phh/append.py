"""Adds hands to a `.phhs` file that other programs may be adding to, and that a kill may have cut short."""

import codecs
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

import tomli

from troef._support.checks import quote
from troef._support.files import check_writable, is_stream, naming, read_blocks, written_whole
from troef.errors import IllegalError, NotationError
from troef.poker.history.parse.formats.phh.headings import LONGEST_HAND, hand_starts
from troef.poker.history.parse.formats.phh.reader import SIGNATURE
from troef.poker.history.parse.formats.phh.writer import numbered

_NUMBER = re.compile(r"""\n[ \t]*\[[ \t"']*([0-9]{1,15})[ \t"']*\]""")
_OWN_HEADING = re.compile(r"^\[[0-9]*(?:\]$|\Z)", re.MULTILINE)
_OWN_OPENING = "[1]\nvariant = "
_CHUNK_SIZE = 1 << 20

_last_numbers: dict[tuple[int, ...], int] = {}  # of the file as this process left it, to spare reading it


def append_phh(path: str | os.PathLike[str], *hands: str) -> None:
    """Adds texts from `to_phh` to a `.phhs` file, which it makes if need be.

    Several programs may add to one file. A crash leaves the hands that were there, and the next call turns
    a hand that it cut short into a comment.
    """
    for hand in hands:
        if not isinstance(hand, str) or not SIGNATURE.search(hand) or hand_starts(hand):
            raise NotationError(f"append_phh takes single hands as to_phh writes them, not {quote(hand)}")
    if is_stream(path):
        with written_whole(path) as stream:
            stream.write(_listed(hands, 0))
        return
    file = Path(path)
    if file.exists():
        check_writable(file)
    file.open("ab").close()
    with naming(file), _locked(file):
        last = _last_numbers.pop(_version(file), None) or _prepare(file)
        _add(file, _listed(hands, last).encode())
        _last_numbers.clear()
        _last_numbers[_version(file)] = last + len(hands)


def _listed(hands: Sequence[str], last: int) -> str:
    return "".join([numbered(number, hand) for number, hand in enumerate(hands, last + 1)])


def _version(file: Path) -> tuple[int, ...]:
    status = file.stat()
    return status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns


@contextmanager
def _locked(file: Path) -> Iterator[None]:
    from filelock import FileLock

    target = file.resolve()
    lock = target.with_name(f".{target.name[:40]}.lock")
    with FileLock(lock):
        try:
            yield
        finally:
            with suppress(OSError):  # A waiter sees that it is gone. On Windows, filelock removes it.
                lock.unlink()


def _add(file: Path, data: bytes) -> None:
    """After an empty line; all of it, or nothing if the disk is full."""
    with file.open("a+b", buffering=0) as stream:
        size = stream.seek(0, os.SEEK_END)
        stream.seek(max(0, size - 4))
        end = stream.read().replace(b"\r", b"")
        if size and not end.endswith(b"\n\n"):
            data = (b"\n" if end.endswith(b"\n") else b"\n\n") + data
        try:
            while data:
                data = data[stream.write(data) :]
            os.fsync(stream.fileno())
        except BaseException:
            stream.truncate(size)
            raise


def _prepare(file: Path) -> int:
    """Makes the file fit to be added to, and returns the highest number of its hands."""
    last, tail = 0, ""
    for block in _blocks(file):
        if not tail:
            _check_opening(file, block)
        last = max([last, *map(int, _NUMBER.findall("\n" + block))])
        tail = (tail + block)[-LONGEST_HAND:]
    if (cut := _cut_hand(tail.rstrip())) or not _is_utf_8(file):
        text = "".join(_blocks(file)).rstrip().removesuffix(cut)
        with written_whole(file) as mended:
            mended.write(text + re.sub("(?m)^", "# ", f"A hand that was cut short:\n{cut}") if cut else text)
    return last


def _blocks(file: Path) -> Iterator[str]:
    with file.open("rb") as stream:
        yield from read_blocks(stream, str(file))


def _check_opening(file: Path, text: str) -> None:
    starts, field = hand_starts(text), SIGNATURE.search(text)
    if not (field and starts and starts[0] < field.start()) and not _OWN_OPENING.startswith(text.strip()):
        raise IllegalError(f"{file} holds something else than a list of PHH hands: give another file")


def _cut_hand(text: str) -> str:
    """The last hand, if all that is wrong with it is that it stops too soon."""
    headings = list(_OWN_HEADING.finditer(text))
    hand = text[headings[-1].start() :] if headings else ""
    if len(hand_starts(hand + "\n")) > 1 or _tables(hand.rpartition("\n")[0]) is None:
        return ""
    return "" if any("actions" in table for table in _tables(hand) or ()) else hand


def _tables(text: str) -> list[Any] | None:
    try:
        return list(tomli.loads(text).values())
    except (ValueError, RecursionError):
        return None


def _is_utf_8(file: Path) -> bool:
    with file.open("rb") as stream:
        chunks = codecs.iterdecode(iter(partial(stream.read, _CHUNK_SIZE), b""), "utf-8")
        try:
            return not any("\0" in chunk for chunk in chunks)
        except UnicodeError:
            return False
