"""The odds of a small spot in the usual notation. Bots ask these most, and the general way would take longer
to read and price one than to count it.
"""

from collections.abc import Sequence
from functools import lru_cache

from troef._kernel import poker as kernel
from troef.cards.card import DECK, POKER_NAMES
from troef.cards.pile import Pile, pile_with
from troef.errors import TroefError
from troef.poker.equity.players import PLAIN_RANGE
from troef.poker.equity.result import Odds, PlayerOdds
from troef.poker.games import GAMES, MOST_PLAYERS, Game
from troef.poker.hands.evaluator import evaluator
from troef.poker.ranges.hand_classes import order_named
from troef.poker.ranges.items import read_item

_CARDS = {name: (card, 1 << card.index) for name, card in zip(POKER_NAMES, DECK, strict=True)}
_NO_CARD, _NO_CARDS = (DECK[0], 0), Pile()
_LONGEST_RANGE = 200
_MOST_RIVER_DEALS = 2_000_000


def plain_odds(players: object, board: object, name: object) -> Odds | None:
    """None unless it is as sound as `["AhKh", "QQ+,AKs"]` on `"Jh7h2c"`. The general way names faults."""
    if type(players) is not list or type(board) is not str or type(name) is not str or len(board) > 10:
        return None
    game, shared = GAMES.get(name), _pile(board)
    if game is None or shared is None or game.has_low or not 2 <= len(players) <= MOST_PLAYERS:
        return None
    if (size := len(board) // 2) not in game.board_sizes:
        return None
    seats: list[list[Sequence[int]]] = []
    holes, deals = [], 1
    for text in players:
        if type(text) is not str or len(text) > _LONGEST_RANGE:
            return None
        hole = _pile(text) if len(text) == 2 * game.hole_cards else None
        if hole is not None:
            seats.append([(hole.mask,)])
        elif size and (items := _items(text, game)):
            seats.append(items)
            deals *= game.combinations if text == "random" else sum(map(len, items))
        else:
            return None
        holes.append(hole)
    if deals > 1 and len(players) > 2 and (size < game.full_board or deals > _MOST_RIVER_DEALS):
        return None
    if (shares := kernel.count_plain(evaluator(name), seats, shared.mask)) is None:
        return None
    # The frozen classes set their fields one by one, which takes as long as the count.
    found = []
    for text, hole, (equity, win, tie) in zip(players, holes, shares):  # noqa: B905
        found.append(player := object.__new__(PlayerOdds))
        player.__dict__.update(hand=text, equity=equity, win=win, tie=tie, std_error=0.0, cards=hole)
    odds = object.__new__(Odds)
    odds.__dict__.update(exact=True, players=tuple(found), game=name, board=shared, dead=_NO_CARDS)
    return odds


@lru_cache(maxsize=4096)
def _pile(text: str) -> Pile | None:
    cards, seen = [], 0
    for start in range(0, len(text), 2):
        card, bit = _CARDS.get(text[start : start + 2], _NO_CARD)
        if not bit & ~seen:
            return None
        cards.append(card)
        seen |= bit
    return pile_with(tuple(cards), seen)


def _items(text: str, game: Game) -> list[Sequence[int]] | None:
    """The masks of each item of a range that has one reading. One empty mask is any hand."""
    if game.plays_two:
        return None
    if text == "random":
        return [(0,)]
    if not PLAIN_RANGE.fullmatch(text):
        return None
    order, found = order_named(None, game), []
    for item in text.split(","):
        try:
            masks, connectors_above = read_item(item, game.name, order)
        except TroefError:
            return None
        if connectors_above:
            return None
        found.append(masks)
    return found
