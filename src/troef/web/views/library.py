"""Answers to the library's view: the solutions, grades and drill results that outlast the server."""

import heapq
from contextlib import suppress
from random import choice
from typing import Any

from troef._support.checks import one_of
from troef.errors import IllegalError
from troef.poker.solver import Solution, memory_text
from troef.poker.study import DrillProgress, Library, Mistake, Question, drill
from troef.web.questions import Faults
from troef.web.views import Host, View
from troef.web.views.preflop import table_fields
from troef.web.views.solver.drill import Drill, describe_question
from troef.web.views.solver.form import opening_fields

_MOST_SOLUTIONS, _MOST_MISTAKES, _MOST_DAYS = 200, 50, 30


class _Answers:
    def __init__(self, library: Library) -> None:
        self._library, self._progress, self._drill = library, DrillProgress(library), Drill(library)
        self._asked: dict[str, Question] = {}

    def contents(self, *, words: str) -> dict[str, Any]:
        """The solutions are those whose title has all the `words`."""
        held = self._library.to_dict()
        entries = [
            entry
            for entry in self._library.entries()
            if all(word in f"{entry.kind} {entry.title}".casefold() for word in words.casefold().split())
        ]
        mistakes = (
            Mistake(hand, decision)
            for hand in self._library.hands_with_mistakes()
            for decision in hand.decisions
            if decision.is_mistake
        )
        costliest = heapq.nlargest(_MOST_MISTAKES, mistakes, key=lambda each: each.decision.loss or 0)
        days = [{"day": day} | score._asdict() for day, score in self._progress.by_day().items()]
        return {
            "folder": held["folder"],
            "size": memory_text(held["solutions"]["bytes"] + held["saved"]["bytes"]),
            "limit": memory_text(held["limit"]),
            "solution_count": len(entries),
            "solutions": [
                each.to_dict() | {"size": memory_text(each.size)} for each in entries[:_MOST_SOLUTIONS]
            ],
            "graded": held["grades"]["count"],
            "mistakes": [each.to_dict() | {"unit": each.hand.unit} for each in costliest],
            "days": days[::-1][:_MOST_DAYS],
            "missed": len(self._progress.missed()),
        }

    def keep(self, *, key: str) -> dict[str, Any]:
        faults = Faults()
        with faults.at("fault"):
            self._library.keep(key)
        return faults

    def link(self, *, key: str) -> dict[str, Any]:
        """The view that shows a solution, and the fields of its link."""
        faults = Faults()
        with faults.at("fault"):
            solution = self._library.open(key)
        if faults:
            return faults
        if isinstance(solution, Solution):
            return {"view": "solver", "fields": opening_fields(solution, key)}
        return {"view": "preflop", "fields": table_fields(solution, key)}

    def question(self, *, kind: str, after: str) -> dict[str, Any]:
        """One that is not yet answered right, and if possible another than the one with the key `after`."""
        if one_of("kind", kind, ("mistakes", "missed")) == "missed":
            questions = self._progress.missed()
        else:
            questions = self._own_mistakes()
        if not questions:
            return {"question": None}
        question = choice([each for each in questions if each.key != after] or questions)
        self._asked[question.key] = question
        return {"question": describe_question(question), "left": len(questions)}

    def answer(self, *, key: str, action: str) -> dict[str, Any]:
        """A question counts once."""
        if question := self._asked.pop(key, None):
            self._drill.count(question, question.option(action))
        return {"score": self._drill.score()}

    def _own_mistakes(self) -> list[Question]:
        """The library's drill goes round until all are mastered, so this is its first round."""
        questions: dict[str, Question] = {}
        with suppress(IllegalError):  # There are none.
            for question in drill(self._library, mistakes=True):
                if not isinstance(question, Question) or question.key in questions:
                    break
                questions[question.key] = question
        return list(questions.values())


def _view(host: Host) -> View:
    if not host.library:
        return View(is_private=True)
    answers = _Answers(host.library)
    names = "contents", "keep", "link", "question", "answer"
    return View(is_private=True, slow={name: getattr(answers, name) for name in names})


VIEW = _view
