"""The filters that `hands` and `review` share: as users give them, and checked."""

from __future__ import annotations

import inspect
import math
import re
from collections.abc import Callable, Collection
from contextlib import suppress
from datetime import date
from decimal import Decimal
from typing import NamedTuple, TypeAlias, TypedDict, TypeVar, Unpack

from troef._support.checks import flag, listed, quote
from troef.cards import Rank
from troef.errors import IllegalError, NotationError
from troef.poker.games import GAMES, MOST_PLAYERS
from troef.poker.hands.texture import CONNECTEDNESS, HIGH_CARDS, PAIRINGS, SUITS
from troef.poker.history.query.names import names_of
from troef.poker.history.query.plays import PLAYS
from troef.poker.history.query.selection import Selection, selection_of
from troef.poker.positions import POSITION_GROUPS, position_group
from troef.poker.ranges.range import Range, as_range

Function = TypeVar("Function", bound=Callable[..., object])
Words: TypeAlias = str | Collection[str] | None

POT_TYPES = ("limped", "single-raised", "3-bet", "4-bet")
"""By the number of raises before the flop. The last stands for any more too."""
_TEXTURES = (HIGH_CARDS, PAIRINGS, SUITS, CONNECTEDNESS)
_SIGNS = {"won": 1, "lost": -1, "even": 0}
_SPELLINGS = {"srp": "single-raised", "doublebarrel": "barrel"}
_SPELLINGS |= {f"{rank.letter.lower()}high": f"{rank:en}-high" for rank in Rank}


class Filters(TypedDict, total=False):
    """The keywords that choose hands. All must fit; of several words for one, any will do but in `did`."""

    since: date | str | None
    """The first day."""
    until: date | str | None
    """The last day."""
    game: str | None
    stakes: str | None
    """Such as `0.05/0.10` or `€1/€2`."""
    holding: Range | str | None
    """A range, read for `game` or else for hold'em."""
    position: Words
    versus: Words
    """The position of an opponent in the pot."""
    pot_type: Words
    """`limped`, `single-raised`, `3-bet` or `4-bet`."""
    flop_players: int | str | None
    """How many saw the flop, such as 2 or `3+`."""
    board: Words
    """Words for the flop's texture, such as `ace-high`, `paired`, `two-tone` or `connected`."""
    min_stack: float | Decimal | None
    """The effective stack, in big blinds."""
    max_stack: float | Decimal | None
    did: Words
    """What the player did, such as `3-bet`, `check-raise` and `showdown`."""
    result: str | None
    """`won`, `lost` or `even`."""
    min_pot: float | Decimal | None
    max_pot: float | Decimal | None
    bb: bool
    """Pots are in big blinds."""


class SeatFilter(NamedTuple):
    """What one player's part in a hand must be like. What is empty leaves nothing out."""

    holding: Range | None
    positions: list[int]
    versus: list[int]
    raises: list[int]
    flop_players: range
    textures: list[frozenset[str]]
    """The flop needs a word of each."""
    stacks: tuple[float, float] | None
    plays: int
    sign: int | None
    pots: tuple[float, float] | None
    bb: bool


class Query(NamedTuple):
    selection: Selection
    seat_filter: SeatFilter
    seat_words: str
    """The seat filter as it was given; nothing if it leaves nothing out."""

    def in_words(self) -> str:
        """A sentence, or nothing if no hand is left out."""
        parts = [self.selection.in_words(), self.seat_words and f"with {self.seat_words}"]
        return f"Only hands {' '.join(filter(None, parts))}." if any(parts) else ""


def takes_filters(function: Function) -> Function:
    """Spells `**filters` out in the signature, for `help` and for completion in a notebook."""
    signature = inspect.signature(function)
    own = [each for each in signature.parameters.values() if each.kind != each.VAR_KEYWORD]
    filters = [
        inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=False if name == "bb" else None)
        for name in Filters.__annotations__
    ]
    function.__signature__ = signature.replace(parameters=[*own, *filters])  # type: ignore[attr-defined]
    return function


