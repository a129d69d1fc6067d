"""The poker games, as data. Ranking, odds, the table and the histories all read these rows."""

from functools import cache
from math import comb
from typing import NamedTuple

from troef._support.checks import counted, listed, one_of, quote
from troef.cards import Pile
from troef.errors import IllegalError
from troef.poker.categories import SHORT_DECK, STANDARD, Ranking

__all__ = ["GAMES", "MOST_PLAYERS", "Game", "game_named"]

MOST_PLAYERS = 10


class Game(NamedTuple):
    name: str
    title: str
    hole_cards: int
    plays_two: bool = False
    """A hand is exactly two hole cards and three of the board, and not any five."""
    ranking: Ranking = STANDARD
    has_low: bool = False
    """Half the pot goes to the best eight-or-better low."""
    streets: tuple[str, ...] = ("preflop", "flop", "turn", "river")
    board_sizes: tuple[int, ...] = (0, 3, 4, 5)
    """How many cards lie on the board during each street."""

    @property
    def full_board(self) -> int:
        return self.board_sizes[-1]

    @property
    def most_players(self) -> int:
        return min(MOST_PLAYERS, (len(self.deck) - self.full_board) // self.hole_cards)

    @property
    def deck(self) -> Pile:
        return _deck(self.ranking.lowest)

    @property
    def combinations(self) -> int:
        """The number of different hands that a player can be dealt."""
        return comb(len(self.deck), self.hole_cards)

    def check_cards(self, cards: Pile) -> None:
        if cards.mask & ~self.deck.mask:
            stray = (cards - self.deck)[0]
            raise IllegalError(
                f"{stray:poker} is not in the deck of {self.title}, "
                f"which runs from the {self.ranking.lowest:en} to the ace"
            )

    def check_board(self, board: Pile) -> None:
        """The board is that of a street."""
        if len(board) not in self.board_sizes:
            raise IllegalError(
                f"a board has {listed(self.board_sizes)} cards, "
                f"and {quote(f'{board:poker}')} has {len(board)}"
            )

    def check_hole(self, hole: Pile) -> None:
        if len(hole) != self.hole_cards:
            raise IllegalError(
                f"{quote(f'{hole:poker}')} is {counted(len(hole), 'card')}, "
                f"but a player in {self.title} holds {self.hole_cards}"
            )
        self.check_cards(hole)


@cache
def _deck(lowest: int) -> Pile:
    return Pile(card for card in Pile.deck() if card.rank >= lowest)


GAMES = {
    game.name: game
    for game in (
        Game("holdem", "hold'em", 2),
        Game("shortdeck", "short deck", 2, ranking=SHORT_DECK),
        Game("omaha", "Omaha", 4, plays_two=True),
        Game("omaha5", "five-card Omaha", 5, plays_two=True),
        Game("omaha6", "six-card Omaha", 6, plays_two=True),
        Game("omaha-hilo", "Omaha hi-lo", 4, plays_two=True, has_low=True),
        Game("omaha5-hilo", "five-card Omaha hi-lo", 5, plays_two=True, has_low=True),
    )
}


# What players call the games, in lower case and without punctuation. None says anything about the limit.
_SHORT_NAMES = {
    "holdem": "nlh nlhe nlholdem he texas texasholdem",
    "shortdeck": "6+ 6plus sixplus 6+holdem sd shortdeckholdem",
    "omaha": "plo plo4 omaha4 omahahi",
    "omaha5": "plo5 5plo 5cardplo 5cardomaha",
    "omaha6": "plo6 6plo 6cardplo 6cardomaha",
    "omaha-hilo": "plo8 o8 omaha8 omahahilo omahahl plohilo",
    "omaha5-hilo": "bigo plo58 5o8 omaha58 omaha5hilo plo5hilo",
}
_SPELLINGS = {short: name for name, shorts in _SHORT_NAMES.items() for short in (name, *shorts.split())}
_PUNCTUATION = str.maketrans("", "", " -_/'’")


def game_named(name: str) -> Game:
    """The game with this name, or with a short one such as `plo`, in any letter case."""
    if isinstance(name, str) and name not in GAMES:
        name = _SPELLINGS.get(name.lower().translate(_PUNCTUATION), name)
    return GAMES[one_of("game", name, GAMES)]
