"""One pattern of an Omaha range, such as `AxAyxy`, `A[2-5]` or `JT98-6543`.

A pattern is read into *slots*, one for each card that it speaks of. Spans, lists and variables are then
spelled out, until each slot is just the cards that it may be: `RR` is `22`, `33` and so on up to `AA`.
"""

import re
from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import combinations, islice, permutations, product
from operator import or_
from typing import NamedTuple, TypeVar

from troef._support.checks import quote
from troef.cards.ranks import RANK_LETTERS
from troef.errors import IllegalError, LimitError, NotationError

Thing = TypeVar("Thing")
Choices = tuple[int, ...]
"""For each of some cards of a hand, a mask of the cards that it may be."""

MOST_CASES = 50_000
CARD_MACROS = {
    "$B": "[A-J]",
    "$M": "[T-7]",
    "$Z": "[6-2]",
    "$L": "[A,8-2]",
    "$N": "[K-9]",
    "$F": "[K-J]",
    "$R": "[A-T]",
    "$W": "[A,5-2]",
}

_DECK, _ACE = (1 << 52) - 1, 12
_RANKS = [0b1111 << 4 * rank for rank in range(13)]
_SUITS = [_DECK // 0b1111 << suit for suit in range(4)]
_SUIT_LETTERS = "cdhs"
_CARD = re.compile(r"(?:([2-9TJQKA*])|([RONPGE])|\[([^\[\]]+)\])?(?:([CDHS])|([WXYZ]))?")
_EXAMPLES = "AA, AAxx, AsKs**, KK$ds, JT98-6543, A[2-5], AA!AAA or 15%"


class Slot(NamedTuple):
    cards: int
    rank_variable: str | None = None
    suit_variable: str | None = None
    unpaired: bool = False
    """It stands in braces, whose cards all differ in rank."""


Shape = tuple[Slot, ...]


def read_pattern(text: str, size: int) -> set[Choices]:
    """The cases of which a hand must fit one."""
    return _Pattern(text, size).cases()


class _Pattern:
    def __init__(self, text: str, size: int) -> None:
        self._text, self._size = text, size

    def cases(self) -> set[Choices]:
        text = self._text.upper().replace("10", "T")
        text = re.sub(r"\$.", lambda macro: CARD_MACROS.get(macro[0], macro[0]), text)
        shapes = self._span(self._without_filler(text))
        spelled = self._limited(case for shape in shapes for case in _spelled_out(shape))
        cases = {tuple(sorted(cards for cards in case if cards != _DECK)) for case in spelled if case}
        if not any(map(_can_be_held, cases)):
            raise IllegalError(f"no hand fits {quote(self._text)}")
        return cases

    def _without_filler(self, text: str) -> str:
        """To players `AAxx` is any aces, though by the letter its x are two cards of a suit."""
        match = re.fullmatch(r"([^WXYZ]+?)(X+)", text)
        if not match or match[1].endswith(("+", "-")):
            return text
        cards = len(self._span(match[1])[0]) + len(match[2])
        if not 4 <= cards <= self._size:
            return text
        return match[1]

    def _span(self, text: str) -> list[Shape]:
        """`QQ+`, `AKQJ-` and `KK-TT`, or cards without a span."""
        if text.endswith(("+", "-")):
            return [moved for shape in self._shapes(text[:-1]) for moved in self._open_span(shape, text[-1])]
        ends = [self._shapes(end) for end in re.split(r"-(?![^\[]*\])", text, maxsplit=1)]
        if len(ends) == 1:
            return ends[0]
        first, last = ends[0][0], ends[1][0]
        steps = [_rank_of(b) - _rank_of(a) for a, b in zip(first, last, strict=False)]
        moving, step = [place for place, step in enumerate(steps) if step], max(steps, key=abs)
        if len(ends[0]) + len(ends[1]) > 2 or _moved(first, moving, step) != last:
            raise NotationError(
                f"the ends of {quote(self._text)} do not match: the ranks that differ must differ "
                "by as much, as in KK-TT, JT98-6543 or AxQx-Ax9x"
            )
        return [_moved(first, moving, by) for by in range(min(step, 0), max(step, 0) + 1)]

    def _open_span(self, shape: Shape, sign: str) -> list[Shape]:
        ranks = {place: rank for place, slot in enumerate(shape) if (rank := _rank_of(slot)) >= 0}
        if not ranks:
            raise NotationError(f"{quote(self._text)} has no rank for its {sign} to move")
        if sign == "-":
            return [_moved(shape, ranks, -by) for by in range(min(ranks.values()) + 1)]
        # An ace cannot rise, so the cards beside it do, up to the king.
        below = {place: rank for place, rank in ranks.items() if rank < _ACE}
        room = _ACE - (len(below) < len(ranks)) - max(below.values(), default=_ACE - 1)
        return [_moved(shape, below, by) for by in range(room + 1)]

    def _shapes(self, text: str) -> list[Shape]:
        if not text or not re.fullmatch(r"[^{}]*(?:\{[^{}]+\}[^{}]*)?", text):
            raise self._unreadable()
        parts: list[list[Shape]] = []
        place, unpaired = 0, False
        while place < len(text):
            if text[place] in "{}":
                place, unpaired = place + 1, text[place] == "{"
                continue
            if not (card := _CARD.match(text, place)) or not card[0]:
                raise self._unreadable()
            parts.append(self._card(card, unpaired))
            place = card.end()
            if sum(max(map(len, part)) for part in parts) > self._size:
                raise IllegalError(f"no hand fits {quote(self._text)}: it has more than {self._size} cards")
        return self._limited(sum(shapes, ()) for shapes in product(*parts))

    def _card(self, card: re.Match[str], unpaired: bool) -> list[Shape]:
        rank, rank_variable, listed, suit, suit_variable = card.groups()
        cards = _RANKS[RANK_LETTERS.index(rank)] if rank and rank != "*" else _DECK
        if listed:
            shapes = self._limited(shape for entry in listed.split(",") for shape in self._span(entry))
            if not all(shape == (Slot(shape[0].cards),) for shape in shapes):
                if suit or suit_variable or unpaired:
                    raise self._unreadable()
                return shapes
            cards = reduce(or_, (shape[0].cards for shape in shapes))
        if suit:
            cards &= _SUITS[_SUIT_LETTERS.index(suit.lower())]
        return [(Slot(cards, rank_variable, suit_variable, unpaired),)]

    def _limited(self, things: Iterable[Thing]) -> list[Thing]:
        found = list(islice(things, MOST_CASES + 1))
        if len(found) > MOST_CASES:
            raise LimitError(
                f"{quote(self._text)} has over {MOST_CASES:,} cases: join simpler patterns with :"
            )
        return found

    def _unreadable(self) -> NotationError:
        return NotationError(f"{quote(self._text)} is no hand or pattern: write items such as {_EXAMPLES}")


def _only(cards: int, parts: list[int]) -> int:
    """The place of the one rank or suit that these cards have, or -1."""
    return next((place for place, part in enumerate(parts) if not cards & ~part), -1)


def _rank_of(slot: Slot) -> int:
    return _only(slot.cards, _RANKS)


def _moved(shape: Shape, places: Iterable[int], by: int) -> Shape:
    slots = list(shape)
    for place in places:
        cards = slots[place].cards
        slots[place] = slots[place]._replace(cards=cards << 4 * by if by > 0 else cards >> -4 * by)
    return tuple(slots)


def _spelled_out(shape: Shape) -> Iterator[Choices]:
    """Each way to give the variables their values."""
    by_suit = list(_bound(shape, [slot.suit_variable for slot in shape], _SUITS))
    for ranks in _bound(shape, [slot.rank_variable for slot in shape], _RANKS):
        for case in _unpaired(shape, ranks):
            for suits in by_suit:
                yield tuple(map(int.__and__, case, suits))


def _bound(shape: Shape, variables: list[str | None], parts: list[int]) -> Iterator[Choices]:
    """Variables differ from each other, and from the ranks or suits that the pattern names outright."""
    names = sorted(set(filter(None, variables)))
    named = {_only(slot.cards, parts) for slot in shape}
    free = [part for place, part in enumerate(parts) if place not in named]
    # Where all variables play the same role, as in RONP, their order makes no difference.
    slots = list(zip(shape, variables, strict=True))
    roles = {tuple(slot._replace(rank_variable=None) for slot, its in slots if its == name) for name in names}
    for values in (combinations if len(roles) == 1 else permutations)(free, len(names)):
        yield tuple(slot.cards & values[names.index(name)] if name else slot.cards for slot, name in slots)


def _unpaired(shape: Shape, case: Choices) -> Iterator[Choices]:
    """Each way to give the cards in braces different ranks."""
    place = next((place for place, slot in enumerate(shape) if slot.unpaired), None)
    if place is None:
        yield case
        return
    rest = (*shape[:place], shape[place]._replace(unpaired=False), *shape[place + 1 :])
    for rank in (rank for rank in _RANKS if rank & case[place]):
        # Cards that are written alike take their ranks in rising order.
        narrowed = [
            cards & ~(rank | (rank - 1) * (slot == shape[place])) if slot.unpaired else cards
            for slot, cards in zip(rest, case, strict=True)
        ]
        narrowed[place] &= rank
        if all(narrowed):
            yield from _unpaired(rest, tuple(narrowed))


def _can_be_held(case: Choices) -> bool:
    """Hall's condition: any n of the slots have n cards between them."""
    sizes = range(1, len(case) + 1)
    return all(reduce(or_, some).bit_count() >= size for size in sizes for some in combinations(case, size))
