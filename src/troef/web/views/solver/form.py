"""The solver's form: from its texts to a spot, and back."""

from collections.abc import Sequence
from decimal import ROUND_UP, Context, Decimal
from typing import Any, NamedTuple

import msgspec

from troef import Pile
from troef.cards.pile import poker_names
from troef.errors import IllegalError, NotationError
from troef.poker import Range
from troef.poker.amounts import (
    Amount,
    plain,
    read_in_one_unit,
    read_prizes,
    read_rake,
    read_target,
    typed_text,
)
from troef.poker.solver import BOARD_SIZES, Solution, Solver, Spot, check_target, read_spot
from troef.poker.tournament import read_named_stacks
from troef.poker.tree import HOLDEM
from troef.web.components import as_range, painted, sound_start
from troef.web.questions import Faults
from troef.web.table_form import player_words
from troef.web.views.solver.locks import read_lock_texts, texts_of_json, texts_of_spot
from troef.web.views.solver.sizes import size_fields, sizes_in, streets_left

SEATS = ("oop", "ip")

_LEAST_TARGET = 1e-5
_OF_THE_TREE = ("pot", "stack", "sizes", "lines", "after")


class Form(msgspec.Struct):
    oop: str
    ip: str
    board: str
    pot: str
    stack: str
    sizes: dict[str, str] = {}
    lines: str = ""
    after: str = ""
    stacks: str = ""
    payouts: str = ""
    rake: str = ""
    rake_cap: str = ""
    lock: list[str] = []
    locks: str = ""
    target: str = "0.5%"
    compact: bool = False
    solution: str = ""
    """The key of the solution that was opened, whose tree may not be the one that its sizes give."""


class Reading(NamedTuple):
    shown: dict[str, Any]
    """The ranges, the board and the locks, as far as they can be read."""
    faults: Faults
    solver: Solver | None = None


def read_form(form: Form, strokes: dict[str, list[tuple[str, float]]], opened: Spot | None = None) -> Reading:
    """A seat's `strokes` are first painted over its range."""
    faults, given, shown = Faults(), dict[str, Any](), dict[str, Any]()
    for seat, text in zip(SEATS, (form.oop, form.ip), strict=True):
        with faults.at(seat):
            given[seat] = as_range(text, HOLDEM)
            if strokes.get(seat):
                given[seat] = painted(given[seat], dict(strokes[seat]), HOLDEM)
                text = str(given[seat])
            shown[seat] = {"text": text, "range": given[seat].to_dict()}
            if not given[seat]:
                raise NotationError("type a range, or paint one")
    shown["board"] = poker_names(sound_start(form.board, _cards, Pile()))
    with faults.at("board"):
        given["board"] = _cards(form.board)
        if len(given["board"]) not in BOARD_SIZES:
            raise IllegalError("give a flop, a turn or a river: 3, 4 or 5 cards")
    given |= _chips(form, faults)
    with faults.at("target"):
        check_target(target := read_target(form.target))
    with faults.at("lock"):
        shown["lock"] = form.lock + texts_of_json(form.locks)
        given["locks"] = read_lock_texts(shown["lock"])
    given["sizes"] = sizes_in(form.sizes, streets_left(len(shown["board"])), faults)
    given |= {"lines": list(filter(str.strip, form.lines.splitlines())), "after": form.after}
    if not faults:
        with faults.at("spot"):
            return Reading(shown, faults, Solver(_spot(given, opened), target=target, compact=form.compact))
    return Reading(shown, faults)


def fields_of(spot: Spot) -> dict[str, Any]:
    """The fields of a link that give this spot."""
    return {seat: _range_text(hands) for seat, hands in zip(SEATS, spot.ranges, strict=True)} | {
        "board": f"{spot.board:poker}",
        **chip_fields(spot.pot, spot.stack, spot.rake, spot.rake_cap, spot.stacks, spot.payouts),
        **size_fields(spot.sizes),
        "lines": "\n".join(spot.lines),
        "after": ", ".join(spot.after),
        "lock": texts_of_spot(spot),
        "line": ",".join(spot.after),
    }


def chip_fields(
    pot: Amount,
    stack: Amount,
    rake: float = 0,
    rake_cap: Amount | float | None = None,
    stacks: Sequence[Amount | float] | None = None,
    payouts: Sequence[float] | None = None,
) -> dict[str, str]:
    return {
        "pot": typed_text(pot),
        "stack": typed_text(stack),
        "rake": percent_text(rake) if rake else "",
        "rake_cap": "" if rake_cap is None else number_text(rake_cap),
        "stacks": "; ".join(map(number_text, stacks or ())),
        "payouts": "; ".join(map(number_text, payouts or ())),
    }


def percent_text(share: float) -> str:
    return f"{plain(Decimal(str(share)).scaleb(2))}%"


def number_text(number: Amount | float) -> str:
    return typed_text(Decimal(f"{number:.9f}").normalize())


def opening_fields(solution: Solution, key: str) -> dict[str, Any]:
    """Those of a link that opens this very solution."""
    target = Context(prec=3, rounding=ROUND_UP).create_decimal(str(max(solution.target, _LEAST_TARGET)))
    return fields_of(solution.spot) | {"target": percent_text(float(target)), "solution": key}


def _range_text(hands: Range) -> str:
    """The weights that a solution gives have more digits than anyone reads."""
    return str(Range({hole: float(f"{hands.weight(hole):.4g}") for hole in hands}))


def _spot(given: dict[str, Any], opened: Spot | None) -> Spot:
    if opened and len(opened.board) == len(given["board"]):
        without_locks = {name: value for name, value in given.items() if name != "locks"}
        unlocked, known = read_spot(**without_locks).to_dict(), opened.to_dict()
        if all(unlocked[name] == known[name] for name in _OF_THE_TREE):
            spot = read_spot(**given, tree=opened.tree)
            return opened if fields_of(spot) == fields_of(opened) else spot
    return read_spot(**given)


def _chips(form: Form, faults: Faults) -> dict[str, Any]:
    chips: dict[str, Any] = {}

    def amount(name: str, text: str) -> Amount:
        return read_in_one_unit({"the pot": "0" if "pot" in faults else form.pot, name: text})[-1]

    for field in ("pot",) if form.stacks.strip() else ("pot", "stack"):
        with faults.at(field):
            chips[field] = amount(f"the {field}", getattr(form, field))
            if not chips[field]:
                raise NotationError(f"the {field} must be more than 0")
    with faults.at("stacks"):
        if form.stacks.strip():
            chips["stacks"] = read_named_stacks(player_words(form.stacks))
    with faults.at("payouts"):
        if form.payouts.strip():
            chips["payouts"] = read_prizes(form.payouts)
    with faults.at("rake"):
        chips["rake"] = read_rake(form.rake.strip() or "0")
    with faults.at("rake_cap"):
        if form.rake_cap.strip():
            chips["rake_cap"] = amount("the rake cap", form.rake_cap)
    return chips


def _cards(text: str) -> Pile:
    HOLDEM.check_cards(cards := Pile(text))
    return cards
