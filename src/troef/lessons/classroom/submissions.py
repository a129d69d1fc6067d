"""Finds and reads the source files of one submission."""

import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path, PurePath
from zipfile import ZipFile

from troef._support.checks import quote
from troef._support.files import read_blocks
from troef.errors import LimitError, NotationError
from troef.lessons.classroom import archives
from troef.lessons.classroom.archives import READ_ERRORS, Entry
from troef.lessons.classroom.exercises import PYTHON, Exercise
from troef.lessons.classroom.notebooks import notebook_source
from troef.lessons.classroom.problems import Problem, Remark, UnmarkableError

MOST_BYTES = 1 << 20
MOST_ENTRIES = 10_000
MOST_UNPACKED = 64 << 20
_DEEPEST_ZIP = 3
_DEFINITION = re.compile(r"^(?:\w+ +)*?(?:def|class|enum|function) +(\w+)", re.M)


@dataclass(frozen=True, kw_only=True)
class Submission:
    name: str
    """Its path, as given or within the class."""
    student: str
    student_id: str = ""
    """The platform's number, which tells namesakes apart."""
    sources: dict[str, str] = field(default_factory=dict)
    """The text of each file in the exercise's language, by a path that is safe to write."""
    problem: Problem | None = None
    remarks: tuple[Remark, ...] = ()


def read_submission(path: str, exercise: Exercise) -> Submission:
    """One student's file, folder or zip."""
    given = Path(path)
    if not path or not given.exists():
        raise NotationError(f"{quote(path)} does not exist: give a student's file or folder")
    entries = archives.folder_entries(given) if given.is_dir() else [archives.file_entry(given)]
    student = given.absolute().name if given.is_dir() else stem(given.name)
    try:
        return Submission(name=path, student=student, sources=SourceReader(exercise).sources([entries]))
    except UnmarkableError as error:
        return Submission(name=path, student=student, problem=error.problem)


def stem(name: str) -> str:
    """`an` for `an.py` and for `an.py.txt`."""
    return PurePath(re.sub(r"(?<=.)\.txt$", "", name, flags=re.IGNORECASE)).stem


def write_sources(folder: Path, sources: dict[str, str]) -> None:
    for name, text in sources.items():
        try:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8", errors="replace")
        except OSError as error:  # A zip may have a file and a folder of one name.
            raise UnmarkableError("unreadable", f"{name}: {error.strerror}") from None


class SourceReader:
    """Reads one submission, within the limits."""

    def __init__(self, exercise: Exercise) -> None:
        self._exercise = exercise
        self._others: list[str] = []
        self._entries = self._source_bytes = self.unpacked = 0

    def sources(self, attempts: Sequence[Iterable[Entry]]) -> dict[str, str]:
        """Of attempts from the newest back, an older one adds only the files that no newer one replaces."""
        sources: dict[str, str] = {}
        for entries in attempts:
            defined = {name for text in sources.values() for name in _DEFINITION.findall(text)}
            found = dict(self._files(entries))
            kept = {
                name: text for name, text in found.items() if defined.isdisjoint(_DEFINITION.findall(text))
            }
            sources = kept | sources
        if not any(map(str.strip, sources.values())):
            wanted = f"*{self._exercise.language.suffixes[0]}"
            raise UnmarkableError("missing", ", ".join(self._others[:5]) or wanted)
        return self._without_copies(sources)

    def _files(self, entries: Iterable[Entry], within: tuple[str, ...] = ()) -> Iterator[tuple[str, str]]:
        listed = list(islice(entries, MOST_ENTRIES + 1))
        self._entries += len(listed)
        if self._entries > MOST_ENTRIES or len(within) > _DEEPEST_ZIP:
            raise UnmarkableError("large")
        for entry in listed:
            try:
                yield from self._file(entry, within)
            except LimitError:
                raise UnmarkableError("large") from None
            except READ_ERRORS as error:
                reason = getattr(error, "strerror", None) or error
                raise UnmarkableError("unreadable", f"{entry.parts[-1]}: {reason}") from None

    def _file(self, entry: Entry, within: tuple[str, ...]) -> Iterator[tuple[str, str]]:
        if entry.read is None:
            return
        language, name = self._exercise.language, entry.parts[-1]
        path = "/".join(map(archives.file_name, entry.parts))
        path = re.sub(r"\.txt$", "", path, flags=re.IGNORECASE)
        suffix = PurePath(path).suffix.lower()
        if suffix not in (*language.suffixes, ".zip", *[".ipynb"] * (language is PYTHON)):
            self._others.append(name)
            return
        self.unpacked += entry.size
        if self.unpacked > MOST_UNPACKED:
            raise UnmarkableError("large")
        if suffix == ".zip":
            with ZipFile(io.BytesIO(entry.read())) as archive:
                yield from self._files(archives.zip_entries(archive), (*within, path))
            return
        if suffix == ".ipynb":
            path, text = f"{path}.py", notebook_source(entry.read())
        else:
            text = "".join(read_blocks(io.BytesIO(entry.read()), name))
        self._source_bytes += len(text)
        if self._source_bytes > MOST_BYTES:
            raise UnmarkableError("large")
        # `an.py.txt` must not take the place of another `an.py` beside it.
        copy = ("txt",) if name.lower().endswith(".txt") else ()
        yield "/".join((*within, *copy, path)), text

    def _without_copies(self, sources: dict[str, str]) -> dict[str, str]:
        """Of equal files the shortest name stays. Untouched starter code gives way to a solution."""
        by_code: dict[str, str] = {}
        for name in sorted(sources, key=lambda name: (len(name), name)):
            by_code.setdefault(_code(sources[name]), name)
        starter = _code(self._exercise.starter_files()[self._exercise.solution])
        defined = {name for code in by_code if code != starter for name in _DEFINITION.findall(code)}
        if defined.intersection(_DEFINITION.findall(starter)):
            by_code.pop(starter, None)
        return {name: sources[name] for name in sorted(by_code.values())}


def _code(text: str) -> str:
    lines = (line.rstrip() for line in text.splitlines())
    return "\n".join(line for line in lines if line and not line.startswith(("# ", "#!", "//")))
