"""Texas Hold 'em.

Left open: an empty list, a card twice in `iskaarten`, `int2getalwaarde` past 13 or with a second argument,
the length in `isstraightflush`, and cards that do not exist where cards are promised.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations, pairwise, permutations, product
from typing import TypeAlias

from troef.lessons import holdem
from troef.lessons.classroom.cases.steps import Case, Cases, Chance, Step
from troef.lessons.holdem import Getalwaarde, Kaart

_Calls: TypeAlias = Iterator[tuple[object, ...]]

_VALUES: list[Getalwaarde] = [*range(2, 11), *"JQKA"]
_SUITS = "KRHS"
_DECK = list(product(_VALUES, _SUITS))
_NO_CARDS = [
    *((value, "H") for value in (0, 1, 11, 13, 14, -2, "10", "7", "T", "B", "JQ", "", "q")),
    *((9, suit) for suit in ("Z", "C", "D", "h", "HS", "SH", "KR", "", 2)),
    *(("A", "Z"), ("H", 9), (), (9,), (9, "H", "S"), [9, "H"], "AH"),
]
# Runs of values, with 1 and 14 for the ace. Those from J, Q and K go round the corner.
_RUNS = [[(low + step - 1) % 13 + 1 for step in range(5)] for low in range(1, 14)]
_NEAR_RUNS = [
    *([2, 3, 3, 5, 6], [4, 4, 6, 8, 8], [5, 6, 7, 8, 8], [2, 3, 4, 5, 7], [3, 5, 6, 7, 8], [2, 4, 6, 8, 10]),
    *([1, 2, 3, 4, 6], [1, 3, 4, 5, 6], [1, 2, 3, 4, 1], [9, 10, 11, 12, 1], [1, 11, 12, 13, 1]),
]


def cases(chance: Chance) -> Cases:
    fives = list(_fives(chance))
    wrong_lengths = [(chance.some(_DECK, size),) for size in (0, 4, 6)]
    wrong_lengths += [([(value, "H") for value in _VALUES[:size]],) for size in (4, 6)]
    calls: dict[str, Iterable[tuple[object, ...]]] = {
        "iskaart": zip([*zip(_VALUES, chance.some(_SUITS) * 4, strict=False), *_NO_CARDS]),
        "iskaarten": _lists(chance, 1, 3, 7),
        "ishand": _dealt(chance, 2),
        "istafel": _dealt(chance, 5),
        "getalwaarde2int": [*zip(_VALUES), *product([7, *"JQKA"], [14]), ("A", 1), ("A", 11), ("A", 13)],
        "int2getalwaarde": zip(range(1, 14)),
        "soort2int": zip(_SUITS),
        "int2soort": zip(range(4)),
        "get_high_card": _high_cards(chance),
        "ispaar": _pairs(chance),
        "isxpaar": _double_pairs(chance),
        "isflush": [*_flushes(chance), *wrong_lengths],
        "isstraat": [*fives, *wrong_lengths],
        "isstraightflush": [*fives, *_flushes(chance)],
    }
    return {name: [_case(name, arguments) for arguments in each] for name, each in calls.items()}


def _case(function: str, arguments: tuple[object, ...]) -> Case:
    code = f"{function}({', '.join(map(repr, arguments))})"
    try:
        return [Step(code, "return", getattr(holdem, function)(*arguments), portable=code)]
    except AssertionError as error:
        return [Step(code, "raise", str(error), portable=code)]


def _alike(chance: Chance, value: Getalwaarde, size: int) -> list[Kaart]:
    return [(value, suit) for suit in chance.some(_SUITS, size)]


def _with(cards: list[Kaart], place: int, card: object) -> list[object]:
    return [*cards[:place], card, *cards[place + 1 :]]


def _lists(chance: Chance, *sizes: int) -> _Calls:
    """Lists of cards, and the same with something else in each place."""
    for size in sizes:
        cards = chance.some(_DECK, size)
        yield (cards,)
        for place in range(size):
            yield (_with(cards, place, chance.one([(1, "H"), (11, "S"), (10, "Z"), ("T", "K")])),)


def _dealt(chance: Chance, size: int) -> _Calls:
    yield from _lists(chance, size)
    cards = chance.some(_DECK, size)
    yield from zip([[], cards[1:], chance.some(_DECK, size + 1), [*cards, cards[0]], tuple(cards)])
    yield from ((_with(cards, second, cards[first]),) for first, second in combinations(range(size), 2))
    yield ([(value, "R") for value in chance.some(_VALUES, size)],)
    yield ([*_alike(chance, "K", 2), *_alike(chance, 7, size - 2)],)


def _high_cards(chance: Chance) -> _Calls:
    for low, high in [*pairwise(_VALUES[7:]), (2, "A"), (2, 10)]:
        yield from (([*cards],) for cards in permutations([(low, "S"), (high, "K")]))
    for suits in permutations(_SUITS, 2):
        value = chance.one(_VALUES[1:])
        yield ([(value, suits[0]), (2, "S"), (value, suits[1])],)
    yield from ((chance.some(_DECK, size),) for size in (1, 3, 5, 5, 7, 7))


def _pairs(chance: Chance) -> _Calls:
    yield [chance.one(_DECK)], 1
    for size in 2, 3, 4:
        value, other = chance.some(_VALUES, 2)
        cards = _alike(chance, value, size)
        yield from ((cards, n) for n in (size, size - 1, size + 1))
        yield from ((_with(cards, place, (other, cards[place - 1][1])), size) for place in range(size))
    yield from ((_alike(chance, value, 2), 2) for value in (10, "A"))
    yield from (([(one, "H"), (other, "S")], 2) for one, other in [(10, "J"), ("K", "A"), ("Q", "K")])
    yield [*_alike(chance, 5, 2), *_alike(chance, "Q", 2)], 4
    yield [(3, "H"), (8, "S")], 3


def _double_pairs(chance: Chance) -> _Calls:
    for n1, n2 in (2, 2), (3, 2), (2, 3), (4, 1):
        first, second, third = chance.some(_VALUES, 3)
        l1, l2 = _alike(chance, first, n1), _alike(chance, second, n2)
        broken1, broken2 = _with(l1, n1 - 1, (third, "H")), _with(l2, 0, (third, "S"))
        yield from ((one, other, n1, n2) for one in (l1, broken1) for other in (l2, broken2))
        # A first list that is no pair must not hide the wrong length of the second.
        yield from [(l1, l2, n1 + 1, n2), (l1, l2, n1, n2 + 1), (broken1, l2, n1, n2 + 1)]
    yield _alike(chance, 4, 3), _alike(chance, "J", 2), 2, 3
    yield [(7, "K"), (7, "R")], [(7, "H"), (7, "S")], 2, 2


def _flushes(chance: Chance) -> _Calls:
    for place, suit in enumerate(_SUITS + "H"):
        cards = [(value, suit) for value in chance.some(_VALUES, 5)]
        yield (cards,)
        yield (_with(cards, place, (cards[place][0], chance.one(_SUITS.replace(suit, "")))),)
    yield ([(value, suit) for value, suit in zip(chance.some(_VALUES, 5), "HRHRH", strict=True)],)


def _fives(chance: Chance) -> _Calls:
    """Each run shuffled in one suit and in order in several, and what is nearly a run."""
    for numbers in _RUNS + _NEAR_RUNS:
        values = [holdem.int2getalwaarde(number) for number in numbers]
        suits = chance.some(_SUITS)
        yield (list(zip(values, [*suits, suits[1]], strict=True)),)
        if len(set(values)) == 5:
            yield ([(value, suits[0]) for value in chance.some(values)],)
