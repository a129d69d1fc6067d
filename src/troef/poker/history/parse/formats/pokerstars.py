"""PokerStars."""

import re

from troef.poker.history.money import read_amount
from troef.poker.history.parse.formats.stars_style.dialect import Dialect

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


class Lookalike(PokerStars):
    """Sites, and converters for their apps, that write the text of PokerStars under their own name."""

    site = ""
    _NAMES = re.compile(
        r"(?i)(?:PP|U|KK|X|HH)[ -]?Poker|Poker ?(?:Master|Bros|Now|Planets|King)|Suprema(?: Poker)?"
        r"|Betfair|Natural8|GG ?Network|WPT Global"
    )

    @classmethod
    def claims(cls, name: str, text: str) -> bool:
        return bool(cls._NAMES.fullmatch(name))
