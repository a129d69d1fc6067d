"""The actions that a player may choose from before the flop."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple, TypeAlias

from troef._support.checks import check_length, one_of, quote
from troef.errors import IllegalError, NotationError
from troef.poker.amounts import Amount
from troef.poker.positions import position_named, positions
from troef.poker.tree.builder import Situation
from troef.poker.tree.nodes import CALL, CHECK, FOLD, Move
from troef.poker.tree.sizes import ALL_IN, Grammar, Size, read_list, rounded

MOST_LIVE = 3
"""At a flop or a showdown."""
CALLS = ("all", "big-blind", "all-in")

TypedSizes: TypeAlias = str | Iterable[str] | Mapping[str, str] | None

_OPEN = Grammar("open", ("bb",), "big blinds such as 2.5, limp")
_RAISE = Grammar(
    "raise", ("x", "%"), "a multiple of the bet that is faced such as 3x, a share of the pot such as 75%"
)
_LEVELS = {"3bet": 1, "4bet": 2, "5bet": 3}  # the raises that each comes after
_CHIP, _DEFAULT_CHIP = Decimal("0.01"), Decimal("0.25")
_DEEP = 40
_COMMITTED = Decimal("0.36")  # A default size of more than this share of the stack gives way to the all-in.


class Choice(NamedTuple):
    """What was typed for some seats and numbers of raises."""

    sizes: tuple[Size, ...] = ()
    has_default: bool = False
    has_limp: bool = False

    def __str__(self) -> str:
        words = [str(size).removesuffix("bb") for size in self.sizes]
        return ",".join(["default"] * self.has_default + words + ["limp"] * self.has_limp) or "none"


_Scope: TypeAlias = tuple[str | None, str | None]  # a position and a level; None stands for all
_DEFAULT, _ONLY_ALL_IN = Choice(has_default=True), Choice((ALL_IN,))


class Menu:
    """Gives each decision of a preflop tree its actions."""

    def __init__(self, players: int, opens: TypedSizes, raises: TypedSizes, calls: str | None) -> None:
        self._seats = positions(players)
        self._opens = _read(opens, _OPEN, self._seats, levels={})
        self._raises = _read(raises, _RAISE, self._seats, _LEVELS)
        is_all_in = all(self._chosen(seat, 0) == _ONLY_ALL_IN for seat in range(players))
        self.calls = one_of("calls", calls or ("all-in" if is_all_in else "all"), CALLS)
        if is_all_in:
            self._raises.setdefault((None, None), _ONLY_ALL_IN)
        if self.calls == "all-in" and any(choice.has_limp for choice in self._opens.values()):
            raise IllegalError("a limp is a call, and calls='all-in' allows none: leave out one of the two")

    def to_dict(self) -> dict[str, str]:
        """The options that make this menu again."""

        def text(choices: Mapping[_Scope, Choice]) -> str:
            scoped = [f"{' '.join(filter(None, scope))}={choice}" for scope, choice in choices.items()]
            return "; ".join(part.removeprefix("=") for part in scoped) or "default"

        return {"opens": text(self._opens), "raises": text(self._raises), "calls": self.calls}

    def __call__(self, situation: Situation) -> list[Move]:
        deal, seat, level = situation.deal, situation.seat, max(situation.level, 1)
        bets, stacks = deal.bets, deal.stacks
        staying = [
            other for other in deal.live if other != seat and (bets[other] >= level or not stacks[other])
        ]
        all_in = sum(not stacks[other] for other in staying)
        entered = {turn.seat for turn in deal.turns if turn.kind != "fold"}
        is_new = seat not in entered and deal.to_call > 0
        # Crowded pots are rare, and would be most of the tree: a fourth player cannot flat, nor a fifth play.
        players = len(entered | {seat})
        if is_new and players > MOST_LIVE + 1:
            return [FOLD]
        totals = self._totals(situation)
        if totals and players > MOST_LIVE and situation.raises > 1:
            totals = [situation.effective]
        # A raise must leave room for the last raiser to call it.
        has_room = all_in + (len(staying) > all_in and situation.raises > 0) < MOST_LIVE
        raises = situation.raises_to(totals) if has_room else []
        if not deal.to_call:  # A check by a small blind as large as the big one could lead to a flop.
            is_barred = self.calls == "all-in" and self._seats[seat] == "SB" and stacks[-1]
            return [FOLD if is_barred else CHECK, *raises]
        is_full = len(staying) >= MOST_LIVE or (is_new and players > MOST_LIVE and deal.raise_range)
        return [FOLD, *[CALL] * (not is_full and self._may_call(situation, is_new)), *raises]

    def _chosen(self, seat: int, raises: int) -> Choice:
        choices, name = self._raises if raises else self._opens, self._seats[seat]
        level = list(_LEVELS)[min(raises, len(_LEVELS)) - 1] if raises else None
        scopes = (name, level), (None, level), (name, None), (None, None)
        return next((choices[scope] for scope in scopes if scope in choices), _DEFAULT)

    def _may_call(self, situation: Situation, is_new: bool) -> bool:
        deal, seat, raises = situation.deal, situation.seat, situation.raises
        if not deal.raise_range:
            return True
        if self.calls == "all-in":
            return False
        if not raises:
            choice = self._chosen(seat, 0)
            has_company = _callers(situation) > 0
            return choice.has_limp or (self._seats[seat] == "SB" and (choice.has_default or has_company))
        if not is_new:
            return True
        if self.calls == "big-blind":
            return raises == 1 and self._seats[seat] == "BB"
        return raises <= 2

    def _totals(self, situation: Situation) -> list[Amount]:
        choice = self._chosen(situation.seat, situation.raises)
        limpers = 0 if situation.raises else _callers(situation)
        totals = [size.total(situation, _CHIP) + limpers for size in choice.sizes]
        if choice.has_default:
            total = self._default_total(situation)
            totals += [situation.effective, *[total] * (total <= _COMMITTED * situation.effective)]
        return totals

    def _default_total(self, situation: Situation) -> Amount:
        """Larger out of position, with deep stacks, and for each player who has called."""
        seat, level, callers = situation.seat, situation.level, _callers(situation)
        is_deep, order = situation.effective >= _DEEP, postflop_order(len(self._seats))
        if not situation.raises:
            if seat < len(self._seats) - 2:
                return Decimal("2.25" if is_deep else 2) + callers
            is_first = order.index(seat) == 0
            return Decimal("2.5" if is_deep else 2) + Decimal("0.5") * is_first + callers
        raiser = next((other for other in situation.deal.live if situation.deal.bets[other] == level), seat)
        is_behind = order.index(seat) > order.index(raiser)
        if situation.raises > 1:
            multiple = "2.2" if is_behind else "2.4"
        elif is_deep:
            multiple = "3.2" if is_behind else "4.5"
        else:
            multiple = "2.75" if is_behind else "3.5"
        return rounded((Decimal(multiple) + Decimal(callers) / situation.raises) * level, _DEFAULT_CHIP)


def postflop_order(players: int) -> list[int]:
    """The seats in their order of action after the flop. Of two players, the small blind has the button."""
    return [1, 0] if players == 2 else [players - 2, players - 1, *range(players - 2)]


def _callers(situation: Situation) -> int:
    """The others who have matched the last raise or, if there is none, the big blind."""
    bets, level = situation.deal.bets, situation.level
    return sum(bets[seat] == level for seat in situation.deal.live) - 1


def _read(
    typed: TypedSizes, grammar: Grammar, seats: Sequence[str], levels: Mapping[str, int]
) -> dict[_Scope, Choice]:
    """`2.5; SB=3,limp`, a list of such texts, or a dict from what stands before each `=`."""
    if isinstance(typed, Mapping):
        typed = [f"{scope}={sizes}" for scope, sizes in typed.items()]
    texts = list(typed) if isinstance(typed, Iterable) and not isinstance(typed, str) else [typed]
    by_scope: dict[_Scope, list[str]] = {}
    for text in () if typed is None else texts:
        if not isinstance(text, str):
            raise NotationError(
                f"{grammar.name} sizes are text, not {quote(text)}: write {grammar.examples}, or all-in"
            )
        check_length(f"the {grammar.name} sizes", text)
        for part in filter(str.strip, text.split(";")) if text.strip() else [""]:
            where, _, what = part.rpartition("=")
            for scope in _scopes(where, seats, levels):
                by_scope.setdefault(scope, []).append(what.lower().strip())
    return {scope: _choice(", ".join(parts), grammar) for scope, parts in by_scope.items()}


def _scopes(text: str, seats: Sequence[str], levels: Mapping[str, int]) -> list[_Scope]:
    named: list[str | None] = []
    counts: list[str | None] = []
    for word in re.findall(r"[^\s,:]+", text.lower()):
        if (level := word.replace("-", "")) in levels:
            counts.append(level)
        elif seat := seat_at(word, seats):
            named.append(seat)
        else:
            raise NotationError(f"{quote(word)} before = must be one of {', '.join([*seats, *levels])}")
    return [(seat, level) for seat in named or [None] for level in counts or [None]]


def seat_at(word: str, seats: Sequence[str]) -> str | None:
    """The position at this table that a word names. Under the gun is whoever is first."""
    name = position_named(word)
    if name not in seats and (name == "UTG" or (name == "BTN" and len(seats) == 2)):
        return seats[0]
    return name if name in seats else None


def _choice(text: str, grammar: Grammar) -> Choice:
    words = r"\b(?:default|limp)\b" if grammar is _OPEN else r"\bdefault\b"
    found = re.findall(words, text)
    if grammar is _OPEN and (unclear := re.search(r"(?<![0-9.])([0-9]),(5|25|75)(?![0-9.])", text)):
        whole, part = unclear.groups()
        raise NotationError(
            f"{quote(unclear[0])} may be '{whole}.{part}' or '{whole}, {part}': write one of those"
        )
    sizes = read_list(re.sub(words, " ", text), grammar)
    for size in sizes:
        if size.unit == "bb" and size.number < 2:
            raise IllegalError(f"an open is 2 big blinds or more, not {size}: write limp for a call")
    return Choice(sizes, "default" in found, "limp" in found)
