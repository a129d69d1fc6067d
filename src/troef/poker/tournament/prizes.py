"""Each player's share of the prizes, by the independent chip model of Malmuth and Harville."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property
from math import fsum, inf, isfinite
from operator import add, mul
from typing import Any, Self, final

from troef._kernel import tournament as kernel
from troef._support.checks import whole_number
from troef.errors import IllegalError, NotationError
from troef.poker.tournament.amounts import MOST_PLAYERS, Number, Prizes, Stacks, read_stacks, read_stakes
from troef.poker.tournament.bounties import Knockouts, bounty_values

MOST_BUBBLE_PLAYERS = 10

_ROUNDING = 1e-11  # of the prizes


def place_chances(
    stacks: Sequence[float], places: int, before: Sequence[float] = ()
) -> list[Sequence[float]]:
    """By player, for the first places. Players with no chips come last, by their stacks `before`."""
    alive = [stack for stack in stacks if stack]
    size = min(places, len(alive))
    chances = memoryview(kernel.place_chances(alive, size)).cast("d")
    rows = (chances[start : start + size] for start in range(0, len(chances), size))
    out = [before[player] if before else 0 for player, stack in enumerate(stacks) if not stack]

    def shared(had: float) -> list[float]:
        first, equals = len(alive) + sum(other > had for other in out), out.count(had)
        return [(first <= place < first + equals) / equals for place in range(places)]

    busted = map(shared, out)
    return [[*next(rows), *[0.0] * (places - size)] if stack else next(busted) for stack in stacks]


def prize_values(
    stacks: Sequence[float], payouts: Sequence[float], before: Sequence[float] = ()
) -> list[float]:
    return [fsum(map(mul, row, payouts)) for row in place_chances(stacks, len(payouts), before)]


def _values(
    stacks: Sequence[float], prizes: Prizes, before: Sequence[float] = (), knockouts: Knockouts | None = None
) -> list[float]:
    values = prize_values([*stacks, *prizes.others], prizes.payouts, before)
    heads = bounty_values(
        stacks,
        prizes.bounties or (),
        knockouts if knockouts and prizes.bounties else {},
        progressive=prizes.progressive,
    )
    return list(map(add, values, heads))


@final
class PrizeEquities(tuple[float, ...]):
    """What each player can expect of the prizes, as a tuple that knows more."""

    _stacks: tuple[float, ...]
    _prizes: Prizes
    _names: tuple[str, ...]

    def __new__(cls, _stacks: Sequence[float], _prizes: Prizes, _names: Sequence[str]) -> Self:
        self = super().__new__(cls, _values(_stacks, _prizes))
        self._stacks, self._prizes, self._names = tuple(_stacks), _prizes, tuple(_names)
        return self

    def __reduce__(self) -> tuple[object, ...]:
        return PrizeEquities, (self._stacks, self._prizes, self._names)

    @property
    def stacks(self) -> tuple[float, ...]:
        """In the order in which they were given."""
        return self._stacks

    @property
    def payouts(self) -> tuple[float, ...]:
        """Those that are still to be won."""
        return self._prizes.payouts

    @property
    def bounty_values(self) -> tuple[float, ...]:
        """The part of each value that comes from bounties: the player's share of the chips at the table."""
        return tuple(bounty_values(self._stacks, self._prizes.bounties or (), {}, progressive=False))

    @property
    def names(self) -> tuple[str, ...]:
        """As they were given, or else numbers from 1."""
        return self._names

    @cached_property
    def places(self) -> tuple[tuple[float, ...], ...]:
        """Each player's chance of each place."""
        everyone = self._stacks + self._prizes.others
        return tuple(map(tuple, place_chances(everyone, len(everyone))[: len(self)]))

    @cached_property
    def chip_split(self) -> tuple[float, ...]:
        """A deal by chips: everyone gets the prize that they are sure of, and the rest goes by the stacks."""
        everyone = self._stacks + self._prizes.others
        alive = sum(map(bool, everyone))
        open_prizes = [*self.payouts, *[0] * alive][:alive]
        sure = min(open_prizes)
        a_chip = (fsum(open_prizes) - alive * sure) / fsum(everyone)
        columns = zip(self._stacks, self, self.bounty_values, strict=True)
        return tuple(
            sure + a_chip * stack + bounties if stack else value for stack, value, bounties in columns
        )

    def bubble_factor(self, player: int, other: int) -> float:
        """What `player` stands to lose in an all-in against `other`, over what they stand to gain.

        Both count from 0. It is 1 where chips are money, and infinite if winning gains nothing.
        """
        player, other = (whole_number("a player", number, 0, len(self) - 1) for number in (player, other))
        if player == other or not self._stacks[player] or not self._stacks[other]:
            raise IllegalError("a bubble factor is between two players who both have chips")
        return self._factor(player, self._after(player, other), self._after(other, player))

    @cached_property
    def bubble_factors(self) -> tuple[tuple[float | None, ...], ...]:
        """Each of the first ten players against each other; None where there can be no all-in."""
        shown = range(min(len(self), MOST_BUBBLE_PLAYERS))
        after = {
            (a, b): self._after(a, b)
            for a in shown
            for b in shown
            if a != b and self._stacks[a] and self._stacks[b]
        }
        return tuple(
            tuple(self._factor(a, after[a, b], after[b, a]) if (a, b) in after else None for b in shown)
            for a in shown
        )

    def _after(self, winner: int, loser: int) -> list[float]:
        stacks, risked = list(self._stacks), min(self._stacks[winner], self._stacks[loser])
        stacks[winner] += risked
        stacks[loser] -= risked
        return _values(stacks, self._prizes, self._stacks, {} if stacks[loser] else {loser: [winner]})

    def _factor(self, player: int, won: Sequence[float], lost: Sequence[float]) -> float:
        loss, gain, least = (
            self[player] - lost[player],
            won[player] - self[player],
            _ROUNDING * max(self.payouts),
        )
        return loss / gain if abs(gain) > least else inf if abs(loss) > least else 1.0

    def to_dict(self) -> dict[str, Any]:
        """The result as JSON data. An infinite bubble factor is null."""
        columns = zip(self._names, self._stacks, self, self.chip_split, self.places, strict=True)
        return {
            "exact": True,
            "payouts": list(self.payouts),
            "others": list(self._prizes.others),
            "bounties": self._prizes.bounties and list(self._prizes.bounties),
            "progressive": self._prizes.progressive,
            "players": [
                {"name": name, "stack": stack, "value": value, "chip_split": split, "places": list(places)}
                for name, stack, value, split, places in columns
            ],
            "bubble_factors": [
                [factor if factor is not None and isfinite(factor) else None for factor in row]
                for row in self.bubble_factors
            ],
        }

    def _repr_html_(self) -> str:
        from troef._support.html import render

        return render("troef.poker.tournament", "prizes.html", result=self, places=min(len(self.payouts), 9))


def icm(
    stacks: Stacks,
    *,
    payouts: Iterable[Number],
    others: Iterable[Number] = (),
    bounties: Iterable[Number] | None = None,
    progressive: bool = False,
) -> PrizeEquities:
    """Each player's prize equity, if every chip is equally likely to win, and so on for each lower place.

    `stacks` may be a dict by name. `payouts` go from first place down. `others` are the stacks at other
    tables, and `bounties` the amounts on the heads at this one.

    >>> [round(value, 2) for value in icm([5000, 3000, 2000], payouts=[50, 30, 20])]
    [38.39, 32.75, 28.86]
    """
    chips, names = read_stacks(stacks, MOST_PLAYERS)
    if not any(chips):
        raise IllegalError("nobody has chips: give at least one stack above 0")
    prizes = read_stakes(len(chips), payouts, others, bounties, progressive)
    if prizes is None:
        raise NotationError("the prizes are a list of numbers, not None")
    return PrizeEquities(chips, prizes, names or [str(n + 1) for n in range(len(chips))])
