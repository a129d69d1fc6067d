"""Runs the steps on a submission in Python. It is started as a script, and uses nothing of Troef."""

import json
import os
import sys
import traceback
from pathlib import Path
from types import ModuleType
from typing import IO

_LONGEST_ANSWER = 1000


def _answer(answers: IO[str], word: str, text: str = "") -> None:
    answers.write(json.dumps([word, text[:_LONGEST_ANSWER]]) + "\n")
    answers.flush()


def _describe(error: Exception) -> str:
    kind = AssertionError if isinstance(error, AssertionError) else type(error)
    return f"{kind.__name__}: {error}"


def _run(file: Path, steps: list[str], answers: IO[str]) -> None:
    try:
        code = compile(file.read_text(encoding="utf-8"), str(file), "exec")
    except (SyntaxError, ValueError, RecursionError) as error:
        _answer(answers, "compile", "".join(traceback.format_exception_only(error)))
        return
    module = sys.modules["submission"] = ModuleType("submission")
    module.__file__ = str(file.resolve())
    sys.path.insert(0, str(file.resolve().parent))
    sys.modules["troef"] = None  # type: ignore[assignment]  # No judge has it, and it holds the answers.
    try:
        exec(code, vars(module))
    except Exception as error:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__)[1:2]]
        _answer(answers, "load", f"{file}:{lines[0]}: {_describe(error)}")
        return
    _answer(answers, "loaded")
    for step in steps:
        try:
            _answer(answers, "return", repr(eval(step, vars(module))))
        except Exception as error:
            _answer(answers, "raise", _describe(error))


def main() -> None:
    file, steps, answers, *functions = sys.argv[1:]
    del sys.argv[1:]
    groups = json.loads(Path(steps).read_text(encoding="utf-8"))
    with Path(answers).open("a", encoding="utf-8") as stream:
        _run(Path(file), [code for number in functions for _, code in groups[int(number)]], stream)
    os._exit(0)  # It waits for no thread of the submission.


if __name__ == "__main__":
    main()
