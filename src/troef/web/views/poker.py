"""Answers to the poker form: what its fields hold, and what is wrong with them."""

from contextlib import suppress
from typing import Any

from troef import Pile, Suit, TroefError, poker
from troef._support.checks import whole_number
from troef._support.parallel import Progress
from troef.cards.pile import cards_in, poker_names
from troef.poker.equity.players import read_player
from troef.poker.equity.spot import dealable, read_spot
from troef.poker.games import BOARD_CARDS, GAMES, MOST_PLAYERS, Game, game_named
from troef.poker.ranges.kinds import grid, mask_name, masks_of, pile_of
from troef.poker.ranges.writer import write_range
from troef.web.questions import Faults

_BOARD_SIZES = (0, 3, 4, BOARD_CARDS)


def setup() -> dict[str, Any]:
    combinations = {
        kind: {mask_name(mask): poker_names(pile_of(mask)) for mask in masks_of(kind)}
        for row in grid(GAMES["holdem"])
        for kind in row
    }
    return {
        "games": {name: _describe(game) for name, game in GAMES.items()},
        "combinations": combinations,
        "board_sizes": _BOARD_SIZES,
        "most_players": MOST_PLAYERS,
    }


def _describe(game: Game) -> dict[str, Any]:
    cards = game.deck.reversed()
    described = {
        "title": game.title,
        "hole_cards": game.hole_cards,
        "has_low": game.has_low,
        "deck": [poker_names(card for card in cards if card.suit is suit) for suit in reversed(Suit)],
        "categories": [str(category) for category in game.ranking.order],
    }
    if game.hole_cards != 2:
        return described
    kinds = [kind for row in grid(game) for kind in row]
    presets = {
        "Pairs": [kind for kind in kinds if kind[0] == kind[1]],
        "Broadway": [kind for kind in kinds if kind[1] in "AKQJT"],
        "Suited": [kind for kind in kinds if kind.endswith("s")],
        "All": kinds,
    }
    return described | {"grid": grid(game), "presets": presets}


def read(
    progress: Progress,
    *,
    players: list[str],
    board: str,
    dead: str,
    game: str,
    edited: str,
    strokes: list[list[str]],
) -> dict[str, Any]:
    """What each field holds, and what is wrong with it. The players' fields are named `0`, `1` and so on.

    A player's `strokes`, such as `AKs:0.5` or `AKs:0`, are first painted over their range.
    """
    rules, faults = game_named(game), Faults()
    whole_number("the number of players", len(players), 2, MOST_PLAYERS)
    piles = {"board": Pile(), "dead": Pile()}
    for field, text in ("board", board), ("dead", dead):
        with faults.at(field):
            shared = Pile(text)
            rules.check_cards(shared)
            piles[field] = shared
    seats: list[dict[str, Any]] = [{"text": text} for text in players]
    for seat, (player, paint) in enumerate(zip(seats, [*strokes, *[[]] * len(seats)], strict=False)):
        with faults.at(str(seat)):
            if paint:
                before = _as_range(player["text"], rules)
                player["text"] = str(poker.Range(",".join([str(before), *paint]), game=game))
            player |= _holding(player["text"], rules)
            if not player["text"].strip():
                raise TroefError("type a hand or a range, or pick cards")
    fields = {"board": board, "dead": dead} | {str(seat): player["text"] for seat, player in enumerate(seats)}
    _find_clashes(fields, rules, edited, faults, progress)
    for player in seats:
        if not faults and piles["board"] and len(player.get("cards", ())) == rules.hole_cards:
            player["made"] = poker.best_hand(player["cards"], board=piles["board"], game=game).to_dict()
    return {**{field: poker_names(pile) for field, pile in piles.items()}, "players": seats, "errors": faults}


def change(
    *, players: list[str], board: str, dead: str, game: str, new_game: str | None = None
) -> dict[str, Any]:
    """The fields with the next street dealt or, given a `new_game`, with what fits that game."""
    whole_number("the number of players", len(players), 2, MOST_PLAYERS)
    old, new = game_named(game), game_named(new_game or game)
    if new_game:
        players = [_refit(text, old, new) for text in players]
        board, dead = (text if cards_in(text).mask & ~new.deck.mask == 0 else "" for text in (board, dead))
    else:
        board = f"{_next_street(cards_in(board), cards_in(dead), players, old):poker}"
    return {"players": players, "board": board, "dead": dead, "game": new.name}


def _next_street(board: Pile, dead: Pile, players: list[str], game: Game) -> Pile:
    """After the river comes a new flop."""
    kept = board if len(board) < BOARD_CARDS else Pile()
    left = game.deck - kept - dead
    for text in players:
        left -= _known_cards(text, game)
    size = next(size for size in _BOARD_SIZES if size > len(kept))
    return kept + left.shuffled()[: size - len(kept)]


def _refit(text: str, old: Game, new: Game) -> str:
    """The player as they are, or else as many of their known cards as the new game can use."""
    known = _known_cards(text, old)
    with suppress(TroefError):
        if old.hole_cards == new.hole_cards and read_player(text, new):
            return text
    kept = Pile([card for card in known if card in new.deck])[: new.hole_cards]
    return f"{kept:poker}" + "??" * (new.hole_cards - len(kept)) if kept else "random"


def _known_cards(text: str, game: Game) -> Pile:
    with suppress(TroefError):
        return read_player(text, game).known or Pile()
    return Pile()


def _holding(text: str, game: Game) -> dict[str, Any]:
    """The `cards` that the text names, unless it is a range, and its `range` if the game has ranges."""
    known = read_player(text, game).known if text.strip() else None
    held: dict[str, Any] = {} if known is None else {"cards": poker_names(known)}
    return held | {"range": _as_range(text, game).to_dict()} if game.hole_cards == 2 else held


def _as_range(text: str, game: Game) -> poker.Range:
    """Whatever a player may be, as a range: a hand too, or `As??`."""
    if not text.strip():
        return poker.Range("", game=game.name)
    _, weights, known = read_player(text, game)
    if known is not None:
        anything = poker.Range("random", game=game.name)
        weights = {hole.mask: 1.0 for hole in anything if hole.mask & known.mask == known.mask}
    return poker.Range(write_range(weights, game), game=game.name)


def _find_clashes(
    fields: dict[str, str], game: Game, edited: str, faults: Faults, progress: Progress
) -> None:
    """Fills in one field after another, the edited one last. That which spoils the deal is at fault."""

    def check(filled: dict[str, str]) -> None:
        players = [filled.get(str(seat), "random") for seat in range(len(fields) - 2)]
        dealable(read_spot(players, filled.get("board", ""), filled.get("dead", ""), game.name, ()))

    with suppress(TroefError):
        check(fields)
        return
    sound: dict[str, str] = {}
    with faults.at("players"):
        check(sound)
        for field in sorted(fields, key=lambda field: field == edited):
            progress(0)
            with faults.at(field):
                check(sound | {field: fields[field]})
                sound[field] = fields[field]
