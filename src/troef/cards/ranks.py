"""The two things that define a card: its rank and its suit."""

from enum import Enum, IntEnum
from functools import total_ordering

RANK_LETTERS = "23456789TJQKA"
SUIT_LETTERS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"
DUTCH_RANKS = (
    *("twee", "drie", "vier", "vijf", "zes", "zeven", "acht", "negen", "tien"),
    *("boer", "vrouw", "heer", "aas"),
)
DUTCH_SUITS = ("klaveren", "ruiten", "harten", "schoppen")


class Rank(IntEnum):
    """Two to ace. An ace is 14, because it is high in most games.

    >>> Rank.QUEEN.value, Rank.QUEEN.letter, f"{Rank.QUEEN:en}", f"{Rank.QUEEN:nl}"
    (12, 'Q', 'queen', 'vrouw')
    """

    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14

    @property
    def letter(self) -> str:
        """One character: `2` to `9`, `T`, `J`, `Q`, `K` or `A`."""
        return RANK_LETTERS[self - 2]

    def __str__(self) -> str:
        return self.letter

    def __repr__(self) -> str:
        return f"Rank.{self.name}"

    def __format__(self, style: str) -> str:
        names = {"en": self.name.lower(), "nl": DUTCH_RANKS[self - 2]}
        return names.get(style) or format(self.letter, style)


@total_ordering
class Suit(Enum):
    """Clubs, diamonds, hearts and spades, which sort in that order.

    >>> Suit.HEARTS.letter, Suit.HEARTS.symbol, Suit.HEARTS.is_red, f"{Suit.HEARTS:nl}"
    ('H', '♥', True, 'harten')
    """

    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3

    @property
    def letter(self) -> str:
        """`C`, `D`, `H` or `S`."""
        return SUIT_LETTERS[self.value]

    @property
    def symbol(self) -> str:
        """`♣`, `♦`, `♥` or `♠`."""
        return SUIT_SYMBOLS[self.value]

    @property
    def is_red(self) -> bool:
        """True for diamonds and hearts."""
        return self in (Suit.DIAMONDS, Suit.HEARTS)

    @property
    def is_black(self) -> bool:
        """True for clubs and spades."""
        return not self.is_red

    def __lt__(self, other: "Suit") -> bool:
        return self.value < other.value if isinstance(other, Suit) else NotImplemented

    def __str__(self) -> str:
        return self.letter

    def __repr__(self) -> str:
        return f"Suit.{self.name}"

    def __format__(self, style: str) -> str:
        names = {"en": self.name.lower(), "nl": DUTCH_SUITS[self.value], "symbol": self.symbol}
        return names.get(style) or format(self.letter, style)
