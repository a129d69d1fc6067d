"""Lets bots play a deal and holds them to the rules, with the sums that they share."""

from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from typing import TypeAlias

from troef._support.checks import quote
from troef.errors import TroefError
from troef.poker.amounts import Amount
from troef.poker.games import GAMES
from troef.poker.rules.action import Action
from troef.poker.rules.deal import Deal, View

Bot: TypeAlias = Callable[[View, Random], Action]
"""Chooses an action. Its attribute `hand_ended`, if any, is called with its view of each finished hand."""


class BotError(TroefError):
    """A bot raised an exception, or gave an answer that is not legal."""


def play_out(deal: Deal, names: Sequence[str], bots: Sequence[Bot], generators: Sequence[Random]) -> Deal:
    """The deal at its end. The sequences are by seat."""
    while (seat := deal.actor) is not None:
        deal = take_turn(deal, seat, names[seat], bots[seat], generators[seat])
    for seat, bot in enumerate(bots):
        tell_the_end(deal, seat, names[seat], bot)
    return deal


def take_turn(deal: Deal, seat: int, name: str, bot: Bot, generator: Random) -> Deal:
    view = deal.view(seat)
    try:
        action = bot(view, generator)
    except (Exception, SystemExit) as error:
        raise _failure(name, view, error) from error
    try:
        return deal.apply(action)
    except TroefError as error:
        raise BotError(f"the bot {quote(name)} answered illegally {_situation(view)}: {error}") from None


def tell_the_end(deal: Deal, seat: int, name: str, bot: Bot) -> None:
    if listener := getattr(bot, "hand_ended", None):
        view = deal.view(seat)
        try:
            listener(view)
        except (Exception, SystemExit) as error:
            raise _failure(name, view, error) from error


def raise_by(view: View, allowed: tuple[Amount, Amount], part_of_pot: float) -> Action:
    """A raise by this part of the pot after a call, or the nearest that is allowed."""
    chips = round(part_of_pot * float((view.pot + view.to_call) / view.chip))
    total = view.bets[view.seat] + view.to_call + chips * view.chip
    return Action.raise_to(max(allowed[0], min(total, allowed[1])))


def raises_this_street(view: View) -> int:
    """With the opening bet, and without the blinds."""
    return sum(turn.street == view.street and turn.kind in ("bet", "raise") for turn in view.turns)


def _failure(name: str, view: View, error: BaseException) -> BotError:
    from traceback import extract_tb

    # The place to look is the last one in the bot's own file, not in Troef or in a library.
    package = Path(__file__).parents[2]
    frames = [
        frame for frame in extract_tb(error.__traceback__) if package not in Path(frame.filename).parents
    ]
    own = [frame for frame in frames if frame.filename == frames[0].filename]
    place = f" ({own[-1].filename}, line {own[-1].lineno})" if own else ""
    return BotError(
        f"the bot {quote(name)} failed {_situation(view)}: {type(error).__name__}: {error}{place}"
    )


def _situation(view: View) -> str:
    when = f"on {view.board:poker}" if view.board else f"before the {GAMES[view.game].streets[1]}"
    return f"with {view.hole:poker} {when}"
