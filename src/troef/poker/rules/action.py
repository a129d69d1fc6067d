"""What a player can do, and what a player did."""

from __future__ import annotations

from typing import NamedTuple

from troef.poker.amounts import Amount, as_amount, plain


class Action(NamedTuple):
    """A player's choice, as a value. Make one with `fold()`, `check()`, `call()` or `raise_to(amount)`.

    >>> Action.raise_to(6), str(Action.raise_to(6)), Action.fold().kind
    (Action.raise_to(6), 'raise to 6', 'fold')
    """

    kind: str
    """`fold`, `check`, `call` or `raise`. An opening bet is a raise from nothing."""
    amount: Amount = 0
    """What a raise makes the player's bet on this street."""

    @staticmethod
    def fold() -> Action:
        """Gives up the hand."""
        return _FOLD

    @staticmethod
    def check() -> Action:
        """Stays in where nothing is owed."""
        return _CHECK

    @staticmethod
    def call() -> Action:
        """Pays what is owed, or checks if that is nothing."""
        return _CALL

    @staticmethod
    def raise_to(amount: Amount) -> Action:
        """Bets or raises, so that the player's bet on this street comes to the amount."""
        return Action("raise", as_amount("a raise", amount))

    def __str__(self) -> str:
        return f"raise to {plain(self.amount)}" if self.kind == "raise" else str(self.kind)

    def __repr__(self) -> str:
        return f"Action.raise_to({self.amount!r})" if self.kind == "raise" else f"Action.{self.kind}()"


_FOLD, _CHECK, _CALL = Action("fold"), Action("check"), Action("call")


class Turn(NamedTuple):
    """An action as it was taken."""

    street: str
    seat: int
    kind: str
    """`fold`, `check`, `call`, `bet` or `raise`."""
    amount: Amount
    """The chips that it put in."""
    total: Amount
    """The player's bet on this street afterwards."""

    @property
    def action(self) -> Action:
        """The same as an `Action`, to apply to a deal."""
        return Action("raise", self.total) if self.kind in ("bet", "raise") else Action(self.kind)
