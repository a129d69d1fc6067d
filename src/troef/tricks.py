"""Jim Steinmeyer's nine-card spelling trick: perform it, prove it, or design one like it.

Positions in a pile count from 1, from the top.

>>> performance = perform("7♥ Q♥ 4♠ 5♠ J♠ J♦ 7♣ 2♦ J♥", choice=1)
>>> [word.text for word in performance.words], performance.revealed
(['FOUR', 'OF', 'SPADES', 'MAGIC'], Card('4S'))
"""

import unicodedata
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

from troef._support.checks import counted, one_of, quote, whole_number
from troef.cards import Card, Cards, Pile
from troef.cards.pile import poker_names
from troef.errors import IllegalError, LimitError, NotationError

__all__ = [
    "LANGUAGES",
    "Design",
    "Performance",
    "Step",
    "Word",
    "designs",
    "draw",
    "incantation",
    "misses",
    "perform",
    "spell",
    "three_piles",
]

T = TypeVar("T")

_LARGEST_PILE = 52
_MOST_PHRASES = 10_000
_MOST_WORDS = 50


class _Script(NamedTuple):
    of: str
    magic: str
    start: int  # the position from which every card of this language ends fifth


_SCRIPTS = {"en": _Script("OF", "MAGIC", start=3), "nl": _Script("VAN", "MAGIE", start=2)}

LANGUAGES = tuple(_SCRIPTS)
"""The languages in which cards are spelled: English and Dutch."""


class Step(NamedTuple):
    """The cards in the hand and on the table, both from the top, just after a letter is spelled."""

    letter: str
    hand: Pile
    table: Pile

    def to_dict(self) -> dict[str, Any]:
        """The step as JSON data."""
        return {"letter": self.letter, "hand": poker_names(self.hand), "table": poker_names(self.table)}


class Word(NamedTuple):
    """A word spelled from a pile, with a step for each letter."""

    text: str
    pile: Pile
    steps: tuple[Step, ...]

    def to_dict(self) -> dict[str, Any]:
        """The word as JSON data."""
        return {"text": self.text, "pile": poker_names(self.pile), "steps": [s.to_dict() for s in self.steps]}


class Performance(NamedTuple):
    """The whole trick: of the `piles`, number `choice` went on top, with `card` at position `start`."""

    language: str
    piles: tuple[Pile, ...]
    choice: int
    start: int
    card: Card
    words: tuple[Word, ...]

    @property
    def revealed(self) -> Card:
        """The card that the last letter turns face up."""
        return self.words[-1].steps[-1].table[0]

    def to_dict(self) -> dict[str, Any]:
        """The performance as JSON data."""
        return {
            "language": self.language,
            "piles": [poker_names(pile) for pile in self.piles],
            "choice": self.choice,
            "start": self.start,
            "card": f"{self.card:poker}",
            "words": [word.to_dict() for word in self.words],
            "revealed": f"{self.revealed:poker}",
        }


class Design(NamedTuple):
    """A trick that always works: in a pile of `size` cards, the one at `start` ends at `finish`."""

    size: int
    start: int
    finish: int

    def to_dict(self) -> dict[str, Any]:
        """The design as JSON data."""
        return self._asdict()


def spell(pile: Cards, word: str) -> Pile:
    """One step of the trick: deal a card to the table for each letter, and put the rest on top.

    >>> spell("2c 3c 4c 5c 6c", "OF")
    Pile('4C 5C 6C 3C 2C')
    """
    pile, count = Pile(pile), len(_letters(word))
    if count > len(pile):
        raise IllegalError(f"{quote(word)} is longer than the pile of {counted(len(pile), 'card')}")
    hand, table = _deal(pile, count)
    return Pile(hand + table)


def incantation(card: Card | str, *, language: str = "en") -> tuple[str, ...]:
    """The words to spell for a card: its name, and last the word that finds it.

    >>> incantation("4♠", language="nl")
    ('VIER', 'VAN', 'SCHOPPEN', 'MAGIE')
    """
    card, script = Card(card), _SCRIPTS[one_of("language", language, LANGUAGES)]
    return format(card.rank, language).upper(), script.of, format(card.suit, language).upper(), script.magic


def draw(*, seed: int | None = None) -> Pile:
    """Nine random cards."""
    return Pile.deck().shuffled(seed=seed)[:9]


def three_piles(cards: Cards) -> tuple[Pile, ...]:
    """Nine cards as the three piles to choose from."""
    pile = Pile(cards)
    if len(pile) != 9:
        raise IllegalError(f"{quote(str(pile))} is {counted(len(pile), 'card')}, but the trick takes nine")
    return pile.split(3, 3, 3)


