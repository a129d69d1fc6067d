"""Poker in numbers, as a learner takes it: a view as an array, and an action as an index."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence, Set
from decimal import Decimal
from itertools import accumulate, islice, pairwise
from numbers import Real
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from troef._support.checks import listed, quote, whole_number
from troef.cards.card import DECK
from troef.errors import IllegalError, LimitError, NotationError
from troef.poker import Action, Deal, View
from troef.poker.games import GAMES, Game
from troef.poker.rules import by_seat, check_players

Number: TypeAlias = float | Decimal

BIG_BLIND = 100  # chips
BLINDS = (BIG_BLIND // 2, BIG_BLIND)
DEEPEST_STACK = 10_000  # big blinds
USUAL_SIZES = (0.33, 0.5, 0.75, 1, 2)
MOST_SIZES = 13
LEAST_SIZE, LARGEST_SIZE = 0.1, 100


class Encoding:
    """The observations and the actions of a table. The kernel's batch does the same for hold'em."""

    def __init__(self, game: Game, players: int, sizes: Iterable[Number]) -> None:
        self.players = whole_number("players", players)
        check_players(self.players, game)
        self.sizes = _read_sizes(sizes)
        """In hundredths of the pot."""
        self.names = ("fold", "call", *(f"raise {size}%" for size in self.sizes), "all-in")
        widths = {
            "hole": len(DECK),
            "board": len(DECK),
            "street": len(game.streets),
            "seat": self.players,
            "pot": 1,
            "to_call": 1,
            "least_raise": 1,
            "stacks": self.players,
            "bets": self.players,
            "live": self.players,
            "raises": len(game.streets) * self.players,
        }
        ends = [0, *accumulate(widths.values())]
        self.layout = {name: slice(*span) for name, span in zip(widths, pairwise(ends), strict=True)}
        self.features = ends[-1]

    def highest(self, blinds: float) -> NDArray[np.float32]:
        """The most that each column can hold, with this many big blinds at the table."""
        row = np.full(self.features, blinds, np.float32)
        for name in ("hole", "board", "street", "seat", "live"):
            row[self.layout[name]] = 1
        return row

    def observe(self, view: View) -> NDArray[np.float32]:
        if not isinstance(view, View):
            raise NotationError(f"an observation is made from deal.view(seat), not from {quote(view)}")
        if len(view.stacks) != self.players:
            raise IllegalError(f"this view is of {len(view.stacks)} players, and not of {self.players}")
        streets, is_turn = GAMES[view.game].streets, view.actor == view.seat
        counted = {
            "hole": [card.index for card in view.hole],
            "board": [card.index for card in view.board],
            "street": [streets.index(view.street)],
            "seat": [view.seat],
            "live": view.live,
            "raises": [
                streets.index(turn.street) * self.players + turn.seat
                for turn in view.turns
                if turn.kind in ("bet", "raise")
            ],
        }
        amounts = {
            "pot": [view.pot],
            "to_call": [view.to_call if is_turn else 0],
            "least_raise": [allowed[0] if is_turn and (allowed := view.raise_range) else 0],
            "stacks": view.stacks,
            "bets": view.bets,
        }
        ones = [self.layout[name].start + place for name, places in counted.items() for place in places]
        row = np.bincount(ones, minlength=self.features).astype(np.float32)
        for name, chips in amounts.items():
            row[self.layout[name]] = [amount / view.min_bet for amount in chips]
        return row

    def choices(self, state: Deal | View) -> dict[int, Action]:
        """What the actor may do, by number. No two numbers mean the same."""
        if not isinstance(state, Deal | View):
            raise NotationError(f"actions are those of a Deal or of a view, not of {quote(state)}")
        if state.actor is None:
            return {}
        owed = state.to_call
        choices = {0: Action.fold(), 1: Action.call()} if owed else {1: Action.check()}
        if allowed := state.raise_range:
            level, pot = state.bets[state.actor] + owed, (state.pot + owed) // state.chip
            for number, size in enumerate(self.sizes, 2):
                total = level + pot * size // 100 * state.chip
                if allowed[0] <= total < allowed[1]:
                    choices[number] = Action.raise_to(total)
            choices[len(self.names) - 1] = Action.raise_to(allowed[1])
        return choices

    def mask(self, state: Deal | View) -> NDArray[np.bool_]:
        mask = np.zeros(len(self.names), np.bool_)
        mask[list(self.choices(state))] = True
        return mask

    def action(self, state: Deal | View, answer: object) -> Action:
        choices, number = self.choices(state), action_number(answer)
        if number not in choices:
            raise IllegalError(self.refusal(state, number))
        return choices[number]

    def refusal(self, state: Deal | View, number: int) -> str:
        if state.actor is None:
            return f"cannot take action {quote(number)}: nobody is to act"
        return f"seat {state.actor} {refusal(number, self.choices(state), self.names)}"


def action_number(action: Any) -> int:
    """Policies often answer with an array that holds one number."""
    is_boxed = isinstance(action, np.ndarray) and action.size == 1
    return whole_number("an action", action.item() if is_boxed else action)


def refusal(number: int, legal: Iterable[int], names: Sequence[str]) -> str:
    def named(action: int) -> str:
        return f"{action} ({names[action]})" if 0 <= action < len(names) else quote(action)

    return f"cannot take action {named(number)}, but may take {listed(map(named, legal))}"


def read_stacks(stack: Number | Iterable[Number], players: int) -> list[int]:
    """Each seat's chips, from big blinds."""
    is_list = isinstance(stack, Iterable) and not isinstance(stack, str)
    stacks = by_seat("stacks", stack, "[100, 40]") if is_list else [stack] * players
    if len(stacks) != players:
        raise IllegalError(
            f"stack has {len(stacks)} numbers for {players} players: give one, or one for each"
        )
    return [_hundredths("a stack in big blinds", each, 1, DEEPEST_STACK) for each in stacks]


def _read_sizes(sizes: Iterable[Number]) -> list[int]:
    if not isinstance(sizes, Iterable) or isinstance(sizes, str | bytes | Mapping | Set):
        raise NotationError(f"sizes must be shares of the pot, such as [0.5, 1], not {quote(sizes)}")
    given = list(islice(sizes, MOST_SIZES + 1))
    if len(given) > MOST_SIZES:
        raise LimitError(f"there may be {MOST_SIZES} sizes at most")
    read = [_hundredths("a share of the pot", size, LEAST_SIZE, LARGEST_SIZE) for size in given]
    if read != sorted(set(read)):
        raise NotationError(f"each size must be larger than the one before, unlike in {quote(given)}")
    return read


def _hundredths(name: str, value: Any, lowest: float, highest: int) -> int:
    is_number = value.is_finite() if isinstance(value, Decimal) else isinstance(value, Real)
    if not is_number or isinstance(value, bool):
        raise NotationError(f"{name} must be a number, not {quote(value)}")
    if value > highest or not float(max(value, 0)) >= lowest:
        error = LimitError if value > highest else NotationError
        raise error(f"{name} must be from {lowest} to {highest:,}, not {quote(value)}")
    hundredths = float(value) * 100
    if abs(hundredths - round(hundredths)) > 1e-3:
        raise NotationError(f"{name} may have two decimals at most, not {quote(value)}")
    return round(hundredths)
