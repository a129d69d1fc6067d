"""Solves one spot at a time, and keeps the latest solutions."""

import threading
from collections.abc import Callable
from math import isfinite
from typing import Any, NamedTuple

from troef._support.parallel import Progress
from troef.errors import IllegalError, LimitError
from troef.poker.solver import WHAT_TO_CUT, Solution, Solver, Status, memory_text
from troef.web.server.job import Job
from troef.web.server.notes import noted_warnings
from troef.web.views.solver.form import fields_of, key_of

MOST_SOLUTIONS = 8
MOST_MEMORY = 8 * 10**9

_SHORT_WAIT = 0.3


class Solved(NamedTuple):
    solution: Solution
    warnings: list[str]


def check_fits(solver: Solver) -> None:
    if solver.memory > MOST_MEMORY:
        raise LimitError(
            f"this tree needs {memory_text(solver.memory)}, and the page may use {memory_text(MOST_MEMORY)}: "
            f"{WHAT_TO_CUT}; or use troef solve"
        )
    solver.check_size()


class Workshop:
    """The job and the solutions go by `key_of` their solver."""

    def __init__(self, is_stopping: Callable[[], bool]) -> None:
        self._is_stopping = is_stopping
        self._lock = threading.RLock()
        self._kept: dict[str, Solved] = {}  # The one that was used last comes last.
        self._job: Job | None = None
        self._about: dict[str, Any] = {}
        self._status, self._reserved = Status(), 0

    def start(self, solver: Solver) -> None:
        """It does nothing while a job runs."""

        def work(progress: Progress) -> None:
            def report(status: Status) -> None:
                self._status = status
                progress(status.fraction)

            try:
                with noted_warnings() as warnings:
                    solution = solver.run(None, report)
            finally:
                self._reserved = 0
            self.keep(Solved(solution, warnings))

        with self._lock:
            if self._job and self._job.is_running:
                return
            check_fits(solver)
            self._about = {"key": key_of(solver.spot), "fields": fields_of(solver.spot)}
            self._status, self._reserved = Status(), solver.memory
            self._make_room(spared=0)
            job = self._job = Job(work, self._is_stopping)
        job.wait(_SHORT_WAIT)

    def cancel(self) -> None:
        if job := self._job:
            job.cancel()

    def state(self, key: str) -> dict[str, Any]:
        """The `job` that runs, for whichever spot, and this spot's `solution` or `failure`."""
        with self._lock:
            job, (iterations, exploitability, fraction) = self._job, self._status
            state: dict[str, Any] = {"job": None, "solution": None, "failure": None}
            if job and job.is_running:
                known = exploitability if isfinite(exploitability) else None
                state["job"] = self._about | {
                    "iterations": iterations,
                    "exploitability": known,
                    "fraction": fraction,
                }
            elif job and self._about["key"] == key:
                state["failure"] = job.error
            solved = self._kept.get(key)
        if solved:
            state["solution"] = solved.solution.to_dict() | {"warnings": solved.warnings}
        return state

    def keep(self, solved: Solved) -> None:
        key = key_of(solved.solution.spot)
        with self._lock:
            self._kept.pop(key, None)
            self._kept[key] = solved
            self._make_room(spared=1)

    def find(self, key: str) -> Solved:
        with self._lock:
            if key not in self._kept:
                raise IllegalError("this spot's solution is not kept: solve it, or open its file")
            self._kept[key] = self._kept.pop(key)
            return self._kept[key]

    def _make_room(self, spared: int) -> None:
        def is_full() -> bool:
            held = sum(solved.solution.memory for solved in self._kept.values())
            return len(self._kept) > MOST_SOLUTIONS or held + self._reserved > MOST_MEMORY

        while len(self._kept) > spared and is_full():
            del self._kept[next(iter(self._kept))]
