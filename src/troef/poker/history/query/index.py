"""Keeps the segments of files in an SQLite database, so that only new and changed files are read again.

docs/files.md describes the format.
"""

import hashlib
import json
import os
import sqlite3
import stat
import threading
import time
import warnings
import zlib
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager, suppress
from decimal import Decimal
from functools import partial
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from troef._support.checks import quote
from troef._support.files import check_writable
from troef.errors import IllegalError, NotationError, TroefError
from troef.poker.history.parse.sources import Source
from troef.poker.history.query.segments import HandRow, Segment, Workers, read_segments
from troef.poker.history.query.selection import GameKey, Selection

APPLICATION_ID = b"Trof"
VERSION = 2
READERS = 1
"""Goes up with any change to what a file's segments hold. A test says when that is."""

_TABLES = {
    "readers": "revision INTEGER NOT NULL",
    "files": "path BLOB PRIMARY KEY, stamp TEXT, reading TEXT NOT NULL",
    "segments": "reading TEXT, number INTEGER, hands BLOB, seats BLOB, PRIMARY KEY (reading, number)",
}
_CLOCK_TICK_NS = 2 * 10**9  # FAT's. A file that is written twice within a tick keeps its times.
_SECONDS_BETWEEN_COMMITS = 2
_SILENT_WAIT, _LONGEST_WAIT = 1, 30  # seconds
_OWNER_ONLY = 0o600
# Closing any handle on a file drops all the locks that the process has on it, so threads take turns.
_ONE_THREAD = threading.RLock()
_hand_row = partial(tuple.__new__, HandRow)  # twice as fast as `_make`


class _File(NamedTuple):
    source: Source
    path: bytes
    stamp: str | None
    """While this stays the same, the content is taken to. None for a file that was just written."""
    reading: str
    """Stands for all that its segments depend on."""


def indexed_segments(
    index: str | os.PathLike[str], sources: list[Source], workers: Workers
) -> Generator[tuple[int, Segment], None, None]:
    """As `read_segments` with every hand selected, after bringing the index up to date."""
    if not isinstance(index, str | os.PathLike) or not os.fspath(index) or "\0" in str(index):
        raise NotationError(f"index must be the path of a file, not {quote(index)}")
    path = Path(index)
    with _ONE_THREAD, _opened(path) as database:
        own = {path.resolve(), Path(f"{path.resolve()}-journal")}
        places = [place for place, source in enumerate(sources) if not _is_among(source, own)]
        files = _update(database, [sources[place] for place in places], workers)
        query = "SELECT hands, seats FROM segments WHERE reading = ? ORDER BY number"
        for place, file in zip(places, files, strict=True):
            for hands, seats in database.execute(query, [file.reading]):
                yield place, _decoded(hands, seats, file.source)


def _is_among(source: Source, paths: set[Path]) -> bool:
    return any(source.path.name == path.name and source.path.resolve() == path for path in paths)


@contextmanager
def _opened(path: Path) -> Iterator[sqlite3.Connection]:
    """The index, for this command alone. It is emptied if it is of another version or other readers."""
    _check_is_index(path)
    check_writable(path)
    _make_private(path)
    try:
        with closing(sqlite3.connect(path.absolute(), timeout=0.2)) as database:
            _wait_for_turn(database, path)
            if not _is_current(database):
                _start_anew(database)
            yield database
    except (sqlite3.Error, zlib.error) as error:
        advice = "" if isinstance(error, sqlite3.OperationalError) else ". Delete it, and it is built again"
        raise TroefError(f"the index {path} cannot be used: {error}{advice}") from None


def _check_is_index(path: Path) -> None:
    """It goes by the header, as SQLite may write to a database that it opens."""
    if not path.exists():
        return
    if path.is_file():
        with path.open("rb") as file:
            header = file.read(72)
        if not header or (header.startswith(b"SQLite format 3\0") and header[68:] == APPLICATION_ID):
            return
    raise IllegalError(f"{path} exists and is no index of hands: give the index a file of its own")


def _make_private(path: Path) -> None:
    """It holds hole cards. SQLite gives its journal the same mode."""
    try:
        if not path.exists():
            path.touch(_OWNER_ONLY)
        if path.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO):
            path.chmod(_OWNER_ONLY)
    except OSError as error:
        raise TroefError(f"the index {path} cannot be kept for its owner alone: {error.strerror}") from None


def _wait_for_turn(database: sqlite3.Connection, path: Path) -> None:
    """It tries again and again, as Ctrl-C is not heard while SQLite waits."""
    start, has_told = time.monotonic(), False
    while not database.in_transaction:
        try:
            database.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            waited, fact = time.monotonic() - start, f"another program is using the index {path}"
            if waited > _LONGEST_WAIT:
                raise TroefError(f"{fact}: try again when it is done, or leave out --index") from None
            if waited > _SILENT_WAIT and not has_told:
                warnings.warn(f"{fact}; waiting up to {_LONGEST_WAIT} seconds", stacklevel=1)
                has_told = True
    database.execute("PRAGMA locking_mode = EXCLUSIVE")  # The lock outlasts each commit.


