"""Grows a tree by playing every action on a deal, so that the table's rules say who acts and what is paid."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import sub
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from troef.errors import LimitError
from troef.poker.amounts import Amount
from troef.poker.rules.cards import Dealt
from troef.poker.rules.deal import Deal, begun, betting_state, ledger_of, raised
from troef.poker.rules.setup import NO_LIMIT, matched_antes, posted_setup
from troef.poker.tree.nodes import CHANCE, DECISION, HOLDEM, PREFLOP, RIVER, TERMINAL, Move, Node

MOST_NODES = 300_000
MOST_RAISES = 50
WHAT_TO_CUT = "use fewer sizes, raise only all-in, or start from a later street"

_QUICK_STATES = 20_000  # A tree that is too large is still counted to its end if it has no more than these.

Note = TypeVar("Note", bound=Hashable)


class Start(NamedTuple):
    """Where a tree begins. Seats are in order of action, so before the flop the big blind is last."""

    stacks: tuple[Amount, ...]
    street: int
    least_bet: Amount
    """Before the flop, this is the big blind."""
    pot: Amount = 0
    """From earlier streets."""
    small_blind: Amount = 0
    ante: Amount = 0
    big_blind_ante: Amount = 0

    def deal(self) -> Deal:
        """A deal with these chips and no known card. Its first street stands for the tree's first."""
        *others, last = self.stacks
        blinds: tuple[Amount, ...] = (0,) * len(self.stacks)
        if self.street == PREFLOP:
            blinds = (*blinds[2:], self.small_blind, self.least_bet)
        antes = matched_antes([self.ante] * len(blinds), self.stacks)
        spare = max(0, last - antes[-1] - blinds[-1])  # The blind comes before its ante.
        dead = (*[0] * len(others), self.pot + min(self.big_blind_ante, spare))
        stacks = (*others, last + self.pot)
        setup = posted_setup(HOLDEM, NO_LIMIT, stacks, antes, dead, blinds, small_bet=self.least_bet)
        return begun(setup._replace(opener=0), Dealt(((),) * len(stacks), (None,) * HOLDEM.full_board))


class Situation(NamedTuple):
    """What the choice of actions at a decision may depend on."""

    deal: Deal
    seat: int
    street: int
    raises: int
    """The bets and raises on this street so far. Blinds are none."""
    is_donk: bool
    """The seat opens this street, and ended the one before with a call."""

    @property
    def level(self) -> Amount:
        """The largest bet on this street."""
        return max(self.deal.bets)

    @property
    def effective(self) -> Amount:
        """The largest total on this street that the seat has and that another can match."""
        bets, stacks = self.deal.bets, self.deal.stacks
        others = [bets[seat] + stacks[seat] for seat in self.deal.live if seat != self.seat]
        return min(bets[self.seat] + stacks[self.seat], max(others))

    def raises_to(self, totals: Iterable[Amount]) -> list[Move]:
        """The nearest legal bets or raises, from small to large. All that anyone can match is all in."""
        if not (bounds := self.deal.raise_range):
            return []
        (least, most), effective, kind = bounds, self.effective, "raise" if self.level else "bet"
        legal = {most if max(least, total) >= effective else max(least, total) for total in totals}
        return [Move("all-in" if total == most else kind, total) for total in sorted(legal)]


Branches: TypeAlias = Callable[[Situation, Note], Sequence[tuple[Move, Note]]]
"""Gives a decision's legal actions in order, each with a note that comes back at the next decision."""


@dataclass(frozen=True)
class Tree:
    """The betting from a start to the river, or from the blinds to where the flop would come."""

    start: Start
    root: Node

    @cached_property
    def nodes(self) -> tuple[Node, ...]:
        """Each distinct node once, and before its children."""
        found: dict[Node, None] = {}

        def visit(node: Node) -> None:
            for child in reversed(node.children):
                if child not in found:
                    visit(child)
            found[node] = None

        visit(self.root)
        return tuple(reversed(found))

    @cached_property
    def lines_to(self) -> Counter[Node]:
        """How many lines lead to each node, whatever the cards."""
        counts = Counter([self.root])
        for node in self.nodes:
            for child in node.children:
                counts[child] += counts[node]
        return counts


