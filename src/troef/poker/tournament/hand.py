"""One hand of push or fold: who decides when, and what each way to end it leaves everyone."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple, TypeAlias

from troef.poker.tournament.prizes import prize_values

MOST_ALL_IN = 3

Seats: TypeAlias = tuple[int, ...]
Turn: TypeAlias = tuple[int, Seats]
"""A seat that is to act, and the seats before it that are all in."""

_POSITIONS = ("UTG", "UTG+1", "UTG+2", "LJ", "HJ", "CO", "BTN", "SB", "BB")
_EARLY = 3


def positions(players: int) -> tuple[str, ...]:
    early = max(players - len(_POSITIONS) + _EARLY, 0)
    return _POSITIONS[:early] + _POSITIONS[early - players :]


class Hand(NamedTuple):
    """Amounts are in big blinds, and the big blind sits last."""

    stacks: tuple[float, ...]
    ante: float
    big_blind_ante: float
    small_blind: float
    payouts: tuple[float, ...] | None

    def turns(self) -> Iterator[Turn]:
        """In the order of the seats. A big blind to whom all fold has no turn."""
        for seat in range(len(self.stacks)):
            for count in range(seat == len(self.stacks) - 1, MOST_ALL_IN):
                yield from ((seat, all_in) for all_in in combinations(range(seat), count))

    def posted(self, seat: int) -> tuple[float, float]:
        """What the seat has in the pot before it acts: that counts toward an all-in, and that is dead."""
        stack, from_last = self.stacks[seat], len(self.stacks) - 1 - seat
        live = min(stack, self.ante + {0: 1, 1: self.small_blind}.get(from_last, 0))
        return live, 0 if from_last else min(stack - live, self.big_blind_ante)

    def is_forced(self, seat: int) -> bool:
        return sum(self.posted(seat)) >= self.stacks[seat] * (1 - 1e-12)

    def values(self, all_in: Seats, orders: Sequence[Sequence[int]]) -> list[list[float]]:
        """By order and seat. An order has a strength for each of those who are all in."""
        posted = [self.posted(seat) for seat in range(len(self.stacks))]
        paid = [
            self.stacks[seat] - dead if seat in all_in else live for seat, (live, dead) in enumerate(posted)
        ]
        kept = [
            0 if seat in all_in else max(0, self.stacks[seat] - sum(posted[seat]))
            for seat in range(len(paid))
        ]
        pots, floor = [], 0.0
        for level in sorted({paid[seat] for seat in all_in}):
            chips = sum(min(bet, level) - min(bet, floor) for bet in paid) + (0 if floor else posted[-1][1])
            pots.append((chips, [seat for seat in all_in if paid[seat] >= level]))
            floor = level
        kept = [
            stack + max(0, bet - floor) for stack, bet in zip(kept, paid, strict=True)
        ]  # a blind that is not called

        @cache
        def worth(stacks: tuple[float, ...]) -> list[float]:
            return list(stacks) if self.payouts is None else prize_values(stacks, self.payouts, self.stacks)

        def after(strengths: dict[int, int]) -> list[float]:
            stacks = kept.copy()
            for chips, rivals in pots:
                winners = [
                    seat for seat in rivals if strengths[seat] == max(strengths[rival] for rival in rivals)
                ]
                for seat in winners:
                    stacks[seat] += chips / len(winners)
            return worth(tuple(stacks))

        return [after(dict(zip(all_in, order, strict=True))) for order in orders]
