"""A hand as the steps of a replay. Each step has all that the table then shows."""

from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from functools import cache
from typing import Any

from troef import Pile, TroefError, poker
from troef.cards.pile import poker_names
from troef.poker.amounts import Amount, json_number
from troef.poker.games import GAMES
from troef.poker.history import Record
from troef.poker.history.all_in import equities
from troef.poker.history.record import facts_of
from troef.poker.history.stats.tables import game_label
from troef.poker.rules.ledger import Ledger


def replay(record: Record) -> dict[str, Any]:
    game, net, expected = GAMES[record.game], record.net, record.expected_net
    seats = [
        {
            "player": name,
            "position": position,
            "hole": poker_names(hole),
            "net": json_number(net[name]),
            "expected_net": json_number(expected[name]),
            "made": _made(record, seat),
        }
        for seat, (name, position, hole) in enumerate(
            zip(record.players, record.positions, record.holes, strict=True)
        )
    ]
    return {
        "id": record.id,
        "site": record.site,
        "time": record.time and record.time.isoformat(),
        "title": f"{game_label(record.game, record.limit, record.stakes)} {record.unit}",
        "hero": record.hero,
        "hole_cards": game.hole_cards,
        "big_blind": json_number(record.big_blind),
        "rake": json_number(record.rake or 0),
        "seats": seats,
        "steps": list(_steps(record)),
    }


def _steps(record: Record) -> Iterator[dict[str, Any]]:
    game, holes, live = GAMES[record.game], record.holes, set(range(len(record.players)))
    bets: list[Amount] = list(Ledger.opened(facts_of(record).setup).bets)

    @cache
    def shares(known: tuple[int, ...], board: Pile) -> dict[int, float]:
        return dict(
            zip(known, equities(game, [tuple(holes[seat]) for seat in known], list(board)), strict=True)
        )

    def step(kind: str, **more: Any) -> dict[str, Any]:
        known = tuple(seat for seat in sorted(live) if len(holes[seat]) == game.hole_cards)
        return more | {
            "kind": kind,
            "board": poker_names(street.board),
            "pot": json_number(pot),
            "stacks": list(map(json_number, stacks)),
            "bets": list(map(json_number, bets)),
            "live": sorted(live),
            "equities": shares(known, street.board) if street.equities and len(known) > 1 else {},
        }

    for street in record.streets():
        pot, stacks = street.pot, list(street.stacks)
        yield step("street", name=street.name, run=street.run)
        for _, seat, kind, amount, total in street.turns:
            pot, stacks[seat], bets[seat] = pot + amount, stacks[seat] - amount, total
            live -= {seat} if kind == "fold" else set()
            told = json_number(total if kind == "raise" else amount)
            yield step(kind, seat=seat, amount=told, all_in=bool(amount and not stacks[seat]))
        for seat, amount in street.returned.items():
            pot, stacks[seat] = pot - amount, stacks[seat] + amount
            bets[seat] -= min(amount, Decimal(bets[seat]))  # Some of it may be an ante.
            yield step("return", seat=seat, amount=json_number(amount))
        bets = [0] * len(bets)
    pot, net = record.pot, record.net
    stacks = [stack + net[name] for stack, name in zip(record.starting_stacks, record.players, strict=True)]
    yield step("result") | {"equities": {}}


def _made(record: Record, seat: int) -> list[str]:
    """What a hand that was shown down made on each board."""
    if (
        seat in record.live
        and len(record.live) > 1
        and len(record.holes[seat]) == GAMES[record.game].hole_cards
    ):
        with suppress(TroefError):  # The board may not be known.
            return [
                str(poker.best_hand(record.holes[seat], board=board, game=record.game).category)
                for board in record.boards
            ]
    return []
