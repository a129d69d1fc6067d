"""The Winning network (Americas Cardroom), in its text since 2019 and in the older one.

Both give the pot after rake, and only their summaries always name the winners.
"""

import re
from decimal import Decimal

from troef.errors import NotationError
from troef.poker.history.money import NUMBER, PLAY_MONEY, TOURNAMENT_CHIPS, read_amount
from troef.poker.history.parse.audit import CUT_SHORT, Summary
from troef.poker.history.parse.builder import RecordBuilder
from troef.poker.history.parse.formats.phrases import amount_at, currency_in, game_type_of, stakes_in, time_in
from troef.poker.history.parse.formats.prose import UNCALLED, Sentences
from troef.poker.history.parse.players import NOTHING, Player

SITE = "Winning Poker Network"
_GAME = re.compile(r"(?:.*Tournament #\d+ - )?(.*?) - (.*)")
_WON = re.compile(rf"and won (\D?{NUMBER})")
_JACKPOT_DROP = Decimal("0.25")  # The older text does not list it.
_OLD_GAME = re.compile(r"Game ID: \d+ (\S+) (.*)\(([^()]+)\)")
_OLD_TOURNAMENT = re.compile(r", Table \d+|Freeroll|GTD")
_OLD_WORDS = {"has": "posts", "allin": "bets", "caps": "bets", "ante": "posts ante"}
_OLD_WORDS |= {"straddle": "posts straddle", "straddles": "posts straddle"}
_OLD_OUTCOME = re.compile(r"(.*)Bets: \S+ Collects: (\S+) (?:Wins|Loses)")


class Winning(Sentences):
    title = re.compile(r"Hand #(?P<id>\d{1,30}) - (?P<rest>[^(\n]{0,200}\(.*)")

    def __init__(self, builder: RecordBuilder, head: str) -> None:
        super().__init__(builder, head)
        self._returned: tuple[Player, Decimal] | None = None
        self._collected: list[tuple[Player, Decimal]] = []

    def read_heading(self, title: re.Match[str], lines: list[str]) -> None:
        found = _GAME.match(title["rest"])
        game, rest = found.groups() if found else (title["rest"], "")
        stakes = rest.partition("- ")[0]
        is_tournament = "Tournament #" in title["rest"]
        unit = TOURNAMENT_CHIPS if is_tournament else currency_in(stakes) or PLAY_MONEY
        self.builder.site = SITE
        self.builder.time, self.builder.time_zone = time_in(rest)
        self._game_type = game_type_of(game, stakes_in(stakes), unit)
        self.builder.describe(self._game_type)

    def read_notice(self, line: str) -> None:
        super().read_notice(line)
        if found := UNCALLED.fullmatch(line):
            self._returned = self.builder.player(found[2]), amount_at(found[1])

    def read_action(self, player: Player, action: str, line: str) -> None:
        if action.startswith("posts dead "):
            amount = amount_at(action.removeprefix("posts dead "))
            self.builder.post(
                player, "late blind" if amount > self._game_type.big_blind > 0 else "dead", amount
            )
        elif action.startswith("caps "):
            self.builder.obstacle = "a cap on the betting"
            self.builder.put_in(player, amount_at(action.removeprefix("caps ")), line)
        elif action.startswith("collected "):
            self._collected.append((player, amount_at(action.removeprefix("collected "))))
        else:
            super().read_action(player, action, line)

    def read_summary(self, line: str) -> None:
        if line.startswith("Total pot "):
            self.builder.summary = _pot_and_fees(line)
        elif line.startswith("Seat ") and (found := self.action_in(line.partition(": ")[2])):
            player, outcome = found
            self.see(player, outcome.partition(" with ")[0])
            self.builder.award(player, sum(map(amount_at, _WON.findall(outcome)), NOTHING))

    def finish(self) -> None:
        if not self.has_summary:
            raise NotationError(f"{CUT_SHORT}: it has no summary")
        stated = self.builder.summary
        # The summary of a hand that was run twice leaves out the low halves.
        if stated and sum([amount for _, amount in self._collected]) == stated.total - stated.fees:
            for player in self.builder.players.values():
                player.won = sum([amount for who, amount in self._collected if who is player], NOTHING)
        self._take_back_side_pot()

    def _take_back_side_pot(self) -> None:
        """A side pot that nobody contests is in the uncalled bet. The total has only a part of it."""
        builder, stated = self.builder, self.builder.summary
        if not (stated and self._returned):
            return
        player, returned = self._returned
        builder.refund(player, -returned)
        bettor, uncalled = builder.uncalled_bet()
        side_pot = returned - uncalled
        others = [who for who in builder.players.values() if who is not player and who.is_dealt_in]
        level = max([builder.spent_by(who) for who in others if not who.has_folded], default=NOTHING)
        above = [builder.spent_by(who) - level for who in others if builder.spent_by(who) > level]
        is_side_pot = level and above and side_pot == sum(above) + max(above)
        spent = sum(map(builder.spent_by, builder.players.values())) - returned
        listed = stated.total - spent
        if bettor is player and is_side_pot and 0 <= listed < side_pot:
            builder.refund(player, uncalled)
            builder.award(player, side_pot - listed)
            builder.summary = stated._replace(total=spent + side_pot)
        else:
            builder.refund(player, returned)


