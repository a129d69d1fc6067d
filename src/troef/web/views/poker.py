"""Answers to the poker form: what its fields hold, what is wrong with them, and the odds."""

from contextlib import suppress
from itertools import chain, repeat
from math import isclose
from typing import Any, TypeAlias

from troef import Pile, TroefError, poker
from troef._support.checks import whole_number
from troef._support.parallel import Progress
from troef.cards.pile import poker_names
from troef.poker.equity import dealable, read_player, read_spot
from troef.poker.games import GAMES, Game, game_named
from troef.web.components import as_range, painted, sound_start
from troef.web.questions import Faults
from troef.web.views import View

_Holding: TypeAlias = str | Pile | poker.Range
_Keep: TypeAlias = dict[str, list[str]]
"""By street, the rows of what a range hits to which it is narrowed."""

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
    strokes: list[list[tuple[str, float]]],
    keep: list[_Keep] | None = None,
) -> dict[str, Any]:
    """What each field holds, and what is wrong with it. The players' fields are named `0`, `1` and so on.

    A player's `strokes`, such as `[("AKs", 0.5), ("QQ+", 0)]`, are first painted over their range.
    """
    rules, faults = game_named(game), Faults()
    whole_number("the number of players", len(players), 2, _SEATS)
    piles = {"board": sound_start(board, Pile, Pile()), "dead": sound_start(dead, Pile, Pile())}
    for field, text in ("board", board), ("dead", dead):
        with faults.at(field):
            rules.check_cards(Pile(text))
    has_flop = not faults and rules.hole_cards == 2 and len(piles["board"]) in rules.board_sizes[1:]
    seats: list[dict[str, Any]] = [{"text": text} for text in players]
    holdings: dict[str, _Holding] = {str(seat): text for seat, text in enumerate(players)}
    paints, ticks = chain(strokes, repeat([])), chain(keep or [], repeat({}))
    for field, player, paint, rows in zip(holdings, seats, paints, ticks, strict=False):
        progress(0)
        with faults.at(field):
            if paint:
                hands = painted(as_range(holdings[field], rules), dict(paint), rules)
                player["text"], holdings[field] = str(hands), _plainest(hands, rules)
            player |= _describe(holdings[field], rules)
            if not player["text"].strip():
                raise TroefError("type a hand or a range, or pick cards")
            player["can_hit"] = has_flop and not piles["board"].mask & piles["dead"].mask
            if player["can_hit"]:
                kept = _narrowed(player["text"], rows, piles["board"], piles["dead"], rules)
                if isinstance(kept, poker.Range):
                    player["kept"], holdings[field] = kept.to_dict(), kept
                    if not kept:
                        raise TroefError("no hand of this range is in the rows that are ticked")
                player["for_solver"] = str(as_range(kept, rules).without(piles["dead"]))
        if field in faults and "range" not in player:
            player |= _sound_part(player["text"], rules)
    _find_clashes(board, dead, holdings, rules, edited, faults, progress)
    for player in seats:
        if not faults and piles["board"] and len(player.get("cards", ())) == rules.hole_cards:
            player["made"] = poker.best_hand(player["cards"], board=piles["board"], game=game).to_dict()
    return {**{field: poker_names(pile) for field, pile in piles.items()}, "players": seats, "errors": faults}


def deal(*, players: list[str], board: str, dead: str, game: str) -> dict[str, Any]:
    """The board with its next street. After the river comes a new flop."""
    whole_number("the number of players", len(players), 2, _SEATS)
    rules, dealt = game_named(game), sound_start(board, Pile, Pile())
    kept = dealt if len(dealt) < rules.full_board else Pile()
    taken = kept.mask | sound_start(dead, Pile, Pile()).mask
    for text in players:
        taken |= _known_cards(text, rules).mask
    left = Pile(card for card in rules.deck.shuffled() if not taken >> card.index & 1)
    size = next(size for size in rules.board_sizes if size > len(kept))
    return {"board": f"{kept + left[: size - len(kept)]:poker}"}


