"""The names of the seats at a table."""

from troef._support.checks import listed, quote
from troef.errors import NotationError

__all__ = ["POSITIONS", "POSITION_GROUPS", "position_group", "position_named", "positions"]

_GROUP_OF = {
    "UTG": "early",
    "UTG+1": "early",
    "UTG+2": "early",
    "LJ": "early",
    "HJ": "hijack",
    "CO": "cutoff",
    "BTN": "button",
    "SB": "small blind",
    "BB": "big blind",
}
POSITIONS = tuple(_GROUP_OF)
"""A table of nine, in the order of action before the flop."""

POSITION_GROUPS = tuple(dict.fromkeys(_GROUP_OF.values()))
"""What statistics go by: each seat's full name, with all seats before the hijack as `early`."""

_UNDER_THE_GUN = 3
_SPELLINGS = {
    **{group.replace(" ", ""): name for name, group in _GROUP_OF.items() if group != "early"},
    **{name.lower(): name for name in POSITIONS},
    "underthegun": "UTG",
    "lojack": "LJ",
    "bu": "BTN",
    "dealer": "BTN",
}


def positions(players: int) -> tuple[str, ...]:
    """The seats of 2 to 9 players, in the order of action before the flop.

    >>> positions(6)
    ('LJ', 'HJ', 'CO', 'BTN', 'SB', 'BB')
    """
    early = max(players - len(POSITIONS) + _UNDER_THE_GUN, 0)
    return POSITIONS[:early] + POSITIONS[early - players :]


def position_named(text: str) -> str | None:
    """The position that `btn`, `Button` or `small-blind` stands for, if any."""
    return _SPELLINGS.get(_squeezed(text))


def position_group(text: str) -> str:
    """The group of a position, however it is spelled: `utg` and `ep` are `early`."""
    if _squeezed(text) in ("early", "ep"):
        return "early"
    if position := position_named(text):
        return _GROUP_OF[position]
    raise NotationError(f"position must be {listed(POSITION_GROUPS)}, not {quote(text)}")


def _squeezed(text: str) -> str:
    return "".join(text.lower().replace("-", " ").replace("_", " ").split())
