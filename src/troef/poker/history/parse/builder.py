"""Makes a `Record` of what a format reads. Nothing else makes one."""

from datetime import datetime
from decimal import Decimal
from functools import partial
from typing import Any, NamedTuple

from troef.cards import Pile
from troef.errors import NotationError
from troef.poker.history.keys import fingerprint
from troef.poker.history.money import Money
from troef.poker.history.parse.audit import (
    CUT_SHORT,
    Results,
    check_results,
    check_summary,
)
from troef.poker.history.parse.events import Events
from troef.poker.history.parse.players import (
    dealt_from,
    in_order,
    posted_stakes,
    setup_from,
    stakes_of,
)
from troef.poker.history.record import Record, Setting
from troef.poker.history.replay import Script
from troef.poker.rules.action import Turn
from troef.poker.rules.cards import Dealt
from troef.poker.rules.ledger import Ledger
from troef.poker.rules.setup import Setup

_turn = partial(tuple.__new__, Turn)  # twice as fast as its constructor


class SeatedHand(NamedTuple):
    """A hand by seat, without its money."""

    names: tuple[str, ...]
    setup: Setup
    dealt: Dealt
    turns: tuple[Turn, ...]
    script: Script
    setting: Setting


class RecordBuilder(Events):
    """Is told a hand in the order in which it was played: `describe` first, and `build` at the end.

    A site's history calls a method for each thing that happens. A format that states the whole setup by
    seat, as PHH does, calls `adopt` instead.
    """

    def __init__(self, file: str, line: int) -> None:
        super().__init__()
        self.id: str | None = None
        self.site: str | None = None
        self.time: datetime | None = None
        self.time_zone: str | None = None
        self.table: str | None = None
        self.table_size: int | None = None
        self.tournament: str | None = None
        self.hero: str | None = None
        self.button: int | None = None
        self.obstacle = ""
        """What the hand has that a `Deal` cannot express."""
        self.identity: object = None
        """What tells the hand from all others, if that is not its site and id."""
        self.phh: dict[str, Any] | None = None
        """Its fields in PHH, which are written again as they are."""
        self._file, self._line = file, line
        self._adopted: tuple[SeatedHand, Money | str, Decimal | None] | None = None

    def adopt(self, play: SeatedHand, ledger: Ledger, live: list[int], results: Results) -> None:
        """Takes a hand that is already by seat, with the ledger that its actions left."""
        if play.script.is_complete:
            self._adopted = play, *check_results(results, ledger, live, play.setup, play.dealt)
        else:
            self._adopted = play, "the history stops before the hand is over", None
        self._boards = [tuple(filter(None, play.dealt.board))]

    def build(self) -> Record:
        """The record, if the money adds up."""
        play, money, rake = self._adopted or self._settle()
        return Record(
            id=self.id,
            site=self.site,
            time=self.time,
            unit=self._game_type.unit,
            stakes=stakes_of(self._game_type, self._blinds),
            players=play.names,
            hero=self.hero if self.hero in play.names else self._owner(play.names),
            turns=play.turns,
            boards=tuple(map(Pile, self._boards)),
            rake=rake,
            file=self._file,
            line=self._line,
            _setup=play.setup,
            _dealt=play.dealt,
            _money=money,
            _script=play.script,
            _setting=play.setting,
            _key=fingerprint(self.identity or (self.site, self.id)),
            _phh=self.phh,
        )

    def _settle(self) -> tuple[SeatedHand, Money, Decimal | None]:
        ledger, game = self._ledger, self._game_type.game
        dealt_in = [
            player
            for player in self.players.values()
            if player.is_dealt_in or player.won or player.cash_out or ledger.spent(player.account)
        ]
        players = in_order(dealt_in, game, self._blinds, self.button)
        if not self._game_type.stakes:
            stakes = posted_stakes(self._game_type.limit, self._blinds, players, self._turns)
            self._game_type = self._game_type._replace(stakes=stakes)
            self._blinds.full = self._game_type.big_blind
        dead = tuple([ledger.dead[player.account] for player in players])
        setup = setup_from(self._game_type, self._blinds, players, dead)
        if self.summary is None:
            raise NotationError(f"{CUT_SHORT}: its summary has no total pot")
        money, rake = check_summary(self.summary, ledger, players, setup, self.added)
        dealt = dealt_from(game, players, self._boards[0], self.mucked)
        seats = {player: seat for seat, player in enumerate(players)}
        names = tuple([player.name for player in players])
        turns = [
            _turn((street, seats[who], what, put, bet)) for street, who, what, put, bet, _ in self._turns
        ]
        lines = tuple([turn[-1] for turn in self._turns])
        script = Script(
            names,
            lines,
            True,
            sum(money.paid),
            self._obstacle(),
            is_judged=True,
            early_board=self.early_board,
            is_double_board=self.is_double_board,
        )
        setting = Setting(
            self.time_zone,
            self.table,
            self.table_size,
            self.tournament,
            tuple([player.seat for player in players]),
            tuple([player.bounty for player in players]) if self._has_bounties else (),
            tuple([player.site_id for player in players]) if players[0].site_id else (),
        )
        hand = SeatedHand(names, setup, dealt, tuple(turns), script, setting)
        return hand, money, rake if self._is_rake_known else None

    def _owner(self, names: tuple[str, ...]) -> str | None:
        owners = {player.name for player in self._dealt_to if player.name in names}
        return owners.pop() if len(owners) == 1 else "Hero" if "Hero" in owners else None

    def _obstacle(self) -> str:
        if len(self._boards) > 1:
            return "a second board"
        is_bomb_pot = self._turns and not any(player.blind for player in self.players.values())
        if is_bomb_pot and self._turns[0][0] != self._game_type.game.streets[0]:
            return "no betting before the flop"
        if any(self._ledger.dead):
            return "a dead blind"
        if any(player.is_dealt_in and not player.stack for player in self.players.values()):
            return "a player who has no chips"
        return "money that the site added to the pot" if self.added else self.obstacle
