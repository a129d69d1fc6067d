"""A hand street by street, with the players' equities."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Any, NamedTuple

from troef.cards import Card, Pile
from troef.cards.pile import poker_names
from troef.poker.amounts import json_number
from troef.poker.games import Game
from troef.poker.history.all_in import equities
from troef.poker.history.money import Money
from troef.poker.rules.action import Turn
from troef.poker.rules.cards import Dealt
from troef.poker.rules.ledger import Ledger
from troef.poker.rules.setup import Setup


class Street(NamedTuple):
    """One round of a hand."""

    name: str
    run: int
    """1, or more for a later board of a hand that was run several times."""
    board: Pile
    pot: Decimal
    """As the street begins, after the antes and blinds."""
    stacks: tuple[Decimal, ...]
    """By seat, at that same moment."""
    turns: tuple[Turn, ...]
    returned: dict[int, Decimal]
    """By seat, what goes back because nobody called it."""
    equities: dict[int, float]
    """By seat and exact, among the known hands that begin the street. It is empty unless there are two."""
    equities_after: dict[int, float]
    """The same among those that are left after its betting."""

    def to_dict(self) -> dict[str, Any]:
        """The JSON form."""
        return self._asdict() | {
            "board": poker_names(self.board),
            "pot": json_number(self.pot),
            "stacks": list(map(json_number, self.stacks)),
            "turns": [
                {"seat": seat, "kind": kind, "amount": json_number(amount), "total": json_number(total)}
                for _, seat, kind, amount, total in self.turns
            ],
            "returned": [{"seat": seat, "amount": json_number(back)} for seat, back in self.returned.items()],
            "equities": _equity_rows(self.equities),
            "equities_after": _equity_rows(self.equities_after),
        }


def _equity_rows(shares: dict[int, float]) -> list[dict[str, float]]:
    return [{"seat": seat, "equity": share, "exact": True} for seat, share in shares.items()]


def streets_of(
    setup: Setup,
    dealt: Dealt,
    turns: Sequence[Turn],
    later_boards: Sequence[Pile],
    money: Money | None,
    early_board: int,
) -> Iterator[Street]:
    ledger = Ledger.opened(setup)
    known = {seat: hole for seat, hole in enumerate(dealt.holes) if len(hole) == setup.game.hole_cards}
    last_betting = turns[-1].street if turns else setup.game.streets[0]

    def shares(board: Sequence[Card | None]) -> dict[int, float]:
        cards = list(filter(None, board))
        if len(known) < 2 or len(cards) < len(board):
            return {}
        return dict(zip(known, equities(setup.game, list(known.values()), cards), strict=True))

    for run, name, dealt_so_far in _boards(setup.game, dealt.board, later_boards):
        board = dealt_so_far or dealt.board[:early_board]
        pot = Decimal(ledger.pot + (money.added if money else 0))
        stacks = tuple(map(Decimal, ledger.stacks))
        taken = tuple([turn for turn in turns if turn.street == name and run == 1])
        before = shares(board)
        for turn in taken:
            ledger.bet(turn.seat, ledger.bets[turn.seat] + turn.amount)
            if turn.kind == "fold":
                known.pop(turn.seat, None)
        after = before if before.keys() == known.keys() else shares(board)
        ledger.collect()
        returned = {}
        for seat, paid in enumerate(money.paid if money and name == last_betting else ()):
            extra = ledger.spent(seat) - paid
            ledger.refund(seat, extra)
            if extra > 0:
                returned[seat] = Decimal(extra)
        yield Street(name, run, Pile(filter(None, board)), pot, stacks, taken, returned, before, after)


def _boards(
    game: Game, first: tuple[Card | None, ...], later: Sequence[Pile]
) -> Iterator[tuple[int, str, tuple[Card | None, ...]]]:
    """The run, the street and the board, each time that cards are dealt."""
    for run, board in enumerate([first, *map(tuple, later)], 1):
        for name, size in zip(game.streets, game.board_sizes, strict=True):
            if size <= len(board) and (run == 1 or board[:size] != first[:size]):
                yield run, name, board[:size]
