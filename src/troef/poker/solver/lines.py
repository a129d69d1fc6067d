"""A line: the actions and cards that lead from the start of a spot to some point in it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache
from itertools import islice
from typing import NamedTuple, TypeAlias

from troef._support.checks import check_length, listed, quote
from troef.cards import Card, Pile
from troef.cards.pile import cards_in
from troef.errors import IllegalError, LimitError, NotationError
from troef.poker.solver.game import DEAL, DECISION, END
from troef.poker.solver.spot import HOLDEM
from troef.poker.solver.tree import Betting

AnyLine: TypeAlias = str | Iterable[str | Card]

_MOST_STEPS = 1000
_SHORT = {"x": "check", "c": "call", "f": "fold", "b": "bet", "r": "raise", "a": "all-in", "allin": "all-in"}
_ACTION = re.compile(r"([a-z]+|all[- ]in)(?: to)? ?([0-9]{1,20}(?:\.[0-9]{1,20})?)?")


class Line(NamedTuple):
    point: Betting
    board: Pile
    names: tuple[str, ...] = ()
    steps: tuple[int | Card, ...] = ()
    """The number of each action, and each card."""

    def then(self, word: str | Card) -> Line:
        if self.point.kind == DECISION:
            number = self.action(word)
            name = self.point.actions[number]
            return Line(self.point.children[number], self.board, (*self.names, name), (*self.steps, number))
        card = word if isinstance(word, Card) else _card(word)
        if self.point.kind == END or card is None:
            raise IllegalError(f"{quote(str(word))} cannot come {self.place}: {self._what_comes}")
        if card in self.board:
            raise IllegalError(f"{card:poker} is on the board already")
        return Line(
            self.point.children[0], self.board + card, (*self.names, f"{card:poker}"), (*self.steps, card)
        )

    def action(self, word: object) -> int:
        actions = self.point.actions
        return actions.index(word) if word in actions else action_number(actions, word, self.place)

    def choices(self) -> tuple[str, ...]:
        if self.point.kind == DEAL:
            return tuple(f"{card:poker}" for card in HOLDEM.deck - self.board)
        return self.point.actions

    def check_decision(self) -> None:
        if self.point.kind != DECISION:
            raise IllegalError(f"nobody is to act {self.place}: {self._what_comes}")

    @property
    def place(self) -> str:
        return f"after {', '.join(self.names)}" if self.names else "at the start"

    @property
    def _what_comes(self) -> str:
        if self.point.kind == END:
            return "the hand is over"
        return f"a card comes next, such as {self.choices()[0]}"


def follow(start: Line, line: AnyLine) -> Line:
    if isinstance(line, str):
        check_length("a line", line)
        line = filter(None, map(str.strip, re.split("[,;]", line)))
    if not isinstance(line, Iterable):
        raise NotationError(f"a line is text such as 'check, bet 50', or a list of those, not {quote(line)}")
    words = list(islice(line, _MOST_STEPS + 1))
    if len(words) > _MOST_STEPS:
        raise LimitError(f"a line may have {_MOST_STEPS:,} actions and cards at most")
    for word in words:
        if not isinstance(word, str | Card):
            raise NotationError(f"{quote(word)} is no action or card")
        start = start.then(word)
    return start


def action_number(actions: tuple[str, ...], word: object, place: str) -> int:
    """Its name may be short, as in `x` or `b50`, and needs no amount where only one fits."""
    if isinstance(word, str) and (found := _ACTION.fullmatch(" ".join(word.lower().split()))):
        kind = _SHORT.get(found[1], found[1].replace(" ", "-"))
        kinds = (kind, "all-in") if found[2] and kind in ("bet", "raise") else (kind,)
        fits = [
            number
            for number, (name, _, amount) in enumerate(action.partition(" ") for action in actions)
            if name in kinds and (not found[2] or (amount and Decimal(amount) == Decimal(found[2])))
        ]
        if len(fits) == 1:
            return fits[0]
    raise IllegalError(f"{quote(word)} is no action {place}: it may be {listed(actions)}")


@lru_cache(256)
def _card(word: str) -> Card | None:
    cards = cards_in(word)
    return cards[0] if len(cards) == 1 else None
