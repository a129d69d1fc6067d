"""A plan to play from: a decision summed up by made hand and draw, and a line by the card that comes next."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any, final

import numpy as np

from troef.poker.ranges.hits import hits
from troef.poker.ranges.range import range_of, weights_of
from troef.poker.solver.solution.decision import Decision
from troef.poker.tree import Move
from troef.poker.tree.nodes import HOLDEM


@final
@dataclass(frozen=True, kw_only=True)
class ClassRow:
    """The means over the hands of one class. If none comes here, its share is 0 and the rest are None."""

    share: float
    equity: float | None
    value: float | None
    frequencies: dict[str, float] | None


@final
@dataclass(frozen=True, kw_only=True)
class ClassReport:
    """How each made hand and each draw plays at a decision."""

    moves: tuple[Move, ...]
    made: Mapping[str, ClassRow]
    """The strongest first. Each hand is in exactly one."""
    draws: Mapping[str, ClassRow]
    """These may overlap, with each other and with the made hands."""

    def to_dict(self) -> dict[str, Any]:
        """The report as JSON data."""
        parts = {"made": self.made, "draws": self.draws}
        return {part: {name: asdict(row) for name, row in rows.items()} for part, rows in parts.items()}

    def to_csv(self) -> str:
        """A line for each class that has a hand, below one of headings."""
        rows = [
            [name, part, row.share, row.equity, row.value, *row.frequencies.values()]
            for part, rows in (("made", self.made), ("draw", self.draws))
            for name, row in rows.items()
            if row.frequencies
        ]
        return csv_text(["class", "kind", "share", "equity", "ev", *map(str, self.moves)], rows)

    def _repr_html_(self) -> str:
        from troef.poker.solver.solution.picture import classes_html

        return classes_html(self)


def by_class(decision: Decision) -> ClassReport:
    masks = [hand.mask for hand in decision.hands]
    held = hits(range_of(dict.fromkeys(masks, 1.0), HOLDEM), board=decision.board)

    def row(members: Mapping[int, float]) -> ClassRow:
        chances = decision.chances * [mask in members for mask in masks]
        if not (share := float(chances.sum())):
            return ClassRow(share=0.0, equity=None, value=None, frequencies=None)
        equity, value = np.nan_to_num([decision.equities, decision.values]) @ chances / share
        frequencies = dict(zip(decision.actions, (decision.strategy @ chances / share).tolist(), strict=True))
        return ClassRow(share=share, equity=float(equity), value=float(value), frequencies=frequencies)

    made, draws = (
        {name: row(weights_of(hands)) for name, hands in rows.items()} for rows in (held.made, held.draws)
    )
    return ClassReport(moves=decision.moves, made=made, draws=draws)


@final
@dataclass(frozen=True, kw_only=True)
class CardRow:
    """How play goes on after one card. What comes in pairs has the first to act first."""

    share: float
    """The chance of the card, given both ranges."""
    equities: tuple[float, float]
    values: tuple[float, float]
    frequencies: dict[str, float]
    """Of the next player's actions. It is empty once the players are all in."""


@final
@dataclass(frozen=True, kw_only=True)
class NextCardReport:
    """Every turn or river that can follow a line, from the highest card down."""

    player: int
    """Whose frequencies these are: the first who has a choice."""
    moves: tuple[Move, ...]
    cards: Mapping[str, CardRow]

    def to_dict(self) -> dict[str, Any]:
        """The report as JSON data."""
        rows = {
            card: asdict(row) | {"equities": list(row.equities), "values": list(row.values)}
            for card, row in self.cards.items()
        }
        return {"player": self.player, "cards": rows}

    def to_csv(self) -> str:
        """A line for each card, below one of headings."""
        actions = [f"{('oop', 'ip')[self.player]} {move}" for move in self.moves]
        rows = [
            [card, row.share, *row.equities, *row.values, *row.frequencies.values()]
            for card, row in self.cards.items()
        ]
        return csv_text(["card", "share", "oop equity", "ip equity", "oop ev", "ip ev", *actions], rows)

    def _repr_html_(self) -> str:
        from troef.poker.solver.solution.picture import cards_html

        return cards_html(self)


def csv_text(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    table = csv.writer(text)
    table.writerow(headings)
    table.writerows([round(cell, 6) if isinstance(cell, float) else cell for cell in row] for row in rows)
    return text.getvalue()