class OldWinning(Winning):
    title = re.compile(r"Game started at: (?P<time>.{0,60})\n\s*Game ID: (?P<id>\d{1,30}) ")
    summary_mark = "------ Summary ------"

    @classmethod
    def is_cancelled(cls, text: str) -> bool:
        return "\nPot: 0. " in text and " received " not in text

    def read_heading(self, title: re.Match[str], lines: list[str]) -> None:
        if not (found := _OLD_GAME.match(lines[1])):
            raise NotationError(f"{CUT_SHORT}: it names no game")
        stakes, game = stakes_in(found[1]), found[3]
        posted = [amount_at(line.rpartition("(")[2]) for line in lines if " has big blind (" in line]
        if len(stakes) == 2 and stakes[0] in posted[:1] and stakes[0] != stakes[1]:
            game += " limit"  # Only then is the smaller stake the big blind.
        self._has_jackpot = "JP" in found[2] or "Beast" in found[2]
        if " CAP " in found[2]:
            self.builder.obstacle = "a cap on the betting"
        self.builder.site = SITE
        self.builder.time, self.builder.time_zone = time_in(title["time"])
        unit = TOURNAMENT_CHIPS if _OLD_TOURNAMENT.search(found[2]) else "USD"
        self._game_type = game_type_of(game, stakes, unit)
        self.builder.describe(self._game_type)

    def action_in(self, line: str) -> tuple[Player, str] | None:
        return super().action_in(line.removeprefix("*").removeprefix("Player "))

    def read_action(self, player: Player, action: str, line: str) -> None:
        verb, _, rest = action.partition(" ")
        if action.startswith("received card:"):
            self.builder.hero = player.name
            self.see(player, action)
        elif action.endswith(" as a dead bet"):
            self.builder.post(player, "dead", amount_at(rest))
        elif verb != "mucks":  # A winner does that too.
            super().read_action(player, f"{_OLD_WORDS.get(verb, verb)} {rest}", line)

    def read_summary(self, line: str) -> None:
        if line.startswith("Pot: "):
            stated = _pot_and_fees(line)
            drop = sum(map(self.builder.spent_by, self.builder.players.values())) - stated.total
            if self._has_jackpot and 0 < drop <= _JACKPOT_DROP:
                stated = Summary(stated.total + drop, stated.fees + drop)
            self.builder.summary = stated
        elif (action := self.action_in(line)) and (found := _OLD_OUTCOME.match(action[1])):
            self.see(action[0], found[1])
            self.builder.award(action[0], amount_at(found[2]))


def _pot_and_fees(line: str) -> Summary:
    pot, *fees = map(read_amount, re.findall(NUMBER, line) or [line])
    rake = sum(fees, NOTHING)
    return Summary(pot + rake, rake)
