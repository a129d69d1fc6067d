"""Plays the actions of a history on a `Deal`, which judges them."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from troef._support.checks import quote
from troef.cards import Pile
from troef.errors import IllegalError, LimitError
from troef.poker.amounts import Amount, plain
from troef.poker.games import Game
from troef.poker.rules.action import Turn
from troef.poker.rules.cards import Dealt
from troef.poker.rules.deal import Deal, begun, choices
from troef.poker.rules.house_rules import follow, had_no_choice, with_house_straddle
from troef.poker.rules.setup import Setup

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
    is_judged: bool = False
    """A site has dealt the hand and judged it by its own rules."""
    early_board: int = 0
    """How many cards of the board were face up before any betting."""
    is_double_board: bool = False
    """Two boards were dealt side by side, and each played for half the pot."""


def replayed(setup: Setup, dealt: Dealt, turns: Sequence[Turn], script: Script) -> Deal:
    if script.obstacle:
        raise IllegalError(f"a hand with {script.obstacle} cannot be replayed as a deal")
    if len(turns) > MOST_TURNS:
        raise LimitError(f"a hand may have {MOST_TURNS:,} actions at most to be replayed")
    game, deal = setup.game, begun(with_house_straddle(setup, turns), dealt)
    # Nobody else has this deal yet, so it is moved on in place.
    for turn, line in zip(turns, script.lines, strict=True):
        street, seat, kind, _, _ = turn
        if seat != deal.actor or street != deal.street:
            is_muck = kind == "fold" and seat in dealt.mucked  # It comes after the betting, or all in.
            if not is_muck and not (kind == "check" and had_no_choice(deal, turn)):
                raise IllegalError(f"{quote(line)} is out of turn: {_what_is_due(game, deal, script)}")
        elif not follow(deal, turn):
            raise IllegalError(f"{quote(line)} is not legal: {script.names[seat]} may {choices(deal)}")
    board_size = game.board_sizes[game.streets.index(deal.street)]
    if deal.actor is not None and (script.is_complete or len(dealt.board) > board_size):
        raise IllegalError(f"an action is missing: {_what_is_due(game, deal, script)}")
    if script.pot is not None and deal.pot != script.pot:
        raise IllegalError(f"by the rules the pot is {plain(deal.pot)}, not {plain(script.pot)}")
    return deal


def check_cards(setup: Setup, dealt: Dealt) -> None:
    """Refuses a card that is dealt twice, or is not in the game's deck."""
    setup.game.check_cards(Pile([*chain(*dealt.holes), *filter(None, dealt.board)]))


def _what_is_due(game: Game, deal: Deal, script: Script) -> str:
    if deal.actor is None:
        return "the betting is over"
    when = f"before the {game.streets[1]}" if deal.street == game.streets[0] else f"on the {deal.street}"
    return f"{script.names[deal.actor]} is to act {when}"
