"""Who wins when several hands are shown."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Any

from troef._support.checks import quote
from troef.cards import Cards, Pile
from troef.cards.pile import poker_names
from troef.errors import NotationError
from troef.poker.hands.best_five import Hand, best_hand


@dataclass(frozen=True)
class Showdown:
    """Hands on one board. Players are counted from 0, in the order in which they were given."""

    game: str
    board: Pile
    holes: tuple[Pile, ...]
    hands: tuple[Hand, ...]

    @property
    def winners(self) -> tuple[int, ...]:
        """Those with the best high hand."""
        return _holders_of_best([hand.strength for hand in self.hands])

    @property
    def low_winners(self) -> tuple[int, ...]:
        """In hi-lo, those with the best low, if anyone has one."""
        return _holders_of_best([hand.low.strength if hand.low else 0 for hand in self.hands])

    @property
    def shares(self) -> tuple[float, ...]:
        """Each player's part of the pot."""
        halves = self.winners, self.low_winners or self.winners
        return tuple(
            sum((seat in half) / 2 / len(half) for half in halves) for seat in range(len(self.hands))
        )

    def to_dict(self) -> dict[str, Any]:
        """The showdown as JSON data."""
        players = zip(self.holes, self.hands, self.shares, strict=True)
        return {
            "game": self.game,
            "board": poker_names(self.board),
            "players": [
                {"hole": poker_names(hole), **hand.to_dict(), "share": share} for hole, hand, share in players
            ],
            "winners": list(self.winners),
            "low_winners": list(self.low_winners),
        }


def showdown(holes: Iterable[Cards], *, board: Cards = "", game: str = "holdem") -> Showdown:
    """Ranks each player's cards on the board as it is. No card may be in two places.

    >>> showdown(["AhKh", "QsQd"], board="Ks7d2c5h9s").winners
    (0,)
    """
    is_list = isinstance(holes, Iterable) and not isinstance(holes, str | Pile)
    piles = tuple(map(Pile, islice(holes, len(Pile.deck())))) if is_list else ()
    if not piles:
        raise NotationError(f"the players must be a list such as ['AhKh', 'QsQd'], not {quote(holes)}")
    shared = Pile(board)
    sum(piles, shared)  # A pile refuses a card that it already has.
    return Showdown(game, shared, piles, tuple(best_hand(hole, board=shared, game=game) for hole in piles))


def _holders_of_best(strengths: list[int]) -> tuple[int, ...]:
    return tuple(seat for seat, strength in enumerate(strengths) if strength == max(strengths) > 0)
