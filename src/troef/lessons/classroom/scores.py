"""Turns passed cases into a score from 0 to 1, in which a constant answer earns nothing."""

import math
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from troef._support.checks import listed, quote
from troef.errors import NotationError
from troef.lessons.classroom.cases.steps import Case


def function_score(cases: Sequence[Case], passed: Collection[int]) -> float:
    """Balanced accuracy, adjusted for chance. `passed` has the places of the cases that pass.

    Cases are grouped by the answer that they expect. A constant passes one group at most, so the first
    group's worth counts for nothing: passing all that expect False and half that expect True gives 0.5.
    """
    groups: dict[str, list[bool]] = defaultdict(list)
    for place, case in enumerate(cases):
        answers = (f"{step.must} {step.expected!r}" for step in case if step.must != "run")
        groups[next(answers, "")].append(place in passed)
    shares = sum(sum(group) / len(group) for group in groups.values())
    # Only a method that returns nothing has a single group, and each of its cases needs it to work.
    return shares if len(groups) == 1 else max(0.0, (shares - 1) / (len(groups) - 1))


def check_weights(weights: Mapping[str, float], functions: Collection[str]) -> dict[str, float]:
    """A weight for each function: 1 unless given."""
    for name, weight in weights.items():
        if name not in functions:
            raise NotationError(f"{quote(name)} is no function of this lesson: name {listed(functions)}")
        if not 0 <= weight < math.inf:
            raise NotationError(f"the weight of {name} must be 0 or more, not {quote(weight)}")
    every = dict.fromkeys(functions, 1.0) | dict(weights)
    if not any(every.values()):
        raise NotationError("every weight is 0: give at least one function more")
    return every
