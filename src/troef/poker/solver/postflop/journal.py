"""Keeps the rows of a report as they are solved, so that a run that is stopped can go on."""

from __future__ import annotations

import json
import os
from pathlib import Path

from troef._support.checks import printable
from troef.cards import Pile
from troef.errors import IllegalError
from troef.poker.solver.postflop.flop_report import FlopResult


class Journal:
    """A line that names the question, then one of JSON for each flop. Without a path it keeps nothing."""

    def __init__(self, path: str | os.PathLike[str] | None, question: str) -> None:
        self._path = None if path is None else Path(path)
        self.rows: dict[Pile, FlopResult] = {}
        if self._path is None:
            return
        title = f"troef flops {question}".encode()
        with self._path.open("a+b") as file:
            file.seek(0)
            if (first := file.readline(len(title) + 1)) and first.rstrip() != title:
                raise IllegalError(
                    f"{printable(str(path))} is not the journal of this report: name another file"
                )
            self.rows = {row.flop: row for row in map(_row, file) if row}
            if not first:
                file.write(title)

    def add(self, row: FlopResult) -> None:
        self.rows[row.flop] = row
        if self._path is not None:
            with self._path.open("ab") as file:
                file.write(b"\n" + json.dumps(row.to_dict()).encode())


def _row(line: bytes) -> FlopResult | None:
    """A line that was cut short is solved again."""
    try:
        data = json.loads(line)
        pairs = {name: tuple(data[name]) for name in ("values", "equities")}
        return FlopResult(**data | pairs | {"flop": Pile(data["flop"])})
    except (ValueError, TypeError, KeyError):
        return None
