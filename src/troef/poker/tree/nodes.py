"""The actions and nodes of a betting tree."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, Literal, NamedTuple

from troef.poker.amounts import Amount, plain
from troef.poker.games import GAMES

HOLDEM = GAMES["holdem"]
PREFLOP, FLOP, TURN, RIVER = range(4)

DECISION: Final = "decision"
CHANCE: Final = "chance"
TERMINAL: Final = "terminal"


class Move(NamedTuple):
    """An action in a tree. Its text is its label.

    >>> str(Move("raise", 140)), str(Move("fold"))
    ('raise 140', 'fold')
    """

    kind: str
    """`fold`, `check`, `call`, `bet`, `raise` or `all-in`. A call is a call even if it takes every chip."""
    amount: Amount = 0
    """What a bet, raise or all-in makes the player's total on this street, and else 0."""

    def __str__(self) -> str:
        return f"{self.kind} {trimmed(self.amount)}" if self.amount else self.kind


FOLD, CHECK, CALL = Move("fold"), Move("check"), Move("call")


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Node:
    """A point in the betting, with all that can follow. Lines that come to the same state share one.

    A chance node deals one card and has one child, also when the players are all in. A terminal node is a
    fold if one seat is live, and else a showdown or, before the flop, the point where the flop would come.
    """

    kind: Literal["decision", "chance", "terminal"]
    street: int
    """0 before the flop, to 3 on the river. A chance node has the street that it ends."""
    paid: tuple[Amount, ...]
    """What each seat has put in since the start. A bet that nobody called has gone back."""
    live: tuple[int, ...]
    """The seats that have not folded."""
    pot: Amount
    """With the starting pot and this street's bets."""
    player: int = 0
    """Who decides."""
    to_call: Amount = 0
    actions: tuple[Move, ...] = ()
    """Fold, check or call, then the sizes from small to large."""
    children: tuple[Node, ...] = ()
    pots: tuple[tuple[Amount, tuple[int, ...]], ...] = ()
    """At a terminal node: the main pot and the side pots, each with the seats that can win it."""
    size: int = 1
    """The nodes from here on, a shared one counted for every line to it."""

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(map(str, self.actions))

    def __repr__(self) -> str:
        what = f"seat {self.player}: {', '.join(self.labels)}" if self.actions else self.kind
        return f"<Node on the {HOLDEM.streets[self.street]}, pot {trimmed(self.pot)}, {what}>"


def trimmed(amount: Amount) -> str:
    """The amount without zeros at the end of its decimals."""
    text = plain(amount)
    return text.rstrip("0").rstrip(".") if "." in text else text
