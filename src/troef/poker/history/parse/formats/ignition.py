"""Ignition, Bovada and Bodog. Players go by their position, and the history's owner is called Hero."""

import re

from troef.errors import IllegalError, NotationError
from troef.poker.amounts import amount_text
from troef.poker.history.money import PLAY_MONEY, TOURNAMENT_CHIPS
from troef.poker.history.parse.audit import CUT_SHORT
from troef.poker.history.parse.formats.phrases import amount_at, currency_in, game_type_of, stakes_in, time_in
from troef.poker.history.parse.formats.prose import Sentences
from troef.poker.history.parse.players import Player

_HERO, _ME = "Hero", "[ME]"
# A tournament numbers its players and not their seats, so the positions give the order.
_ORDER = ("Small Blind", "Big Blind", "UTG", *[f"UTG+{number}" for number in range(1, 8)], "Dealer")
_LEVEL = re.compile(r"Level \d+ \((.+?)\)")
_ACTION = re.compile(r"([a-z][a-z -]*[a-z])(?: ?\([a-z ]+\))? ?(.*)")
_USUAL_WORDS = {
    "fold": "folds",
    "check": "checks",
    "call": "calls",
    "all-in": "bets",
    "ante chip": "posts ante",
    "small blind": "posts small blind",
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
        r"set dealer|draw for|table |ranking|prize|bounty|showdown|does not show|re-?buy|add"
    )

    def read_heading(self, title: re.Match[str], lines: list[str]) -> None:
        game, _, time = title["rest"].rpartition(" - ")
        level = _LEVEL.search(game)
        unit = TOURNAMENT_CHIPS if "Tournament" in game else currency_in(lines[1]) or PLAY_MONEY
        self.builder.site, self.builder.hero, self.builder.button = title["site"], _HERO, len(_ORDER)
        self.builder.time, self.builder.time_zone = time_in(time)
        self.builder.describe(game_type_of(game or time, stakes_in(level[1]) if level else (), unit))
        self._total = ""
        # Zone Poker at times saves no summary.
        self._needs_no_total = "Zone" in game and "Hand result" not in lines[-1]

    def read_seat(self, seat: int, name: str, stack: str) -> None:
        position = name.removesuffix(_ME).strip()
        if position not in _ORDER:
            raise NotationError(f"seat {seat} names no position such as Dealer")
        super().read_seat(_ORDER.index(position) + 1, _HERO if _ME in name else position, stack)

    def action_in(self, line: str) -> tuple[Player, str] | None:
        name, _, action = line.partition(" : ")
        return (self.builder.player(_HERO if _ME in name else name), action.strip()) if action else None

    def read_action(self, player: Player, action: str, line: str) -> None:
        found = _ACTION.fullmatch(action.lower())
        words, rest = found.groups() if found else (action, "")
        if words == "card dealt to a spot":
            self.see(player, action)
        elif words == "mucks":  # Its cards may be the best five.
            self.builder.muck(player)
        elif words == "return uncalled portion of bet":
            self.builder.refund(player, amount_at(rest))
        else:
            verb = "raises" if words == "all-in" and " to " in rest else _USUAL_WORDS.get(words, words)
            super().read_action(player, f"{verb} {rest}", line)

    def read_summary(self, line: str) -> None:
        if line.startswith("Total Pot(") and line.endswith(")"):
            self._total = line.removeprefix("Total Pot")

    def finish(self) -> None:
        if not self._total and not self._needs_no_total:
            raise NotationError(f"{CUT_SHORT}: it has no total pot")
        self.builder.imply_summary()
        summary = self.builder.summary
        if summary and self._total and summary.total != (total := amount_at(self._total)):
            figures = f"{amount_text(summary.total)} is bet, but the total pot is {amount_text(total)}"
            raise IllegalError(f"the hand does not add up: {figures}")
