"""Reads text files as people really save them."""

import io
import json
import re
from collections.abc import Iterator
from typing import IO

from troef._support.checks import quote
from troef.errors import LimitError, NotationError

LONGEST_LINE = 1 << 20
_BLOCK_SIZE = 1 << 17
_SAMPLE_SIZE = 2048

_STRAY = "[\udc80-\udcff]"  # what `surrogateescape` makes of a byte that is no UTF-8


def _as_saved(stream: io.BufferedReader) -> Iterator[str]:
    """Unicode, with what is no UTF-8 in a Windows code page. The first block that has any decides which."""
    head = stream.peek(4)
    is_padded = head[:1] == b"\0" and head[:4].count(0) != 2  # A crash can leave zeros in front.
    encoding = "utf-8" if is_padded else json.detect_encoding(head)
    text = io.TextIOWrapper(stream, encoding, "surrogateescape" if "8" in encoding else "replace")
    code_page = None
    while block := text.read(_BLOCK_SIZE):
        try:
            block.encode()
        except UnicodeEncodeError:
            code_page = code_page or _code_page(block)
            block = _mended(block, code_page)
        yield block


def _code_page(block: str) -> str:
    from charset_normalizer import from_bytes

    # Shown a lone accent, as in José, it often says Cyrillic. So it sees only lines with a run of such bytes.
    lines = "\n".join(filter(re.compile(_STRAY * 3).search, block.split("\n")))
    match = from_bytes(_bytes_of(lines[:_SAMPLE_SIZE]), cp_isolation=["cp1252", "cp1251"], threshold=1).best()
    return match.encoding if lines and match else "cp1252"


def _mended(block: str, code_page: str) -> str:
    """Goes by runs, because two letters of a word in a code page can happen to be valid UTF-8."""

    def mend(run: re.Match[str]) -> str:
        return _bytes_of(run[0]).decode(code_page, "replace") if re.search(_STRAY, run[0]) else run[0]

    return re.sub("[^\0-\x7f\ufeff]+", mend, block)


def _bytes_of(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")


def check_encoding(encoding: str | None) -> None:
    try:
        io.TextIOWrapper(io.BytesIO(), encoding)
    except (LookupError, TypeError, ValueError):
        raise NotationError(f"{quote(encoding)} is not an encoding, such as utf-8 or cp1251") from None


def _as_told(stream: io.BufferedReader, name: str, encoding: str) -> Iterator[str]:
    check_encoding(encoding)
    text = io.TextIOWrapper(stream, encoding)
    try:
        while block := text.read(_BLOCK_SIZE):
            yield block
    except UnicodeError:
        raise NotationError(f"{name} is not in {quote(encoding)}: give another encoding, or none") from None


def read_blocks(stream: IO[bytes], name: str, *, encoding: str | None = None) -> Iterator[str]:
    """The stream's text in large blocks of whole lines, each line ended by `\\n`. `name` is for errors."""
    buffered: io.BufferedReader = io.BufferedReader(stream)  # type: ignore[arg-type]
    count, rest = 0, ""
    for more in _as_saved(buffered) if encoding is None else _as_told(buffered, name, encoding):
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


def read_lines(stream: IO[bytes], name: str, *, encoding: str | None = None) -> Iterator[str]:
    """The stream's lines, without their ends or byte-order marks. `name` is for errors."""
    for block in read_blocks(stream, name, encoding=encoding):
        yield from block[:-1].split("\n")
