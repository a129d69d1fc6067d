"""The colors of actions, and a decision as HTML for notebooks."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate
from typing import TYPE_CHECKING

from troef._support.html import render
from troef.poker.solver.spot import PLAYERS

if TYPE_CHECKING:
    from troef.poker.solver.decision import Decision

_FOLD, _PASSIVE = "#7fa8dc", "#79c596"
_SMALLEST_BET, _LARGEST_BET = (246, 196, 110), (222, 92, 92)


def action_colors(actions: Sequence[str]) -> list[str]:
    """Blue folds, green checks or calls, and the larger a bet the redder. Black can be read on each."""
    passive = [_FOLD if action == "fold" else _PASSIVE for action in actions if " " not in action]
    bets = len(actions) - len(passive)
    parts = [number / (bets - 1) if bets > 1 else 0.7 for number in range(bets)]
    pairs = list(zip(_SMALLEST_BET, _LARGEST_BET, strict=True))
    return passive + ["#" + bytes(round(a + (b - a) * part) for a, b in pairs).hex() for part in parts]


def decision_html(node: Decision) -> str:
    colors, rows = action_colors(node.actions), node.grid()
    fullest = max(sum(weights) for row in rows for weights in row.values())

    def tile(weights: Sequence[float]) -> dict[str, str] | None:
        if not (total := sum(weights)):
            return None
        shares = [weight / total for weight in weights]
        ends = [0, *accumulate(shares)]
        stripes = ",".join(f"{color} {ends[n]:.1%} {ends[n + 1]:.1%}" for n, color in enumerate(colors))
        height = f"{total / fullest:.0%}"
        return {
            "style": f"background:linear-gradient(to right,{stripes}) bottom/100% {height} no-repeat",
            "detail": ", ".join(f"{a} {share:.0%}" for a, share in zip(node.actions, shares, strict=True)),
        }

    line = ", ".join(node.line) or "the start"
    return render(
        "troef.poker.solver",
        "picture.html",
        rows=[[(kind, tile(weights)) for kind, weights in row.items()] for row in rows],
        caption=f"{PLAYERS[node.player].capitalize()} on {node.board:symbol}: {line}",
        actions=zip(node.frequencies.items(), colors, strict=True),
    )
