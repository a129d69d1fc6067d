"""CoinPoker, in its text of 2025 and in that of 2026."""

import re
from collections.abc import Sequence
from decimal import Decimal

from troef.poker.history.money import PLAY_MONEY, TOURNAMENT_CHIPS, read_amount
from troef.poker.history.parse.formats.stars_style.dialect import Dialect
from troef.poker.history.parse.players import NOTHING, GameType, Player

_TETHER = "₮"
_SPLASH = re.compile(r"(?:[A-Z]+ )?SPLASH dropped (.+)")
_TOURNAMENT = re.compile(r"' '(\d{1,30})'")
_CASHED_OUT = " cashed out the hand for "


class CoinPoker(Dialect):
    site = "CoinPoker"

    def read(self, description: str, play: Sequence[str], summary: str) -> None:
        self._is_tournament = play[0].lstrip().startswith("Tournament ")
        if self._is_tournament and (found := _TOURNAMENT.search(play[0])):
            self.builder.tournament = found[1]
        self._splash = NOTHING
        self.builder.is_double_board = "with two boards" in summary
        super().read(description, play, summary)
        self._account_for_the_rest()

    def read_description(self, text: str) -> GameType:
        kind = super().read_description(text)
        if self._is_tournament:
            return kind._replace(unit=TOURNAMENT_CHIPS)
        if kind.unit == PLAY_MONEY and " play)" not in text:  # The older text writes Tether with no sign.
            return kind._replace(unit=_TETHER)
        return kind

    def read_action(self, player: Player, action: str, line: str) -> None:
        builder = self.builder
        verb, _, rest = action.partition(" ")
        if verb == "ALLIN":
            builder.put_in(player, read_amount(rest), line)
        elif verb == "RETURN":
            builder.refund(player, read_amount(rest))
        elif verb == "AUTOBB":
            builder.post(player, "late blind", self.read_bet(rest))
        elif verb == "STRADDLE":
            builder.post(player, "straddle", self.read_bet(rest))
        elif verb == "raises" and "to " not in rest:
            amount = self.read_bet(rest)
            is_all_that_is_left = amount == player.stack - builder.spent_by(player)
            builder.raise_to(player, amount + (builder.bet_of(player) if is_all_that_is_left else 0), line)
        else:
            super().read_action(player, action, line)

    def read_notice(self, line: str) -> None:
        name, cashed_out, _ = line.partition(_CASHED_OUT)
        if found := _SPLASH.fullmatch(line):
            self._splash += read_amount(found[1])
        elif not (cashed_out and self.builder.player(name).has_sold_pot):  # That line may be repeated.
            super().read_notice(line)

    def _account_for_the_rest(self) -> None:
        """No line pays out a splash, or what the cards win of a player who cashed out."""
        builder = self.builder
        if not (stated := builder.summary):
            return
        players = builder.players.values()
        rest: Decimal = stated.total - stated.fees - sum([player.won for player in players])
        is_unpaid = bool(self._splash) and rest >= self._splash
        if is_unpaid:
            builder.summary = stated._replace(total=stated.total - self._splash)
        elif self._splash and stated.total > sum(map(builder.spent_by, players)):
            builder.add_to_pot(self._splash)
        if sellers := [player for player in players if player.has_sold_pot]:
            builder.withhold_rest(sellers, stated.fees)
        if is_unpaid:
            self._share_splash()

    def _share_splash(self) -> None:
        """The site pays it beside the pot, to those who take from the pot and in the same shares."""
        builder, splash = self.builder, self._splash
        takings = {player: player.won + player.cash_out for player in builder.players.values()}
        left = sum(takings.values())
        for player, taken in takings.items():
            if taken > 0 and left > 0:
                share = round(splash * taken / left, 2)
                splash, left = splash - share, left - taken
                builder.cash_out(player, share)
