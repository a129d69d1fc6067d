"""The folder in which Troef keeps solutions, grades and drill results. docs/files.md describes its format."""

from __future__ import annotations

import json
import os
import re
import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple, Protocol, final

from troef._support.checks import one_of, printable, quote, whole_number
from troef._support.files import written_whole
from troef.errors import IllegalError, LimitError, NotationError, TroefError
from troef.poker.solver import PreflopSolution, Solution
from troef.poker.study.grades import HandGrade, hand_from_dict

VERSION = 1
USUAL_LIMIT = 5 * 10**9
PARTS = ("solutions", "saved", "grades", "drills")

_OWNER_ONLY = 0o700
_LONGEST_WAIT = 60  # seconds
_DAMAGE = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, OSError, RecursionError)
_TABLES = """
CREATE TABLE IF NOT EXISTS files (key TEXT PRIMARY KEY, kind TEXT NOT NULL, title TEXT NOT NULL,
    topic TEXT NOT NULL, bytes INTEGER NOT NULL, used REAL NOT NULL, saved INTEGER NOT NULL);
CREATE INDEX IF NOT EXISTS files_by_topic ON files (topic);
CREATE TABLE IF NOT EXISTS grades (ref TEXT, player TEXT, question TEXT NOT NULL, mistakes INTEGER NOT NULL,
    grade TEXT NOT NULL, PRIMARY KEY (ref, player));
CREATE TABLE IF NOT EXISTS answers (time REAL NOT NULL, key TEXT NOT NULL, cost REAL NOT NULL,
    question TEXT NOT NULL);
CREATE INDEX IF NOT EXISTS answers_by_key ON answers (key);
CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, value INTEGER NOT NULL);
"""


def key_of(question: object) -> str:
    """Equal JSON data has one key."""
    return sha256(json.dumps(question, sort_keys=True, default=str).encode()).hexdigest()[:20]


class Label(NamedTuple):
    kind: str
    """`preflop` or `postflop` for a solution, or `street` for what grading has read from one."""
    title: str = ""
    topic: str = ""
    """Equal for solutions of the same ranges on isomorphic boards."""


class Store(Protocol):
    """What grading needs of a library. A cluster's worker has a stand-in."""

    def read(self, key: str) -> bytes | None: ...
    def write(self, key: str, data: bytes, label: Label) -> None: ...


@final
@dataclass(frozen=True, kw_only=True)
class Entry:
    """A solution in the library."""

    key: str
    kind: str
    """`preflop` or `postflop`."""
    title: str
    size: int
    """In bytes."""
    used: datetime
    is_saved: bool
    """Whether the user asked to keep it, so that it is never dropped."""

    def to_dict(self) -> dict[str, Any]:
        """The entry as JSON data."""
        return vars(self) | {"used": self.used.isoformat(timespec="seconds")}


