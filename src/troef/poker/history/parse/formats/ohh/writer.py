"""Writes Open Hand History."""

import json
from collections.abc import Iterator
from datetime import UTC
from decimal import Decimal
from operator import sub
from typing import Any

from troef._support.checks import quote
from troef.cards.pile import poker_names
from troef.errors import NotationError
from troef.poker.amounts import Amount, json_number
from troef.poker.history.money import CHIPS, LIMIT_CODES, PLAY_MONEY, TOURNAMENT_CHIPS
from troef.poker.history.parse.formats.base import Passage
from troef.poker.history.parse.formats.ohh.reader import OpenHandHistory
from troef.poker.history.record import Record, error_in, facts_of, money_of
from troef.poker.rules.ledger import Ledger
from troef.poker.rules.pots import side_pots
from troef.poker.rules.setup import FIXED_LIMIT, UNKNOWN_STACK

SPEC_VERSION = "1.4.6"
_CURRENCIES = {PLAY_MONEY: "PM", TOURNAMENT_CHIPS: "T$", CHIPS: "Chips"}


def to_ohh(record: Record) -> str:
    """The hand in Open Hand History, as one line of JSON. In a file, an empty line parts the hands."""
    if not isinstance(record, Record):
        raise NotationError(f"to_ohh takes a Record, not {quote(record)}")
    _check_fits(record)
    setup, setting = facts_of(record).setup, facts_of(record).setting
    numbers = setting.seat_numbers or range(1, len(record.players) + 1)
    time = record.zoned_time
    small, big = (Decimal(0), *record.stakes)[-2:]
    if record.limit == FIXED_LIMIT:
        small, big = small / 2, small
    is_tournament = record.unit == TOURNAMENT_CHIPS
    fields = {
        "spec_version": SPEC_VERSION,
        "site_name": record.site or "",
        "network_name": record.site or "",
        "internal_version": SPEC_VERSION,
        "tournament": is_tournament,
        "tournament_info": {"tournament_number": record.tournament or ""} if is_tournament else None,
        "game_number": record.id or record.ref,
        "start_date_utc": time and time.astimezone(UTC).isoformat().replace("+00:00", "Z"),
        "table_name": setting.table or "",
        "game_type": "OmahaHiLo" if setup.game.has_low else "Omaha" if setup.game.plays_two else "Holdem",
        "bet_limit": {"bet_type": LIMIT_CODES[record.limit], "bet_cap": 0},
        "table_size": setting.table_size or max(numbers),
        "currency": _CURRENCIES.get(record.unit, record.unit),
        "dealer_seat": numbers[-1],
        "small_blind_amount": small,
        "big_blind_amount": big,
        "ante_amount": max(setup.antes),
        "hero_player_id": record.players.index(record.hero) if record.hero else None,
        "flags": ["Run_It_Twice"] * (len(record.boards) > 1) + ["Observed"] * (not record.hero),
        "players": [
            {"id": seat, "seat": numbers[seat], "name": name, "starting_stack": setup.stacks[seat]}
            | ({"player_bounty": record.bounties[seat]} if record.bounties else {})
            for seat, name in enumerate(record.players)
        ],
        "rounds": [{"id": number} | betting for number, betting in enumerate(_rounds(record))],
        "pots": _pots(record),
    }
    hand = {key: value for key, value in fields.items() if value is not None}
    text = json.dumps({"ohh": hand}, default=json_number)
    # The format leaves it to the reader which bets go back, and a site may have rules of its own.
    again = next(OpenHandHistory().read(Passage(record.file, record.line, text)))
    if not isinstance(again, Record) or again.net != record.net:
        raise error_in(record, "Open Hand History cannot express how this hand was paid")
    return text


def _check_fits(record: Record) -> None:
    setup, _, script, *_ = facts_of(record)
    obstacles = {
        "short deck": record.game == "shortdeck",
        "more than four hole cards that are not shown": setup.game.hole_cards
        > max(4, *map(len, record.holes)),
        "a stack that is not known": UNKNOWN_STACK in setup.stacks,
        "a board that is not known": not all(facts_of(record).dealt.board),
        "two boards side by side": script.is_double_board,
        "a flop before the betting": script.early_board,
        "a cap on the betting": "cap" in script.obstacle,
    }
    for obstacle, is_there in obstacles.items():
        if is_there:
            raise error_in(record, f"Open Hand History cannot express {obstacle}")


