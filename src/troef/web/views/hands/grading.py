"""Grades hands as a job, one selection at a time. What it finishes is in the library."""

import threading
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

from troef._support.parallel import Progress
from troef.poker.study import Grades, HandGrade, Price
from troef.web.server.job import Job
from troef.web.views import Host

_MOST_KEPT = 16


class Task(NamedTuple):
    """Some hands to grade."""

    name: Hashable
    stamp: str
    """Of the files."""
    grade: Callable[..., Grades]
    """`study.grade`, with the arguments that choose the hands."""


class Outcome(NamedTuple):
    summary: dict[str, Any] | None = None
    only_hand: HandGrade | None = None
    error: str | None = None


class Grader:
    def __init__(self, host: Host) -> None:
        self._host, self._lock = host, threading.Lock()
        self._job: Job | None = None
        self._task: Task | None = None
        self._is_solving = False
        self._price: Price | None = None
        self._outcomes: dict[Hashable, Outcome] = {}
        host.cleanup.callback(self._cancel)

    def state(self, task: Task, action: str) -> dict[str, Any]:
        """The `job` that runs, for whichever hands, and the `grades` of these.

        The action is `grade`, `stop`, `watch`, or `look` to find what the library has without solving.
        """
        with self._lock:
            if (job := self._job) and job.is_running:
                gives_way = not self._is_solving and (action == "grade" or self._is_other(task, action))
                if action == "stop" or gives_way:
                    job.stop()
                    job.wait()
            if not (job and job.is_running):
                self._note_failure()
                if action == "grade" or (action == "look" and self.outcome(task) is None):
                    job = self._start(task, is_solving=action == "grade")
                    job.wait()
            return self._describe(task)

    def outcome(self, task: Task) -> Outcome | None:
        return self._outcomes.get((task.name, task.stamp))

    def _cancel(self) -> None:
        if job := self._job:
            job.cancel()

    def _priced(self) -> dict[str, Any] | None:
        return self._price._asdict() if self._price else None

    def _is_other(self, task: Task, action: str) -> bool:
        return action == "look" and self._task is not None and self._task.name != task.name

    def _start(self, task: Task, *, is_solving: bool) -> Job:
        def work(progress: Progress) -> None:
            try:
                grades = task.grade(
                    library=self._host.library,
                    seconds=None if is_solving else 0,
                    priced=lambda price: setattr(self, "_price", price),
                    progress=progress,
                )
            finally:
                if is_solving:
                    self._outcomes = {}  # Other selections may share hands with this one.
            summary = grades.to_dict(hands=False) | {
                "headline": grades.headline,
                "price": None if is_solving else self._priced(),
            }
            self._keep(task, Outcome(summary, next(iter(grades)) if grades.hands == 1 else None))

        self._task, self._is_solving, self._price = task, is_solving, None
        self._job = Job(work, self._host.is_stopping)
        return self._job

    def _keep(self, task: Task, outcome: Outcome) -> None:
        self._outcomes = dict(list(self._outcomes.items())[1 - _MOST_KEPT :]) | {
            (task.name, task.stamp): outcome
        }

    def _note_failure(self) -> None:
        if self._job and self._task and not self._job.is_running:
            if self._job.error:
                self._keep(self._task, Outcome(error=self._job.error))
            self._job = None

    def _describe(self, task: Task) -> dict[str, Any]:
        self._note_failure()
        job, outcome = self._job, self.outcome(task) or Outcome()
        running = job and {
            "is_own": self._task is not None and self._task.name == task.name,
            "is_solving": self._is_solving,
            "is_stopping": job.is_cancelled,
            "fraction": job.fraction,
            "price": self._priced(),
        }
        return {"job": running, "grades": outcome.summary, "failure": outcome.error}
