"""Turns files, folders and zip archives into chunks of whole hands, which can be read side by side."""

import os
import re
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from io import BufferedReader
from pathlib import Path
from typing import IO, NamedTuple, TypeAlias, TypeVar

from troef._support.checks import quote
from troef._support.files import LONGEST_LINE, check_encoding, read_blocks
from troef.errors import LimitError, NotationError, TroefError
from troef.poker.history.errors import HandError
from troef.poker.history.parse.formats import SITES, format_of
from troef.poker.history.parse.formats.base import Format, Passage
from troef.poker.history.parse.formats.stars_style.reader import FOREIGN_TITLE, NOT_ENGLISH
from troef.poker.history.record import Record

Paths: TypeAlias = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]
"""A file, a folder or a zip archive, or several."""

Found = TypeVar("Found")
Reader: TypeAlias = Callable[[IO[bytes], str, bool, str | None], Iterator[Found | HandError]]
"""Takes a stream, its name, whether the user named it, and its encoding."""

LARGEST_ARCHIVE = 16 << 30
LONGEST_HAND = 4 * LONGEST_LINE
LONGEST_SESSION = 64 << 20

_LONGEST_PREAMBLE = 1 << 19
_OTHER_ARCHIVES = (".gz", ".tgz", ".bz2", ".xz", ".7z", ".rar")
# In a folder, a file with such a name is reported if it holds no history. Others are passed over.
_TELLING_SUFFIXES = (".txt", ".phh", ".phhs", ".ohh", ".zip", *_OTHER_ARCHIVES)
# And so is what is left of an iPoker session or a PokerNow log, as other XML and CSV files are no histories.
_TELLING_TEXT = re.compile("<round no=|posts a big blind of")
_ZIP_MARKS = (b"PK\x03\x04", b"PK\x05\x06")
_TOURNAMENT_SUMMARY = re.compile(
    r"^[ \t>]*+(?:(?:PokerStars )?Tournament #\d+, |(?:Winamax Poker -|\*+(?: \S+)?) Tournament [Ss]ummary)"
    r'|"tournament_finishes_and_winnings"',
    re.MULTILINE,
)
_DAMAGE = (OSError, EOFError, RuntimeError, UnicodeError, zipfile.BadZipFile, zlib.error)


class Source(NamedTuple):
    path: Path
    size: int
    is_named: bool
    """The user gave this very file, and not the folder that it is in."""
    encoding: str | None = None


class Chunk(NamedTuple):
    """Text that begins and ends between hands."""

    format: Format
    passage: Passage


def hands_in(chunk: Chunk | HandError) -> Iterable[Record | HandError]:
    if isinstance(chunk, HandError):
        return [chunk]
    return chunk.format.read(chunk.passage)


def find_sources(paths: Paths, encoding: str | None = None) -> list[Source]:
    """The files, with those of a folder in the order of their names. Hidden ones are left out."""
    check_encoding(encoding)
    several = isinstance(paths, Iterable) and not isinstance(paths, str | bytes)
    sources: list[Source] = []
    for given in paths if several else [paths]:  # type: ignore[union-attr]
        if not isinstance(given, str | os.PathLike) or not os.fspath(given) or "\0" in str(given):
            raise NotationError(f"{quote(given)} is not the path of a file, a folder or a zip archive")
        path = Path(given)
        try:
            sources += _walk(path) if path.is_dir() else [Source(path, path.stat().st_size, True)]
        except OSError as error:
            raise NotationError(f"{error.filename}: {error.strerror}") from None
    return [source._replace(encoding=encoding) for source in sources]


def _walk(folder: Path) -> Iterator[Source]:
    def refuse(error: OSError) -> None:
        raise error

    seen = set()
    for root, folders, names in os.walk(folder, onerror=refuse, followlinks=True):
        if (real := Path(root).resolve()) in seen:  # Links may go round.
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted(name for name in folders if not _is_hidden(name))
        for path in (Path(root, name) for name in sorted(names) if not _is_hidden(name)):
            if path.is_file():
                yield Source(path, path.stat().st_size, False)


def _is_hidden(name: str) -> bool:
    return name == "__MACOSX" or (name.startswith(".") and name not in (".", ".."))


def check_not_read(output: str | os.PathLike[str], paths: Paths) -> None:
    """Refuses an output that is one of the histories or summaries at these paths."""
    path = Path(output)
    for source in find_sources(paths) if path.is_file() else ():
        # An earlier report in a folder of histories is no input.
        if source.path.samefile(path) and (source.is_named or any(texts_of([source], _anything))):
            raise NotationError(f"{path} is one of the files being read: write to another")


def _anything(stream: IO[bytes], name: str, is_named: bool, encoding: str | None) -> Iterator[bool]:
    """Yields if the file begins as a history or a summary."""
    with suppress(TroefError):
        text = spaced(next(read_blocks(stream, name), ""))
        yield from [True] if format_of(text) or _is_summary(text) or _is_telling(name, text) else []


def holds_hands(path: str | os.PathLike[str]) -> bool:
    """Whether there is text of a hand in the file, the folder or the archive."""
    return any(isinstance(found, Chunk) for found, _ in chunks(find_sources(path)))


