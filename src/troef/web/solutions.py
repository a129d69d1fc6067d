"""Solves one spot at a time, and holds the latest solutions in memory, in front of the library."""

import threading
import warnings
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from troef._support.parallel import Progress
from troef.errors import IllegalError, TroefError
from troef.poker.study import Library
from troef.web.server.job import Job
from troef.web.server.notes import noted_warnings
from troef.web.views import Host

MOST_SOLUTIONS = 8
MOST_MEMORY = 8 * 10**9

_NOT_KEPT = "to keep solutions in your library, open the address that troef serve printed"
_Solution = TypeVar("_Solution")


class Report(Protocol):
    """Hears how far the work is, with whatever else the page shows of it. It stops the work by raising."""

    def __call__(self, fraction: float, /, **details: object) -> None: ...


class Solved(NamedTuple, Generic[_Solution]):
    solution: _Solution
    warnings: tuple[str, ...] = ()


class Solutions(Generic[_Solution]):
    """The job and the solutions go by their key in the library."""

    def __init__(
        self,
        host: Host,
        kind: type[_Solution],
        summary: Callable[[_Solution], dict[str, Any]],
    ) -> None:
        self._host, self._kind, self._summary = host, kind, summary
        self._caveats = () if host.library else (_NOT_KEPT,)
        self._lock = threading.RLock()
        self._kept: dict[str, Solved[_Solution]] = {}  # The one that was used last comes last.
        self._job: Job | None = None
        self._about: dict[str, Any] = {}
        self._reserved = 0
        host.cleanup.callback(self.cancel)

    def start(
        self,
        key: str,
        fields: dict[str, Any],
        solve: Callable[[Library | None, Report], _Solution],
        memory: int = 0,
    ) -> None:
        """The `fields` are those of a link to the spot. It does nothing while a job runs."""

        def work(progress: Progress) -> None:
            def report(fraction: float, /, **details: object) -> None:
                self._about = self._about | details
                progress(fraction)

            try:
                with noted_warnings() as noted:
                    solution = solve(usable(self._host.library), report)
            finally:
                self._reserved = 0
            self.keep(key, solution, tuple(noted))

        with self._lock:
            if self._job and self._job.is_running:
                return
            self._about, self._reserved = {"key": key, "fields": fields}, memory
            self._make_room(spared=0)
            job = self._job = Job(work, self._host.is_stopping)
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
            state["solution"] = self._summary(solved.solution) | {"warnings": solved.warnings + self._caveats}
        return state

    def keep(self, key: str, solution: _Solution, notes: tuple[str, ...] = ()) -> None:
        with self._lock:
            self._kept.pop(key, None)
            self._kept[key] = Solved(solution, notes)
            self._make_room(spared=1)

    def get(self, key: str) -> Solved[_Solution] | None:
        with self._lock:
            if solved := self._kept.get(key) or self._load(key):
                self.keep(key, *solved)
        return solved

    def find(self, key: str) -> _Solution:
        if not (solved := self.get(key)):
            raise IllegalError("this spot's solution is gone: solve it again")
        return solved.solution

    def _load(self, key: str) -> Solved[_Solution] | None:
        """A file that is damaged counts as none, so the spot is solved again."""
        with suppress(TroefError, OSError):
            if (library := self._host.library) and library.path(key).exists():
                solution = library.open(key)
                return Solved(solution) if isinstance(solution, self._kind) else None
        return None

    def _make_room(self, spared: int) -> None:
        def is_full() -> bool:
            held = sum(getattr(solved.solution, "memory", 0) for solved in self._kept.values())
            return len(self._kept) > MOST_SOLUTIONS or held + self._reserved > MOST_MEMORY

        while len(self._kept) > spared and is_full():
            del self._kept[next(iter(self._kept))]


def usable(library: Library | None) -> Library | None:
    """A library that cannot be written keeps nobody from solving."""
    try:
        if library:
            library.to_dict()
    except (TroefError, OSError) as error:
        warnings.warn(f"this solution is lost when Troef stops: {error}", stacklevel=1)
        return None
    return library