@takes_filters
def check_filters(**filters: Unpack[Filters]) -> None:
    """Raises what `hands` and `review` would for these filters, without reading a file."""
    query_of(filters)


def query_of(filters: Filters) -> Query:
    if unknown := sorted(filters.keys() - Filters.__annotations__.keys()):
        raise TypeError(f"unexpected keyword argument {unknown[0]!r}")
    selection = selection_of(
        filters.get("since"), filters.get("until"), filters.get("game"), filters.get("stakes")
    )
    textures = _words("board", filters.get("board"), [word for words in _TEXTURES for word in words])
    seat_filter = SeatFilter(
        _range(filters.get("holding"), selection.game),
        _positions("position", filters.get("position")),
        _positions("versus", filters.get("versus")),
        list(map(POT_TYPES.index, _words("pot_type", filters.get("pot_type"), POT_TYPES))),
        _flop_players(filters.get("flop_players")),
        [chosen for words in _TEXTURES if (chosen := textures.intersection(words))],
        _bounds("stack", filters.get("min_stack"), filters.get("max_stack")),
        sum(PLAYS[play] for play in _words("did", filters.get("did"), PLAYS)),
        None if filters.get("result") is None else _SIGNS[_word("result", filters.get("result"), _SIGNS)],
        _bounds("pot", filters.get("min_pot"), filters.get("max_pot")),
        flag("bb", filters.get("bb", False)),
    )
    given = [
        f"{name.replace('_', ' ')}: {text}"
        for name, value in filters.items()
        if name not in (*Selection._fields, "bb") and (text := _text(value))
    ]
    return Query(selection, seat_filter, "; ".join(given))


def _text(value: object) -> str:
    if isinstance(value, Collection) and not isinstance(value, str | Range):
        return ", ".join(sorted(value))
    return "" if value is None else f"{value:g}" if isinstance(value, float) else str(value)


def _range(holding: Range | str | None, game: str) -> Range | None:
    if holding is None or (isinstance(holding, Range) and not game):
        return holding
    return as_range(holding, GAMES[game or "holdem"])


def _positions(name: str, given: Words) -> list[int]:
    return [POSITION_GROUPS.index(position_group(text)) for text in names_of(name, given)]


def _words(name: str, given: Words, choices: Collection[str]) -> frozenset[str]:
    texts = [part for text in names_of(name, given) for part in text.split(",")]
    return frozenset([_word(name, text, choices) for text in texts])


def _word(name: str, text: object, choices: Collection[str]) -> str:
    """Capitals and hyphens do not matter: `3bet` is `3-bet`."""
    spellings = _SPELLINGS | {choice.replace("-", ""): choice for choice in choices}
    word = spellings.get(re.sub(r"[\s_-]", "", str(text).lower()), "")
    if word not in choices:
        raise NotationError(f"{name} must be {listed(choices)}, not {quote(text)}")
    return word


def _flop_players(given: object) -> range:
    if given is None:
        return range(0)
    found = re.fullmatch(r"([2-9]|10)(\+?)", str(given).strip()) if isinstance(given, int | str) else None
    if not found:
        raise NotationError(f"flop_players must be from 2 to {MOST_PLAYERS}, or as in 3+, not {quote(given)}")
    return range(int(found[1]), (MOST_PLAYERS if found[2] else int(found[1])) + 1)


def _bounds(name: str, least: object, most: object) -> tuple[float, float] | None:
    if least is None and most is None:
        return None
    low = 0 if least is None else _number(f"the least {name}", least)
    high = math.inf if most is None else _number(f"the largest {name}", most)
    if low > high:
        raise IllegalError(f"the least {name} ({least}) must not be above the largest ({most})")
    return low, high


def _number(name: str, value: object) -> float:
    if isinstance(value, int | float | Decimal) and not isinstance(value, bool):
        with suppress(ArithmeticError, ValueError):
            if float(value) >= 0:
                return float(value)
    raise NotationError(f"{name} must be a number of 0 or more, not {quote(value)}")
