"""Lines that are added to a tree, whatever its sizes say."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

from troef._support.checks import quote
from troef.errors import IllegalError, LimitError, NotationError
from troef.poker.amounts import as_amount
from troef.poker.rules.deal import choices
from troef.poker.tree.builder import MOST_NODES, WHAT_TO_CUT, Situation, Start, Tree, grow
from troef.poker.tree.lines import AnyLine, action_number, read_card, read_move, steps_in
from troef.poker.tree.nodes import CALL, CHECK, FOLD, Move

MOST_LINES = 1000

Menu: TypeAlias = Callable[[Situation], Sequence[Move]]
"""Gives the actions of a decision: fold, check or call, then what `raises_to` gives."""

_Remainders: TypeAlias = tuple[
    tuple[int, int], ...
]  # Of each line that leads here: its number, and its step.


def build(
    start: Start,
    menu: Menu,
    lines: Iterable[AnyLine] = (),
    *,
    most_nodes: int = MOST_NODES,
    cut: str = WHAT_TO_CUT,
) -> Tree:
    """The tree of the menu's actions and those of the lines. A line's cards are passed over."""
    added = read_lines(lines)
    taken: list[list[Move]] = [[] for _ in added]

    def branches(situation: Situation, here: _Remainders) -> list[tuple[Move, _Remainders]]:
        moves = menu(situation)
        if not here:
            return [(move, ()) for move in moves]
        meant = [_meant(added[line], step, situation, moves) for line, step in here]
        later: dict[Move, list[tuple[int, int]]] = {move: [] for move in (*moves, *meant)}
        for (line, step), move in zip(here, meant, strict=True):
            taken[line].append(move)
            if step + 1 < len(added[line]):
                later[move].append((line, step + 1))
        return [(move, tuple(later[move])) for move in sorted(later, key=lambda m: (m != FOLD, m.amount))]

    tree = grow(start, branches, tuple((line, 0) for line in range(len(added))), most_nodes, cut)
    for line, moves in zip(added, taken, strict=True):
        if len(moves) < len(line):
            raise IllegalError(f"the added line {_text(line)} goes on after the betting is over")
    return tree


def read_lines(lines: Iterable[AnyLine]) -> list[tuple[Move, ...]]:
    """The actions of each line, as typed."""
    if not isinstance(lines, Iterable):
        raise NotationError(f"lines are a list such as ['check, bet 37'], not {quote(lines)}")
    found = []
    for count, line in enumerate([lines] if isinstance(lines, str) else lines):
        if count == MOST_LINES:
            raise LimitError(f"{MOST_LINES:,} lines may be added at most")
        moves = []
        for step in steps_in(line):
            if move := read_move(step):
                moves.append(Move(move.kind, as_amount("a bet", move.amount)))
            elif read_card(step) is None:
                raise NotationError(
                    f"{quote(step)} is no action or card: write a line as 'check, bet 37, call'"
                )
        if moves:
            found.append(tuple(moves))
    return found


def _meant(line: Sequence[Move], step: int, situation: Situation, moves: Sequence[Move]) -> Move:
    """A size keeps its amount to the last decimal, unless that is all that anyone can match, or more."""
    typed, deal = line[step], situation.deal
    if typed in ((FOLD, CALL) if deal.to_call else (CHECK,)):
        return typed
    if deal.raise_range and typed.kind in ("all-in", "raise" if situation.level else "bet"):
        if typed.kind == "all-in" or typed.amount >= situation.effective:
            return situation.raises_to([situation.effective])[0]
        if not typed.amount:
            return moves[action_number(moves, typed, f"in the added line {_text(line)}")]
        if typed.amount >= deal.raise_range[0]:
            return typed
    allowed = choices(deal) if situation.level else choices(deal).replace("raise to", "bet")
    allowed = allowed if deal.to_call else allowed.removeprefix("fold").lstrip(", ").removeprefix("or ")
    raise IllegalError(
        f"'{typed}' cannot be played in the added line {_text(line)}: the player may {allowed}"
    )


def _text(line: Sequence[Move]) -> str:
    return quote(", ".join(map(str, line)))
