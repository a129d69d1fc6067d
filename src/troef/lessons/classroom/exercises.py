"""The four exercises, as data."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from troef.lessons.classroom.cases import blackjack, holdem, kaarten, kaartspel
from troef.lessons.classroom.cases.steps import Cases, Chance

MATERIAL = Path(__file__).parent

_SEEDED_CASES = 5  # for each function


class Language(NamedTuple):
    name: str
    suffixes: tuple[str, ...]
    error: str = ""
    """The class of the errors that its exercise asks for."""


PYTHON = Language("python", (".py",), "AssertionError")
JAVASCRIPT = Language("javascript", (".js", ".mjs", ".cjs"), "Error")
JAVA = Language("java", (".java",))


class Exercise(NamedTuple):
    name: str
    title: str
    language: Language
    solution: str
    draw_cases: Callable[[Chance], Cases]
    given: tuple[str, ...] = ()
    """The files that students get."""
    probes: tuple[str, ...] = ()
    """The files that only the cases need."""

    def fixed_cases(self) -> Cases:
        """The cases that every seed has. They alone catch each mutant of the model solution."""
        return self.draw_cases(Chance(0, "fixed"))

    def cases(self, seed: int) -> Cases:
        """The fixed cases, and a few from the seed, so that copying the expected answers does not pay."""
        chance, cases = Chance(seed, "seeded"), self.fixed_cases()
        for function, drawn in self.draw_cases(chance).items():
            others = [case for case in drawn if case not in cases[function]]
            cases[function] += chance.some(others)[:_SEEDED_CASES]
        return cases

    def starter_files(self) -> dict[str, str]:
        """What students start from: it compiles, and scores 0."""
        return texts("starters", self.solution) | texts("supplied", *self.given)

    def solution_files(self) -> dict[str, str]:
        """The text of each file of the model solution, by its name."""
        return texts("solutions", self.solution) | texts("supplied", *self.given)

    def supplied_files(self) -> dict[str, str]:
        """What lies beside each submission when it is marked."""
        return texts("supplied", *self.given, *self.probes)


def texts(folder: str, *names: str) -> dict[str, str]:
    return {name: (MATERIAL / folder / name).read_text(encoding="utf-8") for name in names}


EXERCISES = {
    exercise.name: exercise
    for exercise in (
        Exercise("holdem", "Texas Hold 'em", PYTHON, "holdem.py", holdem.cases),
        Exercise("kaarten", "Kaarten", JAVASCRIPT, "kaarten.js", kaarten.cases),
        Exercise(
            "blackjack", "Blackjack", JAVA, "Hand.java", blackjack.cases, ("Kaart.java",), ("Inspectie.java",)
        ),
        Exercise("kaartspel", "Kaart spelletjes", JAVA, "Kaartspel.java", kaartspel.cases),
    )
}
