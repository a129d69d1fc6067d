"""The grades of one hand."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from typing import Any, final

from troef.poker.equity.calculator import odds
from troef.poker.ranges.hits import hits
from troef.poker.ranges.range import Range

_CLASSES_TOLD = 5


@final
@dataclass(frozen=True, kw_only=True)
class DecisionGrade:
    """One decision beside the solution. Amounts are in big blinds, and EVs too unless prizes were given."""

    street: str
    turn: int
    """Its place among the record's `turns`."""
    action: str
    """What the player did, as it stands in `values`."""
    board: str
    line: str
    """The hand so far, in words."""
    pot: float
    pot_type: str
    facing: str
    """Such as `an open`, `a check` or `a raise`."""
    reason: str | None = None
    """Why it could not be graded. Then all that follows is None."""
    loss: float | None = None
    """The best action's EV less that of the one taken."""
    error: float | None = None
    """A loss up to this is no mistake."""
    values: dict[str, float] | None = None
    frequencies: dict[str, float] | None = None
    """How often the solution takes each action with these cards."""
    opponent: str | None = None
    """The range of the other player, or before the flop of the one who has put in most."""
    solution: str | None = None
    """The key of the solution in the library."""
    solution_line: str | None = None
    """The line to this decision in it."""

    @property
    def is_mistake(self) -> bool:
        """Whether it loses more than the solution's error."""
        return (self.loss or 0) > (self.error or 0)

    @property
    def best(self) -> str | None:
        """The action with the highest EV."""
        return max(self.values, key=self.values.__getitem__) if self.values else None

    def against(self, hole: str) -> str:
        """What these cards are up against, in a sentence."""
        if not self.opponent:
            return ""
        hands = Range(self.opponent).without(hole)
        equity = odds([hole, hands], board=self.board, threads=1).equities[0]
        if not self.board:
            share = Range(self.opponent).share
            return f"The opponent has {share:.0%} of all hands; your equity is {equity:.0%}."
        held = hits(hands, board=self.board)
        shares = {name: held.share(name) for name in (*held.made, "flush draw", "open-ended")}
        most = sorted(shares, key=lambda name: -shares[name])[:_CLASSES_TOLD]
        parts = ", ".join(
            f"{name} {shares[name]:.0%}" for name in shares if name in most and shares[name] >= 0.005
        )
        return f"The opponent has {parts}; your equity is {equity:.0%}."

    def to_dict(self) -> dict[str, Any]:
        """The grade as JSON data."""
        return asdict(self) | {"mistake": self.is_mistake, "best": self.best}


@final
@dataclass(frozen=True, kw_only=True)
class HandGrade:
    """One player's decisions in one hand."""

    ref: str
    player: str
    position: str
    hole: str
    unit: str
    """Of the EVs and losses: `big blinds` or `prize money`."""
    assumes: tuple[str, ...]
    """What the grades take the stakes to be, in words."""
    decisions: tuple[DecisionGrade, ...]

    @property
    def loss(self) -> float | None:
        """Of all its graded decisions; None if it has decisions and none was graded."""
        losses = [decision.loss for decision in self.decisions if decision.loss is not None]
        return sum(losses, 0.0) if losses or not self.decisions else None

    def to_dict(self) -> dict[str, Any]:
        """The hand as JSON data."""
        fields = {name: getattr(self, name) for name in ("ref", "player", "position", "hole", "unit", "loss")}
        return fields | {
            "assumes": list(self.assumes),
            "decisions": [each.to_dict() for each in self.decisions],
        }


def hand_from_dict(data: dict[str, Any]) -> HandGrade:
    """The library stores grades in their JSON form."""

    def given(kind: type[Any], fields: dict[str, Any]) -> dict[str, Any]:
        return {name: fields[name] for name in kind.__dataclass_fields__ if name in fields}

    decisions = tuple(DecisionGrade(**given(DecisionGrade, each)) for each in data["decisions"])
    fields: dict[str, Any] = {"assumes": tuple(data["assumes"]), "decisions": decisions}
    return HandGrade(**given(HandGrade, data | fields))
