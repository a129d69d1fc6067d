"""Takes the luck of the last cards out of a hand."""

from collections.abc import Sequence
from decimal import Decimal
from itertools import chain

from troef.cards import Card, Pile
from troef.poker.amounts import Amount
from troef.poker.equity import odds
from troef.poker.games import Game
from troef.poker.history.money import Money
from troef.poker.rules.action import Turn
from troef.poker.rules.cards import Dealt
from troef.poker.rules.pots import side_pots
from troef.poker.rules.setup import Setup

_DECIMALS = 6


def equities(
    game: Game, holes: Sequence[Sequence[Card]], board: Sequence[Card], dead: Sequence[Card] = ()
) -> tuple[float, ...]:
    """Each known hand's exact share of a pot."""
    return odds(holes, board=board, dead=dead, game=game.name, method="exact", threads=1).equities


def equities_on_boards(
    game: Game, holes: Sequence[Sequence[Card]], boards: Sequence[Sequence[Card]], dead: Sequence[Card] = ()
) -> tuple[float, ...]:
    """The same where boards lie side by side, and each plays for an equal part."""
    seen = [*dead, *chain(*boards)]
    by_board = [
        equities(game, holes, board, [card for card in seen if card not in board]) for board in boards
    ]
    return tuple([sum(shares) / len(boards) for shares in zip(*by_board, strict=True)])


def expected_winnings(
    setup: Setup,
    dealt: Dealt,
    turns: Sequence[Turn],
    live: Sequence[int],
    money: Money,
    early_board: int,
    side_boards: Sequence[Pile],
) -> tuple[Amount, ...] | None:
    """What each seat's equity was worth when the betting ended; None if no luck is to be taken out."""
    if len(live) < 2:
        return None
    size = max(early_board, _board_when_betting_ended(setup, turns, live, money))
    if size == setup.game.full_board:
        return None
    boards = [[card for card in board[:size] if card] for board in (dealt.board, *map(tuple, side_boards))]
    shown = [seat for seat in live if len(dealt.holes[seat]) == setup.game.hole_cards]
    if len(shown) < 2 or min(map(len, boards)) < size:
        return None
    if any(money.won[seat] for seat in live if seat not in shown):
        return None
    bets = [paid - dead for paid, dead in zip(money.paid, setup.dead, strict=True)]
    pots = side_pots(bets, sum(setup.dead) + money.added, live)
    sizes = money.pots if len(money.pots) == len(pots) else [amount for amount, _ in pots]
    if not any(sizes):
        return None
    after_rake = Decimal(sum(money.won)) / sum(sizes)
    expected = [Decimal(0)] * len(bets)
    for amount, (_, eligible) in zip(sizes, pots, strict=True):
        seats = [seat for seat in eligible if seat in shown]
        if not seats:
            return None
        dead = [card for seat in shown if seat not in seats for card in dealt.holes[seat]]
        holes = [dealt.holes[seat] for seat in seats]
        shares = equities_on_boards(setup.game, holes, boards, dead) if len(seats) > 1 else (1,)
        for seat, share in zip(seats, shares, strict=True):
            expected[seat] += amount * after_rake * Decimal(share)
    return tuple([round(amount, _DECIMALS) if amount else amount for amount in expected])


def _board_when_betting_ended(setup: Setup, turns: Sequence[Turn], live: Sequence[int], money: Money) -> int:
    if sum([money.paid[seat] < setup.stacks[seat] for seat in live]) < 2:
        # Some histories have the one player with chips check it down, which is no betting.
        turns = [turn for turn in turns if turn.kind != "check"]
    return setup.game.board_sizes[setup.game.streets.index(turns[-1].street)] if turns else 0
