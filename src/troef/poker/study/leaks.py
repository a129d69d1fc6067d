"""Groups mistakes into leaks, where the sample bears it."""

from __future__ import annotations

from collections import Counter
from dataclasses import asdict, dataclass
from math import sqrt
from typing import Any, final

from troef.poker.study.grades import DecisionGrade, HandGrade

_STANDARD_ERRORS = 2  # which takes four mistakes of one size, and more if one is far larger than the rest
_EXAMPLES = 3


@final
@dataclass(frozen=True, kw_only=True)
class Leak:
    """One way to err, in one kind of spot."""

    street: str
    position: str
    pot_type: str
    facing: str
    error: str
    """`folds too much`, `calls too much`, `too passive`, `too aggressive` or `wrong size`."""
    chances: int
    """The graded decisions in such spots."""
    mistakes: int
    loss: float
    std_error: float
    refs: tuple[str, ...]
    """Of its costliest hands."""

    @property
    def title(self) -> str:
        """In words."""
        facing = "first to act" if self.facing == "nobody" else f"facing {self.facing}"
        return f"{self.street}, {self.position}, {self.pot_type} pot, {facing}: {self.error}"

    def to_dict(self) -> dict[str, Any]:
        """The leak as JSON data."""
        return asdict(self) | {"refs": list(self.refs), "title": self.title}


def error_of(decision: DecisionGrade) -> str:
    """Which way a mistake errs."""
    taken, best = (_boldness(action or "") for action in (decision.action, decision.best))
    if taken == best:
        return "wrong size"
    if taken < best:
        return "too passive" if taken else "folds too much"
    return "calls too much" if taken == 1 else "too aggressive"


def _boldness(action: str) -> int:
    return {"fold": 0, "check": 1, "call": 1}.get(action, 2)


class LeakFinder:
    def __init__(self) -> None:
        self._chances = Counter[tuple[str, ...]]()
        self._sums: dict[tuple[str, ...], list[float]] = {}
        self._worst: dict[tuple[str, ...], list[tuple[float, str]]] = {}

    def add(self, hand: HandGrade, decision: DecisionGrade) -> None:
        spot = decision.street, hand.position, decision.pot_type, decision.facing
        self._chances[spot] += 1
        if decision.is_mistake and (loss := decision.loss):
            count, total, squares = self._sums.get(group := (*spot, error_of(decision)), [0, 0, 0])
            self._sums[group] = [count + 1, total + loss, squares + loss**2]
            self._worst[group] = sorted([*self._worst.get(group, []), (loss, hand.ref)], reverse=True)[
                :_EXAMPLES
            ]

    def leaks(self) -> list[Leak]:
        """The costliest first. Mistakes are rare events, so a sum's variance is the sum of squares."""
        found = [
            Leak(
                **dict(zip(("street", "position", "pot_type", "facing", "error"), group, strict=True)),
                chances=self._chances[group[:-1]],
                mistakes=int(count),
                loss=total,
                std_error=sqrt(squares),
                refs=tuple(ref for _, ref in self._worst[group]),
            )
            for group, (count, total, squares) in self._sums.items()
            if total >= (_STANDARD_ERRORS - 1e-9) * sqrt(squares)
        ]
        return sorted(found, key=lambda leak: -leak.loss)
