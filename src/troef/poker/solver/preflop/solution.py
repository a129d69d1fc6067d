"""The solved betting before the flop."""

from __future__ import annotations

import io
import os
from pathlib import Path
from typing import IO, Any, cast, final

from troef._support.files import written_whole
from troef.poker.ranges import Range
from troef.poker.solver.preflop import file
from troef.poker.solver.preflop.beliefs import Beliefs, beliefs_at
from troef.poker.solver.preflop.cfr import Outcome
from troef.poker.solver.preflop.decision import PreflopDecision
from troef.poker.solver.preflop.flop_spot import FlopSpot, flop_spot, why_no_flop
from troef.poker.solver.preflop.game import Layout
from troef.poker.solver.preflop.lines import follow
from troef.poker.solver.preflop.lineup import Lineup
from troef.poker.solver.preflop.showdowns import as_range
from troef.poker.tree import AnyLine, Line, Tree


@final
class PreflopSolution:
    """Every seat's strategy at every point before the flop. Seats count from 0, in order of action.

    A line is every action, as in `"fold, raise 2.5, call"`, or names its seats and leaves out the folds, as
    in `"CO raise, BB call"`. `"CO raise, BB"` stops at the big blind's turn.
    """

    def __init__(
        self,
        _lineup: Lineup,
        _tree: Tree,
        _outcome: Outcome,
        _sizes: dict[str, str],
        _flop_error: float | None,
    ) -> None:
        self._lineup, self._tree, self._outcome, self._sizes = _lineup, _tree, _outcome, _sizes
        self._flop_error, self._layout = _flop_error, Layout(_tree)

    @property
    def names(self) -> tuple[str, ...]:
        """As they were given, or else the positions."""
        return self._lineup.names

    @property
    def stacks(self) -> tuple[float, ...]:
        """In big blinds, before the antes and blinds."""
        return self._lineup.stacks

    @property
    def unit(self) -> str:
        """Of the values and the exploitability: `big blinds` or `prize money`."""
        return self._lineup.unit

    @property
    def values(self) -> tuple[float, ...]:
        """What each seat has after the hand, on average."""
        return self._outcome.values

    @property
    def exploitability(self) -> float:
        """The most that a seat would gain in this hand by playing otherwise, at the model's prices."""
        return self._outcome.exploitability

    @property
    def flop_error(self) -> float | None:
        """The typical error in a range's price on a flop between two, in pots; None without flops."""
        return self._flop_error

    @property
    def big_blind_worth(self) -> float:
        """What a big blind is worth on average, in the `unit`."""
        return self._lineup.big_blind_worth

    @property
    def iterations(self) -> int:
        """How many rounds of learning it took."""
        return self._outcome.iterations

    def node(self, line: AnyLine = ()) -> PreflopDecision:
        """The decision after a line."""
        here = self._follow(line)
        return PreflopDecision(self._lineup, self._outcome, here, self._beliefs(here))

    def choices(self, line: AnyLine = ()) -> tuple[str, ...]:
        """The actions that can come after a line: none if the betting is over."""
        return self._follow(line).choices()

    def has_flop(self, line: AnyLine) -> bool:
        """Whether two players, neither all in, see the flop after a line."""
        return not why_no_flop(self._tree, follow(self._tree, self.names, line, to_the_end=True))

    def ranges_after(self, line: AnyLine) -> tuple[Range, ...]:
        """Every seat's hands at any point, also where the betting has ended."""
        ranges = self._beliefs(follow(self._tree, self.names, line, to_the_end=True)).ranges
        return tuple(map(as_range, ranges.round(3)))

    def flop(self, line: AnyLine) -> FlopSpot:
        """The ranges, pot and stack with which two players see the flop after a line."""
        here = follow(self._tree, self.names, line, to_the_end=True)
        return flop_spot(self._lineup, self._tree, here, self._beliefs(here))

    def to_dict(self) -> dict[str, Any]:
        """The question and its outcome as JSON data. Each node has its own."""
        players = zip(self.names, self.stacks, self.values, strict=True)
        return {
            "exact": False,
            "unit": self.unit,
            "exploitability": self.exploitability,
            "flop_error": self.flop_error,
            "iterations": self.iterations,
            **self._lineup.to_dict(),
            **self._sizes,
            "players": [{"name": name, "stack": stack, "value": value} for name, stack, value in players],
        }

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a solution file, whole or not at all."""
        with written_whole(path) as text:
            file.write(cast("IO[bytes]", text.buffer), self.to_dict(), self._tree, self._outcome)

    @classmethod
    def load(cls, path: str | os.PathLike[str] | IO[bytes]) -> PreflopSolution:
        """Reads a solution file, by its path or open. It runs no code, and refuses a file that is damaged."""
        if not isinstance(path, str | os.PathLike):
            return cls(*file.read(path, "the file"))
        with Path(path).open("rb") as stream:
            return cls(*file.read(stream, os.fspath(path)))

    def __bytes__(self) -> bytes:
        """What `save` would write."""
        file.write(stream := io.BytesIO(), self.to_dict(), self._tree, self._outcome)
        return stream.getvalue()

    def __repr__(self) -> str:
        stacks = ", ".join(f"{stack:g}" for stack in self.stacks)
        return f"<PreflopSolution of {stacks}: ±{self.exploitability:.2g} in {self.unit}>"

    def _repr_html_(self) -> str | None:
        return self.node()._repr_html_() if self.choices() else None

    def _follow(self, line: AnyLine) -> Line:
        return follow(self._tree, self.names, line)

    def _beliefs(self, line: Line) -> Beliefs:
        return beliefs_at(self._layout, self._outcome, line)
