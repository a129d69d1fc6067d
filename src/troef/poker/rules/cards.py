"""The cards of one deal, as far as they are known."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from troef._support.checks import counted
from troef._support.seeds import shuffled
from troef.cards import Card, Cards, Pile
from troef.errors import IllegalError
from troef.poker.games import Game
from troef.poker.rules.setup import by_seat


class Dealt(NamedTuple):
    holes: tuple[tuple[Card, ...], ...]
    """By seat. A card that is not known is left out."""
    board: tuple[Card | None, ...]
    """The cards still to come too. None is a card that was dealt but is not known."""
    mucked: tuple[int, ...] = ()
    """The seats that give up at the showdown, in that order."""
    withheld: tuple[int, ...] = ()
    """The seats that stay to the end but do not show, and so lose to any hand that is shown."""


def deal_cards(
    game: Game, players: int, holes: Iterable[Cards | None] | None, board: Cards | None, seed: int | None
) -> Dealt:
    """The cards that are asked for, and the others from a shuffled deck."""
    if holes is None and board is None:
        size, common_cards = game.hole_cards, game.full_board
        cards = tuple(shuffled(game.deck, seed, players * size + common_cards))
        return Dealt(
            tuple([cards[at : at + size] for at in range(0, players * size, size)]), cards[-common_cards:]
        )
    common = Pile(() if board is None else board)
    game.check_cards(common)
    if len(common) > game.full_board:
        raise IllegalError(f"a board has {game.full_board} cards at most, not {len(common)}")
    return completed(game, Dealt(_fixed_holes(game, players, holes), tuple(common)), seed)


def _fixed_holes(
    game: Game, players: int, holes: Iterable[Cards | None] | None
) -> tuple[tuple[Card, ...], ...]:
    if holes is None:
        return ((),) * players
    piles = [None if hole is None else Pile(hole) for hole in by_seat("holes", holes, "['AsKs', None]")]
    if len(piles) != players:
        raise IllegalError(
            f"holes has {counted(len(piles), 'hand')} for {players} players: give None for one to be dealt"
        )
    for pile in piles:
        if pile is not None:
            game.check_hole(pile)
    return tuple([tuple(pile or ()) for pile in piles])


def completed(game: Game, known: Dealt, seed: int | None) -> Dealt:
    """The known cards, with all the others dealt at random."""
    seen = Pile([card for cards in (*known.holes, known.board) for card in cards if card])
    missing = len(known.holes) * game.hole_cards + game.full_board - len(seen)
    gone = seen.mask
    draw = shuffled([card for card in game.deck if not gone >> card.index & 1], seed, missing).pop
    holes = [(*hole, *[draw() for _ in range(game.hole_cards - len(hole))]) for hole in known.holes]
    board = [card or draw() for card in known.board + (None,) * (game.full_board - len(known.board))]
    return Dealt(tuple(holes), tuple(board), known.mucked, known.withheld)


def mask_of(cards: Sequence[Card | None]) -> int:
    mask = 0
    for card in cards:
        if card is not None:
            mask |= 1 << card.index
    return mask
