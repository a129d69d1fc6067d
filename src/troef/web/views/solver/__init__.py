"""Answers to the solver's view. A solution goes by the `key` that `read` gives for its spot."""

from typing import IO, Any

from troef._support.checks import one_of
from troef.poker.solver import Solution, memory_text
from troef.web.questions import Faults
from troef.web.server.files import download_route, upload_route
from troef.web.server.notes import noted_warnings
from troef.web.views import Host, View
from troef.web.views.solver import walk
from troef.web.views.solver.form import SEATS, Form, fields_of, key_of, read_form
from troef.web.views.solver.workshop import MOST_MEMORY, Solved, Workshop, check_fits

LARGEST_FILE = MOST_MEMORY // 2


class _Answers:
    def __init__(self, host: Host) -> None:
        self._workshop = Workshop(host.is_stopping)
        host.cleanup.callback(self._workshop.cancel)

    def read(
        self, *, form: Form, strokes: dict[str, dict[str, float]], solve: bool = False
    ) -> dict[str, Any]:
        """What the form holds, what is wrong with it, and its `state`. With `solve`, a job starts first."""
        with noted_warnings() as warnings:
            shown, faults, solver = read_form(form, strokes)
        key = key_of(solver.spot) if solver else ""
        if solver and solve:
            with faults.at("spot"):
                self._workshop.start(solver)
        state = self.state(key=key)
        if solver and not state["job"] and not state["solution"]:
            with faults.at("spot"):
                check_fits(solver)
        memory = solver and memory_text(solver.memory)
        return shown | {"errors": faults, "warnings": warnings, "key": key, "memory": memory, "state": state}

    def state(self, *, key: str, cancel: bool = False) -> dict[str, Any]:
        if cancel:
            self._workshop.cancel()
        return self._workshop.state(key)

    def point(self, *, key: str, line: str) -> dict[str, Any]:
        """A faulty line gives the start, with the `fault`. Without the solution, it is `lost`."""
        faults = Faults()
        with faults.at("lost"):
            solved = self._workshop.find(key).solution
            with faults.at("fault"):
                return walk.point(solved, line)
            return walk.point(solved, "") | faults
        return faults

    def drill(self, *, key: str, seed: int, seat: str, moves: list[str]) -> dict[str, Any]:
        player = SEATS.index(one_of("seat", seat, SEATS)) if seat else None
        faults = Faults()
        with faults.at("lost"):
            solved = self._workshop.find(key).solution
        return faults or walk.drill_hand(solved, seed, player, moves)

    def save(self, key: str) -> bytes:
        return bytes(self._workshop.find(key).solution)

    def open(self, stream: IO[bytes]) -> dict[str, Any]:
        solution = Solution.load(stream)
        self._workshop.keep(Solved(solution, []))
        return {"fields": fields_of(solution.spot)}


def _view(host: Host) -> View:
    answers = _Answers(host)
    return View(
        setup=lambda: {"largest_file": LARGEST_FILE},
        quick={"read": answers.read, "state": answers.state},
        slow={"point": answers.point, "drill": answers.drill},
        files=[download_route("/save", answers.save), upload_route("/open", answers.open, LARGEST_FILE)],
    )


VIEW = _view
