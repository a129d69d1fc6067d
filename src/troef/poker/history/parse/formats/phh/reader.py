"""Reads PHH, the open hand history format of the University of Toronto Computer Poker Research Group."""

import re
from collections.abc import Iterable, Iterator
from datetime import datetime, time
from decimal import Decimal
from itertools import takewhile
from operator import add, sub

import tomli

from troef._support.checks import listed, one_of, quote, whole_number
from troef.errors import IllegalError, LimitError, NotationError
from troef.poker.amounts import MOST_DECIMALS, Amount, decimals, finest_chip
from troef.poker.games import MOST_PLAYERS, Game, game_named
from troef.poker.history.money import CHIPS, currency_of
from troef.poker.history.parse.audit import Results
from troef.poker.history.parse.builder import RecordBuilder, SeatedHand
from troef.poker.history.parse.formats.base import Format, LineError, Passage
from troef.poker.history.parse.formats.phh.actions import Actions
from troef.poker.history.parse.formats.phh.fields import (
    Fields,
    amounts_of,
    bet_in,
    by_seat,
    numbers_in,
    optional,
    required,
)
from troef.poker.history.parse.formats.phh.headings import HEADING, LONGEST_HAND, hand_starts
from troef.poker.history.parse.formats.phh.winnings import without_returned_bets
from troef.poker.history.parse.players import GameType
from troef.poker.history.record import Setting
from troef.poker.history.replay import Script, check_cards
from troef.poker.history.time_zones import zone_named
from troef.poker.rules.setup import (
    FIXED_LIMIT,
    LIMITS,
    NO_LIMIT,
    POT_LIMIT,
    UNKNOWN_STACK,
    Setup,
    as_stacks,
    check_players,
    matched_antes,
    posted_setup,
)

VARIANTS = {
    "NT": ("holdem", NO_LIMIT),
    "FT": ("holdem", FIXED_LIMIT),
    "NS": ("shortdeck", NO_LIMIT),
    "PO": ("omaha", POT_LIMIT),
    "FO/8": ("omaha-hilo", FIXED_LIMIT),
}
_STUD_AND_DRAW = ("F7S", "F7S/8", "FR", "N2L1D", "F2L3D", "FB")
_LABELS = tuple([f"p{seat + 1}" for seat in range(MOST_PLAYERS)])
DEEPEST_NESTING = 50
_SETTING_FIELDS = (
    "time_zone",
    "time_zone_abbreviation",
    "table",
    "seat_count",
    "seats",
    "_tournament",
    "_bounties",
)
_NO_SETTING = Setting()
_MOST_DIGITS = 3000
_TOO_LARGE = f"values may be nested {DEEPEST_NESTING} deep at most, and numbers have {_MOST_DIGITS:,} digits"

SIGNATURE = re.compile(r"""^[ \t]*["']?(?:variant|starting_stacks|actions)["']?[ \t]*=""", re.MULTILINE)
_STACKS_LINE = re.compile(r"^[ \t]*starting_stacks[ \t]*=", re.MULTILINE)
_TOML_LINE = re.compile(r"""\s*(?:$|[#[]|[\w"'.-]+\s*=)""")
_ONLY_COMMENTS = re.compile(r"(?:\s|#.*)*+")


class Phh(Format):
    keeps_spaces = True

    def detect(self, text: str) -> int | None:
        if "=" not in text or not (field := SIGNATURE.search(text)):
            return None
        # The TOML begins before the field, maybe with a comment that quotes a site's first line.
        before = text[: field.start()].splitlines(keepends=True)
        return field.start() - sum(map(len, takewhile(_TOML_LINE.match, reversed(before))))

    def hand_starts(self, text: str) -> list[int]:
        return hand_starts(text)

    def last_start(self, text: str, block: str) -> int:
        """Only a field after it shows that a line is a heading."""
        return max(hand_starts(text[: text.rfind("=") + 1], is_whole=False), default=0)

    def find_hands(self, passage: Passage) -> Iterator[Passage]:
        """The one hand of a `.phh` file has no heading."""
        before, *hands = self.split(passage)
        if not _ONLY_COMMENTS.fullmatch(before.text):
            yield before
        yield from hands

    def parse(self, hand: Passage, builder: RecordBuilder) -> None:
        text, name = hand.text, None
        fields = _read_toml(text)
        if HEADING.match("\n" + text):
            # A table that follows the hand's own is kept as a part of it.
            name = next(iter(fields))
            fields = fields.pop(name) | fields
        builder.id = str(fields.get("_id", fields.get("hand", name or ""))) or None
        if text.count("starting_stacks") > 1 and len(_STACKS_LINE.findall(text)) > 1:
            raise NotationError("several hands share a heading: give each its own, such as [2]")
        _tell(fields, builder)


