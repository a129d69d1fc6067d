"""Bots to play against, and to measure your own by."""

from random import Random

from troef._checks import whole_number
from troef.poker.evaluation import showdown_strengths
from troef.poker.games import BOARD_CARDS
from troef.poker.table.action import Action
from troef.poker.table.amounts import Amount
from troef.poker.table.deal import View
from troef.poker.table.dealing import mask_of

__all__ = ["caller", "equity", "estimate_equity", "random"]

_CAUTION = 1.35  # Whoever bets holds better than random cards, so the odds must be that much better.


def caller(view: View, generator: Random) -> Action:
    """Checks or calls, whatever it holds."""
    return Action.call()


def random(view: View, generator: Random) -> Action:
    """Folds, calls or raises with equal chances, by up to the pot. It does not fold when it can check."""
    options = [Action.call()]
    if view.to_call:
        options.append(Action.fold())
    if view.raise_range:
        options.append(_raise_by(view, view.raise_range, generator.random()))
    return options[int(generator.random() * len(options))]


def equity(view: View, generator: Random) -> Action:
    """Raises with well over its share of the pot, calls if its equity beats the pot odds, and else folds."""
    share, fair = estimate_equity(view, generator), 1 / len(view.live)
    price = view.pot_odds
    if view.raise_range and share > fair + (1 - fair) * (0.25 + price):
        return _raise_by(view, view.raise_range, 0.7)
    return Action.call() if share >= price * _CAUTION else Action.fold()


def estimate_equity(view: View, generator: Random, *, samples: int = 100) -> float:
    """The seat's mean share of the pot against random hands for all who are still in.

    Its standard error is at most 0.5 / √samples.
    """
    game, others = view._setup.game, sum(seat != view.seat for seat in view.live)
    hole, seen = view.hole.mask, view.board
    unseen = [bit for card in game.deck if not (bit := mask_of([card])) & (hole | seen.mask)]
    size, to_come = game.hole_cards, BOARD_CARDS - len(seen)
    needed, draw = to_come + others * size, generator.random
    won = 0.0
    for _ in range(whole_number("samples", samples, 1)):
        for place in range(needed):  # Unlike `sample`, `random` gives the same numbers on every Python.
            pick = place + int(draw() * (len(unseen) - place))
            unseen[place], unseen[pick] = unseen[pick], unseen[place]
        board = seen.mask + sum(unseen[:to_come])
        holes = [hole, *[sum(unseen[at : at + size]) for at in range(to_come, needed, size)]]
        highs, lows = zip(*[showdown_strengths(game, cards, board) for cards in holes], strict=True)
        won += (_share(highs) + _share(lows)) / 2 if any(lows) else _share(highs)
    return won / samples


def _share(strengths: tuple[int, ...]) -> float:
    return 1 / strengths.count(strengths[0]) if strengths[0] == max(strengths) else 0


def _raise_by(view: View, allowed: tuple[Amount, Amount], part_of_pot: float) -> Action:
    chips = round(part_of_pot * float((view.pot + view.to_call) / view.chip))
    total = view.bets[view.seat] + view.to_call + chips * view.chip
    return Action.raise_to(max(allowed[0], min(total, allowed[1])))
