"""Marks submissions: runs each on the cases, and compares its answers with the expected ones."""

import json
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from typing import TypeAlias

from troef._support.checks import quote
from troef._support.parallel import MOST_THREADS, Progress, check_workers, run_pieces
from troef._support.resources import usable_cores
from troef.errors import NotationError
from troef.lessons.classroom.cases.steps import Case, Cases, Step
from troef.lessons.classroom.exercises import JAVA, PYTHON, Exercise
from troef.lessons.classroom.limits import run_limited
from troef.lessons.classroom.marks import Answer, Failure, Marks, Score
from troef.lessons.classroom.problems import Problem, UnmarkableError
from troef.lessons.classroom.runners import ANSWERS, Program, java, scripts
from troef.lessons.classroom.runners.javac import Compiler
from troef.lessons.classroom.submissions import read_sources

_MOST_RUNS = 4  # After a loop or an exit, the functions that follow get a new process.
_LONGEST_DETAIL = 2000
_MOST_ANSWER_BYTES = 1 << 23
_KINDS = {"return": "returns", "raise": "raises"}

_Prepare: TypeAlias = Callable[[dict[str, str], Path], Program]


def mark(
    exercise: Exercise,
    submissions: Sequence[str],
    *,
    seed: int,
    seconds: float,
    threads: int | None = None,
    progress: Progress | None = None,
) -> list[Marks]:
    """The marks of each file or folder, in order. A run may use `seconds` of processor time."""
    check_workers(threads, None, progress)
    for submission in submissions:
        if not submission or not Path(submission).exists():
            raise NotationError(f"{quote(submission)} does not exist: give a student's file or folder")
    cases, cancelled, results = exercise.cases(seed), Event(), []
    with ThreadPoolExecutor(threads or usable_cores()) as pool, _preparer(exercise, cases) as prepare:

        def marks_of(submission: str) -> Marks:
            return _Marking(exercise, cases, seconds, cancelled).of(submission, prepare)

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


class _Marking:
    """The marking of one submission."""

    def __init__(self, exercise: Exercise, cases: Cases, seconds: float, cancelled: Event) -> None:
        self._exercise, self._cases, self._seconds, self._cancelled = exercise, cases, seconds, cancelled
        self._passed = dict.fromkeys(cases, 0)
        self._failures: list[Failure] = []
        self._problem: Problem | None = None

    def of(self, submission: str, prepare: _Prepare) -> Marks:
        with TemporaryDirectory(prefix="troef-", ignore_cleanup_errors=True) as folder:
            try:
                sources = read_sources(Path(submission), self._exercise.language)
                self._run_all(prepare(sources, Path(folder)), Path(folder))
            except UnmarkableError as error:
                kind, detail = error.problem
                self._problem = self._problem or Problem(kind, detail.strip()[:_LONGEST_DETAIL])
        scores = {name: Score(passed=n, total=len(self._cases[name])) for name, n in self._passed.items()}
        failures = sorted(self._failures, key=lambda failure: list(scores).index(failure.function))
        return Marks(name=submission, functions=scores, failures=tuple(failures), problem=self._problem)

    def _run_all(self, program: Program, folder: Path) -> None:
        for function, (steps, reason) in program.unfit.items():
            self._fail(function, steps, Answer(kind="unfit", text=reason))
        left = deque(function for function in self._cases if function not in program.unfit)
        for _ in range(_MOST_RUNS):
            if left:
                self._run(program, folder, left)

    def _run(self, program: Program, folder: Path, left: deque[str]) -> None:
        """Marks the functions that are left, up to and including one that stops the process."""
        (folder / ANSWERS).write_bytes(b"")
        numbers = [str(list(self._cases).index(function)) for function in left]
        ending = run_limited([*program.command, *numbers], folder, self._seconds, self._cancelled)
        last_line = ending.output.strip().rpartition("\n")[2][:200]
        stop = Problem(ending.limit) if ending.limit else Problem("exit", last_line)
        answers = _read_answers(folder / ANSWERS)
        if not answers:
            raise UnmarkableError(*stop)
        if (opening := answers.popleft()).kind != "loaded":
            raise UnmarkableError("compile" if opening.kind == "compile" else "load", opening.text)
        if ending.limit and len(answers) >= sum(len(case) for name in left for case in self._cases[name]):
            answers.pop()  # It ended before the limit was noticed, which must not make it pass.
        while left:
            function = left.popleft()
            for case in self._cases[function]:
                given = [answers.popleft() for _ in case if answers]
                self._judge(function, case, [*given, Answer(kind="stops", text=stop.kind)])
                if len(given) < len(case):
                    self._problem = self._problem or stop
                    return

    def _judge(self, function: str, case: Case, answers: list[Answer]) -> None:
        for done, (step, actual) in enumerate(zip(case, answers, strict=False), 1):
            if actual != self._expected(step) and (step.must, actual.kind) != ("run", "returns"):
                self._fail(function, case[:done], actual)
                return
        self._passed[function] += 1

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


def _read_answers(path: Path) -> deque[Answer]:
    """Up to the first line that is not whole."""
    answers: deque[Answer] = deque()
    with suppress(OSError, ValueError, TypeError), path.open("rb") as stream:
        for line in stream.read(_MOST_ANSWER_BYTES).splitlines():
            word, text = json.loads(line)
            answers.append(Answer(kind=_KINDS.get(word, word), text=str(text)))
    return answers
