"""One hand as a history tells it, whatever the format."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import datetime
from decimal import Decimal
from hashlib import blake2b
from typing import Any, NamedTuple, final

from troef.cards import Pile
from troef.cards.pile import poker_names
from troef.errors import TroefError
from troef.poker.amounts import Amount, finest_chip, json_number
from troef.poker.history.all_in import expected_winnings
from troef.poker.history.errors import HandError
from troef.poker.history.money import Money, big_blind_of
from troef.poker.history.replay import Script, check_cards, replayed
from troef.poker.history.streets import Street, streets_of
from troef.poker.rules.action import Turn
from troef.poker.rules.cards import Dealt
from troef.poker.rules.deal import Deal
from troef.poker.rules.setup import Setup

POSITIONS = ("early", "hijack", "cutoff", "button", "small blind", "big blind")


def fingerprint(identity: object) -> int:
    """A number that stands for the value, in less memory. It is too long for two to be equal by chance."""
    return int.from_bytes(blake2b(repr(identity).encode(), digest_size=11).digest())


@final
@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Record:
    """A hand from a history: seats, actions, boards and money. What the file does not say is None.

    Seats are numbered as in a `Deal`, and hold only the players who were dealt in.
    """

    id: str | None
    site: str | None
    time: datetime | None
    """As the file gives it first, without a time zone."""
    unit: str
    """A currency's code, `play money`, `tournament chips`, or `chips` if the file does not say."""
    stakes: tuple[Decimal, ...]
    """As players name them: the two blinds, the two bets of fixed limit, or a lone button blind."""
    players: tuple[str, ...]
    hero: str | None
    """The player for whom the history was written."""
    turns: tuple[Turn, ...]
    """The players' actions."""
    boards: tuple[Pile, ...]
    """One board, which may be empty, or one for each time that the hand was run."""
    rake: Decimal | None
    """All that the site kept of the pot, jackpot fees too."""
    file: str = field(compare=False)
    line: int = field(compare=False)

    _setup: Setup
    _dealt: Dealt
    _money: Money | str  # or why there are no results
    _script: Script
    _key: int
    _phh: dict[str, Any] | None = field(default=None, compare=False)

    @property
    def game(self) -> str:
        """The game's name, such as `holdem`."""
        return self._setup.game.name

    @property
    def limit(self) -> str:
        """`no-limit`, `pot-limit` or `fixed-limit`."""
        return self._setup.limit

    @property
    def big_blind(self) -> Decimal:
        """What results in big blinds are counted in."""
        return big_blind_of(self.stakes, self.limit)

    @property
    def starting_stacks(self) -> tuple[Decimal, ...]:
        """Each seat's chips before the antes and blinds; infinite if not known."""
        return tuple(map(Decimal, self._setup.stacks))

    @property
    def holes(self) -> tuple[Pile, ...]:
        """Each seat's cards, without those that are not known."""
        return tuple(map(Pile, self._dealt.holes))

    @property
    def live(self) -> tuple[int, ...]:
        """The seats that did not fold."""
        folded = {turn.seat for turn in self.turns if turn.kind == "fold"}
        return tuple([seat for seat in range(len(self.players)) if seat not in folded])

    @property
    def positions(self) -> tuple[str, ...]:
        """Each seat's place: `small blind`, `big blind`, `early`, `hijack`, `cutoff` or `button`."""
        seats, (first, second, *_) = len(self.players), self._setup.blinds
        names = [*POSITIONS[:1] * seats, *POSITIONS[1:4]][-seats:]
        # The small blind may be dead, and then the big blind comes first.
        is_big = first >= self.big_blind and (not second or second > first or 1 in self._setup.late)
        if first and (seats == 2 or is_big):
            names[0] = "big blind"
        elif first or (second and seats > 2):
            names[:2] = "small blind", "big blind"
        return tuple(names)

    @property
    def pot(self) -> Decimal:
        """The whole pot before rake, without a bet that nobody called."""
        money = money_of(self)
        return Decimal(sum(money.paid) + money.added)

    @property
    def net(self) -> dict[str, Decimal]:
        """What each player won or lost, as the site paid it. It raises if the history stops mid-hand."""
        paid, won, cash_outs, _, _ = money_of(self)
        if cash_outs:
            won = tuple([amount + extra for amount, extra in zip(won, cash_outs, strict=True)])
        return self._gains(won, paid)

    @property
    def expected_net(self) -> dict[str, Decimal]:
        """`net`, but with each pot shared by equity if the betting ended with cards to come.

        It is worked out each time that it is asked for.
        """
        return adjusted_net(self) or self.net

    def replay(self) -> Deal:
        """The deal after the last action. It pays before rake, and invents no card and no action."""
        setup = self._setup
        try:
            if self._script.is_judged:  # A site's money is counted without these, so reading leaves them out.
                check_cards(setup, self._dealt)
                finest = finest_chip([setup.chip, *setup.amounts(), *[turn.total for turn in self.turns]])
                setup = setup._replace(chip=finest)
            return replayed(setup, self._dealt, self.turns, self._script)
        except TroefError as error:
            raise error_in(self, str(error)) from None

    def streets(self) -> tuple[Street, ...]:
        """The hand street by street, with the exact equities of the hands that are known."""
        money = self._money if isinstance(self._money, Money) else None
        try:
            return tuple(
                streets_of(
                    self._setup, self._dealt, self.turns, self.boards[1:], money, self._script.early_board
                )
            )
        except TroefError as error:
            raise error_in(self, str(error)) from None

    def to_dict(self) -> dict[str, Any]:
        """The JSON form. `net` and `expected_net` are null for a hand without results."""
        has_results = isinstance(self._money, Money)
        net, expected = (self.net, self.expected_net) if has_results else ({}, {})
        seats = zip(self.players, self.positions, self.starting_stacks, self.holes, strict=True)
        return {
            "id": self.id,
            "site": self.site,
            "time": self.time and self.time.isoformat(),
            "game": self.game,
            "limit": self.limit,
            "stakes": list(map(json_number, self.stakes)),
            "unit": self.unit,
            "hero": self.hero,
            "rake": None if self.rake is None else json_number(self.rake),
            "boards": list(map(poker_names, self.boards)),
            "seats": [
                {
                    "player": name,
                    "position": position,
                    "stack": json_number(stack),
                    "hole": poker_names(hole),
                    "net": json_number(net[name]) if has_results else None,
                    "expected_net": json_number(expected[name]) if has_results else None,
                }
                for name, position, stack, hole in seats
            ],
            "streets": [street.to_dict() for street in self.streets()],
        }

    def _gains(self, won: tuple[Amount, ...], paid: tuple[Amount, ...]) -> dict[str, Decimal]:
        return {name: Decimal(got - gave) for name, got, gave in zip(self.players, won, paid, strict=True)}

    def __repr__(self) -> str:
        return f"<Record {self.id}: {self.limit} {self.game}, {self.file}, line {self.line}>"


class Facts(NamedTuple):
    """What the formats and the statistics know of a record, beyond what is promised to users."""

    setup: Setup
    dealt: Dealt
    script: Script
    key: int
    """Two records of the same hand have the same."""
    phh: dict[str, Any] | None
    """The fields, if it was read from PHH."""


def facts_of(record: Record) -> Facts:
    return Facts(record._setup, record._dealt, record._script, record._key, record._phh)


def money_of(record: Record) -> Money:
    """It raises if the history gives no results."""
    if isinstance(record._money, str):
        raise error_in(record, record._money)
    return record._money


def adjusted_net(record: Record) -> dict[str, Decimal] | None:
    """None where no luck is taken out."""
    money = money_of(record)
    if record._script.is_double_board:
        return None
    try:
        won = expected_winnings(
            record._setup, record._dealt, record.turns, record.live, money, record._script.early_board
        )
    except TroefError as error:
        raise error_in(record, str(error)) from None
    return record._gains(won, money.paid) if won else None


def error_in(record: Record, reason: str) -> HandError:
    return HandError(record.file, record.line, reason, record.id)
