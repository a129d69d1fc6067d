"""Reads the lines of one hand of PokerStars or GGPoker text. `site_reader` checks the books."""

import re
from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache

from troef._support.checks import quote
from troef.cards import Card, Pile
from troef.errors import IllegalError, LimitError, NotationError
from troef.poker.games import MOST_PLAYERS
from troef.poker.history.formats.site_header import CHAT, Kind
from troef.poker.history.money import NUMBER, read_amount
from troef.poker.table.action import BOARD_SIZES, STREETS

_NOTHING = Decimal(0)
_LONGEST_LINE = 1000
_RUNS = ("FIRST", "SECOND", "THIRD")

_SEAT = re.compile(r"Seat (\d{1,2}): (.+) \(([^()\d]{0,5}\d[^()]*)\)")
_BUTTON = re.compile(r"Seat #(\d{1,2}) is the button$")
_MARKER = re.compile(r"\*\*\* (FIRST |SECOND |THIRD )?([A-Z -]+) \*\*\*(.*)")
_BRACKETS = re.compile(r"\[([^\[\]]*)\]")
_DEALT = re.compile(r"Dealt to (.+) \[([^\[\]]+)\]")
_UNCALLED = re.compile(r"Uncalled bet \((.+?)\) returned to (.+)")
_COLLECTED = re.compile(r"(.+) collected (.+?) from (?:the )?(?:main |side )?pot")
_CASHED_OUT = re.compile(r"(.+) cashed out the hand for ([^|]+)")
_ADDED = re.compile(r"(?:Cash Drop to Pot ?: total|STP added:) (.+)")
_POST = re.compile(
    r"(?:posts )?(?:the |a )?(ante|small & big blinds|(?:small|big|button|missed|dead) blind|straddle) (.+)"
)
_SIDE_DEAL = re.compile(
    r"(Receives Cashout|Pays Cashout Risk"
    r"|pay premium of all-in insurance|get [a-z ]*compensation[a-z -]*) \((.+)\)"
)
_PLAY = re.compile(r": (?:folds|checks|calls |bets |raises |posts |straddle |shows \[|mucks )")
_NO_MONEY = re.compile(
    r"get an all-in insurance|Table deposit|.* (?:joins the table|finished the tournament|re-buys and)"
)
_POTS = re.compile(rf"(?:Main|Side) pot(?:-\d+)? (\D{{0,4}}{NUMBER})")
_FEE_NAME = re.compile(r"^(?:\s*[A-Za-z]{3,}:?\s)+")
_WON = re.compile(r"(?:won|collected) \(([^()]+)\)")
_SOLD = re.compile(r"cashed out\)|Cashout(?: Risk)? \([^)]*[1-9]")
_SEEN = re.compile(r"(?:showed|mucked) \[([^\[\]]+)\]")


class Player:
    """What the lines say of one player."""

    def __init__(self, name: str, seat: int, stack: Decimal) -> None:
        self.name, self.seat, self.stack = name, seat, stack
        self.ante = self.blind = self.dead = self.won = self.cash_out = _NOTHING
        self.bet = _NOTHING  # on this street
        self.bets = _NOTHING  # on all streets, with the blind and less what came back
        self.cards: tuple[Card, ...] = ()
        self.is_dealt_in = self.has_folded = self.is_late = False
        self.has_sold_pot = False  # They cashed out, and the summary has not withheld their winnings.

    @property
    def paid(self) -> Decimal:
        return self.ante + self.dead + self.bets


