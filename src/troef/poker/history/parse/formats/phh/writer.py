"""Writes PHH. What is written here is a stored format: every later release must read it."""

import json
import re
from collections.abc import Collection, Iterator, Sequence
from datetime import date, datetime, time, timezone
from itertools import starmap
from typing import Any

from troef._support.checks import quote
from troef.cards import Card
from troef.errors import IllegalError, NotationError
from troef.poker.amounts import Amount, finest_chip, plain
from troef.poker.history.parse.formats.phh.fields import Fields
from troef.poker.history.parse.formats.phh.reader import VARIANTS, usual_stakes
from troef.poker.history.record import Record, error_in, facts_of, money_of
from troef.poker.history.time_zones import zone_named
from troef.poker.rules.deal import Deal, dealt_of, setup_of
from troef.poker.rules.setup import FIXED_LIMIT, Setup

_GAME_CODES = {"holdem": "T", "shortdeck": "S"}
_LATE_BLIND = "PHH cannot express the blind of a player who joins late"
_BARE_KEY = re.compile("[A-Za-z0-9_-]+")
_VERBS = {"fold": "f", "check": "cc", "call": "cc"}


def to_phh(
    hand: Deal | Record,
    *,
    players: Sequence[str] | None = None,
    hero: str | None = None,
    time: datetime | None = None,
) -> str:
    """The hand as the text of a `.phh` file. A deal need not be over; its undealt cards are left out.

    `players` names the seats, `hero` says whose history it is, and `time` dates it. A record has its own.
    """
    if isinstance(hand, Record):
        fields = _record_fields(hand)
    elif isinstance(hand, Deal):
        fields = _deal_fields(hand) | ({"finishing_stacks": hand.stacks} if hand.is_over else {})
    else:
        raise NotationError(f"to_phh takes a Deal or a Record, not {quote(hand)}")
    if players is not None:
        seats = len(hand.starting_stacks)
        is_list = isinstance(players, Sequence) and not isinstance(players, str)
        if not is_list or len(players) != seats or not all(isinstance(name, str) for name in players):
            raise NotationError(f"players must be a list of {seats} names, not {quote(players)}")
        fields["players"] = tuple(players)
    if hero is not None:
        if hero not in fields.get("players", ()):
            raise NotationError(f"hero must be one of the players, not {quote(hero)}")
        fields["_hero"] = hero
    if time is not None:
        if not isinstance(time, datetime):
            raise NotationError(f"time must be a datetime, not {quote(time)}")
        if time.tzinfo:
            fields.pop("time_zone", None)
        fields |= _time_fields(time)
    return "".join([_entry(key, value) + "\n" for key, value in fields.items()])


def numbered(number: int, hand: str) -> str:
    """A hand as it stands in a `.phhs` file."""
    return f"[{number}]\n{hand}\n"


def _deal_fields(deal: Deal, folded: Collection[int] = ()) -> Fields:
    """`folded` are the seats that a site says have folded, also those who were all in by then."""
    setup = setup_of(deal)
    if setup.late:
        raise IllegalError(_LATE_BLIND)
    order = -1 if len(setup.stacks) == 2 else 1  # Heads-up, the forced bets are listed in reverse.
    fields = _variant_fields(setup)
    fields["ante_trimming_status"] = not any(setup.dead)
    fields["antes"] = _antes(setup)[::order]
    if any(setup.antes) and any(setup.dead):
        fields["_dead_antes"] = setup.dead
    fields["blinds_or_straddles"] = setup.blinds[::order]
    if setup.limit == FIXED_LIMIT:
        fields |= {"small_bet": setup.small_bet, "big_bet": setup.big_bet}
        fields |= {"_cap": setup.cap} if setup.cap else {}
    else:
        fields["min_bet"] = setup.small_bet
    fields["starting_stacks"] = setup.stacks
    raises = [turn.total for turn in deal.turns if turn.kind not in _VERBS]
    if setup.chip != finest_chip([*setup.amounts(), *raises]):
        fields["_chip"] = setup.chip
    return fields | {"actions": list(_actions(deal, folded))}


def _variant_fields(setup: Setup) -> Fields:
    game = setup.game
    for code, variant in VARIANTS.items():
        if variant == (game.name, setup.limit):
            return {"variant": code}
    # No code of the format is borrowed, so other programs refuse the hand and do not misread it.
    kind = _GAME_CODES.get(game.name) or f"O{game.hole_cards}".removesuffix("4")
    code = setup.limit[0].upper() + kind + ("/8" if game.has_low else "")
    return {"variant": code, "_game": game.name, "_limit": setup.limit}


def _antes(setup: Setup) -> list[Amount]:
    if any(setup.dead):
        return [live + dead for live, dead in zip(setup.antes, setup.dead, strict=True)]
    full = max(setup.antes)
    return [full if ante == stack else ante for ante, stack in zip(setup.antes, setup.stacks, strict=True)]


