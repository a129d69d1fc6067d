"""A hand one step at a time, with all that the table shows after each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from operator import add
from typing import Any, final

from troef.cards import Card, Pile
from troef.cards.pile import poker_names
from troef.poker.amounts import Amount, json_number
from troef.poker.history.all_in import equities, equities_on_boards
from troef.poker.history.money import Money
from troef.poker.history.replay import Script
from troef.poker.rules.action import Turn
from troef.poker.rules.cards import Dealt
from troef.poker.rules.ledger import Ledger
from troef.poker.rules.setup import Setup


@final
@dataclass(frozen=True, slots=True, kw_only=True)
class Step:
    """One thing that happens in a hand, and the table after it. The tuples are by seat."""

    kind: str
    """`street`, a player's `fold`, `check`, `call`, `bet` or `raise`, the `return` of a bet, or `result`."""
    street: str
    run: int
    """1, or more for a later board."""
    seat: int | None
    amount: Decimal
    """What is called, bet or returned; of a raise, the whole bet."""
    all_in: bool
    board: Pile
    pot: Decimal
    """With this street's bets."""
    stacks: tuple[Decimal, ...]
    bets: tuple[Decimal, ...]
    live: tuple[int, ...]
    """The seats that have not folded."""
    equities: dict[int, float] = field(default_factory=dict)
    """By seat and exact, among the known hands that are live. It is empty unless there are two."""

    def to_dict(self) -> dict[str, Any]:
        """The JSON form."""
        return {
            "kind": self.kind,
            "street": self.street,
            "run": self.run,
            "seat": self.seat,
            "amount": json_number(self.amount),
            "all_in": self.all_in,
            "board": poker_names(self.board),
            "pot": json_number(self.pot),
            "stacks": list(map(json_number, self.stacks)),
            "bets": list(map(json_number, self.bets)),
            "live": list(self.live),
            "equities": self.equities,
        }


@dataclass
class Stepper:
    """Goes through a hand. Equities are slow, so they are worked out for the steps that are asked about."""

    setup: Setup
    dealt: Dealt
    turns: Sequence[Turn]
    boards: Sequence[Pile]
    money: Money | None
    script: Script
    _equities: dict[tuple[tuple[int, ...], Pile], dict[int, float]] = field(default_factory=dict)

    def steps(self) -> Iterator[Step]:
        ledger, money = Ledger.opened(self.setup), self.money
        live = list(range(len(self.setup.stacks)))
        last_betting = self.turns[-1].street if self.turns else self.setup.game.streets[0]

        def step(kind: str, seat: int | None = None, amount: Amount = 0, all_in: bool = False) -> Step:
            return Step(
                kind=kind,
                street=street,
                run=run,
                seat=seat,
                amount=Decimal(amount),
                all_in=all_in,
                board=board,
                pot=Decimal(ledger.pot + (money.added if money else 0)),
                stacks=tuple(map(Decimal, ledger.stacks)),
                bets=tuple(map(Decimal, ledger.bets)),
                live=tuple(live),
            )

        for run, street, board in self._streets():  # noqa: B007 (`step` reads the board)
            yield step("street")
            for name, seat, kind, amount, total in self.turns if run == 1 else ():
                if name == street:
                    ledger.bet(seat, ledger.bets[seat] + amount)
                    if kind == "fold" and seat in live:
                        live.remove(seat)
                    is_all_in = bool(amount and not ledger.stacks[seat])
                    yield step(kind, seat, total if kind == "raise" else amount, is_all_in)
            for seat, paid in enumerate(money.paid if money and street == last_betting else ()):
                extra = ledger.spent(seat) - paid
                of_bet = max(min(extra, ledger.bets[seat]), 0)  # The rest is of an ante.
                ledger.bet(seat, ledger.bets[seat] - of_bet)
                ledger.refund(seat, extra - of_bet)
                if extra > 0:
                    yield step("return", seat, extra)
            ledger.collect()
        if money:
            stacks = map(add, self.setup.stacks, money.nets())
            yield replace(step("result"), stacks=tuple(map(Decimal, stacks)))

    def equities(self, step: Step) -> dict[int, float]:
        game, holes = self.setup.game, self.dealt.holes
        seats = tuple([seat for seat in step.live if len(holes[seat]) == game.hole_cards])
        size = max(game.board_sizes[game.streets.index(step.street)], self.script.early_board)
        if len(seats) < 2 or len(step.board) < size or step.kind == "result":
            return {}
        if (seats, step.board) not in self._equities:
            known = [holes[seat] for seat in seats]
            if self.script.is_double_board:
                shares = equities_on_boards(game, known, [list(board)[:size] for board in self.boards])
            else:
                earlier = {card for board in self.boards[: step.run - 1] for card in board}
                shares = equities(game, known, list(step.board), list(earlier - set(step.board)))
            self._equities[seats, step.board] = dict(zip(seats, shares, strict=True))
        return self._equities[seats, step.board]

    def _streets(self) -> Iterator[tuple[int, str, Pile]]:
        """The run, the street and the board, each time that cards are dealt."""
        game, first = self.setup.game, self.dealt.board
        boards: list[tuple[Card | None, ...]] = [first, *map(tuple, self.boards[1:])]
        for run, board in enumerate(boards, 1):
            for name, size in zip(game.streets, game.board_sizes, strict=True):
                if size <= len(board) and (run == 1 or board[:size] != first[:size]):
                    yield run, name, Pile(filter(None, board[: size or self.script.early_board]))
