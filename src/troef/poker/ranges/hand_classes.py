"""The 169 hand classes, such as `AKs`: their combinations, their grid and their order."""

from collections.abc import Iterable
from functools import cache

from troef._support.checks import one_of
from troef.cards import Pile, Rank
from troef.cards.card import DECK, POKER_NAMES
from troef.cards.ranks import RANK_LETTERS
from troef.poker.games import Game

ORDERS = {"heads-up": 1, "multiway": 3}
"""What a percentage goes by: equity against this many random hands."""

# Best first. The first two are exact, and the other two sampled. Tests derive all of them anew.
_HEADS_UP = {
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
_MULTIWAY = {
    "holdem": """
        AA KK QQ JJ TT AKs 99 AQs AKo AJs KQs 88 ATs KJs AQo KTs QJs AJo KQo A9s QTs 77 ATo JTs KJo A8s K9s
        QJo A7s KTo Q9s A5s 66 A6s QTo J9s A9o A4s T9s K8s JTo A3s K7s A8o Q8s K9o A2s J8s K6s 55 T8s A7o
        98s Q9o K5s A5o J9o Q7s T9o K4s A6o K8o A4o J7s Q6s T7s K3s 97s 87s A3o 44 Q5s K2s K7o Q8o J8o Q4s
        A2o T8o J6s K6o 76s T6s 98o 86s Q3s 96s J5s K5o Q2s J4s 33 Q7o 65s K4o 75s J7o J3s T7o T5s 85s Q6o
        87o 95s 97o K3o T4s J2s 54s Q5o 64s T3s K2o 22 74s Q4o T2s 84s 76o J6o 94s 86o T6o 53s 96o 93s Q3o
        J5o 63s 43s 92s Q2o 73s J4o 65o 83s 75o 52s 82s 85o T5o J3o 95o 42s 54o 62s T4o J2o 72s 64o 32s T3o
        74o 84o T2o 94o 53o 93o 63o 43o 92o 73o 83o 52o 82o 42o 62o 72o 32o
    """,
    "shortdeck": """
        AA KK QQ AKs JJ KQs AQs JTs QJs KJs AKo AJs QTs KTs TT ATs KQo JTo AQo QJo KJo QTo AJo T9s KTo A9s
        ATo J9s A8s 99 Q9s K9s T9o T8s A7s A9o 98s J9o J8s A8o A6s Q9o Q8s 88 K8s K9o 97s T8o T7s 98o K7s
        A7o J7s J8o 87s K6s Q7s A6o 77 Q8o 96s K8o 97o T6s Q6s T7o K7o 86s J6s 66 J7o 87o K6o Q7o 76s 96o
        T6o Q6o 86o J6o 76o
    """,
}


def class_name(high: int, low: int, suffix: str) -> str:
    """From two places in RANK_LETTERS, and `s` or `o`, which a pair ignores."""
    return RANK_LETTERS[high] + RANK_LETTERS[low] + (suffix if high != low else "")


@cache
def masks_of(hand_class: str) -> tuple[int, ...]:
    """The 4, 6 or 12 combinations of a hand class, as `Pile.mask` values."""
    high, low = (4 * RANK_LETTERS.index(letter) for letter in hand_class[:2])
    return tuple(
        1 << high + one | 1 << low + other
        for one in (3, 2, 1, 0)
        for other in (3, 2, 1, 0)
        if high + one > low + other and (one == other) == hand_class.endswith("s")
    )


def grid(game: Game) -> list[list[str]]:
    """The classes as players draw them: aces first, pairs on the diagonal and suited hands above it."""
    ranks = range(Rank.ACE - 2, game.ranking.lowest - 3, -1)
    return [[class_name(max(r, c), min(r, c), "s" if c < r else "o") for c in ranks] for r in ranks]


def order_named(order: str | None, game: Game) -> str:
    if order is None:
        return "multiway" if game.plays_two else "heads-up"
    return one_of("order", order, ORDERS)


def best_first(game: Game, order: str = "heads-up") -> list[str]:
    return (_HEADS_UP if order == "heads-up" else _MULTIWAY)[game.name].split()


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
