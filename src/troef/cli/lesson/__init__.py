"""`troef lesson`: the four exercises in a classroom."""

import re
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

import click

from troef._support.checks import listed, printable, quote
from troef.cli._options import PATH, all_paths, force_option, json_option
from troef.cli._outputs import STANDARD_OUTPUT, Output, utf8_stdout, written
from troef.cli._terminal import progress_bar, show_json
from troef.cli.lesson._views import csv_text, feedback_names, feedback_text, show_class, show_feedback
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
    """Hand out, mark or export one of the four exercises.

    A LESSON is holdem (in Python), kaarten (JavaScript), blackjack or kaartspel (Java).
    """


@command.command()
@_lesson_argument
@_folder_argument
@force_option
def solution(lesson: str, folder: str, force: bool) -> None:
    """Write a model solution that runs without Troef."""
    _hand_out(folder, EXERCISES[lesson].solution_files(), f"lesson solution {lesson}", force)


@command.command()
@_lesson_argument
@_folder_argument
@force_option
def starter(lesson: str, folder: str, force: bool) -> None:
    """Write the code that students start from.

    It has every function, compiles, and scores 0.
    """
    _hand_out(folder, EXERCISES[lesson].starter_files(), f"lesson starter {lesson}", force)


@command.command()
@_lesson_argument
@click.argument("paths", type=PATH, metavar="[PATH]...", nargs=-1, callback=all_paths)
@click.option(
    "--class",
    "class_path",
    type=PATH,
    metavar="PATH",
    help="A folder or zip with every student's work, as Moodle, Canvas or Brightspace download it.",
)
@click.option(
    "--weights",
    metavar="FUNCTION=N,...",
    multiple=True,
    help="How much a function counts in the score.  [default: 1 each]",
)
@click.option("--feedback", type=PATH, metavar="FOLDER", help="Write a text file for each student.")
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
    help="Processor time for the cases of each function.",
)
@click.option("--threads", type=int, help="Submissions to run at once.  [default: one a core]")
@click.option("--csv", "csv_path", type=PATH, metavar="FILE", help="Write the marks as CSV; - prints them.")
@force_option
@json_option
def check(
    lesson: str,
    paths: tuple[str, ...],
    class_path: str | None,
    weights: tuple[str, ...],
    feedback: str | None,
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

    Each PATH is one student's file, folder or zip. The exit status is 1 if any of them fails a case.

    This is no sandbox: a submission can read, change and send whatever you can.

    \b
    troef lesson check holdem holdem.py --language nl
    troef lesson check blackjack --class download.zip --csv marks.csv --feedback feedback
    """
    from troef.lessons.classroom.checker import mark
    from troef.lessons.classroom.platforms import read_class
    from troef.lessons.classroom.submissions import read_submission

    exercise, prints_csv, words = EXERCISES[lesson], csv_path == STANDARD_OUTPUT, WORDS[language]
    if not paths and class_path is None:
        raise click.UsageError("Give a student's file or folder, or a whole class with --class.")
    if prints_csv and as_json:
        raise NotationError("standard output takes either --json or --csv -: give a file's name")
    if None not in (feedback, class_path) and _is_inside(str(feedback), str(class_path)):
        raise IllegalError(f"{feedback} is inside the class, where it would be marked: give another folder")
    given_weights, inputs = _read_weights(weights), [*paths, *filter(None, [class_path])]
    submissions = [] if class_path is None else read_class(class_path, exercise)
    submissions += [read_submission(path, exercise) for path in paths]
    output, letters = None, []
    if csv_path is not None and not prints_csv:
        output = Output(csv_path, f"lesson check {lesson}", force=force, inputs=inputs)
    if feedback is not None:
        letters = _outputs(feedback, feedback_names(submissions), f"lesson feedback {lesson}", force, inputs)
    with progress_bar(words["marking"]) as progress:
        marks = mark(
            exercise,
            submissions,
            seed=seed,
            seconds=seconds,
            weights=given_weights,
            threads=threads,
            progress=progress,
        )
    for letter, each in zip(letters, marks, strict=False):  # A class has too many to keep all open.
        with written(letter) as (file,):
            file.write(feedback_text(each, lesson, words))
    if output:
        with written(output) as (file,):
            file.write(csv_text(marks, words, for_file=True))
    elif prints_csv:
        utf8_stdout().write(csv_text(marks, words, for_file=False))
    if as_json:
        show_json({"lesson": lesson, "seed": seed, "submissions": [each.to_dict() for each in marks]})
    elif not prints_csv:
        is_class = len(marks) > 1 or class_path is not None
        if details or not is_class:
            show_feedback(marks, words)
        if is_class:
            show_class(marks, words)
        elif marks[0].problem and marks[0].problem.kind == "several":
            click.echo(words["a class"])
        if letters:
            click.echo(printable(words["written"].format(folder=feedback)))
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
    files = exercise_files(EXERCISES[lesson], seed)
    _write(_outputs(folder, files, f"lesson export {lesson}", force=False), files)
    click.echo(printable(f"Wrote the exercise in {folder}. Add that folder to your repository on Dodona."))


def _read_weights(texts: Iterable[str]) -> dict[str, float]:
    """`isstraat=3,iskaart=0.5`."""
    from troef.poker.amounts import read_amount

    weights: dict[str, float] = {}
    for text in texts:
        for part in re.split(r"[\s,;]+(?=[A-Za-z])", text.strip(" ,;")):
            if not (match := re.fullmatch(r"(\w+) *[=:] *(.+)", part)):
                raise NotationError(f"--weights takes FUNCTION=N, as in isstraat=3, not {quote(part)}")
            if match[1] in weights:
                raise NotationError(f"--weights has {quote(match[1])} twice: keep one")
            weights[match[1]] = float(read_amount(f"the weight of {match[1]}", match[2]))
    return weights


def _is_inside(path: str, folder: str) -> bool:
    return Path(path).resolve().is_relative_to(Path(folder).resolve())


def _outputs(
    folder: str, names: Iterable[str], recipe: str, force: bool, inputs: Sequence[str] = ()
) -> list[Output]:
    if Path(folder).exists() and not Path(folder).is_dir():
        raise IllegalError(f"{folder} is a file: give a folder")
    paths = [Path(folder, name) for name in names]
    for path in paths:
        path.parent.mkdir(parents=True, exist_ok=True)
    return [Output(str(path), recipe, force=force, inputs=inputs) for path in paths]


def _write(outputs: Sequence[Output], files: dict[str, str]) -> None:
    with written(*outputs) as streams:
        for stream, text in zip(streams, files.values(), strict=True):
            stream.write(text)


def _hand_out(folder: str, files: dict[str, str], recipe: str, force: bool) -> None:
    _write(_outputs(folder, files, recipe, force), files)
    click.echo(printable(f"Wrote {listed(files, 'and')} in {folder}."))
