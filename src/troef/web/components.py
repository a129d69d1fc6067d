"""The server's half of the components, which any view may use: cards, poker games and painted ranges."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, TypeVar

from troef import Card, Pile, Suit, TroefError, poker
from troef.cards import faces
from troef.cards.pile import poker_names
from troef.poker.equity import read_player
from troef.poker.games import GAMES, Game
from troef.poker.ranges import ANY_HAND, PRESET_NOTE, grid, mask_name, masks_of, pile_of

_Cards = TypeVar("_Cards")
_LONGEST_START = 200  # characters, which is room for a deck


def setup() -> dict[str, Any]:
    combinations = {
        hand_class: {mask_name(mask): poker_names(pile_of(mask)) for mask in masks_of(hand_class)}
        for row in grid(GAMES["holdem"])
        for hand_class in row
    }
    return {
        "cards": {f"{card:poker}": _describe_card(card) for card in Pile.deck()},
        "pips": {f"{suit:en}": faces.pip(suit) for suit in Suit},
        "games": {name: _describe_game(game) for name, game in GAMES.items()},
        "combinations": combinations,
        "any_hand": [*sorted(ANY_HAND), "????"],
    }


def sound_start(text: str, read: Callable[[str], _Cards], nothing: _Cards) -> _Cards:
    """The cards before the first slip in the text, so that a mistyped turn leaves the flop on the table."""
    for end in (len(text), *range(min(len(text) - 1, _LONGEST_START), 0, -1)):
        with suppress(TroefError):
            return read(text[:end])
    return nothing


def as_range(holding: str | Pile | poker.Range, game: Game) -> poker.Range:
    """Whatever a player may be, as a range: a hand too, or `As??`."""
    if isinstance(holding, poker.Range):
        return holding
    if isinstance(holding, str) and not holding.strip():
        return poker.Range({}, game=game.name)
    _, weights, known = read_player(holding, game)
    if known is None:
        return poker.Range({pile_of(mask): weight for mask, weight in weights.items()}, game=game.name)
    anything = poker.Range("random", game=game.name)
    return poker.Range({hole: 1 for hole in anything if hole.mask & known.mask == known.mask}, game=game.name)


def painted(hands: poker.Range, strokes: Mapping[str, float], game: Game) -> poker.Range:
    """The range after each stroke, such as `AKs` or `QQ+`, has given its hands a weight."""
    weights = {hole: hands.weight(hole) for hole in hands}
    for item, weight in strokes.items():
        weights |= dict.fromkeys(poker.Range(item, game=game.name), weight)
    return poker.Range(weights, game=game.name)


def _describe_card(card: Card) -> dict[str, str]:
    words = {"name": f"{card:en}", "rank": card.rank.letter, "suit": f"{card.suit:en}"}
    return words | {"face": faces.spread([card])}


def _describe_game(game: Game) -> dict[str, Any]:
    cards = game.deck.reversed()
    described = {
        "title": game.title,
        "hole_cards": game.hole_cards,
        "board_sizes": game.board_sizes,
        "full_board": game.full_board,
        "streets": game.streets,
        "has_low": game.has_low,
        "deck": [poker_names(card for card in cards if card.suit is suit) for suit in reversed(Suit)],
        "categories": [str(category) for category in game.ranking.order],
    }
    if game.hole_cards != 2:
        return described
    classes = [hand_class for row in grid(game) for hand_class in row]
    presets = {
        "Pairs": [hand_class for hand_class in classes if hand_class[0] == hand_class[1]],
        "Broadway": [hand_class for hand_class in classes if hand_class[1] in "AKQJT"],
        "Suited": [hand_class for hand_class in classes if hand_class.endswith("s")],
    }
    if game.name == "holdem":
        ranges = {_position(name): str(hands) for name, hands in poker.Range.presets().items()}
        described["openings"] = {"ranges": ranges, "note": PRESET_NOTE}
    return described | {"grid": grid(game), "presets": presets}


def _position(name: str) -> str:
    return "UTG" if name == "utg" else name.replace("-", " ").capitalize()
