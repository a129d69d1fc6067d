"""Reads what a player holds: a hand, some known cards, a range or a list of hands."""

import re
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import NamedTuple, TypeAlias

from troef._support.checks import check_length, counted, quote
from troef.cards import Card, Cards, Pile
from troef.cards.pile import cards_in
from troef.errors import IllegalError, LimitError, NotationError
from troef.poker.games import GAMES, Game
from troef.poker.ranges.hand_classes import order_named, pile_of
from troef.poker.ranges.items import ANY_HAND
from troef.poker.ranges.range import MOST_LISTED_HANDS, Range, as_range, weights_of
from troef.poker.ranges.reader import read_range
from troef.poker.ranges.weights import Weights

Holding: TypeAlias = Cards | Range | Iterable[Cards]

# Cards never have these, so text that does is a range, and need not be tried as cards.
_RANGE_SIGN = re.compile(r"[+:%@!*$]|^[2-9TJQKA]{2}")
PLAIN_RANGE = re.compile(r"[2-9TJQKA]{2}[2-9TJQKAso+,-]*")


class Player(NamedTuple):
    label: str
    weights: Mapping[int, float]
    """A single mask with too few cards stands for those cards and unknown ones."""
    known: Pile | None = None
    """The cards that were named, unless the player has a range or a list."""

    def hand(self, game: Game) -> Pile | None:
        """The player's cards, if nothing about them is open."""
        if len(self.weights) > 1:
            return None
        [(mask, weight)] = self.weights.items()
        return (self.known or pile_of(mask)) if weight == 1 and mask.bit_count() == game.hole_cards else None


_RANDOM = Player("random", {0: 1.0}, Pile())


def read_player(holding: Holding, game: Game, order: str | None = None) -> Player:
    if isinstance(holding, str):
        return _from_text(holding.strip(), game, order or order_named(order, game))
    if isinstance(holding, Range):
        return _from_range(holding, game)
    if not isinstance(holding, Iterable):
        raise NotationError(f"{quote(holding)} is no hand or range: give text such as 'AhKh' or 'QQ+'")
    items = list(islice(holding, MOST_LISTED_HANDS + 1))
    if len(items) > MOST_LISTED_HANDS:
        raise LimitError(f"a player may have {MOST_LISTED_HANDS:,} hands at most")
    if all(isinstance(item, Card) or len(Pile(item)) == 1 for item in items):
        return _from_hand(Pile([card for item in items for card in Pile(item)]), game)
    weights: Weights = {}
    for hole in map(Pile, items):
        game.check_hole(hole)
        weights[hole.mask] = 1.0
    return Player(counted(len(weights), "hand"), weights)


def _from_hand(hole: Pile, game: Game) -> Player:
    game.check_hole(hole)
    return Player(f"{hole:poker}", {hole.mask: 1.0}, hole)


def _from_text(text: str, game: Game, order: str) -> Player:
    check_length("a range", text)
    if game.hole_cards == 2 and PLAIN_RANGE.fullmatch(text):
        return _from_weights(text, read_range(text, game, order), game)
    if text.lower() in ANY_HAND:
        return _RANDOM
    if "?" in text and _is_one_hand(text, game):
        return _from_partial_hand(text, game)
    cards = None if _RANGE_SIGN.search(text) else cards_in(text)
    if cards and game.plays_two and "," in text:
        from troef.poker.ranges.omaha.lists import is_notation

        cards = None if is_notation(text, game) else cards
    # Twice a hand's cards or more may be a list of hands.
    if cards and len(cards) < 2 * game.hole_cards:
        if game.plays_two and len(cards) < game.hole_cards:
            raise IllegalError(
                f"{quote(text)} is {counted(len(cards), 'card')}, but a player in {game.title} holds "
                f"{game.hole_cards}: write ?? or * for each unknown one"
            )
        return _from_hand(cards, game)
    weights = read_range(text, game, order) if game.hole_cards == 2 else _read_omaha(text, game, order)
    return _from_weights(" ".join(text.split()), weights, game)


def _is_one_hand(text: str, game: Game) -> bool:
    """Text with `??` may also be a list of such hands, or a pattern."""
    cards = text.count("??") + len(known := cards_in(text.replace("?", " ")))
    return cards < 2 * game.hole_cards and bool(known or not text.strip("? ,"))


def _from_partial_hand(text: str, game: Game) -> Player:
    unknown = text.count("??")
    known = None if text.count("?") % 2 else Pile(text.replace("??", " "))
    if known is None or len(known) + unknown != game.hole_cards:
        example = "As" + "??" * (game.hole_cards - 1)
        raise IllegalError(
            f"{quote(text)} is not {game.hole_cards} cards, which a player in {game.title} holds: "
            f"write ?? for each unknown one, as in {example}"
        )
    game.check_cards(known)
    return Player(f"{known:poker}" + "??" * unknown, {known.mask: 1.0}, known)


def _from_range(hands: Range, game: Game) -> Player:
    if game.plays_two or GAMES[hands.game].plays_two:
        return _from_weights(str(hands), weights_of(as_range(hands, game)), game)
    label = str(hands)
    if label == "random" and not game.deck.mask & ~GAMES[hands.game].deck.mask:
        return _RANDOM
    for mask in weights_of(hands):
        if mask & ~game.deck.mask:
            game.check_cards(pile_of(mask))
    return _from_weights(label, weights_of(hands), game)


def _from_weights(label: str, weights: Mapping[int, float], game: Game) -> Player:
    if not weights:
        what = quote(label) if label else "an empty range"
        raise IllegalError(f"{what} has no hand in it: a player needs a hand or a range")
    return Player(label, weights)


def _read_omaha(text: str, game: Game, order: str) -> Mapping[int, float]:
    from troef.poker.ranges.omaha.lists import read_list
    from troef.poker.ranges.omaha.reader import read_omaha

    listed = read_list(text, game)
    return read_omaha(text, game, order) if listed is None else listed
