"""Counts results and style, in sums that can be merged."""

from __future__ import annotations

import math
from array import array
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, fields
from datetime import datetime
from decimal import Decimal
from typing import NamedTuple

from troef._support.moments import Moments
from troef.poker.chips import Amount
from troef.poker.history.money import TOURNAMENT_CHIPS
from troef.poker.history.record import Record, adjusted_net, facts_of, money_of
from troef.poker.table.setup import FIXED_LIMIT, Setup

_BIGGEST_POTS = 10
_FAIR_PART = Decimal("0.2")  # A pot is no longer that of a player who folds with less than this in it.


class Group(NamedTuple):
    """What the hands of one tally have in common. None is any."""

    player: str
    unit: str
    game: str | None = None
    limit: str | None = None
    stakes: tuple[Decimal, ...] | None = None
    position: str | None = None
    month: str | None = None


@dataclass(slots=True)
class Tally:
    hands: int = 0
    net: Decimal = Decimal(0)
    expected_net: Decimal = Decimal(0)
    # In big blinds, with the sums of squares for the standard errors.
    blinds: float = 0
    blinds_squared: float = 0
    expected_blinds: float = 0
    expected_blinds_squared: float = 0
    rake: float = 0
    acted: int = 0
    entered: int = 0
    raised: int = 0
    could_reraise: int = 0
    reraised: int = 0
    flops: int = 0
    showdowns: int = 0
    showdowns_won: int = 0

    def merge(self, other: Tally) -> None:
        for name in _SUMS:
            if value := getattr(other, name):
                setattr(self, name, getattr(self, name) + value)

    def per_100(self, total: float, squares: float) -> tuple[float, float | None]:
        """The mean for 100 hands and its standard error, which takes two hands."""
        moments = Moments(self.hands, 100 * total, 100**2 * squares)
        return moments.mean, moments.std_error if self.hands > 1 else None


_SUMS = [entry.name for entry in fields(Tally)]


class BigPot(NamedTuple):
    pot: Decimal
    net: Decimal
    expected_net: Decimal
    hand: str | None
    time: datetime | None
    hole: str
    board: str


@dataclass(slots=True)
class Trail:
    """One player's hands in one unit, for a graph."""

    times: array[float] = field(default_factory=lambda: array("d"))
    nets: array[float] = field(default_factory=lambda: array("d"))
    expected_nets: array[float] = field(default_factory=lambda: array("d"))
    pots: list[BigPot] = field(default_factory=list)

    def merge(self, other: Trail) -> None:
        self.times += other.times
        self.nets += other.nets
        self.expected_nets += other.expected_nets
        self.keep_biggest(other.pots)

    def keep_biggest(self, pots: Iterable[BigPot]) -> None:
        self.pots = sorted([*self.pots, *pots], key=lambda entry: -entry.pot)[:_BIGGEST_POTS]


@dataclass(slots=True)
class Books:
    """The sums over some hands."""

    hands: int = 0
    tallies: dict[Group, Tally] = field(default_factory=lambda: defaultdict(Tally))
    trails: dict[Group, Trail] = field(default_factory=lambda: defaultdict(Trail))
    owners: set[str] = field(default_factory=set)

    def merge(self, other: Books) -> None:
        self.hands += other.hands
        self.owners |= other.owners
        for group, tally in other.tallies.items():
            if (own := self.tallies.setdefault(group, tally)) is not tally:
                own.merge(tally)
        for group, trail in other.trails.items():
            self.trails[group].merge(trail)

    def count(
        self, record: Record, by: Collection[str], counted: Collection[str], graphed: Iterable[str]
    ) -> None:
        """Adds a hand for these of its players, or raises and adds nothing."""
        net = record.net
        expected = adjusted_net(record) or net
        self.hands += 1
        if record.hero:
            self.owners.add(record.hero)
        tallies = self._tallies_of(record, by, counted)
        _count_money(record, tallies, net, expected)
        _count_style(record, tallies)
        for name in graphed:
            if name in counted:
                trail = self.trails[Group(name, record.unit)]
                _extend(trail, record, record.players.index(name), net[name], expected[name])

    def _tallies_of(self, record: Record, by: Collection[str], counted: Collection[str]) -> list[Tally]:
        # A tournament's blinds rise all the time, so they are no stakes to split by.
        stakes = None if record.unit == TOURNAMENT_CHIPS else record.stakes
        month = (record.time.isoformat()[:7] if record.time else "unknown") if "month" in by else None
        positions = record.positions if "position" in by else [None] * len(record.players)
        common = record.unit, record.game, record.limit, stakes
        discarded = Tally()
        return [
            self.tallies[Group(name, *common, place, month)] if name in counted else discarded
            for name, place in zip(record.players, positions, strict=True)
        ]


