"""What two cards hold on a board: one made hand, and any number of draws.

The ranks decide most of it, so they are judged once for all suits. `with_suits` then adds the flushes.
"""

from collections.abc import Collection, Iterable, Sequence
from functools import cache
from typing import NamedTuple

from troef._support.checks import check_length, listed, quote
from troef.errors import NotationError
from troef.poker.categories import Category
from troef.poker.games import Game

_PAIRS = ("overpair", "top pair", "pocket pair below top", "middle pair", "weak pair")
_UNPAIRED = ("ace high", "no made hand")
_BELOW_STRAIGHT = ("set", "trips", "two pair", *_PAIRS, *_UNPAIRED)
_STRAIGHT_DRAWS = ("open-ended", "gutshot")
DRAWS = (
    "flush draw",
    *_STRAIGHT_DRAWS,
    "combo draw",
    "pair and draw",
    "overcards",
    "backdoor flush draw",
    "backdoor straight draw",
)
ACE = 12  # Ranks run from 0 for the two, and a set of them is a bit mask.


class MadeHand(NamedTuple):
    made: str
    draws: tuple[str, ...] = ()


def made_names(game: Game) -> list[str]:
    """The strongest first."""
    order = game.ranking.order
    return [*map(str, reversed(order[order.index(Category.STRAIGHT) :])), *_BELOW_STRAIGHT]


def read_names(names: str | Iterable[str], game: Game) -> set[str]:
    """The rows that text such as `top-pair+, flush-draw` asks for. A `+` adds the stronger made hands."""
    if isinstance(names, str):
        check_length("a list of hands to keep", names)
        names = [name for name in names.replace(";", ",").split(",") if name.strip()] or [names]
    elif not isinstance(names, Iterable):
        names = [names]
    made = made_names(game)
    known = {_plain(name): name for name in (*made, *DRAWS)} | {
        "quads": "four of a kind",
        "oesd": "open-ended",
    }
    found: set[str] = set()
    for given in names:
        text = _plain(given) if isinstance(given, str) else ""
        name = known.get(text.removesuffix("+"))
        if name is None:
            choices = listed(each.replace(" ", "-") for each in (*made, *DRAWS))
            raise NotationError(f"{quote(given)} is no made hand or draw: choose from {choices}")
        if text.endswith("+") and name not in made:
            raise NotationError(f"{quote(given)} has a +, but draws have no order: name each one")
        found.update(made[: made.index(name) + 1] if text.endswith("+") else [name])
    return found


def is_among(holding: MadeHand, names: Collection[str]) -> bool:
    return holding.made in names or any(draw in names for draw in holding.draws)


def _plain(name: str) -> str:
    return "".join(name.lower().replace("-", " ").replace("_", " ").split())


class BoardRanks:
    """The ranks on a board, and what two more make with them if there is no flush."""

    def __init__(self, ranks: Sequence[int], game: Game) -> None:
        self._ranks, self._different = list(ranks), sorted(set(ranks), reverse=True)
        self._bits = sum(1 << rank for rank in self._different)
        self._straights = _straights(game.ranking.lowest - 2)
        self._own = self._best(self._ranks, self._bits)

    def straight(self, bits: int) -> int:
        """The place of the best straight among these ranks, from 1 for the lowest; else 0."""
        best = 0
        for place, straight in enumerate(self._straights, 1):
            if bits & straight == straight:
                best = place
        return best

    def holding(self, high: int, low: int) -> MadeHand:
        bits = self._bits | 1 << high | 1 << low
        best = self._best([*self._ranks, high, low], bits)
        if best > self._own:
            return MadeHand(("straight", "full house", "four of a kind")[best[0]])
        if self._own:
            # The board's hand is nobody's. Only beside four of a kind does a kicker play.
            kicks = self._own[0] == 2 and high == ACE and ACE not in self._ranks
            return MadeHand("ace high" if kicks else "no made hand")
        made = self._small_hand(high, low)
        if len(self._ranks) == 5:
            return MadeHand(made)
        overcards = ("overcards",) if made in _UNPAIRED and low > self._different[0] else ()
        return MadeHand(made, self._straight_draw(bits) + overcards)

    def _best(self, ranks: list[int], bits: int) -> tuple[int, ...]:
        """A value that orders straights (0), full houses (1) and fours of a kind (2); else ()."""
        if len(ranks) - bits.bit_count() >= 3:
            (most, first), *rest = sorted({(ranks.count(rank), rank) for rank in ranks}, reverse=True)
            if most == 4:
                return 2, first
            if most == 3:
                return 1, first, max(rank for count, rank in rest if count > 1)
        return (0, place) if (place := self.straight(bits)) else ()

    def _small_hand(self, high: int, low: int) -> str:
        top, second = [*self._different, -1][:2]
        matches = self._ranks.count(high), self._ranks.count(low)
        if high == low:
            if matches[0]:
                return "set"
            return "overpair" if high > top else "pocket pair below top" if high > second else "weak pair"
        if 2 in matches:
            return "trips"
        if all(matches):
            return "two pair"
        if any(matches):
            return (
                "top pair" if top in (high, low) else "middle pair" if second in (high, low) else "weak pair"
            )
        return "ace high" if high == ACE else "no made hand"

    def _straight_draw(self, bits: int) -> tuple[str, ...]:
        outs, backdoor = 0, False
        for straight in self._straights:
            missing = straight & ~bits
            count = missing.bit_count()
            if count > 2 or missing == straight & ~self._bits:
                continue
            if count == 2:
                backdoor = True
            elif not self.straight(self._bits | missing):
                outs |= missing
        if outs:
            return ("open-ended" if outs.bit_count() > 1 else "gutshot",)
        return ("backdoor straight draw",) if backdoor and len(self._ranks) == 3 else ()


@cache
def with_suits(plain: MadeHand, suited: int, board_size: int) -> MadeHand:
    """For a hand without a flush. It has `suited` cards of one of its own suits, with the board."""
    made, draws = plain
    if made not in (*_BELOW_STRAIGHT, "straight") or board_size == 5:
        return plain
    straight_draw, flush_draw = any(draw in _STRAIGHT_DRAWS for draw in draws), suited == 4
    more = {
        "flush draw": flush_draw,
        "combo draw": flush_draw and straight_draw,
        "pair and draw": made in _PAIRS and (flush_draw or straight_draw),
        "backdoor flush draw": suited == board_size == 3,
    }
    return MadeHand(made, (*draws, *(name for name in more if more[name])))


@cache
def _straights(lowest: int) -> list[int]:
    """From the lowest, in which the ace plays low."""
    return [1 << ACE | 0b1111 << lowest, *(0b11111 << low for low in range(lowest, ACE - 3))]
