"""Takes the luck of the last cards out of a hand."""

from collections.abc import Sequence
from decimal import Decimal

from troef.cards import Card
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


def expected_winnings(
    setup: Setup, dealt: Dealt, turns: Sequence[Turn], live: Sequence[int], money: Money, early_board: int
) -> tuple[Amount, ...] | None:
    """What each seat's equity was worth when the betting ended; None if no luck is to be taken out."""
    if len(live) < 2:
        return None
    size = max(early_board, _board_when_betting_ended(setup, turns, live, money))
    if size == setup.game.full_board:
        return None
    board = [card for card in dealt.board[:size] if card]
    shown = [seat for seat in live if len(dealt.holes[seat]) == setup.game.hole_cards]
    if len(shown) < 2 or len(board) < size or any(money.won[seat] for seat in live if seat not in shown):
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
        shares = equities(setup.game, holes, board, dead) if len(seats) > 1 else (1,)
        for seat, share in zip(seats, shares, strict=True):
            expected[seat] += amount * after_rake * Decimal(share)
    return tuple([round(amount, _DECIMALS) if amount else amount for amount in expected])


def _board_when_betting_ended(setup: Setup, turns: Sequence[Turn], live: Sequence[int], money: Money) -> int:
    if sum([money.paid[seat] < setup.stacks[seat] for seat in live]) < 2:
        # Some histories have the one player with chips check it down, which is no betting.
        turns = [turn for turn in turns if turn.kind != "check"]
    return setup.game.board_sizes[setup.game.streets.index(turns[-1].street)] if turns else 0
