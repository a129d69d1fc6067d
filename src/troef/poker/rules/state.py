"""The state of a hand, and what everyone at the table can tell from it."""

from __future__ import annotations

from typing import TypeVar

from troef.cards import Pile
from troef.poker.amounts import Amount
from troef.poker.games import MOST_PLAYERS
from troef.poker.hands.best_five import Hand, best_hand
from troef.poker.rules.action import Action, Turn
from troef.poker.rules.cards import Dealt
from troef.poker.rules.ledger import Ledger
from troef.poker.rules.pots import Award, Pot, Share
from troef.poker.rules.raises import raise_bounds
from troef.poker.rules.setup import Setup

Kind = TypeVar("Kind", bound="State")

SEATS: list[tuple[int, ...]] = [()]
"""Sets of seats are bit masks. This lists the seats of each."""
for _seat in range(MOST_PLAYERS):
    SEATS += [(*seats, _seat) for seats in SEATS]


class State:
    """What `Deal` and `View` share. Only `betting` writes to one, and only while it is new."""

    __slots__ = (
        "_able",
        "_acted",
        "_actor",
        "_dealt",
        "_full_bets",
        "_full_level",
        "_ledger",
        "_level",
        "_live",
        "_log",
        "_setup",
        "_shares",
        "_step",
        "_street",
        "_waiting",
    )

    _setup: Setup
    _dealt: Dealt
    _log: tuple[tuple[int, int, str, Amount, Amount], ...]  # as Turn, with the street's number
    _street: int
    _ledger: Ledger
    _level: Amount  # the bet to match
    _step: Amount  # the size of a full raise
    _full_level: Amount  # in fixed limit, the last bet that counts as a full one
    _full_bets: int
    _live: int  # those who have not folded
    _able: int  # those of them who have chips
    _waiting: int  # those of them who must still act on this street
    _acted: int
    _actor: int | None
    _shares: list[Share] | None

    def _copy(self, kind: type[Kind]) -> Kind:
        """A shallow copy: the ledger is shared, so it is copied before it is written to."""
        new = object.__new__(kind)
        new._setup = self._setup
        new._dealt = self._dealt
        new._log = self._log
        new._street = self._street
        new._ledger = self._ledger
        new._level = self._level
        new._step = self._step
        new._full_level = self._full_level
        new._full_bets = self._full_bets
        new._live = self._live
        new._able = self._able
        new._waiting = self._waiting
        new._acted = self._acted
        new._actor = self._actor
        new._shares = self._shares
        return new

    @property
    def game(self) -> str:
        """The game's name, such as `holdem`."""
        return self._setup.game.name

    @property
    def limit(self) -> str:
        """`no-limit`, `pot-limit` or `fixed-limit`."""
        return self._setup.limit

    @property
    def chip(self) -> Amount:
        """The smallest chip. Every bet is a whole number of them."""
        return self._setup.chip

    @property
    def min_bet(self) -> Amount:
        """The smallest bet on the flop: the big blind, unless another was asked for."""
        return self._setup.small_bet

    @property
    def actor(self) -> int | None:
        """The seat whose turn it is, if any."""
        return self._actor

    @property
    def is_over(self) -> bool:
        """Whether the pots have been paid out."""
        return self._shares is not None

    @property
    def street(self) -> str:
        """`preflop`, `flop`, `turn` or `river`."""
        return self._setup.game.streets[self._street]

    @property
    def board(self) -> Pile:
        """The common cards so far."""
        size = self._setup.game.board_sizes[self._street]
        return Pile([card for card in self._dealt.board[:size] if card])

    @property
    def to_call(self) -> Amount:
        """What a call would cost the actor."""
        seat = self._actor
        if seat is None:
            return 0
        level, most = self._level, self._ledger.behind[seat]
        return (level if level < most else most) - self._ledger.bets[seat]

    @property
    def pot_odds(self) -> float:
        """The equity at which the actor's call breaks even: its cost over all that they could then win."""
        seat, cost = self._actor, self.to_call
        if seat is None or not cost:
            return 0.0
        paid, bets = self._ledger.paid, self._ledger.bets
        stake = paid[seat] + bets[seat] + cost
        within = sum([min(earlier + bet, stake) for earlier, bet in zip(paid, bets, strict=True)])
        return float(cost) / float(within + cost + sum(self._setup.dead))

    @property
    def raise_range(self) -> tuple[Amount, Amount] | None:
        """The lowest and the highest amount that the actor may raise to; None if they may not raise."""
        seat = self._actor
        if seat is None or not self._is_contested(seat):
            return None
        return raise_bounds(
            self._setup,
            self._ledger,
            seat,
            self._street,
            self._level,
            self._step,
            self._acted >> seat & 1 == 1,
            self._full_level,
            self._full_bets,
        )

    def _is_contested(self, seat: int) -> bool:
        """Whether another player has the chips to answer a raise."""
        for other in SEATS[self._able]:  # noqa: SIM110 (`any` would take twice as long)
            if other != seat and self._ledger.behind[other] > self._level:
                return True
        return False

    @property
    def starting_stacks(self) -> tuple[Amount, ...]:
        """Each seat's chips before the antes and blinds."""
        return self._setup.stacks

    @property
    def stacks(self) -> tuple[Amount, ...]:
        """Each seat's chips that are not in the pot; at the end, with what it won."""
        stacks = self._ledger.stacks
        for _, seat, amount, _ in self._shares or ():
            stacks[seat] += amount
        return tuple(stacks)

    @property
    def net(self) -> tuple[Amount, ...]:
        """What each seat has won, less what it has put in."""
        ledger = self._ledger
        net = [
            0 - paid - bet - dead
            for paid, bet, dead in zip(ledger.paid, ledger.bets, ledger.dead, strict=True)
        ]
        for _, seat, amount, _ in self._shares or ():
            net[seat] += amount
        return tuple(net)

    @property
    def bets(self) -> tuple[Amount, ...]:
        """Each seat's bet on this street."""
        return tuple(self._ledger.bets)

    @property
    def pot(self) -> Amount:
        """All chips put in, this street's bets too. A bet that nobody called has gone back."""
        return self._ledger.pot

    @property
    def live(self) -> tuple[int, ...]:
        """The seats that have not folded."""
        return SEATS[self._live]

    @property
    def turns(self) -> tuple[Turn, ...]:
        """The actions so far, each with its street, its seat and what it cost."""
        streets = self._setup.game.streets
        return tuple([Turn(streets[entry[0]], *entry[1:]) for entry in self._log])

    @property
    def actions(self) -> tuple[Action, ...]:
        """The players' actions so far. Applied to the deal as it began, they give this one."""
        return tuple([turn.action for turn in self.turns])

    @property
    def pots(self) -> tuple[Pot, ...]:
        """The main pot and the side pots, without this street's bets; at the end, with who won them."""
        return tuple(
            Pot(amount, tuple(seats), self._awards(number))
            for number, (amount, seats) in enumerate(self._ledger.pots(self.live))
            if amount
        )

    def _awards(self, pot: int) -> tuple[Award, ...]:
        shares = self._shares or ()
        return tuple(
            Award(seat, won, self._hand(seat), low) for of, seat, won, low in shares if of == pot and won
        )

    def _hand(self, seat: int) -> Hand | None:
        hole, board, game = self._dealt.holes[seat], self.board, self._setup.game
        if seat in self._shown() and len(hole) == game.hole_cards and len(board) == game.full_board:
            return best_hand(hole, board=board, game=self.game)
        return None

    def _shown(self) -> list[int]:
        """The seats whose cards are face up."""
        if self._shares is None or len(self.live) < 2:
            return []
        return [seat for seat in self.live if seat not in self._dealt.mucked + self._dealt.withheld]

    @property
    def holes(self) -> tuple[Pile, ...]:
        """Each seat's cards, without those that are not known."""
        return tuple(map(Pile, self._dealt.holes))

    def _key(self) -> tuple[object, ...]:
        """All else follows from these."""
        return self._log, self._dealt, self._setup

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, type(self)) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def _summary(self) -> str:
        if self._actor is None:
            turn = "over" if self.is_over else "a card is not known"
        else:
            turn = f"seat {self._actor} to act"
        return f"{self.limit} {self.game}, {self.street}, pot {self.pot}, {turn}"
