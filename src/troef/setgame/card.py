"""The 81 cards of Set, and the words for them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import product
from typing import Any, TypeAlias

from troef._support.checks import check_length, listed, one_of, quote, whole_number
from troef.errors import IllegalError, NotationError


class Color(StrEnum):
    """The color of a card's shapes. Purple is another name for blue."""

    GREEN = "green"
    RED = "red"
    BLUE = "blue"
    PURPLE = BLUE


class Fill(StrEnum):
    """How a card's shapes are filled."""

    NONE = "none"
    SOLID = "solid"
    HALF = "half"


class Shape(StrEnum):
    """What is drawn on a card."""

    CIRCLE = "circle"
    BOX = "box"
    SQUIGGLE = "squiggle"


ATTRIBUTES: dict[str, tuple[Any, ...]] = {
    "number": (1, 2, 3),
    "color": tuple(Color),
    "fill": tuple(Fill),
    "shape": tuple(Shape),
}

_PLURALS = {Shape.CIRCLE: "circles", Shape.BOX: "boxes", Shape.SQUIGGLE: "squiggles"}
_SYNONYMS = {"one": "1", "two": "2", "three": "3", "purple": "blue", "empty": "none", "striped": "half"}
_SYNONYMS |= {plural: shape for shape, plural in _PLURALS.items()}
_SYNONYMS |= {"open": "none", "outlined": "none", "hollow": "none", "shaded": "half", "filled": "solid"}
_SYNONYMS |= {"oval": "circle", "ovals": "circle", "diamond": "box", "diamonds": "box"}
_MEANINGS = {str(value): (name, value) for name, values in ATTRIBUTES.items() for value in values}
_MEANINGS |= {synonym: _MEANINGS[word] for synonym, word in _SYNONYMS.items()}
_WORD = re.compile(r"[^\s,;'\"_\ufeff-]+")


@dataclass(frozen=True, repr=False)
class SetCard:
    """One, two or three shapes, of one color and one fill.

    >>> card = SetCard.parse("Boxes 2 purple half")
    >>> str(card), card.number, card.color is Color.BLUE
    ('2 blue half boxes', 2, True)
    """

    number: int
    color: Color
    fill: Fill
    shape: Shape

    def __post_init__(self) -> None:
        object.__setattr__(self, "number", whole_number("number", self.number, 1, 3))
        for name, kind in ("color", Color), ("fill", Fill), ("shape", Shape):
            object.__setattr__(self, name, kind(one_of(name, getattr(self, name), ATTRIBUTES[name])))

    @staticmethod
    def parse(text: str) -> SetCard:
        """The card that four words name: a number, a color, a fill and a shape, in any order."""
        if not isinstance(text, str):
            raise NotationError(f"{quote(text)} is not a Set card: give words such as '2 red solid boxes'")
        check_length("a Set card", text)
        values: dict[str, Any] = {}
        for word in _WORD.findall(text):
            if word.lower() not in _MEANINGS:
                choices = "; ".join(map(_choices, ATTRIBUTES))
                raise NotationError(f"{quote(word)} in {quote(text)} is not a word of Set: {choices}")
            name, value = _MEANINGS[word.lower()]
            if name in values:
                raise NotationError(f"{quote(text)} has two {name}s: give one {listed(ATTRIBUTES, 'and')}")
            values[name] = value
        for name in ATTRIBUTES:
            if name not in values:
                raise NotationError(f"{quote(text)} has no {name}: {_choices(name)}")
        return SetCard(**values)

    @property
    def aantal(self) -> int:
        """The Dutch name of `number`."""
        return self.number

    @property
    def kleur(self) -> Color:
        """The Dutch name of `color`."""
        return self.color

    @property
    def vulling(self) -> Fill:
        """The Dutch name of `fill`."""
        return self.fill

    @property
    def vorm(self) -> Shape:
        """The Dutch name of `shape`."""
        return self.shape

    def __str__(self) -> str:
        shape = self.shape if self.number == 1 else _PLURALS[self.shape]
        return f"{self.number} {self.color} {self.fill} {shape}"

    def __repr__(self) -> str:
        return f"SetCard.parse('{self}')"

    def _repr_svg_(self) -> str:
        from troef.setgame.faces import face

        return face(self)


SetCards: TypeAlias = str | Iterable[SetCard | str]
"""What will do wherever Set cards are wanted."""

_DECK = tuple(SetCard(*values) for values in product(*ATTRIBUTES.values()))


def deck() -> tuple[SetCard, ...]:
    """All 81 cards, always in the same order."""
    return _DECK


def as_card(card: SetCard | str) -> SetCard:
    return card if isinstance(card, SetCard) else SetCard.parse(card)


def as_cards(cards: SetCards) -> tuple[SetCard, ...]:
    """The cards in order. None of them may be there twice."""
    if not isinstance(cards, Iterable):
        raise NotationError(f"{quote(cards)} is not Set cards: give a list of cards, or their words")
    if isinstance(cards, str):
        check_length("the text of Set cards", cards)
        lines = cards.splitlines()
        if len(lines) > 1:
            return read_cards(lines)
        cards = _names(cards)
    result: list[SetCard] = []
    for card in cards:
        _add_new(result, as_card(card))
    return tuple(result)


def read_cards(lines: Iterable[str]) -> tuple[SetCard, ...]:
    """The different cards that the lines name. An error says which line it is in."""
    result: list[SetCard] = []
    for number, line in enumerate(lines, 1):
        try:
            for name in _names(line):
                _add_new(result, SetCard.parse(name))
        except (NotationError, IllegalError) as error:
            raise type(error)(f"line {number}: {error}") from None
    return tuple(result)


def _names(line: str) -> Iterator[str]:
    """A comma or a semicolon ends a card, and so does its fourth word."""
    parts = [_WORD.findall(part) for part in re.split("[,;]", line)]
    if all(len(words) <= 1 for words in parts):  # as a spreadsheet saves it, a word to a cell
        parts = [_WORD.findall(line)]
    for words in parts:
        for first in range(0, len(words), 4):
            yield " ".join(words[first : first + 4])


def _add_new(cards: list[SetCard], card: SetCard) -> None:
    if card in cards:
        raise IllegalError(f"'{card}' appears twice: the deck has each card once")
    cards.append(card)


def _choices(attribute: str) -> str:
    return f"the {attribute} is {listed(ATTRIBUTES[attribute])}"
