"""What a range hits on a board."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from math import fsum
from typing import Any, NamedTuple

from troef._support.checks import listed, quote
from troef.cards import Cards, Pile
from troef.cards.pile import poker_names
from troef.errors import IllegalError
from troef.poker.games import GAMES, Game, game_named
from troef.poker.ranges.hand_classes import mask_name, pile_of
from troef.poker.ranges.made_hands import DRAWS, BoardRanks, MadeHand, made_names, read_names, with_suits
from troef.poker.ranges.range import Range, as_range, range_of, weights_of
from troef.poker.ranges.weights import Weights


class HitRow(NamedTuple):
    name: str
    share: float
    combinations: float | None = None


@dataclass(frozen=True, kw_only=True)
class Hits:
    """A range on a board, split by what its hands have made and what they draw to. It is exact."""

    range: Range
    """The live hands: those that hold no card of the board, and no dead one."""
    board: Pile
    dead: Pile
    made: Mapping[str, Range] = field(hash=False, repr=False)
    """The strongest first. Each live hand is in exactly one."""
    draws: Mapping[str, Range] = field(hash=False, repr=False)
    """These may overlap, with each other and with the made hands."""

    @property
    def combinations(self) -> float:
        """The live hands, each counted by its weight."""
        return _size(self.range)

    def keep(self, names: str | Iterable[str]) -> Range:
        """The hands in any of these rows, as in `top-pair+, flush-draw`. `+` adds the stronger made hands."""
        game, rows = GAMES[self.range.game], {**self.made, **self.draws}
        kept = (weights_of(rows[name]) for name in read_names(names, game))
        return range_of({mask: weight for weights in kept for mask, weight in weights.items()}, game)

    def share(self, names: str | Iterable[str]) -> float:
        """The part of the live hands that `keep` would keep, by weight."""
        return _size(self.keep(names)) / (self.combinations or 1)

    def to_dict(self) -> dict[str, Any]:
        """The rows as JSON data, each with its weighted count, its share and its hands."""
        return {
            "range": str(self.range),
            "game": self.range.game,
            "board": poker_names(self.board),
            "dead": poker_names(self.dead),
            "exact": True,
            "combinations": self.combinations,
            "made": {name: self._describe(hands) for name, hands in self.made.items()},
            "draws": {name: self._describe(hands) for name, hands in self.draws.items()},
        }

    def _describe(self, hands: Range) -> dict[str, Any]:
        weights = weights_of(hands)
        return {
            "combinations": _size(hands),
            "share": _size(hands) / (self.combinations or 1),
            "range": str(hands),
            "weights": {mask_name(mask): weights[mask] for mask in sorted(weights, reverse=True)},
        }

    def _repr_html_(self) -> str:
        from troef.poker.ranges.picture import hits_html

        return hits_html(tables_of(self), caption_of(self), self.board, self.dead)


def hits(
    hands: Range | str, *, board: Cards, dead: Cards = "", game: str | None = None, order: str | None = None
) -> Hits:
    """What a range has made on a board, and what it draws to. `game` and `order` say how text is read.

    >>> result = hits("QQ+,AKs", board="Kh9h4c")
    >>> result.combinations, result.made["set"], result.keep("overpair, flush-draw")
    (18.0, Range('KsKd,KsKc,KdKc'), Range('AA'))
    """
    shared, gone = Pile(board), Pile(dead)
    live, rules = live_range(hands, shared, gone, game, order)
    if len(shared) not in (sizes := rules.board_sizes[1:]):
        raise IllegalError(
            f"a range hits a board of {listed(sizes)} cards, and {quote(f'{shared:poker}')} has {len(shared)}"
        )
    rows: dict[str, Weights] = defaultdict(dict)
    for holding, weights in _by_holding(weights_of(live), shared, rules).items():
        for name in (holding.made, *holding.draws):
            rows[name].update(weights)
    made, draws = (
        {name: range_of(rows[name], rules) for name in part} for part in (made_names(rules), DRAWS)
    )
    return Hits(range=live, board=shared, dead=gone, made=made, draws=draws)


def live_range(
    hands: Range | str, board: Pile, dead: Pile, game: str | None, order: str | None
) -> tuple[Range, Game]:
    """The range without the cards that are out, and its game."""
    rules = game_named(game if game is not None else hands.game if isinstance(hands, Range) else "holdem")
    if rules.hole_cards != 2:
        raise IllegalError(f"what a range hits is for two-card hands, not for {rules.title}")
    if twice := board.mask & dead.mask:
        raise IllegalError(
            f"{pile_of(twice)[0]:poker} is on the board and dead, but a deck has each card once"
        )
    rules.check_cards(board + dead)
    return as_range(hands, rules, order).without(board + dead), rules


def tables_of(result: Hits) -> dict[str, list[HitRow]]:
    """The rows that have a hand, as they are shown."""
    return {
        title: [
            HitRow(name, _size(hands) / result.combinations, _size(hands))
            for name, hands in rows.items()
            if hands
        ]
        for title, rows in (("Made hand", result.made), ("Draw", result.draws))
    }


def caption_of(result: Hits) -> str:
    return f"{count_text(result.combinations)} live combinations, by weight; draws overlap"


def count_text(combinations: float) -> str:
    return f"{round(combinations, 2):,g}"


def _size(hands: Range) -> float:
    return fsum(weights_of(hands).values())


def _by_holding(weights: Mapping[int, float], board: Pile, game: Game) -> dict[MadeHand, Weights]:
    ranks = BoardRanks([card.index // 4 for card in board], game)
    plain, size = cache(ranks.holding), len(board)
    suits = [sum(1 << card.index // 4 for card in board if card.index % 4 == suit) for suit in range(4)]
    counts = [suit.bit_count() for suit in suits]
    flush_suit = counts.index(max(counts))
    found: dict[MadeHand, Weights] = defaultdict(dict)
    for mask, weight in weights.items():
        high, one = divmod(mask.bit_length() - 1, 4)
        low, other = divmod((mask & -mask).bit_length() - 1, 4)
        suited = max(counts[one], counts[other]) + 1 + (one == other)
        if suited >= 5 or counts[flush_suit] == 5:
            own = (one == flush_suit) << high | (other == flush_suit) << low
            holding = MadeHand(_flush(own, suits[flush_suit], ranks))
        else:
            holding = with_suits(plain(high, low), suited, size)
        found[holding][mask] = weight
    return found


def _flush(own: int, shared: int, ranks: BoardRanks) -> str:
    """From the ranks of the flush's suit in the hand and on the board, whose own flush is nobody's."""
    on_board = ranks.straight(shared)
    if ranks.straight(own | shared) > on_board:
        return "straight flush"
    plays = shared.bit_count() < 5 or (not on_board and own > shared & -shared)
    return "flush" if plays else "no made hand"