class Lines:
    """What the lines of a hand come to."""

    def __init__(self, kind: Kind, play: Iterable[str], summary: Iterable[str]) -> None:
        self.players: dict[str, Player] = {}
        self.button: int | None = None
        self.small_blind: Player | None = None
        self.big_blind: Player | None = None
        self.dealt_to: list[Player] = []
        self.mucked: list[Player] = []
        self.turns: list[tuple[str, Player, str, Decimal, Decimal, str]] = []  # as Turn, with the line
        self.boards: list[tuple[Card, ...]] = [()]
        self.pots: tuple[Decimal, ...] = ()
        self.total: Decimal | None = None
        self.fees = self.tax = self.added = _NOTHING
        self.obstacle = ""
        self.full_blind = kind.big_blind
        self._street = STREETS[0]
        self._is_seating = True
        self._has_tricky_name = False
        for line in play:
            if line := line.strip():
                self._read_play(line)
        for line in summary:
            self._read_summary(line.strip()[:_LONGEST_LINE])

    def _read_play(self, line: str) -> None:
        if line[-1] == '"' and CHAT in line:
            return
        if len(line) > _LONGEST_LINE:
            raise LimitError(f"a line of a hand may have {_LONGEST_LINE:,} characters at most")
        if self._is_seating and (found := _SEAT.match(line)):
            self._seat(int(found[1]), found[2].strip(), found[3])
            return
        name, _, deed = line.partition(": ")
        if self._has_tricky_name:
            names = [name for name in self.players if line.startswith((name + ": ", name + " "))]
            name = max(names, key=len, default="")
            deed = line[len(name) + 2 :] if line.startswith(name + ": ") else ""
        if deed and (player := self.players.get(name) or self.players.get(name.rstrip())):
            self._read_deed(player, deed, line)
        elif found := _MARKER.match(line):
            self._deal(found[1], found[2], found[3])
        else:
            self._read_notice(line)

    def _seat(self, seat: int, name: str, chips: str) -> None:
        if name in self.players or any(player.seat == seat for player in self.players.values()):
            raise IllegalError(f"{quote(name)} or seat {seat} is listed twice")
        if len(self.players) == MOST_PLAYERS:
            raise LimitError(f"a table has {MOST_PLAYERS} seats at most")
        self.players[name] = Player(name, seat, read_amount(chips.partition(" in chips")[0]))
        self._has_tricky_name |= ": " in name

    def _deal(self, run: str | None, stage: str, rest: str) -> None:
        self._is_seating = False
        if stage not in ("FLOP", "TURN", "RIVER"):
            return
        self._street = stage.lower()
        board, size = _cards(" ".join(_BRACKETS.findall(rest))), BOARD_SIZES[STREETS.index(self._street)]
        if len(board) != size:
            raise NotationError(f"{quote(rest.strip())} is not the board of a {self._street}")
        number = _RUNS.index(run.strip()) if run else 0
        self.boards += [()] * (number + 1 - len(self.boards))
        self.boards[number] = board
        for player in self.players.values():
            player.bet = _NOTHING

    def _read_deed(self, player: Player, deed: str, line: str) -> None:
        verb, _, rest = deed.partition(" ")
        if verb == "folds" or deed == "Bet & Muck folds":
            self._act(player, "fold", _NOTHING, line)
            player.has_folded = True
            # PokerStars folds an absent player who is all in, and GGPoker has a bet that folds if called.
            if verb != "folds" or player.paid == player.stack:
                self.mucked.append(player)
            if rest:
                self._see(player, rest)
        elif verb == "checks":
            self._act(player, "check", _NOTHING, line)
        elif verb == "calls" or verb == "bets":
            self._act(player, verb[:-1], self._amount(rest), line)
        elif verb == "raises":
            step, to, total = rest.rpartition("to ")
            level = _NOTHING if to else max(other.bet for other in self.players.values())
            self._act(player, "raise", level + self._amount(total or step) - player.bet, line)
        elif deed.startswith("Bet & Muck "):
            self._act(player, "bet", self._amount(rest.removeprefix("& Muck ")), line)
        elif verb == "shows":
            self._see(player, rest)
        elif verb == "mucks":
            self.mucked.append(player)
        elif found := _POST.fullmatch(deed):
            self._post(player, found[1], self._amount(found[2]))
        elif found := _SIDE_DEAL.fullmatch(deed):
            player.cash_out += read_amount(found[2]) * (-1 if found[1].lower().startswith("pay") else 1)
        elif verb == "collected":
            self._read_notice(f"{player.name} {deed}")
        elif re.search(r"\d", deed) and not _NO_MONEY.match(deed):
            raise NotationError(f"{quote(line)} is not understood, and may be about money")

    def _amount(self, text: str) -> Decimal:
        amount, _, remark = text.partition(" and ")
        if remark.endswith(" cap"):
            self.obstacle = "a cap on the betting"
        return read_amount(amount)

    def _act(self, player: Player, kind: str, amount: Decimal, line: str) -> None:
        if player.has_folded:
            if kind == "fold":
                return
            raise IllegalError(f"{quote(line)}: that player has folded")
        if len(self.boards) > 1:
            raise NotationError("a game with betting on two boards is not supported")
        if amount:
            if amount < 0:
                raise IllegalError(f"{quote(line)} is less than that player had bet already")
            player.bet += amount
            player.bets += amount
        player.is_dealt_in = True
        self.turns.append((self._street, player, kind, amount, player.bet, line))

    def _post(self, player: Player, what: str, amount: Decimal) -> None:
        player.is_dealt_in = True
        live = amount
        if what == "ante":
            player.ante += amount
            return
        if what == "straddle":  # It is written as the whole bet.
            live = amount = max(_NOTHING, amount - player.bet)
            player.is_late = False
        elif what == "small blind" and not self.small_blind and not self.big_blind:
            self.small_blind = player
        elif what in ("big blind", "button blind") and not self.big_blind:
            self.big_blind = player
            if player.ante + amount < player.stack:  # In a tournament the first line may be a level ahead.
                self.full_blind = amount or self.full_blind
        elif what in ("big blind", "small & big blinds"):
            live, player.is_late = min(amount, self.full_blind), True
        else:
            live = _NOTHING
        player.dead += amount - live
        player.bet = player.blind = player.bet + live
        player.bets += live

    def _read_notice(self, line: str) -> None:
        if line.startswith("Dealt to "):
            if line[9:] not in self.players and (found := _DEALT.fullmatch(line)):
                self.dealt_to.append(self._player(found[1]))
                self._see(self.dealt_to[-1], f"[{found[2]}]")
        elif found := _UNCALLED.fullmatch(line):
            self._player(found[2]).bets -= read_amount(found[1])
        elif found := _COLLECTED.match(line):
            self._player(found[1]).won += read_amount(found[2])
        elif found := _CASHED_OUT.match(line):
            player = self._player(found[1])
            player.cash_out += read_amount(found[2])
            player.has_sold_pot = True
        elif not self.players and (found := _BUTTON.search(line)):
            self.button = int(found[1])
        elif found := _ADDED.fullmatch(line):
            self.added += read_amount(found[1])
        elif found := _PLAY.search(line):
            self._player(line[: found.start()])

    def _read_summary(self, line: str) -> None:
        if line.startswith("Total pot ") and self.total is None:
            pots, *fees = line.split("|")
            self.total = read_amount(pots[len("Total pot ") :].partition(" Main pot")[0])
            self.pots = tuple(map(read_amount, _POTS.findall(pots)))
            for fee in fees:
                if not fee.lstrip().startswith(("Main pot", "Side pot", "STP")):
                    amount = read_amount(_FEE_NAME.sub("", fee))
                    self.fees += amount
                    self.tax += amount if "Tax" in fee else 0
        elif line.startswith("Seat ") and ("[" in line or "not awarded" in line):
            for player in self.players.values():
                if line.startswith(head := f"Seat {player.seat}: {player.name}"):
                    self._read_outcome(player, line[len(head) :])

    def _read_outcome(self, player: Player, outcome: str) -> None:
        if found := _SEEN.search(outcome):
            self._see(player, found[0])
        if not player.cash_out and _SOLD.search(outcome):
            raise IllegalError(
                f"the summary says that {quote(player.name)} cashed out, but no line pays them"
            )
        if "not awarded" in outcome:  # The site keeps what the cards won, having paid for them.
            won = sum(map(read_amount, _WON.findall(outcome)), _NOTHING)
            player.cash_out -= won - player.won
            player.won, player.has_sold_pot = won, False

    def _see(self, player: Player, text: str) -> None:
        if found := _BRACKETS.search(text):
            player.cards += tuple([card for card in _cards(found[1]) if card not in player.cards])

    def _player(self, name: str) -> Player:
        if not (player := self.players.get(name.strip())):
            raise IllegalError(f"{quote(name)} takes part in the hand but has no seat")
        return player


@lru_cache(maxsize=1 << 12)
def _cards(text: str) -> tuple[Card, ...]:
    return tuple(Pile(" ".join([word for word in text.split() if word not in ("??", "XX", "_")])))