def _count_money(
    record: Record, tallies: list[Tally], net: dict[str, Decimal], expected: dict[str, Decimal]
) -> None:
    paid, big_blind = money_of(record).paid, float(record.big_blind)
    rake_rate = float(record.rake) / float(sum(paid)) if record.rake and any(paid) else 0
    for tally, put_in, won, due in zip(tallies, paid, net.values(), expected.values(), strict=True):
        tally.hands += 1
        if put_in or won:
            blinds, expected_blinds = float(won) / big_blind, float(due) / big_blind
            tally.net += won
            tally.expected_net += due
            tally.blinds += blinds
            tally.blinds_squared += blinds * blinds
            tally.expected_blinds += expected_blinds
            tally.expected_blinds_squared += expected_blinds * expected_blinds
            tally.rake += rake_rate * float(put_in)


def _count_style(record: Record, tallies: list[Tally]) -> None:
    acted, entered, raised, could_reraise, reraised, folded = (set[int]() for _ in range(6))
    facts, raises = facts_of(record), 0
    level: Amount = 0
    first_street = facts.setup.game.streets[0]
    for street, seat, kind, _, total in record.turns:
        if street != first_street:
            break
        # A raise shows that the betting was open, whatever the house's rule.
        if raises == 1 and _can_raise(facts.setup, seat, level, folded, seat in acted and kind != "raise"):
            could_reraise.add(seat)
        acted.add(seat)
        if kind == "fold":
            folded.add(seat)
        elif kind != "check":
            entered.add(seat)
            if kind != "call":
                raised.add(seat)
                raises, level = raises + 1, total
                if raises == 2 and seat in could_reraise:
                    reraised.add(seat)
    has_flop = bool(facts.dealt.board)
    for seat, tally in enumerate(tallies):
        tally.acted += seat in acted
        tally.could_reraise += seat in could_reraise
        tally.flops += has_flop and seat not in folded
    for seat in entered:
        tallies[seat].entered += 1
        tallies[seat].raised += seat in raised
        tallies[seat].reraised += seat in reraised
    if has_flop and len(live := record.live) > 1:
        for seat in live:
            tallies[seat].showdowns += 1
            tallies[seat].showdowns_won += money_of(record).won[seat] > 0


def _can_raise(setup: Setup, seat: int, level: Amount, folded: Collection[int], has_acted: bool) -> bool:
    """Facing the first raise, to `level`: the seat and an opponent have more, and the betting is open."""
    if has_acted:
        blind = max(setup.blinds)
        if (level - blind) * (2 if setup.limit == FIXED_LIMIT else 1) < blind:
            return False

    def has_more(player: int) -> bool:
        return setup.stacks[player] - setup.antes[player] - setup.dead[player] > level

    opponents = (other for other in range(len(setup.stacks)) if other != seat and other not in folded)
    return has_more(seat) and any(map(has_more, opponents))


def _extend(trail: Trail, record: Record, seat: int, net: Decimal, expected: Decimal) -> None:
    trail.times.append((record.time - datetime.min).total_seconds() if record.time else math.inf)
    trail.nets.append(float(net))
    trail.expected_nets.append(float(expected))
    if len(trail.pots) == _BIGGEST_POTS and record.pot <= trail.pots[-1].pot:
        return
    if seat in record.live or -net >= record.pot * _FAIR_PART:
        cards = f"{record.holes[seat]:symbol}", f"{record.boards[0]:symbol}"
        trail.keep_biggest([BigPot(record.pot, net, expected, record.id, record.time, *cards)])
