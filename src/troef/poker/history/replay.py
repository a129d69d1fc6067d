"""Plays the actions of a history on a `Deal`, which judges them."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from troef._support.checks import quote
from troef.cards import Pile
from troef.errors import IllegalError, LimitError
from troef.poker.chips import Amount, plain
from troef.poker.table import betting
from troef.poker.table.action import BOARD_SIZES, STREETS, Turn
from troef.poker.table.deal import Deal, begun, choices
from troef.poker.table.dealing import Dealt
from troef.poker.table.setup import FIXED_LIMIT, Setup

MOST_TURNS = 10_000


class Script(NamedTuple):
    """How the history words the hand."""

    names: Sequence[str]
    """By seat."""
    lines: Sequence[str]
    """By turn."""
    is_complete: bool
    """It goes on to the showdown or the last fold."""
    pot: Amount | None = None
    """The pot, if the history states it."""
    obstacle: str = ""
    """What the hand has that a `Deal` cannot express."""


def replayed(setup: Setup, dealt: Dealt, turns: Sequence[Turn], script: Script) -> Deal:
    if script.obstacle:
        raise IllegalError(f"a hand with {script.obstacle} cannot be replayed as a deal")
    if len(turns) > MOST_TURNS:
        raise LimitError(f"a hand may have {MOST_TURNS:,} actions at most to be replayed")
    deal = begun(_with_house_straddle(setup, turns), dealt)
    # Nobody else has this deal yet, so it is moved on in place.
    for turn, line in zip(turns, script.lines, strict=True):
        street, seat, kind, _, total = turn
        if seat != deal._actor or street != STREETS[deal._street]:
            is_muck = kind == "fold" and seat in dealt.mucked  # It comes after the betting, or all in.
            if not is_muck and not (kind == "check" and _had_no_choice(deal, turn)):
                raise IllegalError(f"{quote(line)} is out of turn: {_what_is_due(deal, script)}")
        elif kind == "fold":
            betting.fold(deal, seat)
        elif kind == "call" or (kind == "check" and not deal.to_call):
            betting.call(deal, seat)
        elif kind != "check" and _may_raise(deal, seat, total):
            betting.raise_to(deal, seat, total)
        elif kind != "check" and total > deal._level and not deal._is_contested(seat):
            betting.call(deal, seat)  # Sites write a raise that nobody can answer, and then return it.
        else:
            raise IllegalError(f"{quote(line)} is not legal: {script.names[seat]} may {choices(deal)}")
    if deal._actor is not None and (script.is_complete or len(dealt.board) > BOARD_SIZES[deal._street]):
        raise IllegalError(f"an action is missing: {_what_is_due(deal, script)}")
    if script.pot is not None and deal.pot != script.pot:
        raise IllegalError(f"by the rules the pot is {plain(deal.pot)}, not {plain(script.pot)}")
    return deal


def check_cards(setup: Setup, dealt: Dealt) -> None:
    """Refuses a card that is dealt twice, or is not in the game's deck."""
    setup.game.check_cards(Pile([*chain(*dealt.holes), *filter(None, dealt.board)]))


def _what_is_due(deal: Deal, script: Script) -> str:
    if deal.actor is None:
        return "the betting is over"
    when = "before the flop" if deal.street == STREETS[0] else f"on the {deal.street}"
    return f"{script.names[deal.actor]} is to act {when}"


def _had_no_choice(deal: Deal, turn: Turn) -> bool:
    """Whether this is a check that some tables ask for and a `Deal` leaves out."""
    street = STREETS.index(turn.street)
    is_past = street < deal._street or deal.actor is None
    return is_past and turn.seat in deal.live and all(entry[:2] != (street, turn.seat) for entry in deal._log)


def _may_raise(deal: Deal, seat: int, total: Amount) -> bool:
    """Whether the rules allow the raise, or house rules that are common in histories do."""
    allowed = deal.raise_range
    if allowed and allowed[0] <= total <= allowed[1]:
        return True
    level, step, most = deal._level, deal._step, deal._behind[seat]
    if not level < total <= most or not deal._is_contested(seat):
        return False
    if allowed and total < allowed[0]:  # It is enough to put everyone else all in.
        return all(total >= deal._behind[other] for other in deal.live if other != seat)
    if deal.limit == FIXED_LIMIT:  # A full raise on top of a short all-in, which the rules would complete.
        return bool(allowed) and total == min(level + step, most)
    return not allowed and level < step and total >= min(step, most)  # A check-raise of less than a bet.


def _with_house_straddle(setup: Setup, turns: Sequence[Turn]) -> Setup:
    """At some tables a straddle does not change the smallest raise; the first raise shows if this is one."""
    if setup.first_raise > setup.small_bet:
        first = next((turn for turn in turns if turn.kind == "raise" and turn.street == STREETS[0]), None)
        least = max(setup.blinds) + setup.first_raise
        if first and first.total < min(least, setup.after_antes()[first.seat]):
            return setup._replace(first_raise=setup.small_bet)
    return setup
