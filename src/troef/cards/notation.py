"""Reads the ways in which people write cards. A card comes out as its index, 0 to 51."""

import re
from collections.abc import Iterable
from functools import cache

from troef._support.checks import check_length, quote
from troef.cards.ranks import DUTCH_RANKS, DUTCH_SUITS, RANK_LETTERS, SUIT_LETTERS, SUIT_SYMBOLS, Rank, Suit
from troef.errors import NotationError


def _numbered(*spellings: Iterable[str]) -> dict[str, int]:
    return {word.lower(): number for words in spellings for number, word in enumerate(words)}


_RANK_SIGNS = _numbered(RANK_LETTERS) | {"10": 8}
_SUIT_SIGNS = _numbered(SUIT_LETTERS, SUIT_SYMBOLS, "♧♢♡♤")
_RANK_WORDS = _RANK_SIGNS | _numbered(Rank.__members__, DUTCH_RANKS)
_RANK_WORDS |= {"deuce": 0, "dame": 10, "koningin": 10, "koning": 11}
_SUIT_WORDS = _numbered(Suit.__members__, DUTCH_SUITS, ("club", "diamond", "heart", "spade"))
_SUIT_WORDS |= {"klaver": 0, "klavers": 0}

# Unicode gives a suit sixteen places, spades first: a blank, ace to jack, a knight, queen and king.
_PICTURES = {
    chr(0x1F0A0 + 16 * (3 - suit) + place): 4 * rank + suit
    for suit in range(4)
    for rank, place in enumerate((*range(2, 12), 13, 14, 1))
}
_PAIRS = {
    rank_sign + suit_sign: 4 * rank + suit
    for rank_sign, rank in _RANK_SIGNS.items()
    for suit_sign, suit in _SUIT_SIGNS.items()
}
_GAP = r"\s,;\[\](){}'\"\ufeff\ufe0e\ufe0f\u200b"
_ADVICE = "write a rank (2-9, T, J, Q, K, A) and a suit (c, d, h, s), such as Ah or 10♠"


def read_cards(text: str) -> list[int]:
    """The cards in the text, in order. Anything else in it is an error."""
    check_length("the text of cards", text)
    lower = text.lower()
    try:  # Most text is in pairs such as "AsKd", which need no pattern.
        return [_PAIRS[word[i : i + 2]] for word in lower.split() for i in range(0, len(word), 2)]
    except KeyError:
        pass
    cards = []
    for match in _pattern().finditer(lower):
        if match["unknown"]:
            raise NotationError(_no_card(text, match["unknown"]))
        if match["picture"]:
            cards.append(_PICTURES[match["picture"]])
        else:
            rank, suit = match["rank"] or match["last"] or match["sign"], match["suit"] or match["first"]
            cards.append(4 * _RANK_WORDS[rank] + (_SUIT_WORDS[suit] if suit else _SUIT_SIGNS[match["pip"]]))
    return cards


def read_card(text: str) -> int:
    cards = read_cards(text)
    if len(cards) != 1:
        raise NotationError(f"{quote(text)} is not one card: {_ADVICE}")
    return cards[0]


def _no_card(text: str, unknown: str) -> str:
    start = text.lower().find(unknown)
    as_typed = text[start : start + len(unknown)]
    place = "" if as_typed == text.strip() else f" in {quote(text)}"
    return f"{quote(as_typed)}{place} is not a card: {_ADVICE}"


@cache
def _pattern() -> re.Pattern[str]:
    def any_of(words: Iterable[str]) -> str:
        return "|".join(sorted(words, key=len, reverse=True))

    ranks, suits = any_of(_RANK_WORDS), any_of(_SUIT_WORDS)
    # Names come before signs, or "three" would start with the ten of hearts.
    return re.compile(
        rf"(?P<rank>{ranks})[\s_-]+(?:of|van)[\s_-]+(?P<suit>{suits})"
        rf"|(?P<first>{suits})[\s_-]*(?P<last>{ranks})(?![a-z0-9])"
        rf"|(?P<sign>{any_of(_RANK_SIGNS)})(?: (?![a-z]))?(?P<pip>{any_of(_SUIT_SIGNS)})"
        rf"|(?P<picture>[{''.join(_PICTURES)}])"
        rf"|(?P<unknown>[^{_GAP}]+)"
    )
