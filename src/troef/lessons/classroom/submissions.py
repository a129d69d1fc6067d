"""Finds and reads the source files of a submission."""

import os
from collections.abc import Iterator
from pathlib import Path

from troef._support.files import read_blocks
from troef.lessons.classroom.exercises import Language
from troef.lessons.classroom.problems import UnmarkableError

MOST_BYTES = 1 << 20
MOST_ENTRIES = 10_000
_NOT_THEIRS = {"node_modules", "venv", "site-packages", "__pycache__", "__MACOSX"}


def read_sources(submission: Path, language: Language) -> dict[str, str]:
    """The text of each file in the language, by its path within the submission."""
    root = submission if submission.is_dir() else submission.parent
    try:
        found = _files_in(submission) if submission.is_dir() else [submission]
        files = sorted(file for file in found if file.suffix.lower() in language.suffixes and file.is_file())
        if sum(file.stat().st_size for file in files) > MOST_BYTES:
            raise UnmarkableError("large")
        sources = {file.relative_to(root).as_posix(): _text(file) for file in files}
    except OSError as error:
        raise UnmarkableError("missing", f"{error.filename}: {error.strerror}") from None
    if not any(map(str.strip, sources.values())):
        raise UnmarkableError("missing", f"*{language.suffixes[0]}")
    return sources


def write_sources(folder: Path, sources: dict[str, str]) -> None:
    for name, text in sources.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def _files_in(submission: Path) -> Iterator[Path]:
    entries = 0
    for folder, folders, names in os.walk(submission):
        folders[:] = [name for name in folders if name not in _NOT_THEIRS and not name.startswith(".")]
        entries += len(folders) + len(names)
        if entries > MOST_ENTRIES:
            raise UnmarkableError("large")
        yield from (Path(folder, name) for name in names if not name.startswith("."))


def _text(file: Path) -> str:
    with file.open("rb") as stream:
        return "".join(read_blocks(stream, file.name))
