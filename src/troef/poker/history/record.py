"""One hand as a history tells it, whatever the format."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from decimal import Decimal
from operator import add, sub
from typing import Any, NamedTuple, final

from troef.cards import Pile
from troef.cards.pile import poker_names
from troef.errors import TroefError
from troef.poker.amounts import finest_chip, json_number
from troef.poker.hands import Hand, best_hand
from troef.poker.history.all_in import expected_winnings
from troef.poker.history.errors import HandError
from troef.poker.history.keys import ref_of
from troef.poker.history.money import Money, big_blind_of, game_label
from troef.poker.history.replay import Script, check_cards, replayed
from troef.poker.history.steps import Step, Stepper
from troef.poker.history.streets import Street, streets_of
from troef.poker.history.time_zones import in_zone
from troef.poker.positions import POSITION_GROUPS
from troef.poker.rules.action import Turn
from troef.poker.rules.cards import Dealt
from troef.poker.rules.deal import Deal
from troef.poker.rules.setup import Setup


class Setting(NamedTuple):
    """Where a hand was played. The tuples are by seat, and empty if the history does not say."""

    time_zone: str | None = None
    table: str | None = None
    table_size: int | None = None
    tournament: str | None = None
    seat_numbers: tuple[int, ...] = ()
    bounties: tuple[Decimal, ...] = ()
    accounts: tuple[str, ...] = ()
    """The site's ids of players who can change their names."""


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
    _setting: Setting
    _key: int
    _phh: dict[str, Any] | None = field(default=None, compare=False)

    @property
    def ref(self) -> str:
        """Names the hand for `find_hand`, also where ids repeat."""
        return ref_of(self.id, self._key)

    @property
    def zoned_time(self) -> datetime | None:
        """`time` with its time zone, which is UTC if the file names none."""
        return self.time and in_zone(self.time, self._setting.time_zone)

    @property
    def table(self) -> str | None:
        """The table's name."""
        return self._setting.table

    @property
    def tournament(self) -> str | None:
        """The site's number for the tournament."""
        return self._setting.tournament

    @property
    def bounties(self) -> tuple[Decimal, ...] | None:
        """The whole bounty on each seat's head, in the currency of the buy-in."""
        return self._setting.bounties or None

    @property
    def is_from_site(self) -> bool:
        """A site dealt the hand and judged its actions. Those of PHH are judged by `replay`."""
        return self._script.is_judged

    @property
    def game_label(self) -> str:
        """The limit, the game and the stakes, such as `NL hold'em 1/2`."""
        return game_label(self.game, self.limit, self.stakes)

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
    def antes(self) -> tuple[Decimal, ...]:
        """What each seat posted that does not count towards a call: its ante, and any dead blind."""
        return tuple(map(Decimal, map(add, self._setup.antes, self._setup.dead)))

    @property
    def blinds(self) -> tuple[Decimal, ...]:
        """Each seat's blind or straddle."""
        return tuple(map(Decimal, self._setup.blinds))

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
        names = [*POSITION_GROUPS[:1] * seats, *POSITION_GROUPS[1:4]][-seats:]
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
        return dict(zip(self.players, map(Decimal, money_of(self).nets()), strict=True))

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
        try:
            return tuple(streets_of(self._stepper(), self.turns))
        except TroefError as error:
            raise error_in(self, str(error)) from None

    def steps(self) -> tuple[Step, ...]:
        """The hand action by action, with the table and the exact equities after each."""
        stepper = self._stepper()
        try:
            return tuple([replace(step, equities=stepper.equities(step)) for step in stepper.steps()])
        except TroefError as error:
            raise error_in(self, str(error)) from None

    def shown_hands(self) -> dict[int, tuple[Hand, ...]]:
        """By seat, what each hand that was shown down made on each board."""
        hands, live = {}, self.live
        for seat in live if len(live) > 1 else ():
            if len(hole := self._dealt.holes[seat]) == self._setup.game.hole_cards:
                with suppress(TroefError):  # The board may not be known.
                    hands[seat] = tuple(
                        [best_hand(hole, board=board, game=self.game) for board in self.boards]
                    )
        return hands

    def to_dict(self) -> dict[str, Any]:
        """The JSON form. `net` and `expected_net` are null for a hand without results."""
        is_known = has_results(self)
        net, expected = (self.net, self.expected_net) if is_known else ({}, {})
        seats = zip(self.players, self.positions, self.starting_stacks, self.holes, strict=True)
        bounties = dict(zip(self.players, map(json_number, self._setting.bounties), strict=False))
        return {
            "ref": self.ref,
            "id": self.id,
            "table": self.table,
            "tournament": self.tournament,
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
                    "bounty": bounties.get(name),
                    "hole": poker_names(hole),
                    "net": json_number(net[name]) if is_known else None,
                    "expected_net": json_number(expected[name]) if is_known else None,
                }
                for name, position, stack, hole in seats
            ],
            "streets": [street.to_dict() for street in self.streets()],
        }

    def _stepper(self) -> Stepper:
        money = self._money if isinstance(self._money, Money) else None
        return Stepper(self._setup, self._dealt, self.turns, self.boards, money, self._script)

    def __repr__(self) -> str:
        return f"<Record {self.id}: {self.limit} {self.game}, {self.file}, line {self.line}>"


class Facts(NamedTuple):
    """What the formats and the statistics know of a record, beyond what is promised to users."""

    setup: Setup
    dealt: Dealt
    script: Script
    setting: Setting
    key: int
    """Two records of the same hand have the same."""
    phh: dict[str, Any] | None
    """The fields, if it was read from PHH."""


def facts_of(record: Record) -> Facts:
    return Facts(record._setup, record._dealt, record._script, record._setting, record._key, record._phh)


def has_results(record: Record) -> bool:
    return isinstance(record._money, Money)


def money_of(record: Record) -> Money:
    """It raises if the history gives no results."""
    if isinstance(record._money, str):
        raise error_in(record, record._money)
    return record._money


def adjusted_net(record: Record) -> dict[str, Decimal] | None:
    """None where no luck is taken out."""
    money = money_of(record)
    script = record._script
    side_boards = record.boards[1:] if script.is_double_board else ()
    try:
        won = expected_winnings(
            record._setup, record._dealt, record.turns, record.live, money, script.early_board, side_boards
        )
    except TroefError as error:
        raise error_in(record, str(error)) from None
    return dict(zip(record.players, map(Decimal, map(sub, won, money.paid)), strict=True)) if won else None


def with_holes(record: Record, holes: Mapping[int, Pile]) -> Record:
    """The record with the cards, by seat, that another seat's copy of the hand adds."""
    known = [max(own, tuple(holes.get(seat, ())), key=len) for seat, own in enumerate(record._dealt.holes)]
    return replace(record, _dealt=record._dealt._replace(holes=tuple(known)))


def error_in(record: Record, reason: str) -> HandError:
    return HandError(record.file, record.line, reason, record.id)
