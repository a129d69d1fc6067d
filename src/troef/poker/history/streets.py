"""A hand street by street, with the players' equities."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Any, NamedTuple

from troef.cards import Card, Pile
from troef.poker.history.luck import equities
from troef.poker.history.money import Money
from troef.poker.table.action import BOARD_SIZES, STREETS, Turn
from troef.poker.table.amounts import json_number
from troef.poker.table.dealing import Dealt
from troef.poker.table.setup import Setup


class Street(NamedTuple):
    """One round of a hand."""

    name: str
    run: int
    """1, or more for a later board of a hand that was run several times."""
    board: Pile
    pot: Decimal
    """As the street begins."""
    turns: tuple[Turn, ...]
    equities: dict[int, float]
    """By seat, among the known hands that begin the street. It is empty unless there are two."""
    equities_after: dict[int, float]
    """The same among those that are left after its betting."""

    def to_dict(self) -> dict[str, Any]:
        """The JSON form."""
        turns = [
            {"seat": seat, "kind": kind, "amount": json_number(amount), "total": json_number(total)}
            for _, seat, kind, amount, total in self.turns
        ]
        return self._asdict() | {
            "board": [f"{card:poker}" for card in self.board],
            "pot": json_number(self.pot),
            "turns": turns,
            "equities": [{"seat": seat, "equity": share} for seat, share in self.equities.items()],
            "equities_after": [
                {"seat": seat, "equity": share} for seat, share in self.equities_after.items()
            ],
        }


def streets_of(
    setup: Setup, dealt: Dealt, turns: Sequence[Turn], later_boards: Sequence[Pile], money: Money | None
) -> Iterator[Street]:
    pot = Decimal(sum(setup.antes) + sum(setup.dead) + sum(map(min, setup.blinds, setup.after_antes())))
    pot += money.added if money else 0
    known = [seat for seat, hole in enumerate(dealt.holes) if len(hole) == setup.game.hole_cards]

    def shares(board: Sequence[Card | None]) -> dict[int, float]:
        cards = list(filter(None, board))
        if len(known) < 2 or len(cards) < len(board):
            return {}
        return dict(
            zip(known, equities(setup.game, [dealt.holes[seat] for seat in known], cards), strict=True)
        )

    for run, board in enumerate([dealt.board, *map(tuple, later_boards)], 1):
        for name, size in zip(STREETS, BOARD_SIZES, strict=True):
            if size > len(board) or (run > 1 and board[:size] == dealt.board[:size]):
                continue
            taken = tuple([turn for turn in turns if turn.street == name and run == 1])
            folded = {turn.seat for turn in taken if turn.kind == "fold"}
            before = after = shares(board[:size])
            if folded.intersection(known):
                known = [seat for seat in known if seat not in folded]
                after = shares(board[:size])
            yield Street(name, run, Pile(filter(None, board[:size])), pot, taken, before, after)
            pot += sum(turn.amount for turn in taken)
            if money:  # A bet that nobody called has gone back.
                pot = min(pot, Decimal(sum(money.paid) + money.added))
