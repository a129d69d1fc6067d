"""One player's part in one tournament, as its summary tells it."""

from dataclasses import dataclass, field, fields
from datetime import datetime
from decimal import Decimal
from typing import Any, final

from troef.poker.amounts import json_number


@final
@dataclass(frozen=True, slots=True, kw_only=True)
class Tournament:
    """What a tournament cost and paid. What the summary does not give is None."""

    site: str
    id: str
    name: str | None = None
    time: datetime | None = None
    """When it started, as the file gives it."""
    player: str | None = None
    unit: str
    """That of the buy-in: a currency's code, `play money`, `tickets`, or a site's points."""
    buy_in: Decimal | None
    """One entry, with the fee and the bounty."""
    entries: int = 1
    cost: Decimal | None
    """All entries, rebuys and add-ons."""
    prize: Decimal | None
    bounties: Decimal = Decimal(0)
    other_prizes: dict[str, Decimal] = field(default_factory=dict)
    """By unit, what was won in any other, such as `USD in tickets`. It is not in `won`."""
    place: int | None
    """The best, of several entries."""
    players: int | None = None
    file: str = field(default="", compare=False)
    line: int = field(default=1, compare=False)

    @property
    def won(self) -> Decimal | None:
        """The prize and the bounties."""
        return None if self.prize is None else self.prize + self.bounties

    @property
    def net(self) -> Decimal | None:
        """`won` less `cost`."""
        return None if self.won is None or self.cost is None else self.won - self.cost

    def to_dict(self) -> dict[str, Any]:
        """The JSON form."""
        values = {name: getattr(self, name) for name in COLUMNS}
        return {
            name: json_number(value) if type(value) is Decimal else value for name, value in values.items()
        } | {
            "time": self.time and self.time.isoformat(),
            "other_prizes": {unit: json_number(amount) for unit, amount in self.other_prizes.items()},
        }


COLUMNS = (*[each.name for each in fields(Tournament)][:-2], "won", "net", "file", "line")