def perform(cards: Cards, *, choice: int = 1, language: str = "en") -> Performance:
    """The trick on nine cards, for a spectator who chooses pile 1, 2 or 3.

    In English the spectator notes that pile's bottom card; in Dutch, its middle card.
    """
    piles, choice = three_piles(cards), whole_number("the chosen pile", choice, 1, 3)
    start = _SCRIPTS[one_of("language", language, LANGUAGES)].start
    chosen = piles[choice - 1]
    card = chosen[start - 1]
    pile = sum((other for other in piles if other != chosen), start=chosen)
    words = []
    for word in incantation(card, language=language):
        words.append(Word(word, pile, _steps(pile, word)))
        pile = spell(pile, word)
    return Performance(language, piles, choice, start, card, tuple(words))


def misses(language: str = "en", *, size: int = 9, start: int = 3, finish: int = 5) -> Pile:
    """The cards that spelling their name does not bring from `start` to `finish` in a pile of `size`.

    A card also misses if a word of its name is longer than the pile.

    >>> len(misses("en")), len(misses("nl")), len(misses("nl", start=2))
    (0, 52, 0)
    """
    size = whole_number("size", size, 1, _LARGEST_PILE)
    start = whole_number(f"start, in a pile of {size},", start, 1, size)
    finish = whole_number(f"finish, in a pile of {size},", finish, 1, size)
    return Pile(
        card for card in Pile.deck() if (start, finish) not in _moves(size, _name_lengths(card, language))
    )


def designs(phrases: str | Iterable[str] = "en") -> list[Design]:
    """Every design, with up to 52 cards, that works whichever of the phrases is spelled.

    Give a language for the names of its 52 cards, or the phrases themselves, as a list or a file's lines.

    >>> designs("en")[-1]
    Design(size=9, start=3, finish=5)
    """
    if isinstance(phrases, str):
        patterns = {_name_lengths(card, phrases) for card in Pile.deck()}
    else:
        patterns = _read_phrases(phrases)
    return [
        Design(size, start, finish)
        for size in range(1, _LARGEST_PILE + 1)
        for start, finish in sorted(_shared_moves(size, patterns))
    ]


def _deal(pile: Sequence[T], count: int) -> tuple[list[T], list[T]]:
    """The hand and the table after dealing `count` cards. Dealing them one by one reverses them."""
    cards = list(pile)
    return cards[count:], cards[:count][::-1]


def _steps(pile: Pile, word: str) -> tuple[Step, ...]:
    return tuple(Step(letter, *map(Pile, _deal(pile, count))) for count, letter in enumerate(word, 1))


def _moves(size: int, word_lengths: Iterable[int]) -> set[tuple[int, int]]:
    """Each position's (start, finish) when words of these lengths are spelled; none if one is too long."""
    positions = list(range(1, size + 1))
    for length in word_lengths:
        if length > size:
            return set()
        hand, table = _deal(positions, length)
        positions = hand + table
    return {(start, finish) for finish, start in enumerate(positions, 1)}


def _shared_moves(size: int, patterns: set[tuple[int, ...]]) -> set[tuple[int, int]]:
    first, *others = patterns
    shared = _moves(size, first)
    while shared and others:
        shared &= _moves(size, others.pop())
    return shared


def _name_lengths(card: Card, language: str) -> tuple[int, ...]:
    *name, _magic = incantation(card, language=language)
    return tuple(map(len, name))


def _letters(word: str) -> list[str]:
    if not isinstance(word, str):
        raise NotationError(f"{quote(word)} is not a word: give text such as 'FOUR'")
    # However they are encoded, "é" is one letter and the ligature "ĳ" is two.
    letters = "".join(filter(str.isalpha, unicodedata.normalize("NFC", word)))
    return [letter for letter in unicodedata.normalize("NFKC", letters) if letter.isalpha()]


def _read_phrases(lines: Iterable[str]) -> set[tuple[int, ...]]:
    """The lengths of each phrase's words, which is all that matters to the trick."""
    if not isinstance(lines, Iterable):
        raise NotationError(f"{quote(lines)} is not phrases: give a language or a list of phrases")
    patterns = set()
    for number, line in enumerate(lines, 1):
        if not isinstance(line, str) or "\0" in line or "\x1b" in line:
            raise NotationError(f"line {number}: {quote(line)} is not text: give one phrase a line")
        words = line.replace("\ufeff", "").split()
        if not words:
            continue
        if len(words) > _MOST_WORDS:
            raise LimitError(f"line {number}: {quote(line)} has more than {_MOST_WORDS} words")
        lengths = tuple(len(_letters(word)) for word in words)
        if not any(lengths):
            raise NotationError(f"line {number}: {quote(line)} has no letters to spell: write it in words")
        patterns.add(lengths)
        if len(patterns) > _MOST_PHRASES:
            raise LimitError(f"line {number}: more than {_MOST_PHRASES:,} phrases differ in word lengths")
    if not patterns:
        raise NotationError("there are no phrases: give one a line, such as 'four of spades'")
    return patterns