@final
class Library:
    """It is in `folder`, or else `TROEF_LIBRARY` or the user's data folder. Programs may share it."""

    def __init__(self, folder: str | os.PathLike[str] | None = None) -> None:
        from platformdirs import user_data_path

        chosen = folder or os.environ.get("TROEF_LIBRARY") or user_data_path("troef") / "library"
        self.folder = Path(chosen).expanduser().absolute()
        self._is_ready = False

    @contextmanager
    def database(self) -> Iterator[sqlite3.Connection]:
        """For one short transaction, so that no program keeps another waiting."""
        try:
            if not self._is_ready:
                self._prepare()
            with closing(self._connect()) as database, database:
                yield database
        except (sqlite3.Error, UnicodeDecodeError) as error:  # SQLite's message may quote damaged text.
            raise self._unusable(printable(str(error))[:200]) from None

    @contextmanager
    def reading(self, part: str) -> Iterator[None]:
        """For making values of stored rows. SQLite has no checksums, so damage to those shows only here."""
        try:
            yield
        except _DAMAGE:
            raise self._unusable(
                f"its {part} are damaged, and troef library clear {part} removes them"
            ) from None

    def _unusable(self, reason: str) -> TroefError:
        return TroefError(f"the library in {printable(str(self.folder))} cannot be used: {reason}")

    def _connect(self) -> sqlite3.Connection:
        return sqlite3.connect(self.folder / "library.sqlite", timeout=_LONGEST_WAIT)

    def _prepare(self) -> None:
        """It holds hole cards. A folder with other things too keeps its mode, so each part has its own."""
        if self.folder.exists() and not self.folder.is_dir():
            raise IllegalError(f"{printable(str(self.folder))} is a file, and the library needs a folder")
        self.folder.mkdir(_OWNER_ONLY, parents=True, exist_ok=True)
        if not any(self.folder.iterdir()):
            self.folder.chmod(_OWNER_ONLY)
        (self.folder / "solutions").mkdir(_OWNER_ONLY, exist_ok=True)
        with suppress(FileExistsError):
            (self.folder / "library.sqlite").touch(0o600, exist_ok=False)
        with closing(self._connect()) as database:
            query = "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
            version, tables = database.execute(query).fetchone()
            if version < VERSION and tables:
                raise self._unusable(
                    "library.sqlite belongs to another program, so set TROEF_LIBRARY to another folder"
                )
            if version > VERSION:
                raise LimitError(
                    f"the library in {printable(str(self.folder))} is from a later Troef: upgrade"
                )
            if version < VERSION:
                database.executescript(f"BEGIN IMMEDIATE; {_TABLES} PRAGMA user_version = {VERSION}; COMMIT;")
        self._is_ready = True

    def path(self, key: str) -> Path:
        """Of a solution's file, which `troef solve --load` or `troef preflop --load` opens."""
        if not re.fullmatch("[0-9a-f]{20}", key):
            raise IllegalError(f"{quote(key)} is no key of the library: see troef library list")
        return self.folder / "solutions" / f"{key}.troef"

    def read(self, key: str) -> bytes | None:
        """The file with this key, if the library has it."""
        with self.database() as database:
            if not database.execute("UPDATE files SET used = ? WHERE key = ?", [time.time(), key]).rowcount:
                return None
        try:
            return self.path(key).read_bytes()
        except FileNotFoundError:
            return None

    def write(self, key: str, data: bytes, label: Label, *, is_saved: bool = False) -> None:
        """Its row comes first, so that a program that is killed leaves no file that nothing would drop."""
        with self.database() as database:
            database.execute(
                "INSERT INTO files VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE "
                "SET bytes = excluded.bytes, used = excluded.used, saved = max(saved, excluded.saved)",
                [key, *label, len(data), time.time(), is_saved],
            )
        with written_whole(self.path(key)) as file:
            file.buffer.write(data)
        self._make_room(spared=key)

    def entries(self, *, topic: str | None = None) -> list[Entry]:
        """The solutions, the one that was used last first."""
        query = (
            "SELECT key, kind, title, bytes, used, saved FROM files "
            "WHERE kind != 'street' AND topic = coalesce(?, topic) ORDER BY used DESC"
        )
        with self.database() as database:
            rows = database.execute(query, [topic]).fetchall()
        with self.reading("solutions"):
            return [
                Entry(
                    key=key,
                    kind=kind,
                    title=title,
                    size=size,
                    used=datetime.fromtimestamp(used, UTC),
                    is_saved=bool(saved),
                )
                for key, kind, title, size, used, saved in rows
                if self.path(key).exists()
            ]

    def open(self, key: str) -> Solution | PreflopSolution:
        """The solution with this key."""
        with self.database() as database:
            query = "UPDATE files SET used = ? WHERE key = ? AND kind != 'street' RETURNING kind"
            kinds = database.execute(query, [time.time(), key]).fetchall()
        if not kinds or not self.path(key).exists():
            raise IllegalError(f"the library has no solution {quote(key)}: it may have been dropped for room")
        try:
            return (PreflopSolution if kinds == [("preflop",)] else Solution).load(self.path(key))
        except NotationError as error:
            raise NotationError(f"{error}. Delete that file, and the library does without it") from None

    def keep(self, key: str) -> None:
        """Marks a solution as the user's own, so that it is never dropped."""
        with self.database() as database:
            if not database.execute(
                "UPDATE files SET saved = 1 WHERE key = ? AND kind != 'street'", [key]
            ).rowcount:
                raise IllegalError(f"the library has no solution {quote(key)}")

    def grade(self, ref: str, player: str, question: str | None = None) -> HandGrade | None:
        """A hand's last grade; with `question`, only if it was given on those assumptions."""
        query = "SELECT grade FROM grades WHERE ref = ? AND player = ? AND question = coalesce(?, question)"
        with self.database() as database:
            row = database.execute(query, [ref, ascii(player), question]).fetchone()
        with suppress(*_DAMAGE):  # A damaged grade is made again.
            return hand_from_dict(json.loads(row[0])) if row else None
        return None

    def keep_grades(self, grades: Iterable[tuple[HandGrade, str]]) -> None:
        """Each comes with its question, and takes the place of its hand's last one."""
        rows = []
        for grade, question in grades:
            mistakes = sum(decision.is_mistake for decision in grade.decisions)
            rows.append([grade.ref, ascii(grade.player), question, mistakes, json.dumps(grade.to_dict())])
        with self.database() as database:
            database.executemany("INSERT OR REPLACE INTO grades VALUES (?, ?, ?, ?, ?)", rows)

    def hands_with_mistakes(self) -> Iterator[HandGrade]:
        """In the order in which they were graded."""
        last, query = (
            0,
            "SELECT rowid, grade FROM grades WHERE mistakes AND rowid > ? ORDER BY rowid LIMIT 100",
        )
        while True:
            with self.database() as database:
                rows = database.execute(query, [last]).fetchall()
            if not rows:
                return
            last = rows[-1][0]
            with self.reading("grades"):
                hands = [hand_from_dict(json.loads(text)) for _, text in rows]
            yield from hands

    @property
    def limit(self) -> int:
        """The bytes past which solutions that can be made again are dropped, those longest unused first."""
        with self.database() as database:
            row = database.execute("SELECT value FROM settings WHERE name = 'limit'").fetchone()
        return row[0] if row and isinstance(row[0], int) else USUAL_LIMIT

    @limit.setter
    def limit(self, size: int) -> None:
        with self.database() as database:
            database.execute(
                "INSERT OR REPLACE INTO settings VALUES ('limit', ?)",
                [whole_number("the limit", size, 0, 10**15)],
            )
        self._make_room()

    def _make_room(self, spared: str = "") -> None:
        self._drop(
            "key IN (SELECT key FROM (SELECT key, sum(bytes) OVER (ORDER BY used DESC, key) AS total "
            "FROM files WHERE NOT saved) WHERE total > ? AND key != ?)",
            [self.limit, spared],
        )

    def _drop(self, condition: str, values: list[object]) -> None:
        with self.database() as database:
            for (key,) in database.execute(
                f"DELETE FROM files WHERE {condition} RETURNING key", values
            ).fetchall():
                with suppress(*_DAMAGE):
                    self.path(key).unlink()

    def clear(self, part: str = "solutions") -> None:
        """Removes the `solutions` that can be made again, the `saved` ones, the `grades` or the `drills`."""
        if one_of("the part to clear", part, PARTS) in ("solutions", "saved"):
            self._drop("saved = ?", [part == "saved"])
            return
        with self.database() as database:
            database.execute("PRAGMA secure_delete = ON")
            database.execute(f"DELETE FROM {'grades' if part == 'grades' else 'answers'}")

    def to_dict(self) -> dict[str, Any]:
        """How much it holds of each part, as JSON data."""
        files = "SELECT count(*) FILTER (WHERE kind != 'street'), total(bytes) FROM files WHERE saved = "
        queries = [files + "0", files + "1"]
        queries += [
            "SELECT count(*), total(length(grade)) FROM grades",
            "SELECT count(*), total(length(question)) FROM answers",
        ]
        with self.database() as database:
            rows = [database.execute(query).fetchone() for query in queries]
        parts = {
            part: {"count": count, "bytes": int(size)}
            for part, (count, size) in zip(PARTS, rows, strict=True)
        }
        return {"folder": str(self.folder), "limit": self.limit, **parts}

    def __repr__(self) -> str:
        return f"Library({str(self.folder)!r})"
