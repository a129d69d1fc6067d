"""Reads cards as blackjack players write them: suits may be left out, and a card may come twice."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import islice
from typing import TypeAlias

from troef._support.checks import check_length, quote, whole_number
from troef.cards import Card, Rank
from troef.cards.card import DECK
from troef.cards.notation import read_cards
from troef.errors import LimitError, NotationError

Face: TypeAlias = Card | Rank
"""A card, or only its rank."""

Faces: TypeAlias = str | Face | int | Iterable[str | Face | int]
"""What will do wherever blackjack wants cards. A plain number is a value, from 1 for an ace to 10."""

LETTERS = "A23456789T"
"""The name of each value, from 1 to 10."""

MOST_CARDS = 10_000

_RANKS = {rank.letter: rank for rank in Rank} | {"10": Rank.TEN}
_VALUES = {rank: 1 if rank is Rank.ACE else min(rank.value, 10) for rank in Rank}
_WORD = re.compile(r"(?i)\w+[\s-]+(?:of|van)[\s-]+\w+|[^-+/\s,;\[\](){}'\"\ufeff\u200b]+")
_RANK_START = re.compile(r"(?=10|[2-9TJQKA])")


def value_of(face: Face) -> int:
    """1 for an ace, 10 for a ten or a picture."""
    return _VALUES[face.rank if isinstance(face, Card) else face]


def letter_of(face: Face) -> str:
    return LETTERS[value_of(face) - 1]


def read_faces(cards: Faces) -> tuple[Face, ...]:
    """The cards in order."""
    items: Iterable[object] = [cards]
    if isinstance(cards, Iterable) and not isinstance(cards, str | bytes | bytearray | Mapping):
        items = cards
    faces: list[Face] = []
    for item in islice(items, MOST_CARDS + 1):
        if isinstance(item, Card | Rank):
            faces.append(item)
        else:
            faces += _read_text(item) if isinstance(item, str) else [_read_value(item)]
        if len(faces) > MOST_CARDS:
            raise LimitError(f"give at most {MOST_CARDS:,} cards")
    return tuple(faces)


def read_up_card(card: Faces) -> Face:
    faces = read_faces(card)
    if len(faces) != 1:
        raise NotationError(f"the dealer shows one card, such as 6, T or A, not {quote(card)}")
    return faces[0]


def _read_value(value: object) -> Rank:
    with suppress(NotationError, LimitError):
        return _RANKS[LETTERS[whole_number("a value", value, 1, 10) - 1]]
    raise NotationError(
        f"{quote(value)} is not a card: give text such as 'T 6', or values from 1 (ace) to 10"
    )


def _read_text(text: str) -> list[Face]:
    check_length("the text of cards", text)
    with suppress(NotationError):
        return [DECK[index] for index in read_cards(text)]
    faces = []
    for word in _WORD.findall(text):
        try:
            faces += _read_word(word)
        except NotationError:
            place = "" if word == text.strip() else f" in {quote(text)}"
            advice = "name each card by its rank (2-9, T or 10, J, Q, K, A), as in 'T 6' or 'Ks 6h'"
            raise NotationError(f"{quote(word)}{place} is not a card: {advice}") from None
    return faces


def _read_word(word: str) -> list[Face]:
    if word.upper() in _RANKS:
        return [_RANKS[word.upper()]]
    # Names come before signs, or "jack" would be three cards. A rank's name is read as part of a card's.
    if word.isalpha() and word in (word.lower(), word.title(), word.upper()):
        with suppress(NotationError):
            return [Card(f"{word} of spades").rank]
    with suppress(NotationError):
        return [DECK[index] for index in read_cards(word)]
    signs = filter(None, _RANK_START.split(word.upper()))
    return [_RANKS.get(sign) or Card(sign) for sign in signs]
