"""The error that says where in a history something is wrong."""

from typing import Any

from troef.errors import TroefError


class HandError(TroefError):
    """A hand, or a whole file, that cannot be read, counted or replayed."""

    def __init__(self, file: str, line: int, reason: str, hand: str | None = None) -> None:
        super().__init__(file, line, reason, hand)
        self.file = file
        self.line = line
        """Where the hand begins, counting from 1."""
        self.reason = reason
        self.hand = hand
        """The hand's id, if it has one."""

    def __str__(self) -> str:
        hand = f", hand {self.hand[:40]}" if self.hand else ""
        return f"{self.file}, line {self.line}{hand}: {self.reason}"

    def to_dict(self) -> dict[str, Any]:
        """The JSON form."""
        return {"file": self.file, "line": self.line, "hand": self.hand, "reason": self.reason}
