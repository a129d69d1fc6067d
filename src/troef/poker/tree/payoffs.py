"""What each end of a tree leaves the players, in chips or in prize money."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cached_property

from troef.poker.tournament.amounts import Prizes
from troef.poker.tournament.bounties import Knockouts
from troef.poker.tournament.table import TableWorth
from troef.poker.tree.nodes import PREFLOP, Node


@dataclass(frozen=True)
class Payoffs:
    """Values the ends of a tree. Without `payouts` a value is a player's stack after the hand.

    >>> from troef.poker.tree import postflop_tree
    >>> showdown = postflop_tree(100, 400, 3).root.children[0].children[0]
    >>> Payoffs((400, 400), rake=0.05, rake_cap=3).at(showdown, [1, 0])
    [497.0, 400.0]
    """

    stacks: Sequence[float]
    """Each seat's chips where the tree starts. They may be more than the tree's effective stack."""
    rake: float = 0
    rake_cap: float | None = None
    payouts: Sequence[float] | None = None
    others: Sequence[float] = ()
    """The stacks of the players who are not in the tree."""
    bounties: Sequence[float] | None = None
    """On each seat's head, in the unit of the payouts."""
    progressive: bool = False

    def at(self, node: Node, strengths: Sequence[int] = (0,)) -> list[float]:
        """By seat. `strengths` has a number for each live seat: the highest wins, and equal ones split."""
        shown = dict(zip(node.live, strengths, strict=True))
        stacks, kept = self.behind(node), 1 - self.rake_at(node) / float(node.pot or 1)
        last_winners: dict[int, list[int]] = {}
        for amount, seats in node.pots:
            best = max(shown[seat] for seat in seats)
            winners = [seat for seat in seats if shown[seat] == best]
            for seat in winners:
                stacks[seat] += kept * float(amount) / len(winners)
            last_winners |= dict.fromkeys(seats, winners)
        return self.worth(stacks, {seat: by for seat, by in last_winners.items() if not stacks[seat]})

    def behind(self, node: Node) -> list[float]:
        """What each seat has not put in."""
        left = [float(stack) - float(paid) for stack, paid in zip(self.stacks, node.paid, strict=True)]
        return [
            chips if chips > 1e-12 * stack else 0.0 for chips, stack in zip(left, self.stacks, strict=True)
        ]

    def rake_at(self, node: Node) -> float:
        """There is none without a flop."""
        if node.street == PREFLOP and len(node.live) == 1:
            return 0.0
        return self.rake_on(float(node.pot))

    def rake_on(self, pot: float) -> float:
        return self.rake * pot if self.rake_cap is None else min(self.rake * pot, float(self.rake_cap))

    def worth(self, stacks: Sequence[float], knockouts: Knockouts | None = None) -> list[float]:
        """What these stacks after the hand are worth. `knockouts` says who put each seat out."""
        return list(stacks) if self.payouts is None else self._table.after(stacks, knockouts or {})

    @cached_property
    def _table(self) -> TableWorth:
        stacks, payouts, others, bounties = (
            tuple(map(float, amounts or ()))
            for amounts in (self.stacks, self.payouts, self.others, self.bounties)
        )
        return TableWorth(stacks, Prizes(payouts, tuple(filter(None, others)), bounties, self.progressive))

    def __reduce__(self) -> tuple[object, ...]:
        return Payoffs, tuple(getattr(self, field.name) for field in fields(self))
