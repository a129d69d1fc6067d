"""Finds the hands, and gives each to the dialect that its title names. One file may hold several."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from heapq import merge

from troef._support.checks import quote
from troef.errors import NotationError
from troef.poker.history.errors import HandError
from troef.poker.history.parse.audit import CUT_SHORT
from troef.poker.history.parse.builder import RecordBuilder
from troef.poker.history.parse.formats.base import NO_FIRST_LINE, OTHER_FORMAT, Format, Passage
from troef.poker.history.parse.formats.stars_style import header
from troef.poker.history.parse.formats.stars_style.dialect import Dialect
from troef.poker.history.parse.formats.stars_style.languages import LANGUAGES

NOT_ENGLISH = "this language cannot be read: set the site's hand history language to English"
FOREIGN_TITLE = re.compile(r"^(?=.{0,30}PokerStars).{0,60}\d{8}.{0,200}\d:\d\d:\d\d", re.MULTILINE)

_SUMMARY = re.compile(r"\n[ \t]*\*\*\* SUMMARY \*\*\*")
_STREET = re.compile(r"\n[ \t]*\*\*\* \w")
# A row of stars as it looks where UTF-16 and UTF-8 are joined, in either order, or another format.
_OTHER_TEXT = re.compile(
    r"\*\0\*\0\*|\u2a2a[\u202a\u2a20]|\n(?:starting_stacks *=|\*\* Dealing |.?-- starting hand |<session )"
)
_OTHER_MARKS = ("\0", "\u2a2a", "starting", "Dealing ", "<session ")
_CANCELLED = re.compile(r"\n[ \t]*(?:Hand (?:was )?cancell?ed\.?|\*\*\* HAND CANCELLED \*\*\*)[ \t]*\n")


@dataclass(frozen=True)
class StarsStyle(Format):
    dialects: tuple[type[Dialect], ...]
    """The first that claims a hand reads it."""

    def hand_starts(self, text: str) -> Iterator[int]:
        starts = [start for language in LANGUAGES for start in language.hand_starts(text)]
        return merge(sorted(starts), header.hand_starts(text))

    def find_hands(self, passage: Passage) -> Iterator[Passage | HandError]:
        """A cancelled hand is passed over."""
        for language in LANGUAGES:
            if next(language.hand_starts(passage.text), None) is not None:
                passage = passage._replace(text=language.in_english(passage.text))
        before, *hands = self.split(passage)
        yield from _strays(before.text, 0, before.file, before.line)
        may_mix = any(mark in passage.text for mark in _OTHER_MARKS)  # The pattern for them is slow.
        for hand in hands:
            if not (("cancel" in hand.text or "CANCEL" in hand.text) and _CANCELLED.search(hand.text)):
                yield hand
            if (summary := _SUMMARY.search(hand.text)) and (
                may_mix or _STREET.search(hand.text, summary.end())
            ):
                yield from _strays(hand.text, summary.end(), hand.file, hand.line)

    def parse(self, hand: Passage, builder: RecordBuilder) -> None:
        text = hand.text
        summary = _SUMMARY.search(text)
        title, *play = text[: summary.end() if summary else None].split("\n")
        name, builder.id, description = header.read_title(title)
        dialect = next((dialect for dialect in self.dialects if dialect.claims(name, text)), None)
        if not dialect:
            raise NotationError(f"{quote(name)} is not a site that Troef knows, so its hands are not counted")
        if not summary:
            raise NotationError(NOT_ENGLISH if _is_foreign(text) else f"{CUT_SHORT}: it has no summary")
        builder.site = dialect.site or name
        stray = _STREET.search(text, summary.end())
        outcomes = text[summary.end() : stray.start() if stray else None]
        dialect(builder).read(description, play, outcomes)
        if not builder.players:
            raise NotationError(f"no seats are listed; {NOT_ENGLISH}")


def _strays(text: str, start: int, file: str, line: int) -> Iterator[HandError]:
    """Between two hands may stand anything, but not what is left of a third."""
    if sign := _STREET.search(text, start):
        places = [found.start() for found in FOREIGN_TITLE.finditer(text, start)]
        reason = NOT_ENGLISH if places else NO_FIRST_LINE
    elif sign := _OTHER_TEXT.search(text, start):
        places, reason = [], OTHER_FORMAT
    else:
        return
    counted_to = 0
    for place in places or [sign.end() - 1]:
        line, counted_to = line + text.count("\n", counted_to, place), place
        yield HandError(file, line, reason)


def _is_foreign(text: str) -> bool:
    return "\nSeat " not in text and bool(_STREET.search(text))
