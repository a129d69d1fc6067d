"""Reads PHH's `actions`, and counts the chips as it goes. Whose turn it is, is left to a replay."""

import re
from bisect import bisect
from decimal import Decimal
from functools import lru_cache
from typing import Any

from troef._support.checks import counted, quote
from troef.cards import Card, Pile
from troef.cards.card import DECK, POKER_NAMES
from troef.errors import IllegalError, NotationError, TroefError
from troef.poker.amounts import Amount, as_amount, plain
from troef.poker.games import MOST_PLAYERS
from troef.poker.rules.action import Turn
from troef.poker.rules.cards import Dealt
from troef.poker.rules.ledger import Ledger
from troef.poker.rules.setup import Setup

_CARDS = dict(zip(POKER_NAMES, DECK, strict=True))
_UNKNOWN_CARD = re.compile(r"[2-9TJQKA?]\?|\?[cdhs]")
_SEATS = {f"p{seat + 1}": seat for seat in range(MOST_PLAYERS)}
_AMOUNT = re.compile(r"[0-9]+(,[0-9]{3})*(\.[0-9]*)?([eE][+-]?[0-9]{1,2})?")


class Actions:
    """What a list of actions comes to."""

    def __init__(self, setup: Setup, notations: list[Any]) -> None:
        seats = range(len(setup.stacks))
        self.turns: list[Turn] = []
        self.lines: list[str] = []
        self.raises: list[Amount] = []
        self.live = list(seats)
        self.ledger = Ledger.opened(setup)
        self.returned: list[Amount] = [0] * len(seats)
        self._game, self._size = setup.game, setup.game.hole_cards
        self._level = max(setup.blinds)
        self._street: str | None = self._game.streets[0]
        self._holes: list[tuple[Card, ...]] = [()] * len(seats)
        self._counts = [0] * len(seats)
        self._board: tuple[Card | None, ...] = ()
        self._mucked: list[int] = []
        self._shown: set[int] = set()
        self._hidden: set[int] = set()
        self._showdown = False
        for notation in notations:
            try:
                self._follow(notation)
            except TroefError as error:
                raise type(error)(f"{quote(notation)}: {error}") from None
        self._check_hole_counts()
        self.is_complete = len(self.live) == 1 or self._is_betting_over()
        if self.is_complete:
            self._collect_bets()

    def dealt(self) -> Dealt:
        # A hand that is not shown loses only to one that is.
        withheld = sorted(self._hidden - self._shown) if self._shown else ()
        return Dealt(tuple(self._holes), self._board, tuple(self._mucked), tuple(withheld))

    def _follow(self, notation: Any) -> None:
        if type(notation) is not str:
            raise NotationError("an action must be text")
        verb, seat, argument = _parse(notation)
        if seat >= len(self.ledger.bets):
            raise IllegalError(f"the hand has only {len(self.ledger.bets)} players")
        if verb == "dh":
            if self._counts[seat] or self._holes[seat] or len(argument) != self._size or None in argument:
                self._see(seat, argument, self._counts[seat])
            else:
                self._holes[seat] = argument
            self._counts[seat] += len(argument)
        elif verb == "db":
            self._deal_board(argument)
        elif verb == "sm":
            self._show(seat, argument)
        elif verb:
            self._bet(seat, verb, argument)
            self.lines.append(notation)

    def _bet(self, seat: int, verb: str, total: Amount) -> None:
        street, bet, most = self._street, self.ledger.bets[seat], self.ledger.behind[seat]
        if street is None:
            raise IllegalError(f"the {self._next_street()} is not complete")
        if seat not in self.live or seat in self._mucked or len(self.live) == 1:
            raise IllegalError(
                "the hand is over" if len(self.live) == 1 else f"p{seat + 1} is out of the hand"
            )
        if bet == most:
            raise IllegalError(f"p{seat + 1} is all in")
        if verb == "f":
            kind, total = "fold", bet
            self.live.remove(seat)
        elif verb == "cc":
            total = self._level if self._level < most else most
            if total > bet and not self.raises and self._able() == [seat]:
                total = min(
                    most, max(self.ledger.bets)
                )  # Nobody is left to make a short blind count in full.
            kind = "call" if total > bet else "check"
        elif not self._level < total <= most:
            raise IllegalError(
                f"a raise must be above {plain(self._level)}, and p{seat + 1} can bet {plain(most)} at most"
            )
        else:
            kind = "raise" if self._level else "bet"
            self._level = total
            self.raises.append(total)
        self.turns.append(Turn(street, seat, kind, self.ledger.bet(seat, total), total))

    def _next_street(self) -> str:
        return self._game.streets[bisect(self._game.board_sizes, len(self._board))]

    def _able(self) -> list[int]:
        return [seat for seat in self.live if self.ledger.bets[seat] < self.ledger.behind[seat]]

    def _owing(self) -> list[int]:
        bets, most, largest = self.ledger.bets, self.ledger.behind, max(self.ledger.bets)
        return [seat for seat in self.live if bets[seat] < largest and bets[seat] < most[seat]]

    def _is_betting_over(self) -> bool:
        if self._owing():
            return False
        able, last = self._able(), self._game.streets[-1]
        acted = {turn.seat for turn in self.turns if turn.street == last}
        return len(able) < 2 or (self._street == last and (self._showdown or acted.issuperset(able)))

    def _collect_bets(self) -> None:
        if self._level:
            seat, excess = self.ledger.end_street()
            self.returned[seat] += excess
            self._level = 0

    def _deal_board(self, cards: tuple[Card | None, ...]) -> None:
        if len(self.live) == 1:
            raise IllegalError("the hand is over")
        if owing := self._owing():
            raise IllegalError(f"p{owing[0] + 1} has not answered the bet")
        self._collect_bets()
        self._board += cards
        size, sizes = len(self._board), self._game.board_sizes
        if size > self._game.full_board:
            raise IllegalError(f"a board has {self._game.full_board} cards at most")
        self._street = self._game.streets[sizes.index(size)] if size in sizes else None
        self._showdown = False

    def _show(self, seat: int, cards: tuple[Card | None, ...] | None) -> None:
        """No cards is a muck, and None shows those that were dealt."""
        self._see(seat, cards or ())
        if seat not in self.live:
            return
        self._showdown = True
        is_known = len(self._holes[seat]) == self._size
        if cards == ():
            self._muck(seat)
        elif is_known and (cards is None or sum(map(bool, cards)) == self._size):
            self._shown.add(seat)
        elif not is_known or len(self._board) == self._game.full_board:
            self._hidden.add(seat)

    def _muck(self, seat: int) -> None:
        if seat in self._mucked:
            return
        self._mucked.append(seat)
        if self._street and self._street != self._game.streets[-1] and len(self._mucked) < len(self.live):
            # With cards to come it is as good as a fold: the hand has no equity, and no showdown.
            self.turns.append(Turn(self._street, seat, "fold", 0, self.ledger.bets[seat]))
            self.lines.append(f"p{seat + 1} sm")

    def _see(self, seat: int, cards: tuple[Card | None, ...], others: int = 0) -> None:
        known = self._holes[seat]
        known = self._holes[seat] = known + tuple([card for card in cards if card and card not in known])
        if max(len(known), len(cards) + others) > self._size:
            raise IllegalError(f"p{seat + 1} would hold more than {counted(self._size, 'card')}")

    def _check_hole_counts(self) -> None:
        for seat, count in enumerate(self._counts):
            if 0 < count < self._size and self.turns:
                raise IllegalError(f"p{seat + 1} is dealt {counted(count, 'card')}, not {self._size}")


