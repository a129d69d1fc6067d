"""Grades one hand: first what needs only a preflop solution, and later the rest."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any, NamedTuple

from troef.cards import Pile
from troef.errors import IllegalError, LimitError
from troef.poker.amounts import amount_text
from troef.poker.history import POT_TYPES, Record
from troef.poker.history.record import facts_of
from troef.poker.positions import position_group
from troef.poker.ranges import Range
from troef.poker.solver import PreflopPlan
from troef.poker.solver.preflop.flop_model import shipped_model
from troef.poker.study.grades import DecisionGrade, HandGrade
from troef.poker.study.library import Store, key_of
from troef.poker.study.played import NotGradedError, Played, played_from
from troef.poker.study.postflop import METHOD, NotSolvedError, PostflopTask, grade_postflop
from troef.poker.study.preflop import flop_ranges, grade_preflop, translate_to_flop
from troef.poker.study.stakes import Stakes
from troef.poker.study.translation import Solve, translate
from troef.poker.tree import FLOP, HOLDEM

NOT_YET = "it is not graded yet: the time ran out"

_AFTER_MULTIWAY = "where two players go on from a flop between three, their ranges are rough"
_FACING_BEFORE_THE_FLOP = ("an open", "a 3-bet", "a 4-bet or more")


class Grading(NamedTuple):
    """A hand on its way to being graded. Each step gives a new one."""

    grade: HandGrade
    hand: Played | None
    """None if the hand cannot be graded at all."""
    seat: int
    stakes: Stakes
    opponent: Mapping[str, Range]
    ranges: tuple[Range, Range] | None = None
    """At the flop, once they are known."""

    @property
    def question(self) -> str:
        """Stands for all that the grade depends on."""
        return key_of(
            [METHOD, shipped_model().error, self.hand, self.seat, self.grade.hole, self.stakes, self.opponent]
        )

    @property
    def is_done(self) -> bool:
        return not self._waiting()

    @property
    def has_flop_to_solve(self) -> bool:
        return any(each.street != "preflop" for each in self._waiting())

    @property
    def pot(self) -> float:
        """At the player's last decision."""
        return max((decision.pot for decision in self.grade.decisions), default=0)

    def _waiting(self) -> list[DecisionGrade]:
        return [decision for decision in self.grade.decisions if decision.reason == NOT_YET]

    def plans(self) -> list[PreflopPlan]:
        """The preflop solutions that it needs."""
        plans = []
        for decision in self._waiting() if self.hand else ():
            with suppress(NotGradedError, IllegalError, LimitError):
                assert self.hand is not None
                plans.append(
                    translate(self.hand, decision.turn + 1, self.stakes, self.seat).plan
                    if decision.street == "preflop"
                    else translate_to_flop(self.hand, self.stakes).plan
                )
        return plans

    def before_the_flop(self, solve: Solve) -> Grading:
        """It leaves what `solve` cannot give now for later."""
        if self.hand is None:
            return self
        found: dict[int, dict[str, Any]] = {}
        ranges, later = None, [each.turn for each in self._waiting() if each.street != "preflop"]
        for turn in (each.turn for each in self._waiting() if each.street == "preflop"):
            with _noting(found, [turn]):
                found[turn] = grade_preflop(self.hand, turn, Pile(self.grade.hole), self.stakes, solve)
        with _noting(found, later):
            ranges = flop_ranges(self.hand, self.stakes, solve) if later else None
        return self._with(found)._replace(ranges=ranges)

    def after_the_flop(
        self, store: Store, threads: int | None = None, poll: Callable[[], object] | None = None
    ) -> Grading:
        """Without `poll` it solves nothing, and goes as far as the store has the streets."""
        if self.hand is None or self.ranges is None or self.is_done:
            return self
        found: dict[int, dict[str, Any]] = {}
        task = PostflopTask(
            self.hand, self.seat, Pile(self.grade.hole), self.stakes, self.ranges, self.opponent
        )
        with _noting(found, [each.turn for each in self._waiting() if each.street != "preflop"]):
            for turn, fields in grade_postflop(task, store, threads, poll):
                found[turn] = fields
        return self._with(found)

    def _with(self, found: Mapping[int, dict[str, Any]]) -> Grading:
        graded: dict[str, Any] = {"reason": None}
        decisions = [
            replace(each, **graded | found[each.turn]) if each.turn in found else each
            for each in self.grade.decisions
        ]
        return self._replace(grade=replace(self.grade, decisions=tuple(decisions)))


@contextmanager
def _noting(found: dict[int, dict[str, Any]], turns: Sequence[int]) -> Iterator[None]:
    """Gives the reason to those of the turns that have no grade, if the block cannot find one."""
    try:
        yield
    except NotSolvedError:
        pass
    except (NotGradedError, IllegalError, LimitError) as error:
        found |= {turn: {"reason": str(error)} for turn in turns if turn not in found}


