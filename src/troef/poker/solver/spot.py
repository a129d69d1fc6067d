"""A question for the solver, checked."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from decimal import Decimal
from numbers import Real
from typing import Any, NamedTuple, TypeAlias

from troef._support.checks import one_of, quote
from troef.cards import Cards, Pile
from troef.cards.pile import poker_names
from troef.errors import IllegalError, NotationError
from troef.poker.amounts import Amount, as_amount, finest_chip, json_number
from troef.poker.games import GAMES
from troef.poker.ranges import Range
from troef.poker.solver.sizes import Sizes

HOLDEM = GAMES["holdem"]
STREETS, BOARD_SIZES = HOLDEM.streets[1:], HOLDEM.board_sizes[1:]
PLAYERS = ("out of position", "in position")

Chips: TypeAlias = int | float | Decimal
PairOfSizes: TypeAlias = tuple[Sizes, Sizes]
AnySizes: TypeAlias = Sizes | Sequence[Sizes] | Mapping[str, Sizes | Sequence[Sizes]] | None

USUAL_TARGET = 0.005
USUAL_SIZES = {
    "flop": Sizes(bets="33%", raises="3x"),
    "turn": Sizes(bets="75%", raises="3x"),
    "river": Sizes(bets="75%", raises="3x"),
}


class Spot(NamedTuple):
    ranges: tuple[Range, Range]
    board: Pile
    pot: Amount
    stack: Amount
    sizes: Mapping[str, PairOfSizes]
    """For the board's street and those after it."""
    rake: float
    rake_cap: Amount | None

    @property
    def chip(self) -> Amount:
        """What bets are rounded to."""
        return finest_chip([self.pot, self.stack])

    def to_dict(self) -> dict[str, Any]:
        return {
            "oop": str(self.ranges[0]),
            "ip": str(self.ranges[1]),
            "board": poker_names(self.board),
            "pot": json_number(self.pot),
            "stack": json_number(self.stack),
            "sizes": {
                street: [{"bets": sizes.bets, "raises": sizes.raises} for sizes in pair]
                for street, pair in self.sizes.items()
            },
            "rake": self.rake,
            "rake_cap": None if self.rake_cap is None else json_number(self.rake_cap),
        }

    def raked(self, pot: float) -> float:
        rake = pot * self.rake
        return pot - (rake if self.rake_cap is None else min(rake, float(self.rake_cap)))


def read_spot(
    oop: str | Range,
    ip: str | Range,
    *,
    board: Cards,
    pot: Chips,
    stack: Chips,
    sizes: AnySizes = None,
    rake: float = 0,
    rake_cap: Chips | None = None,
) -> Spot:
    cards = Pile(board)
    if len(cards) not in BOARD_SIZES:
        raise IllegalError(
            f"the solver starts from a flop, turn or river, not from {quote(f'{cards:poker}')}"
        )
    if isinstance(rake, bool) or not isinstance(rake, Real | Decimal) or not 0 <= float(rake) < 1:
        raise NotationError(f"the rake is a share of the pot below 1, such as 0.05, not {quote(rake)}")
    return Spot(
        (read_range(oop), read_range(ip)),
        cards,
        _above_zero("the pot", pot),
        _above_zero("the stack", stack),
        _by_street(sizes, STREETS[BOARD_SIZES.index(len(cards)) :]),
        float(rake),
        None if rake_cap is None else _amount("the rake cap", rake_cap),
    )


def read_range(hands: str | Range) -> Range:
    hands = hands if isinstance(hands, Range) else Range(hands)
    if hands.game != HOLDEM.name:
        raise IllegalError(f"the solver plays hold'em, and {quote(str(hands))} is a range for another game")
    return hands


def _amount(name: str, value: Chips) -> Amount:
    if isinstance(value, float):
        value = Decimal(int(value)) if value.is_integer() else Decimal(str(round(value, 9)))
    return as_amount(name, value)


def _above_zero(name: str, value: Chips) -> Amount:
    if not (amount := _amount(name, value)):
        raise NotationError(f"{name} must be more than 0")
    return amount


def _by_street(sizes: AnySizes, streets: Sequence[str]) -> dict[str, PairOfSizes]:
    if not isinstance(sizes, Mapping):
        sizes = {} if sizes is None else dict.fromkeys(streets, sizes)
    for street in sizes:
        one_of("a street", street, STREETS)
    return {street: _pair(sizes.get(street, USUAL_SIZES[street])) for street in streets}


def _pair(sizes: object) -> PairOfSizes:
    match sizes:
        case Sizes():
            return sizes, sizes
        case [Sizes() as oop, Sizes() as ip]:
            return oop, ip
    raise NotationError(
        f"sizes must be a Sizes, a pair of them, or a dict of either by street, not {quote(sizes)}"
    )
