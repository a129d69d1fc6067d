"""Answers to questions about poker."""

from typing import Any

from troef import Pile, poker
from troef._checks import whole_number
from troef._parallel import Progress
from troef.cards.pile import poker_names
from troef.poker.games import BOARD_CARDS, GAMES, MOST_PLAYERS, Game, game_named
from troef.poker.players import read_player
from troef.poker.range_writer import write_range
from troef.poker.spot import dealable, read_spot
from troef.poker.starting_hands import grid, mask_name, masks_of
from troef.web.questions import Faults

_ROUGH_ERROR = 2e-3
_FLOP_CARDS = 3


def odds(
    progress: Progress,
    *,
    players: list[str | list[str]],
    board: str | list[str] = "",
    dead: str | list[str] = "",
    game: str = "holdem",
    by: str | list[str] = "",
    method: str = "auto",
    target_error: float = 1e-4,
    seed: int | None = None,
) -> dict[str, Any]:
    """What `troef odds --json` prints."""
    options: dict[str, Any] = {"by": by, "method": method, "target_error": target_error, "seed": seed}
    return poker.odds(players, board=board, dead=dead, game=game, progress=progress, **options).to_dict()


def explained_odds(
    progress: Progress, *, players: list[str], board: str, dead: str, game: str, rough: bool = False
) -> dict[str, Any]:
    """The odds with every breakdown that the spot has. Rough ones fill the wait for the real ones."""
    by = ["category"]
    by += ["combination"] if game_named(game).hole_cards == 2 else []
    by += ["next-card"] if _FLOP_CARDS <= len(Pile(board)) < BOARD_CARDS else []
    haste: dict[str, Any] = {"method": "sample", "target_error": _ROUGH_ERROR} if rough else {}
    return odds(progress, players=[*players], board=board, dead=dead, game=game, by=by, **haste)


def setup() -> dict[str, Any]:
    games = {
        name: {
            "title": game.title,
            "hole_cards": game.hole_cards,
            "has_low": game.has_low,
            "deck": poker_names(game.deck),
            "categories": [str(category) for category in game.ranking.order],
            "grid": grid(game) if game.hole_cards == 2 else None,
        }
        for name, game in GAMES.items()
    }
    kinds = {kind: list(map(mask_name, masks_of(kind))) for row in grid(GAMES["holdem"]) for kind in row}
    return {"games": games, "combinations": kinds, "most_players": MOST_PLAYERS}


def read(*, players: list[str], board: str, dead: str, game: str, edited: str = "") -> dict[str, Any]:
    """What each field holds, and what is wrong with it. The players' fields are named `0`, `1` and so on."""
    rules, faults = game_named(game), Faults()
    whole_number("the number of players", len(players), 2, MOST_PLAYERS)
    piles = {"board": Pile(), "dead": Pile()}
    for field, text in ("board", board), ("dead", dead):
        with faults.at(field):
            piles[field] = Pile(text)
    seats: list[dict[str, Any]] = [{"cards": None, "range": None, "made": None} for _ in players]
    for seat, text in enumerate(players):
        with faults.at(str(seat)):
            seats[seat] |= _holding(text, rules)
    fields = {"board": board, "dead": dead} | {str(seat): text for seat, text in enumerate(players)}
    _find_clashes(fields, rules, edited, faults)
    for described in seats:
        if not faults and piles["board"] and len(described["cards"] or ()) == rules.hole_cards:
            described["made"] = poker.best_hand(described["cards"], board=piles["board"], game=game).to_dict()
    return {**{field: poker_names(pile) for field, pile in piles.items()}, "players": seats, "errors": faults}


def paint(*, text: str, game: str, strokes: list[str]) -> dict[str, Any]:
    """The range after strokes such as `AKs:0.5`, of which `AKs:0` rubs out."""
    before = _as_range(text, game_named(game))
    return poker.Range(",".join([str(before), *strokes]), game=game).to_dict()


def deal(*, game: str, board: list[str], taken: list[str]) -> dict[str, Any]:
    """The board with its next street, or a new flop after the river."""
    kept = Pile(board if len(board) < BOARD_CARDS else ())
    left = (game_named(game).deck - kept - set(taken)).shuffled()
    return {"board": poker_names(kept + left[: max(_FLOP_CARDS - len(kept), 1)])}


def _holding(text: str, game: Game) -> dict[str, Any]:
    known = read_player(text, game).known if text.strip() else None
    return {
        "cards": None if known is None else poker_names(known),
        "range": _as_range(text, game).to_dict() if game.hole_cards == 2 else None,
    }


def _as_range(text: str, game: Game) -> poker.Range:
    """Whatever a player may be, as a range: a hand too, or `As??`."""
    if not text.strip():
        return poker.Range("", game=game.name)
    _, weights, known = read_player(text, game)
    if known is not None:
        anything = poker.Range("random", game=game.name)
        weights = {hole.mask: 1.0 for hole in anything if hole.mask & known.mask == known.mask}
    return poker.Range(write_range(weights, game), game=game.name)


def _find_clashes(fields: dict[str, str], game: Game, edited: str, faults: Faults) -> None:
    """Fills in one field after another, the edited one last. That which spoils the deal is at fault."""

    def check(filled: dict[str, str]) -> None:
        players = [filled.get(str(seat), "random") for seat in range(len(fields) - 2)]
        dealable(read_spot(players, filled.get("board", ""), filled.get("dead", ""), game.name, ()))

    sound: dict[str, str] = {}
    with faults.at("players"):
        check(sound)
        for field in sorted(fields, key=lambda field: field == edited):
            with faults.at(field):
                check(sound | {field: fields[field]})
                sound[field] = fields[field]
