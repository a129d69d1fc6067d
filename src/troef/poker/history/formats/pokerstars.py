"""PokerStars."""

from troef.poker.history.formats.stars_style.dialect import Dialect
from troef.poker.history.money import read_amount

_SPLASH = "STP added: "  # Splash the Pot


class PokerStars(Dialect):
    site = "PokerStars"

    @classmethod
    def claims(cls, name: str, text: str) -> bool:
        return name.lower().startswith("pokerstars")

    def read_notice(self, line: str) -> None:
        if line.startswith(_SPLASH):
            self.builder.add_to_pot(read_amount(line.removeprefix(_SPLASH)))
        else:
            super().read_notice(line)
