"""Reads range text. Every item is understood, or it is an error."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import accumulate

from troef._support.checks import check_length, quote
from troef.cards import Pile
from troef.cards.ranks import RANK_LETTERS
from troef.errors import IllegalError, NotationError
from troef.poker.games import GAMES, Game
from troef.poker.ranges.kinds import best_first, kind_name, masks_of

Weights = dict[int, float]
"""`Pile.mask` → a weight above 0 and up to 1."""

LEAST_WEIGHT = 1e-30
ANY_HAND = ("random", "any")

_NUMBER = r"(?:[0-9]{1,40}(?:\.[0-9]{0,60})?|\.[0-9]{1,60})(?:[eE]-[0-9]{1,2})?"
_AMOUNT = re.compile(rf"({_NUMBER})(%?)")
_KIND = "([2-9TJQKA])([2-9TJQKA])([SO]?)"
_KINDS = re.compile(rf"{_KIND}(?:(\+)|-{_KIND})?")
_TOKEN = re.compile(r"\[[^\[\]]*\]|[^\s,;\[\ufeff]+|\[")
_LOOSE_JOINT = re.compile(r" ?([:\-‐‑–—−]) ?")
_DECIMAL_COMMA = re.compile(r":0,[2-9]{2}(?![^\s,;])")
_EXAMPLES = "AhKh, AKs, AKo, QQ+, ATs+, 99-22, A5s-A2s, JTs-76s, 15% or random"


def read_range(text: str, game: Game) -> Weights:
    check_length("a range", text)
    # Only the last weight of an item counts, so one that is repeated need not be laid out twice.
    items: dict[str, float] = {}
    for item, weight in _weighted_items(text):
        items.pop(item, None)
        items[item] = weight
    weights: Weights = {}
    for item, weight in items.items():
        weights.update(dict.fromkeys(_masks(item, game.name), weight))
    return without_zeros(weights) if 0 in items.values() else weights


def without_zeros(weights: Weights) -> Weights:
    return {mask: weight for mask, weight in weights.items() if weight}


def split_weight(token: str) -> tuple[str, float]:
    """`AKs:0.5` or `AKs:50%` as an item and its weight."""
    item, colon, amount = token.partition(":")
    return item, _read_weight(amount, token) if colon else 1.0


def _weighted_items(text: str) -> Iterator[tuple[str, float]]:
    if not text.isascii() or " " in text:
        text = _LOOSE_JOINT.sub(lambda joint: ":" if joint[1] == ":" else "-", text)
    if slip := _DECIMAL_COMMA.search(text):
        raise NotationError(
            f"{quote(slip[0])} can be read in two ways: write a decimal point, or a space after the comma"
        )
    opened, shared = "", 1.0
    for token in _TOKEN.findall(text):
        if token[0] != "[":
            if opened and ":" in token:
                raise NotationError(f"{quote(token)} has a weight of its own and that of {quote(opened)}")
            yield (token, shared) if opened else split_weight(token)
            continue
        closes = token.startswith("[/")
        weight = _read_weight(token[1 + closes : -1].strip().removesuffix("%") + "%", token)
        if closes != bool(opened) or (closes and weight != shared):
            raise NotationError(f"{quote(token)} is out of place: write a group as [50]AKs,AQs[/50]")
        opened, shared = "" if closes else token, weight
    if opened:
        raise NotationError(f"{quote(opened)} is never closed: write a group as [50]AKs,AQs[/50]")


def _read_weight(amount: str, token: str) -> float:
    match = _AMOUNT.fullmatch(amount.strip())
    weight = -1.0
    if match:
        # Moving the point, and not dividing, makes 33.3% the same number as 0.333.
        digits, _, exponent = match[1].lower().partition("e")
        weight = float(f"{digits}e{int(exponent or 0) - 2 * bool(match[2])}")
    if not (weight == 0 or LEAST_WEIGHT <= weight <= 1):
        raise NotationError(
            f"the weight in {quote(token)} must be from 0 to 1 or a percentage, "
            "as in AKs:0.5, AKs:50% or [50]AKs[/50]"
        )
    return weight


@lru_cache(maxsize=2048)
def _masks(item: str, game_name: str) -> Sequence[int]:
    game = GAMES[game_name]
    if item.lower() in ANY_HAND:
        return _best_masks(game_name)[0]
    if (share := _AMOUNT.fullmatch(item)) and share[2]:
        return _top(float(share[1]), item, game)
    kinds = _kinds(item)
    if kinds is None:
        return (_combination(item, game),)
    masks = [mask for kind in kinds for mask in masks_of(kind)]
    if any(mask & ~game.deck.mask for mask in masks):
        raise IllegalError(
            f"{quote(item)} has cards that are not in the deck of {game.title}, "
            f"which runs from the {game.ranking.lowest:en} to the ace"
        )
    return masks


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


def _kinds(item: str) -> list[str] | None:
    match = _KINDS.fullmatch(item.upper().replace("10", "T"))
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
    return [kind_name(*ranks, suffix) for ranks in span for suffix in suffixes]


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


def _top(percent: float, item: str, game: Game) -> Sequence[int]:
    """The best kinds, whole, that come nearest to this share of all combinations."""
    if percent > 100:
        raise NotationError(f"{quote(item)} is more than all hands: a share runs from 0% to 100%")
    masks, ends = _best_masks(game.name)
    wanted = percent / 100 * len(masks)
    place = bisect_left(ends, wanted)
    if place and wanted - ends[place - 1] < ends[place] - wanted:
        place -= 1
    return masks[: ends[place]] if percent else ()


@cache
def _best_masks(game_name: str) -> tuple[Sequence[int], Sequence[int]]:
    """Every combination, the best kinds first, and where each kind ends."""
    kinds = list(map(masks_of, best_first(GAMES[game_name])))
    return [mask for kind in kinds for mask in kind], list(accumulate(map(len, kinds)))
