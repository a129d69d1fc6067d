"""Sorts a class into students, by the names that Moodle, Canvas and Brightspace give their downloads."""

import re
from collections import defaultdict
from contextlib import ExitStack
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from troef._support.checks import quote
from troef.errors import LimitError, NotationError
from troef.lessons.classroom import archives
from troef.lessons.classroom.archives import READ_ERRORS, Entry
from troef.lessons.classroom.exercises import Exercise
from troef.lessons.classroom.problems import Remark, UnmarkableError
from troef.lessons.classroom.submissions import SourceReader, Submission, stem

MOST_STUDENTS = 2000
MOST_CLASS_ENTRIES = 200_000
MOST_CLASS_BYTES = 1 << 30

# Each is the name of a student's folder, or what stands before the name of their `file`.
_NAMES = [
    re.compile(pattern, re.DOTALL)
    for pattern in (
        # Moodle: An Peeters_1001_assignsubmission_file_holdem.py
        r"(?P<student>.+?)(?:_(?P<id>\d+))?_assignsubmission_[a-z]+(?:_(?P<file>.*))?",
        # Brightspace: 1001-77 - An Peeters - Dec 5, 2024 1149 AM - holdem.py
        r"(?P<id>\d+)-\d+ - (?P<student>.+?) ?- (?P<date>(?:(?!- ).)*\b\d{4}\b.*?)(?: - (?P<file>.+))?",
        # Canvas: peetersan_LATE_1001_555_holdem.py, or anon_x7Kq2_555_holdem.py
        r"(?:LATE_)?(?P<student>anon)_(?P<id>[^\W_]+)_(?:\d+_|(?=text\.html|link\.html))(?P<file>.+)",
        r"(?P<student>\w+?)(?:_LATE)?_(?P<id>\d+)_(?:\d+_|(?=text\.html|link\.html))(?P<file>.+)",
    )
]
_LONGEST_NAME = 500
_INDEX = re.compile(r".*\.(html?|csv|xlsx?|ods|json|xml|md|ini|db)|[^.]*\.txt", re.IGNORECASE)
_MONTHS = "jan feb mar|mrt|maa apr may|mei jun jul aug sep oct|okt nov dec".split()  # noqa: SIM905


class _Label(NamedTuple):
    student: str
    id: str = ""
    date: str = ""
    file: str = ""


def read_class(path: str, exercise: Exercise) -> list[Submission]:
    """A submission for each student in the folder or zip, in order of name."""
    students: dict[tuple[str, str], list[tuple[_Label, Entry]]] = defaultdict(list)
    with ExitStack() as files:
        for entry in _unwrapped(_entries(path, files), exercise):
            if label := _label(entry):
                students[label.student, label.id].append((label, entry))
        if not students:
            raise NotationError(f"{quote(path)} holds no work: give the folder or zip of a class")
        if len(students) > MOST_STUDENTS:
            raise LimitError(f"a class may have {MOST_STUDENTS:,} students at most, not {len(students):,}")
        submissions, unpacked = [], 0
        for key in sorted(students, key=lambda key: (key[0].casefold(), key)):
            reader = SourceReader(exercise)
            submissions.append(_submission(students[key], reader))
            if (unpacked := unpacked + reader.unpacked) > MOST_CLASS_BYTES:
                raise LimitError(f"{quote(path)} unpacks to more than 1 GiB: mark it in parts")
    return submissions


def _entries(path: str, files: ExitStack) -> list[Entry]:
    if not path or not Path(path).exists():
        raise NotationError(f"{quote(path)} does not exist: give the folder or zip of a class")
    try:
        is_folder = Path(path).is_dir()
        found = (
            archives.folder_entries(Path(path))
            if is_folder
            else archives.zip_entries(files.enter_context(ZipFile(path)))
        )
        entries = list(islice(found, MOST_CLASS_ENTRIES + 1))
    except READ_ERRORS as error:
        raise NotationError(f"{quote(path)} cannot be read as a folder or a zip: {error}") from None
    if len(entries) > MOST_CLASS_ENTRIES:
        raise LimitError(f"a class may have {MOST_CLASS_ENTRIES:,} files at most")
    return entries


def _unwrapped(entries: list[Entry], exercise: Exercise) -> list[Entry]:
    """Without the folders that hold the whole class. One that holds the exercise's file is a student's."""
    while True:
        work = [entry for entry in entries if _label(entry)]
        inner = [entry._replace(parts=entry.parts[1:]) for entry in work if entry.parts[1:]]
        if len({entry.parts[0] for entry in work}) != 1 or not inner or _by_platform(work[0].parts[0]):
            return entries
        if (exercise.solution,) in (entry.parts for entry in inner):
            return entries
        entries = inner


def _by_platform(name: str) -> _Label | None:
    for pattern in _NAMES:
        if match := pattern.fullmatch(name[:_LONGEST_NAME]):
            return _Label(**match.groupdict(""))
    return None


def _label(entry: Entry) -> _Label | None:
    """Whose file it is; None for the platform's own index."""
    top, is_file = entry.parts[0], entry.read is not None and len(entry.parts) == 1
    if label := _by_platform(top):
        return label
    if not is_file:
        return _Label(top)
    return None if _INDEX.fullmatch(top) else _Label(stem(top), file=top)


def _submission(work: list[tuple[_Label, Entry]], reader: SourceReader) -> Submission:
    times = {label.date: _time(label.date) for label, _ in work}
    attempts: dict[tuple[int, ...], list[Entry]] = defaultdict(list)
    for label, entry in work:
        # Attempts that cannot be put in order stay side by side, so that a difference is reported.
        time, apart = (times[label.date], "") if all(times.values()) else ((), label.date * (len(times) > 1))
        parts = tuple(filter(None, (apart, label.file, *entry.parts[1:])))
        attempts[time].append(entry._replace(parts=parts or entry.parts))
    label, entry = max(work, key=lambda each: times[each[0].date])
    submission = Submission(name=entry.parts[0], student=label.student, student_id=label.id)
    try:
        sources = reader.sources([attempts[time] for time in sorted(attempts, reverse=True)])
    except UnmarkableError as error:
        return replace(submission, problem=error.problem)
    return replace(
        submission, sources=sources, remarks=(Remark("attempts", label.date),) * (len(attempts) > 1)
    )


def _time(date: str) -> tuple[int, ...]:
    """`Dec 5, 2024 149 PM` or `5 december 2024 1349`, to sort by. Empty for any other form."""
    text = date.lower()
    months = [number for number, month in enumerate(_MONTHS) if re.search(rf"\b({month})", text)]
    numbers = re.search(r"\b(\d\d?)\b\D+(\d{4})\D+(\d\d?)[:_.]?(\d\d) ?([ap]m)?$", text)
    if len(months) != 1 or not numbers:
        return ()
    day, year, hour, minute = map(int, numbers.groups()[:4])
    return year, months[0], day, hour % 12 + 12 * (numbers[5] == "pm") if numbers[5] else hour, minute