def begin(record: Record, seat: int, stakes: Stakes, opponent: Mapping[str, Range]) -> Grading:
    """The hand's decisions, each waiting for its grade or with the reason why it gets none."""
    facts, hole, board = facts_of(record), record.holes[seat], record.boards[0]
    hand, own_seat, reason = None, 0, NOT_YET
    try:
        hand, order = played_from(facts.setup, record.turns, board)
        own_seat = order.index(seat)
        if facts.script.is_double_board or (record.turns and record.turns[0].street != "preflop"):
            raise NotGradedError("it is a bomb pot, or has two boards")
        if len(hole) != HOLDEM.hole_cards:
            raise NotGradedError("the history does not give the player's cards")
        if stakes.payouts and record.unit not in ("tournament chips", "chips"):
            raise NotGradedError("prizes were given, and this is no tournament hand")
    except NotGradedError as error:
        hand, reason = None, str(error)
    decisions = [*_decisions(record, seat, hand.positions if hand else None, order if hand else [], reason)]
    assumes = _assumptions(record, stakes, opponent) if hand else ()
    if hand and len(hand.who_sees(FLOP)) > 2:
        decisions = [_unless_multiway(decision, hand) for decision in decisions]
        assumes += (_AFTER_MULTIWAY,) * any(each.board and each.reason == NOT_YET for each in decisions)
    grade = HandGrade(
        ref=record.ref,
        player=record.players[seat],
        position=position_group(hand.positions[own_seat]) if hand else record.positions[seat],
        hole=f"{hole:poker}",
        unit="prize money" if stakes.payouts else "big blinds",
        assumes=assumes,
        decisions=tuple(decisions),
    )
    return Grading(grade, hand, own_seat, stakes, opponent)


def _unless_multiway(decision: DecisionGrade, hand: Played) -> DecisionGrade:
    players = len(hand.who_sees(HOLDEM.streets.index(decision.street)))
    reason = f"{players} players saw the {decision.street}, and the solver takes two"
    return replace(decision, reason=reason) if decision.board and players > 2 else decision


def _assumptions(record: Record, stakes: Stakes, opponent: Mapping[str, Range]) -> tuple[str, ...]:
    words = [f"the opponent's range on the {street} is the one given" for street in opponent]
    if stakes.payouts:
        words.append("the players at the table are all who are left, and bounties do not count")
    elif record.unit == "tournament chips":
        words.append("tournament hands are graded in chips, as no prizes were given")
    if stakes.rake:
        table = " on ".join(filter(None, ["/".join(map(amount_text, record.stakes)), record.site]))
        cap = "" if stakes.rake_cap is None else f", at most {stakes.rake_cap:g} big blinds"
        words.append(f"the rake at {table} is {100 * stakes.rake:g}%{cap}")
    return tuple(words)


def _decisions(
    record: Record, seat: int, names: Sequence[str] | None, order: Sequence[int], reason: str
) -> Iterator[DecisionGrade]:
    big, pot = record.big_blind, sum(record.antes) + sum(record.blinds)
    told, street, raises, before_the_flop, has_action = list[str](), "preflop", 0, 0, False
    sizes = dict(zip(HOLDEM.streets, HOLDEM.board_sizes, strict=True))
    for number, turn in enumerate(record.turns):
        board = Pile(record.boards[0][: sizes[turn.street]])
        if turn.street != street:
            told.append(f"{Pile(board[sizes[street] :]):poker}")
            street, raises, has_action = turn.street, 0, False
        action = (
            f"{turn.kind} {round(float(turn.total / big), 2):g}"
            if turn.kind in ("bet", "raise")
            else turn.kind
        )
        if turn.seat == seat:
            yield DecisionGrade(
                street=street,
                turn=number,
                action=action,
                board=f"{board:poker}",
                line=", ".join(told),
                pot=round(float(pot / big), 2),
                pot_type=POT_TYPES[min(before_the_flop, 3)]
                if before_the_flop or has_action or board
                else "unopened",
                facing=_facing(street, raises, has_action),
                reason=reason,
            )
        if turn.kind != "fold" or raises:
            told.append(f"{names[order.index(turn.seat)] if names else record.positions[turn.seat]} {action}")
        pot, raises = pot + turn.amount, raises + (turn.kind in ("bet", "raise"))
        before_the_flop, has_action = before_the_flop if board else raises, has_action or turn.kind != "fold"


def _facing(street: str, raises: int, has_action: bool) -> str:
    if street == "preflop":
        return _FACING_BEFORE_THE_FLOP[min(raises, 3) - 1] if raises else "a limp" if has_action else "nobody"
    return ("a check" if has_action else "nobody", "a bet", "a raise")[min(raises, 2)]
