"""A flop's texture, in the words by which players group flops."""

from typing import NamedTuple

from troef._support.checks import counted
from troef.cards import Pile, Rank
from troef.cards.pile import Cards
from troef.errors import IllegalError

HIGH_CARDS = tuple([f"{rank:en}-high" for rank in reversed(Rank)])
PAIRINGS = ("unpaired", "paired", "trips")
SUITS = ("rainbow", "two-tone", "monotone")
CONNECTEDNESS = ("disconnected", "semi-connected", "connected")

_ACE_LOW = 1


class Texture(NamedTuple):
    """Each field is one word, so `"paired" in texture` works."""

    high_card: str
    """`ace-high`, `king-high` and so on."""
    pairing: str
    """`unpaired`, `paired` or `trips`."""
    suits: str
    """`rainbow`, `two-tone` or `monotone`."""
    connectedness: str
    """`connected` if two cards can make a straight, `semi-connected` if an open-ended draw, or
    `disconnected`."""


def flop_texture(flop: Cards) -> Texture:
    """The texture of three cards.

    >>> flop_texture("Ks7d2c")
    Texture(high_card='king-high', pairing='unpaired', suits='rainbow', connectedness='disconnected')
    """
    cards = Pile(flop)
    if len(cards) != 3:
        raise IllegalError(f"a flop has 3 cards, not {counted(len(cards), 'card')}")
    ranks, suits = {card.rank for card in cards}, {card.suit for card in cards}
    return Texture(
        f"{max(ranks):en}-high", PAIRINGS[3 - len(ranks)], SUITS[3 - len(suits)], _connectedness(ranks)
    )


def _connectedness(ranks: set[Rank]) -> str:
    values: set[int] = {*ranks, *[_ACE_LOW] * (Rank.ACE in ranks)}

    def most_in_a_row_of(length: int, lowest: int, highest: int) -> int:
        starts = range(lowest, highest - length + 2)
        return max(len(values.intersection(range(start, start + length))) for start in starts)

    if most_in_a_row_of(5, _ACE_LOW, Rank.ACE) == 3:
        return "connected"
    # Four in a row with an ace are open at one end only.
    return "semi-connected" if most_in_a_row_of(4, Rank.TWO, Rank.KING) >= 2 else "disconnected"
