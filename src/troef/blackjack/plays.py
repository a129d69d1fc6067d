"""Index plays, and what a counter does with them and a chart."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, NamedTuple

from troef import _kernel
from troef._support.checks import one_of, quote, whole_number
from troef.blackjack.analysis import first_hands
from troef.blackjack.notation import LETTERS, Faces, letter_of, read_up_card
from troef.blackjack.rules import Action, Rules, legal_actions
from troef.blackjack.strategy import Chart, Spot, charlie_row, chart_action, total_name
from troef.errors import IllegalError, LimitError, NotationError

MOST_PLAYS = 2000

_HAND = re.compile(r"\s*(hard|soft|pair)\s*([0-9]{1,2}|[tjqka])\s*", re.IGNORECASE | re.ASCII)
_TOTALS = {"hard": range(4, 21), "soft": range(12, 21)}
_RULE_FOR = {Action.DOUBLE: "double_on", Action.SPLIT: "max_hands", Action.SURRENDER: "surrender"}


@dataclass(frozen=True, slots=True, init=False, repr=False)
class IndexPlay:
    """A choice that goes by the count: `above` from the index up, and `below` under it.

    >>> print(IndexPlay("hard 16", "K", 0, above="stand", below="hit"))
    hard 16 against T: stand from 0 up, else hit
    """

    hand: str
    """Such as `hard 16`, `soft 18` or `pair T`."""
    up: str
    index: int
    above: Action
    below: Action
    worth: float | None = field(compare=False)
    """From `index_plays`: roughly what it adds to the chart, in units a round with bets of 1 to 8."""

    def __init__(
        self,
        hand: str,
        up: Faces,
        index: int,
        *,
        above: Action | str,
        below: Action | str,
        worth: float | None = None,
    ) -> None:
        object.__setattr__(self, "hand", _read_hand(hand))
        object.__setattr__(self, "up", letter_of(read_up_card(up)))
        object.__setattr__(self, "index", read_index("index", index))
        object.__setattr__(self, "above", Action(one_of("above", above, tuple(Action))))
        object.__setattr__(self, "below", Action(one_of("below", below, tuple(Action))))
        object.__setattr__(self, "worth", worth)
        if self.above is self.below:
            raise NotationError(f"above and below are both {self.above}: an index play needs two actions")
        if Action.SPLIT in _actions(self) and not self.hand.startswith("pair"):
            raise IllegalError(f"{self.hand} cannot split: name a pair, as in 'pair 8'")

    def to_dict(self) -> dict[str, Any]:
        """The play as JSON values, which `IndexPlay(**…)` takes back."""
        actions = {"above": str(self.above), "below": str(self.below)}
        return {"hand": self.hand, "up": self.up, "index": self.index, **actions, "worth": self.worth}

    def __str__(self) -> str:
        return f"{self.hand} against {self.up}: {self.above} from {signed(self.index)} up, else {self.below}"

    def __repr__(self) -> str:
        actions = f"above='{self.above}', below='{self.below}'"
        return f"IndexPlay({self.hand!r}, {self.up!r}, {self.index}, {actions})"


class Playbook:
    """A chart with index plays and an insurance index."""

    def __init__(self, chart: Chart, plays: Iterable[IndexPlay] = (), insure: int | None = None) -> None:
        self.chart, self.insure = chart, insure
        self._plays: dict[tuple[str, str], list[IndexPlay]] = defaultdict(list)
        # Surrender is decided first, then a split, then a double. `Action` lists them the other way round.
        for play in sorted(plays, key=lambda play: sorted(-list(Action).index(a) for a in _actions(play))):
            self._plays[play.hand, play.up].append(play)

    def plays_for(self, spot: Spot) -> list[IndexPlay]:
        """The plays that have a say, in the order in which they have it."""
        if charlie_row(self.chart, spot):
            return []
        plays = self._plays.get((f"pair {spot.pair}", spot.up), []) + self._plays.get(
            (spot.name, spot.up), []
        )
        return [play for play in plays if play.above in spot.legal and play.below in spot.legal]

    def decide(self, spot: Spot, count: int) -> tuple[Action, IndexPlay | None]:
        """The action at this count, and the last play that had a say in it."""
        action, decisive = chart_action(self.chart, spot), None
        for play in self.plays_for(spot):
            keeps_split = action is Action.SPLIT and not play.hand.startswith("pair")
            is_settled = decisive is not None or keeps_split or action is Action.SURRENDER
            if action in _actions(play) or not is_settled:
                action, decisive = play.above if count >= play.index else play.below, play
        return action, decisive


class Wonging(NamedTuple):
    """A counter watches a shoe until the count reaches `enter`, and again once it is below `leave`."""

    enter: int
    leave: int

    def plays(self, count: int, was_playing: bool) -> bool:
        return count >= (self.leave if was_playing else self.enter)


PLAY_ALL = Wonging(-_kernel.blackjack.HIGHEST_INDEX, -_kernel.blackjack.HIGHEST_INDEX)


def read_wonging(enter: object, leave: object) -> Wonging:
    """Either count stands for both, if the other is None."""
    counts = [
        read_index(f"the count to {name}", count)
        for name, count in {"enter at": enter, "leave below": leave}.items()
        if count is not None
    ]
    if counts and counts[-1] > counts[0]:
        raise IllegalError(
            f"you would enter at {signed(counts[0])} and leave at once, below {signed(counts[-1])}: "
            "leave at the same count or a lower one"
        )
    return Wonging(counts[0], counts[-1]) if counts else PLAY_ALL


def signed(count: float) -> str:
    return f"{count:+.10g}" if count else "0"


def read_index(name: str, index: object) -> int:
    return whole_number(name, index, -_kernel.blackjack.HIGHEST_INDEX, _kernel.blackjack.HIGHEST_INDEX)


def read_plays(indices: Iterable[IndexPlay], rules: Rules) -> tuple[IndexPlay, ...]:
    """The plays, if the rules allow each and none contradicts another."""
    is_list = isinstance(indices, Iterable) and not isinstance(indices, str)
    plays = tuple(islice(indices, MOST_PLAYS + 1)) if is_list else ()
    if not is_list or not all(isinstance(play, IndexPlay) for play in plays):
        raise NotationError(f"indices must be a list of blackjack.IndexPlay, not {quote(indices)}")
    if len(plays) > MOST_PLAYS:
        raise LimitError(f"indices may have {MOST_PLAYS:,} plays at most")
    hands = {total_name(hand.is_soft, hand.total): hand for hand in first_hands()}
    hands |= {f"pair {letter_of(hand.cards[0])}": hand for hand in first_hands() if hand.is_pair}
    earlier: dict[object, IndexPlay] = {}
    for play in plays:
        legal = legal_actions(rules, hands[play.hand], 1, LETTERS.index(play.up) + 1)
        for action in (*_actions(play), *[Action.SPLIT] * play.hand.startswith("pair")):
            if action not in legal:
                rule = _RULE_FOR[action]
                raise IllegalError(
                    f"{play.hand} against {play.up} may not {action} where {rule} is {getattr(rules, rule)}: "
                    "leave that play out, or change the rule"
                )
        other = earlier.setdefault((play.hand, play.up, frozenset(_actions(play))), play)
        if other != play:
            raise IllegalError(f"two plays make one choice, so keep one: '{other}' or '{play}'")
    return plays


def _actions(play: IndexPlay) -> tuple[Action, Action]:
    return play.above, play.below


def _read_hand(hand: object) -> str:
    if isinstance(hand, str) and (match := _HAND.fullmatch(hand)):
        kind, sign = match[1].lower(), match[2].upper()
        if kind == "pair" and sign in (*LETTERS, "10", "J", "Q", "K"):
            return f"pair {letter_of(read_up_card(sign))}"
        if sign.isdigit() and int(sign) in _TOTALS.get(kind, ()):
            return f"{kind} {int(sign)}"
    raise NotationError(
        f"{quote(hand)} is not a hand for an index play: give 'hard 4' to 'hard 20', 'soft 12' to 'soft 20', "
        "or a pair, such as 'pair T'"
    )
