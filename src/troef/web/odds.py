"""The answer to `POST /api/odds`."""

from typing import Any

from troef import poker
from troef._support.parallel import Progress


def odds(
    progress: Progress,
    *,
    players: list[str | list[str]],
    board: str | list[str] = "",
    dead: str | list[str] = "",
    game: str = "holdem",
    by: str | list[str] = "",
    method: str = "auto",
    target_error: float | None = None,
    seed: int | None = None,
) -> dict[str, Any]:
    """What `troef odds --json` prints."""
    options: dict[str, Any] = {"by": by, "method": method, "target_error": target_error, "seed": seed}
    return poker.odds(players, board=board, dead=dead, game=game, progress=progress, **options).to_dict()
