"""Don Schlesinger's lists of index plays. They name the plays, and Troef finds each index."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from troef._support.checks import listed, quote
from troef.blackjack.plays import MOST_PLAYS, IndexPlay
from troef.blackjack.rules import Action, Rules
from troef.errors import IllegalError, NotationError

ILLUSTRIOUS_18, FAB_4 = "illustrious-18", "fab-4"

_Decision = tuple[str, str, frozenset[Action]]


def _decisions(one: Action, other: Action, ups: dict[str, str]) -> list[_Decision]:
    return [(hand, up, frozenset((one, other))) for hand, cards in ups.items() for up in cards]


LISTS = {
    # The eighteenth is insurance.
    ILLUSTRIOUS_18: [
        *_decisions(Action.STAND, Action.HIT, {"hard 16": "9T", "hard 15": "T"}),
        *_decisions(Action.STAND, Action.HIT, {"hard 13": "23", "hard 12": "23456"}),
        *_decisions(Action.DOUBLE, Action.HIT, {"hard 11": "A", "hard 10": "TA", "hard 9": "27"}),
        *_decisions(Action.SPLIT, Action.STAND, {"pair T": "56"}),
    ],
    FAB_4: _decisions(Action.SURRENDER, Action.HIT, {"hard 15": "9TA", "hard 14": "T"}),
}


class Selection(NamedTuple):
    """So many of the most valuable plays, and those of some lists."""

    top: int = 0
    lists: tuple[str, ...] = ()

    def check(self, rules: Rules) -> None:
        if FAB_4 in self.lists and rules.surrender == "none":
            raise IllegalError("the Fab 4 are surrenders, and these rules have none: allow late surrender")

    def of(self, plays: Iterable[IndexPlay]) -> tuple[IndexPlay, ...]:
        wanted = {decision for name in self.lists for decision in LISTS[name]}
        return tuple(
            play for rank, play in enumerate(plays) if rank < self.top or decision_of(play) in wanted
        )

    def lacking(self, plays: Iterable[IndexPlay]) -> list[str]:
        """The listed plays that have no index: the rules forbid them, or no count changes the best play."""
        found = set(map(decision_of, plays))
        decisions = (decision for name in self.lists for decision in LISTS[name])
        return [f"{hand} against {up}" for hand, up, actions in decisions if (hand, up, actions) not in found]


def decision_of(play: IndexPlay) -> _Decision:
    return play.hand, play.up, frozenset((play.above, play.below))


def read_selection(*texts: str) -> Selection:
    """`illustrious-18,fab-4`, `20` or `all`."""
    names = {name.replace("-", ""): name for name in LISTS} | {"i18": ILLUSTRIOUS_18}
    top, lists = 0, []
    for text in texts:
        for part in re.split(r"[,+]", text) if isinstance(text, str) else [""]:
            word = re.sub(r"(?<=[a-z])[\s_-]", "", part.strip().lower())
            if word in names:
                lists.append(names[word])
            elif re.fullmatch(r"all|[0-9]{1,9}", word):
                top = max(top, MOST_PLAYS if word == "all" else int(word))
            else:
                choices = listed([*LISTS, "a number of plays", "all"])
                raise NotationError(f"{quote(text)} names no index plays: give {choices}")
    return Selection(top, tuple(dict.fromkeys(lists)))
