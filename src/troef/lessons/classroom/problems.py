"""Why a submission, or a part of it, could not be marked."""

from typing import Literal, NamedTuple, TypeAlias

Kind: TypeAlias = Literal[
    "missing", "several", "large", "compile", "load", "exit", "time", "memory", "output"
]


class Problem(NamedTuple):
    kind: Kind
    detail: str = ""
    """Names of files, or what the compiler or the submission said."""


class UnmarkableError(Exception):
    """No case of this submission can run."""

    def __init__(self, kind: Kind, detail: str = "") -> None:
        self.problem = Problem(kind, detail)
