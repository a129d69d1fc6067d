"""Kaarten.

Left open: sizes that are no natural numbers, a word that is too long or is not all letters, `magic` on fewer
than five cards, and cards that are no strings.
"""

import json
from collections.abc import Iterator, Sequence
from itertools import combinations, cycle

from troef.lessons.classroom.cases.steps import Case, Cases, Chance, Step, new, returns, with_item
from troef.lessons.kaarten import Kaarten

_RANKS = [*map(str, range(2, 11)), *"JQKA"]
_SUITS = "♣♦♥♠"
_DECK = [rank + suit for rank in _RANKS for suit in _SUITS]
_NO_CARDS = [
    *("1♠", "0♦", "11♥", "12♥", "T♥", "B♣", "JQ♠", "29♥", "02♣", "100♥", "010♥", "q♥", "♥", "X9♥"),
    *("6?", "9H", "10X", "9♡", "♥9", "9", "10", "", "9♥♥", "9♦♥", "9♥X", "9♥9♠", " 9♥", "9♥ ", "9 ♥"),
    # What a pattern or a string of choices lets in by accident, as `[♣|♦|♥|♠]` does.
    *("9|", "|♥", "9,", ",♥", "9 ", " ♥", "9-", "-♥", "9(", "(♥"),
]
_INDICES = [*range(-10, 11), 20, 1.5, -1.5, "2"]
_SLICES: list[tuple[float | None, ...]] = [
    *((), (0,), (3,), (-3,), (9,), (2, 5), (5, 2), (0, 0), (4, 0), (1, -1), (-4, -2), (-99, 99), (7, 20)),
    *((None, 3), (1.5,), (1,), (8,), (-1,), (-9,), (0, 8), (0, 9), (0, 1), (2, 3), (0, -9), (-3, 8)),
]
_SPLITS = [
    *((3, 3, 3), (3, 5, 1), (9,), (2, 7), (1,) * 9, (4, 0, 5), (0, 9), (9, 0), (3, 4, 5), (8,), (10,), ()),
    *(with_item((3, 3, 3), place, size) for place in range(3) for size in (2, 4)),
    (3, 3, 3, 1),
]


def cases(chance: Chance) -> Cases:
    def pile(size: int = 9) -> list[str]:
        return chance.some(_DECK, size)

    def each(method: str, *calls: tuple[int, Sequence[object]]) -> list[Case]:
        """A case for each size of pile and arguments."""
        return [_case(pile(size), method, *arguments) for size, arguments in calls]

    words = [(9, "FOUR"), (9, "OF"), (9, "DIAMONDS"), (9, "QUEEN"), (5, "MAGIC"), (3, "A"), (13, "SPADES")]
    words += [(9, "ABRACADAB"[:length]) for length in (1, 3, 5, 6, 7, 9)]
    return {
        "constructor": list(_constructions(chance)),
        "toString": [
            *each("toString", (0, ()), (1, ()), (2, ()), (9, ())),
            _case(["10♥", "A♠"], "toString"),
        ],
        "at": each("at", *((9, [index]) for index in _INDICES), (0, [0]), (1, [-1]), (4, [4]), (13, [11])),
        "slice": each("slice", *((9, bounds) for bounds in _SLICES), (0, ()), (13, [2])),
        "omkeren": each("omkeren", *((size, ()) for size in (0, 1, 2, 3, 4, 5, 6, 9))),
        "splitsen": each("splitsen", *((9, sizes) for sizes in _SPLITS), (0, ()), (12, (10, 2)), (4, (4, 5))),
        "toverspreuk": [*_spells(chance), *each("toverspreuk", (0, ()), (3, ()), (8, ()), (10, ()))],
        "delen": [*each("delen", *((size, [word]) for size, word in words)), _trick(pile())],
        "magic": each("magic", *((size, ()) for size in (5, 6, 7, 8, 9, 10, 12))),
    }


def _arguments(values: Sequence[object]) -> str:
    return ", ".join("undefined" if v is None else json.dumps(v, ensure_ascii=False) for v in values)


def _case(cards: list[str], method: str, *arguments: object) -> Case:
    """The call gives what it should, and leaves the pile as it was."""
    pile, code = Kaarten(*cards), f"kaarten.{method}({_arguments(arguments)})"
    try:
        result = getattr(pile, method)(*arguments)
    except ValueError as error:
        steps = [Step(code, "raise", str(error))]
    else:
        steps = _gives(code, result)
    # Straight after the first call: a second one could turn a reversed pile back.
    steps.insert(1, returns("kaarten.toString()", str(pile)))
    return [new("kaarten", "Kaarten", _arguments(cards)), *steps]


def _gives(code: str, result: object) -> list[Step]:
    # A string that reads like a pile has a `toString` too.
    is_pile = "instanceof kaarten.constructor"
    if isinstance(result, Kaarten):
        return [returns(f"{code}.toString()", str(result)), returns(f"{code} {is_pile}", True)]
    if isinstance(result, list):
        return [
            returns(f"{code}.map(stapel => stapel.toString())", [str(pile) for pile in result]),
            returns(f"{code}.every(stapel => stapel {is_pile})", True),
        ]
    return [returns(code, result)]


def _constructions(chance: Chance) -> Iterator[Case]:
    five = chance.some(_DECK, 5)
    accepted = [[], five[:1], five, chance.some(_DECK), ["10♥", "10♦"], ["2♣", "3♣"]]
    yield from ([new("kaarten", "Kaarten", _arguments(cards))] for cards in accepted)
    a, b = five[:2]
    refused = [[a, a], ["10♦", a, "10♦"], ["6?"], *(chance.some([a, b, other]) for other in _NO_CARDS)]
    refused += [with_item(five, place, other) for place in range(5) for other in ("1♠", "6?")]
    refused += [with_item(five, second, five[first]) for first, second in combinations(range(5), 2)]
    for cards in refused:
        try:
            Kaarten(*cards)
        except ValueError as error:
            call = f"Kaarten({_arguments(cards)})"
            yield [Step(f"new {call}", "raise", str(error), portable=call)]


def _spells(chance: Chance) -> Iterator[Case]:
    for rank, suit in zip(_RANKS, cycle(chance.some(_SUITS))):
        cards = chance.some((card for card in _DECK if card != rank + suit), 8)
        yield _case([*cards[:2], rank + suit, *cards[2:]], "toverspreuk")


def _trick(cards: list[str]) -> Case:
    pile, code = Kaarten(*cards), "kaarten"
    for word in pile.toverspreuk().split()[:-1]:
        pile, code = pile.delen(word), f'{code}.delen("{word}")'
    return [new("kaarten", "Kaarten", _arguments(cards)), *_gives(code, pile)]
