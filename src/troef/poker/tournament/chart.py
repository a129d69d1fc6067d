"""The ranges of a solved hand of push or fold."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, final

from troef._support.checks import listed, quote, whole_number
from troef.cards import Cards, Pile
from troef.errors import IllegalError, NotationError
from troef.poker.games import GAMES
from troef.poker.ranges.hand_classes import grid, masks_of
from troef.poker.ranges.range import Range, range_of, weights_of
from troef.poker.tournament.hand import MOST_ALL_IN, Hand, Turn

if TYPE_CHECKING:
    from troef.poker.tournament.equilibrium import Solved

_HOLDEM = GAMES["holdem"]
_GRID = grid(_HOLDEM)


def read_turn(players: int, seat: object, all_in: object) -> Turn:
    seat = whole_number("a seat", seat, 0, players - 1)
    if not isinstance(all_in, Iterable):
        raise NotationError(f"all_in is a list of seats, such as [0], not {quote(all_in)}")
    before = tuple(sorted({whole_number("a seat", other, 0, players - 1) for other in all_in}))
    if before and before[-1] >= seat:
        raise IllegalError(
            f"seat {before[-1]} does not act before seat {seat}, so it cannot be all in already"
        )
    if len(before) >= MOST_ALL_IN:
        raise IllegalError(f"once {MOST_ALL_IN} are all in, the rest fold")
    if not before and seat == players - 1:
        raise IllegalError("when all fold the big blind has won: name a seat that is all in")
    return seat, before


@final
class PushFoldChart:
    """Every seat's range to push and to call. Seats count from 0, in order of action."""

    def __init__(self, _hand: Hand, _names: Sequence[str], _solved: Solved, _fixed: frozenset[Turn]) -> None:
        self._hand, self._names, self._solved, self._fixed = _hand, tuple(_names), _solved, _fixed

    @property
    def names(self) -> tuple[str, ...]:
        """As they were given, or else the positions."""
        return self._names

    @property
    def stacks(self) -> tuple[float, ...]:
        """In big blinds, before the antes and blinds."""
        return self._hand.stacks

    @property
    def unit(self) -> str:
        """Of the values, the gains and the exploitability: `big blinds` or `prize money`."""
        return "big blinds" if self._hand.payouts is None else "prize money"

    @property
    def values(self) -> tuple[float, ...]:
        """What each seat has after the hand, on average."""
        return tuple(self._solved.values)

    @property
    def exploitability(self) -> float:
        """The most that a seat would gain in this hand by playing otherwise."""
        return self._solved.exploitability

    @property
    def exact(self) -> bool:
        """Whether the values and gains are exact for these ranges, which they are with two players."""
        return len(self.stacks) == 2

    def range(self, seat: int, *, all_in: Iterable[int] = ()) -> Range:
        """The hands with which a seat goes all in, when those before it have folded but for `all_in`."""
        weights = self._by_kind(self._solved.pushes, seat, all_in)
        return range_of(
            {mask: weight for kind, weight in weights.items() for mask in masks_of(kind)}, _HOLDEM
        )

    def gains(self, seat: int, *, all_in: Iterable[int] = ()) -> dict[str, float]:
        """For each kind of hand, such as `K9s`: what going all in gains there over folding."""
        return self._by_kind(self._solved.gains, seat, all_in)

    def gain(self, seat: int, hand: Cards, *, all_in: Iterable[int] = ()) -> float:
        """The same for one hand, such as `K9s` or `Kh9h`."""
        return self.gains(seat, all_in=all_in)[kind_of(hand)]

    def _by_kind(self, table: Any, seat: int, all_in: Iterable[int]) -> dict[str, float]:
        row = table[self._solved.turns.index(read_turn(len(self.stacks), seat, all_in))]
        return dict(zip((kind for kinds in _GRID for kind in kinds), row.tolist(), strict=True))

    def to_dict(self) -> dict[str, Any]:
        """The chart as JSON data."""
        hand = self._hand
        return {
            "exact": self.exact,
            "unit": self.unit,
            "exploitability": self.exploitability,
            "ante": hand.ante,
            "big_blind_ante": hand.big_blind_ante,
            "small_blind": hand.small_blind,
            "payouts": hand.payouts and list(hand.payouts),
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
                for seat, all_in in self._solved.turns
            ],
        }

    def __repr__(self) -> str:
        pushes = (f"{name} {self.range(seat).share:.1%}" for seat, name in enumerate(self.names[:-1]))
        return f"<PushFoldChart: {', '.join(pushes)}>"

    def _repr_html_(self) -> str:
        from troef._support.html import render

        last = len(self.stacks) - 1
        turns = [*((seat, ()) for seat in range(last)), (last, (last - 1,))]
        ranges = [(turn_text(self.names, turn), self.range(turn[0], all_in=turn[1])) for turn in turns]
        return render("troef.poker.tournament", "chart.html", ranges=ranges)


def turn_text(names: Sequence[str], turn: Turn) -> str:
    seat, all_in = turn
    return (
        f"{names[seat]} calls {listed((names[other] for other in all_in), 'and')}"
        if all_in
        else f"{names[seat]} pushes"
    )


def kind_of(hand: Cards) -> str:
    masks = weights_of(Range(hand if isinstance(hand, str) else [Pile(hand)]))
    kinds = [kind for row in _GRID for kind in row if any(mask in masks for mask in masks_of(kind))]
    if len(kinds) != 1:
        raise NotationError(f"{quote(hand)} is not one hand, such as K9s, K9o or Kh9h")
    return kinds[0]
