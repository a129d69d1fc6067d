"""A drill's questions, what each answer costs, and the player's progress."""

from __future__ import annotations

import json
import time
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from troef._support.checks import counted
from troef.poker.study.library import Library, key_of
from troef.poker.tree import action_number
from troef.poker.tree.lines import read_move

_ANSWERS_BEFORE_RETURN = 3  # A missed question does not come back while its answer is still on the screen.
_IS_LAST = "rowid IN (SELECT max(rowid) FROM answers GROUP BY key)"


class Option(NamedTuple):
    """One action of a question."""

    action: str
    share: float
    """How often the solution takes it with this hand."""
    value: float
    cost: float
    """The EV that it gives up to the best action; 0 within the solution's error."""


class Question(NamedTuple):
    """A decision with all that its answer needs, so that it can come back without its solution."""

    spot: str
    """The seat and the kind of spot, in words."""
    street: str
    hole: str
    board: str
    line: str
    pot: float
    options: tuple[Option, ...]

    @property
    def key(self) -> str:
        """The same whenever this hand comes to this decision."""
        return key_of([*self[:-1], [option.action for option in self.options]])

    def option(self, word: str) -> Option:
        """The one that a typed action names, which may be short."""
        moves = [move for option in self.options if (move := read_move(option.action))]
        return self.options[action_number(moves, word, "here")]

    def fits(self, street: str | None, spot: str | None) -> bool:
        """Whether it is on this street, and its spot has these words. None leaves either open."""
        return street in (None, self.street) and has_words(self.spot, spot)


def options_of(values: Mapping[str, float], shares: Mapping[str, float], error: float) -> tuple[Option, ...]:
    """An action is judged by what it costs, and not by how often the solution takes it."""
    costs = {action: max(values.values()) - value for action, value in values.items()}
    return tuple(
        Option(action, shares[action], values[action], cost * (cost > error))
        for action, cost in costs.items()
    )


def has_words(text: str, words: str | None) -> bool:
    return all(word in text.casefold() for word in (words or "").casefold().split())


def own_mistakes(library: Library) -> Iterator[Question]:
    """Those of the graded hands in the library."""
    for hand in library.hands_with_mistakes():
        for each in hand.decisions:
            if each.is_mistake and each.values and each.frequencies:
                spot = f"{hand.position}, {each.pot_type} pot, facing {each.facing}"
                with library.reading("grades"):
                    options = options_of(each.values, each.frequencies, each.error or 0)
                yield Question(spot, each.street, hand.hole, each.board, each.line, each.pot, options)


class Score(NamedTuple):
    """Of some answers."""

    decisions: int = 0
    mistakes: int = 0
    cost: float = 0
    """In the units of the solutions."""
    pots: float = 0
    """The same, with each mistake as a share of its pot, which can be compared between solutions."""

    def after(self, question: Question, option: Option) -> Score:
        """With one more answer."""
        more = 1, bool(option.cost), option.cost, option.cost / question.pot
        return Score(*(sum(pair) for pair in zip(self, more, strict=True)))  # type: ignore[arg-type]

    def __str__(self) -> str:
        lost = f", which cost {self.cost:,.4g} in all" if self.mistakes else ""
        return f"{counted(self.decisions, 'decision')} and {counted(self.mistakes, 'mistake')}{lost}"


class DrillProgress:
    """The answers that a library keeps."""

    def __init__(self, library: Library) -> None:
        self._library = library

    def add(self, question: Question, option: Option) -> None:
        """Keeps an answer."""
        row = [time.time(), question.key, option.cost, json.dumps(question._asdict())]
        with self._library.database() as database:
            database.execute("INSERT INTO answers VALUES (?, ?, ?, ?)", row)

    def missed(self) -> list[Question]:
        """The questions whose last answer was wrong, the longest ago first."""
        query = (
            f"SELECT question FROM answers WHERE cost AND {_IS_LAST} "
            "AND (rowid <= (SELECT max(rowid) FROM answers) - ? OR time < ?) ORDER BY rowid"
        )
        with self._library.database() as database:
            rows = database.execute(query, [_ANSWERS_BEFORE_RETURN, time.time() - 600]).fetchall()
        with self._library.reading("drills"):
            return [_question_from(json.loads(text)) for (text,) in rows]

    def mastered(self) -> set[str]:
        """The keys of the questions whose last answer was right."""
        query = f"SELECT key FROM answers WHERE NOT cost AND {_IS_LAST}"
        with self._library.database() as database:
            return {key for (key,) in database.execute(query)}

    def by_day(self) -> dict[str, Score]:
        """The earliest first."""
        query = (
            "SELECT date(time, 'unixepoch', 'localtime') AS day, count(*), total(cost > 0), total(cost), "
            "total(cost / json_extract(question, '$.pot')) FROM answers GROUP BY day ORDER BY day"
        )
        with self._library.database() as database:
            return {
                day: Score(count, int(mistakes), *costs)
                for day, count, mistakes, *costs in database.execute(query)
            }


def _question_from(data: dict[str, Any]) -> Question:
    return Question(**data)._replace(options=tuple(Option(*option) for option in data["options"]))
