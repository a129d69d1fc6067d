"""Reads the lines that sites in this style share. A site's module extends it with its own.

GGPoker's lines are among them, because converters for trackers put another site's title on its hands.
"""

import re
from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache
from typing import ClassVar

from troef._support.checks import quote
from troef.cards import Card, Pile
from troef.errors import IllegalError, LimitError, NotationError
from troef.poker.history.money import NUMBER, TOURNAMENT_CHIPS, read_amount
from troef.poker.history.parse.audit import CUT_SHORT, Summary
from troef.poker.history.parse.builder import RecordBuilder
from troef.poker.history.parse.events import Post
from troef.poker.history.parse.formats.phrases import bounty_in, read_table, tournament_in
from troef.poker.history.parse.formats.stars_style.header import CHAT, read_description
from troef.poker.history.parse.players import NOTHING, GameType, Player

_LONGEST_LINE = 1000
_ALL_IN_OR_FOLD = "AF"  # how the ids of such hands begin
_RUNS = ("FIRST", "SECOND", "THIRD")

_SEAT = re.compile(r"Seat (\d{1,2}): (.+) \(([^()\d]{0,5}\d[^()]*)\)")
_MARKER = re.compile(r"\*\*\* (FIRST |SECOND |THIRD )?([A-Z -]+) \*\*\*(.*)")
_BRACKETS = re.compile(r"\[([^\[\]]*)\]")
_DEALT = re.compile(r"Dealt to (.+) \[([^\[\]]+)\]")
_UNCALLED = re.compile(r"Uncalled bet \((.+?)\) returned to (.+)")
_COLLECTED = re.compile(r"(.+) collected (.+?) from (?:the )?(?:main |side )?pot")
_CASHED_OUT = re.compile(r"(.+) cashed out the hand for ([^|]+)")
_CASH_DROP = re.compile(r"Cash Drop to Pot ?: total (.+)")
_SIDE_DEAL = re.compile(
    r"(Receives Cashout|Pays Cashout Risk"
    r"|pay premium of all-in insurance|get [a-z ]*compensation[a-z -]*) \((.+)\)"
)
_POSTS: dict[str, Post] = {
    "ante": "ante",
    "small blind": "small blind",
    "big blind": "big blind",
    "button blind": "big blind",
    "small & big blinds": "late blind",
    "auto big blind": "late blind",
    "missed big blind": "late blind",
    "missing small blind": "dead",
    "missed blind": "dead",
    "dead blind": "dead",
    "straddle": "straddle",
}
_POST = re.compile(rf"(?:posts )?(?:the |an? )?({'|'.join(_POSTS)}) (?:of )?(.+)")
_PLAY = re.compile(r": (?:folds|checks|calls |bets |raises |posts |straddle |shows \[|mucks )")
_NO_MONEY = re.compile(
    r"Table deposit|get an all-in insurance|.* (?:joins the table|finished the tournament|re-buys and)"
)
_POTS = re.compile(rf"(?:Main|Side) pot(?:-\d+)? (\D{{0,4}}{NUMBER})")
_FEE_NAME = re.compile(r"^(?:\s*[A-Za-z]{3,}:?\s)+")
_WON = re.compile(r"(?:won|collected) \(([^()]+)\)")
_SOLD = re.compile(r"cashed out\)|Cashout(?: Risk)? \([^)]*[1-9]")
_SEEN = re.compile(r"(?:showed|mucked) \[([^\[\]]+)\]")


