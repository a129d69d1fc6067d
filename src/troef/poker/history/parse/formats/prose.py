"""Text in which a line is a sentence such as `Wren calls $2`. A site's module extends the reader."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from troef._support.checks import quote
from troef.cards import Card
from troef.errors import LimitError, NotationError
from troef.poker.history.errors import HandError
from troef.poker.history.parse.audit import CUT_SHORT
from troef.poker.history.parse.builder import RecordBuilder
from troef.poker.history.parse.events import Post
from troef.poker.history.parse.formats.base import NO_FIRST_LINE, OTHER_FORMAT, Format, Passage
from troef.poker.history.parse.formats.phrases import (
    amount_at,
    bounty_in,
    cards_in,
    read_table,
    tournament_in,
)
from troef.poker.history.parse.players import NOTHING, Player

_LONGEST_LINE = 1000
_SEAT = re.compile(r"Seat (\d{1,7}): (.+) \( ?([^()\d]{0,5}\d[^()]*)\)")
_BUTTON = re.compile(r"Seat #?(\d{1,2}) is the button")
_STREET = re.compile(r"(?i)\*+ (?:Dealing )?(first |second )?(flop|turn|river)( [12])? \*")
_BRACKETS = re.compile(r"\[([^\[\]]*)\]")
_DEALT = re.compile(r"Dealt to (.+?) \[([^\[\]]+)\]")
UNCALLED = re.compile(r"Uncalled bet \((.+?)\) returned to (.+)")
_POST = re.compile(r"(?:the )?(small blind|big blind|button blind|ante|straddle|)(.+)")
_POSTS: dict[str, Post] = {
    "small blind": "small blind",
    "big blind": "big blind",
    "button blind": "big blind",
    "ante": "ante",
    "straddle": "straddle",
    "": "late blind",
}
_ACTION = re.compile(r"([^:]+?) (?:folds$|checks$|(?:calls|bets|raises|posts|collected|wins) .*\d)")
_DIGIT = re.compile(r"\d")
_PLAY = re.compile(r"\n[ \t]*(?:\*{2,3} \w|Seat \d+: )")
_OTHER_MARKS = ("<game ", "-- starting hand #", "\nstarting_stacks", "*\0*\0", "\u2a2a")
_CANCELLED = re.compile(r"\n[ \t*]*(?:Hand|Game) (?:was |has been )?cancell?ed", re.IGNORECASE)


class Sentences(ABC):
    """Tells the lines of one hand to a builder.

    A site overrides the `read_` methods: it takes the lines that are its own, and passes on the rest.
    """

    title: ClassVar[re.Pattern[str]]
    """How a hand begins, with its `id`."""
    summary_mark: ClassVar[str] = "*** SUMMARY ***"
    no_money: ClassVar[re.Pattern[str]] = re.compile("(?!)")
    """Actions with a number that move no chips."""

    def __init__(self, builder: RecordBuilder, head: str) -> None:
        self.builder, self.head = builder, head
        self.has_summary = False
        self._is_seating = True
        self._names_with_spaces: list[str] = []

    @classmethod
    def head_of(cls, text: str) -> str:
        """What each hand needs to know of the others around it."""
        return ""

    @classmethod
    def is_cancelled(cls, text: str) -> bool:
        return "ancel" in text and bool(_CANCELLED.search(text))

    def read(self, text: str) -> None:
        title = self.title.search(text)
        assert title, "the hand is one that hand_starts found"
        self.builder.id = title["id"]
        lines = [line for line in map(str.strip, text.split("\n")) if line]
        if max(map(len, lines)) > _LONGEST_LINE:
            raise LimitError(f"a line of a hand may have {_LONGEST_LINE:,} characters at most")
        if len(lines) < 4:
            raise NotationError(f"{CUT_SHORT}: it has no seats")
        self.builder.tournament = tournament_in(" ".join(lines[:3]))
        self.read_heading(title, lines)
        for line in lines[1:]:
            if not self.has_summary:
                self.read_play(line)
            elif line.startswith("*** ") or _BUTTON.search(line):
                raise NotationError(f"it runs into another: {NO_FIRST_LINE}")
            else:
                self.read_summary(line)
        self.finish()

    @abstractmethod
    def read_heading(self, title: re.Match[str], lines: list[str]) -> None:
        """Gives the builder the site, the time and the kind of game."""

    @abstractmethod
    def finish(self) -> None:
        """Sees to it that the builder has a summary, or refuses the hand."""

    def read_play(self, line: str) -> None:
        """Any line before the summary."""
        if line.startswith("Seat ") and (found := _SEAT.match(line)):
            if not self._is_seating:
                raise NotationError(f"it runs into another: {NO_FIRST_LINE}")
            self.read_seat(int(found[1]), found[2].strip(), found[3])
        elif line == self.summary_mark:
            self.has_summary = True
        elif line.startswith(("** ", "*** ")):
            self._is_seating = False
            self.read_marker(line)
        elif acted := self.action_in(line):
            self.read_action(*acted, line)
        else:
            self.read_notice(line)

    def read_seat(self, seat: int, name: str, stack: str) -> None:
        self.builder.seat(seat, name, amount_at(stack.partition(", ")[0]), bounty_in(stack))
        if " " in name:
            self._names_with_spaces = sorted([*self._names_with_spaces, name], key=len, reverse=True)

    def action_in(self, line: str) -> tuple[Player, str] | None:
        """The player with whose name the line begins, and what follows."""
        for name in self._names_with_spaces:
            if line.startswith(name + " "):
                return self.builder.players[name], line[len(name) :].lstrip()
        name, _, action = line.partition(" ")
        return (player, action.lstrip()) if (player := self.builder.players.get(name)) else None

    def read_marker(self, line: str) -> None:
        """A line of stars, which gives the whole board or only its new cards."""
        if found := _STREET.match(line):
            street, cards = found[2].lower(), self.read_cards(" ".join(_BRACKETS.findall(line)))
            run = (found[1] or found[3] or "").lower() in ("second ", " 2")
            if len(cards) == 1:
                self.builder.deal_more(street, cards, line)
            else:
                self.builder.deal_board(street, cards, line, run=int(run))
        elif "[" in line:
            raise NotationError(f"{quote(line)} is not understood")

    def read_action(self, player: Player, action: str, line: str) -> None:
        """What follows a player's name. A raise without `to` gives the chips that it adds."""
        builder = self.builder
        verb, _, rest = action.partition(" ")
        if verb == "folds" or verb == "checks":
            builder.act(player, verb[:-1], NOTHING, line)
        elif verb == "raises" and "to " in rest:
            builder.raise_to(player, amount_at(rest.partition("to ")[2]), line)
        elif verb == "calls":
            builder.act(player, "call", amount_at(rest), line)
        elif verb == "bets" or verb == "raises":
            builder.put_in(player, amount_at(rest), line)
        elif verb == "posts" and (found := _POST.match(rest)):
            builder.post(player, _POSTS[found[1]], amount_at(found[2]))
        elif verb == "collected":
            builder.award(player, amount_at(rest))
        elif verb == "shows":
            self.see(player, rest)
        elif verb == "mucks":
            self.see(player, rest)
            builder.muck(player)
        elif _DIGIT.search(action) and not self.no_money.match(action):
            raise NotationError(f"{quote(line)} is not understood, and may be about money")

    def read_notice(self, line: str) -> None:
        """A line of the play that is no seat, action or marker."""
        builder = self.builder
        if found := _DEALT.match(line):
            if len(cards := self.read_cards(found[2])) > 1:  # A lone card is drawn for the button.
                builder.deal_hole(builder.player(found[1]), cards)
        elif found := UNCALLED.fullmatch(line):
            builder.refund(builder.player(found[2]), amount_at(found[1]))
        elif not builder.players:
            read_table(line, builder)
        elif found := _ACTION.match(line):
            builder.player(found[1])  # It refuses an action of someone without a seat.

    def read_summary(self, line: str) -> None:
        """Any line of the summary."""
        if found := self.action_in(line):
            self.read_action(*found, line)

    def see(self, player: Player, text: str) -> None:
        if found := _BRACKETS.search(text):
            self.builder.see(player, self.read_cards(found[1]))

    def read_cards(self, text: str) -> tuple[Card, ...]:
        return cards_in(text)


@dataclass(frozen=True)
class Prose(Format):
    reader: type[Sentences]

    def hand_starts(self, text: str) -> Iterator[int]:
        return (found.start() for found in self.reader.title.finditer(text))

    def find_hands(self, passage: Passage) -> Iterator[Passage | HandError]:
        """A cancelled hand is passed over."""
        before, *hands = self.split(passage._replace(head=self.reader.head_of(passage.text)))
        if _PLAY.search(before.text):
            yield HandError(before.file, before.line, NO_FIRST_LINE)
        yield from (hand for hand in hands if not self.reader.is_cancelled(hand.text))
        for place in map(passage.text.find, _OTHER_MARKS):
            if place >= 0:
                yield HandError(passage.file, passage.line + passage.text.count("\n", 0, place), OTHER_FORMAT)

    def parse(self, hand: Passage, builder: RecordBuilder) -> None:
        self.reader(builder, hand.head).read(hand.text)
