"""Ignition, Bovada and Bodog. Players go by their position, and the history's owner is called Hero."""

import re
from decimal import Decimal

from troef.errors import IllegalError, NotationError
from troef.poker.amounts import amount_text
from troef.poker.history.money import PLAY_MONEY, TOURNAMENT_CHIPS
from troef.poker.history.parse.audit import CUT_SHORT
from troef.poker.history.parse.formats.phrases import (
    amount_at,
    cards_in,
    currency_in,
    game_type_of,
    stakes_in,
    time_in,
)
from troef.poker.history.parse.formats.prose import Sentences
from troef.poker.history.parse.players import Player
from troef.poker.rules.setup import UNKNOWN_STACK

_HERO, _ME = "Hero", "[ME]"
# A tournament numbers its players and not their seats, so the positions give the order.
_ORDER = ("Small Blind", "Big Blind", "UTG", *[f"UTG+{number}" for number in range(1, 8)], "Dealer")
_TABLE = re.compile(r"(?:TBL|ID)#(\w{1,30})")
_LEVEL = re.compile(r"Level \d+ \((.+?)\)")
_ACTION = re.compile(r"([a-z][a-z /-]*[a-z])(?: ?\([a-z -]+\))? ?(.*)")
_USUAL_WORDS = {
    "fold": "folds",
    "check": "checks",
    "call": "calls",
    "all-in": "bets",
    "ante chip": "posts ante",
    "small blind": "posts small blind",
    "ante/small blind": "posts small blind",
    "big blind/bring in": "posts big blind",
    "bets chip info": "bets",
    "big blind": "posts big blind",
    "posts chip": "posts",
    "posts dead chip": "posts",
    "hand result": "collected",
    "hand result-side pot": "collected",
}


class Ignition(Sentences):
    title = re.compile(
        r"(?P<site>Ignition|Bovada|Bodog)(?:\.\w{2,3}| UK| Canada|88)? Hand #(?P<id>\w{1,30})(?P<rest>.*)"
    )
    no_money = re.compile(
        r"set dealer|draw for|table |ranking|prize|bounty|showdown|does not show|(?:double )?re-?buy|add"
    )

    def read_heading(self, title: re.Match[str], lines: list[str]) -> None:
        game, _, time = title["rest"].rpartition(" - ")
        level = _LEVEL.search(game)
        unit = TOURNAMENT_CHIPS if "Tournament" in game else currency_in(lines[1]) or PLAY_MONEY
        self.builder.site, self.builder.hero, self.builder.button = title["site"], _HERO, len(_ORDER)
        self.builder.time, self.builder.time_zone = time_in(time)
        self.builder.describe(game_type_of(game or time, stakes_in(level[1]) if level else (), unit))
        self.builder.table = table[1] if (table := _TABLE.search(game)) else None
        self._total, self._is_posting = "", True
        self._is_tournament = unit == TOURNAMENT_CHIPS
        # The oldest text marks no streets, and gives the board in the summary alone.
        is_marked = any(line.startswith(("*** FLOP", "*** TURN", "*** RIVER")) for line in lines)
        board = next((line for line in lines if line.startswith("Board [") and not is_marked), "")
        self._undealt = cards_in(board.removeprefix("Board").strip(" []"))
        self._streets = iter(("flop", "turn", "river"))
        self._acted: set[Player] = set()
        self._has_antes = any("Ante chip" in line for line in lines)
        # Zone Poker at times saves no summary.
        self._needs_no_total = "Zone" in game and "Hand result" not in lines[-1]

    def read_play(self, line: str) -> None:
        self._is_posting &= not line.startswith("*** ")
        super().read_play(line)

    def read_seat(self, seat: int, name: str, stack: str) -> None:
        position = name.removesuffix(_ME).strip()
        if position not in _ORDER:
            raise NotationError(f"seat {seat} names no position such as Dealer")
        super().read_seat(_ORDER.index(position) + 1, _HERO if _ME in name else position, stack)

    def action_in(self, line: str) -> tuple[Player, str] | None:
        name, _, action = line.partition(" : ")
        if "Set dealer" in action or action.startswith(("Table ", "Seat ")):  # Nobody need be in that seat.
            return None
        if not action:
            return None
        position = name.removesuffix(_ME).strip()
        name = _HERO if _ME in name else position
        if self._is_tournament and position in _ORDER and name not in self.builder.players:
            self.builder.seat(_ORDER.index(position) + 1, name, UNKNOWN_STACK)  # They have no seat line.
        return self.builder.player(name), action.strip()

    def read_action(self, player: Player, action: str, line: str) -> None:
        found = _ACTION.fullmatch(action.lower())
        words, rest = found.groups() if found else (action, "")
        if words == "card dealt to a spot":
            self.see(player, action)
        elif words == "all-in" and self._is_posting:
            self._post_all(player, amount_at(rest))
        elif words == "mucks":  # Its cards may be the best five.
            self.builder.muck(player)
        elif words == "return uncalled portion of bet":
            self.builder.refund(player, amount_at(rest))
        else:
            is_raise = words == "raises" or (words == "all-in" and (" to " in rest or "(raise" in action))
            verb = "raises" if is_raise else _USUAL_WORDS.get(words, words)
            if self._undealt and verb in ("folds", "checks", "calls", "bets", "raises"):
                self._deal_if_due(player)
            if is_raise:  # Its last amount is the whole bet. It may be the first of its street.
                added = amount_at(rest.rpartition(" to ")[2]) - self.builder.bet_of(player)
                self.builder.put_in(player, added, line)
            else:
                super().read_action(player, f"{verb} {rest}", line)

    def _deal_if_due(self, actor: Player) -> None:
        """Someone who has acted and has matched the bet can only act again on the next street."""
        level = max(map(self.builder.bet_of, self.builder.players.values()))
        if actor in self._acted and self.builder.bet_of(actor) == level and not actor.has_folded:
            self._deal_street()
        self._acted.add(actor)

    def _deal_street(self) -> None:
        street = next(self._streets, "sixth street")
        size = 3 if street == "flop" else 1
        cards, self._undealt = self._undealt[:size], self._undealt[size:]
        self.builder.deal_more(street, cards, " ".join(map(str, cards)))
        self._acted.clear()

    def _post_all(self, player: Player, amount: Decimal) -> None:
        """A forced bet that takes the whole stack is not named, so the order of the posts tells."""
        players = self.builder.players.values()
        position = _ORDER[player.seat - 1]
        if self._has_antes and not player.ante and not any(other.blind for other in players):
            self.builder.post(player, "ante", amount)
        elif position == "Small Blind" or (position == "Dealer" and len(players) == 2):
            self.builder.post(player, "small blind", amount)
        else:
            self.builder.post(player, "big blind" if position == "Big Blind" else "late blind", amount)

    def read_notice(self, line: str) -> None:
        if " : " not in line:
            super().read_notice(line)

    def read_summary(self, line: str) -> None:
        if line.startswith("Total Pot(") and line.endswith(")"):
            self._total = line.removeprefix("Total Pot")

    def finish(self) -> None:
        if not self._total and not self._needs_no_total:
            raise NotationError(f"{CUT_SHORT}: it has no total pot")
        while self._undealt:
            self._deal_street()
        self.builder.imply_summary()
        summary = self.builder.summary
        if summary and self._total and summary.total != (total := amount_at(self._total)):
            figures = f"{amount_text(summary.total)} is bet, but the total pot is {amount_text(total)}"
            raise IllegalError(f"the hand does not add up: {figures}")