def _rounds(record: Record) -> Iterator[dict[str, Any]]:
    setup, dealt, *_ = facts_of(record)
    game, stacks = setup.game, list(setup.stacks)

    def action(seat: int, what: str, amount: Amount = 0, **more: Any) -> dict[str, Any]:
        stacks[seat] -= amount
        return {"player_id": seat, "action": what, "amount": amount, "is_allin": not stacks[seat]} | more

    def betting(street: str, cards: list[str], actions: list[dict[str, Any]]) -> dict[str, Any]:
        numbered = [{"action_number": number} | each for number, each in enumerate(actions, 1)]
        return {"street": street.capitalize(), "cards": cards, "actions": numbered}

    holes = [poker_names(hole) for hole in record.holes]
    actions = [action(*post) for post in _posts(record)]
    if added := money_of(record).added:
        actions.append({"action": "Add to Pot", "amount": added})
    actions += [action(seat, "Dealt Cards", cards=hole) for seat, hole in enumerate(holes) if hole]
    for run, board in enumerate(map(poker_names, record.boards)):
        for street, before, size in zip(game.streets, (0, *game.board_sizes), game.board_sizes, strict=False):
            if size <= len(board) and not (run and board[:size] == poker_names(record.boards[0])[:size]):
                turns = [turn for turn in record.turns if turn.street == street and not run]
                actions += [action(turn.seat, turn.kind.capitalize(), turn.amount) for turn in turns]
                yield betting(street, board[before:size], actions)
                actions = []
    if len(record.live) > 1:
        shown = [seat for seat in record.live if holes[seat] and seat not in dealt.mucked]
        actions = [action(seat, "Shows Cards", cards=holes[seat]) for seat in shown]
        yield betting("showdown", [], actions + [action(seat, "Mucks Cards") for seat in dealt.mucked])


def _posts(record: Record) -> Iterator[tuple[int, str, Amount]]:
    setup, positions = facts_of(record).setup, record.positions
    has_dead_blind = facts_of(record).script.obstacle == "a dead blind"
    for seat, (ante, dead) in enumerate(zip(setup.antes, setup.dead, strict=True)):
        if ante:
            yield seat, "Post Ante", ante
        if dead:
            yield seat, "Post Dead" if has_dead_blind else "Post Ante", dead
    blinds = Ledger.opened(setup).bets
    posted = [seat for seat, blind in enumerate(blinds) if blind]
    for seat in posted[::-1] if len(positions) == 2 else posted:
        if seat in setup.late:
            yield seat, "Post Extra Blind", blinds[seat]
        elif positions[seat] == "big blind" or len(posted) == 1:
            yield seat, "Post BB", blinds[seat]
        else:
            is_small = positions[seat] == "small blind" or len(positions) == 2
            yield seat, "Post SB" if is_small else "Straddle", blinds[seat]


def _pots(record: Record) -> list[dict[str, Any]]:
    """A record says what each won in all. The side pots, which fewer can win, take from that first."""
    money, setup = money_of(record), facts_of(record).setup
    bets = list(map(sub, money.paid, setup.dead))
    pots = side_pots(bets, sum(setup.dead) + money.added, record.live)
    sizes = list(money.pots) if len(money.pots) == len(pots) else [amount for amount, _ in pots]
    if sum(sizes) != sum(money.won) or money.cash_outs:  # It is not known which pot the rake came from.
        pots, sizes = [(record.pot, range(len(bets)))], [sum(money.won)]
    left, written = list(money.won), list[dict[str, Any]]()
    for number in reversed(range(len(pots))):
        (amount, seats), size, wins = pots[number], sizes[number], []
        for seat in seats if number else range(len(bets)):
            share = min(left[seat], size) if number else left[seat]
            left[seat], size = left[seat] - share, size - share
            wins += _win(seat, share, money.cash_outs[seat] if money.cash_outs else 0)
        rake = {} if record.rake is None else {"rake": amount - sizes[number]}
        written.insert(0, {"number": number, "amount": amount, **rake, "player_wins": wins})
    return written


def _win(seat: int, won: Amount, extra: Amount) -> list[dict[str, Amount]]:
    """`extra` is what the site paid outside the pot."""
    if extra < 0 or (extra and not won):
        return [{"player_id": seat, "win_amount": 0, "cashout_amount": won + extra}]
    return (
        [{"player_id": seat, "win_amount": won} | ({"bonus_amount": extra} if extra else {})] if won else []
    )
