"""The exercise "Blackjack": a hand that collects up to seven cards in an array.

Its cards have one fixed value each, so there is no ace. The real game is `troef.blackjack`.

>>> hand = Hand()
>>> hand.vraagKaart(Kaart("klaveren", 11))
>>> hand.vraagKaart(Kaart("harten", 10))
>>> hand.totaleWaarde(), hand.heeftBlackJack()
(21, True)
"""

from dataclasses import dataclass

__all__ = ["Hand", "Kaart"]

_PLAATSEN = 7


@dataclass(frozen=True)
class Kaart:
    """A suit, such as `"harten"`, and a value from 1 to 11."""

    soort: str
    waarde: int

    def __post_init__(self) -> None:
        if type(self.waarde) is not int or not 1 <= self.waarde <= 11:
            raise ValueError(f"waarde moet een geheel getal van 1 tot en met 11 zijn, niet {self.waarde!r}")

    def getSoort(self) -> str:
        """The card's suit."""
        return self.soort

    def getWaarde(self) -> int:
        """The card's value, whatever else is in the hand."""
        return self.waarde

    def __str__(self) -> str:
        return f"{self.soort} {self.waarde}"


class Hand:
    """A player's cards. `hand` has seven slots, filled up to and including `indexLaatsteKaart`."""

    hand: list[Kaart | None]
    indexLaatsteKaart: int

    def __init__(self) -> None:
        self.nieuwSpel()

    def vraagKaart(self, kaart: Kaart) -> None:
        """Adds the card, if there is room for it."""
        if self.indexLaatsteKaart + 1 < _PLAATSEN:
            self.indexLaatsteKaart += 1
            self.hand[self.indexLaatsteKaart] = kaart

    def laatsteKaart(self) -> Kaart | None:
        """The card that was added last, or None if there is none yet."""
        if self.indexLaatsteKaart == -1:
            return None
        return self.hand[self.indexLaatsteKaart]

    def nieuwSpel(self) -> None:
        """Empties the hand."""
        self.hand = [None] * _PLAATSEN
        self.indexLaatsteKaart = -1

    def totaleWaarde(self) -> int:
        """The sum of the cards' values."""
        return sum(kaart.getWaarde() for kaart in self._kaarten())

    def heeft21(self) -> bool:
        """True if the cards add up to exactly 21."""
        return self.totaleWaarde() == 21

    def heeftBlackJack(self) -> bool:
        """True if the first two cards are a 10 and an 11, in either order."""
        eerste_twee = self._kaarten()[:2]
        return {kaart.getWaarde() for kaart in eerste_twee} == {10, 11}

    def print(self) -> None:
        """Shows the cards, one a line."""
        for kaart in self._kaarten():
            print(kaart)

    def _kaarten(self) -> list[Kaart]:
        return [kaart for kaart in self.hand if kaart is not None]