def _read_toml(text: str) -> Fields:
    """Each hand is parsed alone, so that a fault costs one hand."""
    if len(text) > LONGEST_HAND:  # TOML's dotted keys can take a thousand times their size in memory.
        raise LimitError(f"a hand in PHH may have {LONGEST_HAND:,} characters at most")
    try:
        fields = tomli.loads(text, parse_float=Decimal)
        # Few hands have enough text or punctuation to be at fault, and the check is slow.
        if len(text) > _MOST_DIGITS or sum(map(text.count, "[{.")) > DEEPEST_NESTING:
            _check_size(fields.values())
    except tomli.TOMLDecodeError as error:
        raise LineError(f"this is not valid TOML: {error.msg[:200]}", error.lineno - 1) from None
    except (RecursionError, ValueError, ArithmeticError):
        raise LimitError(_TOO_LARGE) from None
    return fields


def _tell(fields: Fields, builder: RecordBuilder) -> None:
    setup = _setup(fields)
    actions = Actions(setup, required(fields, "actions", list))
    dealt = actions.dealt()
    check_cards(setup, dealt)
    if (chip := _chip(fields, setup, actions)) != setup.chip:
        setup = setup._replace(chip=chip)
    results = _stated_results(fields, setup, actions) if actions.is_complete else Results()
    players = _players(fields, len(setup.stacks))
    site, builder.hero = optional(fields, "_site", str), optional(fields, "_hero", str)
    builder.site, builder.time = site or optional(fields, "venue", str), _time(fields)
    builder.identity = (site, builder.id) if site and "_id" in fields else sorted(fields.items())
    builder.phh, unit = fields, _unit(fields)
    builder.describe(GameType(setup.game, setup.limit, tuple(map(Decimal, _stakes(fields, setup))), unit))
    script = Script(
        _LABELS, tuple(actions.lines), actions.is_complete, early_board=_early_board(fields, setup)
    )
    builder.adopt(
        SeatedHand(players, setup, dealt, tuple(actions.turns), script, _setting(fields, len(players))),
        actions.ledger,
        actions.live,
        results,
    )


def _check_size(values: Iterable[object], depth: int = 0) -> None:
    """Refuses what could not be printed or written again."""
    for value in values:
        if type(value) is int and value.bit_length() > 4 * _MOST_DIGITS:
            raise LimitError(_TOO_LARGE)
        if type(value) is list or type(value) is dict:
            if depth == DEEPEST_NESTING:
                raise LimitError(_TOO_LARGE)
            _check_size(value.values() if type(value) is dict else value, depth + 1)


def _variant(fields: Fields) -> tuple[Game, str]:
    code = required(fields, "variant", str)
    if "_game" in fields:
        return game_named(fields["_game"]), one_of("_limit", fields.get("_limit"), LIMITS)
    if code in _STUD_AND_DRAW:
        raise NotationError(f"the variant {code} is a stud or draw game, and those are not supported")
    if code not in VARIANTS:
        raise NotationError(
            f"the variant {quote(code)} is not supported: Troef reads {listed(VARIANTS, 'and')}"
        )
    game, limit = VARIANTS[code]
    return game_named(game), limit


def _setup(fields: Fields) -> Setup:
    game, limit = _variant(fields)
    stacks = as_stacks(required(fields, "starting_stacks", list))
    players = len(stacks)
    check_players(players, game)
    antes = amounts_of("antes", by_seat(fields, "antes", players))
    # PokerKit marks the blind of a player who joins late by a minus sign.
    signed = numbers_in(fields, "blinds_or_straddles", players)
    if players == 2:
        antes, signed = antes[::-1], signed[::-1]
    blinds = amounts_of("blinds_or_straddles", map(abs, signed))
    late = tuple([seat for seat, blind in enumerate(signed) if blind < 0])

    nothing: tuple[Amount, ...] = (0,) * players
    live, dead = nothing, tuple(map(min, antes, stacks))
    if "_dead_antes" in fields:
        dead = tuple(map(min, dead, amounts_of("_dead_antes", by_seat(fields, "_dead_antes", players))))
        live = matched_antes([min(a, s) - d for a, s, d in zip(antes, stacks, dead, strict=True)], stacks)
    elif optional(fields, "ante_trimming_status", bool):
        live, dead = matched_antes(antes, stacks), nothing

    fixed = limit == FIXED_LIMIT
    small = bet_in(fields, "small_bet" if fixed else "min_bet")
    big = bet_in(fields, "big_bet") if fixed else small
    cap = whole_number("_cap", fields["_cap"], 1) if fixed and "_cap" in fields else None
    return posted_setup(
        game, limit, stacks, live, dead, blinds, small_bet=small, big_bet=big, cap=cap, late=late
    )


def _chip(fields: Fields, setup: Setup, actions: Actions) -> Amount:
    amounts = (*setup.amounts(), *actions.raises)
    if "_chip" not in fields:
        return finest_chip(amounts)
    chip = bet_in(fields, "_chip")
    if any(amount % chip for amount in amounts if amount != UNKNOWN_STACK):
        raise IllegalError(f"not every amount can be made of the _chip, {chip}")
    return chip