@lru_cache(maxsize=1 << 14)
def _parse(notation: str) -> tuple[str, int, Any]:
    """The verb, the seat and the argument."""
    match notation.partition("#")[0].split():
        case []:
            return "", 0, None
        case ["d", "dh", player, cards]:
            return "dh", _seat(player), _cards(cards)
        case ["d", "db", cards]:
            return "db", 0, _cards(cards)
        case [player, "f" | "cc" as verb]:
            return verb, _seat(player), 0
        case [player, "cbr", amount] if _AMOUNT.fullmatch(amount):
            return "cbr", _seat(player), as_amount("a bet", Decimal(amount.replace(",", "")))
        case [player, "sm"]:
            return "sm", _seat(player), ()
        case [player, "sm", cards]:
            return "sm", _seat(player), None if cards == "-" else _cards(cards)
    raise NotationError("this is no action of a flop game, such as 'p1 cbr 50', 'p2 cc' or 'd db AsKd2c'")


def _seat(player: str) -> int:
    if player not in _SEATS:
        raise NotationError(f"{quote(player)} is not a player such as p1")
    return _SEATS[player]


def _cards(text: str) -> tuple[Card | None, ...]:
    names = [text[at : at + 2] for at in range(0, len(text), 2)]
    for name in names:
        if name not in _CARDS and not _UNKNOWN_CARD.fullmatch(name):
            raise NotationError(f"{quote(name)} is not a card such as As, or ?? for one that is not known")
    cards = tuple(map(_CARDS.get, names))
    Pile(list(filter(None, cards)))  # It refuses a card that comes twice.
    return cards
