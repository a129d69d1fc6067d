"""Makes a submission ready to run, in each language.

A runner is started with the numbers of the functions to test. It appends lines to `ANSWERS`, each a JSON list
of a word and a text. The first is `loaded`, or else `compile` or `load` with the error. Then comes one for
each step: `return` with the value as a literal, or `raise` with the error. It never sees what is expected.
"""

from typing import NamedTuple

from troef.lessons.classroom.cases.steps import Case

ANSWERS = "troef-answers.jsonl"


class Program(NamedTuple):
    command: list[str]
    unfit: dict[str, tuple[Case, str]]
    """The functions whose cases do not compile against the submission: the steps, and the reason."""
