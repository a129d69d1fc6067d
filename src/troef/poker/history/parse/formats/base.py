"""What a format of hand histories has to do."""

from abc import ABC, abstractmethod
from collections.abc import Container, Iterable, Iterator
from itertools import pairwise
from typing import ClassVar, NamedTuple

from troef.errors import NotationError, TroefError
from troef.poker.history.errors import HandError
from troef.poker.history.parse.builder import RecordBuilder
from troef.poker.history.record import Record

NO_FIRST_LINE = "a hand's first line is missing"
OTHER_FORMAT = "the file goes on in another encoding or format: keep such hands in their own"
_USUAL_HAND = 1 << 12


class Passage(NamedTuple):
    """A part of a file, from this line on."""

    file: str
    line: int
    text: str
    head: str = ""
    """What a hand needs from elsewhere in its file, such as a session's stakes."""


class LineError(NotationError):
    """A fault on a later line of a hand than its first."""

    def __init__(self, reason: str, lines_down: int) -> None:
        super().__init__(reason)
        self.lines_down = lines_down


class Format(ABC):
    """Detects its files, finds their hands, and tells each to a builder. Workers get it by pickle."""

    is_read_whole: ClassVar[bool] = False
    """A hand depends on other parts of the file, so `find_hands` gets all of it."""
    keeps_spaces: ClassVar[bool] = False
    """Otherwise a non-breaking space, as mail and web pages write it, is read as a space."""

    def detect(self, text: str) -> int | None:
        """Where the start of a file first shows this format, if it does. The earliest format reads it."""
        return next(iter(self.hand_starts(text)), None)

    @abstractmethod
    def hand_starts(self, text: str) -> Iterable[int]:
        """Where hands begin in some whole lines. A large file is cut at such places."""

    def last_start(self, text: str, block: str) -> int:
        """Where the last hand begins, if that is in the block with which the text ends; else 0."""
        for tail in block[block.rfind("\n", 0, -_USUAL_HAND) + 1 :], block:
            if starts := list(self.hand_starts(tail)):
                return len(text) - len(tail) + starts[-1]
        return 0

    @abstractmethod
    def parse(self, hand: Passage, builder: RecordBuilder) -> None:
        """Tells the builder one hand, its id first. A `TroefError` costs only this hand."""

    def find_hands(self, passage: Passage) -> Iterator[Passage | HandError]:
        """The hands to parse, and an error for any text that looks like a lost one."""
        _, *hands = self.split(passage)
        yield from hands

    def split(self, passage: Passage) -> Iterator[Passage]:
        """What comes before the first hand, which may be empty, and then each hand."""
        file, line, text, head = passage
        for start, end in pairwise([0, *self.hand_starts(text), len(text)]):
            yield Passage(file, line, text[start:end], head)
            line += text.count("\n", start, end)

    def read(self, passage: Passage) -> Iterator[Record | HandError]:
        for hand in self.find_hands(passage):
            yield hand if isinstance(hand, HandError) else self._record(hand)

    def read_at(self, passage: Passage, lines: Container[int]) -> Iterator[Record | HandError]:
        """Only the hands that begin on these lines."""
        for hand in self.find_hands(passage):
            if isinstance(hand, Passage) and hand.line in lines:
                yield self._record(hand)

    def _record(self, hand: Passage) -> Record | HandError:
        builder = RecordBuilder(hand.file, hand.line)
        try:
            self.parse(hand, builder)
            return builder.build()
        except TroefError as error:
            line = hand.line + (error.lines_down if isinstance(error, LineError) else 0)
            return HandError(hand.file, line, str(error), builder.id)
