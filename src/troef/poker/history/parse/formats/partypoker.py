"""partypoker and its network: the text that its client saved, and the newer export with a summary."""

import re
from decimal import Decimal

from troef._support.checks import quote
from troef.errors import IllegalError, NotationError
from troef.poker.amounts import amount_text
from troef.poker.history.money import PLAY_MONEY, TOURNAMENT_CHIPS
from troef.poker.history.parse.audit import CUT_SHORT
from troef.poker.history.parse.formats.phrases import amount_at, currency_in, game_type_of, stakes_in, time_in
from troef.poker.history.parse.formats.prose import Sentences
from troef.poker.history.parse.players import NOTHING, Player

_TOURNAMENT = re.compile(r"Trny|Tourney|Tournament|Buy-?in")
_HEADING_LINES = 18
_SEAT = re.compile(r"^seat(?= \d+: )")
_CASH_OUT = "Cashout Amount is "
_BALANCE = re.compile(r"(?:Cashed out +)?balance (.+)")
_WINS = re.compile(r"wins (?:Lo |Hi )?(.+)")


class PartyPoker(Sentences):
    title = re.compile(r"\*\*\*\*\* Hand History [Ff]or Game (?P<id>\w{1,40}) \*")
    summary_mark = "** Summary **"
    no_money = re.compile(
        r"shows\d|has been reconnected|is disconnected|finished in|will be using"
        r"|Cash-out Premium|probabili?ty is"
    )

    def read_heading(self, title: re.Match[str], lines: list[str]) -> None:
        game, _, time = lines[1].rpartition(" - ")
        seats = [
            line.rpartition("(")[2] for line in lines[:_HEADING_LINES] if line.startswith(("Seat ", "seat "))
        ]
        stack = "".join(seats[-1:])
        if _TOURNAMENT.search(game):
            unit = TOURNAMENT_CHIPS
            blinds = [line for line in lines[:_HEADING_LINES] if line.startswith("Blinds")]
            stakes = stakes_in(" ".join([*blinds, game]))
        else:
            unit = PLAY_MONEY if "Play Money" in lines[2] else currency_in(stack) or PLAY_MONEY
            stakes = stakes_in(game)  # A lone amount is the buy-in.
        if "Short Deck" in game and unit != TOURNAMENT_CHIPS:
            stakes = ()  # The first line names two, but there is only the button's blind.
        self._slack = int(unit == TOURNAMENT_CHIPS)  # The export rounds large stacks.
        self._code = f" {unit}" if unit in stack else ""
        self._cash_outs: dict[Player, Decimal] = {}
        self._rake: Decimal | None = None
        self._has_jackpot = "jackpot" in lines[2].lower()
        self.builder.site = "partypoker"
        self.builder.time, self.builder.time_zone = time_in(time)
        self.builder.describe(game_type_of(game or time, stakes, unit))

    def read_play(self, line: str) -> None:
        super().read_play(_SEAT.sub("Seat", line))

    def read_action(self, player: Player, action: str, line: str) -> None:
        builder = self.builder
        if action.startswith("is all-In"):
            if amount := action.removeprefix("is all-In").strip(" ."):  # Without one, it remarks on a bet.
                builder.put_in(player, amount_at(amount), line)
        elif action.startswith("posts big blind + dead"):
            builder.post(player, "late blind", amount_at(action.partition("dead")[2]))
        elif action.startswith(_CASH_OUT):
            self._cash_outs[player] = amount_at(action.removeprefix(_CASH_OUT))
        elif found := _WINS.match(action):
            if self._code not in action:
                raise NotationError(f"{CUT_SHORT} in the middle of a line")
            builder.award(player, amount_at(found[1]))
        elif action.startswith("doesn't show"):
            self.see(player, action)
        else:
            super().read_action(player, action, line)

    def read_summary(self, line: str) -> None:
        if line.startswith("Main Pot:") and (rake := line.partition("Rake:")[2]):
            self._rake = amount_at(rake)
        found = self.action_in(line)
        if not found or not (stated := _BALANCE.match(found[1])):
            return
        player, outcome = found
        self.see(player, outcome)
        if outcome.startswith("Cashed out") and player not in self._cash_outs:
            raise IllegalError(
                f"the summary says that {quote(player.name)} cashed out, but no line pays them"
            )
        cash_out = self._cash_outs.get(player, NOTHING)
        if not player.won and (won := outcome.partition(" collected ")[2]):
            self.builder.award(player, max(amount_at(won) - cash_out, NOTHING))
        balance = amount_at(stated[1])
        # More may be chips that were bought during the hand.
        left = player.stack - self.builder.spent_by(player) + player.won + cash_out
        if balance < left - self._slack:
            figures = f"{amount_text(left)} left, but a balance of {amount_text(balance)}"
            raise IllegalError(f"the hand does not add up: {quote(player.name)} has {figures}")

    def finish(self) -> None:
        """The winnings include a bet that nobody called."""
        for player, amount in self._cash_outs.items():
            self.builder.cash_out(player, amount)
        if self._cash_outs:
            self.builder.withhold_rest(list(self._cash_outs), self._rake)
        self.builder.imply_summary(has_jackpot=self._has_jackpot)
