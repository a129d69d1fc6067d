"""Texas Hold 'em.

Left open: an empty list, a card twice in `iskaarten`, `int2getalwaarde` past 13 or with a second argument,
the length in `isstraightflush`, and cards that do not exist where cards are promised.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations, pairwise, permutations, product
from typing import TypeAlias

from troef.lessons import holdem
from troef.lessons.classroom.cases.steps import Case, Cases, Chance, Step, with_item
from troef.lessons.holdem import Getalwaarde, Kaart

_Calls: TypeAlias = Iterator[tuple[object, ...]]

_VALUES: list[Getalwaarde] = [*range(2, 11), *"JQKA"]
_SUITS = "KRHS"
_DECK = list(product(_VALUES, _SUITS))
_NO_CARDS = [
    *((value, "H") for value in (0, 1, 11, 13, 14, -2, "10", "7", "T", "B", "JQ", "", "q", "|", 9.5)),
    *((9, suit) for suit in ("Z", "C", "D", "h", "HS", "SH", "KR", "", "|", 2)),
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
        "iskaart": zip([*zip(_VALUES * 2, chance.some(_SUITS) * 7, strict=False), *_NO_CARDS]),
        "iskaarten": _lists(chance, 1, 2, 3, 7),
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
        "isstraat": [*fives, *_broken_runs(chance, is_flush=False), *wrong_lengths],
        "isstraightflush": [*fives, *_broken_runs(chance, is_flush=True), *_broken_suits(chance)],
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


def _lists(chance: Chance, *sizes: int) -> _Calls:
    """Lists of cards, and the same with something else in each place."""
    for size in sizes:
        cards = chance.some(_DECK, size)
        yield (cards,)
        for place in range(size):
            value, suit = cards[place]
            for other in (chance.one([1, 11, "T"]), suit), (value, "Z"):
                yield (with_item(cards, place, other),)


def _dealt(chance: Chance, size: int) -> _Calls:
    yield from _lists(chance, size)
    cards = chance.some(_DECK, size)
    yield from zip([[], cards[1:], chance.some(_DECK, size + 1), [*cards, cards[0]], tuple(cards)])
    yield from ((with_item(cards, second, cards[first]),) for first, second in combinations(range(size), 2))
    yield ([(value, "R") for value in chance.some(_VALUES, size)],)
    yield ([*_alike(chance, "K", 2), *_alike(chance, 7, size - 2)],)


def _high_cards(chance: Chance) -> _Calls:
    for low, high in [*pairwise(_VALUES), (2, "A"), (2, 10)]:
        yield from (([*cards],) for cards in permutations([(low, "S"), (high, "K")]))
    for suits in permutations(_SUITS, 2):
        value = chance.one(_VALUES[1:])
        yield ([(value, suits[0]), (2, "S"), (value, suits[1])],)
    for size in 3, 7:  # The highest card in each place, ahead by its value or only by its suit.
        cards = [(value, "S") for value in chance.some(_VALUES[:8], size)]
        for place in range(size):
            rivals = with_item(cards, (place + chance.one(range(1, size))) % size, ("Q", "R"))
            yield from ((with_item(rivals, place, high),) for high in [("K", "K"), ("Q", "H")])
    yield from ((chance.some(_DECK, size),) for size in (1, 5, 5, 7))


def _pairs(chance: Chance) -> _Calls:
    yield [chance.one(_DECK)], 1
    for size in 2, 3, 4:
        cards = _alike(chance, chance.one(_VALUES[1:-1]), size)
        yield from ((cards, n) for n in (size, size - 1, size + 1))
        yield from ((broken, size) for broken in _broken_pairs(cards))
    yield from ((_alike(chance, value, 2), 2) for value in (10, "A"))
    yield from (([(one, "H"), (other, "S")], 2) for one, other in [(10, "J"), ("K", "A"), ("Q", "K")])
    yield [*_alike(chance, 5, 2), *_alike(chance, "Q", 2)], 4
    yield [(3, "H"), (8, "S")], 3


def _broken_pairs(cards: list[Kaart]) -> Iterator[list[Kaart]]:
    """Each card in turn one value lower, and one higher."""
    for (place, (value, suit)), step in product(enumerate(cards), (-1, 1)):
        yield with_item(cards, place, (_VALUES[_VALUES.index(value) + step], suit))


def _double_pairs(chance: Chance) -> _Calls:
    for n1, n2 in (2, 2), (3, 2), (2, 3), (4, 1), (1, 4):
        first, second = chance.some(_VALUES[1:-1], 2)
        l1, l2 = _alike(chance, first, n1), _alike(chance, second, n2)
        broken1, broken2 = list(_broken_pairs(l1)), list(_broken_pairs(l2))
        yield from [(l1, l2, n1, n2), (broken1[0], broken2[0], n1, n2)]
        yield from ((chance.one(broken1[place : place + 2]), l2, n1, n2) for place in range(0, 2 * n1, 2))
        yield from ((l1, chance.one(broken2[place : place + 2]), n1, n2) for place in range(0, 2 * n2, 2))
        if min(n1, n2) > 1:
            yield from [(l1, l2, n1 + 1, n2), (l1, l2, n1 - 1, n2), (l1, l2, n1, n2 + 1)]
            # A first list that is no pair must not hide the wrong length of the second.
            yield from [(l1, l2, n1, n2 - 1), *((broken1[0], l2, n1, n) for n in (n2 - 1, n2 + 1))]
    yield _alike(chance, 4, 3), _alike(chance, "J", 2), 2, 3
    yield [(7, "K"), (7, "R")], [(7, "H"), (7, "S")], 2, 2


def _flushes(chance: Chance) -> _Calls:
    yield from (([(value, suit) for value in chance.some(_VALUES, 5)],) for suit in _SUITS * 2)
    for order in sorted(chance.some(_VALUES, 5), key=_VALUES.index), chance.some(_VALUES, 5):
        yield from _one_off_suit(chance, order, combinations(_SUITS, 2))
    yield from ((list(zip(chance.some(_VALUES, 5), suits, strict=True)),) for suits in ("HRHRH", "KKSSS"))


def _one_off_suit(chance: Chance, values: list[Getalwaarde], pairs: Iterable[Iterable[str]]) -> _Calls:
    """For each pair of suits, four cards of one and in each place a card of the other."""
    for pair, place in product(pairs, range(5)):
        suit, other = chance.some(pair)
        yield (with_item([(value, suit) for value in values], place, (values[place], other)),)


def _broken_suits(chance: Chance) -> _Calls:
    """Straights that lack one card of a flush. The first two pairs of suits share a color."""
    for run, pairs in (_RUNS[0], ["HR"]), (_RUNS[9], ["KS"]), (chance.one(_RUNS[1:9]), ["HR", "KS", "KR"]):
        values = [holdem.int2getalwaarde(number) for number in run]
        yield from _one_off_suit(chance, values, pairs)
        yield from _one_off_suit(chance, chance.some(values), ["HS"])


def _broken_runs(chance: Chance, *, is_flush: bool) -> _Calls:
    """Straights with each card in turn changed to a value just outside, or doubling the card before it."""
    for run, outside in (_RUNS[0], [6, 13]), (_RUNS[5], [5, 11]), (_RUNS[9], [9, 2]):
        for place in range(5):
            for number in outside if is_flush else [*outside, run[place - 1]]:
                values = map(holdem.int2getalwaarde, with_item(run, place, number))
                suits = chance.one(_SUITS) * 5 if is_flush else with_item("KRHHR", place, "S")
                yield (list(zip(values, suits, strict=True)),)


def _fives(chance: Chance) -> _Calls:
    """Each run shuffled in one suit and in order in several, and what is nearly a run."""
    for numbers in _RUNS + _NEAR_RUNS:
        values = [holdem.int2getalwaarde(number) for number in numbers]
        suits = chance.some(_SUITS)
        yield (list(zip(values, [*suits, suits[1]], strict=True)),)
        if len(set(values)) == 5:
            yield ([(value, suits[0]) for value in chance.some(values)],)