class Dialect:
    """Tells the lines of one hand to a builder.

    A site overrides the `read_` methods: it takes the lines that are its own, and passes on the rest.
    """

    site: ClassVar[str]
    """Empty if it is the name in the title."""

    def __init__(self, builder: RecordBuilder) -> None:
        self.builder = builder
        self._streets: tuple[str, ...] = ()
        self._is_seating = True
        self._has_tricky_name = False

    @classmethod
    def claims(cls, name: str, text: str) -> bool:
        """Whether a hand is this site's, given the name in its title and its whole text."""
        return name == cls.site

    def read(self, description: str, play: Sequence[str], summary: str) -> None:
        kind = self.read_description(description)
        self.builder.describe(kind)
        self._streets = kind.game.streets[1:]
        if kind.game.plays_two and str(self.builder.id).startswith(_ALL_IN_OR_FOLD):
            self.builder.early_board = kind.game.board_sizes[1]
        for line in play:
            if line := line.strip():
                self.read_play(line)
        for line in summary.split("\n"):
            if "[" in line or "Total" in line or "not awarded" in line:  # Most say nothing new.
                self.read_summary(line.strip()[:_LONGEST_LINE])
        if any(not who.has_folded and f"Seat {who.seat}:" not in summary for who in self.builder.mucked):
            raise NotationError(f"{CUT_SHORT}: its summary lacks a hand that was mucked")

    def read_description(self, text: str) -> GameType:
        """The first line, after the hand's id."""
        kind, self.builder.time, self.builder.time_zone = read_description(text)
        if kind.unit == TOURNAMENT_CHIPS:
            self.builder.tournament = tournament_in(text)
        return kind

    def read_play(self, line: str) -> None:
        """Any line before the summary."""
        if line[-1] == '"' and CHAT in line:
            return
        if len(line) > _LONGEST_LINE:
            raise LimitError(f"a line of a hand may have {_LONGEST_LINE:,} characters at most")
        if self._is_seating and (found := _SEAT.match(line)):
            stack, _, more = found[3].replace("Chips", "chips").partition(" in chips")
            self.builder.seat(
                int(found[1]), found[2].strip(), read_amount(stack), bounty_in(more) if more else None
            )
            self._has_tricky_name |= ": " in found[2].strip()
            return
        players = self.builder.players
        name, _, action = line.partition(": ")
        if self._has_tricky_name:
            names = [name for name in players if line.startswith((name + ": ", name + " "))]
            name = max(names, key=len, default="")
            action = line[len(name) + 2 :] if line.startswith(name + ": ") else ""
        if action and (player := players.get(name) or players.get(name.rstrip())):
            self.read_action(player, action, line)
        elif found := _MARKER.match(line):
            self._is_seating = False
            self.read_marker(found[2].lower(), _RUNS.index(found[1].strip()) if found[1] else 0, found[3])
        else:
            self.read_notice(line)

    def read_marker(self, stage: str, run: int, rest: str) -> None:
        """A line such as `*** SECOND TURN *** [2c 7d 9h] [Js]`."""
        if stage in self._streets:
            self.builder.deal_board(stage, _cards(" ".join(_BRACKETS.findall(rest))), rest.strip(), run=run)

    def read_action(self, player: Player, action: str, line: str) -> None:
        """What follows a player's name and a colon."""
        builder = self.builder
        verb, _, rest = action.partition(" ")
        if verb == "folds":
            builder.act(player, "fold", NOTHING, line)
            if builder.is_all_in(player):  # PokerStars folds an absent player who is all in.
                builder.muck(player)
            if rest:
                self._see(player, rest)
        elif verb == "checks":
            builder.act(player, "check", NOTHING, line)
        elif verb == "calls" or verb == "bets":
            builder.act(player, verb[:-1], self.read_bet(rest), line)
        elif verb == "raises":
            step, to, total = rest.rpartition("to ")
            (builder.raise_to if to else builder.raise_by)(player, self.read_bet(total or step), line)
        elif verb == "shows":
            self._see(player, rest)
        elif verb == "mucks":
            builder.muck(player)
        elif found := _POST.fullmatch(action):
            builder.post(player, _POSTS[found[1]], self.read_bet(found[2]))
        elif verb == "collected":
            self.read_notice(f"{player.name} {action}")
        elif action == "Bet & Muck folds":  # The bet was called, so the hand is given up.
            builder.act(player, "fold", NOTHING, line)
            builder.muck(player)
        elif action.startswith("Bet & Muck "):
            builder.act(player, "bet", self.read_bet(action.removeprefix("Bet & Muck ")), line)
        elif found := _SIDE_DEAL.fullmatch(action):
            amount = read_amount(found[2])
            builder.cash_out(player, -amount if found[1].lower().startswith("pay") else amount)
        elif re.search(r"\d", action) and not _NO_MONEY.match(action):
            raise NotationError(f"{quote(line)} is not understood, and may be about money")

    def read_bet(self, text: str) -> Decimal:
        """An amount, and any remark such as `and is all-in`."""
        amount, _, remark = text.removesuffix(" ALLIN").partition(" and ")
        if remark.endswith(" cap"):
            self.builder.obstacle = "a cap on the betting"
        return read_amount(amount)

    def read_notice(self, line: str) -> None:
        """A line of the play that is no seat, action or marker."""
        builder = self.builder
        if not builder.players:
            read_table(line, builder)
        elif line.startswith("Dealt to "):
            if line[9:] not in builder.players and (found := _DEALT.fullmatch(line)):
                builder.deal_hole(builder.player(found[1]), _cards(found[2]))
        elif found := _UNCALLED.fullmatch(line):
            builder.refund(builder.player(found[2]), read_amount(found[1]))
        elif found := _COLLECTED.match(line):
            builder.award(builder.player(found[1]), read_amount(found[2]))
        elif found := _CASHED_OUT.match(line):
            builder.cash_out(builder.player(found[1]), read_amount(found[2]), sells_pot=True)
        elif found := _CASH_DROP.fullmatch(line):
            builder.add_to_pot(read_amount(found[1]))
        elif found := _PLAY.search(line):
            builder.player(line[: found.start()])  # It refuses an action of someone without a seat.

    def read_summary(self, line: str) -> None:
        """A line of the summary that has the total or cards."""
        if line.startswith(("Total pot ", "Total pot: ")) and self.builder.summary is None:
            self.builder.summary = _read_total(line)
        elif line.startswith("Seat ") and ("[" in line or "not awarded" in line):
            for player in self.builder.players.values():
                if line.startswith(head := f"Seat {player.seat}: {player.name}"):
                    self.read_outcome(player, line[len(head) :])

    def read_outcome(self, player: Player, outcome: str) -> None:
        """What the summary says after the name of a player who showed cards."""
        if found := _SEEN.search(outcome):
            self._see(player, found[0])
        if not player.cash_out and _SOLD.search(outcome):
            raise IllegalError(
                f"the summary says that {quote(player.name)} cashed out, but no line pays them"
            )
        if "not awarded" in outcome:
            self.builder.withhold(player, sum(map(read_amount, _WON.findall(outcome)), NOTHING))

    def _see(self, player: Player, text: str) -> None:
        if found := _BRACKETS.search(text):
            self.builder.see(player, _cards(found[1]))


def _read_total(line: str) -> Summary:
    pots, *parts = line.split("|")
    total = read_amount(pots[len("Total pot:") :].partition(" Main pot")[0])
    sizes = tuple(map(read_amount, _POTS.findall(pots)))
    fees = tax = NOTHING
    for part in parts:
        if not part.lstrip().startswith(("Main pot", "Side pot", "STP")):
            amount = read_amount(_FEE_NAME.sub("", part))
            fees += amount
            tax += amount if "Tax" in part else 0
    return Summary(total, fees, tax, sizes)


@lru_cache(maxsize=1 << 12)
def _cards(text: str) -> tuple[Card, ...]:
    return tuple(Pile(" ".join([word for word in text.split() if word not in ("??", "XX", "##", "_")])))
