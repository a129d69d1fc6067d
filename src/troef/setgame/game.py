"""A solo game of Set."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from troef._support import seeds
from troef._support.checks import quote, whole_number
from troef.errors import IllegalError, NotationError
from troef.setgame.card import SetCard, SetCards, as_cards, deck
from troef.setgame.sets import Triple, flaws, sets_among

_TABLE_SIZE = 12
_FRESH_SEEDS = 10**9  # short enough to type, and exact in JavaScript


@dataclass(frozen=True, init=False)
class Game:
    """A game as it stands after its claims. It never changes, and its seed and claims rebuild it.

    The table has twelve cards, and three more for as long as it holds no set.

    >>> game = Game(seed=1)
    >>> game = game.claim(game.hint(size=3))
    >>> len(game.claims), Game(seed=game.seed, claims=game.claims) == game
    (1, True)
    """

    seed: int
    """What shuffled the deck. A game that is given no seed picks one."""
    claims: tuple[Triple, ...]
    """The sets that have been taken, in order."""
    table: tuple[SetCard, ...] = field(repr=False)
    """The cards that lie face up."""
    undealt: int = field(repr=False)
    """How many cards are still in the deck."""

    def __init__(self, *, seed: int | None = None, claims: Iterable[SetCards] = ()) -> None:
        if isinstance(claims, str) or not isinstance(claims, Iterable):
            raise NotationError(f"claims must be a list of sets of three cards, not {quote(claims)}")
        seed = seeds.derived_seed(None) % _FRESH_SEEDS if seed is None else whole_number("seed", seed)
        dealer = _Dealer(seed)
        taken = tuple(dealer.take(claim) for claim in claims)
        vars(self).update(seed=seed, claims=taken, table=tuple(dealer.table), undealt=len(dealer.deck))

    @property
    def is_over(self) -> bool:
        """True when the deck is used up and the table holds no set."""
        return not self.hint()

    def claim(self, cards: SetCards) -> Game:
        """The game after three cards are taken from the table. If they are no set, the error says why."""
        return Game(seed=self.seed, claims=(*self.claims, cards))

    def hint(self, *, size: int = 1) -> tuple[SetCard, ...]:
        """One, two or all three cards of a set on the table; none if the game is over."""
        return next(sets_among(self.table), ())[: whole_number("a hint's size", size, 1, 3)]

    def to_dict(self) -> dict[str, Any]:
        """The game as JSON data. Its `seed` and `claims` are the arguments that rebuild it."""
        return {
            "seed": self.seed,
            "claims": [list(map(str, claim)) for claim in self.claims],
            "table": list(map(str, self.table)),
            "undealt": self.undealt,
            "is_over": self.is_over,
        }


class _Dealer:
    """Moves the cards while a game's claims are played through."""

    def __init__(self, seed: int) -> None:
        self.deck = seeds.shuffled(deck(), seed)
        self.table = [self.deck.pop(0) for _ in range(_TABLE_SIZE)]
        self._deal_until_there_is_a_set()

    def take(self, claim: SetCards) -> Triple:
        cards = self._checked(claim)
        # The gaps are filled, from the deck or from the end of the table, so that few cards move.
        for place in sorted(map(self.table.index, cards), reverse=True):
            if self.deck and len(self.table) <= _TABLE_SIZE:
                self.table[place] = self.deck.pop(0)
            else:
                self.table[place] = self.table[-1]
                self.table.pop()
        self._deal_until_there_is_a_set()
        return cards

    def _checked(self, claim: SetCards) -> Triple:
        cards = as_cards(claim)
        if len(cards) != 3:
            raise IllegalError(f"a set is three cards, not {len(cards)}")
        for card in cards:
            if card not in self.table:
                raise IllegalError(f"'{card}' is not on the table")
        if reasons := flaws(*cards):
            raise IllegalError(f"not a set: {'; '.join(map(str, reasons))}")
        return cards

    def _deal_until_there_is_a_set(self) -> None:
        while self.deck and not any(sets_among(self.table)):
            self.table += [self.deck.pop(0) for _ in range(3)]
