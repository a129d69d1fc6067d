"""The error that says where in a history something is wrong."""

from typing import Any

from troef.errors import TroefError

_LONGEST_ID = 40


class HandError(TroefError):
    """A hand, or a whole file, that cannot be read, counted or replayed."""

    __slots__ = ("file", "hand", "line", "reason")

    def __init__(self, file: str, line: int, reason: str, hand: str | None = None) -> None:
        super().__init__(file, line, reason, hand)
        self.file = file
        self.line = line
        """Where the hand begins, or where its TOML is at fault, counting from 1."""
        self.reason = reason
        self.hand = hand
        """The hand's id, if it has one."""

    def __str__(self) -> str:
        hand = f", hand {self.hand[:_LONGEST_ID]}" if self.hand else ""
        return f"{self.file}, line {self.line}{hand}: {self.reason}"

    def to_dict(self) -> dict[str, Any]:
        """The JSON form."""
        return {"file": self.file, "line": self.line, "hand": self.hand, "reason": self.reason}


def bare(error: HandError) -> HandError:
    """The error without its traceback, which would keep the text that was being read in memory."""
    return HandError(*error.args)
