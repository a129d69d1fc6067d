"""Finds the hands in the text, and reads their first line."""

import re
from collections.abc import Iterator
from datetime import datetime
from functools import lru_cache

from troef._support.checks import quote
from troef.errors import NotationError
from troef.poker.games import GAMES
from troef.poker.history.money import (
    NUMBER,
    PLAY_MONEY,
    TOURNAMENT_CHIPS,
    currency_of,
    read_amount,
)
from troef.poker.history.parse.formats.phrases import unsupported
from troef.poker.history.parse.players import GameType
from troef.poker.rules.setup import FIXED_LIMIT, NO_LIMIT, POT_LIMIT

CHAT = ' said, "'
_LOOK_BACK = 300

_ID = re.compile(r"#(?<=(?i:hand|game) #)((?:[A-Z]{0,4}|[a-z]{2,8}_)[0-9]{1,30}):")
_TITLE = re.compile(r"(?i)[ \t]*+[a-z][a-z ]{0,30} (?:Hand|Game) $")
# Files that are joined without a line end have a title in the middle of a line.
_JOINED_TITLE = re.compile(r"(?i)Poker(?:Stars[a-z ]{0,20})? (?:Hand|Game) $")
_LONGEST_JOINED_TITLE = 36
_TIME = re.compile(r"(\d{4})[/-](\d\d?)[/-](\d\d?)[ T-]{1,3}(\d\d?):(\d\d)(?::(\d\d))?", re.ASCII)
_ZONE = re.compile(r" +((?:UTC|GMT)[+-][0-9:]{1,5}|[A-Z]{2,5}\b)")
_GAME = re.compile(
    r"""(?P<other>Split\ |Swap\ |Unfold\ )?
    (?: (?P<short>6\+\ Hold.?em|Short\ ?Deck(?:\ Hold.?em)?) | (?P<holdem>Hold.?em)
      | (?:(?P<cards>[56])[\ -]Cards?\ )? (?:Omaha|(?P<abbreviation>[PN]L)O(?:\b|(?=[56])))
        (?:[\ -]?(?P<suffix>[56])\b(?:[\ -]Cards?)?)? (?:(?P<low>\ Hi[/\ -]?Low?|\ H/L)|\ High)?
        (?:\ (?P<last>[56])[\ -]Cards?)? )
    (?:\ +(?P<limit> No\ Limit | Pot\ Limit(?:\ Pre-Flop,\ No\ Limit\ Post-Flop)?
                   | (?:Fixed\ )?Limit | \(NL\ postflop\) ))?""",
    re.IGNORECASE | re.VERBOSE,
)
_NLH = re.compile(r"^\s*NLHE?\b(?: No Limit)?")
_LIMIT_FIRST = re.compile(r"((?:No|Pot) Limit) (?:Texas )?(Hold.?em|Omaha(?: Hi/Lo)?)(?: Hi)?(?= +[(-])")
_SIGN = r"[^\d\s(),/-]{0,4}"
_STAKES = re.compile(rf"[(,]\s*({_SIGN})\s?({NUMBER})\s?({_SIGN})/{_SIGN}\s?({NUMBER})")
_ONE_STAKE = re.compile(rf"\((?:Button Blind|Ante)?\s*({_SIGN})\s?({NUMBER})\s?({_SIGN})")
_CURRENCY = re.compile(r"\s([A-Z]{3})\)")


def hand_starts(text: str) -> Iterator[int]:
    for found in _ID.finditer(text):
        mark = found.start()
        window = max(0, mark - _LOOK_BACK)
        start = text.rfind("\n", window, mark) + 1 or window
        before = text[start:mark]
        if CHAT in before:
            continue
        if _TITLE.match(before):
            yield start
        elif title := _JOINED_TITLE.search(text, max(start, mark - _LONGEST_JOINED_TITLE), mark):
            rest = text[mark : mark + _LOOK_BACK].partition("\n")[0]
            if _TIME.search(rest):  # A mail's subject may name a hand too.
                yield title.start()


def read_title(line: str) -> tuple[str, str, str]:
    """The name before `Hand`, the hand's id, and the rest of the line."""
    found = _ID.search(line)
    assert found, "the line is one that hand_starts found"
    name = line[: found.start()].strip()[: -len(" Hand")]
    return name, found[1], line[found.end() :]


def read_description(text: str) -> tuple[GameType, datetime | None, str | None]:
    """What the first line says after the hand's id: the game, the time and its zone."""
    if len(text) > 2 * _LOOK_BACK:
        raise NotationError("the first line is too long to be a hand's")
    found = _TIME.search(text)
    if not found:
        return _read_game_type(text), None, None
    year, month, day, hour, minute, second = map(int, found.groups("0"))
    try:
        time = datetime(year, month, day, hour, minute, second)
    except ValueError:
        raise NotationError(f"{quote(found[0])} is not a date and a time") from None
    zone = _ZONE.match(text, found.end())
    return _read_game_type(text[: found.start()]), time, zone[1] if zone else None


@lru_cache(maxsize=1024)
def _read_game_type(text: str) -> GameType:
    text = re.sub(r"\{.*\}", "", text).replace("\xa0", " ")  # a home game's club
    text = _LIMIT_FIRST.sub(r"\2 \1", _NLH.sub("Hold'em No Limit", text))
    # A tournament's name may speak of a game too, so the last one counts.
    games = [found for found in _GAME.finditer(text) if found["limit"] or found["abbreviation"]]
    name = _game_name(games[-1]) if games else ""
    if name not in GAMES:
        played = re.sub(r"(?i)^.*Tournament #\d+, *(\S*\d\S* +([A-Z]{3} )?)?", "", text).strip(" -")
        raise unsupported(played)
    rest = text[games[-1].end() :]
    if not (found := _STAKES.search(rest) or _ONE_STAKE.search(rest)):
        raise NotationError(f"{quote(text.strip(' -'))} does not give the stakes")
    before, first, after, *second = found.groups()
    stakes = tuple([amount for amount in map(read_amount, (first, *second)) if amount])
    if not stakes:
        raise NotationError(f"{quote(text.strip(' -'))} gives stakes of 0")
    if "tournament" in text.lower():
        unit = TOURNAMENT_CHIPS
    elif code := _CURRENCY.search(rest):
        unit = code[1]
    else:
        unit = currency_of(before or after) or PLAY_MONEY
    return GameType(GAMES[name], _limit(games[-1]), stakes, unit)


def _game_name(found: re.Match[str]) -> str:
    if found["other"]:
        return ""
    if found["short"] or found["holdem"]:
        return "shortdeck" if found["short"] else "holdem"
    return f"omaha{found['cards'] or found['suffix'] or found['last'] or ''}{'-hilo' if found['low'] else ''}"


def _limit(found: re.Match[str]) -> str:
    words = (found["limit"] or found["abbreviation"]).lower()
    if "no " in words or "nl" in words:  # Also where only the first round is pot-limit.
        return NO_LIMIT
    return POT_LIMIT if words.startswith("p") else FIXED_LIMIT
