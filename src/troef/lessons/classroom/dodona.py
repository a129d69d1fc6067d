"""An exercise as the folder that Dodona takes, with a suite for its judge, TESTed."""

import json
from collections.abc import Iterator
from pathlib import PurePath

from troef.lessons.classroom.cases.steps import Step
from troef.lessons.classroom.exercises import JAVA, PYTHON, Exercise, Language, texts


def exercise_files(exercise: Exercise, seed: int) -> dict[str, str]:
    """The text of each file, by its path in the folder."""
    config = {
        "description": {"names": {"nl": exercise.title, "en": exercise.title}},
        "programming_language": exercise.language.name,
        "access": "private",
        "evaluation": {"handler": "tested", "test_suite": "suite.yaml"},
    }
    (description,) = texts("descriptions", f"{exercise.name}.md").values()
    folders = {
        "solution": texts("solutions", exercise.solution),
        "description": {"description.nl.md": description},
        "description/media": texts("supplied", *exercise.given),
        "evaluation": {"suite.yaml": "".join(f"{line}\n" for line in _suite(exercise, seed))},
        "workdir": exercise.supplied_files(),
    }
    files = {f"{folder}/{name}": text for folder, held in folders.items() for name, text in held.items()}
    return {"config.json": json.dumps(config, indent=2) + "\n"} | files


def _suite(exercise: Exercise, seed: int) -> Iterator[str]:
    yield f"# troef lesson export {exercise.name} FOLDER --seed {seed}"
    if exercise.language is JAVA:  # TESTed names the submitted file after this.
        yield f"namespace: {PurePath(exercise.solution).stem.lower()}"
    yield "tabs:"
    for function, cases in exercise.cases(seed).items():
        yield f"  - tab: {_yaml(function)}"
        yield "    contexts:"
        for case in cases:
            yield "      - testcases:"
            for step in case:
                first, *rest = _testcase(step, exercise.language)
                yield f"          - {first}"
                yield from (f"            {line}" for line in rest)


def _testcase(step: Step, language: Language) -> Iterator[str]:
    portable = f"{step.variable} = {step.portable}" if step.variable else step.portable
    code = _yaml(portable or {language.name: step.code})
    if step.must == "return":
        yield f"expression: {code}"
        is_plain = step.expected is not None and not isinstance(step.expected, tuple)
        yield "return: " + (_yaml(step.expected) if is_plain else f"!expression {_yaml(repr(step.expected))}")
        return
    yield f"statement: {code}"
    if step.must == "raise":
        # TESTed compares a type by its name, and so would turn down JavaScript's RangeError.
        typed = {"message": step.expected, "types": {language.name: language.error}}
        yield f"exception: {_yaml(typed if language is PYTHON else step.expected)}"


def _yaml(value: object) -> str:
    """JSON is YAML too."""
    return json.dumps(value, ensure_ascii=False)
