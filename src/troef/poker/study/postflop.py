"""Grades the decisions after the flop. Each street is solved with its real pot, stacks and bets."""

from __future__ import annotations

import io
import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from typing import Any, NamedTuple
from zipfile import ZipFile

import numpy as np

from troef.cards import Pile
from troef.errors import IllegalError, LimitError
from troef.poker.ranges.range import Range, range_of, weights_of
from troef.poker.solver import Solution, Solver, Spot, read_spot
from troef.poker.solver.postflop.file import DAMAGE
from troef.poker.study.library import Label, Store, key_of
from troef.poker.study.played import NotGradedError, Played
from troef.poker.study.preflop import flop_seats
from troef.poker.study.solutions import solved_spot, spot_key
from troef.poker.study.stakes import Stakes
from troef.poker.tree import FLOP, HOLDEM, NAMED_TREES, Move, Sizes

METHOD = 1
"""Goes up with any change to how a grade is found, so that the library's old ones are found again."""

_TARGETS = {"flop": 0.01, "turn": 0.003, "river": 0.001}
_BETS = {"flop": (33,), "turn": (33, 75), "river": (33, 75, 150)}  # on the street that is graded
_NEAR = 1.4  # A real bet takes the place of a size within this factor.
_SELDOM = 0.02  # What follows a rarer action is only roughly solved, so it is solved again.
_LEAST_WEIGHT = 0.004
_SLACK = 2  # One hand can be this many times further from its best play than the whole strategy is.
_RANGE_ERROR = 0.01  # of the pot: the ranges come from earlier solutions, which have errors of their own
_GUESS_ERROR = 0.08  # The same, once the opponent has done what the solution seldom does.
_MULTIWAY_ERROR = 0.15  # The same, if a third player saw the flop.
_ARRAYS = ("masks", "values", "shares")


class NotSolvedError(Exception):
    """The library does not have a street, and it may not be solved now."""


class PostflopTask(NamedTuple):
    """One player's part in a hand, from the flop on."""

    hand: Played
    seat: int
    hole: Pile
    stakes: Stakes
    ranges: tuple[Range, Range]
    opponent: Mapping[str, Range]
    """By street: a range that replaces the other player's as that street begins."""


class _Work(NamedTuple):
    store: Store
    threads: int | None
    poll: Callable[[], object] | None
    """None if nothing may be solved."""
    title: str


def grade_postflop(
    task: PostflopTask, store: Store, threads: int | None = None, poll: Callable[[], object] | None = None
) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each of the player's acts by number, with the fields of its grade. Without `poll` it solves nothing."""
    hand, seats, ranges = task.hand, flop_seats(task.hand), list(task.ranges)
    work = _Work(store, threads, poll, " v ".join(hand.positions[seat] for seat in seats))
    player, range_error = seats.index(task.seat), _RANGE_ERROR
    for street in range(FLOP, max(act.street for act in hand.acts if act.seat == task.seat) + 1):
        if given := task.opponent.get(HOLDEM.streets[street]):
            ranges[1 - player], range_error = given, _RANGE_ERROR
        try:
            spot, line = _street_spot(hand, street, seats, ranges, task.stakes)
            reading, arrays = _reading(spot, line, player, work)
        except (IllegalError, LimitError) as error:
            raise NotGradedError(f"the {HOLDEM.streets[street]} cannot be solved: {error}") from None
        numbers = [number for number in hand.on(street) if hand.acts[number].seat == task.seat]
        decisions = list(zip(numbers, reading["decisions"], strict=True))
        if len(hand.who_sees(street)) > 2:  # It is solved only to narrow the two ranges that go on.
            decisions, range_error = [], _MULTIWAY_ERROR
        for count, (number, decision) in enumerate(decisions):
            own = _for_hole(task.hole, decision, *(arrays[f"{name}{count}"] for name in _ARRAYS))
            margin = decision["error"] + max(range_error, _GUESS_ERROR * decision.pop("has_strayed"))
            worth = decision.pop("pot_worth")
            yield number, decision | own | {"error": worth * margin}
        ranges = [Range(text) for text in reading["ranges"]]
        range_error = max(range_error, _GUESS_ERROR * reading["has_strayed"])


def _for_hole(hole: Pile, decision: dict[str, Any], masks: Any, values: Any, shares: Any) -> dict[str, Any]:
    if not len(rows := np.flatnonzero(masks == hole.mask)):
        raise NotGradedError("these cards block every hand of the opponent's range")
    labels, own = decision["values"], values[rows[0]].astype(float)
    return {
        "loss": float(own.max() - own[labels.index(decision["action"])]),
        "values": dict(zip(labels, own.tolist(), strict=True)),
        "frequencies": dict(zip(labels, shares[rows[0]].astype(float).round(3).tolist(), strict=True)),
    }


