"""Reads text files as people really save them, and writes files whole or not at all."""

import codecs
import io
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from troef.errors import LimitError

LONGEST_LINE = 1 << 20
_BLOCK_SIZE = 1 << 17

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),  # It starts as the mark of UTF-16 does, so it comes first.
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)


def _read_as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("troef.windows", _read_as_windows_1252)


def _encoding_of(head: bytes) -> tuple[str, str]:
    """The `encoding` and `errors` that read a file with these first bytes.

    What is not UTF-16 or UTF-32 is UTF-8, in which any byte that does not fit is taken as Windows-1252.
    """
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding, "replace"
    even, odd = head[0:256:2], head[1:256:2]
    if 2 * odd.count(0) > len(odd) and 0 not in even:
        return "utf-16-le", "replace"
    if 2 * even.count(0) > len(even) and 0 not in odd:
        return "utf-16-be", "replace"
    return "utf-8", "troef.windows"


def read_blocks(stream: IO[bytes], name: str) -> Iterator[str]:
    """The stream's text in large blocks of whole lines, each line ended by `\\n`. `name` is for errors."""
    buffered = io.BufferedReader(stream)  # type: ignore[type-var]
    encoding, errors = _encoding_of(buffered.peek(256))
    text = io.TextIOWrapper(buffered, encoding, errors)
    count, rest = 0, ""
    while more := text.read(_BLOCK_SIZE):
        # Files joined end to end have a mark in the middle too.
        block = rest + more.replace("\ufeff", "")
        if len(block) > LONGEST_LINE and block.find("\n", 0, LONGEST_LINE + 1) < 0:
            raise LimitError(f"{name}, line {count + 1}: a line may have {LONGEST_LINE:,} characters at most")
        end = block.rfind("\n") + 1
        count, rest = count + block.count("\n"), block[end:]
        if end:
            yield block[:end]
    if rest:
        yield rest + "\n"


def read_lines(stream: IO[bytes], name: str) -> Iterator[str]:
    """The stream's lines, without their ends or byte-order marks. `name` is for errors."""
    for block in read_blocks(stream, name):
        yield from block[:-1].split("\n")


@contextmanager
def written_whole(path: str | os.PathLike[str], encoding: str = "utf-8") -> Iterator[IO[str]]:
    """A text file that takes the path's place only when the block ends without an error."""
    target = Path(path).resolve()
    if Path(path).exists() and not Path(path).is_file():  # a device or a pipe must not be replaced
        with Path(path).open("w", encoding=encoding, newline="") as file:
            yield file
        return
    draft = target.with_name(f".{target.name[:40]}.{os.urandom(4).hex()}.part")
    try:
        with draft.open("x", encoding=encoding, newline="") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    except OSError as error:
        if error.filename == str(draft):
            error.filename = os.fspath(path)
        raise
    finally:
        draft.unlink(missing_ok=True)
