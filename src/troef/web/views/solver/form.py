"""The solver's form: from its texts to a spot, and back."""

import json
from decimal import Decimal
from hashlib import sha256
from typing import Any, NamedTuple

import msgspec

from troef import Pile, poker
from troef._support.checks import quote
from troef.cards.pile import poker_names
from troef.errors import IllegalError, NotationError
from troef.poker.amounts import Amount, plain, read_in_one_unit, read_rake, read_target, typed_text
from troef.poker.solver import BOARD_SIZES, Solver, Spot, check_target, read_spot
from troef.poker.tree import HOLDEM, STREETS
from troef.web.components import as_range, painted, sound_start
from troef.web.questions import Faults

SEATS = ("oop", "ip")


class Form(msgspec.Struct):
    oop: str
    ip: str
    board: str
    pot: str
    stack: str
    sizes: dict[str, str] = {}
    """By names such as `turn_bets`, and `ip_turn_bets` where the player in position differs."""
    rake: str = ""
    rake_cap: str = ""
    locks: str = ""
    target: str = "0.5%"
    compact: bool = False


class Reading(NamedTuple):
    shown: dict[str, Any]
    """The ranges and the board, as far as they can be read."""
    faults: Faults
    solver: Solver | None = None


def read_form(form: Form, strokes: dict[str, dict[str, float]]) -> Reading:
    """A seat's `strokes` are first painted over its range."""
    faults, spot, shown = Faults(), dict[str, Any](), dict[str, Any]()
    for seat, text in zip(SEATS, (form.oop, form.ip), strict=True):
        with faults.at(seat):
            spot[seat] = as_range(text, HOLDEM)
            if strokes.get(seat):
                spot[seat] = painted(spot[seat], strokes[seat], HOLDEM)
                text = str(spot[seat])
            shown[seat] = {"text": text, "range": spot[seat].to_dict()}
            if not spot[seat]:
                raise NotationError("type a range, or paint one")
    shown["board"] = poker_names(sound_start(form.board, _cards, Pile()))
    with faults.at("board"):
        spot["board"] = _cards(form.board)
        if len(spot["board"]) not in BOARD_SIZES:
            raise IllegalError("give a flop, a turn or a river: 3, 4 or 5 cards")
    for field, text in ("pot", form.pot), ("stack", form.stack):
        with faults.at(field):
            spot[field] = _amount(f"the {field}", text, "0" if "pot" in faults else form.pot)
            if not spot[field]:
                raise NotationError(f"the {field} must be more than 0")
    with faults.at("rake"):
        spot["rake"] = read_rake(form.rake.strip() or "0")
    with faults.at("rake_cap"):
        spot["rake_cap"] = (
            _amount("the rake cap", form.rake_cap, "0" if "pot" in faults else form.pot)
            if form.rake_cap.strip()
            else None
        )
    with faults.at("target"):
        check_target(target := read_target(form.target))
    with faults.at("locks"):
        locks = _locks(form.locks)
    streets = STREETS[max(len(shown["board"]) - BOARD_SIZES[0], 0) :]
    spot["sizes"] = {street: _sizes(form.sizes, street, faults) for street in streets}
    if not faults:
        with faults.at("spot"):
            return Reading(
                shown, faults, Solver(read_spot(**spot, locks=locks), target=target, compact=form.compact)
            )
    return Reading(shown, faults)


def fields_of(spot: Spot) -> dict[str, str]:
    """The fields of a link that give this spot."""
    locks = spot.to_dict()["locks"]
    fields = {seat: str(hands) for seat, hands in zip(SEATS, spot.ranges, strict=True)} | {
        "board": f"{spot.board:poker}",
        "pot": typed_text(spot.pot),
        "stack": typed_text(spot.stack),
        "rake": f"{plain(Decimal(str(spot.rake)).scaleb(2))}%" if spot.rake else "",
        "rake_cap": "" if spot.rake_cap is None else typed_text(spot.rake_cap),
        "locks": json.dumps(locks, separators=(",", ":"), sort_keys=True) if locks else "",
    }
    for street, pair in spot.sizes.items():
        for kind in "bets", "raises":
            first, second = (getattr(sizes, kind) or "none" for sizes in pair)
            fields |= {f"{street}_{kind}": first, f"ip_{street}_{kind}": "" if second == first else second}
    return fields


def key_of(spot: Spot) -> str:
    """The same for one spot however it was typed, so that a link finds its solution."""
    return sha256(json.dumps(fields_of(spot)).encode()).hexdigest()


def _cards(text: str) -> Pile:
    HOLDEM.check_cards(cards := Pile(text))
    return cards


def _amount(name: str, text: str, pot: str) -> Amount:
    """It must be in the unit of the pot."""
    return read_in_one_unit({"the pot": pot, name: text})[-1]


def _locks(text: str) -> dict[str, dict[str, float | str]]:
    try:
        return msgspec.json.decode(text or "{}", type=dict[str, dict[str, float | str]])
    except (msgspec.DecodeError, UnicodeError):
        raise NotationError(f"the locks {quote(text)} cannot be read") from None


def _sizes(texts: dict[str, str], street: str, faults: Faults) -> list[poker.Sizes]:
    pair, chosen = [], dict[str, Any]()
    for prefix in "", "ip_":
        for kind in "bets", "raises":
            field = f"{prefix}{street}_{kind}"
            if field in texts and (texts[field].strip() or not prefix):
                with faults.at(field):
                    typed: dict[str, Any] = {kind: texts[field]}
                    chosen[kind] = getattr(poker.Sizes(**typed), kind)
        pair.append(poker.Sizes(**chosen))
    return pair
