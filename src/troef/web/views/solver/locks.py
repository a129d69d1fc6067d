"""Locks as links hold them: each a text that `read_typed_locks` reads."""

from collections.abc import Mapping
from typing import Any

import msgspec

from troef._support.checks import quote
from troef.errors import NotationError
from troef.poker.solver import Spot, read_typed_locks


def typed_lock(line: str, parts: Mapping[str, str]) -> str:
    """From the boxes of one decision's actions."""
    given = [f"{action}={text.strip()}" for action, text in parts.items() if text.strip()]
    if not given:
        raise NotationError("give an action a frequency, such as 80%, or a range")
    return f"{line}: {', '.join(given)}".removeprefix(": ")


def read_lock_texts(texts: list[str]) -> dict[str, dict[str, float | str]]:
    locks = read_typed_locks(texts)
    for part in (part for parts in locks.values() for part in parts.values()):
        if not isinstance(part, str) and part > 1:
            raise NotationError(f"a frequency is 100% at most, not {part_text(part)}")
    return locks


def texts_of_json(text: str) -> list[str]:
    """The field `locks`, in which the first links held them."""
    try:
        locks = msgspec.json.decode(text or "{}", type=dict[str, dict[str, float | str]])
    except (msgspec.DecodeError, UnicodeError):
        raise NotationError(f"the locks {quote(text)} cannot be read") from None
    return _texts(locks)


def texts_of_spot(spot: Spot) -> list[str]:
    return _texts(spot.to_dict()["locks"])


def part_text(part: float | str) -> str:
    return part if isinstance(part, str) else f"{100 * part:.10f}".rstrip("0").rstrip(".") + "%"


def _texts(locks: Mapping[str, Mapping[str, Any]]) -> list[str]:
    return [
        typed_lock(line, {action: part_text(part) or "0%" for action, part in parts.items()})
        for line, parts in locks.items()
    ]
