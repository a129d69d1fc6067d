"""Winamax. Its total pot is after rake, and includes a bet that nobody called."""

import re

from troef.errors import NotationError
from troef.poker.history.money import PLAY_MONEY, TOURNAMENT_CHIPS
from troef.poker.history.parse.audit import CUT_SHORT, Summary
from troef.poker.history.parse.formats.phrases import amount_at, currency_in, game_type_of, stakes_in, time_in
from troef.poker.history.parse.formats.prose import Sentences
from troef.poker.history.parse.players import NOTHING, Player

_TOTAL = re.compile(r"Total pot (.+?) \| (?:No rake|Rake (.+))")
_TOURNAMENT = re.compile(r"\((\d{1,30})\)#\d")
_ROUNDING = 10
_ADDED = re.compile(r"[\w -]+ to Pot ?: total (.+)")


class Winamax(Sentences):
    title = re.compile(r"Winamax Poker - (?P<event>.{1,300}?) - HandId: #(?P<id>[\d-]{1,60}) - (?P<rest>.*)")

    def read_heading(self, title: re.Match[str], lines: list[str]) -> None:
        game, _, rest = title["rest"].partition("(")
        stakes, _, time = rest.partition(")")
        if title["event"].startswith("Tournament"):
            unit = TOURNAMENT_CHIPS
            self.builder.tournament = number[1] if (number := _TOURNAMENT.search(lines[1])) else None
        else:
            unit = (currency_in(stakes) or "EUR") if "(real money)" in lines[1] else PLAY_MONEY
        self.builder.site = "Winamax"
        self.builder.time, self.builder.time_zone = time_in(time)
        self.builder.describe(game_type_of(game, stakes_in(stakes), unit))

    def read_action(self, player: Player, action: str, line: str) -> None:
        if action.endswith(" out of position") and "blind " in action:
            amount = amount_at(action.partition("blind ")[2])
            self.builder.post(player, "dead" if "small" in action else "late blind", amount)
        else:
            super().read_action(player, action, line)

    def read_notice(self, line: str) -> None:
        if found := _ADDED.fullmatch(line):
            self.builder.add_to_pot(amount_at(found[1]))
        else:
            super().read_notice(line)

    def read_summary(self, line: str) -> None:
        if found := _TOTAL.match(line):
            total = amount_at(found[1])
            if found[1].endswith("k"):  # Old files round it, as in 15.52k.
                paid_out = sum([player.won for player in self.builder.players.values()], NOTHING)
                total = paid_out if abs(paid_out - 1000 * total) <= _ROUNDING else 1000 * total
            self.builder.summary = Summary(total, amount_at(found[2]) if found[2] else NOTHING)

    def finish(self) -> None:
        if not self.has_summary:
            raise NotationError(f"{CUT_SHORT}: it has no summary")
