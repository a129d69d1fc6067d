"""Runs the steps on a submission in Python. It is started as a script, and uses nothing of Troef."""

import __future__

import ast
import json
import os
import sys
import traceback
import warnings
from pathlib import Path
from types import ModuleType
from typing import IO, Any

_LONGEST_ANSWER = 1000


class _Runner:
    def __init__(self, answers: IO[str]) -> None:
        self._answers = answers
        self._module = sys.modules["submission"] = ModuleType("submission")

    def answer(self, word: str, text: str = "") -> None:
        self._answers.write(json.dumps([word, text[:_LONGEST_ANSWER]]) + "\n")
        self._answers.flush()

    def load(self, file: Path, skipped: list[str], names: list[str]) -> bool:
        """Runs the file a statement at a time, so that one that fails does not take the others with it."""
        try:
            tree = ast.parse(file.read_text(encoding="utf-8"), str(file))
            flags = compile(tree, str(file), "exec").co_flags & __future__.annotations.compiler_flag
        except (SyntaxError, ValueError, RecursionError) as error:
            self.answer("compile", "".join(traceback.format_exception_only(error)))
            return False
        self._module.__file__ = str(file.resolve())
        sys.path.insert(0, str(file.resolve().parent))
        sys.modules["troef"] = None  # type: ignore[assignment]  # It has the answers, and Dodona lacks it.
        errors = []
        for statement in tree.body:
            place = f"{file.name}:{statement.lineno}"
            if str(statement.lineno) in skipped:
                self.answer("remark", f"endless {place}")
                continue
            self.answer("line", str(statement.lineno))
            try:
                exec(compile(ast.Module([statement], []), str(file), "exec", flags), vars(self._module))
            except BaseException as error:
                errors.append(f"{place}: {_describe(error)}")
        if (errors or skipped) and not any(name in vars(self._module) for name in names):
            self.answer("load", "\n".join(errors[:1]))
            return False
        for text in errors[:3]:
            self.answer("remark", f"throws {text}")
        self.answer("loaded")
        return True

    def run(self, step: str) -> None:
        try:
            self.answer("return", repr(self._plain(eval(step, vars(self._module)))))
        except BaseException as error:
            if isinstance(error, AssertionError) and type(error).__name__ != "AssertionError":
                self.answer("remark", f"subclass {type(error).__name__}")
            self.answer("raise", _describe(error))

    def _plain(self, value: Any) -> object:
        """NumPy's booleans, numbers and strings as Python's, and a named tuple as a tuple."""
        if isinstance(value, tuple):
            return tuple(map(self._plain, value))
        if (numpy := sys.modules.get("numpy")) and isinstance(value, numpy.generic):
            if not isinstance(value, str):
                self.answer("remark", "numpy")
            return value.item()
        return value


def _describe(error: BaseException) -> str:
    kind = AssertionError if isinstance(error, AssertionError) else type(error)
    text = "" if isinstance(error, SystemExit) else str(error)
    return f"{kind.__name__}: {text}" if text else kind.__name__


def main() -> None:
    file, steps, answers, skipped, *functions = sys.argv[1:]
    del sys.argv[1:]
    warnings.simplefilter("ignore", SyntaxWarning)
    given = json.loads(Path(steps).read_text(encoding="utf-8"))
    with Path(answers).open("a", encoding="utf-8") as stream:
        runner = _Runner(stream)
        if runner.load(Path(file), skipped.split(",") if skipped else [], given["names"]):
            for number in functions:
                for _, code in given["steps"][int(number)]:
                    runner.run(code)
    os._exit(0)  # Threads of the submission are not waited for.


if __name__ == "__main__":
    main()