def grow(
    start: Start, branches: Branches[Note], note: Note, most_nodes: int = MOST_NODES, cut: str = WHAT_TO_CUT
) -> Tree:
    """The tree with these branches. One of over `most_nodes` is refused, with the advice in `cut`."""
    root = _Builder(start, branches, most_nodes, cut).node(start.deal(), start.street, 0, False, note)
    if root.size > most_nodes:
        raise LimitError(f"the tree has {root.size:,} nodes, and the limit is {most_nodes:,}: {cut}")
    return Tree(start, root)


class _Builder(Generic[Note]):
    def __init__(self, start: Start, branches: Branches[Note], most_nodes: int, cut: str) -> None:
        self._start, self._branches, self._most_nodes, self._cut = start, branches, most_nodes, cut
        self._last_street = PREFLOP if start.street == PREFLOP else RIVER
        self._by_state: dict[Hashable, Node] = {}
        self._by_content: dict[Hashable, Node] = {}
        self._largest = 0

    def node(self, deal: Deal, street: int, raises: int, is_donk: bool, note: Note) -> Node:
        if deal.actor is None:
            return self._closed(deal, street, None, note)
        state = (betting_state(deal), raises, is_donk, note)
        if state not in self._by_state:
            self._check_limits(raises)
            self._by_state[state] = self._decision(Situation(deal, deal.actor, street, raises, is_donk), note)
        return self._by_state[state]

    def _decision(self, situation: Situation, note: Note) -> Node:
        deal, seat, street, raises, _ = situation
        branches, children = self._branches(situation, note), []
        for move, later in branches:
            after = _played(deal, seat, move)
            if after.street == deal.street:
                children.append(self.node(after, street, raises + bool(move.amount), False, later))
            else:
                children.append(self._closed(after, street, seat if move.kind == "call" else None, later))
        actions, below = tuple([move for move, _ in branches]), tuple(children)
        if (content := (seat, deal.pot, actions, below)) not in self._by_content:
            size = 1 + sum([child.size for child in below])
            self._largest = max(self._largest, size)
            self._by_content[content] = Node(
                DECISION,
                street,
                self._paid(deal),
                deal.live,
                deal.pot,
                seat,
                deal.to_call,
                actions,
                below,
                (),
                size,
            )
        return self._by_content[content]

    def _closed(self, deal: Deal, street: int, caller: int | None, note: Note) -> Node:
        """What follows when the betting of a street is over."""
        paid, live = self._paid(deal), deal.live
        if len(live) == 1 or street == self._last_street:
            if (end := (street, paid, live)) not in self._by_content:
                pots = tuple([(amount, tuple(seats)) for amount, seats in ledger_of(deal).pots(live)])
                self._by_content[end] = Node(TERMINAL, street, paid, live, deal.pot, pots=pots)
            return self._by_content[end]
        then = self.node(deal, street + 1, 0, caller is not None and caller == deal.actor, note)
        chance = Node(CHANCE, street, paid, live, deal.pot, children=(then,), size=1 + then.size)
        return self._by_content.setdefault(then, chance)

    def _paid(self, deal: Deal) -> tuple[Amount, ...]:
        return tuple(map(sub, self._start.stacks, ledger_of(deal).stacks))

    def _check_limits(self, raises: int) -> None:
        if raises > MOST_RAISES:
            raise LimitError(f"a street may have {MOST_RAISES} raises at most: make the raises larger")
        states, nodes = len(self._by_state), max(self._largest, 2 * len(self._by_state))
        if states > _QUICK_STATES and nodes > self._most_nodes:
            raise LimitError(
                f"the tree has over {nodes:,} nodes, too many for memory, "
                f"and the limit is {self._most_nodes:,}: {self._cut}"
            )


def _played(deal: Deal, seat: int, move: Move) -> Deal:
    if not move.amount:
        return deal.fold() if move.kind == "fold" else deal.call()
    return raised(deal, seat, move.amount)
