"""Counts the chips of one hand, for the table and for every reader of histories."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from operator import sub

from troef.poker.amounts import Amount
from troef.poker.rules.pots import SidePot, side_pots, uncalled
from troef.poker.rules.setup import Setup


class Ledger:
    """Where each seat's chips are. It judges nothing: whoever writes to it knows what is legal.

    Only `bets` is changed in place. The other lists are replaced, so that copies can share them.

    >>> ledger = Ledger([100, 30])
    >>> ledger.post(0, ante=1, blind=2)
    >>> ledger.bet(1, 30), ledger.bet(0, 50), ledger.end_street()
    (30, 48, (0, 20))
    >>> ledger.pot, ledger.stacks
    (61, [69, 0])
    """

    __slots__ = ("behind", "bets", "dead", "paid")

    def __init__(self, stacks: Iterable[Amount] = ()) -> None:
        self.behind = list(stacks)
        """The stacks as this street began, which is the most that each can bet on it."""
        self.bets: list[Amount] = [0] * len(self.behind)
        self.paid = self.bets.copy()
        """The antes and the bets of earlier streets. They count towards what a short stack can win."""
        self.dead: Sequence[Amount] = self.paid
        """What goes to the main pot whole."""

    @staticmethod
    def opened(setup: Setup) -> Ledger:
        """The ledger once the antes and the blinds are posted."""
        ledger = object.__new__(Ledger)
        behind = ledger.behind = setup.after_antes()
        bets = ledger.bets = list(setup.blinds)
        if max(bets) >= min(behind):  # A short stack posts less.
            ledger.bets = list(map(min, behind, bets))
        ledger.paid, ledger.dead = list(setup.antes), setup.dead
        return ledger

    def copy(self) -> Ledger:
        new = object.__new__(Ledger)
        new.behind = self.behind
        new.bets = self.bets.copy()
        new.paid = self.paid
        new.dead = self.dead
        return new

    def with_bet(self, seat: int, total: Amount) -> Ledger:
        """`copy` and `bet` in one call, since a table does this at almost every turn."""
        new = object.__new__(Ledger)
        new.behind = self.behind
        new.paid = self.paid
        new.dead = self.dead
        bets = new.bets = self.bets.copy()
        bets[seat] = total
        return new

    def add_seat(self, stack: Amount) -> int:
        """The number of a new last seat."""
        self.behind, self.paid, self.dead = [*self.behind, stack], [*self.paid, 0], [*self.dead, 0]
        self.bets.append(0)
        return len(self.bets) - 1

    def post(self, seat: int, *, ante: Amount = 0, dead: Amount = 0, blind: Amount = 0) -> None:
        """Forced bets, of which only the blind counts towards a call."""
        self.bets[seat] += blind
        if ante or dead:
            self.behind = _plus(self.behind, seat, -ante - dead)
            self.paid, self.dead = _plus(self.paid, seat, ante), _plus(self.dead, seat, dead)

    def bet(self, seat: int, total: Amount) -> Amount:
        """Brings the seat's bet on this street to the total, and says what that took."""
        added = total - self.bets[seat]
        self.bets[seat] = total
        return added

    def refund(self, seat: int, amount: Amount) -> None:
        """Gives chips back from the pot."""
        self.paid, self.behind = _plus(self.paid, seat, -amount), _plus(self.behind, seat, amount)

    def collect(self) -> None:
        """Sweeps this street's bets into the pot as they lie."""
        paid, behind = self.paid.copy(), self.behind.copy()
        for seat, bet in enumerate(self.bets):
            if bet:
                paid[seat] += bet
                behind[seat] -= bet
        self.paid, self.behind, self.bets = paid, behind, [0] * len(paid)

    def end_street(self) -> tuple[int, Amount]:
        """Collects the bets, but for what nobody called. It says who got that back, and how much."""
        bets = self.bets
        seat, excess = uncalled(bets) if bets.count(max(bets)) == 1 else (0, 0)
        bets[seat] -= excess
        self.collect()
        return seat, excess

    def spent(self, seat: int) -> Amount:
        """All that the seat has put in and has not had back."""
        return self.paid[seat] + self.bets[seat] + self.dead[seat]

    @property
    def stacks(self) -> list[Amount]:
        return list(map(sub, self.behind, self.bets))

    @property
    def pot(self) -> Amount:
        """With this street's bets."""
        return sum(self.paid) + sum(self.bets) + sum(self.dead)

    def pots(self, live: Sequence[int]) -> list[SidePot]:
        """The main pot and the side pots, without this street's bets."""
        return side_pots(self.paid, sum(self.dead), live)


def _plus(amounts: Sequence[Amount], seat: int, amount: Amount) -> list[Amount]:
    changed = list(amounts)
    changed[seat] += amount
    return changed
