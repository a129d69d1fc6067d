"""Marks submissions: runs each on the cases, and compares its answers with the expected ones."""

import json
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from typing import TypeAlias

from troef._support.parallel import MOST_THREADS, Progress, check_workers, run_pieces
from troef._support.resources import usable_cores
from troef.lessons.classroom.cases.steps import Case, Cases, Step
from troef.lessons.classroom.exercises import JAVA, PYTHON, Exercise
from troef.lessons.classroom.limits import run_limited
from troef.lessons.classroom.marks import Answer, Failure, FunctionMarks, Marks
from troef.lessons.classroom.problems import Problem, Remark, UnmarkableError
from troef.lessons.classroom.runners import ANSWERS, RUNNER_REMARKS, Program, java, scripts
from troef.lessons.classroom.runners.javac import Compiler
from troef.lessons.classroom.scores import check_weights, function_score
from troef.lessons.classroom.submissions import Submission

_MOST_SKIPPED = 3  # statements at the top level that do not end
_LONGEST_REMARK = 200
_MOST_REMARKS = 10
_LONGEST_DETAIL = 2000
_MOST_ANSWER_BYTES = 1 << 23
_KINDS = {"return": "returns", "raise": "raises"}

_Prepare: TypeAlias = Callable[[dict[str, str], Path], Program]


def mark(
    exercise: Exercise,
    submissions: Sequence[Submission],
    *,
    seed: int,
    seconds: float,
    weights: Mapping[str, float] | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
) -> list[Marks]:
    """The marks of each submission, in order. Each function may use `seconds` of processor time."""
    check_workers(threads, None, progress)
    cases, cancelled, results = exercise.cases(seed), Event(), []
    every_weight = check_weights(weights or {}, cases)
    with ThreadPoolExecutor(threads or usable_cores()) as pool, _preparer(exercise, cases) as prepare:

        def marks_of(submission: Submission) -> Marks:
            return _Check(exercise, cases, seconds, cancelled).of(submission, prepare, every_weight)

        try:
            with closing(run_pieces(marks_of, submissions, threads=MOST_THREADS, executor=pool)) as each:
                for marks in each:
                    results.append(marks)
                    if progress:
                        progress(len(results) / len(submissions))
        finally:
            cancelled.set()
    return results


@contextmanager
def _preparer(exercise: Exercise, cases: Cases) -> Iterator[_Prepare]:
    """Refuses if the language's tools are missing."""
    if exercise.language is JAVA:
        with closing(Compiler()) as javac:
            yield partial(java.prepare, javac, exercise, cases)
    else:
        yield partial(scripts.prepare, scripts.interpreter(exercise.language), exercise, cases)


