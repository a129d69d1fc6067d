"""The exercise "Texas Hold 'em": fourteen functions on cards written as tuples.

A card is a getalwaarde (2 to 10, "J", "Q", "K" or "A") and a soort: "K" for klaveren (clubs),
"R" for ruiten (diamonds), "H" for harten (hearts) or "S" for schoppen (spades).

>>> isstraat([(3, "R"), (5, "H"), (7, "S"), (6, "R"), (4, "K")])
True
"""

from typing import TypeAlias, TypeGuard

from troef import Card, Rank, Suit
from troef.poker.categories import STANDARD, Category

__all__ = [
    "get_high_card",
    "getalwaarde2int",
    "int2getalwaarde",
    "int2soort",
    "isflush",
    "ishand",
    "iskaart",
    "iskaarten",
    "ispaar",
    "isstraat",
    "isstraightflush",
    "istafel",
    "isxpaar",
    "soort2int",
]

Getalwaarde: TypeAlias = int | str
Kaart: TypeAlias = tuple[Getalwaarde, str]

_GETALWAARDEN = (2, 3, 4, 5, 6, 7, 8, 9, 10, "J", "Q", "K", "A")
_SOORTEN = ("K", "R", "H", "S")


def iskaart(kaart: object) -> bool:
    """True for a card that exists."""
    if not isinstance(kaart, tuple) or len(kaart) != 2:
        return False
    getalwaarde, soort = kaart
    if not isinstance(getalwaarde, int | str) or not isinstance(soort, str):  # 10.0 would pass for 10.
        return False
    return getalwaarde in _GETALWAARDEN and soort in _SOORTEN


def iskaarten(kaarten: object) -> TypeGuard[list[Kaart]]:
    """True for a list of cards that exist. It may be empty, or hold a card twice."""
    return isinstance(kaarten, list) and all(iskaart(kaart) for kaart in kaarten)


def ishand(hand: object) -> bool:
    """True for a list of two different cards."""
    return iskaarten(hand) and len(hand) == len(set(hand)) == 2


def istafel(tafel: object) -> bool:
    """True for a list of five different cards."""
    return iskaarten(tafel) and len(tafel) == len(set(tafel)) == 5


def getalwaarde2int(getalwaarde: Getalwaarde, aas: int = 1) -> int:
    """An integer stays as it is. "J", "Q" and "K" are 11, 12 and 13, and "A" is `aas`."""
    if isinstance(getalwaarde, int):
        return getalwaarde
    _eis(getalwaarde in ("J", "Q", "K", "A"))
    return {"J": 11, "Q": 12, "K": 13, "A": aas}[getalwaarde]


def int2getalwaarde(n: int, aas: int = 1) -> Getalwaarde:
    """The reverse of `getalwaarde2int`. Both 1 and 14 are always an ace."""
    if n in (1, 14, aas):
        return "A"
    return {11: "J", 12: "Q", 13: "K"}.get(n, n)


def soort2int(soort: str) -> int:
    """The suits "K", "R", "H" and "S" are 0, 1, 2 and 3."""
    _eis(soort in _SOORTEN)
    return _SOORTEN.index(soort)


def int2soort(n: int) -> str:
    """The reverse of `soort2int`."""
    _eis(n in range(len(_SOORTEN)))
    return _SOORTEN[n]


def get_high_card(kaarten: list[Kaart]) -> Kaart:
    """The highest card: first by getalwaarde, with the ace high, and then by soort."""
    _eis(len(kaarten) > 0)
    return max(kaarten, key=_als_card)


def ispaar(kaarten: list[Kaart], n: int) -> bool:
    """True if the `n` cards all have the same getalwaarde."""
    _eis(len(kaarten) == n)
    getalwaarden = {_als_card(kaart).rank for kaart in kaarten}
    return len(getalwaarden) <= 1


def isxpaar(l1: list[Kaart], l2: list[Kaart], n1: int, n2: int) -> bool:
    """True if `l1` is `n1` of a kind and `l2` is `n2` of a kind. With 3 and 2, that is a full house."""
    _eis(len(l1) == n1 and len(l2) == n2)
    return ispaar(l1, n1) and ispaar(l2, n2)


def isflush(kaarten: list[Kaart]) -> bool:
    """True if the five cards all have the same soort."""
    _eis(len(kaarten) == 5)
    soorten = {_als_card(kaart).suit for kaart in kaarten}
    return len(soorten) == 1


def isstraat(kaarten: list[Kaart]) -> bool:
    """True if the five cards, in any order, make a run. An ace comes before the 2 or after the king."""
    _eis(len(kaarten) == 5)
    if ispaar(kaarten, 5):  # No deck holds five of a kind, so poker has no category for it.
        return False
    category, _ = STANDARD.classify([_als_card(kaart) for kaart in kaarten])
    return category in (Category.STRAIGHT, Category.STRAIGHT_FLUSH)


def isstraightflush(kaarten: list[Kaart]) -> bool:
    """True if the five cards are both a straight and a flush."""
    return isstraat(kaarten) and isflush(kaarten)


def _als_card(kaart: Kaart) -> Card:
    """The same card in Troef's model, which sorts as the exercise asks."""
    _eis(iskaart(kaart))
    getalwaarde, soort = kaart
    return Card(Rank(getalwaarde2int(getalwaarde, aas=14)), Suit(soort2int(soort)))


def _eis(voorwaarde: bool) -> None:
    """Demands that the condition holds. An `assert` would not do: `python -O` skips those."""
    if not voorwaarde:
        raise AssertionError("Ongeldige invoer")
