"""A sound, plain player: ranges by position before the flop, and a grade for its hand after it.

It keeps no notes on its opponents. Its numbers are rules of thumb, and no solved strategy.
"""

from enum import IntEnum
from functools import cache
from random import Random

from troef.cards import Rank
from troef.poker.equity.calculator import odds
from troef.poker.ranges.hits import hits
from troef.poker.ranges.range import Range
from troef.poker.rules.action import Action
from troef.poker.rules.deal import View
from troef.poker.table.referee import raise_by, raises_this_street


class Grade(IntEnum):
    AIR = 0
    WEAK = 1
    MEDIUM = 2
    STRONG = 3
    MONSTER = 4


# By how many players are still to act: the range to open in hold'em, and its percentage for other games.
_OPENINGS = [("25%", 25), ("small-blind", 35), ("button", 45), ("cutoff", 25), ("hijack", 18), ("utg", 12)]
_HEADS_UP_OPENING = 80
_PERCENTAGES = (1, 2, 3, 5, 8, 12, 18, 25, 35, 45, 60, 80)  # Only these ranges are ever built.
_SHORT_STACK = 12  # big blinds, with which a raise may as well be all in

_GRADES = {
    "overpair": Grade.STRONG,
    "top pair": Grade.STRONG,
    "pocket pair below top": Grade.MEDIUM,
    "middle pair": Grade.MEDIUM,
    "weak pair": Grade.WEAK,
    "ace high": Grade.WEAK,
    "no made hand": Grade.AIR,
}
_OUTS = {"flush draw": 9, "open-ended": 8, "gutshot": 4}
# By grade: the equity against a player who bets, and the least against a random hand.
_AGAINST_A_BET = (0.05, 0.2, 0.35, 0.55, 0.8)
_AGAINST_ANYONE = (0, 0.4, 0.52, 0.66, 0.82)
_BET_SIZE = 0.7  # of the pot


def regular(view: View, generator: Random) -> Action:
    """Opens by position, bets good hands and draws, bluffs now and then, and calls at the right price."""
    return _after_the_flop(view, generator) if view.board else _before_the_flop(view)


def _before_the_flop(view: View) -> Action:
    raises = raises_this_street(view)
    if not raises:
        if view.hole in _opening_range(view):
            return _raise(view, 0.75)
        is_cheap = view.pot_odds <= 0.25 and _is_among_the_best(view, 60)
        return Action.call() if is_cheap else _give_up(view)
    # The raiser's range is wider heads-up, and narrows with each raise and with its size.
    theirs = (60 if len(view.stacks) == 2 else 25) * 0.35 ** (raises - 1)
    if view.to_call > 2 * _SHORT_STACK * view.min_bet:
        theirs /= 2
    if _is_among_the_best(view, theirs / 5):
        return _raise(view, 1)
    price = view.pot_odds
    ours = theirs * (4 if price < 0.2 else 1.1 if price < 0.33 else 0.6 if price < 0.42 else 0.45)
    return Action.call() if _is_among_the_best(view, ours) else _give_up(view)


def _opening_range(view: View) -> Range:
    behind = len(view.live) - len({view.seat, *(turn.seat for turn in view.turns if turn.kind != "fold")})
    if behind and len(view.stacks) == 2:
        return _range(f"{_HEADS_UP_OPENING}%", view.game)
    preset, percentage = _OPENINGS[min(behind, len(_OPENINGS) - 1)]
    return _range(preset if view.game == "holdem" else f"{percentage}%", view.game)


def _is_among_the_best(view: View, percentage: float) -> bool:
    nearest = min(_PERCENTAGES, key=lambda listed: abs(listed - percentage))
    return view.hole in _range(f"{nearest}%", view.game)


@cache
def _range(text: str, game: str) -> Range:
    return Range(text, game=game)


def _after_the_flop(view: View, generator: Random) -> Action:
    grade, outs = _grade_by_hits(view) if view.game == "holdem" else (_grade_by_equity(view, generator), 0)
    if not view.to_call:
        bets = generator.random() < _how_often_to_bet(view, grade, outs)
        return _raise(view, _BET_SIZE) if bets else Action.call()
    raises = raises_this_street(view)
    if grade == Grade.MONSTER and raises <= 2:
        return _raise(view, 1)
    # Each raise and each further opponent makes a hand worth less. An out is worth 2% a card, and as a
    # draw that comes in wins more bets, somewhat more.
    equity = _AGAINST_A_BET[grade] ** (1 + (raises - 1) / 2 + (len(view.live) - 2) / 4)
    equity += (1 - equity) * outs * 0.03
    return Action.call() if equity >= view.pot_odds else Action.fold()


def _how_often_to_bet(view: View, grade: Grade, outs: int) -> float:
    if grade >= Grade.STRONG:
        return 1
    if len(view.live) > 2:
        return 0.4 if outs >= _OUTS["open-ended"] else 0
    has_position = view.seat == view.live[-1]
    if grade == Grade.MEDIUM or outs:
        return 0.8 if has_position else 0.5
    # A weak hand may win a showdown, so the bluffs come from those that cannot.
    return 0 if grade == Grade.WEAK else 0.45 if has_position else 0.2


def _grade_by_hits(view: View) -> tuple[Grade, int]:
    """The grade of what the hand has made, and the outs of its draws."""
    found = hits(Range([view.hole]), board=view.board)
    made = next(name for name, hands in found.made.items() if hands)
    grade = _GRADES.get(made, Grade.MONSTER)
    has_poor_kicker = made == "top pair" and min(card.rank for card in view.hole) < Rank.SEVEN
    if has_poor_kicker and view.street == "river":
        grade = Grade.MEDIUM
    if grade > Grade.WEAK and _one_card_beats(view, made):
        grade = Grade.MEDIUM if grade == Grade.MONSTER else Grade.WEAK
    return grade, sum(outs for name, outs in _OUTS.items() if found.draws[name])


def _one_card_beats(view: View, made: str) -> bool:
    """Whether the board is so near a flush or a straight that a single card makes a better hand."""
    if made in ("straight flush", "four of a kind", "full house"):
        return False
    suits = [card.suit for card in view.board]
    if suits.count(suit := max(suits, key=suits.count)) >= 4:
        return not any(card.suit == suit and card.rank >= Rank.QUEEN for card in view.hole)
    ranks = sorted({card.rank for card in view.board})
    is_connected = any(high - low <= 4 for low, high in zip(ranks, ranks[3:], strict=False))
    return is_connected and made not in ("flush", "straight")


def _grade_by_equity(view: View, generator: Random) -> Grade:
    """For the games in which a hand's name says less than in hold'em. Draws and lows are in the equity."""
    equity = odds(
        [view.hole, "random"],
        board=view.board,
        game=view.game,
        method="sample",
        target_error=0.03,
        seed=generator.getrandbits(64),
        threads=1,
    ).equities[0]
    return max(grade for grade in Grade if equity >= _AGAINST_ANYONE[grade])


def _raise(view: View, part_of_pot: float) -> Action:
    """It calls if it may not raise, and bets the most if little would be left."""
    allowed = view.raise_range
    if not allowed:
        return Action.call()
    action, stack = raise_by(view, allowed, part_of_pot), view.stacks[view.seat] + view.bets[view.seat]
    is_short = not view.board and stack <= _SHORT_STACK * view.min_bet
    return Action.raise_to(allowed[1]) if is_short or 2 * action.amount >= stack else action


def _give_up(view: View) -> Action:
    return Action.fold() if view.to_call else Action.check()
