"""The filters on a whole hand: its day, game and stakes. They spare the work on the other hands."""

import re
from contextlib import suppress
from datetime import date, datetime
from decimal import Decimal
from typing import NamedTuple

from troef._support.checks import quote
from troef.errors import IllegalError, NotationError
from troef.poker.amounts import amount_text
from troef.poker.games import GAMES, game_named
from troef.poker.history.money import YEN_OR_YUAN, read_stakes


class GameKey(NamedTuple):
    """What many hands have in common."""

    site: str | None
    unit: str
    game: str
    limit: str
    stakes: tuple[Decimal, ...]


class Selection(NamedTuple):
    """What is empty leaves nothing out. Days and times are in ISO form, which sorts as they do."""

    since: str = ""
    until: str = ""
    game: str = ""
    stakes: tuple[Decimal, ...] = ()
    unit: str = ""

    def has_kind(self, kind: GameKey) -> bool:
        is_game = self.game in ("", kind.game)
        return is_game and self.stakes in ((), kind.stakes) and self._has_unit(kind.unit)

    def _has_unit(self, unit: str) -> bool:
        return self.unit in ("", unit) or (self.unit == "¥" and unit in YEN_OR_YUAN)

    def has_time(self, time: str | None) -> bool:
        if not (self.since or self.until):
            return True
        return time is not None and self.since <= time[:10] <= (self.until or time)

    def in_words(self) -> str:
        """Nothing if all hands are selected."""
        parts = [
            self.game and f"of {GAMES[self.game].title}",
            self.stakes and f"at {'/'.join(map(amount_text, self.stakes))} {self.unit}".rstrip(),
            self.since and f"from {self.since}",
            self.until and f"up to and including {self.until}",
        ]
        return " ".join([part for part in parts if part])


def selection_of(
    since: date | str | None, until: date | str | None, game: str | None, stakes: str | None
) -> Selection:
    selection = Selection(
        _day("since", since),
        _day("until", until),
        "" if game is None else game_named(game).name,
        *(((), "") if stakes is None else read_stakes(stakes)),
    )
    if selection.until and selection.since > selection.until:
        raise IllegalError(f"since ({selection.since}) must not be after until ({selection.until})")
    return selection


def _day(name: str, value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, date):
        return (value.date() if isinstance(value, datetime) else value).isoformat()
    if isinstance(value, str) and (found := re.fullmatch(r"(\d{4})[-/](\d\d?)[-/](\d\d?)", value.strip())):
        with suppress(ValueError):
            return date(*map(int, found.groups())).isoformat()
    raise NotationError(f"{name} must be a day such as 2025-03-31, not {quote(value)}")
