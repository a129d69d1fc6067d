"""What a search for hands found."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, fields
from datetime import datetime
from decimal import Decimal
from pathlib import Path
from typing import Any, final

from troef.cards import Pile
from troef.cards.pile import poker_names
from troef.poker.amounts import json_number
from troef.poker.history.errors import HandError
from troef.poker.history.money import big_blind_of, game_label
from troef.poker.history.parse.sources import Chunk, Source, chunks
from troef.poker.history.record import Record, with_holes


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
    seat: int
    """The player's, in the hand's `Record`."""
    position: str
    hole: Pile
    boards: tuple[Pile, ...]
    did: tuple[str, ...]
    """The player's plays that a review counts, and `flop` and `all-in`, in the words that `hands` takes."""
    pot: Decimal
    net: Decimal
    expected_net: Decimal
    file: str
    line: int

    @property
    def big_blind(self) -> Decimal:
        """What results in big blinds are counted in."""
        return big_blind_of(self.stakes, self.limit)

    @property
    def game_label(self) -> str:
        """The limit, the game and the stakes, such as `NL hold'em 1/2`."""
        return game_label(self.game, self.limit, self.stakes)

    def to_dict(self) -> dict[str, Any]:
        """The JSON form."""
        return {
            **{each.name: getattr(self, each.name) for each in fields(self)},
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
    _sources: tuple[Source, ...] = field(compare=False)

    def records(self) -> Iterator[tuple[FoundHand, Record]]:
        """Each of the `hands` with its whole record, one at a time and in the order of the files."""
        return with_records(self.hands, self._sources)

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


def with_records(hands: Sequence[FoundHand], sources: Sequence[Source]) -> Iterator[tuple[FoundHand, Record]]:
    wanted: dict[str, dict[int, list[FoundHand]]] = {}
    for hand in hands:
        wanted.setdefault(hand.file, {}).setdefault(hand.line, []).append(hand)
    paths = {path for file in map(Path, wanted) for path in (file, *file.parents)}  # also the archives
    for chunk, _ in chunks([source for source in sources if source.path in paths and source.path.is_file()]):
        if isinstance(chunk, Chunk) and (lines := wanted.get(chunk.passage.file)):
            for record in chunk.format.read_at(chunk.passage, lines):
                if isinstance(record, Record):
                    own = [hand for hand in lines[record.line] if hand.ref == record.ref]
                    lines[record.line] = [hand for hand in lines[record.line] if hand.ref != record.ref]
                    whole = with_holes(record, {hand.seat: hand.hole for hand in own})
                    yield from ((hand, whole) for hand in own)
    for lost in (hand for lines in wanted.values() for left in lines.values() for hand in left):
        raise HandError(lost.file, lost.line, "the file has changed since, or cannot be read twice", lost.id)
