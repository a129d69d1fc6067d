"""CoinPoker, in its text of 2025 and in that of 2026."""

import re
from collections.abc import Sequence
from decimal import Decimal

from troef.poker.history.money import PLAY_MONEY, TOURNAMENT_CHIPS, read_amount
from troef.poker.history.parse.formats.stars_style.dialect import Dialect
from troef.poker.history.parse.players import NOTHING, GameType, Player

_TETHER = "₮"
_SPLASH = re.compile(r"(?:[A-Z]+ )?SPLASH dropped (.+)")
_CASHED_OUT = " cashed out the hand for "


class CoinPoker(Dialect):
    site = "CoinPoker"

    def read(self, description: str, play: Sequence[str], summary: str) -> None:
        self._is_tournament = play[0].lstrip().startswith("Tournament ")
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
            builder.post(player, "late blind", read_amount(rest))
        elif verb == "STRADDLE":
            builder.post(player, "straddle", read_amount(rest))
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
        if self._splash and rest >= self._splash:
            builder.summary, rest = stated._replace(total=stated.total - self._splash), rest - self._splash
        elif self._splash and stated.total > sum(map(builder.spent_by, players)):
            builder.add_to_pot(self._splash)
        if rest > 0 and (seller := next((player for player in players if player.has_sold_pot), None)):
            builder.withhold(seller, seller.won + rest)
