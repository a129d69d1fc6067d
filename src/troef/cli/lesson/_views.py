"""Marks for a student, for a teacher and for a spreadsheet. All that a student wrote stays text."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

import click

from troef._support.checks import cell_text, printable
from troef.cli._terminal import console, show, table

if TYPE_CHECKING:
    from troef.lessons.classroom.marks import Answer, Failure, Marks

_SCORE_WIDTH = 10


def show_feedback(marks: Sequence[Marks], words: dict[str, str]) -> None:
    for each in marks:
        for line in _feedback(each, words):
            click.echo(printable(line))
        if len(marks) > 1:
            click.echo()


def _feedback(marks: Marks, words: dict[str, str]) -> Iterator[str]:
    for function, group in groupby(marks.failures, lambda failure: failure.function):
        failures = list(group)
        yield f"{function}: " + words["score"].format_map(vars(marks.functions[function]))
        # A function that is missing fails each case in the same way.
        is_alike = len({failure.actual for failure in failures}) == 1 and failures[0].actual.kind == "raises"
        is_missing = is_alike and len(failures) == marks.functions[function].total > 1
        for failure in failures[:1] if is_missing else failures:
            yield from _failure(failure, words)
        if is_missing:
            yield "  " + words["alike"].format(count=len(failures) - 1)
        yield ""
    if marks.problem:
        yield f"{marks.name} {words[marks.problem.kind]}" + (":" if marks.problem.detail else ".")
        yield from (f"  {line}" for line in marks.problem.detail.expandtabs().splitlines())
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
    names = [printable(each.name) for each in marks]
    width = max(map(len, [*names, words["submission"]])) + _SCORE_WIDTH + len("  ".join(["", *functions]))
    is_narrow = width > console().width
    headings = [str(number) for number in range(1, len(functions) + 1)] if is_narrow else functions
    rows = table(words["submission"], *(f">{heading}" for heading in [words["passed"], *headings]))
    for name, each in zip(names, marks, strict=True):
        failing = [str(score.total - score.passed or "·") for score in each.functions.values()]
        rows.add_row(name, f"{each.passed}/{each.total}", *failing)
    if is_narrow:
        rows.padding = (0, 1, 0, 0)
    show(rows, "", words["legend"])
    if is_narrow:
        show(", ".join(f"{number}={function}" for number, function in enumerate(functions, 1)))
    for name, each in zip(names, marks, strict=True):
        if each.problem:
            click.echo(f"{name} {words[each.problem.kind]}.")
    show(words["class"].format(count=sum(each.passed == each.total for each in marks), size=len(marks)))


def csv_text(marks: Sequence[Marks], words: dict[str, str], *, for_file: bool) -> str:
    """A row a submission. Each score is a plain number, since a spreadsheet takes 3/4 for a date."""
    stream = io.StringIO()
    writer = csv.writer(stream, lineterminator="\r\n" if for_file else "\n")
    functions = [f"{function} ({score.total})" for function, score in marks[0].functions.items()]
    writer.writerow(["submission", "passed", "total", *functions, "problem"])
    for each in marks:
        name = cell_text(each.name)
        scores = [score.passed for score in each.functions.values()]
        writer.writerow([name, each.passed, each.total, *scores, each.problem and words[each.problem.kind]])
    text = stream.getvalue()
    return "\ufeff" * (for_file and not text.isascii()) + text  # Excel needs the mark for other scripts.
