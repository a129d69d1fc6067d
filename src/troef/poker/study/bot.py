"""A bot that plays Troef's solutions where it has them, and like `regular` elsewhere."""

from __future__ import annotations

from collections import Counter
from contextlib import suppress
from functools import lru_cache
from random import Random
from typing import final

from troef.cards import Pile
from troef.errors import TroefError
from troef.poker.ranges.hand_classes import pile_of
from troef.poker.rules.action import Action
from troef.poker.rules.deal import View, setup_of
from troef.poker.solver import Decision, Solution
from troef.poker.solver.postflop.isomorphism import PERMUTATIONS
from troef.poker.study.library import Library
from troef.poker.study.played import NotGradedError, Played, played_from
from troef.poker.study.preflop import flop_ranges, flop_seats
from troef.poker.study.solutions import solved_preflop, topic_of
from troef.poker.study.stakes import Stakes
from troef.poker.study.translation import translate
from troef.poker.table.regular import regular
from troef.poker.tree import FLOP, HOLDEM, Line, Move

_NEAR = 1.4  # A bet or a stack within this factor of the solution's is taken for it.


@final
class SolvedBot:
    """Before the flop it solves each kind of table once, and keeps that in the library.

    After the flop it plays a solution of the library that has its ranges and its flop, but for suit names.
    """

    def __init__(self, library: Library | None = None) -> None:
        self._library = library = library or Library()
        self._solve = lru_cache(8)(lambda plan: solved_preflop(plan, library))
        self._open = lru_cache(2)(library.open)
        self._counts = Counter[tuple[bool, bool]]()

    def __call__(self, view: View, generator: Random) -> Action:
        action = None
        with suppress(NotGradedError):
            hand, order = played_from(setup_of(view), view.turns, view.board)
            found = (
                self._postflop(hand, view.hole)
                if view.board
                else self._preflop(hand, order.index(view.seat), view.hole)
            )
            action = found and _action(*found, view, generator)
        self._counts[bool(view.board), bool(action)] += 1
        return action or regular(view, generator)

    @property
    def summary(self) -> str:
        """How often it has played from a solution so far, in words."""
        parts = [
            f"{solved / (solved + other):.0%} of its {solved + other:,} decisions {when} the flop"
            for when, is_after in (("before", False), ("after", True))
            if (solved := self._counts[is_after, True]) + (other := self._counts[is_after, False])
        ]
        return f"played from a solution in {' and '.join(parts)}" if parts else "had no decision"

    def _preflop(self, hand: Played, seat: int, hole: Pile) -> tuple[Decision, Pile] | None:
        found = translate(hand, len(hand.acts), Stakes(), seat)
        node = Line(found.plan.tree.root).follow(found.line).node
        if len(node.actions) < 2 or node.player != seat + found.added_seats:
            return None
        return self._solve(found.plan).node(found.line), hole

    def _postflop(self, hand: Played, hole: Pile) -> tuple[Decision, Pile] | None:
        if len(hand.who_sees(FLOP)) > 2:
            return None
        flop, seats = Pile(hand.board[: HOLDEM.board_sizes[FLOP]]), flop_seats(hand)
        paid = hand.paid_before(FLOP)
        depth = min(hand.stacks[seat] - paid[seat] for seat in seats) / (hand.antes + sum(paid))
        for entry in self._library.entries(topic=topic_of(*flop_ranges(hand, Stakes(), self._solve), flop)):
            with suppress(TroefError, NotGradedError):
                solution = self._open(entry.key)
                if (
                    isinstance(solution, Solution)
                    and 1 / _NEAR < float(solution.stack / solution.pot) / depth < _NEAR
                ):
                    names = next(
                        names for names in PERMUTATIONS if _renamed(flop, names).mask == solution.board.mask
                    )
                    return solution.node(_line_in(solution, hand, names)), _renamed(hole, names)
        return None


def _renamed(cards: Pile, names: tuple[int, ...]) -> Pile:
    return pile_of(sum(1 << names[card.index] for card in cards))


def _line_in(solution: Solution, hand: Played, names: tuple[int, ...]) -> tuple[str, ...]:
    """Each bet is taken for the one of the tree that is the most alike as a share of the pot."""
    line, street = solution.spot.line(), FLOP
    for number, act in [*((n, act) for n, act in enumerate(hand.acts) if act.street), (len(hand.acts), None)]:
        while street < (act.street if act else HOLDEM.board_sizes.index(len(hand.board))):
            street += 1
            line = line.then(_renamed(Pile([hand.board[HOLDEM.board_sizes[street] - 1]]), names)[0])
        if act and act.kind in ("bet", "raise"):
            pot = hand.antes + sum(hand.paid_before(street)) + sum(hand.bets(street, number))
            ratios = {
                move: float(move.amount / line.node.pot) / (act.total / pot) for move in line.node.actions
            }
            near = [move for move, ratio in ratios.items() if 1 / _NEAR < ratio < _NEAR]
            if not near:
                raise NotGradedError("the solution has no such size")
            line = line.then(min(near, key=lambda move: abs(ratios[move] - 1)))
        elif act:
            line = line.then(Move(act.kind))
    return line.names


def _action(node: Decision, hole: Pile, view: View, generator: Random) -> Action | None:
    """A raise keeps its size beside the pot."""
    if (place := node.index(hole)) is None or bool(node.to_call) != bool(view.to_call):
        return None
    (move,) = generator.choices(node.moves, node.strategy[:, place].tolist())
    if not move.amount or not view.raise_range:
        return Action.fold() if move.kind == "fold" else Action.call()
    least, most = view.raise_range
    scale = float(view.pot + view.to_call) / float(node.pot + node.to_call)
    total = round(float(move.amount) * scale / float(view.chip)) * view.chip
    return Action.raise_to(most if move.kind == "all-in" else min(max(total, least), most))
