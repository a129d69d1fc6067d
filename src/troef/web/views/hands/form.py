"""The boxes that choose hands."""

from typing import Any

import msgspec

from troef import poker
from troef.poker import history
from troef.poker.amounts import read_amount
from troef.web.questions import Faults

_WORDS = (
    "since",
    "until",
    "game",
    "stakes",
    "position",
    "versus",
    "pot_type",
    "flop_players",
    "board",
    "result",
)


class Form(msgspec.Struct, frozen=True):
    """One player, one unit, and the library's filters as they were typed."""

    player: str = ""
    unit: str = ""
    since: str = ""
    until: str = ""
    game: str = ""
    stakes: str = ""
    holding: str = ""
    position: str = ""
    versus: str = ""
    pot_type: str = ""
    flop_players: str = ""
    board: str = ""
    min_stack: str = ""
    max_stack: str = ""
    did: tuple[str, ...] = ()
    result: str = ""
    min_pot: str = ""
    max_pot: str = ""
    bb: bool = False

    def filters(self, faults: Faults) -> dict[str, Any]:
        """Each is checked with those before it, so that a fault is noted at its box."""
        sound: dict[str, Any] = {"bb": self.bb}
        for name in *_WORDS, "did", "holding", "min_stack", "max_stack", "min_pot", "max_pot":
            with faults.at(name):
                if (value := self._read(name, sound.get("game", "holdem"))) is not None:
                    history.check_filters(**sound, **{name: value})
                    sound[name] = value
        return sound

    def _read(self, name: str, game: str) -> Any:
        if name == "did":
            return self.did
        if not (text := getattr(self, name).strip()):
            return None
        if name == "holding":
            return poker.Range(text, game=game)
        if name.endswith("_stack"):
            return float(read_amount("a stack", text, big_blind=1))
        if name.endswith("_pot"):
            return float(read_amount("a pot", text, big_blind=1 if self.bb else None))
        return text
