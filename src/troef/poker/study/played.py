"""A played hand as the solvers need it: in big blinds, with the seats in their order of action."""

from __future__ import annotations

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from troef.cards import Pile
from troef.poker.positions import POSITIONS, positions
from troef.poker.rules.action import Turn
from troef.poker.rules.setup import NO_LIMIT, Setup
from troef.poker.tree import HOLDEM


class NotGradedError(Exception):
    """Says why there is no solution to compare a decision with."""


class Act(NamedTuple):
    street: int
    seat: int
    kind: str
    """`fold`, `check`, `call`, `bet` or `raise`."""
    total: float
    """The player's bet on this street afterwards."""


class Played(NamedTuple):
    """It holds no cards but the board, so nothing that rests on it can depend on what a player held."""

    stacks: tuple[float, ...]
    """After the antes."""
    antes: float
    """All of them together."""
    small_blind: float
    acts: tuple[Act, ...]
    board: Pile

    @property
    def positions(self) -> tuple[str, ...]:
        return positions(len(self.stacks))

    def live(self, until: int) -> list[int]:
        """The seats that have not folded before an act."""
        folded = {act.seat for act in self.acts[:until] if act.kind == "fold"}
        return [seat for seat in range(len(self.stacks)) if seat not in folded]

    def who_sees(self, street: int) -> list[int]:
        return self.live(sum(act.street < street for act in self.acts))

    def bets(self, street: int, until: int) -> list[float]:
        """What each seat has put in on a street before an act."""
        blinds = [0.0] * len(self.stacks)
        if not street:
            blinds[-2:] = map(min, (self.small_blind, 1.0), self.stacks[-2:])
        totals = {act.seat: act.total for act in self.acts[:until] if act.street == street}
        return [totals.get(seat, blind) for seat, blind in enumerate(blinds)]

    def paid_before(self, street: int) -> list[float]:
        rounds = [self.bets(earlier, len(self.acts)) for earlier in range(street)]
        return [sum(bets[seat] for bets in rounds) for seat in range(len(self.stacks))]

    def on(self, street: int) -> list[int]:
        """The numbers of a street's acts."""
        return [number for number, act in enumerate(self.acts) if act.street == street]


def played_from(setup: Setup, turns: Sequence[Turn], board: Pile) -> tuple[Played, list[int]]:
    """The hand, and the deal's seat for each of its own."""
    blinds, seats = setup.blinds, len(setup.stacks)
    if (setup.game.name, setup.limit) != (HOLDEM.name, NO_LIMIT):
        raise NotGradedError(f"only no-limit hold'em is graded, and this is {setup.limit} {setup.game.title}")
    if seats > len(POSITIONS):
        raise NotGradedError(f"the table has more than {len(POSITIONS)} players")
    if not all(Decimal(stack).is_finite() for stack in setup.stacks):
        raise NotGradedError("the history does not give every stack")
    last, big = blinds.index(max(blinds)), max(blinds)
    order = [(last + 1 + step) % seats for step in range(seats)]
    if last != (seats > 2) or not blinds[order[-2]] or any(blinds[seat] for seat in order[:-2]):
        raise NotGradedError("the hand has a straddle, an extra blind or a missing one")

    def in_big_blinds(amount: int | Decimal) -> float:
        return round(float(amount) / float(big), 4)

    behind = setup.after_antes()
    acts = [
        Act(HOLDEM.streets.index(t.street), order.index(t.seat), t.kind, in_big_blinds(t.total))
        for t in turns
    ]
    hand = Played(
        tuple(in_big_blinds(behind[seat]) for seat in order),
        in_big_blinds(sum(setup.stacks) - sum(behind)),
        in_big_blinds(blinds[order[-2]]),
        tuple(acts),
        board,
    )
    return hand, order
