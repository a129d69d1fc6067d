"""The errors that bad input raises."""

__all__ = ["IllegalError", "LimitError", "NotationError", "TroefError"]


class TroefError(ValueError):
    """Input that Troef turns down. The message says what is wrong and what would be right."""


class NotationError(TroefError):
    """Text or a value that cannot be read: no card, no range, no known option."""


class IllegalError(TroefError):
    """Input that can be read but that the cards or the rules forbid, such as a card dealt twice."""


class LimitError(TroefError):
    """Input or work beyond a limit that the manual states."""