class _Check:
    """The check of one submission."""

    def __init__(self, exercise: Exercise, cases: Cases, seconds: float, cancelled: Event) -> None:
        self._exercise, self._cases, self._seconds, self._cancelled = exercise, cases, seconds, cancelled
        self._passed: dict[str, set[int]] = {function: set() for function in cases}
        self._failures: list[Failure] = []
        self._remarks: list[Remark] = []
        self._skipped: dict[str, Problem] = {}
        self._problem: Problem | None = None

    def of(self, submission: Submission, prepare: _Prepare, weights: dict[str, float]) -> Marks:
        with TemporaryDirectory(prefix="troef-", ignore_cleanup_errors=True) as folder:
            try:
                if submission.problem:
                    raise UnmarkableError(*submission.problem)
                self._run_all(prepare(submission.sources, Path(folder)), Path(folder))
            except UnmarkableError as error:
                kind, detail = error.problem
                self._problem = self._problem or Problem(kind, detail.strip()[:_LONGEST_DETAIL])
                self._remarks.clear()
        functions = {
            name: FunctionMarks(
                passed=len(passed),
                total=len(self._cases[name]),
                score=function_score(self._cases[name], passed),
                weight=weights[name],
            )
            for name, passed in self._passed.items()
        }
        return Marks(
            name=submission.name,
            student=submission.student,
            student_id=submission.student_id,
            functions=functions,
            failures=tuple(sorted(self._failures, key=lambda each: list(functions).index(each.function))),
            problem=self._problem,
            remarks=tuple(dict.fromkeys([*submission.remarks, *self._remarks]))[:_MOST_REMARKS],
        )

    def _run_all(self, program: Program, folder: Path) -> None:
        """All functions share a process. If it is stopped, each that is left gets a process of its own."""
        self._remarks += program.remarks
        for function, (steps, reason) in program.unfit.items():
            self._fail(function, steps, Answer(kind="unfit", text=reason))
        functions = [function for function in self._cases if function not in program.unfit]
        answers, stop = self._run(program, folder, functions)
        for place, function in enumerate(functions):
            if place and len(answers) < self._steps(function):
                answers, stop = self._run(program, folder, [function])
            self._judge(function, answers, stop)

    def _run(self, program: Program, folder: Path, functions: list[str]) -> tuple[deque[Answer], Problem]:
        """The answers to the functions' steps, and what stopped the process if some are missing."""
        (folder / ANSWERS).write_bytes(b"")
        numbers = [str(list(self._cases).index(function)) for function in functions]
        command = [*program.command, ",".join(self._skipped), *numbers]
        ending = run_limited(command, folder, self._seconds, self._cancelled)
        last_line = ending.output.strip().rpartition("\n")[2][:_LONGEST_REMARK]
        stop = Problem(ending.limit) if ending.limit else Problem("exit", last_line)
        lines = _read_answers(folder / ANSWERS)
        answers = deque(line for line in lines if line.kind not in ("line", "remark"))
        if not answers:
            started = [line.text for line in lines if line.kind == "line" and line.text.isdecimal()]
            if not (ending.limit and started and len(self._skipped) < _MOST_SKIPPED):
                raise UnmarkableError(*stop)
            self._skipped[started[-1]] = stop
            return self._run(program, folder, functions)
        if (opening := answers.popleft()).kind != "loaded":
            problem = Problem("compile" if opening.kind == "compile" else "load", opening.text)
            raise UnmarkableError(*next(iter(self._skipped.values()), problem))
        remarks = (line.text[:_LONGEST_REMARK].split(" ", 1) for line in lines if line.kind == "remark")
        self._remarks += [Remark(*remark) for remark in remarks if remark[0] in RUNNER_REMARKS]
        self._remarks += [Remark("prints")] * bool(ending.output and not ending.limit)
        if ending.limit and len(answers) >= sum(map(self._steps, functions)) > 0:
            answers.pop()  # It ended before the limit was noticed, which must not make it pass.
        return answers, stop

    def _steps(self, function: str) -> int:
        return sum(map(len, self._cases[function]))

    def _judge(self, function: str, answers: deque[Answer], stop: Problem) -> None:
        """Takes the function's answers from the front."""
        for place, case in enumerate(self._cases[function]):
            given = [answers.popleft() for _ in case if answers]
            actuals = [*given, Answer(kind="stops", text=stop.kind)]
            for done, (step, actual) in enumerate(zip(case, actuals, strict=False), 1):
                if actual != self._expected(step) and (step.must, actual.kind) != ("run", "returns"):
                    self._fail(function, case[:done], actual)
                    break
            else:
                self._passed[function].add(place)
            if len(given) < len(case):
                self._problem = self._problem or stop
                return

    def _fail(self, function: str, steps: Case, actual: Answer) -> None:
        calls = tuple(f"{step.variable} = {step.code}" if step.variable else step.code for step in steps)
        expected = self._expected(steps[-1])
        self._failures.append(Failure(function=function, calls=calls, expected=expected, actual=actual))

    def _expected(self, step: Step) -> Answer:
        language = self._exercise.language
        if step.must == "run":
            return Answer(kind="runs")
        if step.must == "raise":
            return Answer(kind="raises", text=f"{language.error}: {step.expected}")
        literal = repr(step.expected) if language is PYTHON else json.dumps(step.expected, ensure_ascii=False)
        return Answer(kind="returns", text=literal)


def _read_answers(path: Path) -> list[Answer]:
    """Up to the first line that is not whole."""
    answers: list[Answer] = []
    with suppress(OSError, ValueError, TypeError), path.open("rb") as stream:
        for line in stream.read(_MOST_ANSWER_BYTES).splitlines():
            word, text = json.loads(line)
            answers.append(Answer(kind=_KINDS.get(word, str(word)), text=str(text)))
    return answers
