"""The exercise "Kaarten": a pile that never changes, and the nine-card trick.

>>> kaarten = Kaarten("7♥", "Q♥", "4♠", "5♠", "J♠", "J♦", "7♣", "2♦", "J♥")
>>> kaarten.toverspreuk()
'FOUR OF SPADES MAGIC'
>>> kaarten.delen("FOUR").delen("OF").delen("SPADES").magic()
Kaarten("4♠")
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import SupportsInt

from troef import IllegalError, Pile, TroefError, tricks

__all__ = ["Kaarten"]

# The exercise has one way to write each card, and its ten is "10", not "T".
_NAMEN = {kaart: f"{kaart:symbol}".replace("T", "10") for kaart in Pile.deck()}
# The text that JavaScript reads as a number.
_DECIMAAL = re.compile(r"[+-]?(Infinity|([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?)")
_ANDER_TALSTELSEL = re.compile(r"0(x[0-9a-f]+|o[0-7]+|b[01]+)", re.I)
_VOORBIJ_ELKE_STAPEL = 53


class OngeldigeIndex(IndexError, ValueError):
    """A `ValueError` like the exercise's other errors, and the `IndexError` that Python code expects."""


@dataclass(frozen=True)
class Kaarten:
    """Zero or more different cards, listed from the top down."""

    _stapel: Pile

    def __init__(self, *kaarten: str) -> None:
        geldig = all(kaart in _NAMEN.values() for kaart in kaarten)
        if not geldig or len(set(kaarten)) != len(kaarten):
            raise ValueError("ongeldige kaarten")
        # A frozen dataclass refuses plain assignment, even here.
        object.__setattr__(self, "_stapel", Pile(kaarten))

    def toString(self) -> str:
        """The expression that makes this pile."""
        namen = ", ".join(f'"{_NAMEN[kaart]}"' for kaart in self._stapel)
        return f"Kaarten({namen})"

    def __repr__(self) -> str:
        return self.toString()

    def at(self, index: float | str | None) -> Kaarten:
        """The card at this index, as a pile of one. A negative index counts from the bottom."""
        aantal, plaats = len(self._stapel), _als_index(index)
        if not -aantal <= plaats < aantal:
            raise OngeldigeIndex("ongeldige index")
        return Kaarten(_NAMEN[self._stapel[plaats]])

    def slice(self, start: float | str | None = None, end: float | str | None = None) -> Kaarten:
        """The cards from `start` up to, but not including, `end`. Python slices just as JavaScript does."""
        return _als_kaarten(self._stapel[_als_index(start) : None if end is None else _als_index(end)])

    def omkeren(self) -> Kaarten:
        """The same cards in reverse order."""
        return _als_kaarten(self._stapel.reversed())

    def splitsen(self, *aantallen: int) -> list[Kaarten]:
        """Piles of these sizes, from the top down. Together they must hold every card."""
        try:
            stapels = self._stapel.split(*aantallen)
        except TroefError:
            raise ValueError("ongeldige splitsing") from None
        return [_als_kaarten(stapel) for stapel in stapels]

    def toverspreuk(self) -> str:
        """The words to spell for the third of nine cards."""
        if len(self._stapel) != 9:
            raise ValueError("truc werkt enkel met negen kaarten")
        return " ".join(tricks.incantation(self._stapel[2]))

    def delen(self, woord: str) -> Kaarten:
        """One step of the trick: deal a card for each letter, and put the rest on top."""
        try:
            stapel = tricks.spell(self._stapel, woord)
        except IllegalError:
            raise ValueError("woord is langer dan de stapel") from None
        return _als_kaarten(stapel)

    def magic(self) -> Kaarten:
        """The fifth card, on which M-A-G-I-C ends."""
        if len(self._stapel) < 5:
            raise ValueError("stapel heeft minder dan vijf kaarten")
        return self.at(4)


def _als_index(waarde: object) -> int:
    """As JavaScript reads an index: it drops a fraction, and takes what is not a number for 0."""
    if isinstance(waarde, str):
        tekst = waarde.strip()
        if _ANDER_TALSTELSEL.fullmatch(tekst):
            return int(tekst, 0)
        waarde = float(tekst) if _DECIMAAL.fullmatch(tekst) else 0
    if waarde is None or waarde != waarde:  # Only NaN differs from itself.
        return 0
    if not isinstance(waarde, SupportsInt):
        raise OngeldigeIndex("ongeldige index")
    try:
        return int(waarde)
    except OverflowError:
        return _VOORBIJ_ELKE_STAPEL if waarde == float("inf") else -_VOORBIJ_ELKE_STAPEL


def _als_kaarten(stapel: Pile) -> Kaarten:
    return Kaarten(*(_NAMEN[kaart] for kaart in stapel))
