"""Makes a submission ready to run, in each language.

A runner is started with the lines to skip, joined by commas, and the numbers of the functions to test. It
never sees what is expected. It appends lines to `ANSWERS`, each a JSON list of a word and a text:

    ["line", "12"]          before each statement at the top level, so that an endless one can be skipped
    ["loaded", ""]          or else `compile` or `load`, with the error
    ["return", "True"]      for each step, or else `raise`, with the error
    ["remark", "numpy"]     at any time: one of `RUNNER_REMARKS`, and perhaps a space and a detail
"""

from typing import NamedTuple

from troef.lessons.classroom.cases.steps import Case
from troef.lessons.classroom.problems import Remark

ANSWERS = "troef-answers.jsonl"
RUNNER_REMARKS = ("throws", "endless", "numpy", "subclass", "module", "undeclared", "sloppy")


class Program(NamedTuple):
    command: list[str]
    unfit: dict[str, tuple[Case, str]]
    """The functions whose cases do not compile against the submission: the steps, and the reason."""
    remarks: list[Remark]
