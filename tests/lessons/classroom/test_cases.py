"""Every mutant that changes an answer is caught: by the fixed cases, which every seed and export has."""

import ast

import pytest
import yaml
from lessons.classroom.languages import LESSONS
from lessons.classroom.mutants import survivors

from troef.lessons.classroom.dodona import exercise_files
from troef.lessons.classroom.exercises import EXERCISES
from troef.lessons.classroom.scores import function_score

# A part of the changed line of each mutant that may pass, and how many have it.
SAME_ANSWERS = {
    "holdem": {
        "getalwaarde2int(getalwaarde, 15)": 1,
        "len(kaarten) <= len(set(kaarten))": 1,
        "True and iskaarten(kaarten)": 1,  # which wants a list too
        "= n1 and len(l2) == n2": 2,  # `ispaar` looks again
        "for _, soort in kaarten}) <= 1": 1,
        "[:4] + ": 3,  # no five cards have one value
    },
    "kaarten": {".size < kaarten.length": 1},
    "blackjack": {"!= hand.length": 2, "indexLaatsteKaart <= -1": 1, ">= 11": 2},
    "kaartspel": {
        "values.size() <= ": 3,
        "largestGroup >= ": 2,
        "ordinal() <= 4": 1,
        "i != ": 2,
        "== cards.get(1).getSuit()": 1,
        "c != cards.get(0)).allMatch": 1,
    },
}
# These differ only where the exercise is silent, as docs/teachers.md lists.
LEFT_OPEN = {
    "holdem": {
        "aas: int = 0) -> int | str": 1,
        "n in (0, 14, aas)": 1,
        "n in (1, 15, aas)": 1,
        "len(kaarten) > -1": 1,
        "len(kaarten) >= 0": 1,
        "pass": 1,  # in `get_high_card`, as the two above
        "for getalwaarde, _ in kaarten}) == 1": 1,
        "True and getalwaarde in": 1,
        "True and all(": 1,
    },
    "kaarten": {"const natuurlijk": 9},
    "blackjack": {},
    "kaartspel": {"ACE('A', ": 2, "cards.size() != 5": 2},
}


@pytest.mark.parametrize("lesson", LESSONS)
def test_the_fixed_cases_catch_every_mutant_that_changes_an_answer(lesson, tmp_path):
    count, passing = survivors(EXERCISES[lesson], tmp_path)
    excused = SAME_ANSWERS[lesson] | LEFT_OPEN[lesson]
    assert [line for line in passing if not any(part in line for part in excused)] == []
    assert {part: sum(part in line for line in passing) for part in excused} == excused
    assert count > 80


@pytest.mark.parametrize("lesson", EXERCISES)
def test_every_seed_has_the_fixed_cases_and_some_of_its_own(lesson):
    exercise = EXERCISES[lesson]
    fixed, one, other = exercise.fixed_cases(), exercise.cases(1), exercise.cases(-77)
    assert one == exercise.cases(1) != other
    assert all(drawn[name][: len(cases)] == cases for drawn in (one, other) for name, cases in fixed.items())


class Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
    pass


Loader.add_constructor("!expression", lambda loader, node: ast.literal_eval(node.value))


@pytest.mark.parametrize("lesson", EXERCISES)
def test_the_export_asks_and_expects_what_the_checker_does(lesson):
    def read(testcase):
        code = testcase.get("expression") or testcase["statement"]
        error = testcase.get("exception")
        must = "return" if "return" in testcase else "raise" if error else "run"
        expected = error["message"] if isinstance(error, dict) else error or testcase.get("return")
        code = code[exercise.language.name] if isinstance(code, dict) else code.rpartition(" = ")[2]
        return code.removeprefix("new "), must, repr(expected)

    exercise = EXERCISES[lesson]
    tabs = yaml.load(exercise_files(exercise, 4)["evaluation/suite.yaml"], Loader)["tabs"]
    assert {tab["tab"]: [list(map(read, each["testcases"])) for each in tab["contexts"]] for tab in tabs} == {
        name: [[(s.code.removeprefix("new "), s.must, repr(s.expected)) for s in case] for case in cases]
        for name, cases in exercise.cases(4).items()
    }


def test_no_constant_earns_a_score_and_half_right_is_half():
    for cases in EXERCISES["holdem"].cases(1).values():
        answers = [step.expected for (step,) in cases]
        for constant in set(answers):
            assert function_score(cases, {n for n, answer in enumerate(answers) if answer == constant}) == 0
    cases = EXERCISES["holdem"].fixed_cases()["iskaart"]
    true = [place for place, (step,) in enumerate(cases) if step.expected]
    assert function_score(cases, set(range(len(cases))) - set(true[::2])) == 0.5
