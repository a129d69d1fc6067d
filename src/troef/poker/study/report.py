"""The grades of a session, summed up."""

from __future__ import annotations

import csv
from collections import Counter
from collections.abc import Iterator
from math import sqrt
from typing import IO, Any, NamedTuple, final

from troef._support.checks import cell_text, counted, printable
from troef._support.html import render
from troef.poker.history import HandError
from troef.poker.study.grades import DecisionGrade, HandGrade
from troef.poker.study.leaks import LeakFinder
from troef.poker.study.spool import Spool

_COSTLIEST = 20
_COLUMNS = (
    "street",
    "board",
    "pot",
    "pot_type",
    "facing",
    "action",
    "best",
    "loss",
    "error",
    "is_mistake",
    "reason",
)


class Mistake(NamedTuple):
    """A decision with the hand that it is in."""

    hand: HandGrade
    decision: DecisionGrade

    def to_dict(self) -> dict[str, Any]:
        """As JSON data."""
        about = {name: getattr(self.hand, name) for name in ("ref", "player", "position", "hole")}
        return about | self.decision.to_dict()


@final
class Grades:
    """What a player's decisions cost over many hands. Iterating gives each `HandGrade` in turn."""

    def __init__(self, _spool: Spool, _skipped: tuple[HandError, ...], _unit: str) -> None:
        self._spool = _spool
        self.skipped = _skipped
        """What could not be read."""
        self.unit = _unit
        """Of all losses: `big blinds` or `prize money`."""
        self.hands = self.decisions = self.graded = self.mistakes = 0
        self.reasons = Counter[str]()
        """Why decisions were not graded, with how many each holds for."""
        self.costliest: list[Mistake] = []
        """The twenty mistakes that lost most."""
        self._counted, self._loss, self._squares, self._lost_by_mistakes = 0, 0.0, 0.0, 0.0
        assumptions, finder = dict[str, None](), LeakFinder()
        for hand in self:
            self._add(hand, finder)
            assumptions |= dict.fromkeys(hand.assumes)
        self.assumes = tuple(assumptions)
        """What the grades take the stakes to be, in words."""
        self.leaks = finder.leaks()
        """Groups of mistakes that are too many to be chance, the costliest first."""

    def _add(self, hand: HandGrade, finder: LeakFinder) -> None:
        self.hands, self.decisions = self.hands + 1, self.decisions + len(hand.decisions)
        if hand.loss is not None:
            self._counted, self._loss = self._counted + 1, self._loss + hand.loss
            self._squares += hand.loss**2
        for decision in hand.decisions:
            if decision.reason is not None:
                self.reasons[decision.reason] += 1
                continue
            self.graded += 1
            finder.add(hand, decision)
            if decision.is_mistake:
                self.mistakes, self._lost_by_mistakes = (
                    self.mistakes + 1,
                    self._lost_by_mistakes + (decision.loss or 0),
                )
                self.costliest.append(Mistake(hand, decision))
                self.costliest = sorted(self.costliest, key=lambda each: -(each.decision.loss or 0))[
                    :_COSTLIEST
                ]

    def __iter__(self) -> Iterator[HandGrade]:
        return self._spool.grades()

    @property
    def coverage(self) -> float:
        """The share of the decisions that were graded."""
        return self.graded / self.decisions if self.decisions else 1.0

    @property
    def loss_per_100(self) -> float | None:
        """Per 100 hands, of those with a graded decision or with none to make."""
        return 100 * self._loss / self._counted if self._counted else None

    @property
    def std_error(self) -> float | None:
        """Of `loss_per_100`, from the luck of which hands came."""
        if self._counted < 2:
            return None
        variance = (self._squares - self._loss**2 / self._counted) / (self._counted - 1)
        return 100 * sqrt(max(variance, 0) / self._counted)

    @property
    def mistakes_per_100(self) -> float | None:
        """The part of `loss_per_100` that comes from losses beyond the solutions' error."""
        return 100 * self._lost_by_mistakes / self._counted if self._counted else None

    @property
    def headline(self) -> str:
        """The result in words."""
        graded = f"{self.graded:,} of {counted(self.decisions, 'decision')} in {counted(self.hands, 'hand')}"
        words = f"Graded {graded} ({self.coverage:.0%})."
        if self.loss_per_100 is None:
            return words
        error = "" if self.std_error is None else f" ± {self.std_error:,.1f}"
        unit = "in prize money" if self.unit == "prize money" else self.unit
        mistakes = f"{self.mistakes_per_100:,.1f} of it in {counted(self.mistakes, 'mistake')}"
        return (
            f"{words} They lose {self.loss_per_100:,.1f}{error} {unit} per 100 hands, "
            f"{mistakes if self.mistakes else 'with no clear mistake'}."
        )

    def to_dict(self, *, hands: bool = True) -> dict[str, Any]:
        """The report as JSON data. Without `hands`, it leaves out the list of those."""
        figures = (
            "unit",
            "coverage",
            "loss_per_100",
            "std_error",
            "mistakes_per_100",
            "decisions",
            "graded",
            "mistakes",
        )
        return {
            "exact": False,
            **{name: getattr(self, name) for name in figures},
            "assumes": list(self.assumes),
            "reasons": dict(self.reasons.most_common()),
            "leaks": [leak.to_dict() for leak in self.leaks],
            "costliest": [mistake.to_dict() for mistake in self.costliest],
            "skipped": [error.to_dict() for error in self.skipped],
            **({"hands": [hand.to_dict() for hand in self]} if hands else {}),
        }

    def write_csv(self, file: IO[str]) -> None:
        """A line for each decision, below one of headings."""
        table = csv.writer(file)
        table.writerow(["ref", "player", "position", "hole", *_COLUMNS])
        for hand in self:
            for decision in hand.decisions:
                cells = [
                    hand.ref,
                    hand.player,
                    hand.position,
                    hand.hole,
                    *(getattr(decision, name) for name in _COLUMNS),
                ]
                table.writerow(
                    cell_text(c) if isinstance(c, str) else round(c, 4) if isinstance(c, float) else c
                    for c in cells
                )

    def to_html(self) -> str:
        """One page that needs nothing else."""
        return render(__package__, "report.html", grades=self, skipped=self.skipped, printable=printable)

    def __repr__(self) -> str:
        return f"<Grades: {self.headline}>"
