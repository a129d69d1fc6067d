"""Solves one spot at a time, and keeps the latest solutions in memory."""

import threading
from collections.abc import Callable
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from troef._support.parallel import Progress
from troef.errors import IllegalError
from troef.web.server.job import Job
from troef.web.server.notes import noted_warnings

MOST_SOLUTIONS = 8
MOST_MEMORY = 8 * 10**9

_Solution = TypeVar("_Solution")


class Report(Protocol):
    """Hears how far the work is, with whatever else the page shows of it. It stops the work by raising."""

    def __call__(self, fraction: float, /, **details: object) -> None: ...


class Solved(NamedTuple, Generic[_Solution]):
    solution: _Solution
    memory: int = 0
    warnings: tuple[str, ...] = ()


class Solutions(Generic[_Solution]):
    """The job and the solutions go by a key that is the same for one spot however it was typed."""

    def __init__(
        self,
        is_stopping: Callable[[], bool],
        summary: Callable[[_Solution], dict[str, Any]],
        load: Callable[[str], Solved[_Solution] | None] = lambda key: None,
    ) -> None:
        self._is_stopping, self._summary, self._load = is_stopping, summary, load
        self._lock = threading.RLock()
        self._kept: dict[str, Solved[_Solution]] = {}  # The one that was used last comes last.
        self._job: Job | None = None
        self._about: dict[str, Any] = {}
        self._reserved = 0

    def start(
        self, key: str, fields: dict[str, Any], solve: Callable[[Report], Solved[_Solution]], memory: int = 0
    ) -> None:
        """The `fields` are those of a link to the spot. It does nothing while a job runs."""

        def work(progress: Progress) -> None:
            def report(fraction: float, /, **details: object) -> None:
                self._about = self._about | details
                progress(fraction)

            try:
                with noted_warnings() as warnings:
                    solved = solve(report)
            finally:
                self._reserved = 0
            self.keep(key, solved._replace(warnings=tuple(warnings)))

        with self._lock:
            if self._job and self._job.is_running:
                return
            self._about, self._reserved = {"key": key, "fields": fields}, memory
            self._make_room(spared=0)
            job = self._job = Job(work, self._is_stopping)
        job.wait()

    def cancel(self) -> None:
        if job := self._job:
            job.cancel()

    def state(self, *, key: str, cancel: bool = False) -> dict[str, Any]:
        """The `job` that runs, for whichever spot, and this spot's `solution` or `failure`."""
        if cancel:
            self.cancel()
        state: dict[str, Any] = {"job": None, "solution": None, "failure": None}
        with self._lock:
            if (job := self._job) and job.is_running:
                state["job"] = self._about | {"fraction": job.fraction}
            elif job and self._about["key"] == key:
                state["failure"] = job.error
        if solved := self.get(key):
            state["solution"] = self._summary(solved.solution) | {"warnings": solved.warnings}
        return state

    def keep(self, key: str, solved: Solved[_Solution]) -> None:
        with self._lock:
            self._kept.pop(key, None)
            self._kept[key] = solved
            self._make_room(spared=1)

    def get(self, key: str) -> Solved[_Solution] | None:
        with self._lock:
            if solved := self._kept.get(key) or (self._load(key) if key else None):
                self.keep(key, solved)
        return solved

    def find(self, key: str) -> _Solution:
        if not (solved := self.get(key)):
            raise IllegalError("this spot's solution is gone: solve it again")
        return solved.solution

    def _make_room(self, spared: int) -> None:
        def is_full() -> bool:
            held = sum(solved.memory for solved in self._kept.values())
            return len(self._kept) > MOST_SOLUTIONS or held + self._reserved > MOST_MEMORY

        while len(self._kept) > spared and is_full():
            del self._kept[next(iter(self._kept))]
