"""partypoker and its network: the text that its client saved, and the newer export with a summary."""

import re

from troef._support.checks import quote
from troef.errors import IllegalError, NotationError
from troef.poker.amounts import amount_text
from troef.poker.history.money import PLAY_MONEY, TOURNAMENT_CHIPS
from troef.poker.history.parse.audit import CUT_SHORT
from troef.poker.history.parse.formats.phrases import amount_at, currency_in, game_type_of, stakes_in, time_in
from troef.poker.history.parse.formats.prose import Sentences
from troef.poker.history.parse.players import Player

_TOURNAMENT = re.compile(r"Trny|Tourney|Tournament|Buy-?in")
_HEADING_LINES = 18
_WINS = re.compile(r"wins (?:Lo |Hi )?(.+)")


class PartyPoker(Sentences):
    title = re.compile(r"\*\*\*\*\* Hand History [Ff]or Game (?P<id>\w{1,40}) \*")
    summary_mark = "** Summary **"
    no_money = re.compile(r"shows\d|has been reconnected|is disconnected|finished in|will be using")

    def read_heading(self, title: re.Match[str], lines: list[str]) -> None:
        game, _, time = lines[1].rpartition(" - ")
        seats = [line.rpartition("(")[2] for line in lines[:_HEADING_LINES] if line.startswith("Seat ")]
        stack = "".join(seats[-1:])
        if _TOURNAMENT.search(game):
            unit = TOURNAMENT_CHIPS
            blinds = [line for line in lines[:_HEADING_LINES] if line.startswith("Blinds")]
            stakes = stakes_in(" ".join([*blinds, game]))
        else:
            unit = PLAY_MONEY if "Play Money" in lines[2] else currency_in(stack) or PLAY_MONEY
            stakes = stakes_in(game)  # A lone amount is the buy-in.
        self._code = f" {unit}" if unit in stack else ""
        self._has_jackpot = "jackpot" in lines[2].lower()
        self.builder.site = "partypoker"
        self.builder.time, self.builder.time_zone = time_in(time)
        self.builder.describe(game_type_of(game or time, stakes, unit))

    def read_action(self, player: Player, action: str, line: str) -> None:
        builder = self.builder
        if action.startswith("is all-In"):
            if amount := action.removeprefix("is all-In").strip(" ."):  # Without one, it remarks on a bet.
                builder.put_in(player, amount_at(amount), line)
        elif action.startswith("posts big blind + dead"):
            builder.post(player, "late blind", amount_at(action.partition("dead")[2]))
        elif found := _WINS.match(action):
            if self._code not in action:
                raise NotationError(f"{CUT_SHORT} in the middle of a line")
            builder.award(player, amount_at(found[1]))
        elif action.startswith("doesn't show"):
            self.see(player, action)
        else:
            super().read_action(player, action, line)

    def read_summary(self, line: str) -> None:
        found = self.action_in(line)
        if not found or not found[1].startswith("balance "):
            return
        player, outcome = found
        self.see(player, outcome)
        if not player.won and (won := outcome.partition(" collected ")[2]):
            self.builder.award(player, amount_at(won))
        balance = amount_at(outcome.removeprefix("balance "))
        # More may be chips that were bought during the hand.
        if balance < (left := player.stack - self.builder.spent_by(player) + player.won):
            figures = f"{amount_text(left)} left, but a balance of {amount_text(balance)}"
            raise IllegalError(f"the hand does not add up: {quote(player.name)} has {figures}")

    def finish(self) -> None:
        """The winnings include a bet that nobody called."""
        self.builder.imply_summary(has_jackpot=self._has_jackpot)
