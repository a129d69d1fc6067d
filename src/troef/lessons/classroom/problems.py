"""Why a submission, or a part of it, could not be marked, and what else is worth saying about it."""

from typing import Literal, NamedTuple, TypeAlias

Kind: TypeAlias = Literal[
    "missing", "unreadable", "several", "large", "compile", "load", "exit", "time", "memory", "output"
]


class Problem(NamedTuple):
    kind: Kind
    detail: str = ""
    """Names of files, or what the compiler or the submission said."""


class Remark(NamedTuple):
    """Something that costs no marks. Nearly all are things that Dodona's judge would turn down."""

    kind: str
    detail: str = ""


class UnmarkableError(Exception):
    """No case of this submission can run."""

    def __init__(self, kind: Kind, detail: str = "") -> None:
        self.problem = Problem(kind, detail)
