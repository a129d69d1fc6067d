"""A question about odds, checked: the players, the board and the dead cards can all be dealt."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple, NoReturn

from troef._kernel import poker as kernel
from troef._support.checks import counted, listed, one_of, quote
from troef.cards import Cards, Pile
from troef.errors import IllegalError, LimitError, NotationError
from troef.poker.equity.players import Holding, Player, read_player
from troef.poker.games import MOST_PLAYERS, Game, game_named
from troef.poker.hands.evaluator import evaluator
from troef.poker.ranges.hand_classes import order_named, pile_of

BREAKDOWNS = ("next-card", "combination", "category")
_LONGEST_NAME = 40
_NO_CARDS = Pile()


class Breakdowns(NamedTuple):
    next_card: bool = False
    combination: bool = False
    category: bool = False


class EquitySpot(NamedTuple):
    game: Game
    players: Sequence[Player]
    board: Pile
    dead: Pile
    breakdowns: Breakdowns = Breakdowns()
    names: Sequence[str | None] = ()

    def in_kernel(self) -> kernel.Spot:
        weights = tuple([player.weights for player in self.players])
        return kernel.Spot(evaluator(self.game.name), weights, self.board.mask, self.dead.mask)


def read_spot(
    holdings: Iterable[Holding],
    board: Cards,
    dead: Cards,
    game: str,
    by: str | Iterable[str],
    order: str | None = None,
    names: Iterable[str | None] = (),
) -> EquitySpot:
    rules = game_named(game)
    if isinstance(holdings, (str, Pile)) or not isinstance(holdings, (list, Iterable)):
        raise NotationError(f"players must be a list such as ['AhKh', 'QQ+'], not {quote(holdings)}")
    given = list(islice(holdings, MOST_PLAYERS + 1))
    if len(given) > MOST_PLAYERS:
        raise LimitError(f"odds are for 2 to {MOST_PLAYERS} players, and these are more")
    if len(given) < 2:
        raise IllegalError(f"odds are for 2 to {MOST_PLAYERS} players, not {len(given)}: add 'random'")
    shared, gone = Pile(board), _NO_CARDS if type(dead) is str and not dead else Pile(dead)
    rules.check_board(shared)
    order = order_named(order, rules)
    players = [read_player(holding, rules, order) for holding in given]
    called = _read_names(names, len(players)) if names != () else ()
    spot = EquitySpot(rules, players, shared, gone, _read_breakdowns(by, rules, shared), called)
    _check_known_cards(spot)
    return spot


def dealable(spot: EquitySpot) -> kernel.Spot:
    """The kernel's form of the spot, or an error that names the players who cannot be dealt."""
    result = spot.in_kernel()
    verdict = result.can_be_dealt()
    if verdict is None:
        raise LimitError(
            "a long search found no way to deal these ranges together: widen one, or drop a player"
        )
    if not verdict:
        _explain_clash(spot)
    return result


def _read_names(names: Iterable[str | None], players: int) -> list[str | None]:
    if isinstance(names, str) or not isinstance(names, Iterable):
        raise NotationError(f"names must be a list such as ['Hero', 'Villain'], not {quote(names)}")
    given = list(islice(names, players + 1))
    if len(given) > players:
        raise IllegalError(f"there are more names than the {players} players")
    for name in given:
        is_name = isinstance(name, str) and name.isprintable() and 0 < len(name.strip()) <= _LONGEST_NAME
        if not is_name and name is not None:
            raise NotationError(f"a name has 1 to {_LONGEST_NAME} printable characters, unlike {quote(name)}")
    return [name and name.strip() for name in given]


def _read_breakdowns(by: str | Iterable[str], game: Game, board: Pile) -> Breakdowns:
    if not by:
        return Breakdowns()
    names = by if isinstance(by, Iterable) and not isinstance(by, str) else [by]
    asked = {one_of("a breakdown", name, BREAKDOWNS) for name in names}
    wanted = Breakdowns(*(name in asked for name in BREAKDOWNS))
    if wanted.next_card and len(board) not in (sizes := game.board_sizes[1:-1]):
        raise IllegalError(f"odds by next card need a board of {listed(sizes)} cards, not {len(board)}")
    if wanted.combination and game.hole_cards != 2:
        raise IllegalError(f"odds by combination are for two-card hands, not for {game.title}")
    return wanted


def _check_known_cards(spot: EquitySpot) -> None:
    game = spot.game
    piles = [spot.board, spot.dead, *(player.known for player in spot.players)]
    seen = 0
    for pile in piles:
        if pile is not None:
            if seen & pile.mask:
                _explain_repeat(piles, seen & pile.mask)
            seen |= pile.mask
    if seen & ~game.deck.mask:
        game.check_cards(pile_of(seen))
    needed = len(spot.players) * game.hole_cards + game.full_board + len(spot.dead)
    if needed > len(game.deck):
        dead = [counted(len(spot.dead), "dead card")] if spot.dead else []
        takers = listed([f"{len(spot.players)} players", *dead, "a full board"], "and")
        raise IllegalError(f"{takers} need {needed} cards, but the deck of {game.title} has {len(game.deck)}")


def _explain_repeat(piles: Sequence[Pile | None], mask: int) -> NoReturn:
    card = pile_of(mask)[0]
    places = [
        "on the board",
        "among the dead cards",
        *(f"in player {n}'s hand" for n in range(1, len(piles) - 1)),
    ]
    where = [place for place, pile in zip(places, piles, strict=True) if pile and card in pile]
    raise IllegalError(f"{card:poker} is {listed(where, 'and')}, but a deck has each card once")


def _explain_clash(spot: EquitySpot) -> NoReturn:
    """Leaves out each player in turn for as long as the others still cannot be dealt."""
    guilty = dict(enumerate(spot.players, 1))
    for number in range(len(spot.players), 0, -1):
        others = {key: player for key, player in guilty.items() if key != number}
        if others and spot._replace(players=list(others.values())).in_kernel().can_be_dealt() is False:
            guilty = others
    names = [f"player {number} ({quote(player.label)})" for number, player in guilty.items()]
    piles = {"the board": spot.board, "the dead cards": spot.dead}
    beside = " beside " + " and ".join(name for name in piles if piles[name]) if any(piles.values()) else ""
    if len(names) == 1:
        raise IllegalError(f"{names[0]} has no hand left{beside}")
    raise IllegalError(f"{listed(names, 'and')} cannot be dealt together{beside}: they need the same cards")
