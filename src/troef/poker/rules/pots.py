"""Side pots, and who wins them."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from troef.poker.amounts import Amount
from troef.poker.games import Game
from troef.poker.hands.best_five import Hand
from troef.poker.hands.evaluator import showdown_strengths
from troef.poker.rules.cards import Dealt, mask_of

SidePot: TypeAlias = tuple[Amount, Sequence[int]]
"""An amount, and the seats that can win it."""

Share: TypeAlias = tuple[int, int, Amount, bool]
"""The number of a pot, a seat, what it gets, and whether for the low half."""


class Award(NamedTuple):
    """A player's part of a pot."""

    seat: int
    amount: Amount
    hand: Hand | None
    """What it was won with; None if the cards were not shown."""
    low: bool = False
    """It is for the low half, which was won with `hand.low`."""


class Pot(NamedTuple):
    """The main pot or a side pot."""

    amount: Amount
    seats: tuple[int, ...]
    """Those who can win it."""
    awards: tuple[Award, ...] = ()
    """Those who did, once the deal is over."""


def uncalled(bets: Sequence[Amount]) -> tuple[int, Amount]:
    """The seat with the largest bet, and how much of it nobody matched."""
    *_, second, first = sorted(bets)
    return bets.index(first), first - second


def side_pots(paid: Sequence[Amount], dead: Amount, live: Sequence[int]) -> list[SidePot]:
    """The main pot, then the side pots: a player wins from each other no more than they paid themselves."""
    pots: list[SidePot] = []
    taken: Amount = 0
    *lower, highest = sorted({paid[seat] for seat in live})
    for level in lower:
        within = dead + sum([min(amount, level) for amount in paid])
        if within > taken:
            pots.append((within - taken, [seat for seat in live if paid[seat] >= level]))
        taken = within
    pots.append(
        (dead + sum(paid) - taken, [seat for seat in live if paid[seat] == highest] if lower else live)
    )
    return pots


def share_out(pots: Sequence[SidePot], game: Game, chip: Amount, dealt: Dealt) -> list[Share] | None:
    """Who gets what of each pot; None if that takes a card that is not known."""
    shares: list[Share] = []
    board = mask_of(dealt.board)
    for number, (amount, seats) in enumerate(pots):
        if dealt.mucked or dealt.withheld:
            seats = _claimants(seats, dealt)
        if len(seats) == 1:
            shares.append((number, seats[0], amount, False))
            continue
        holes = [dealt.holes[seat] for seat in seats]
        if board.bit_count() < game.full_board or min(map(len, holes)) < game.hole_cards:
            return None
        highs, lows = zip(*[showdown_strengths(game, mask_of(hole), board) for hole in holes], strict=True)
        low_half = amount // chip // 2 * chip if any(lows) else 0
        shares += _split(number, amount - low_half, chip, seats, highs, False)
        if low_half:
            shares += _split(number, low_half, chip, seats, lows, True)
    return shares


def _claimants(seats: Sequence[int], dealt: Dealt) -> Sequence[int]:
    # Whoever mucks last has by then won the pot.
    held = [seat for seat in seats if seat not in dealt.mucked] or [max(seats, key=dealt.mucked.index)]
    return [seat for seat in held if seat not in dealt.withheld] or held


def _split(
    number: int, amount: Amount, chip: Amount, seats: Sequence[int], strengths: Sequence[int], low: bool
) -> list[Share]:
    best = max(strengths)
    if strengths.count(best) == 1:
        return [(number, seats[strengths.index(best)], amount, low)]
    winners = [seat for seat, strength in zip(seats, strengths, strict=True) if strength == best]
    each, odd = divmod(int(amount // chip), len(winners))
    return [(number, seat, (each + (place < odd)) * chip, low) for place, seat in enumerate(winners)]
