"""Marks for a student, for a teacher and for a spreadsheet. All that a student wrote stays text."""

from __future__ import annotations

import csv
import io
import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

import click

from troef._support.checks import cell_text, printable
from troef.cli._terminal import console, show, table

if TYPE_CHECKING:
    from troef.lessons.classroom.marks import Answer, Failure, Marks
    from troef.lessons.classroom.submissions import Submission

_FIGURES_WIDTH = 18
_LONGEST_REASON = 200
_MOST_FAILURES_SHOWN = 10  # for each function


def show_feedback(marks: Sequence[Marks], words: dict[str, str]) -> None:
    for each in marks:
        for line in _feedback(each, words):
            click.echo(printable(line))
        if len(marks) > 1:
            click.echo()


def feedback_text(marks: Marks, lesson: str, words: dict[str, str]) -> str:
    lines = [words["heading"].format(lesson=lesson, student=marks.student), "", *_feedback(marks, words)]
    return "".join(f"{printable(line)}\n" for line in lines)


def feedback_names(submissions: Sequence[Submission]) -> list[str]:
    """A file name for each student. Namesakes get their id, or else a number."""
    from troef.lessons.classroom.archives import file_name

    names, taken = [], set()
    for label in _labels(submissions):
        name, copy = file_name(label), 1
        while name.casefold() in taken:
            copy += 1
            name = f"{file_name(label)} ({copy})"
        taken.add(name.casefold())
        names.append(f"{name}.txt")
    return names


def _labels(work: Sequence[Submission] | Sequence[Marks]) -> list[str]:
    times = Counter(each.student for each in work)
    return [
        each.student if times[each.student] == 1 else _with_id(each.student, each.student_id) or each.name
        for each in work
    ]


def _with_id(student: str, student_id: str) -> str:
    return student_id and f"{student} ({student_id})"


def _score_text(score: float, digits: int = 2) -> str:
    """Rounded down, so that only flawless work shows 1."""
    return f"{math.floor(round(score * 10**digits, 6)) / 10**digits:.{digits}f}"


def _remarks(marks: Marks, words: dict[str, str]) -> list[str]:
    return [words[kind] + f" ({detail})" * bool(detail) for kind, detail in marks.remarks]


def _feedback(marks: Marks, words: dict[str, str]) -> Iterator[str]:
    for function, group in groupby(marks.failures, lambda failure: failure.function):
        failures = list(group)
        yield f"{function}: " + words["score"].format_map(vars(marks.functions[function]))
        # A function that is missing fails each case in the same way.
        is_alike = len({failure.actual for failure in failures}) == 1 and failures[0].actual.kind == "raises"
        is_missing = is_alike and len(failures) == marks.functions[function].total > 1
        shown = failures[: 1 if is_missing else _MOST_FAILURES_SHOWN]
        for failure in shown:
            yield from _failure(failure, words)
        if len(shown) < len(failures):
            yield "  " + words["alike" if is_missing else "more"].format(count=len(failures) - len(shown))
        yield ""
    if marks.problem:
        yield f"{marks.name} {words[marks.problem.kind]}" + (":" if marks.problem.detail else ".")
        yield from (f"  {line}" for line in marks.problem.detail.expandtabs().splitlines())
    yield from (words["remark"].format(text=text) for text in _remarks(marks, words))
    yield words["no score"] if marks.score is None else words["result"].format(score=_score_text(marks.score))
    yield f"{marks.name}: " + words["score"].format(passed=marks.passed, total=marks.total) + "."
    if marks.failures and (not_run := marks.total - marks.passed - len(marks.failures)):
        yield words["not run"].format(count=not_run)


def _failure(failure: Failure, words: dict[str, str]) -> Iterator[str]:
    def told(answer: Answer) -> str:
        return words[answer.text] if answer.kind == "stops" else words[answer.kind].format(text=answer.text)

    yield from (f"  {call}" for call in failure.calls)
    yield f"    {words['expected']:<8}  {told(failure.expected)}"
    yield f"    {words['actual']:<8}  {told(failure.actual)}"


def show_class(marks: Sequence[Marks], words: dict[str, str]) -> None:
    functions = list(marks[0].functions)
    names = [printable(label) for label in _labels(marks)]
    width = max(map(len, [*names, words["student"]])) + _FIGURES_WIDTH + len("  ".join(["", *functions]))
    is_narrow = width > console().width
    headings = [str(number) for number in range(1, len(functions) + 1)] if is_narrow else functions
    rows = table(words["student"], *(f">{heading}" for heading in ["Score", words["passed"], *headings]))
    for name, each in zip(names, marks, strict=True):
        if each.score is None:
            rows.add_row(name, "-")
            continue
        failing = [str(score.total - score.passed or "·") for score in each.functions.values()]
        rows.add_row(name, _score_text(each.score), f"{each.passed}/{each.total}", *failing)
    if is_narrow:
        rows.padding = (0, 1, 0, 0)
    show(rows, "", words["legend"])
    if is_narrow:
        show(", ".join(f"{number}={function}" for number, function in enumerate(functions, 1)))
    for name, each in zip(names, marks, strict=True):
        if each.problem:
            click.echo(f"{name} {words[each.problem.kind]}.")
        for text in _remarks(each, words):
            click.echo(f"{name}: {printable(text)}.")
    show(words["class"].format(count=sum(each.passed == each.total for each in marks), size=len(marks)))


def csv_text(marks: Sequence[Marks], words: dict[str, str], *, for_file: bool) -> str:
    """A row a submission. Each figure is a plain number, since a spreadsheet takes 3/4 for a date."""
    stream = io.StringIO()
    writer = csv.writer(stream, lineterminator="\r\n" if for_file else "\n")
    functions = [f"{function} ({score.total})" for function, score in marks[0].functions.items()]
    headings = ["student", "student_id", "score", "submission", "passed", "total", *functions]
    writer.writerow([*headings, "problem", "remarks"])
    for each in marks:
        score, passed = "", [""] * (len(functions) + 1)
        if each.score is not None:
            # With three decimals, a Dutch spreadsheet would read 0.850 as 850.
            score = _score_text(each.score, 4)
            passed = [str(each.passed), *(str(part.passed) for part in each.functions.values())]
        student, student_id, name = map(cell_text, (each.student, each.student_id, each.name))
        notes = map(cell_text, (_reason(each, words), "; ".join(_remarks(each, words))))
        writer.writerow([student, student_id, score, name, passed[0], each.total, *passed[1:], *notes])
    text = stream.getvalue()
    return "\ufeff" * (for_file and not text.isascii()) + text  # Excel needs the mark for other scripts.


def _reason(marks: Marks, words: dict[str, str]) -> str:
    if not marks.problem:
        return ""
    detail = " ".join(marks.problem.detail.split())[:_LONGEST_REASON]
    return words[marks.problem.kind] + f": {detail}" * bool(detail)
