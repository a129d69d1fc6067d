"""Runs the kernel's simulator. That knows no strategy, so it gets an answer for each spot and count."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from troef import _kernel
from troef.blackjack.analysis import first_hands
from troef.blackjack.count import DECK, Count, parts_of
from troef.blackjack.hand import Hand
from troef.blackjack.notation import LETTERS
from troef.blackjack.plays import PLAY_ALL, Playbook, Wonging
from troef.blackjack.rules import Action, Rules, for_kernel, legal_actions
from troef.blackjack.strategy import Spot, spot_of

MOST_OTHERS = _kernel.blackjack.MOST_OTHERS
WATCHED = _kernel.blackjack.OUTCOMES
"""What is added to the outcome of a round that the counter sat out."""

_Choice: TypeAlias = tuple[tuple[int, ...], tuple[int, ...]]
"""Rising indices, and an answer for below the first and for each."""

_Page: TypeAlias = list[list[_Choice]]

_CODES = {action: code for code, action in enumerate(Action)}
_FIRST_ANSWER: _Choice = ((), (0,))  # To stand, or not to insure.


class _Answers(NamedTuple):
    """The arguments of the kernel's `Strategy`, which does not pickle."""

    hard: list[_Page]
    soft: list[_Page]
    pairs: list[_Page]
    insurance: _Choice


@dataclass(frozen=True)
class Table:
    rules: Rules
    count: Count
    cut: int
    counter: _Answers
    others: int
    basic: _Answers
    wonging: Wonging


def lay_table(book: Playbook, count: Count, cut: int, others: int = 0, wonging: Wonging = PLAY_ALL) -> Table:
    counter = _answers(book)
    basic = _answers(Playbook(book.chart)) if others else counter
    return Table(book.chart.rules, count, cut, counter, others, basic, wonging)


def play_piece(table: Table, piece: tuple[int, int]) -> dict[tuple[int, int], int]:
    """For so many rounds from a seed: their number by count and by the kernel's outcome."""
    rounds, seed = piece
    count = table.count
    tally = _kernel.blackjack.simulate(
        for_kernel(table.rules),
        decks=count.decks,
        cut=table.cut,
        tags=parts_of(count.system),
        start=count.start,
        estimates=[count.divisor(unseen) for unseen in range(DECK * count.decks + 2)],
        counter=_kernel.blackjack.Strategy(**table.counter._asdict()),
        others=table.others,
        basic=_kernel.blackjack.Strategy(**table.basic._asdict()),
        enter=table.wonging.enter,
        leave=table.wonging.leave,
        rounds=rounds,
        seed=seed,
    )
    return {(at, outcome): times for at, row in tally.items() for outcome, times in enumerate(row) if times}


def gain_of(rules: Rules, outcome: int) -> float:
    """For each unit of the first bet."""
    if outcome < _kernel.blackjack.BLACKJACK_WINS:
        return (outcome - _kernel.blackjack.EVEN) / 2
    return float(rules.blackjack_pays) - (outcome == _kernel.blackjack.INSURED_BLACKJACK_WINS) / 2


def _answers(book: Playbook) -> _Answers:
    rules = book.chart.rules
    pages = [_two_card_spots(rules, hands) for hands in (1, 2)]
    pages += [_longer_spots(cards) for cards in range(3, max(4, rules.charlie or 0))]
    hard, soft, pairs = (
        [[[_FIRST_ANSWER] * 10 for _ in range(rows)] for _ in pages] for rows in (21, 21, 10)
    )
    for page, spots in enumerate(pages):
        for spot in spots:
            totals = soft if spot.is_soft else hard
            row = pairs[page][LETTERS.index(spot.pair)] if spot.pair else totals[page][spot.total]
            row[LETTERS.index(spot.up)] = _choice(book, spot)
    return _Answers(hard, soft, pairs, _FIRST_ANSWER if book.insure is None else ((book.insure,), (0, 1)))


def _two_card_spots(rules: Rules, hands: int) -> set[Spot]:
    """A split ace that may not draw has no spot unless it is a pair: the kernel lets it stand."""
    spots = set()
    for hand in (Hand(start.cards[::-1]) for start in first_hands() if not start.is_blackjack):
        against_ace, against_others = (legal_actions(rules, hand, hands, up) for up in (1, 2))
        for up in LETTERS:
            legal = against_ace if up == "A" else against_others
            spots.add(spot_of(hand, up, legal))
            if Action.SPLIT in legal:  # The pair may also come when there is no room for another hand.
                spots.add(spot_of(hand, up, tuple(action for action in legal if action is not Action.SPLIT)))
    return spots


def _longer_spots(cards: int) -> set[Spot]:
    totals = [(False, total) for total in range(6, 21)] + [(True, total) for total in range(13, 21)]
    return {Spot(*total, None, cards, up, (Action.STAND, Action.HIT)) for total in totals for up in LETTERS}


def _choice(book: Playbook, spot: Spot) -> _Choice:
    indices = sorted({play.index for play in book.plays_for(spot)})
    counts = [min(indices, default=0) - 1, *indices]
    return tuple(indices), tuple(_CODES[book.decide(spot, count)[0]] for count in counts)
