"""A line: the actions and cards that lead from the start of a tree to some point in it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from functools import lru_cache
from itertools import islice
from typing import NamedTuple, TypeAlias, TypeVar

from troef._support.checks import check_length, listed, quote
from troef.cards import Card, Pile
from troef.cards.pile import cards_in
from troef.errors import IllegalError, LimitError, NotationError
from troef.poker.tree.nodes import CHANCE, DECISION, HOLDEM, TERMINAL, Move, Node, trimmed

Step: TypeAlias = str | Move | Card
AnyLine: TypeAlias = str | Iterable[Step]

_Typed = TypeVar("_Typed")

_MOST_STEPS = 1000
_KINDS = {
    "fold": "f",
    "check": "x",
    "call": "c limp",
    "bet": "b",
    "raise": "r open",
    "all-in": "a allin jam shove",
}
_KIND_OF = {word: kind for kind, words in _KINDS.items() for word in (kind, *words.split())}
_ACTION = re.compile(r"([a-z]+|all[- ]in)(?: to)? ?([0-9]{1,20}(?:\.[0-9]{1,20})?|\.[0-9]{1,20})?")
_SHARE_OF_POT = re.compile(r"(?:b|bet) ?([0-9]{1,4}(?:\.[0-9]{1,6})?) ?%", re.IGNORECASE)


class Line(NamedTuple):
    """A point in a tree and the way there. Begin with `Line(tree.root, board)`."""

    node: Node
    board: Pile = Pile()
    names: tuple[str, ...] = ()
    """The label of each action, and each card."""
    steps: tuple[int | Card, ...] = ()
    """The number of each action, and each card."""
    moved: tuple[tuple[Move, Move], ...] = ()
    """Each size that the tree does not have, as it was typed and as it was taken."""

    def follow(self, line: AnyLine) -> Line:
        for step in steps_in(line):
            self = self.then(step)
        return self

    def then(self, step: Step) -> Line:
        node, board, names, steps, moved = self
        if node.kind == DECISION:
            step = self._in_chips(step)
            number = self.action(step)
            taken, typed = node.actions[number], read_move(step)
            if typed and typed.amount and typed.amount != taken.amount:
                moved = (*moved, (typed, taken))
            return Line(node.children[number], board, (*names, str(taken)), (*steps, number), moved)
        card = read_card(step)
        if node.kind == TERMINAL or card is None:
            raise IllegalError(f"{quote(str(step))} cannot come {self.place}: {self._what_comes}")
        if card in board:
            raise IllegalError(f"{card:poker} is on the board already")
        return Line(node.children[0], board + card, (*names, f"{card:poker}"), (*steps, card), moved)

    def action(self, step: object) -> int:
        """The number of an action here."""
        return action_number(self.node.actions, self._in_chips(step), self.place)

    def _in_chips(self, step: _Typed) -> _Typed | str:
        """`bet 33%` as an amount. Any other step stays as it is."""
        found = _SHARE_OF_POT.fullmatch(step.strip()) if isinstance(step, str) else None
        if not found or self.node.to_call:
            return step
        percent = Decimal(self.node.pot) / 100
        amount = round(Decimal(found[1]) * percent, 9)
        gap, nearest = min(
            ((abs(move.amount - amount), move.amount) for move in self.node.actions), default=(0, 0)
        )
        return (
            f"bet {trimmed(nearest if nearest and gap <= percent / 2 else amount)}"  # Trees round to chips.
        )

    def choices(self) -> tuple[str, ...]:
        """The actions or cards that can come next."""
        if self.node.kind == CHANCE:
            return tuple(f"{card:poker}" for card in HOLDEM.deck - self.board)
        return self.node.labels

    def check_decision(self) -> None:
        if self.node.kind != DECISION:
            raise IllegalError(f"nobody is to act {self.place}: {self._what_comes}")

    def check_card(self) -> None:
        if self.node.kind != CHANCE:
            what = f"a player is to {listed(self.node.labels)}" if self.node.actions else self._what_comes
            raise IllegalError(f"no card comes {self.place}, as {what}: give a line that ends a street")

    @property
    def place(self) -> str:
        return f"after {', '.join(self.names)}" if self.names else "at the start"

    @property
    def notes(self) -> tuple[str, ...]:
        """A sentence for each size that was moved."""
        return tuple(
            f"the tree has no {typed}, so this is the nearest, {taken}" for typed, taken in self.moved
        )

    @property
    def _what_comes(self) -> str:
        if self.node.kind == CHANCE:
            return f"a card comes next, such as {self.choices()[0]}"
        is_over = self.node.street or len(self.node.live) == 1
        return "the hand is over" if is_over else "the betting before the flop is over"


def steps_in(line: AnyLine) -> list[Step]:
    if isinstance(line, str):
        check_length("a line", line)
        line = filter(None, map(str.strip, re.split("[,;]", line)))
    if not isinstance(line, Iterable):
        raise NotationError(f"a line is text such as 'check, bet 50', or a list of those, not {quote(line)}")
    steps = list(islice(line, _MOST_STEPS + 1))
    if len(steps) > _MOST_STEPS:
        raise LimitError(f"a line may have {_MOST_STEPS:,} actions and cards at most")
    for step in steps:
        if not isinstance(step, str | Move | Card):
            raise NotationError(f"{quote(step)} is no action or card")
    return steps


def action_number(actions: Sequence[Move], step: object, place: str) -> int:
    """Which action is meant. `x` and `b50` are short forms, and `bet` will do where there is one size.

    A size that is not among them is the nearest one, if that is within a tenth of it.
    """
    if typed := read_move(step):
        kinds = (typed.kind, "all-in") if typed.amount and typed.kind in ("bet", "raise") else (typed.kind,)
        fits = [action for action in actions if action.kind in kinds]
        if typed.amount and fits:
            distance, nearest = min((abs(Decimal(fit.amount - typed.amount)), fit) for fit in fits)
            fits = [nearest] if 10 * distance <= typed.amount else []
        if len(fits) == 1:
            return actions.index(fits[0])
    typed_text = str(step) if isinstance(step, Move | Card) else step
    raise IllegalError(f"{quote(typed_text)} is no action {place}: it may be {listed(actions)}")


def read_move(step: object) -> Move | None:
    """The action as it was typed, with an amount of 0 if it has none."""
    return step if isinstance(step, Move) else _move_in(step) if isinstance(step, str) else None


def read_card(step: Step) -> Card | None:
    return step if isinstance(step, Card) else _card_in(step) if isinstance(step, str) else None


@lru_cache(1024)
def _move_in(text: str) -> Move | None:
    found = _ACTION.fullmatch(" ".join(text.lower().split()))
    if not found or not (kind := _KIND_OF.get(found[1].replace(" ", "-"))):
        return None
    amount = Decimal(found[2] or 0)
    if found[2] and not amount:
        return None
    return Move(kind, int(amount) if amount == int(amount) else amount)


@lru_cache(256)
def _card_in(text: str) -> Card | None:
    cards = cards_in(text)
    return cards[0] if len(cards) == 1 else None
