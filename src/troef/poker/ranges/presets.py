"""Named ranges from the solution for six players with 100 big blinds, made by `models/ranges.py`."""

import re
from functools import cache

from troef._support.checks import quote
from troef.errors import NotationError
from troef.poker.positions import position_named

PRESETS = ("utg", "hijack", "cutoff", "button", "small-blind")
"""The opening ranges."""
PRESET_NOTE = "solved for six players with 100 big blinds and no rake or limps, in whole hand classes"

_AFTER_A_SEAT = re.compile(r"([a-z-]+?)-(call|3-?bet|4-?bet)s?-(?:vs?-)?([a-z-]+)")


def preset_text(name: str) -> str | None:
    """`button` is its open. `bb-call-btn`, `bb-3bet-btn` and `btn-4bet-bb` answer the second seat's raise."""
    if seat := _seat(name):
        return None if seat in ("BB", "UTG+1", "UTG+2") else _ranges()[seat]
    if not (found := _AFTER_A_SEAT.fullmatch(name.lower())) or not (seat := _seat(found[1])):
        return None
    key = f"{seat} {found[2].replace('-', '')} {_seat(found[3])}"
    if key not in _ranges():
        raise NotationError(
            f"there is no range {quote(name)}: a seat calls or three-bets an earlier seat's open, "
            "as in bb-call-btn, and calls or four-bets a later seat's three-bet, as in btn-4bet-bb"
        )
    return _ranges()[key]


def _seat(name: str) -> str | None:
    position = position_named(name)
    return "LJ" if position == "UTG" else position


@cache
def _ranges() -> dict[str, str]:
    import json
    from importlib.resources import files

    ranges: dict[str, str] = json.loads(files(__package__).joinpath("presets.json").read_bytes())
    return ranges
