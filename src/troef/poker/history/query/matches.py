"""What a search for hands found."""

from dataclasses import dataclass, fields
from datetime import datetime
from decimal import Decimal
from typing import Any, final

from troef.cards import Pile
from troef.cards.pile import poker_names
from troef.poker.amounts import json_number
from troef.poker.history.errors import HandError
from troef.poker.history.money import big_blind_of


@final
@dataclass(frozen=True, slots=True, kw_only=True)
class FoundHand:
    """One player's part in one hand. What a `Record` has too means the same."""

    ref: str
    """Names the hand for `find_hand`, also where ids repeat."""
    id: str | None
    site: str | None
    time: datetime | None
    game: str
    limit: str
    stakes: tuple[Decimal, ...]
    unit: str
    player: str
    position: str
    hole: Pile
    boards: tuple[Pile, ...]
    did: tuple[str, ...]
    """The player's plays, in the words that `hands` takes."""
    pot: Decimal
    net: Decimal
    expected_net: Decimal
    file: str
    line: int

    @property
    def big_blind(self) -> Decimal:
        """What results in big blinds are counted in."""
        return big_blind_of(self.stakes, self.limit)

    def to_dict(self) -> dict[str, Any]:
        """The JSON form."""
        return {
            **{field.name: getattr(self, field.name) for field in fields(self)},
            **{
                name: json_number(getattr(self, name)) for name in ("pot", "net", "expected_net", "big_blind")
            },
            "time": self.time and self.time.isoformat(),
            "stakes": list(map(json_number, self.stakes)),
            "hole": poker_names(self.hole),
            "boards": list(map(poker_names, self.boards)),
            "did": list(self.did),
        }


@final
@dataclass(frozen=True, kw_only=True, repr=False)
class FoundHands:
    """The hands that fit a search."""

    hands: tuple[FoundHand, ...]
    """In the order asked for, up to the limit."""
    matches: int
    """How many there would be without a limit."""
    searched: int
    """The hands of the chosen days, game and stakes, each counted once."""
    filtered: int
    """The other hands."""
    skipped: tuple[HandError, ...]
    """What could not be read or counted."""

    def to_dict(self) -> dict[str, Any]:
        """The JSON form."""
        return {
            "matches": self.matches,
            "searched": self.searched,
            "filtered": self.filtered,
            "skipped": [error.to_dict() for error in self.skipped],
            "hands": [hand.to_dict() for hand in self.hands],
        }

    def __repr__(self) -> str:
        return f"<FoundHands: {len(self.hands):,} of {self.matches:,}>"
