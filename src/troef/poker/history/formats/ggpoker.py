"""GGPoker: cash-outs, insurance, Bet & Muck and cash drops."""

import re

from troef.poker.history.formats.stars_style.dialect import Dialect
from troef.poker.history.money import read_amount
from troef.poker.history.seats import NOTHING, Player

_OWN_DEEDS = ("Bet & Muck ", "Receives ", "Pays ", "pay ", "get ")
_CASH_DROP = re.compile(r"Cash Drop to Pot ?: total (.+)")
_SIDE_DEAL = re.compile(
    r"(Receives Cashout|Pays Cashout Risk"
    r"|pay premium of all-in insurance|get [a-z ]*compensation[a-z -]*) \((.+)\)"
)


class GGPoker(Dialect):
    site = "GGPoker"

    @classmethod
    def claims(cls, name: str, text: str) -> bool:
        return name in ("Poker", cls.site)

    def read_deed(self, player: Player, deed: str, line: str) -> None:
        if not deed.startswith(_OWN_DEEDS):
            super().read_deed(player, deed, line)
        elif deed == "Bet & Muck folds":  # The bet was called, so the hand is given up.
            self.builder.act(player, "fold", NOTHING, line)
            self.builder.muck(player)
        elif deed.startswith("Bet & Muck "):
            self.builder.act(player, "bet", self.read_bet(deed.removeprefix("Bet & Muck ")), line)
        elif found := _SIDE_DEAL.fullmatch(deed):
            amount = read_amount(found[2])
            self.builder.cash_out(player, -amount if found[1].lower().startswith("pay") else amount)
        elif not deed.startswith("get an all-in insurance"):
            super().read_deed(player, deed, line)

    def read_notice(self, line: str) -> None:
        if found := _CASH_DROP.fullmatch(line):
            self.builder.add_to_pot(read_amount(found[1]))
        else:
            super().read_notice(line)
