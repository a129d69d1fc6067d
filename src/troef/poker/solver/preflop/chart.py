"""The ranges of a solved hand of push or fold."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import Any, TypeAlias, final

from troef._support.checks import listed, quote, whole_number
from troef.cards import Cards, Pile
from troef.errors import IllegalError, NotationError
from troef.poker.ranges.hand_classes import masks_of
from troef.poker.ranges.range import Range, weights_of
from troef.poker.solver.preflop.lineup import Lineup
from troef.poker.solver.preflop.showdowns import COMBOS, HAND_CLASSES
from troef.poker.solver.preflop.sizes import MOST_LIVE
from troef.poker.solver.preflop.solution import PreflopSolution
from troef.poker.tree import DECISION, Line, Tree

Turn: TypeAlias = tuple[int, tuple[int, ...]]
"""A seat that is to act, and the seats before it that are all in."""

_FIRST_COMBOS = COMBOS.cumsum() - COMBOS


def read_turn(players: int, seat: object, all_in: object) -> Turn:
    seat = whole_number("a seat", seat, 0, players - 1)
    if not isinstance(all_in, Iterable):
        raise NotationError(f"all_in is a list of seats, such as [0], not {quote(all_in)}")
    before = tuple(sorted({whole_number("a seat", other, 0, players - 1) for other in all_in}))
    if before and before[-1] >= seat:
        raise IllegalError(
            f"seat {before[-1]} does not act before seat {seat}, so it cannot be all in already"
        )
    if len(before) >= MOST_LIVE:
        raise IllegalError(f"once {MOST_LIVE} are all in, the rest fold")
    if not before and seat == players - 1:
        raise IllegalError("when all fold the big blind has won: name a seat that is all in")
    return seat, before


def line_to(tree: Tree, turn: Turn) -> Line | None:
    """None if the seat has no decision there, because its blind or ante has done all that it can."""
    (seat, all_in), line = turn, Line(tree.root)
    while line.node.kind == DECISION and line.node.player < seat:
        line = line.then(line.node.actions[-1 if line.node.player in all_in else 0])
    return line if line.node.kind == DECISION and line.node.player == seat else None


@final
class PushFoldChart:
    """Every seat's range to push and to call. Seats count from 0, in order of action."""

    def __init__(
        self, _lineup: Lineup, _tree: Tree, _solution: PreflopSolution, _fixed: frozenset[Turn]
    ) -> None:
        self._lineup, self._tree, self._solution, self._fixed = _lineup, _tree, _solution, _fixed

    @property
    def game(self) -> str:
        """What was solved: `push or fold`. Its equilibrium is none of a game that has smaller raises."""
        return "push or fold"

    @property
    def note(self) -> str:
        """The same in a sentence, with what to use otherwise."""
        return "only all in or fold was allowed; smaller raises often do better, and troef preflop has them"

    @property
    def names(self) -> tuple[str, ...]:
        """As they were given, or else the positions."""
        return self._lineup.names

    @property
    def stacks(self) -> tuple[float, ...]:
        """In big blinds, before the antes and blinds."""
        return self._lineup.stacks

    @property
    def unit(self) -> str:
        """Of the values, the gains and the exploitability: `big blinds` or `prize money`."""
        return self._lineup.unit

    @property
    def values(self) -> tuple[float, ...]:
        """What each seat has after the hand, on average."""
        return self._solution.values

    @property
    def exploitability(self) -> float:
        """The most that a seat would gain in this hand by playing otherwise."""
        return self._solution.exploitability

    @property
    def exact(self) -> bool:
        """Whether values and gains are exact for these ranges in this game, as they are for two players."""
        return len(self.stacks) == 2

    def range(self, seat: int, *, all_in: Iterable[int] = ()) -> Range:
        """The hands with which a seat goes all in, when those before it have folded but for `all_in`."""
        turn = read_turn(len(self.stacks), seat, all_in)
        if not (line := line_to(self._tree, turn)):
            return Range("random")
        node = self._solution.node(line.names)
        return node.range(node.actions[1]) if len(node.actions) > 1 else Range("")

    def gains(self, seat: int, *, all_in: Iterable[int] = ()) -> dict[str, float]:
        """For each hand class, such as `K9s`: what going all in gains there over folding."""
        if not (line := line_to(self._tree, read_turn(len(self.stacks), seat, all_in))):
            return dict.fromkeys(HAND_CLASSES, 0.0)
        values = self._solution.node(line.names).action_values[-1, _FIRST_COMBOS]
        return dict(zip(HAND_CLASSES, values.tolist(), strict=True))

    def gain(self, seat: int, hand: Cards, *, all_in: Iterable[int] = ()) -> float:
        """The same for one hand, such as `K9s` or `Kh9h`."""
        return self.gains(seat, all_in=all_in)[hand_class_of(hand)]

    def title(self, seat: int, *, all_in: Iterable[int] = ()) -> str:
        """Such as `SB pushes` or `BB calls CO and SB`."""
        seat, before = read_turn(len(self.stacks), seat, all_in)
        pushers = [self.names[other] for other in before]
        return f"{self.names[seat]} {'calls ' + listed(pushers, 'and') if pushers else 'pushes'}"

    def _turns(self) -> Iterator[Turn]:
        """In the order of the seats. A big blind to whom all fold has no turn."""
        for seat in range(len(self.stacks)):
            for count in range(seat == len(self.stacks) - 1, MOST_LIVE):
                yield from ((seat, all_in) for all_in in combinations(range(seat), count))

    def to_dict(self) -> dict[str, Any]:
        """The chart as JSON data."""
        return {
            "game": self.game,
            "note": self.note,
            "exact": self.exact,
            "unit": self.unit,
            "exploitability": self.exploitability,
            **self._lineup.to_dict(),
            "players": [
                {"name": name, "stack": stack, "value": value}
                for name, stack, value in zip(self.names, self.stacks, self.values, strict=True)
            ],
            "ranges": [
                {
                    "seat": seat,
                    "all_in": list(all_in),
                    "range": str(hands := self.range(seat, all_in=all_in)),
                    "share": hands.share,
                    "fixed": (seat, all_in) in self._fixed,
                    "gains": self.gains(seat, all_in=all_in),
                }
                for seat, all_in in self._turns()
            ],
        }

    def __repr__(self) -> str:
        pushes = (f"{name} {self.range(seat).share:.1%}" for seat, name in enumerate(self.names[:-1]))
        return f"<PushFoldChart: {', '.join(pushes)}>"

    def _repr_html_(self) -> str:
        from troef._support.html import render

        last = len(self.stacks) - 1
        turns = [*((seat, ()) for seat in range(last)), (last, (last - 1,))]
        ranges = [
            (self.title(turn[0], all_in=turn[1]), self.range(turn[0], all_in=turn[1])) for turn in turns
        ]
        return render(__package__, "chart.html", ranges=ranges, note=self.note)


def hand_class_of(hand: Cards) -> str:
    masks = weights_of(Range(hand if isinstance(hand, str) else [Pile(hand)]))
    classes = [name for name in HAND_CLASSES if any(mask in masks for mask in masks_of(name))]
    if len(classes) != 1:
        raise NotationError(f"{quote(hand)} is not one hand, such as K9s, K9o or Kh9h")
    return classes[0]
