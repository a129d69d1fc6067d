"""Practice: hands dealt from solutions, the player's own mistakes, and the questions that they missed."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count
from random import Random
from typing import NamedTuple, TypeAlias

import numpy as np

from troef._support.checks import one_of
from troef._support.seeds import derived_seed
from troef.cards import Card, Pile
from troef.errors import IllegalError
from troef.poker.ranges.hand_classes import pile_of
from troef.poker.ranges.range import Range, weights_of
from troef.poker.solver import Decision, PreflopSolution, Solution
from troef.poker.solver.preflop.lines import seat_named
from troef.poker.study.library import Library
from troef.poker.study.questions import DrillProgress, Option, Question, has_words, options_of, own_mistakes
from troef.poker.tree import HOLDEM, action_number
from troef.poker.tree.lines import read_move

AnySolution: TypeAlias = Solution | PreflopSolution

# One hand can be this many times further from its best play than the whole strategy is.
_SLACK = 2
_LEAST_PREFLOP_ERROR = 0.03  # big blinds
_MISSED_EVERY = 4
_MOST_EMPTY_DEALS = 200


class DrillHand(NamedTuple):
    """One seed gives one deal, and one reply to each line."""

    solution: AnySolution
    seed: int
    player: int
    holes: tuple[Pile, ...]
    street: str | None = None
    """If given, the solution plays for the player on all other streets."""
    title: str = ""

    def play_on(self, line: Sequence[str]) -> tuple[list[str], Decision | None]:
        """Adds cards and the other seats' actions, up to the player's next choice if there is one."""
        line = list(line)
        while choices := self.solution.choices(line):
            chance = Random(derived_seed(self.seed, *line))
            if read_move(choices[0]) is None:
                held = sum(self.holes, Pile())
                line += chance.choices([card for card in choices if Card(card) not in held])
                continue
            node = self.solution.node(line)
            if node.player == self.player and len(choices) > 1 and self.street in (None, _street_of(node)):
                return line, node
            line += chance.choices(choices, node.strategy[:, self._place(node)].tolist())
        return line, None

    def question(self, node: Decision) -> Question:
        """The player's decision, with what each action costs."""
        place, solution = self._place(node), self.solution
        values, shares = (
            dict(zip(node.actions, np.nan_to_num(rows[:, place]).tolist(), strict=True))
            for rows in (node.action_values, node.strategy)
        )
        if isinstance(solution, Solution):
            error = _SLACK * solution.exploitability * solution.pot_worth * float(node.pot / solution.pot)
        else:
            error = solution.big_blind_worth * (
                _LEAST_PREFLOP_ERROR + (solution.flop_error or 0) * float(node.pot)
            )
        spot, hole = ", ".join(filter(None, [self.title, node.seat])), f"{self.holes[node.player]:poker}"
        options = options_of(values, shares, error)
        return Question(
            spot,
            _street_of(node),
            hole,
            f"{node.board:poker}",
            ", ".join(node.line),
            float(node.pot),
            options,
        )

    def options(self, node: Decision) -> tuple[Option, ...]:
        """Those of its `question`."""
        return self.question(node).options

    def action(self, node: Decision, word: str) -> str:
        """The full name of an action that may be written short."""
        return node.actions[action_number(node.moves, word, "here")]

    def _place(self, node: Decision) -> int:
        place = node.index(self.holes[node.player])
        assert place is not None  # The cards were dealt from the range.
        return place


def _street_of(node: Decision) -> str:
    return HOLDEM.streets[HOLDEM.board_sizes.index(len(node.board))]


def deal_hand(solution: AnySolution, seed: int, player: int | None = None) -> DrillHand:
    """Each deal is as likely as the product of its weights. Without a `player`, the seat is drawn too."""
    chance = Random(derived_seed(seed, "deal"))
    if isinstance(solution, Solution):
        ranges = [hands.without(solution.board) for hands in solution.ranges]
    else:
        ranges = [Range("random")] * len(solution.stacks)
    live = [sorted(weights_of(hands).items()) for hands in ranges]
    while True:
        masks = [chance.choices(hands, [weight for _, weight in hands])[0][0] for hands in live]
        if sum(masks).bit_count() == HOLDEM.hole_cards * len(masks):
            seat = int(chance.random() * len(masks)) if player is None else player
            return DrillHand(solution, seed, seat, tuple(map(pile_of, masks)))


def drill(
    library: Library,
    solution: AnySolution | None = None,
    *,
    mistakes: bool = False,
    street: str | None = None,
    spot: str | None = None,
    seat: str | None = None,
    seed: int | None = None,
) -> Iterator[DrillHand | Question]:
    """Hands from a solution, or else from the library's, with missed questions among them.

    With `mistakes` it is the player's own that they have not yet answered right, and it ends after those.
    `spot` has words that a question's spot must have, and `seat` is `oop`, `ip` or a position.
    """
    if street is not None:
        one_of("the street", street, HOLDEM.streets)
    progress, chance = DrillProgress(library), Random(derived_seed(seed, "drill"))
    if mistakes:
        yield from _own_mistakes(library, street, spot, chance)
        return
    titles = {"": ""} if solution else _titles(library, street, spot)
    opened, empty = lru_cache(2)(library.open), 0
    for number in count(1):
        missed = (
            [] if number % _MISSED_EVERY else [each for each in progress.missed() if each.fits(street, spot)]
        )
        if missed and not empty:
            yield missed[0]
            continue
        key = chance.choice(list(titles))
        source = solution or opened(key)
        players = _players(source, seat)
        hand = deal_hand(source, derived_seed(seed, number), *players[:1])._replace(
            street=street, title=titles[key]
        )
        node = hand.play_on([])[1] if players else None
        if node and has_words(hand.question(node).spot, spot):
            empty = 0
            yield hand
        elif (empty := empty + 1) > _MOST_EMPTY_DEALS:
            raise IllegalError("no hand comes to such a decision: leave out the street, the seat or the spot")


def _titles(library: Library, street: str | None, spot: str | None) -> dict[str, str]:
    kinds = ("preflop", "postflop") if street is None else ("preflop" if street == "preflop" else "postflop",)
    entries = [entry for entry in library.entries() if entry.kind in kinds]
    if not entries:
        raise IllegalError("the library has no such solution yet: grade some hands, or name a solution file")
    return {
        entry.key: entry.title
        for entry in [each for each in entries if has_words(each.title, spot)] or entries
    }


def _players(solution: AnySolution, seat: str | None) -> list[int | None]:
    """The player to deal to, if the solution has such a seat."""
    if seat is None:
        return [None]
    if isinstance(solution, Solution):
        return [player for player, name in enumerate(("oop", "ip")) if name == seat.lower()]
    return [found] if (found := seat_named(seat, solution.names)) is not None else []


def _own_mistakes(
    library: Library, street: str | None, spot: str | None, chance: Random
) -> Iterator[Question]:
    questions = [question for question in own_mistakes(library) if question.fits(street, spot)]
    if not questions:
        raise IllegalError("the library has no such mistake of yours: grade some hands first")
    chance.shuffle(questions)
    while questions:
        mastered = DrillProgress(library).mastered()
        questions = [question for question in questions if question.key not in mastered]
        yield from questions
