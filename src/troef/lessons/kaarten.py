"""The exercise "Kaarten": a pile that never changes, and the nine-card trick.

>>> kaarten = Kaarten("7♥", "Q♥", "4♠", "5♠", "J♠", "J♦", "7♣", "2♦", "J♥")
>>> kaarten.toverspreuk()
'FOUR OF SPADES MAGIC'
>>> kaarten.delen("FOUR").delen("OF").delen("SPADES").magic()
Kaarten("4♠")
"""

from __future__ import annotations

from dataclasses import dataclass

from troef import IllegalError, Pile, TroefError, tricks

__all__ = ["Kaarten"]

# The exercise has one way to write each card, and its ten is "10", not "T".
_NAMEN = {kaart: f"{kaart:symbol}".replace("T", "10") for kaart in Pile.deck()}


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

    def at(self, index: int) -> Kaarten:
        """The card at this index, as a pile of one. A negative index counts from the bottom."""
        aantal = len(self._stapel)
        if not isinstance(index, int) or not -aantal <= index < aantal:
            raise OngeldigeIndex("ongeldige index")
        return Kaarten(_NAMEN[self._stapel[index]])

    def slice(self, start: int | None = None, end: int | None = None) -> Kaarten:
        """The cards from `start` up to, but not including, `end`. Python slices just as JavaScript does."""
        return _als_kaarten(self._stapel[start:end])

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


def _als_kaarten(stapel: Pile) -> Kaarten:
    return Kaarten(*(_NAMEN[kaart] for kaart in stapel))