def hits(*, hands: str, board: str, dead: str, game: str, keep: _Keep) -> dict[str, Any]:
    """What the range hits, as the earlier streets have narrowed it."""
    rules, shared, gone = game_named(game), Pile(board), Pile(dead)
    arrived = as_range(_narrowed(hands, keep, shared[:-1], gone, rules), rules)
    rows = poker.hits(arrived, board=shared, dead=gone).to_dict()
    return rows | {"street": rules.streets[rules.board_sizes.index(len(shared))]}


def explained_odds(
    progress: Progress,
    *,
    players: list[str],
    board: str,
    dead: str,
    game: str,
    keep: list[_Keep] | None = None,
    rough: bool = False,
) -> dict[str, Any]:
    """The odds with every breakdown that the spot has. Rough ones fill the wait for the real ones."""
    whole_number("the number of players", len(players), 2, _SEATS)
    rules, shared, by = game_named(game), Pile(board), ["category"]
    by += ["combination"] if rules.hole_cards == 2 else []
    by += ["next-card"] if len(shared) in rules.board_sizes[1:-1] else []
    holdings = [
        _narrowed(text, rows, shared, Pile(dead), rules)
        for text, rows in zip(players, chain(keep or [], repeat({})), strict=False)
    ]
    haste: dict[str, Any] = {"method": "sample", "target_error": _ROUGH_ERROR} if rough else {}
    result = poker.odds(holdings, board=board, dead=dead, game=game, by=by, progress=progress, **haste)
    return result.to_dict() | (_standing(result, holdings, shared, rules) if "next-card" in by else {})


def _standing(result: poker.Odds, holdings: list[_Holding], board: Pile, game: Game) -> dict[str, Any]:
    """Who is ahead, by the measure that outs go by, so that the page can say why a player has none."""
    holes = [_known_cards(holding, game) for holding in holdings]
    is_by_equity = any(len(hole) < game.hole_cards for hole in holes)
    scores = result.equities if is_by_equity else poker.showdown(holes, board=board, game=game.name).shares
    ahead = [seat for seat, score in enumerate(scores) if isclose(score, max(scores))]
    return {"ahead": ahead, "is_by_equity": is_by_equity}


def _narrowed(holding: _Holding, keep: _Keep, board: Pile, dead: Pile, game: Game) -> _Holding:
    """Street by street, as far as the board goes. If no row applies, the holding stays as it is."""
    for street, size in zip(game.streets, game.board_sizes, strict=False):
        if keep.get(street) and 0 < size <= len(board) and game.hole_cards == 2:
            holding = poker.hits(as_range(holding, game), board=board[:size], dead=dead).keep(keep[street])
    return holding


def _known_cards(holding: _Holding, game: Game) -> Pile:
    with suppress(TroefError):
        return read_player(holding, game).known or Pile()
    return Pile()


def _plainest(hands: poker.Range, game: Game) -> _Holding:
    """A painted range as the empty field or the one hand that it may come down to."""
    return (read_player(hands, game).hand(game) or hands) if hands else ""


def _describe(holding: _Holding, game: Game) -> dict[str, Any]:
    """The `cards` that are named, unless it is a range, and its `range`: in Omaha, only the size of one."""
    is_blank = isinstance(holding, str) and not holding.strip()
    player = None if is_blank else read_player(holding, game)
    held: dict[str, Any] = {}
    if player and player.known is not None:
        held["cards"] = poker_names(player.known)
    elif player:
        held["range"] = {"combinations": len(player.weights)}
    return held | {"range": as_range(holding, game).to_dict()} if game.hole_cards == 2 else held


def _sound_part(text: str, game: Game) -> dict[str, Any]:
    """What there is to show of faulty text: a range without the item being typed, or the first cards."""
    if "," in text and game.hole_cards == 2:
        with suppress(TroefError):
            return {"range": as_range(text.rpartition(",")[0], game).to_dict(), "is_cut": True}
    cards = sound_start(text, Pile, Pile())[: game.hole_cards]
    return {"cards": poker_names(cards)} if cards else {}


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


VIEW = View(setup=setup, quick={"read": read, "deal": deal, "hits": hits}, slow={"odds": explained_odds})
