"""Holds a session's hands in a temporary database, so that memory does not grow with them."""

from __future__ import annotations

import pickle
import sqlite3
import weakref
from collections.abc import Iterator

from troef.poker.study.grader import Grading
from troef.poker.study.grades import HandGrade

_ORDERS = {"group": '"group", rowid', "pot": "pot DESC, rowid"}


class Spool:
    """A database without a name has a file that nothing else can open, and that ends with it."""

    def __init__(self) -> None:
        self._database = sqlite3.connect("", check_same_thread=False)
        self._database.execute('CREATE TABLE hands ("group" TEXT, pot REAL, done INTEGER, grading BLOB)')
        weakref.finalize(self, self._database.close)

    def add(self, grading: Grading, group: str) -> int:
        """Gives its number. Hands of one `group` need the same preflop solution."""
        row = [group, grading.pot, grading.is_done, pickle.dumps(grading)]
        return self._database.execute("INSERT INTO hands VALUES (?, ?, ?, ?)", row).lastrowid or 0

    def get(self, number: int) -> Grading:
        (data,) = self._database.execute("SELECT grading FROM hands WHERE rowid = ?", [number]).fetchone()
        grading: Grading = pickle.loads(data)
        return grading

    def replace(self, number: int, grading: Grading) -> None:
        row = [grading.is_done, pickle.dumps(grading), number]
        self._database.execute("UPDATE hands SET done = ?, grading = ? WHERE rowid = ?", row)

    def unfinished(self, by: str) -> Iterator[tuple[int, Grading]]:
        # The numbers are sorted before the first comes, so hands may be replaced on the way.
        for (number,) in self._database.execute(
            f"SELECT rowid FROM hands WHERE NOT done ORDER BY {_ORDERS[by]}"
        ):
            yield number, self.get(number)

    def grades(self) -> Iterator[HandGrade]:
        for (data,) in self._database.execute("SELECT grading FROM hands ORDER BY rowid"):
            yield pickle.loads(data).grade
