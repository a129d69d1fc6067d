"""Lines before the flop, in which a seat may be named: `BTN raise, BB call` leaves out the folds."""

from __future__ import annotations

import re
from collections.abc import Sequence

from troef._support.checks import listed, quote
from troef.errors import IllegalError
from troef.poker.positions import positions
from troef.poker.solver.preflop.sizes import seat_at
from troef.poker.tree import DECISION, AnyLine, Line, Tree
from troef.poker.tree.lines import Step, read_move, steps_in
from troef.poker.tree.nodes import FOLD

_VERBS = {
    r"(?:[3-6]|three|four|five)[- ]?bets?|squeezes?|raises|opens|re-?raises?": "raise",
    r"(?:is |goes )all[- ]?in|shoves|jams|push(?:es)?": "all-in",
    r"calls|limps|completes?": "call",
    r"folds": "fold",
    r"checks": "check",
}


def follow(tree: Tree, names: Sequence[str], line: AnyLine, *, to_the_end: bool = False) -> Line:
    """A seat alone stops at its turn. With `to_the_end`, those who are left out after a named seat fold."""
    here, is_named = Line(tree.root), False
    for step in steps_in(line):
        seat, action = _split(step, names)
        if seat is not None:
            here, is_named = _folded_to(here, seat, names), True
        if action:
            here = here.then(action)
    while to_the_end and is_named and FOLD in here.node.actions:
        here = here.then(FOLD)
    return here


def seat_named(word: str, names: Sequence[str]) -> int | None:
    """A seat goes by its player's name or by its position."""
    folded, seats = [name.casefold() for name in names], positions(len(names))
    if word.casefold() in folded:
        return folded.index(word.casefold())
    return seats.index(position) if (position := seat_at(word, seats)) else None


def _split(step: Step, names: Sequence[str]) -> tuple[int | None, Step]:
    if not isinstance(step, str) or read_move(step):
        return None, step
    words = step.replace(":", " ").split()
    for cut in range(min(len(words), 8), -1, -1):
        seat, action = seat_named(" ".join(words[:cut]), names), " ".join(words[cut:]).lower()
        for spellings, verb in _VERBS.items():
            action = re.sub(rf"^(?:{spellings})\b", verb, action)
        if seat is not None or (not cut and read_move(action)):
            return seat, action.removesuffix("bb").strip()
    return None, step


def _folded_to(here: Line, seat: int, names: Sequence[str]) -> Line:
    start = here
    while here.node.kind == DECISION and here.node.player != seat and FOLD in here.node.actions:
        here = here.then(FOLD)
    if here.node.kind != DECISION or here.node.player != seat:
        left = listed((quote(names[other]) for other in start.node.live), "and")
        raise IllegalError(f"{quote(names[seat])} does not come to act {start.place}: {left} are in the hand")
    return here
