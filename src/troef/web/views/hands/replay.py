"""A hand as the replayer takes it."""

from typing import Any

from troef.cards.pile import poker_names
from troef.poker.amounts import json_number
from troef.poker.games import GAMES
from troef.poker.history import Record


def replay(record: Record) -> dict[str, Any]:
    net, expected, shown = record.net, record.expected_net, record.shown_hands()
    seats = [
        {
            "player": name,
            "position": position,
            "hole": poker_names(hole),
            "net": json_number(net[name]),
            "expected_net": json_number(expected[name]),
            "made": [str(hand.category) for hand in shown.get(seat, ())],
        }
        for seat, (name, position, hole) in enumerate(
            zip(record.players, record.positions, record.holes, strict=True)
        )
    ]
    return {
        "id": record.id,
        "ref": record.ref,
        "site": record.site,
        "time": record.time and record.time.isoformat(),
        "title": f"{record.game_label} {record.unit}",
        "hero": record.hero,
        "game": record.game,
        "hole_cards": GAMES[record.game].hole_cards,
        "big_blind": json_number(record.big_blind),
        "rake": None if record.rake is None else json_number(record.rake),
        "seats": seats,
        "steps": [step.to_dict() for step in record.steps()],
    }
