"""Moves a deal on by turns that were taken at another table, whose rules may differ a little."""

from collections.abc import Sequence

from troef.poker.amounts import Amount
from troef.poker.rules import betting
from troef.poker.rules.action import Turn
from troef.poker.rules.deal import Deal
from troef.poker.rules.setup import FIXED_LIMIT, Setup


def follow(deal: Deal, turn: Turn) -> bool:
    """Takes the actor's turn if it is legal, and says so. The deal changes, so nobody else may have it."""
    _, seat, kind, _, total = turn
    if kind == "fold":
        betting.fold(deal, seat)
    elif kind == "call" or (kind == "check" and not deal.to_call):
        betting.call(deal, seat)
    elif kind != "check" and _may_raise(deal, seat, total):
        betting.raise_to(deal, seat, total)
    elif kind != "check" and total > deal._level and not deal._is_contested(seat):
        betting.call(deal, seat)  # Sites write a raise that nobody can answer, and then return it.
    else:
        return False
    return True


def had_no_choice(deal: Deal, turn: Turn) -> bool:
    """Whether this is a check that some tables ask for and a `Deal` leaves out."""
    street = deal._setup.game.streets.index(turn.street)
    is_past = street < deal._street or deal.actor is None
    return is_past and turn.seat in deal.live and all(entry[:2] != (street, turn.seat) for entry in deal._log)


def _may_raise(deal: Deal, seat: int, total: Amount) -> bool:
    """Whether the rules allow the raise, or house rules that are common in histories do."""
    allowed = deal.raise_range
    if allowed and allowed[0] <= total <= allowed[1]:
        return True
    level, step, most = deal._level, deal._step, deal._ledger.behind[seat]
    if not level < total <= most or not deal._is_contested(seat):
        return False
    if allowed and total < allowed[0]:  # It is enough to put everyone else all in.
        return all(total >= deal._ledger.behind[other] for other in deal.live if other != seat)
    if deal.limit == FIXED_LIMIT:  # A full raise on top of a short all-in, which the rules would complete.
        return bool(allowed) and total == min(level + step, most)
    return not allowed and level < step and total >= min(step, most)  # A check-raise of less than a bet.


def with_house_straddle(setup: Setup, turns: Sequence[Turn]) -> Setup:
    """At some tables a straddle does not change the smallest raise; the first raise shows if this is one."""
    if setup.first_raise > setup.small_bet:
        opening = setup.game.streets[0]
        first = next((turn for turn in turns if turn.kind == "raise" and turn.street == opening), None)
        least = max(setup.blinds) + setup.first_raise
        if first and first.total < min(least, setup.after_antes()[first.seat]):
            return setup._replace(first_raise=setup.small_bet)
    return setup
