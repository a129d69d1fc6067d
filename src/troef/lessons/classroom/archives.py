"""Lists the files in a folder or a zip. A zip is read in memory, so none of its paths reaches the disk."""

import os
import re
import unicodedata
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

# RuntimeError is for a password, and ValueError for a broken name or header.
READ_ERRORS = (OSError, BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)

_NOT_THEIRS = {"node_modules", "venv", "site-packages", "__pycache__", "__MACOSX"}
_UTF8_FLAG = 0x800


class Entry(NamedTuple):
    parts: tuple[str, ...]
    size: int = 0
    read: Callable[[], bytes] | None = None
    """None for a folder."""


def file_entry(file: Path, *folders: str) -> Entry:
    return Entry((*folders, _composed(file.name)), file.stat().st_size, file.read_bytes)


def folder_entries(root: Path) -> Iterator[Entry]:
    for folder, folders, names in os.walk(root):
        parts = tuple(map(_composed, Path(folder).relative_to(root).parts))
        folders[:] = sorted(filter(_is_theirs, folders))
        yield from (Entry((*parts, _composed(name))) for name in folders)
        files = (Path(folder, name) for name in sorted(names) if _is_theirs(name))
        yield from (file_entry(file, *parts) for file in files if file.is_file())


def zip_entries(archive: ZipFile) -> Iterator[Entry]:
    for member in archive.infolist():
        name = _name(member)
        parts = tuple(part for part in re.split(r"[/\\]", name) if part not in ("", ".", ".."))
        if parts and all(map(_is_theirs, parts)):
            read = None if name.endswith(("/", "\\")) else partial(_read, archive, member)
            yield Entry(parts, member.file_size, read)


def file_name(text: str) -> str:
    """The text as a name that every system takes for one file inside a folder."""
    name = "".join(c if c.isprintable() and c not in '<>:"/\\|?*' else "_" for c in text)
    name = name.encode()[-150:].decode(errors="ignore").strip(". ")
    is_device = re.fullmatch(r"(con|prn|aux|nul|com\d|lpt\d)?(\..*)?", name, re.IGNORECASE)
    return f"_{name}" if is_device else name


def _read(archive: ZipFile, member: ZipInfo) -> bytes:
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # The others unpack past the stated size.
        raise BadZipFile("an unusual compression method")
    if member.flag_bits & 1:
        raise BadZipFile("it has a password")
    with archive.open(member) as stream:
        return stream.read(member.file_size + 1)


def _name(member: ZipInfo) -> str:
    if not member.flag_bits & _UTF8_FLAG:
        with suppress(UnicodeError):  # macOS writes UTF-8 without saying so.
            return _composed(member.filename.encode("cp437").decode())
    return _composed(member.filename)


def _composed(name: str) -> str:
    return unicodedata.normalize("NFC", name)


def _is_theirs(name: str) -> bool:
    return name not in _NOT_THEIRS and not name.startswith(".")
