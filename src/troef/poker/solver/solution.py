"""A solved spot."""

from __future__ import annotations

import io
import os
from pathlib import Path
from typing import IO, Any, cast, final

from troef._support.files import written_whole
from troef.cards import Pile
from troef.poker.amounts import Amount
from troef.poker.ranges import Range
from troef.poker.solver import file
from troef.poker.solver.cfr import Outcome
from troef.poker.solver.decision import Decision, Explorer
from troef.poker.solver.lines import AnyLine, follow
from troef.poker.solver.plan import Plan
from troef.poker.solver.strategies import Strategies


@final
class Solution:
    """Both players' strategies at every point of a spot. What comes in pairs has the first to act first."""

    def __init__(self, _plan: Plan, _strategies: Strategies, _outcome: Outcome) -> None:
        self._plan, self._strategies, self._outcome = _plan, _strategies, _outcome
        self._explorer = Explorer(_plan, _strategies)

    @property
    def values(self) -> tuple[float, float]:
        """What each player wins on average, in chips, the starting pot included."""
        oop, ip = self._outcome.values
        return oop * float(self.pot), ip * float(self.pot)

    @property
    def equities(self) -> tuple[float, float]:
        """Each player's share of the pot if nobody bet."""
        first = self.node().equity
        return first, 1 - first

    @property
    def exploitability(self) -> float:
        """The mean of what the two best responses would gain, as a share of the starting pot."""
        return self._outcome.exploitability

    @property
    def iterations(self) -> int:
        """How many rounds of learning it took."""
        return self._outcome.iterations

    @property
    def ranges(self) -> tuple[Range, Range]:
        """As they were given."""
        return self._plan.spot.ranges

    @property
    def board(self) -> Pile:
        """At the start."""
        return self._plan.spot.board

    @property
    def pot(self) -> Amount:
        """At the start."""
        return self._plan.spot.pot

    @property
    def stack(self) -> Amount:
        """What each player has behind at the start."""
        return self._plan.spot.stack

    def node(self, line: AnyLine = ()) -> Decision:
        """The decision after some actions and cards, as in `"check, bet 50, call, 9h"` or a list of those."""
        return Decision(self._explorer, follow(self._plan.start, line))

    def choices(self, line: AnyLine = ()) -> tuple[str, ...]:
        """What can come after a line: a player's actions, the cards of the next street, or nothing."""
        return follow(self._plan.start, line).choices()

    def to_dict(self) -> dict[str, Any]:
        """The spot and its outcome as JSON data. Each node has its own."""
        return self._plan.spot.to_dict() | {
            "locks": {", ".join(lock.line.names): lock.to_dict() for lock in self._plan.locks},
            "exact": False,
            "values": list(self.values),
            "equities": list(self.equities),
            "exploitability": self.exploitability,
            "iterations": self.iterations,
        }

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a solution file, whole or not at all."""
        with written_whole(path) as text:
            file.write(cast("IO[bytes]", text.buffer), self._plan, self._strategies, self._outcome)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Solution:
        """Reads a solution file. It runs no code, and refuses a file that is damaged."""
        with Path(path).open("rb") as stream:
            return cls(*file.read(stream, os.fspath(path)))

    def __reduce__(self) -> tuple[object, ...]:
        return from_bytes, (to_bytes(self), "a pickled solution")

    def __repr__(self) -> str:
        oop, ip = self.values
        return f"<Solution on {self.board:poker}: {oop:.4g} and {ip:.4g}, ±{self.exploitability:.2%}>"

    def _repr_html_(self) -> str:
        return self.node()._repr_html_()


def to_bytes(solution: Solution) -> bytes:
    stream = io.BytesIO()
    file.write(stream, solution._plan, solution._strategies, solution._outcome)
    return stream.getvalue()


def from_bytes(data: bytes, name: str) -> Solution:
    return Solution(*file.read(io.BytesIO(data), name))