def _early_board(fields: Fields, setup: Setup) -> int:
    size = optional(fields, "_early_board", int) or 0
    if size not in setup.game.board_sizes:
        raise NotationError(f"_early_board must be {listed(setup.game.board_sizes)}, not {quote(size)}")
    return size


def _stakes(fields: Fields, setup: Setup) -> tuple[Amount, ...]:
    if "_stakes" in fields:
        stakes = amounts_of("_stakes", required(fields, "_stakes", list))
        if not 1 <= len(stakes) <= 2 or not all(stakes):
            raise NotationError("_stakes must be one or two amounts above 0")
        return stakes
    return usual_stakes(setup)


def usual_stakes(setup: Setup) -> tuple[Amount, ...]:
    """The stakes as far as the forced bets tell them."""
    if setup.limit == FIXED_LIMIT:
        return setup.small_bet, setup.big_bet
    blinds = [blind for seat, blind in enumerate(setup.blinds[:2]) if blind and seat not in setup.late]
    is_pair = len(blinds) == 2 and min(blinds) <= setup.small_bet
    return tuple(sorted(blinds)) if is_pair else (setup.small_bet,)


def _stated_results(fields: Fields, setup: Setup, actions: Actions) -> Results:
    paid = tuple(map(actions.ledger.spent, range(len(setup.stacks))))
    cash_outs = _results(fields, "_cash_outs", len(paid))
    if not (won := _stated_winnings(fields, setup, actions, paid, cash_outs)):
        return Results()
    return Results(won, cash_outs, amounts_of("_pots", optional(fields, "_pots", list) or ()))


def _stated_winnings(
    fields: Fields, setup: Setup, actions: Actions, paid: tuple[Amount, ...], cash_outs: tuple[Amount, ...]
) -> tuple[Amount, ...]:
    ends = () if UNKNOWN_STACK in setup.stacks else _results(fields, "finishing_stacks", len(paid))
    if ends:
        won = map(add, map(sub, ends, setup.stacks), paid)
        return tuple(map(sub, won, cash_outs) if cash_outs else won)
    winnings = _results(fields, "winnings", len(paid))
    if not any(winnings):
        return ()
    venue = "" if "_site" in fields else str(fields.get("venue"))  # Troef's own winnings hold no such bet.
    return without_returned_bets(winnings, setup, actions, venue)


def _results(fields: Fields, key: str, players: int) -> tuple[Amount, ...]:
    """A field that may have been worked out in floats; nothing if it is not there."""
    values = numbers_in(fields, key, players) if key in fields else ()
    return tuple(
        [round(v, MOST_DECIMALS) if type(v) is Decimal and decimals(v) > MOST_DECIMALS else v for v in values]
    )


def _players(fields: Fields, players: int) -> tuple[str, ...]:
    """Names that are all different."""
    names = by_seat(fields, "players", players) if "players" in fields else [""] * players
    if set(map(type, names)) != {str}:
        raise NotationError(f"players must hold names in quotes, not {quote(names)}")
    if all(names) and len(set(names)) == players:
        return tuple(names)
    marked = [f"{name} (p{seat})" if name else f"p{seat}" for seat, name in enumerate(names, 1)]
    kept = [
        name if name and names.count(name) == 1 else mark for name, mark in zip(names, marked, strict=True)
    ]
    return tuple(kept if len(set(kept)) == players else marked)


def _unit(fields: Fields) -> str:
    unit = optional(fields, "_unit", str) or optional(fields, "currency", str)
    return unit or currency_of(optional(fields, "currency_symbol", str) or CHIPS)


def _setting(fields: Fields, players: int) -> Setting:
    """No result depends on these fields, so one of the wrong kind is passed over."""
    if fields.keys().isdisjoint(_SETTING_FIELDS):
        return _NO_SETTING
    zone, abbreviation, table, size, seats, tournament, bounties = map(fields.get, _SETTING_FIELDS)
    has_seats = type(seats) is list and [*map(type, seats)] == [int] * players
    return Setting(
        next((name for name in (zone, abbreviation) if type(name) is str and zone_named(name)), None),
        None if table is None else str(table),
        size if type(size) is int else None,
        None if tournament is None else str(tournament),
        tuple(fields["seats"]) if has_seats else (),
        tuple(map(Decimal, numbers_in(fields, "_bounties", players))) if bounties else (),
    )


def _time(fields: Fields) -> datetime | None:
    if "day" not in fields or "month" not in fields or "year" not in fields:
        return None
    year, month, day = (required(fields, key, int) for key in ("year", "month", "day"))
    try:
        return datetime.combine(datetime(year, month, day), optional(fields, "time", time) or time())
    except (ValueError, OverflowError) as error:
        raise NotationError(f"the date or the time is wrong: {error}") from None
