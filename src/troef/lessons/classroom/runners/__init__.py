"""Makes a submission ready to run, in each language.

A runner is started with the numbers of the functions to test. It appends lines to `ANSWERS`, each a JSON list
of a word and a text. The first is `loaded`, or else `compile` or `load` with the error. Then comes one for
each step: `return` with the value as a literal, or `raise` with the error. It never sees what is expected.
"""

from typing import NamedTuple

ANSWERS = "troef-answers.jsonl"


class Program(NamedTuple):
    command: list[str]
    unfit: dict[str, str]
    """The functions whose cases do not compile against the submission, with the compiler's reason."""
