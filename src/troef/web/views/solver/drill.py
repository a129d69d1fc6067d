"""The drill: a hand dealt from a solution, and what each of the player's choices cost."""

from datetime import date
from typing import Any

from troef.cards.pile import poker_names
from troef.errors import IllegalError
from troef.poker.solver import Solution, action_colors
from troef.poker.study import DrillProgress, Library, Option, Question, Score, deal_hand
from troef.web.views.solver.points import describe


class Drill:
    """Without a library, the score lasts until the server stops."""

    def __init__(self, library: Library | None) -> None:
        self._progress, self._score = library and DrillProgress(library), Score()

    def hand(
        self, solution: Solution, seed: int, player: int | None, moves: list[str], is_answer: bool
    ) -> dict[str, Any]:
        """The hand that the seed deals, after the player's moves. If the last one `is_answer`, it counts."""
        hand, verdicts = deal_hand(solution, seed, player), list[dict[str, Any]]()
        names, node = hand.play_on([])
        for number, move in enumerate(moves, 1):
            if node is None:
                raise IllegalError("there are more moves than this hand has decisions")
            question = hand.question(node)
            option = question.option(move)
            if is_answer and number == len(moves):
                self.count(question, option)
            verdicts.append(describe_question(question) | {"action": option.action})
            names, node = hand.play_on([*names, option.action])
        return describe(solution, solution.spot.line(names)) | {
            "player": hand.player,
            "hole": poker_names(hand.holes[hand.player]),
            "other_hole": [] if node else poker_names(hand.holes[1 - hand.player]),
            "actions": node.actions if node else (),
            "colors": action_colors(node.moves if node else ()),
            "verdicts": verdicts,
            "score": self.score(),
        }

    def count(self, question: Question, option: Option) -> None:
        self._score = self._score.after(question, option)
        if self._progress:
            self._progress.add(question, option)

    def score(self) -> dict[str, Any]:
        """Today's."""
        if self._progress:
            return self._progress.by_day().get(date.today().isoformat(), Score())._asdict()
        return self._score._asdict()


def describe_question(question: Question) -> dict[str, Any]:
    options = [option._asdict() for option in question.options]
    return question._asdict() | {"key": question.key, "options": options}