def _actions(deal: Deal, folded: Collection[int]) -> Iterator[str]:
    holes, board, mucked, withheld = dealt_of(deal)
    game = setup_of(deal).game
    size, sizes = game.hole_cards, game.board_sizes
    hands = [_cards(hole + (None,) * (size - len(hole))) for hole in holes]
    for seat, hand in enumerate(hands, 1):
        yield f"d dh p{seat} {hand}"

    def boards(after: int, until: int) -> list[str]:
        return [f"d db {_cards(board[sizes[n] : sizes[n + 1]])}" for n in range(after, until)]

    reached = 0
    for name, seat, kind, _, total in deal.turns:
        street = game.streets.index(name)
        yield from boards(reached, street)
        yield f"p{seat + 1} {_VERBS.get(kind) or 'cbr ' + plain(total)}"
        reached = street
    in_showdown = deal.live if deal.actor is None and len(deal.live) > 1 else ()
    # Players who are all in show, or give up, before the rest of the board.
    for seat in in_showdown:
        if seat in folded:
            yield f"p{seat + 1} sm"
        elif seat not in mucked + withheld and (deal.is_over or withheld):
            yield f"p{seat + 1} sm {hands[seat]}"
    yield from boards(reached, game.streets.index(deal.street))
    for seat in withheld if in_showdown else ():
        yield f"p{seat + 1} sm {hands[seat] if len(holes[seat]) < size else '??' * size}"
    yield from [f"p{seat + 1} sm" for seat in mucked if seat in in_showdown and seat not in folded]


def _record_fields(record: Record) -> Fields:
    facts = facts_of(record)
    if facts.script.obstacle:
        raise error_in(record, f"PHH cannot express {facts.script.obstacle}")
    if facts.phh is None and facts.setup.late:
        raise error_in(record, _LATE_BLIND)
    deal = record.replay()
    if facts.phh is not None:  # With all its fields it is still the same hand.
        return dict(facts.phh)
    money, setting = money_of(record), facts.setting
    is_number = re.fullmatch("[1-9][0-9]{0,17}", str(record.id))
    gains = zip(record.starting_stacks, record.net.values(), strict=True)
    fields = _deal_fields(deal, [turn.seat for turn in record.turns if turn.kind == "fold"]) | {
        "players": record.players,
        "venue": record.site,
        "hand": int(is_number[0]) if is_number else record.id,
        **(_time_fields(record.time) if record.time else {}),
        "time_zone": getattr(zone_named(setting.time_zone), "key", None),
        "time_zone_abbreviation": setting.time_zone,
        "table": setting.table,
        "seats": setting.seat_numbers,
        "seat_count": setting.table_size,
        "currency" if re.fullmatch("[A-Z]{3}", record.unit) else "_unit": record.unit,
        "winnings": money.won,
        "finishing_stacks": [stack + net for stack, net in gains],
        "_site": record.site,
        "_id": record.id,
        "_hero": record.hero,
        "_tournament": setting.tournament,
        "_bounties": record.bounties,
        "_stakes": None if record.stakes == usual_stakes(setup_of(deal)) else record.stakes,
        "_cash_outs": money.cash_outs or None,
        "_early_board": facts.script.early_board or None,
        "_pots": money.pots or None,
    }
    return {key: value for key, value in fields.items() if value is not None}


def _time_fields(moment: datetime) -> Fields:
    clock = moment.time().replace(microsecond=0)
    fields: Fields = {"year": moment.year, "month": moment.month, "day": moment.day, "time": clock}
    if (offset := moment.utcoffset()) is not None:
        name = moment.tzname() or ""  # Windows spells it out, and some zones have none.
        fields["time_zone_abbreviation"] = name if name.isalpha() else str(timezone(offset))
        if key := getattr(moment.tzinfo, "key", None):
            fields["time_zone"] = key
    return fields


def _cards(cards: Sequence[Card | None]) -> str:
    return "".join([f"{card:poker}" if card else "??" for card in cards])


def _entry(key: str, value: Any) -> str:
    return f"{key if _BARE_KEY.fullmatch(key) else _toml(key)} = {_toml(value)}"


def _toml(value: Any) -> str:
    """Not by tomli-w, which gives a table a heading, as a hand has, and adds a decimal place to 100."""
    match value:
        case str():
            # JSON's escapes are TOML's too. The reader would drop a bare byte-order mark.
            text = json.dumps(value.encode(errors="replace").decode(), ensure_ascii=False)
            return text.replace("\x7f", r"\u007f").replace("\ufeff", r"\ufeff")
        case list() | tuple():
            return f"[{', '.join(map(_toml, value))}]"
        case dict():
            return f"{{{', '.join(starmap(_entry, value.items()))}}}"
        case date() | time():
            return value.isoformat()
    return str(value).lower().replace("infinity", "inf")
