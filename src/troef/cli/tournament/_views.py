"""What the commands about one table show alike."""

from __future__ import annotations

from typing import TYPE_CHECKING

from troef._support.checks import printable
from troef.cli._terminal import table

if TYPE_CHECKING:
    from rich.console import RenderableType

    from troef.poker import PreflopSolution, PushFoldChart


def seat_values(solved: PreflopSolution | PushFoldChart) -> RenderableType:
    from rich.text import Text

    rows = table("Seat", ">Big blinds", ">Value")
    for name, stack, value in zip(solved.names, solved.stacks, solved.values, strict=True):
        rows.add_row(printable(name), f"{stack:,.4g}", Text(f"{value:,.3f}", "bold"))
    return rows
