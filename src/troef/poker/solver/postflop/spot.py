"""A question for the solver, checked."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from numbers import Real
from typing import Any, TypeAlias

from troef._support.checks import quote
from troef.cards import Card, Cards, Pile
from troef.cards.pile import poker_names
from troef.errors import IllegalError, NotationError
from troef.poker.amounts import Amount, as_amount, json_number
from troef.poker.ranges import Range
from troef.poker.solver.postflop.locks import AnyLocks, Lock, holdem_range, read_locks
from troef.poker.tournament.amounts import MOST_PLAYERS, Stacks, read_payouts, read_stacks
from troef.poker.tree import AnyLine, AnySizes, Line, Payoffs, Sizes, Tree, postflop_tree, sizes_by_street
from troef.poker.tree.additions import read_lines
from troef.poker.tree.nodes import FLOP, HOLDEM

BOARD_SIZES = HOLDEM.board_sizes[FLOP:]
PLAYERS = ("out of position", "in position")

Chips: TypeAlias = int | float | Decimal


@dataclass(frozen=True, kw_only=True, eq=False)
class Spot:
    """Two ranges, a board, the chips and the tree between them. `read_spot` makes one."""

    ranges: tuple[Range, Range]
    board: Pile
    pot: Amount
    stack: Amount
    """What the shorter player has behind."""
    sizes: Mapping[str, tuple[Sizes, Sizes]]
    """For the board's street and those after it."""
    lines: tuple[str, ...]
    """Those that were added to the tree."""
    after: tuple[str, ...]
    """Actions that were already taken on the first street, so that the tree has no others there."""
    rake: float
    rake_cap: Amount | None
    stacks: tuple[float, ...] | None
    """With prizes: the two players' and then everyone else's."""
    payouts: tuple[float, ...] | None
    tree: Tree
    locks: tuple[Lock, ...] = ()

    def line(self, steps: AnyLine = ()) -> Line:
        """The point after some actions and cards."""
        return Line(self.tree.root, self.board).follow(steps)

    def on(self, board: Pile) -> Spot:
        """The same on another board of the same street."""
        return replace(
            self, board=board, locks=read_locks(Line(self.tree.root, board), self._locks_as_data())
        )

    def later(
        self, line: Line, ranges: tuple[Range, Range], *, sizes: AnySizes = None, **options: Any
    ) -> Spot:
        """The spot from the start of the line's last street, in which the line's actions there are given."""
        count = max((at + 1 for at, step in enumerate(line.steps) if isinstance(step, Card)), default=0)
        start = self.line(line.names[:count]).node
        chips: dict[str, Any] = {"stack": self.stack - start.paid[0]}
        if self.stacks:
            chips = {"stacks": [*self.payoffs.behind(start), *self.stacks[2:]], "payouts": self.payouts}
        return read_spot(
            ranges[0],
            ranges[1],
            board=line.board,
            pot=start.pot,
            sizes=self.sizes if sizes is None else sizes,
            after=line.names[count:],
            rake=self.rake,
            rake_cap=self.rake_cap,
            **chips,
            **options,
        )

    @property
    def payoffs(self) -> Payoffs:
        stacks = self.stacks or (float(self.stack),) * 2
        cap = None if self.rake_cap is None else float(self.rake_cap)
        return Payoffs(stacks[:2], self.rake, cap, self.payouts, stacks[2:])

    def to_dict(self) -> dict[str, Any]:
        return {
            "oop": str(self.ranges[0]),
            "ip": str(self.ranges[1]),
            "board": poker_names(self.board),
            "pot": json_number(self.pot),
            "stack": json_number(self.stack),
            "sizes": {street: [side.to_dict() for side in pair] for street, pair in self.sizes.items()},
            "lines": list(self.lines),
            "after": list(self.after),
            "rake": self.rake,
            "rake_cap": None if self.rake_cap is None else json_number(self.rake_cap),
            "stacks": self.stacks and list(self.stacks),
            "payouts": self.payouts and list(self.payouts),
            "locks": self._locks_as_data(),
        }

    def lock_texts(self) -> dict[str, str]:
        """By line, as in `fold=80%, call=20%`."""
        return {
            line: ", ".join(
                f"{action}={part if isinstance(part, str) else f'{100 * part:g}%'}"
                for action, part in parts.items()
            )
            for line, parts in self._locks_as_data().items()
        }

    def _locks_as_data(self) -> dict[str, dict[str, float | str]]:
        return {", ".join(lock.line.names): lock.to_dict() for lock in self.locks}


def read_spot(
    oop: str | Range,
    ip: str | Range,
    *,
    board: Cards,
    pot: Chips,
    stack: Chips | None = None,
    stacks: Stacks | None = None,
    payouts: Iterable[Chips] | None = None,
    sizes: AnySizes = None,
    lines: Iterable[AnyLine] = (),
    after: AnyLine = (),
    rake: float = 0,
    rake_cap: Chips | None = None,
    locks: AnyLocks = None,
    tree: Tree | None = None,
) -> Spot:
    """Checks the arguments of `solve`. A `tree` stands in for the one that the sizes and lines would give."""
    cards = Pile(board)
    if len(cards) not in BOARD_SIZES:
        raise IllegalError(
            f"the solver starts from a flop, turn or river, not from {quote(f'{cards:poker}')}"
        )
    if isinstance(rake, bool) or not isinstance(rake, Real | Decimal) or not 0 <= float(rake) < 1:
        raise NotationError(f"the rake is a share of the pot below 1, such as 0.05, not {quote(rake)}")
    if (stack is None) == (stacks is None):
        raise NotationError(
            "give either the stack of the shorter player, or everyone's stacks with the payouts"
        )
    if payouts is not None and (stacks is None or rake):
        raise NotationError("payouts need everyone's stacks, the two players' first, and go without rake")
    everyone = None if stacks is None else tuple(read_stacks(stacks, MOST_PLAYERS)[0])
    prizes = None if payouts is None or everyone is None else tuple(read_payouts(payouts, len(everyone)))
    ranges = holdem_range(oop), holdem_range(ip)
    chips = _above_zero("the pot", pot), _above_zero("the stack", min(everyone[:2]) if everyone else stack)
    street, added = HOLDEM.board_sizes.index(len(cards)), read_lines(lines)
    by_street = sizes_by_street(sizes, street)
    tree = tree or postflop_tree(*chips, street, by_street, lines=added, after=after)
    if (tree.start.street, tree.start.pot, tree.start.stacks) != (street, chips[0], (chips[1],) * 2):
        raise IllegalError("the tree is of another spot")
    return Spot(
        ranges=ranges,
        board=cards,
        pot=chips[0],
        stack=chips[1],
        sizes=by_street,
        lines=tuple(", ".join(map(str, line)) for line in added),
        after=Line(tree.root).follow(after).names,
        rake=float(rake),
        rake_cap=None if rake_cap is None else _amount("the rake cap", rake_cap),
        stacks=everyone if prizes else None,
        payouts=prizes,
        tree=tree,
        locks=read_locks(Line(tree.root, cards), locks),
    )


def _amount(name: str, value: object) -> Amount:
    if isinstance(value, float):
        value = Decimal(int(value)) if value.is_integer() else Decimal(str(round(value, 9)))
    return as_amount(name, value)


def _above_zero(name: str, value: object) -> Amount:
    if not (amount := _amount(name, value)):
        raise NotationError(f"{name} must be more than 0")
    return amount
