"""An exercise as the folder that Dodona takes, with a suite for its judge, TESTed."""

import json
from pathlib import PurePath

import yaml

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
        "description/boilerplate": {"boilerplate": exercise.starter_files()[exercise.solution]},
        "description/media": texts("supplied", *exercise.given),
        "evaluation": {"suite.yaml": _suite(exercise, seed)},
        "workdir": exercise.supplied_files(),
    }
    files = {f"{folder}/{name}": text for folder, held in folders.items() for name, text in held.items()}
    return {"config.json": json.dumps(config, indent=2) + "\n"} | files


class _Expression(str):
    """A value that TESTed is to read as Python."""


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


_Dumper.add_representer(_Expression, lambda dumper, code: dumper.represent_scalar("!expression", str(code)))


def _suite(exercise: Exercise, seed: int) -> str:
    suite: dict[str, object] = {}
    if exercise.language is JAVA:  # TESTed names the submitted file after this.
        suite["namespace"] = PurePath(exercise.solution).stem.lower()
    suite["tabs"] = [
        {
            "tab": function,
            "contexts": [
                {"testcases": [_testcase(step, exercise.language) for step in case]} for case in cases
            ],
        }
        for function, cases in exercise.cases(seed).items()
    ]
    text = yaml.dump(suite, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=10_000)
    return f"# troef lesson export {exercise.name} FOLDER --seed {seed}\n{text}"


def _testcase(step: Step, language: Language) -> dict[str, object]:
    portable = f"{step.variable} = {step.portable}" if step.variable else step.portable
    code = portable or {language.name: step.code}
    if step.must == "return":
        is_plain = step.expected is not None and not isinstance(step.expected, tuple)
        return {"expression": code, "return": step.expected if is_plain else _Expression(repr(step.expected))}
    if step.must != "raise":
        return {"statement": code}
    # TESTed compares a type by its name, and so would turn down JavaScript's RangeError.
    typed = {"message": step.expected, "types": {language.name: language.error}}
    return {"statement": code, "exception": typed if language is PYTHON else step.expected}
