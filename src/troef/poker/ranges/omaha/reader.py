"""Reads an Omaha range: patterns and percentages, joined by `,` (or), `:` (and) and `!` (and not)."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from math import comb

from troef._kernel import poker as kernel
from troef._support.checks import check_length, quote
from troef.errors import LimitError, NotationError
from troef.poker.games import Game
from troef.poker.hands.evaluator import evaluator
from troef.poker.ranges.hand_classes import ORDERS
from troef.poker.ranges.items import ANY_HAND, read_band
from troef.poker.ranges.omaha.hand_sets import HandSets
from troef.poker.ranges.omaha.patterns import Choices, read_pattern
from troef.poker.ranges.omaha.words import HAND_MACROS, words_of
from troef.poker.ranges.weights import difference, read_percent, read_weight

DEEPEST_NESTING = 16
_MOST_STEPS = 40_000_000  # of the kernel, each about a tenth of a microsecond
_CASE_STEPS = 200  # spelling out one case of a pattern
_SIGNS = (",", ":", "!", "(", ")", "")


def read_omaha(text: str, game: Game, order: str) -> HandSets:
    check_length("a range", text)
    return _Reader(text, game, order).read()


class _Reader:
    """Descends the grammar:

    any    = all { "," all }
    all    = [ "!" ] single { ( ":" | "!" ) single } [ weight ]
    single = "(" any ")" | percentage | macro | pattern
    """

    def __init__(self, text: str, game: Game, order: str) -> None:
        self._text, self._game, self._order = text, game, order
        self._size, self._steps_left = game.hole_cards, _MOST_STEPS
        self._words = ["", "", *reversed(words_of(text, self._size))]
        self._fitting = lru_cache(maxsize=4)(self._find_fitting)  # $ds may stand many times

    def read(self) -> HandSets:
        hands = self._any(0) if self._words[-1] else HandSets(self._size, ())
        if self._words[-1]:
            raise self._out_of_place(self._words[-1])
        return hands

    def _any(self, depth: int) -> HandSets:
        if depth > DEEPEST_NESTING:
            raise LimitError(f"{quote(self._text)} has parentheses more than {DEEPEST_NESTING} deep")
        hands = HandSets(self._size, ())
        cases: set[Choices] = set()  # Bare patterns are looked up together, which is quicker.
        while True:
            if self._words[-2] in (",", ")", "") and _is_pattern(self._words[-1]):
                cases |= self._cases(self._words.pop())
            else:
                hands = self._combined(hands, self._all(depth), max)
            if not self._takes(","):
                return self._combined(hands, self._fitting(frozenset(cases)), max) if cases else hands

    def _all(self, depth: int) -> HandSets:
        hands = HandSets.everything(self._size) if self._words[-1] == "!" else self._single(depth)
        while self._words[-1] in (":", "!"):
            combine = min if self._words.pop() == ":" else difference
            hands = self._combined(hands, self._single(depth), combine)
        if not _is_weight(word := self._words[-1]):
            return hands
        self._words.pop()
        weight = read_percent(word[1:], word) if word[0] == "@" else read_weight(word[1:], word)
        return hands.scaled(weight)

    def _single(self, depth: int) -> HandSets:
        word = self._words.pop()
        if word == "(":
            hands = self._any(depth + 1)
            if not self._takes(")"):
                raise self._out_of_place(self._words[-1])
            return hands
        if _is_pattern(word):
            return self._fitting(frozenset(self._cases(word)))
        if macro := HAND_MACROS.get(word.lower()):
            self._words += [")", *reversed(words_of(macro, self._size))]
            hands = self._any(0)
            self._words.pop()
            return hands
        # ProPokerTools has a second order for tables of six, as in 15%6h.
        if band := read_band(re.sub("(?<=%)6[hH]$", "", word)):
            self._spend(comb(52, self._size) // 8)
            return HandSets.of_bytes(self._size, _order(self._game.name, self._order).band(*band))
        raise self._out_of_place(word)

    def _cases(self, word: str) -> set[Choices]:
        cases = read_pattern("*" if word.lower() in ANY_HAND else word, self._size)
        self._spend(_CASE_STEPS * len(cases))
        return cases

    def _find_fitting(self, cases: frozenset[Choices]) -> HandSets:
        if () in cases:
            return HandSets.everything(self._size)
        bits, self._steps_left = kernel.hands_fitting(list(cases), self._size, self._steps_left)
        self._spend(comb(52, self._size) // 200)
        return HandSets.of_bytes(self._size, bits)

    def _combined(self, one: HandSets, other: HandSets, combine: Callable[[float, float], float]) -> HandSets:
        self._spend((one.weight_count + 1) * (other.weight_count + 1) * (comb(52, self._size) // 2000))
        return one.combined(other, combine)

    def _spend(self, steps: int) -> None:
        self._steps_left -= steps
        if self._steps_left < 0:
            raise LimitError(
                f"{quote(self._text)} takes too long to work out: use fewer or narrower patterns"
            )

    def _takes(self, sign: str) -> bool:
        return self._words[-1] == sign and bool(self._words.pop())

    def _out_of_place(self, word: str) -> NotationError:
        if not word:
            return NotationError(f"{quote(self._text)} ends too soon: a pattern or a ) is missing")
        return NotationError(f"{quote(word)} is out of place in {quote(self._text)}")


def _is_weight(word: str) -> bool:
    return word[:1] in ("@", ":") and word != ":"


def _is_pattern(word: str) -> bool:
    return not (word in _SIGNS or _is_weight(word) or "%" in word or word.lower() in HAND_MACROS)


def holding_any(cards: int, size: int) -> HandSets:
    """The hands with one or more of the cards in this mask."""
    return HandSets.of_bytes(size, kernel.hands_fitting([(cards,)], size, _MOST_STEPS)[0])


@cache
def _order(game_name: str, order: str) -> kernel.HandOrder:
    return kernel.HandOrder(evaluator(game_name), ORDERS[order])
