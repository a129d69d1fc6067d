"""Names starting hands without their suits."""

from troef.cards.ranks import RANK_LETTERS

UNKNOWN = "unknown"


def holding_of(hole: str) -> str:
    """From cards as a segment has them. Omaha's end in `ds`, `ss` or `r`: two suits can flush, one or none.

    >>> [holding_of(hole) for hole in ("KdAd", "7c7h", "2sAh", "AsKsAh9h", "AsKsAh9d", "")]
    ['AKs', '77', 'A2o', 'AAK9ds', 'AAK9ss', 'unknown']
    """
    ranks, suits = "".join(sorted(hole[::2], key=RANK_LETTERS.index, reverse=True)), hole[1::2]
    suited = sum(suits.count(suit) > 1 for suit in set(suits))
    if len(ranks) > 2:
        return ranks + ("r", "ss", "ds")[min(suited, 2)]
    if len(ranks) < 2:
        return UNKNOWN
    return ranks + ("" if ranks[0] == ranks[1] else "s" if suited else "o")


def holding_order(holding: str) -> tuple[int, ...]:
    """Two cards before more, then the higher ranks, then the more suited; the unknown last."""
    ranks = [-RANK_LETTERS.index(letter) for letter in holding if letter in RANK_LETTERS]
    return holding == UNKNOWN, len(ranks), *ranks, not holding.endswith("ds"), not holding.endswith("s")
