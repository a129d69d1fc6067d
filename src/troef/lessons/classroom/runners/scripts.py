"""Submissions in Python and JavaScript: one file holds the answer, and may import the others."""

import json
import re
import shutil
import sys
from collections import Counter
from pathlib import Path, PurePath

from troef.errors import TroefError
from troef.lessons.classroom.cases.steps import Cases
from troef.lessons.classroom.exercises import MATERIAL, PYTHON, Exercise, Language
from troef.lessons.classroom.problems import Remark, UnmarkableError
from troef.lessons.classroom.runners import ANSWERS, Program
from troef.lessons.classroom.submissions import write_sources

_STEPS = "troef-steps.json"
_TEST_FILE = re.compile(r"(^|/)(tests?|__tests__)/|(^|/)test[^/]*$|[._-](tests?|spec)\.\w+$", re.IGNORECASE)


def interpreter(language: Language) -> list[str]:
    if language is PYTHON:
        return [sys.executable, "-I", "-B", "-u", "-X", "utf8", str(MATERIAL / "runners/run_python.py")]
    if not (node := shutil.which("node")):
        raise TroefError("this exercise is in JavaScript, and node is not on the PATH: install Node.js")
    return [node, str(MATERIAL / "runners/run_javascript.cjs")]


def prepare(
    command: list[str], exercise: Exercise, cases: Cases, sources: dict[str, str], folder: Path
) -> Program:
    names = list(cases) if exercise.language is PYTHON else ["Kaarten"]
    main = _main_file(sources, names)
    steps = [[(step.variable, step.code) for case in group for step in case] for group in cases.values()]
    write_sources(folder, sources | {_STEPS: json.dumps({"names": names, "steps": steps})})
    imported = [file for file in sources if _is_imported(file, [main], sources)]
    remarks = [Remark("files", ", ".join([main, *imported]))] if imported else []
    return Program([*command, f"./{main}", _STEPS, ANSWERS], {}, remarks)


def _main_file(sources: dict[str, str], names: list[str]) -> str:
    """The file that defines the exercise's names, or that imports the other files that do."""
    either = "|".join(names)
    # An assignment defines a name too, unless it only takes it from another file.
    definition = re.compile(
        rf"\b(?:def|class|function) +({either})\b|^(?:\w+ +)*({either}) *=(?! *(?:require|\w+\.\2\b))", re.M
    )
    defined = {file: {a or b for a, b in definition.findall(text)} for file, text in sources.items()}
    candidates = [file for file in sources if defined[file]] or list(sources)
    candidates = [file for file in candidates if not _TEST_FILE.search(file)] or candidates
    is_split = max(Counter(name for held in defined.values() for name in held).values(), default=0) <= 1
    if is_split and len(candidates) > 1:
        candidates = [
            file for file in candidates if not _is_imported(file, candidates, sources)
        ] or candidates
    if len(candidates) > 1:
        raise UnmarkableError("several", ", ".join(candidates))
    return candidates[0]


def _is_imported(file: str, candidates: list[str], sources: dict[str, str]) -> bool:
    statement = r"(?:^[ \t]*(?:import|from)\b|^}.*\bfrom\b|\brequire\()"
    mention = re.compile(rf"{statement}.*\b{re.escape(PurePath(file).stem)}\b", re.M)
    return any(mention.search(sources[other]) for other in candidates if other != file)
