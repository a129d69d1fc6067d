"""The boxes for sizes: from their texts to the library's sizes, and back."""

import re
from collections.abc import Mapping

from troef.poker import Sizes
from troef.poker.tree import NAMED_TREES, STREETS, read_sizes
from troef.web.questions import Faults

_PER_STREET = ("bets", "raises")
# Each has one box, in which `;` sets streets or players apart, as in `none; river=33%`.
_SHARED = ("donks", "all_in_at", "most_raises")

ByStreet = Mapping[str, tuple[Sizes, Sizes]]


def sizes_in(texts: Mapping[str, str], streets: tuple[str, ...], faults: Faults) -> ByStreet:
    """The boxes have names such as `turn_bets`, and `ip_turn_bets` where the player in position differs."""
    typed: dict[str, list[str]] = {option: [] for option in (*_PER_STREET, *_SHARED)}

    def add(field: str, option: str, changes: list[str]) -> None:
        with faults.at(field):
            read_sizes(None, **{option: changes})
            typed[option] += changes

    for street in streets:
        for option in _PER_STREET:
            if (field := f"{street}_{option}") in texts:
                add(field, option, [f"{street}={texts[field]}"])
            if texts.get(field := f"ip_{field}", "").strip():
                add(field, option, [f"{street} ip={texts[field]}"])
    for option in _SHARED:
        add(option, option, list(filter(str.strip, re.split("[;\n]", texts.get(option, "")))))
    return read_sizes(None, **typed)


def size_fields(sizes: ByStreet) -> dict[str, str]:
    fields: dict[str, str] = {}
    for street, pair in sizes.items():
        for option in _PER_STREET:
            oop, ip = (getattr(side, option) or "none" for side in pair)
            fields |= {f"{street}_{option}": oop, f"ip_{street}_{option}": "" if ip == oop else ip}
    return fields | {option: _shared_text(sizes, option) for option in _SHARED}


def named_trees() -> dict[str, dict[str, str]]:
    """What each puts in the boxes."""
    return {name: size_fields(read_sizes(name)) for name in NAMED_TREES}


def streets_left(board_size: int) -> tuple[str, ...]:
    return STREETS[max(board_size - 3, 0) :]


def _shared_text(sizes: ByStreet, option: str) -> str:
    texts = {
        f"{street} {seat}": None if (value := getattr(side, option)) is None else str(value) or "none"
        for street, pair in sizes.items()
        for seat, side in zip(("oop", "ip"), pair, strict=True)
    }
    if len(distinct := set(texts.values())) == 1:
        return distinct.pop() or ""
    return "; ".join(f"{scope}={text}" for scope, text in texts.items() if text)
