"""888poker, and the other rooms of its network, which was once called Pacific."""

import re

from troef.cards import Card
from troef.errors import NotationError
from troef.poker.history.money import CHIPS, PLAY_MONEY, TOURNAMENT_CHIPS
from troef.poker.history.parse.audit import CUT_SHORT
from troef.poker.history.parse.formats.phrases import (
    amount_at,
    cards_in,
    currency_in,
    game_type_of,
    stakes_in,
    time_in,
)
from troef.poker.history.parse.formats.prose import Sentences
from troef.poker.history.parse.players import Player

# The client translates the cards, and nothing else. Where two languages use a letter, they agree on it.
_RANKS = {
    "B": "J", "V": "Q", "H": "K",  # Dutch
    "Kn": "J", "D": "Q", "E": "A",  # Swedish
    "В": "J", "Д": "Q", "К": "K", "Т": "A",  # Russian
    "Â": "J", "Ä": "Q", "Ê": "K", "Ò": "A",  # the same, where the file was taken for Windows-1252
}  # fmt: skip
_SUITS = {"Kreuz": "c", "Karo": "d", "Herz": "h", "Pik": "s"}  # German
_CARD = re.compile(r"(Kn|10|\w)(\w+)")
# These two have a `c` for hearts and a `D` for the ten, so they are told by their own letters for suits.
_IBERIAN_SUITS = {
    "eo": {"p": "c", "o": "d", "c": "h", "e": "s"},  # Portuguese
    "tp": {"t": "c", "d": "d", "c": "h", "p": "s"},  # Spanish
}


class Pacific(Sentences):
    title = re.compile(r"\*\*\*\*\* \w[\w. -]{0,40} Hand History for Game (?P<id>\d{1,30}) \*")
    summary_mark = "** Summary **"

    @classmethod
    def head_of(cls, text: str) -> str:
        return next(
            (own for own in _IBERIAN_SUITS if re.search(rf"[\[,] (?:10|[2-9A-Z])[{own}](?:,| \])", text)), ""
        )

    def read_cards(self, text: str) -> tuple[Card, ...]:
        ranks, suits = ({"D": "T"}, _IBERIAN_SUITS[self.head]) if self.head else (_RANKS, _SUITS)
        return cards_in(
            _CARD.sub(lambda card: ranks.get(card[1], card[1]) + suits.get(card[2], card[2]), text)
        )

    def read_heading(self, title: re.Match[str], lines: list[str]) -> None:
        description, _, time = lines[1].partition("***")
        stakes, _, game = description.rpartition("Blinds")
        if lines[2].startswith("Tournament"):
            unit = TOURNAMENT_CHIPS
        elif "Play Money" in lines[2] or "Practice" in lines[2]:
            unit = PLAY_MONEY
        else:
            unit = currency_in(stakes) or CHIPS
        self._has_jackpot = "jackpot" in game.lower()
        self.builder.site = "888poker"
        self.builder.time, self.builder.time_zone = time_in(time)
        self.builder.describe(game_type_of(game.strip(" -"), stakes_in(stakes.replace("Â", "")), unit))

    def read_action(self, player: Player, action: str, line: str) -> None:
        if "[" in action and "]" not in action:
            raise NotationError(f"{CUT_SHORT} in the middle of a line")
        if action.startswith("posts dead blind "):
            dead, _, live = action.removeprefix("posts dead blind ").partition("+")
            self.builder.post(player, "dead", amount_at(dead))
            if live:
                self.builder.post(player, "late blind", amount_at(live))
        else:
            super().read_action(player, action, line)

    def finish(self) -> None:
        self.builder.refund_uncalled()
        self.builder.imply_summary(has_jackpot=self._has_jackpot)
