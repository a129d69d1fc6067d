"""One spot on many flops, with a row for each."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Any, final

from troef._support.checks import one_of
from troef.cards import Pile
from troef.poker.hands.texture import CONNECTEDNESS, HIGH_CARDS, PAIRINGS, SUITS, flop_texture
from troef.poker.solver.solution.reports import csv_text

TEXTURES = {"high-card": HIGH_CARDS, "pairing": PAIRINGS, "suits": SUITS, "connectedness": CONNECTEDNESS}


@final
@dataclass(frozen=True, kw_only=True)
class FlopResult:
    """How a spot plays on one flop. What comes in pairs has the first to act first."""

    flop: Pile
    """Empty in the mean of a report."""
    weight: float
    """As it was given, or else the number of flops that this one stands for."""
    deals: float
    """The weight of the deals that this flop leaves possible."""
    values: tuple[float, float]
    equities: tuple[float, float]
    frequencies: dict[str, float]
    """Of the first player's actions."""
    after_check: dict[str, float]
    """Of the second player's actions, when the first has checked."""
    exploitability: float

    def to_dict(self) -> dict[str, Any]:
        """The row as JSON data."""
        pairs = {"values": list(self.values), "equities": list(self.equities)}
        return asdict(self) | pairs | {"flop": f"{self.flop:poker}"}


@final
@dataclass(frozen=True, kw_only=True)
class FlopReport:
    """A row for each flop, in the order in which they were given."""

    flops: tuple[FlopResult, ...]

    @property
    def mean(self) -> FlopResult:
        """Each flop counts by its weight times its deals, and after a check also by how often that comes."""
        rows, chances = self.flops, [row.weight * row.deals for row in self.flops]
        checks = [chance * row.frequencies["check"] for chance, row in zip(chances, rows, strict=True)]

        def mean(figures: list[float], weights: list[float] = chances) -> float:
            weights = weights if any(weights) else chances
            return sum(figure * weight for figure, weight in zip(figures, weights, strict=True)) / sum(
                weights
            )

        weight = sum(row.weight for row in rows)
        return FlopResult(
            flop=Pile(),
            weight=weight,
            deals=sum(chances) / weight,
            values=(mean([row.values[0] for row in rows]), mean([row.values[1] for row in rows])),
            equities=(mean([row.equities[0] for row in rows]), mean([row.equities[1] for row in rows])),
            frequencies={name: mean([row.frequencies[name] for row in rows]) for name in rows[0].frequencies},
            after_check={
                name: mean([row.after_check[name] for row in rows], checks) for name in rows[0].after_check
            },
            exploitability=mean([row.exploitability for row in rows]),
        )

    def by_texture(self, texture: str) -> dict[str, FlopResult]:
        """The mean over each group of flops, by `high-card`, `pairing`, `suits` or `connectedness`."""
        groups: dict[str, list[FlopResult]] = {
            word: [] for word in TEXTURES[one_of("a texture", texture, TEXTURES)]
        }
        for row in self.flops:
            groups[flop_texture(row.flop)[list(TEXTURES).index(texture)]].append(row)
        return {word: FlopReport(flops=tuple(rows)).mean for word, rows in groups.items() if rows}

    def to_dict(self) -> dict[str, Any]:
        """The report as JSON data."""
        textures = {
            name: {word: row.to_dict() for word, row in self.by_texture(name).items()} for name in TEXTURES
        }
        return {
            "exact": False,
            "flops": [row.to_dict() for row in self.flops],
            "mean": self.mean.to_dict(),
            "textures": textures,
        }

    def to_csv(self, textures: Iterable[str] = ()) -> str:
        """A line for each flop, or else for each group of these textures, below one of headings."""
        groups = {word: row for texture in textures for word, row in self.by_texture(texture).items()}
        rows, first = groups or {f"{row.flop:poker}": row for row in self.flops}, self.flops[0]
        headings = ["flop", "weight", "oop value", "ip value", "oop equity", "ip equity"]
        headings += [
            *(f"oop {name}" for name in first.frequencies),
            *(f"ip {name}" for name in first.after_check),
        ]
        return csv_text(
            [*headings, "exploitability"],
            (
                [
                    name,
                    row.weight,
                    *row.values,
                    *row.equities,
                    *row.frequencies.values(),
                    *row.after_check.values(),
                    row.exploitability,
                ]
                for name, row in rows.items()
            ),
        )
