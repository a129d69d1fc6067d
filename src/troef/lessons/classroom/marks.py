"""What marking a submission comes to."""

from dataclasses import asdict, dataclass
from typing import Any

from troef.lessons.classroom.problems import Problem


@dataclass(frozen=True, kw_only=True)
class Score:
    passed: int
    total: int


@dataclass(frozen=True, kw_only=True)
class Answer:
    """What a call does: it `runs`, `returns` a value, `raises` an error, is `unfit` to compile or `stops`."""

    kind: str
    text: str = ""


@dataclass(frozen=True, kw_only=True)
class Failure:
    """A case, up to and including the call that went wrong."""

    function: str
    calls: tuple[str, ...]
    expected: Answer
    actual: Answer


@dataclass(frozen=True, kw_only=True)
class Marks:
    """The result of one submission. A case that could not run has not passed, and has no failure."""

    name: str
    functions: dict[str, Score]
    failures: tuple[Failure, ...]
    problem: Problem | None
    """The first thing that kept cases from running."""

    @property
    def passed(self) -> int:
        return sum(score.passed for score in self.functions.values())

    @property
    def total(self) -> int:
        return sum(score.total for score in self.functions.values())

    def to_dict(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "passed": self.passed,
            "total": self.total,
            "problem": self.problem and self.problem._asdict(),
            "functions": {function: asdict(score) for function, score in self.functions.items()},
            "failures": [asdict(failure) | {"calls": list(failure.calls)} for failure in self.failures],
        }
