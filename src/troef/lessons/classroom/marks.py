"""What marking a submission comes to."""

from dataclasses import asdict, dataclass
from typing import Any

from troef.lessons.classroom.problems import Problem, Remark


@dataclass(frozen=True, kw_only=True)
class FunctionMarks:
    passed: int
    total: int
    score: float
    weight: float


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
    student: str
    student_id: str
    functions: dict[str, FunctionMarks]
    failures: tuple[Failure, ...]
    problem: Problem | None
    """The first thing that kept cases from running."""
    remarks: tuple[Remark, ...]

    @property
    def passed(self) -> int:
        return sum(marks.passed for marks in self.functions.values())

    @property
    def total(self) -> int:
        return sum(marks.total for marks in self.functions.values())

    @property
    def score(self) -> float | None:
        """From 0 to 1. None if no case could run, which says nothing about the quality of the work."""
        if not self.passed and not self.failures:
            return None
        functions = self.functions.values()
        return sum(each.weight * each.score for each in functions) / sum(each.weight for each in functions)

    def to_dict(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "student": self.student,
            "student_id": self.student_id or None,
            "score": self.score,
            "passed": self.passed,
            "total": self.total,
            "problem": self.problem and self.problem._asdict(),
            "remarks": [remark._asdict() for remark in self.remarks],
            "functions": {function: asdict(marks) for function, marks in self.functions.items()},
            "failures": [asdict(failure) | {"calls": list(failure.calls)} for failure in self.failures],
        }