def _street_spot(
    hand: Played, street: int, seats: tuple[int, int], ranges: Sequence[Range], stakes: Stakes
) -> tuple[Spot, list[Move]]:
    board, name = Pile(hand.board[: HOLDEM.board_sizes[street]]), HOLDEM.streets[street]
    if len(board) < HOLDEM.board_sizes[street]:
        raise NotGradedError("the history does not give the board")
    paid = hand.paid_before(street)
    behind = [_chips(stack - spent) for stack, spent in zip(hand.stacks, paid, strict=True)]
    pot, stack = _chips(hand.antes + sum(paid)), min(behind[seat] for seat in seats)
    line = _line_of(hand, street, seats, stack)
    chips: dict[str, Any] = {"stack": stack, "rake": stakes.rake, "rake_cap": stakes.rake_cap}
    if stakes.payouts:
        others = [left for seat, left in enumerate(behind) if seat not in seats]
        chips = {"stacks": [*(behind[seat] for seat in seats), *others], "payouts": stakes.payouts}
    sizes = {**NAMED_TREES["lean"], name: [_sizes(name, player, line, pot) for player in (0, 1)]}
    oop, ip = (_trimmed(hands.without(board)) for hands in ranges)
    spot = read_spot(oop, ip, board=board, pot=pot, sizes=sizes, lines=[line], **chips)  # type: ignore[arg-type]
    return spot, line


def _line_of(hand: Played, street: int, seats: tuple[int, int], stack: Decimal) -> list[Move]:
    """The two seats' acts in whole hundredths of a big blind, with no raise rounded to below the least."""
    line, level, step = list[Move](), Decimal(0), Decimal("0.01")
    for act in (act for act in hand.acts if act.street == street and act.seat in seats):
        if act.kind == "fold" and not level:
            raise NotGradedError("a player folded who could have checked")
        if act.kind not in ("bet", "raise") or level == stack:
            line.append(Move("call" if act.kind == "raise" else act.kind))
            continue
        total = min(max(_chips(act.total), level + step), stack)
        line.append(Move("all-in" if total == stack else act.kind, total))
        level, step = total, total - level
    return line


def _sizes(street: str, player: int, line: Sequence[Move], pot: Decimal) -> Sizes:
    real = [float(100 * move.amount / pot) for move in line[player : player + 1] if move.kind == "bet"]
    kept = [size for size in _BETS[street] if not any(1 / _NEAR < share / size < _NEAR for share in real)]
    return replace(NAMED_TREES["lean"][street], bets=",".join(f"{size}%" for size in kept))


def _chips(amount: float) -> Decimal:
    return Decimal(f"{amount:.2f}")


def _trimmed(hands: Range, least: float = _LEAST_WEIGHT) -> Range:
    """Hands that are hardly ever there would only slow the solver."""
    weights = weights_of(hands)
    most = max(weights.values(), default=1)
    return range_of(
        {mask: round(weight / most, 3) for mask, weight in weights.items() if weight >= least * most}, HOLDEM
    )


def _reading(
    spot: Spot, line: Sequence[Move], player: int, work: _Work
) -> tuple[dict[str, Any], Mapping[str, Any]]:
    """What a street's solution says at each of a player's decisions, for all cards that they could hold."""
    key = key_of([METHOD, spot_key(spot), spot.lines, player])
    if (data := work.store.read(key)) is None or not _is_sound(data):
        if work.poll is None:
            raise NotSolvedError
        data = _read_solution(spot, line, player, work)
        work.store.write(key, data, Label("street"))
    arrays = np.load(io.BytesIO(data))
    return json.loads(arrays["reading"].tobytes()), arrays


def _is_sound(data: bytes) -> bool:
    """Whether the checksums of a stored reading hold. A damaged one is made again."""
    with suppress(*DAMAGE), ZipFile(io.BytesIO(data)) as archive:
        return archive.testzip() is None and "reading.npy" in archive.namelist()
    return False


def _read_solution(spot: Spot, line: Sequence[Move], player: int, work: _Work) -> bytes:
    def solved(spot: Spot) -> Solution:
        solver = Solver(spot, target=_TARGETS[next(iter(spot.sizes))])
        return solved_spot(
            solver,
            work.store,
            title=work.title,
            threads=work.threads,
            report=lambda _: work.poll and work.poll(),
        )

    solution, decisions, arrays = solved(spot), list[dict[str, Any]](), dict[str, Any]()
    is_rough = has_strayed = False
    for count, move in enumerate(line):
        if is_rough:
            solution = solved(solution.spot_after(line[:count], lines=[line]))
        node = solution.node(line[:count])
        is_rough = node.frequencies[str(move)] < _SELDOM
        if node.player != player:
            has_strayed |= is_rough
            continue
        values = solution.values_of_any_hand(line[:count])
        shares = dict(zip((hand.mask for hand in node.hands), node.strategy.T, strict=True))
        best, name = np.eye(len(node.moves)), len(decisions)
        arrays[f"masks{name}"] = np.array([*values], np.int64)
        arrays[f"values{name}"] = np.array(
            [row - row[0] * (node.to_call > 0) for row in values.values()], np.float32
        )
        arrays[f"shares{name}"] = np.array(
            [shares.get(mask, best[row.argmax()]) for mask, row in values.items()], np.float16
        )
        decisions.append(
            {
                "action": str(move),
                "values": node.actions,
                "error": _SLACK * max(solution.exploitability, solution.target),
                "pot_worth": solution.pot_worth * float(node.pot / solution.pot),
                "has_strayed": has_strayed,
                "opponent": str(_trimmed(node.ranges[1 - player], 0.0005)),
                "solution": spot_key(solution.spot),
                "solution_line": ", ".join(node.line),
            }
        )
    ranges = [str(_trimmed(hands)) for hands in solution.ranges_after(line)]
    reading = json.dumps({"decisions": decisions, "ranges": ranges, "has_strayed": has_strayed}).encode()
    np.savez_compressed(stream := io.BytesIO(), reading=np.frombuffer(reading, np.uint8), **arrays)
    return stream.getvalue()
