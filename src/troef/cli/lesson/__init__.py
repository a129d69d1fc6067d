"""`troef lesson`: the four exercises in a classroom."""

import sys
from pathlib import Path

import click

from troef._support.checks import listed, printable
from troef._support.files import written_together
from troef.cli._options import PATH, force_option, json_option, paths_argument
from troef.cli._outputs import STANDARD_OUTPUT, Output, utf8_stdout, written
from troef.cli._terminal import progress_bar, show_json
from troef.cli.lesson._views import csv_text, show_class, show_feedback
from troef.cli.lesson._words import WORDS
from troef.errors import IllegalError, NotationError
from troef.lessons.classroom.exercises import EXERCISES

_lesson_argument = click.argument(
    "lesson", type=click.Choice(list(EXERCISES), case_sensitive=False), metavar="LESSON"
)
_folder_argument = click.argument("folder", type=PATH)
_seed_option = click.option("--seed", default=1, show_default=True, help="Another seed draws other cases.")


@click.group("lesson")
def command() -> None:
    """Solve, mark or export one of the four exercises.

    A LESSON is holdem (in Python), kaarten (JavaScript), blackjack or kaartspel (Java).
    """


@command.command()
@_lesson_argument
@_folder_argument
def solution(lesson: str, folder: str) -> None:
    """Write a model solution that runs without Troef.

    It replaces no file in FOLDER.
    """
    files = EXERCISES[lesson].solution_files()
    _write(Path(folder), files)
    click.echo(printable(f"Wrote {listed(files, 'and')} in {folder}."))


@command.command()
@_lesson_argument
@paths_argument
@click.option(
    "--language",
    type=click.Choice(list(WORDS), case_sensitive=False),
    default="en",
    show_default=True,
    help="Report in English or in Dutch.",
)
@click.option("--details", is_flag=True, help="List the failing calls of a whole class too.")
@_seed_option
@click.option(
    "--time-limit",
    "seconds",
    type=click.IntRange(1, 600),
    default=2,
    show_default=True,
    metavar="SECONDS",
    help="Processor time for all the cases of a submission.",
)
@click.option("--threads", type=int, help="Submissions to run at once.  [default: one a core]")
@click.option("--csv", "csv_path", type=PATH, metavar="FILE", help="Write the marks as CSV; - prints them.")
@force_option
@json_option
def check(
    lesson: str,
    paths: tuple[str, ...],
    language: str,
    details: bool,
    seed: int,
    seconds: int,
    threads: int | None,
    csv_path: str | None,
    force: bool,
    as_json: bool,
) -> None:
    """Mark one submission, or a whole class.

    Each PATH is one student's file or folder. The exit status is 1 if any of them fails a case.

    This is no sandbox: a submission can read, change and send whatever you can.

    \b
    troef lesson check holdem holdem.py --language nl
    troef lesson check blackjack class/* --csv marks.csv
    """
    from troef.lessons.classroom.marking import mark

    prints_csv, words = csv_path == STANDARD_OUTPUT, WORDS[language]
    if prints_csv and as_json:
        raise NotationError("standard output takes either --json or --csv -: give a file's name")
    output = None
    if csv_path is not None and not prints_csv:
        output = Output(csv_path, f"lesson check {lesson}", force=force, inputs=paths)
    with progress_bar(words["marking"]) as progress:
        marks = mark(EXERCISES[lesson], paths, seed=seed, seconds=seconds, threads=threads, progress=progress)
    if output:
        with written(output) as (file,):
            file.write(csv_text(marks, words, for_file=True))
    elif prints_csv:
        utf8_stdout().write(csv_text(marks, words, for_file=False))
    if as_json:
        show_json({"lesson": lesson, "seed": seed, "submissions": [each.to_dict() for each in marks]})
    elif not prints_csv:
        if details or len(marks) == 1:
            show_feedback(marks, words)
        if len(marks) > 1:
            show_class(marks, words)
    sys.exit(1 if any(each.passed < each.total for each in marks) else 0)


@command.command()
@_lesson_argument
@_folder_argument
@_seed_option
def export(lesson: str, folder: str, seed: int) -> None:
    """Write an exercise for Dodona, with a TESTed suite.

    FOLDER must be new or empty.
    """
    from troef.lessons.classroom.dodona import exercise_files

    if Path(folder).is_dir() and any(Path(folder).iterdir()):
        raise IllegalError(f"{folder} is not empty: give a new or an empty folder")
    _write(Path(folder), exercise_files(EXERCISES[lesson], seed))
    click.echo(printable(f"Wrote the exercise in {folder}. Add that folder to your repository on Dodona."))


def _write(folder: Path, files: dict[str, str]) -> None:
    if folder.exists() and not folder.is_dir():
        raise IllegalError(f"{folder} is a file: give a folder")
    paths = [folder / name for name in files]
    for path in paths:
        if path.exists() or path.is_symlink():
            raise IllegalError(f"{path} exists: give another folder")
    for path in paths:
        path.parent.mkdir(parents=True, exist_ok=True)
    with written_together(*paths) as streams:
        for stream, text in zip(streams, files.values(), strict=True):
            stream.write(text)
