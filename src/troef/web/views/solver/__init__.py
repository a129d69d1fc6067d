"""Answers to the solver's view. A solution goes by the `key` that `read` gives for its spot."""

from collections.abc import Callable
from math import isfinite
from operator import attrgetter
from typing import IO, Any

import msgspec

from troef._support.checks import one_of
from troef.errors import LimitError
from troef.poker.solver import WHAT_TO_CUT, Solution, Solver, Status, memory_text, read_typed_locks
from troef.poker.study import Library, save_solution, solved_spot, spot_key
from troef.web.questions import Faults
from troef.web.server.files import download_route, upload_route
from troef.web.server.notes import noted_warnings
from troef.web.solutions import MOST_MEMORY, Report, Solutions, usable
from troef.web.views import Host, View
from troef.web.views.solver import points
from troef.web.views.solver.drill import Drill
from troef.web.views.solver.form import SEATS, Form, Reading, fields_of, opening_fields, read_form
from troef.web.views.solver.locks import typed_lock
from troef.web.views.solver.sizes import named_trees

LARGEST_FILE = MOST_MEMORY // 2


class _Answers:
    def __init__(self, host: Host) -> None:
        self.solutions = Solutions(host, Solution, _summary)
        self._library, self._drill = host.library, Drill(host.library)

    def read(
        self, *, form: Form, strokes: dict[str, list[tuple[str, float]]], solve: bool = False
    ) -> dict[str, Any]:
        """What the form holds, what is wrong with it, and its `state`. With `solve`, a job starts first."""
        with noted_warnings() as warnings:
            shown, faults, solver = self._read(form, strokes)
        answer: dict[str, Any] = shown | {"errors": faults, "warnings": warnings, "key": ""}
        if solver:
            opened = self.solutions.get(form.solution)
            key = form.solution if opened and opened.solution.spot is solver.spot else spot_key(solver.spot)
            answer |= {"key": key, "target": solver.target, "memory": _memory(solver)}
            if not self._is_solved(key, solver.target) and not self.solutions.state(key="")["job"]:
                with faults.at("spot"):
                    _check_fits(solver)
                    if solve:
                        self._start(key, solver, form)
        return answer | {"state": self.solutions.state(key=answer["key"])}

    def lock(self, *, form: Form, line: str, parts: dict[str, str]) -> dict[str, Any]:
        """The form's locks with this one, which takes the place of any other of its decision."""
        faults = Faults()
        with faults.at("fault"):
            shown, _, solver = self._read(form, {})
            names = solver and solver.spot.line(line).names
            others = [
                text
                for text in shown.get("lock", ())
                if not solver or solver.spot.line(*read_typed_locks([text])).names != names
            ]
            texts = [*others, typed_lock(line, parts)]
            found = self._read(msgspec.structs.replace(form, lock=texts, locks=""), {}).faults
            return {"fault": next(iter(found.values()))} if found else {"lock": texts}
        return faults

    def point(self, *, key: str, line: str) -> dict[str, Any]:
        """A faulty line gives the start, with the `fault`."""

        def answer(solution: Solution) -> dict[str, Any]:
            faults = Faults()
            with faults.at("fault"):
                return points.point(solution, line)
            return points.point(solution, ",".join(solution.spot.after)) | faults

        return self._about(key, answer)

    def cards(self, *, key: str, line: str) -> dict[str, Any]:
        return self._about(key, lambda solution: points.next_cards(solution, line))

    def ranges(self, *, key: str, line: str) -> dict[str, Any]:
        return self._about(key, lambda solution: {"ranges": solution.range_texts(line)})

    def later(self, *, key: str, line: str) -> dict[str, Any]:
        """The fields of the spot that starts at a decision."""
        return self._about(key, lambda solution: {"fields": fields_of(solution.spot_after(line))})

    def drill(
        self, *, key: str, seed: int, seat: str, moves: list[str], is_answer: bool = False
    ) -> dict[str, Any]:
        player = SEATS.index(one_of("seat", seat, SEATS)) if seat else None
        return self._about(key, lambda solution: self._drill.hand(solution, seed, player, moves, is_answer))

    def save(self, key: str) -> bytes:
        return bytes(self.solutions.find(key))

    def open(self, stream: IO[bytes]) -> dict[str, Any]:
        solution = Solution.load(stream)
        key = spot_key(solution.spot)
        if not self._is_solved(key, solution.exploitability):
            with noted_warnings() as warnings:
                if library := usable(self._library):
                    save_solution(solution, library, keep=False)
            self.solutions.keep(key, solution, tuple(warnings))
        return {"fields": opening_fields(solution, key)}

    def _read(self, form: Form, strokes: dict[str, list[tuple[str, float]]]) -> Reading:
        opened = self.solutions.get(form.solution)
        return read_form(form, strokes, opened.solution.spot if opened else None)

    def _about(self, key: str, answer: Callable[[Solution], dict[str, Any]]) -> dict[str, Any]:
        solved = self.solutions.get(key)
        return answer(solved.solution) if solved else {"lost": True}

    def _is_solved(self, key: str, target: float) -> bool:
        """A solution is never replaced by a rougher one."""
        solved = self.solutions.get(key)
        return solved is not None and solved.solution.exploitability <= target

    def _start(self, key: str, solver: Solver, form: Form) -> None:
        def solve(library: Library | None, report: Report) -> Solution:
            def tell(status: Status) -> None:
                known = status.exploitability if isfinite(status.exploitability) else None
                report(status.fraction, iterations=status.iterations, exploitability=known)

            solution = solved_spot(solver, library, report=tell) if library else solver.run(None, tell)
            before = self.solutions.get(key)
            return min(solution, before.solution if before else solution, key=attrgetter("exploitability"))

        fields = msgspec.structs.asdict(form) | form.sizes
        self.solutions.start(key, fields, solve, solver.memory)


def _summary(solution: Solution) -> dict[str, Any]:
    return {"exploitability": solution.exploitability, "iterations": solution.iterations}


def _memory(solver: Solver) -> str:
    first, most = solver.memory, solver.most_memory
    return memory_text(first) + (f", at most {memory_text(most)}" if most > 2 * first > 1e8 else "")


def _check_fits(solver: Solver) -> None:
    if solver.memory > MOST_MEMORY:
        raise LimitError(
            f"this tree needs {memory_text(solver.memory)}, and the page may use {memory_text(MOST_MEMORY)}: "
            f"{WHAT_TO_CUT}"
        )
    solver.check_size()


def _view(host: Host) -> View:
    answers = _Answers(host)
    return View(
        setup=lambda: {"largest_file": LARGEST_FILE, "trees": named_trees()},
        quick={"read": answers.read, "lock": answers.lock, "state": answers.solutions.state},
        slow={name: getattr(answers, name) for name in ("point", "cards", "ranges", "later", "drill")},
        files=[download_route("/save", answers.save), upload_route("/open", answers.open, LARGEST_FILE)],
    )


VIEW = _view
