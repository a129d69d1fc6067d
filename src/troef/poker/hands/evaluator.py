"""Hand strengths as numbers, from the kernel's tables."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, Any

from troef._kernel import poker as kernel
from troef._support.checks import counted, quote
from troef._support.kernel import HAS_KERNEL
from troef.cards import Card, Cards, Pile
from troef.cards.card import DECK
from troef.errors import IllegalError, NotationError, TroefError
from troef.poker.categories import Category
from troef.poker.games import GAMES, Game, game_named
from troef.poker.hands.fallback import plain_strengths

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

_strength_of_list = kernel.strength if HAS_KERNEL else lambda cards: 0


@cache
def evaluator(name: str) -> kernel.Evaluator:
    game = GAMES[name]
    places = [game.ranking.order.index(category) for category in Category]
    result = kernel.Evaluator(game.hole_cards, game.plays_two, game.has_low, game.ranking.lowest - 2, places)
    if name == "holdem":
        kernel.learn_cards(DECK, result)
    return result


def showdown_strengths(game: Game, hole_mask: int, board_mask: int) -> tuple[int, int]:
    """The high and the low strength of cards that fit the game. Higher wins, and a low of 0 is none."""
    if not HAS_KERNEL:
        return plain_strengths(game, hole_mask, board_mask)
    return evaluator(game.name).rank(hole_mask, board_mask)


def checked_strengths(game: Game, hole: Pile, board: Pile) -> tuple[int, int]:
    _check_sizes(game, len(hole), len(board))
    game.check_cards(hole + board)
    return showdown_strengths(game, hole.mask, board.mask)


def strength(cards: Cards) -> int:
    """The strength of the best five of 5 to 7 cards, from 1 to 7462. The higher wins.

    It is quickest on a list or a tuple of `Card`s.

    >>> strength("As Ks Qs Js Ts 2d 3c")
    7462
    """
    return _strength_of_list(cards) or checked_strengths(GAMES["holdem"], Pile(cards), Pile())[0]


def strengths(
    hands: ArrayLike, *, board: ArrayLike | None = None, game: str = "holdem"
) -> NDArray[np.uint16]:
    """The strength of the high hand in each row of an array of `Card.index` values.

    `board` has a row for each hand, or is one row for them all. The Omaha games need it.

    >>> strengths([[51, 47, 43, 39, 35], [0, 5, 8, 12, 20]])
    array([7462,    1], dtype=uint16)
    """
    import numpy as np

    rules = game_named(game)
    holes = _as_indices("hands", hands)
    if holes.ndim != 2:
        raise NotationError(f"hands must have one row of cards a hand, not the shape {holes.shape}")
    boards = np.empty((len(holes), 0), holes.dtype) if board is None else _as_indices("board", board)
    if boards.ndim == 1:
        boards = np.broadcast_to(boards, (len(holes), len(boards)))
    if boards.ndim != 2 or len(boards) != len(holes):
        raise NotationError(f"board must have one row, or {len(holes):,}, not the shape {boards.shape}")
    _check_sizes(rules, holes.shape[1], boards.shape[1])

    kind = np.uint8 if holes.dtype == boards.dtype == np.uint8 else np.int64
    result = np.empty(len(holes), np.uint16)
    plain_holes, plain_boards = (np.require(array, kind, ["C", "ALIGNED"]) for array in (holes, boards))
    row = evaluator(rules.name).rank_rows(plain_holes, plain_boards, result)
    if row < len(result):
        indices = holes[row].tolist() + boards[row].tolist()
        try:
            rules.check_cards(Pile(map(Card.from_index, indices)))
        except TroefError as error:
            raise IllegalError(f"row {row}, {indices}: {error}") from None
        raise IllegalError(f"row {row} changed while it was being ranked")
    return result


def _as_indices(name: str, values: ArrayLike) -> NDArray[Any]:
    import numpy as np

    if type(values) is not np.ndarray and np.ma.is_masked(values):
        raise NotationError(f"{name} has masked entries: leave those rows out")
    try:
        array = np.asarray(values)
    except ValueError:
        raise NotationError(f"the rows of {name} must be of one length: {quote(values)}") from None
    if array.dtype.kind not in "iu":
        raise NotationError(f"{name} must hold integers (Card.index values), not {array.dtype.name}")
    return array


def _check_sizes(game: Game, hole: int, board: int) -> None:
    if board > game.full_board:
        raise IllegalError(f"a board has {game.full_board} cards at most, not {board}")
    if game.plays_two and (hole != game.hole_cards or board < 3):
        raise IllegalError(
            f"a hand in {game.title} needs {game.hole_cards} hole cards and a board of 3 to 5, "
            f"not {counted(hole, 'hole card')} and a board of {board}"
        )
    if not game.plays_two and not 5 <= hole + board <= 7:
        raise IllegalError(f"a hand in {game.title} is ranked from 5 to 7 cards, not {hole + board}")
