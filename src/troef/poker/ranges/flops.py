"""What a range hits on the average flop."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import combinations, groupby
from math import fsum
from typing import Any

from troef.cards import Cards, Pile
from troef.cards.pile import poker_names
from troef.errors import IllegalError
from troef.poker.games import GAMES, Game
from troef.poker.ranges.hand_classes import indices_of
from troef.poker.ranges.hits import HitRow, live_range
from troef.poker.ranges.made_hands import (
    DRAWS,
    BoardRanks,
    MadeHand,
    is_among,
    made_names,
    read_names,
    with_suits,
)
from troef.poker.ranges.range import Range, weights_of

CAPTION = "the exact average over all flops; draws overlap"

_SUITED_COUNTS = 6  # a hand and a flop have up to five cards of a suit


@dataclass(frozen=True, kw_only=True)
class FlopHits:
    """How often a hand from a range flops each made hand and each draw. It is exact."""

    range: Range
    """The hands that hold no dead card."""
    dead: Pile
    _chances: Mapping[MadeHand, float] = field(hash=False, repr=False)

    @property
    def made(self) -> dict[str, float]:
        """The chance of each made hand, the strongest first."""
        return {name: self.share(name) for name in made_names(GAMES[self.range.game])}

    @property
    def draws(self) -> dict[str, float]:
        """The chance of each draw. They may overlap."""
        return {name: self.share(name) for name in DRAWS}

    def share(self, names: str | Iterable[str]) -> float:
        """The chance of flopping any of these, as in `top-pair+, flush-draw`."""
        wanted = read_names(names, GAMES[self.range.game])
        return fsum(chance for holding, chance in self._chances.items() if is_among(holding, wanted))

    def to_dict(self) -> dict[str, Any]:
        """The chances as JSON data."""
        return {
            "range": str(self.range),
            "game": self.range.game,
            "dead": poker_names(self.dead),
            "exact": True,
            "made": {name: {"share": share} for name, share in self.made.items()},
            "draws": {name: {"share": share} for name, share in self.draws.items()},
        }

    def _repr_html_(self) -> str:
        from troef.poker.ranges.picture import hits_html

        return hits_html(flop_tables(self), CAPTION, Pile(), self.dead)


def flop_hits(
    hands: Range | str, *, dead: Cards = "", game: str | None = None, order: str | None = None
) -> FlopHits:
    """What `hits` finds, averaged over every hand of the range and every flop that it can meet.

    >>> round(flop_hits("77").share("set+"), 4)
    0.12
    """
    gone = Pile(dead)
    live, rules = live_range(hands, Pile(), gone, game, order)
    deck = rules.deck - gone
    if len(deck) < 5:
        raise IllegalError(f"{len(gone)} dead cards leave too few for a hand and a flop")
    totals: dict[MadeHand, float] = defaultdict(float)
    for holding, weight in _flopped(weights_of(live), deck, rules) if live else ():
        totals[holding] += weight
    whole = fsum(totals.values())
    return FlopHits(range=live, dead=gone, _chances={key: total / whole for key, total in totals.items()})


def flop_tables(result: FlopHits) -> dict[str, list[HitRow]]:
    """The rows that can come about, as they are shown."""
    return {
        title: [HitRow(name, share) for name, share in rows.items() if share]
        for title, rows in (("Made hand", result.made), ("Draw", result.draws))
    }


def _flopped(weights: Mapping[int, float], deck: Pile, game: Game) -> Iterator[tuple[MadeHand, float]]:
    """For the flops of each three ranks at once: the weight of each two ranks with each count in a suit."""
    import numpy as np

    def ranks_of(cards: Iterable[int]) -> list[int]:
        return [card // 4 for card in cards]

    high, low = np.array([list(indices_of(mask)) for mask in weights]).T
    masks, weight = np.array(list(weights), np.int64), np.array(list(weights.values()))
    places = (high // 4 * 13 + low // 4) * _SUITED_COUNTS + 1 + (high % 4 == low % 4)
    for ranks, group in groupby(sorted(combinations(indices_of(deck.mask), 3), key=ranks_of), ranks_of):
        flops, board = np.array(list(group), np.int64), BoardRanks(ranks, game)
        in_suit = (flops[:, :, None] % 4 == np.arange(4)).sum(axis=1)
        is_live = (1 << flops).sum(axis=1)[:, None] & masks == 0
        keys = places + np.maximum(in_suit[:, high % 4], in_suit[:, low % 4])
        sums = np.bincount(keys.ravel(), (is_live * weight).ravel())
        for pair, found in groupby(np.flatnonzero(sums).tolist(), lambda key: key // _SUITED_COUNTS):
            plain = board.holding(*divmod(pair, 13))
            flush = MadeHand("straight flush" if plain.made == "straight" else "flush")
            for key in found:
                suited = key % _SUITED_COUNTS
                yield flush if suited == 5 else with_suits(plain, suited, 3), float(sums[key])
