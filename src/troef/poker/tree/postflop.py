"""The tree of two players from the flop, the turn or the river."""

from __future__ import annotations

from collections.abc import Iterable
from decimal import Decimal

from troef.poker.amounts import MOST_DECIMALS, Amount, finest_chip
from troef.poker.tree.additions import build, read_lines
from troef.poker.tree.builder import MOST_NODES, Situation, Start, Tree
from troef.poker.tree.lines import AnyLine
from troef.poker.tree.nodes import CALL, CHECK, FOLD, HOLDEM, Move
from troef.poker.tree.sizes import totals
from troef.poker.tree.streets import AnySizes, sizes_by_street

_SIGNIFICANT_DIGITS = 3


def chip_for(pot: Amount, *typed: Amount) -> Amount:
    """What bets are rounded to: the pot's third significant digit, or the last digit typed if that is finer.

    >>> chip_for(100), chip_for(5), chip_for(100, Decimal("97.5"))
    (1, Decimal('0.01'), Decimal('0.1'))
    """
    place = max(Decimal(pot).adjusted() + 1 - _SIGNIFICANT_DIGITS, -MOST_DECIMALS)
    return min(finest_chip([pot, *typed]), Decimal(1).scaleb(place))


def postflop_tree(
    pot: Amount,
    stack: Amount,
    street: int,
    sizes: AnySizes = None,
    *,
    lines: Iterable[AnyLine] = (),
    after: AnyLine = (),
    chip: Amount | None = None,
    most_nodes: int = MOST_NODES,
) -> Tree:
    """Seat 0 is out of position, and `street` is 1 for the flop. The least bet is one chip.

    The actions in `after` were already taken on that street, and their decisions have no others.

    >>> postflop_tree(100, 400, 3, lines=["bet 37"]).root.labels
    ('check', 'bet 37', 'bet 75')
    """
    unit, by_street = chip or chip_for(pot, stack), sizes_by_street(sizes, street)
    taken = [move for line in read_lines([after]) for move in line]
    added = read_lines(lines) + read_lines([taken])
    decided = {
        (street, turn % 2, sum(move.kind != "check" for move in taken[:turn])) for turn in range(len(taken))
    }

    def menu(situation: Situation) -> list[Move]:
        if (situation.street, situation.seat, situation.raises) in decided:
            return []
        wanted = totals(by_street[HOLDEM.streets[situation.street]][situation.seat], situation, unit)
        return [*((FOLD, CALL) if situation.raises else (CHECK,)), *situation.raises_to(wanted)]

    return build(Start((stack, stack), street, unit, pot), menu, added, most_nodes=most_nodes)
