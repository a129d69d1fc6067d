"""Bots to play against, and to measure your own by."""

from random import Random

from troef.cards import Cards
from troef.poker.equity.calculator import odds
from troef.poker.rules.action import Action
from troef.poker.rules.deal import View
from troef.poker.table.referee import raise_by, raises_this_street
from troef.poker.table.regular import regular

__all__ = ["caller", "equity", "random", "regular"]

_CAUTION = 1.35  # Whoever bets holds better than random cards, so the odds must be that much better.
_BOLDNESS = 0.7  # Heads-up, it bets from an equity of 0.5 ** 0.7, which is 62%.
_BET_SIZE = 0.7  # of the pot


def caller(view: View, generator: Random) -> Action:
    """Checks or calls, whatever it holds."""
    return Action.call()


def random(view: View, generator: Random) -> Action:
    """Folds, calls or raises with equal chances, by up to the pot. It does not fold when it can check."""
    options = [Action.call()]
    if view.to_call:
        options.append(Action.fold())
    if view.raise_range:
        options.append(raise_by(view, view.raise_range, generator.random()))
    return options[int(generator.random() * len(options))]


def equity(view: View, generator: Random) -> Action:
    """Raises with well over its share of the pot, calls if its equity beats the pot odds, and else folds."""
    bets, stacks = view.bets, view.stacks
    # The pot odds count on nothing from those who have yet to call, so neither does the equity.
    rivals = [
        seat for seat in view.live if seat != view.seat and (bets[seat] == max(bets) or not stacks[seat])
    ]
    hands: list[Cards] = [view.hole, *["random"] * max(1, len(rivals))]
    seed = generator.getrandbits(64)
    share = odds(
        hands, board=view.board, game=view.game, method="sample", target_error=0.03, seed=seed, threads=1
    ).equities[0]
    if view.raise_range and share > (1 / len(hands)) ** (_BOLDNESS / (1 + raises_this_street(view))):
        return raise_by(view, view.raise_range, _BET_SIZE)
    return Action.call() if share >= view.pot_odds * _CAUTION else Action.fold()
