"""The 169 kinds of two-card hand, such as `AKs`: their combinations, their grid and their order."""

from collections.abc import Iterable
from functools import cache

from troef.cards import Pile, Rank
from troef.cards.card import DECK, POKER_NAMES
from troef.cards.ranks import RANK_LETTERS
from troef.poker.games import Game

# Best first, by exact equity against one random hand. A test derives both orders anew.
_ORDERS = {
    "holdem": """
        AA KK QQ JJ TT 99 88 AKs 77 AQs AJs AKo ATs AQo AJo KQs 66 A9s ATo KJs A8s KTs KQo A7s A9o KJo 55
        QJs K9s A5s A6s A8o KTo QTs A4s A7o K8s A3s QJo K9o A5o A6o Q9s K7s JTs A2s QTo 44 A4o K6s K8o Q8s
        A3o K5s J9s Q9o JTo K7o A2o K4s Q7s K6o K3s T9s J8s 33 Q6s Q8o K5o J9o K2s Q5s T8s K4o J7s Q4s Q7o
        T9o J8o K3o Q6o Q3s 98s T7s J6s K2o 22 Q2s Q5o J5s T8o J7o Q4o 97s J4s T6s J3s Q3o 98o 87s T7o J6o
        96s J2s Q2o T5s J5o T4s 97o 86s J4o T6o 95s T3s 76s J3o 87o T2s 85s 96o J2o T5o 94s 75s T4o 93s 86o
        65s 84s 95o T3o 92s 76o 74s T2o 54s 85o 64s 83s 94o 75o 82s 73s 93o 65o 53s 63s 84o 92o 43s 74o 72s
        54o 64o 52s 62s 83o 42s 82o 73o 53o 63o 32s 43o 72o 52o 62o 42o 32o
    """,
    "shortdeck": """
        AA KK QQ JJ TT AKs AQs AKo AJs KQs AQo ATs KJs AJo QJs KTs KQo JTs QTs 99 ATo KJo A9s QJo KTo JTo
        QTo A8s A9o K9s T9s A8o Q9s J9s A7s K9o T9o Q9o J9o A7o 88 A6s K8s 98s T8s Q8s J8s K7s A6o K8o 98o
        T8o Q8o J8o K6s K7o 97s T7s Q7s J7s 77 Q6s K6o 97o T7o 87s Q7o J7o 96s Q6o T6s J6s 87o 96o 86s T6o
        J6o 66 76s 86o 76o
    """,
}


def kind_name(high: int, low: int, suffix: str) -> str:
    """From two places in RANK_LETTERS, and `s` or `o`, which a pair ignores."""
    return RANK_LETTERS[high] + RANK_LETTERS[low] + (suffix if high != low else "")


@cache
def masks_of(kind: str) -> tuple[int, ...]:
    """The 4, 6 or 12 combinations of a kind, as `Pile.mask` values."""
    high, low = (4 * RANK_LETTERS.index(letter) for letter in kind[:2])
    return tuple(
        1 << high + one | 1 << low + other
        for one in (3, 2, 1, 0)
        for other in (3, 2, 1, 0)
        if high + one > low + other and (one == other) == kind.endswith("s")
    )


def grid(game: Game) -> list[list[str]]:
    """The kinds as players draw them: aces first, pairs on the diagonal and suited hands above it."""
    ranks = range(Rank.ACE - 2, game.ranking.lowest - 3, -1)
    return [[kind_name(max(r, c), min(r, c), "s" if c < r else "o") for c in ranks] for r in ranks]


def best_first(game: Game) -> list[str]:
    return _ORDERS[game.name].split()


def indices_of(mask: int) -> Iterable[int]:
    """The cards of a mask, the highest first."""
    while mask:
        index = mask.bit_length() - 1
        mask ^= 1 << index
        yield index


def mask_name(mask: int) -> str:
    return "".join([POKER_NAMES[index] for index in indices_of(mask)])


def pile_of(mask: int) -> Pile:
    return Pile([DECK[index] for index in indices_of(mask)])
