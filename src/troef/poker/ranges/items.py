"""The hands that one item of a two-card range stands for, such as `ATs+` or `15%`."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import accumulate
from typing import NamedTuple

from troef._support.checks import quote
from troef.cards import Pile
from troef.cards.pile import cards_in
from troef.cards.ranks import RANK_LETTERS
from troef.errors import IllegalError, NotationError
from troef.poker.games import GAMES, Game
from troef.poker.ranges.hand_classes import best_first, class_name, masks_of
from troef.poker.ranges.presets import preset_text
from troef.poker.ranges.weights import NUMBER

ANY_HAND = ("random", "any")
SHARE = re.compile(rf"(?:({NUMBER})%?-)?({NUMBER})%")

_CLASS = "([2-9TJQKA])([2-9TJQKA])([SO]?)"
_CLASSES = re.compile(rf"{_CLASS}(?:(\+)|-{_CLASS})?")
_WITH_ANY_CARD = re.compile(r"([2-9TJQKA])[X*]([SO]?)(\+?)")
_EXAMPLES = "AhKh, AKs, AKo, QQ+, ATs+, Ax, 99-22, A5s-A2s, JTs-76s, 15%, button or random"


class Item(NamedTuple):
    masks: Sequence[int]
    connectors_above: Sequence[str] = ()
    """The classes that other tools would add: for `54s+`, the suited connectors above it."""


@lru_cache(maxsize=2048)
def read_item(item: str, game_name: str, order: str) -> Item:
    game = GAMES[game_name]
    if item.lower() in (*ANY_HAND, "xx", "*", "**", "????"):
        return Item(_best_masks(game_name, order)[0])
    if band := read_band(item):
        masks, ends = _best_masks(game_name, order)
        return Item(masks[_nearest(band[0], ends) : _nearest(band[1], ends)])
    if (preset := preset_text(item)) is not None:
        if game_name != "holdem":
            raise IllegalError(f"the preset {quote(item)} is for hold'em, not for {game.title}")
        return Item(
            [mask for part in preset.split(",") if part for mask in read_item(part, game_name, order).masks]
        )
    if item.count("??") == 1 and len(known := cards_in(item.replace("??", ""))) == 1:
        game.check_cards(known)
        return Item([mask for mask in _best_masks(game_name, order)[0] if mask & known.mask])
    classes = _classes(item) or _with_any_card(item, game)
    if classes is None:
        return Item((_combination(item, game),))
    masks = [mask for hand_class in classes for mask in masks_of(hand_class)]
    if any(mask & ~game.deck.mask for mask in masks):
        raise IllegalError(
            f"{quote(item)} has cards that are not in the deck of {game.title}, "
            f"which runs from the {game.ranking.lowest:en} to the ace"
        )
    return Item(masks, _connectors_above(classes) if item.endswith("+") else ())


def read_band(item: str) -> tuple[float, float] | None:
    """The ends of `5%-20%` or of `15%`, as shares of all hands."""
    if not (match := SHARE.fullmatch(item)):
        return None
    start, end = sorted((float(match[1] or 0), float(match[2])))
    if end > 100:
        raise NotationError(f"{quote(item)} is more than all hands: a share runs from 0% to 100%")
    return start / 100, end / 100


def _combination(item: str, game: Game) -> int:
    try:
        hole = Pile(item)
    except NotationError:
        hole = Pile()
    except IllegalError as error:
        raise IllegalError(f"in {quote(item)}, {error}") from None
    if not hole:
        raise NotationError(f"{quote(item)} is no hand or range: write items such as {_EXAMPLES}")
    game.check_hole(hole)
    return hole.mask


def _classes(item: str) -> list[str] | None:
    match = _CLASSES.fullmatch(item.upper().replace("10", "T"))
    if not match:
        return None
    high, low = _ranks(match[1], match[2])
    if high == low and match[3]:
        raise NotationError(f"{quote(item)} is no range: a pair is neither suited nor offsuit")
    if match[4]:
        span = [(r, r) for r in range(low, 13)] if high == low else [(high, r) for r in range(low, high)]
    elif match[5]:
        span = _span((high, low), _ranks(match[5], match[6])) if match[3] == match[7] else []
    else:
        span = [(high, low)]
    if not span:
        raise NotationError(
            f"the ends of {quote(item)} do not match: they are two pairs (99-22), or have the same "
            "high card (A5s-A2s) or the same gap (JTs-76s), and both are suited, offsuit or neither"
        )
    suffixes = match[3].lower() or ("s" if high == low else "so")
    return [class_name(*ranks, suffix) for ranks in span for suffix in suffixes]


def _ranks(one: str, other: str) -> tuple[int, int]:
    low, high = sorted(map(RANK_LETTERS.index, (one, other)))
    return high, low


def _span(one: tuple[int, int], other: tuple[int, int]) -> list[tuple[int, int]]:
    (high, low), (last_high, last_low) = sorted((one, other))
    if high - low == last_high - last_low:
        return [(high + step, low + step) for step in range(last_high - high + 1)]
    if high == last_high != last_low:
        return [(high, rank) for rank in range(low, last_low + 1)]
    return []


def _with_any_card(item: str, game: Game) -> list[str] | None:
    match = _WITH_ANY_CARD.fullmatch(item.upper().replace("10", "T"))
    if not match:
        return None
    first = RANK_LETTERS.index(match[1])
    return [
        class_name(max(rank, other), min(rank, other), suffix)
        for rank in range(first, 13 if match[3] else first + 1)
        for other in range(game.ranking.lowest - 2, 13)
        for suffix in match[2].lower() or "so"
        if rank != other or not match[2]
    ]


def _connectors_above(classes: list[str]) -> list[str]:
    high, low = _ranks(*classes[0][:2])
    if high != low + 1 or len(classes) > 2:
        return []
    return [class_name(rank + 1, rank, hand_class[2]) for rank in range(high, 12) for hand_class in classes]


def _nearest(share: float, ends: Sequence[int]) -> int:
    """How many combinations the best classes have that, whole, come nearest to this share of all."""
    wanted = share * ends[-1]
    place = bisect_left(ends, wanted)
    if place and wanted - ends[place - 1] < ends[place] - wanted:
        place -= 1
    return ends[place] if share else 0


@cache
def _best_masks(game_name: str, order: str) -> tuple[Sequence[int], Sequence[int]]:
    """Every combination, the best classes first, and where each class ends."""
    classes = list(map(masks_of, best_first(GAMES[game_name], order)))
    return [mask for hand_class in classes for mask in hand_class], list(accumulate(map(len, classes)))
