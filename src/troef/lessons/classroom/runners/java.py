"""Submissions in Java. Each function's cases are a class apart, so a missing method costs only its own."""

import re
from collections.abc import Iterator
from pathlib import Path, PurePath
from typing import NamedTuple

from troef.lessons.classroom.cases.steps import Case, Cases
from troef.lessons.classroom.exercises import Exercise, texts
from troef.lessons.classroom.problems import Remark, UnmarkableError
from troef.lessons.classroom.runners import ANSWERS, Program
from troef.lessons.classroom.runners.javac import Compiler
from troef.lessons.classroom.submissions import write_sources

_NO_CODE = re.compile(r"""//.*|/\*(?s:.*?)(?:\*/|\Z)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?""")
_OUTLINE = re.compile(r"[{}]|\bpublic\b|\b(?:class|enum|interface|record)\s+(\w+)")
_ERROR = re.compile(r"^(?:.*[/\\])?(([^/\\\n]+)\.java:\d+: error: .*(?:\n(?!\S+\.java:|\d+ error).*)*)", re.M)


class _Source(NamedTuple):
    path: str
    text: str
    package: str
    types: list[str]
    """Those at the top level, the public one first: the file must bear its name."""
    public: list[str]
    words: set[str]


def prepare(
    javac: Compiler, exercise: Exercise, cases: Cases, sources: dict[str, str], folder: Path
) -> Program:
    supplied = {PurePath(name).stem: text for name, text in exercise.supplied_files().items()}
    wanted = _words(" ".join(step.code for group in cases.values() for case in group for step in case))
    theirs = [_outline(path, text) for path, text in sources.items()]
    theirs = _needed([s for s in theirs if not (s.types and set(s.types) <= set(supplied))], wanted)
    declared = {name for source in theirs for name in source.types}
    ours = {name: text for name, text in supplied.items() if name not in declared}
    ours["TroefRun"] = texts("runners", "TroefRun.java")["TroefRun.java"]
    functions = {f"TroefCases{number}": function for number, function in enumerate(cases)}
    ours |= {name: "\n".join(_class(name, cases[function])) for name, function in functions.items()}

    # The checker's classes join the submission's package, so that they can call what is not public.
    package = theirs[0].package
    imports = "".join(f"import {other}.*; " for other in sorted({s.package for s in theirs} - {package, ""}))
    header = f"package {package}; " * bool(package) + imports
    files = {f"{n}/{(s.types or ['Submission'])[0]}.java": s.text for n, s in enumerate(theirs)}
    files |= {f"{name}.java": header + text for name, text in ours.items()}
    write_sources(folder, files)

    errors = _compile(folder, list(files), functions, javac)
    unfit = {function: _explained(error, cases[function]) for function, error in errors.items()}
    main = f"{package}.TroefRun".lstrip(".")
    return Program([*javac.java, "-cp", "classes", main, ANSWERS], unfit, list(_remarks(theirs, exercise)))


def _remarks(sources: list[_Source], exercise: Exercise) -> Iterator[Remark]:
    """Dodona saves one file under the model solution's name, and compiles it beside the supplied ones."""
    if len(sources) > 1:
        yield Remark("files", ", ".join(source.path for source in sources))
    for source in sources:
        if source.package:
            yield Remark("package", source.package)
        yield from (Remark("supplied", name) for name in source.types if f"{name}.java" in exercise.given)
    if names := [name for source in sources for name in source.public if f"{name}.java" != exercise.solution]:
        yield Remark("public", ", ".join(names))


def _compile(folder: Path, files: list[str], functions: dict[str, str], javac: Compiler) -> dict[str, str]:
    """Compiles all that will, and returns why the cases of each other function do not."""
    unfit: dict[str, str] = {}
    while (log := javac.errors(folder, files)) is not None:
        errors = _ERROR.findall(log)
        theirs = [whole for whole, file in errors if file not in functions]
        if theirs or not errors:
            raise UnmarkableError("compile", "\n".join(theirs[:3]) or log)
        for whole, file in errors:
            unfit.setdefault(functions[file], whole)
        failed = {f"{file}.java" for _, file in errors}
        files = [file for file in files if file not in failed]
    return unfit


def _explained(error: str, cases: list[Case]) -> tuple[Case, str]:
    """The steps up to the one that javac quotes, and its reason without the lines of our own class."""
    quoted = (case[:end] for case in cases for end, step in enumerate(case, 1) if step.code in error)
    return next(quoted, cases[0]), ": ".join(re.findall(r"(?:error|symbol): +(.*)", error))


def _words(code: str) -> set[str]:
    return set(re.findall(r"\w+", code))


def _outline(path: str, text: str) -> _Source:
    code = _NO_CODE.sub(" ", text)
    types: list[str] = []
    public: list[str] = []
    depth, is_public = 0, False
    for token in _OUTLINE.finditer(code):
        depth += (token[0] == "{") - (token[0] == "}")
        if token[1] and depth == 0:
            types.insert(0 if is_public else len(types), token[1])
            public += [token[1]] * is_public
        is_public = token[0] == "public"
    package = re.match(r"\s*package\s+([\w.]+)\s*;", code)
    return _Source(path, text, package[1] if package else "", types, public, _words(code))


def _needed(sources: list[_Source], wanted: set[str]) -> list[_Source]:
    """The files that the cases lead to, which leaves out a student's own tests and `Main`."""
    needed: list[_Source] = []
    while more := [s for s in sources if s not in needed and wanted.intersection(s.types)]:
        needed += more
        wanted = wanted.union(*(source.words for source in more))
    if not sources:
        raise UnmarkableError("missing", "*.java")
    for source in needed:
        rivals = [other.path for other in needed if set(other.types) & set(source.types)]
        if len(rivals) > 1:
            raise UnmarkableError("several", ", ".join(rivals))
    return needed or sources


def _class(name: str, cases: list[Case]) -> Iterator[str]:
    yield f"import java.util.List; import java.util.TreeSet; public class {name} {{"
    yield "public static void run() throws Exception {"
    for case in cases:
        yield "{"
        for step in case:
            code = step.code
            if step.variable:
                yield f"{step.class_name} {step.variable} = null;"
                code = f"{step.variable} = {code}"
            body = (
                f"TroefRun.returned({code});" if step.must == "return" else f"{code}; TroefRun.returned(0);"
            )
            yield f"try {{ {body} }} catch (Throwable error) {{ TroefRun.raised(error); }}"
        yield "}"
    yield "}}"