def chunks(sources: list[Source]) -> Iterator[tuple[Chunk | HandError, float]]:
    """All the text, and an error for each file that cannot be read; each with the fraction read by then."""
    return texts_of(sources, _text_chunks)


def texts_of(sources: list[Source], read: Reader[Found]) -> Iterator[tuple[Found | HandError, float]]:
    """The same with what `read` finds in each file, and in each member of an archive."""
    total, done = sum(source.size for source in sources) or 1, 0
    for path, size, is_named, encoding in sources:
        try:
            with path.open("rb") as stream:
                for chunk in _file_texts(read, stream, str(path), is_named, encoding):
                    place = stream.tell() if not stream.closed and stream.seekable() else size
                    yield chunk, (done + min(place, size)) / total
        except _DAMAGE as error:
            yield _damaged(str(path), error), (done + size) / total
        done += size


def _file_texts(
    read: Reader[Found], stream: BufferedReader, name: str, is_named: bool, encoding: str | None
) -> Iterator[Found | HandError]:
    if not stream.peek(4).startswith(_ZIP_MARKS):
        yield from read(stream, name, is_named, encoding)
    elif is_named or name.lower().endswith(".zip"):  # A spreadsheet is a zip archive too.
        yield from _archive_texts(read, stream, name, encoding)


def _archive_texts(
    read: Reader[Found], stream: IO[bytes], name: str, encoding: str | None
) -> Iterator[Found | HandError]:
    with zipfile.ZipFile(stream) as archive:
        files = [member for member in archive.infolist() if not member.is_dir()]
        members = [member for member in files if not any(map(_is_hidden, member.filename.split("/")))]
        if sum(member.file_size for member in members) > LARGEST_ARCHIVE:
            yield HandError(name, 1, f"an archive may unpack to {LARGEST_ARCHIVE >> 30} GB at most")
            return
        for member in members:
            inner = f"{name}/{member.filename}"
            if inner.lower().endswith(".zip"):
                yield HandError(inner, 1, "an archive inside an archive is not read: unpack the outer one")
            elif member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                # Python unpacks the other kinds with no bound on memory.
                yield HandError(inner, 1, "only the usual zip compression is read: unpack the archive")
            elif member.flag_bits & 1:
                yield HandError(inner, 1, "the file has a password: unpack the archive")
            else:
                try:
                    with archive.open(member) as unpacked:
                        yield from read(unpacked, inner, False, encoding)
                except _DAMAGE as error:
                    yield _damaged(inner, error)


def _damaged(name: str, error: Exception) -> HandError:
    return HandError(name, 1, f"the file cannot be read: {getattr(error, 'strerror', None) or error}")


def _text_chunks(
    stream: IO[bytes], name: str, is_named: bool, encoding: str | None
) -> Iterator[Chunk | HandError]:
    line, text, format, fault = 1, "", None, None
    try:
        for block in read_blocks(stream, name, encoding=encoding):
            text += block if format is None or format.keeps_spaces else spaced(block)
            if format is None and (format := format_of(spaced(text))) and not format.keeps_spaces:
                text = spaced(text)
            if format is None:
                if len(text) > _LONGEST_PREAMBLE:
                    break
            elif format.is_read_whole:
                if len(text) > LONGEST_SESSION:
                    yield HandError(name, 1, f"a session may have {LONGEST_SESSION:,} characters at most")
                    return
            elif end := format.last_start(text, text[-len(block) :]):
                yield Chunk(format, Passage(name, line, text[:end]))
                line, text = line + text.count("\n", 0, end), text[end:]
            elif len(text) > LONGEST_HAND:
                raise LimitError
    except LimitError:
        limits = f"a line may have {LONGEST_LINE:,} characters at most, and a hand {LONGEST_HAND:,}"
        fault = HandError(name, line + text.count("\n"), f"the file is not read from here on: {limits}")
    except NotationError:
        reason = f"the file is not read from here on: it is not in {quote(encoding)}"
        fault = HandError(name, line + text.count("\n"), reason)
    if format is not None:
        yield Chunk(format, Passage(name, line, text))
        yield from [fault] if fault else []
    elif (is_named or _is_telling(name, text)) and not _is_summary(spaced(text)):
        yield fault or HandError(name, 1, _why_no_history(text, name))


def spaced(text: str) -> str:
    return text.replace("\xa0", " ").replace("\u202f", " ")


def _is_telling(name: str, text: str) -> bool:
    name = name.lower()
    return name.endswith(_TELLING_SUFFIXES) or bool(
        name.endswith((".xml", ".csv")) and _TELLING_TEXT.search(text)
    )


def _is_summary(text: str) -> bool:
    """A tournament's results, maybe in a mail, which have no hands."""
    return bool(_TOURNAMENT_SUMMARY.search(text)) and "\n*** " not in text


def _why_no_history(text: str, name: str) -> str:
    if name.lower().endswith(_OTHER_ARCHIVES):
        return "only zip archives are read: unpack this one"
    if not text.strip():
        return "the file is empty"
    if FOREIGN_TITLE.search(text):
        return NOT_ENGLISH
    if len(text) > _LONGEST_PREAMBLE:
        return f"no hand begins in the first {_LONGEST_PREAMBLE:,} characters, and no more are searched"
    return f"this is no hand history in PHH or Open Hand History, or from {SITES}"
