"""Answers to questions about poker odds."""

from typing import Any

from troef import Pile, poker
from troef._support.parallel import Progress
from troef.poker.games import game_named

_ROUGH_ERROR = 2e-3


def odds(
    progress: Progress,
    *,
    players: list[str | list[str]],
    board: str | list[str] = "",
    dead: str | list[str] = "",
    game: str = "holdem",
    by: str | list[str] = "",
    method: str = "auto",
    target_error: float = 1e-4,
    seed: int | None = None,
) -> dict[str, Any]:
    """What `troef odds --json` prints."""
    options: dict[str, Any] = {"by": by, "method": method, "target_error": target_error, "seed": seed}
    return poker.odds(players, board=board, dead=dead, game=game, progress=progress, **options).to_dict()


def explained_odds(
    progress: Progress, *, players: list[str], board: str, dead: str, game: str, rough: bool = False
) -> dict[str, Any]:
    """The odds with every breakdown that the spot has. Rough ones fill the wait for the real ones."""
    by = ["category"]
    by += ["combination"] if game_named(game).hole_cards == 2 else []
    by += ["next-card"] if len(Pile(board)) in (3, 4) else []
    haste: dict[str, Any] = {"method": "sample", "target_error": _ROUGH_ERROR} if rough else {}
    return odds(progress, players=[*players], board=board, dead=dead, game=game, by=by, **haste)
