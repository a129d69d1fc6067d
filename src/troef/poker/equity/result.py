"""The answer to a question about odds."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from troef.cards import Card, Cards, Pile
from troef.cards.pile import poker_names
from troef.poker.categories import Category
from troef.poker.ranges.hand_classes import pile_of

Key = TypeVar("Key")
Value = TypeVar("Value")


class Case(NamedTuple):
    """One next card or one combination: how likely it is, and the player's equity if it comes about."""

    chance: float
    equity: float
    std_error: float


class Frequency(NamedTuple):
    """How often a player ends with one category of hand."""

    chance: float
    std_error: float


class Breakdown(Mapping[Key, Value]):
    """A mapping that cannot be changed, and that takes its keys in any notation."""

    def __init__(self, values: dict[Key, Value], read_key: Callable[[Any], Key]) -> None:
        self._values, self._read_key = values, read_key

    def __getitem__(self, key: Key | str) -> Value:
        return self._values[self._read_key(key)]

    def __iter__(self) -> Iterator[Key]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __hash__(self) -> int:
        return hash(frozenset(self._values.items()))

    def __repr__(self) -> str:
        return repr(self._values)


def highest_first(cards: Cards) -> Pile:
    return pile_of(Pile(cards).mask)


@dataclass(frozen=True)
class PlayerOdds:
    """One player's part of the answer. What was not asked for, or is not in the game, is None."""

    hand: str
    """The hand or range, as text."""
    equity: float
    """The share of the pot, on average."""
    win: float
    """How often the player takes the whole pot."""
    tie: float
    """How often the player takes a part of it."""
    std_error: float
    """Of the equity; 0 when it is exact."""
    high: float | None = None
    """In hi-lo, the part of the equity that is won with the high hand."""
    low: float | None = None
    """In hi-lo, the part of the equity that is won with the low hand."""
    by_next_card: Breakdown[Card, Case] | None = None
    outs: Pile | None = None
    """With `by_next_card`: the cards that put the player ahead. One who does not trail has none."""
    by_combination: Breakdown[Pile, Case] | None = None
    by_kind: Breakdown[str, Case] | None = None
    """With `by_combination`: the same, joined into the cells of the grid, such as `AKs`."""
    by_category: Breakdown[Category, Frequency] | None = None
    cards: Pile | None = field(default=None, repr=False, compare=False)
    """The player's cards, if all are known."""
    name: str | None = field(default=None, repr=False)
    """What `names` calls the player."""

    @property
    def scoop(self) -> float | None:
        """In hi-lo, how often the player takes the whole pot: another name for `win`."""
        return None if self.low is None else self.win

    def to_dict(self) -> dict[str, Any]:
        """The player's odds as JSON data, without what is None."""
        data: dict[str, Any] = {
            name: getattr(self, name)
            for name in ("name", "hand", "equity", "win", "tie", "std_error", "high", "low", "scoop")
        }
        if self.by_next_card is not None:
            data["by_next_card"] = {
                f"{card:poker}": case._asdict() for card, case in self.by_next_card.items()
            }
            data["outs"] = poker_names(self.outs or ())
        if self.by_combination is not None and self.by_kind is not None:
            data["by_combination"] = {
                f"{hole:poker}": case._asdict() for hole, case in self.by_combination.items()
            }
            data["by_kind"] = {kind: case._asdict() for kind, case in self.by_kind.items()}
        if self.by_category is not None:
            data["by_category"] = {
                str(category): made._asdict() for category, made in self.by_category.items()
            }
        return {name: value for name, value in data.items() if value is not None}


@dataclass(frozen=True)
class Odds:
    """Every player's odds, in the order in which the players were given."""

    exact: bool
    players: tuple[PlayerOdds, ...]
    game: str
    board: Pile
    dead: Pile

    @property
    def equities(self) -> tuple[float, ...]:
        """The players' shares of the pot, which add up to 1."""
        return tuple([player.equity for player in self.players])

    def to_dict(self) -> dict[str, Any]:
        """The odds as JSON data."""
        return {
            "exact": self.exact,
            "game": self.game,
            "board": poker_names(self.board),
            "dead": poker_names(self.dead),
            "players": [player.to_dict() for player in self.players],
        }

    def _repr_html_(self) -> str:
        from troef.poker.equity.picture import odds_html

        return odds_html(self)
