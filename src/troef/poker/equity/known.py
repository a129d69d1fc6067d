"""The odds of known hands, in the usual notation. Bots ask this most, and reading it could take longer than
counting it.
"""

from troef._kernel import poker as kernel
from troef.cards.card import DECK, POKER_NAMES
from troef.cards.pile import Pile, pile_with
from troef.poker.equity.result import Odds
from troef.poker.equity.summary import totals
from troef.poker.games import GAMES, MOST_PLAYERS
from troef.poker.hands.evaluator import evaluator

_CARDS = {name: (card, 1 << card.index) for name, card in zip(POKER_NAMES, DECK, strict=True)}
_NO_CARD, _NO_CARDS = (DECK[0], 0), Pile()


def known_odds(players: object, board: object, name: object) -> Odds | None:
    """None unless it is as sound as `["AhKh", "QsQd"]` on `"Jh7h2c"`. The long way names faults."""
    if type(players) is not list or type(name) is not str or not 2 <= len(players) <= MOST_PLAYERS:
        return None
    if (game := GAMES.get(name)) is None or game.has_low:
        return None
    piles: list[Pile] = []
    seen = 0
    for text in *players, board:
        if type(text) is not str or (len(piles) < len(players) and len(text) != 2 * game.hole_cards):
            return None
        cards, before = [], seen
        for start in range(0, len(text), 2):
            card, bit = _CARDS.get(text[start : start + 2], _NO_CARD)
            if not bit & ~seen:
                return None
            cards.append(card)
            seen |= bit
        piles.append(pile_with(tuple(cards), seen ^ before))
    *holes, shared = piles
    if len(shared) not in game.board_sizes:
        return None
    if (counts := kernel.count_known(evaluator(name), [hole.mask for hole in holes], shared.mask)) is None:
        return None
    return Odds(True, tuple(map(totals, players, holes, counts.players)), name, shared, _NO_CARDS)