def _is_current(database: sqlite3.Connection) -> bool:
    if database.execute("PRAGMA user_version").fetchone() != (VERSION,):
        return False
    return database.execute("SELECT revision FROM readers").fetchall() == [(READERS,)]


def _start_anew(database: sqlite3.Connection) -> None:
    for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
        database.execute(f'DROP TABLE "{name}"')
    for name, columns in _TABLES.items():
        database.execute(f"CREATE TABLE {name} ({columns})")
    database.execute(f"PRAGMA application_id = {int.from_bytes(APPLICATION_ID)}")
    database.execute(f"PRAGMA user_version = {VERSION}")
    database.execute("INSERT INTO readers VALUES (?)", [READERS])
    database.commit()


def _update(database: sqlite3.Connection, sources: list[Source], workers: Workers) -> list[_File]:
    """Stores the segments of what is new. Segments are whole once a row of `files` names their reading."""
    known = {row[0]: row[1:] for row in database.execute("SELECT path, stamp, reading FROM files")}
    whole = {reading for _, reading in known.values()}
    files = [_identified(source, known) for source in sources]
    gone = [path for path in known.keys() - {file.path for file in files} if not os.path.lexists(path)]
    database.executemany("DELETE FROM files WHERE path = ?", [(path,) for path in gone])
    for file in files:
        if file.reading in whole and known.get(file.path) != (file.stamp, file.reading):
            _note(database, file)
        elif file.reading not in whole and file.path in known:
            database.execute("DELETE FROM files WHERE path = ?", [file.path])
    database.execute("DELETE FROM segments WHERE reading NOT IN (SELECT reading FROM files)")
    _store(
        database, list({file.reading: file for file in files if file.reading not in whole}.values()), workers
    )
    database.commit()
    return files


def _store(database: sqlite3.Connection, files: list[_File], workers: Workers) -> None:
    def finish(file: _File) -> None:
        # A file that changed while it was read gives this answer, and no later one.
        if (now := _identified(file.source, {})).reading == file.reading:
            _note(database, now)

    without_segments, committed = dict(enumerate(files)), time.monotonic()
    with closing(read_segments([file.source for file in files], Selection(), workers)) as segments:
        for place, own in groupby(segments, key=itemgetter(0)):
            file = without_segments.pop(place)
            for number, (_, segment) in enumerate(own):
                row = file.reading, number, *_encoded(segment, file.source)
                database.execute("INSERT INTO segments VALUES (?, ?, ?, ?)", row)
            finish(file)
            if time.monotonic() - committed > _SECONDS_BETWEEN_COMMITS:  # Ctrl-C then costs little.
                database.commit()
                committed = time.monotonic()
    for file in without_segments.values():
        finish(file)


def _note(database: sqlite3.Connection, file: _File) -> None:
    database.execute("REPLACE INTO files VALUES (?, ?, ?)", [file.path, file.stamp, file.reading])


def _identified(source: Source, known: dict[bytes, tuple[str | None, str]]) -> _File:
    path, stamp = os.fsencode(source.path.absolute()), None
    with suppress(OSError):
        status = source.path.stat()
        times = status.st_mtime_ns, status.st_ctime_ns
        if all(abs(time.time_ns() - moment) > _CLOCK_TICK_NS for moment in times):
            stamp = json.dumps([status.st_size, *times, status.st_ino, source.is_named, source.encoding])
    old_stamp, old_reading = known.get(path, (None, ""))
    return _File(source, path, stamp, old_reading if stamp and stamp == old_stamp else _reading(source))


def _reading(source: Source) -> str:
    """A pipe, or a file that cannot be opened, gets a new one each time."""
    with suppress(OSError):
        if stat.S_ISREG(source.path.stat().st_mode):
            with source.path.open("rb") as file:
                digest = hashlib.file_digest(file, "sha256")
            digest.update(json.dumps([source.path.name, source.is_named, source.encoding]).encode())
            return digest.hexdigest()[:32]
    return os.urandom(16).hex()


def _encoded(segment: Segment, source: Source) -> tuple[bytes, bytes]:
    member = segment.file.removeprefix(str(source.path))
    hands = json.dumps(
        [member, segment.entries, segment.kinds, segment.words, segment.accounts],
        default=str,
        separators=(",", ":"),
    )
    return zlib.compress(hands.encode(), 1), zlib.compress(segment.seats, 1)


def _decoded(hands: bytes, seats: bytes, source: Source) -> Segment:
    member, entries, kinds, words, accounts = json.loads(zlib.decompress(hands))
    kinds = [GameKey._make([*kind, tuple(map(Decimal, stakes))]) for *kind, stakes in kinds]
    return Segment(
        f"{source.path}{member}",
        list(map(_hand_row, entries)),
        kinds,
        words,
        accounts,
        zlib.decompress(seats),
    )
