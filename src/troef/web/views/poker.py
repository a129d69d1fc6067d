"""Answers to the poker form: what its fields hold, what is wrong with them, and the odds."""

from contextlib import suppress
from itertools import chain, repeat
from typing import Any, TypeAlias

from troef import Pile, TroefError, poker
from troef._support.checks import whole_number
from troef._support.parallel import Progress
from troef.cards.pile import cards_in, poker_names
from troef.poker.equity.players import read_player
from troef.poker.equity.spot import dealable, read_spot
from troef.poker.games import GAMES, Game, game_named
from troef.web.components import as_range, painted
from troef.web.odds import odds
from troef.web.questions import Faults
from troef.web.views import View

_Holding: TypeAlias = str | Pile | poker.Range

# A change of game keeps every player, so the form has the seats of the largest table.
_SEATS = max(game.most_players for game in GAMES.values())
_ROUGH_ERROR = 2e-3


def setup() -> dict[str, Any]:
    return {"most_players": _SEATS}


def read(
    progress: Progress,
    *,
    players: list[str],
    board: str,
    dead: str,
    game: str,
    edited: str,
    strokes: list[dict[str, float]],
) -> dict[str, Any]:
    """What each field holds, and what is wrong with it. The players' fields are named `0`, `1` and so on.

    A player's `strokes`, such as `{"AKs": 0.5, "QQ+": 0}`, are first painted over their range.
    """
    rules, faults = game_named(game), Faults()
    whole_number("the number of players", len(players), 2, _SEATS)
    piles = {"board": Pile(), "dead": Pile()}
    for field, text in ("board", board), ("dead", dead):
        with faults.at(field):
            shared = Pile(text)
            rules.check_cards(shared)
            piles[field] = shared
    seats: list[dict[str, Any]] = [{"text": text} for text in players]
    holdings: dict[str, _Holding] = {str(seat): text for seat, text in enumerate(players)}
    for field, player, paint in zip(holdings, seats, chain(strokes, repeat({})), strict=False):
        with faults.at(field):
            if paint:
                hands = painted(as_range(holdings[field], rules), paint, rules)
                player["text"], holdings[field] = str(hands), _plainest(hands, rules)
            player |= _describe(holdings[field], rules)
            if not player["text"].strip():
                raise TroefError("type a hand or a range, or pick cards")
    _find_clashes(board, dead, holdings, rules, edited, faults, progress)
    for player in seats:
        if not faults and piles["board"] and len(player.get("cards", ())) == rules.hole_cards:
            player["made"] = poker.best_hand(player["cards"], board=piles["board"], game=game).to_dict()
    return {**{field: poker_names(pile) for field, pile in piles.items()}, "players": seats, "errors": faults}


def change(
    *, players: list[str], board: str, dead: str, game: str, new_game: str | None = None
) -> dict[str, Any]:
    """The fields with the next street dealt or, given a `new_game`, with what fits that game."""
    whole_number("the number of players", len(players), 2, _SEATS)
    old, new = game_named(game), game_named(new_game or game)
    if new_game:
        players = [_refit(text, old, new) for text in players]
        board, dead = (text if cards_in(text).mask & ~new.deck.mask == 0 else "" for text in (board, dead))
    else:
        board = f"{_next_street(cards_in(board), cards_in(dead), players, old):poker}"
    return {"players": players, "board": board, "dead": dead, "game": new.name}


def explained_odds(
    progress: Progress, *, players: list[str], board: str, dead: str, game: str, rough: bool = False
) -> dict[str, Any]:
    """The odds with every breakdown that the spot has. Rough ones fill the wait for the real ones."""
    rules, by = game_named(game), ["category"]
    by += ["combination"] if rules.hole_cards == 2 else []
    by += ["next-card"] if len(Pile(board)) in rules.board_sizes[1:-1] else []
    haste: dict[str, Any] = {"method": "sample", "target_error": _ROUGH_ERROR} if rough else {}
    return odds(progress, players=[*players], board=board, dead=dead, game=game, by=by, **haste)


def _next_street(board: Pile, dead: Pile, players: list[str], game: Game) -> Pile:
    """After the river comes a new flop."""
    kept = board if len(board) < game.full_board else Pile()
    left = game.deck - kept - dead
    for text in players:
        left -= _known_cards(text, game)
    size = next(size for size in game.board_sizes if size > len(kept))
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


def _plainest(hands: poker.Range, game: Game) -> _Holding:
    """A painted range as the empty field or the one hand that it may come down to."""
    return (read_player(hands, game).hand(game) or hands) if hands else ""


def _describe(holding: _Holding, game: Game) -> dict[str, Any]:
    """The `cards` that are named, unless it is a range, and its `range` if the game has ranges."""
    is_blank = isinstance(holding, str) and not holding.strip()
    known = None if is_blank else read_player(holding, game).known
    held: dict[str, Any] = {} if known is None else {"cards": poker_names(known)}
    return held | {"range": as_range(holding, game).to_dict()} if game.hole_cards == 2 else held


def _find_clashes(
    board: str,
    dead: str,
    holdings: dict[str, _Holding],
    game: Game,
    edited: str,
    faults: Faults,
    progress: Progress,
) -> None:
    """Fills in one field after another, the edited one last. That which spoils the deal is at fault."""
    fields = {"board": board, "dead": dead} | holdings

    def check(filled: dict[str, Any]) -> None:
        players = [filled.get(seat, "random") for seat in holdings]
        dealable(read_spot(players, filled.get("board", ""), filled.get("dead", ""), game.name, ()))

    with suppress(TroefError):
        check(fields)
        return
    sound: dict[str, _Holding] = {}
    with faults.at("players"):
        check(sound)
        for field in sorted(fields, key=lambda field: field == edited):
            progress(0)
            with faults.at(field):
                check(sound | {field: fields[field]})
                sound[field] = fields[field]


VIEW = View(setup=setup, quick={"read": read, "change": change}, slow={"odds": explained_odds})
