"""Reads the text of a two-card range. Every item is understood, or it is an error."""

import re
from collections.abc import Iterator

from troef._support.checks import check_length, quote, two_readings
from troef.errors import NotationError
from troef.poker.games import Game
from troef.poker.ranges.ambiguities import DIGIT_HAND, check_no_loose_weights, with_decimal_points
from troef.poker.ranges.hand_classes import masks_of
from troef.poker.ranges.items import SHARE, read_item
from troef.poker.ranges.weights import (
    Weights,
    read_percent,
    split_weight,
    without_zeros,
)

# Most text is nothing but items between commas, or one percentage.
_PLAIN = re.compile(r"[0-9A-Za-z+,-]*|[0-9.]+%")
_TOKEN = re.compile(r"\[[^\[\]]*\]|!?[^\s,;\[!\ufeff]+|[\[!]")
_LOOSE_JOINT = re.compile(r"[ \xa0]?([:@\-‐‑–—−])[ \xa0]?|[ \xa0\u202f](%)|(!) ")
_SIGNLESS = re.compile(r"[0-9A-Za-z+, ]*(?:[0-9]%)?")
_HEADING = re.compile(r"([0-9.]+%?):(.*)")
_GROUP = "write a group as [50]AKs,AQs[/50]"


def read_range(text: str, game: Game, order: str) -> Weights:
    check_length("a range", text)
    if _PLAIN.fullmatch(text):
        return _laid_out(dict.fromkeys(filter(None, text.split(",")), 1.0), game, order)
    # Only the last weight of an item counts, so one that is repeated need not be laid out twice.
    items: dict[str, float] = {}
    for item, weight in _weighted_items(_tidied(text)):
        items.pop(item, None)
        items[item] = weight
    left_out = _take_left_out(items) if "!" in text else []
    if "%" in text and len(items) > 1:
        _check_for_caption(items, game, order)
    weights = _laid_out(items, game, order)
    for item in left_out:
        masks, connectors_above = read_item(item, game.name, order)
        if any(weights.get(masks_of(hand_class)[0]) for hand_class in connectors_above):
            raise _unclear_plus(item)
        weights.update(dict.fromkeys(masks, 0.0))
    return without_zeros(weights) if left_out or 0 in items.values() else weights


def _laid_out(items: dict[str, float], game: Game, order: str) -> Weights:
    weights: Weights = {}
    doubts = []
    name = game.name
    for item, weight in items.items():
        masks, connectors_above = read_item(item, name, order)
        if not weights:
            weights = dict.fromkeys(masks, weight)
        else:
            for mask in masks:
                weights[mask] = weight
        if connectors_above:
            doubts.append((item, connectors_above))
    for item, connectors_above in doubts:
        if any(masks_of(hand_class)[0] not in weights for hand_class in connectors_above):
            raise _unclear_plus(item)
    return weights


def _unclear_plus(item: str) -> NotationError:
    """In some tools the + of `T9s+` raises only the lower card, and so adds nothing; in others, both."""
    return two_readings(item, item[:-1], f"{item[:-1]}-AK" + item[-2].lower() * (item[-2] in "soSO"))


def _tidied(text: str) -> str:
    spaced = not text.isascii() or " " in text or "\t" in text
    if spaced and not _SIGNLESS.fullmatch(text):
        text = _LOOSE_JOINT.sub(lambda joint: joint[2] or joint[3] or _plain_joint(joint[1]), text)
    text = with_decimal_points(text)
    if spaced:
        check_no_loose_weights(text)
    return text


def _plain_joint(joint: str) -> str:
    return joint if joint in ":@" else "-"


def _weighted_items(text: str) -> Iterator[tuple[str, float]]:
    """A group, `[50]AKs,AQs[/50]`, lends its weight until it is closed, and `50: AKs, AQs` until the next."""
    opened, shared = "", 1.0
    for token in _TOKEN.findall(text):
        if token[0] == "[":
            closes = token.startswith("[/")
            weight = read_percent(token[1 + closes : -1].replace(",", "."), token)
            if closes != opened.startswith("[") or (closes and weight != shared):
                raise NotationError(f"{quote(token)} is out of place: {_GROUP}")
            opened, shared = ("", 1.0) if closes else (token, weight)
            continue
        if token[0] <= "9" and opened[:1] != "[" and (heading := _heading(token, bool(opened))):
            opened, shared, token = heading[1] + ":", read_percent(heading[1], token), heading[2]
            if not token:
                continue
        if ":" not in token and "@" not in token:
            yield token, 1.0 if token[0] == "!" else shared
        elif opened:
            raise NotationError(f"{quote(token)} has a weight of its own and that of {quote(opened)}")
        elif "@" in token:
            item, _, amount = token.partition("@")
            yield item, read_percent(amount, token)
        else:
            yield split_weight(token)
    if opened.startswith("["):
        raise NotationError(f"{quote(opened)} is never closed: {_GROUP}")


def _heading(token: str, follows_one: bool) -> re.Match[str] | None:
    """`75:AQs` starts a group, but `75:0.5` is a hand with a weight, and `75:55` could be either."""
    if not (match := _HEADING.fullmatch(token)):
        return None
    is_item = DIGIT_HAND.fullmatch(match[1]) or match[1].endswith("%")
    if DIGIT_HAND.fullmatch(match[2]):
        return match if follows_one or not is_item else None
    is_amount = re.fullmatch(r"[0-9.]*(?:[eE]-[0-9]+)?%?", match[2])
    return None if is_amount and is_item and (match[2] or not follows_one) else match


def _take_left_out(items: dict[str, float]) -> list[str]:
    """Takes the items with `!` out. If there are no others, they are left out of all hands."""
    marked = [item for item in items if item.startswith("!")]
    for item in marked:
        if items.pop(item) != 1 or item == "!":
            raise NotationError(f"{quote(item)} must be a ! and an item without a weight, as in QQ+,!KK")
    if marked and not items:
        items["random"] = 1.0
    return [item[1:] for item in marked]


def _check_for_caption(items: dict[str, float], game: Game, order: str) -> None:
    """Some tools put a range's share beside it, as in `4.7%, 99+ AQs+ AKo`, at times of the live hands."""
    shares = [(item, match) for item in items if item[-1:] == "%" and (match := SHARE.fullmatch(item))]
    if len(shares) != 1 or shares[0][1][1] or items[shares[0][0]] != 1:
        return
    item, match = shares[0]
    rest = [(len(read_item(other, game.name, order).masks), items[other]) for other in items if other != item]
    sizes = sum([size for size, _ in rest]), sum([size * weight for size, weight in rest])
    stated = float(match[2]) / 100 * game.combinations
    is_near = any(0.75 * size <= stated <= 1.33 * size for size in sizes)
    looks_printed = item == next(iter(items)) and "." in item
    if is_near and looks_printed:
        del items[item]
    elif is_near or looks_printed:
        raise NotationError(
            f"{quote(item)} may be the size of this range, or add the best {item} of all hands: "
            f"leave it out, or write 0%-{item}"
        )
