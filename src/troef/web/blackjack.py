"""Answers to questions about blackjack."""

from itertools import combinations
from typing import Any

from troef import Card, blackjack
from troef._checks import one_of
from troef.blackjack.layout import legend
from troef.blackjack.notation import Face, letter_of, read_faces, read_up_card
from troef.blackjack.rules import MOST_HANDS
from troef.blackjack.shoe import MOST_DECKS
from troef.blackjack.strategy import CELLS, UP_CARDS
from troef.web.questions import Faults


def setup() -> dict[str, Any]:
    """The limits of the rules, the action in each cell, and a hand for each row of the chart."""
    examples: dict[str, dict[str, str]] = {"hard": {}, "soft": {}, "pairs": {}}
    starts = [blackjack.Hand(cards) for cards in combinations(reversed(UP_CARDS), 2)]
    for start in [*reversed(starts), *(blackjack.Hand([card, card]) for card in UP_CARDS)]:
        if not start.is_blackjack:
            section, row = _row_of(start)
            examples[section][row] = str(start)
    return {
        "most_decks": MOST_DECKS,
        "most_hands": MOST_HANDS,
        "actions": {cell: str(actions[0]) for cell, actions in CELLS.items()},
        "examples": examples,
    }


def table(*, rules: dict[str, Any]) -> dict[str, Any]:
    """The chart and the house edge, or what is wrong with each rule."""
    checked, faults = _read_rules(rules)
    if faults:
        return {"errors": faults}
    chart = blackjack.chart(checked)
    edge = blackjack.house_edge(checked)
    return {"chart": chart.to_dict(), "legend": legend(chart), "house_edge": edge, "errors": faults}


def hand(*, rules: dict[str, Any], hand: str, up: str, seen: str, after_split: bool) -> dict[str, Any]:
    """The cards as they were read, and the advice or what is wrong with each field."""
    checked, faults = _read_rules(rules)
    answer: dict[str, Any] = {"hand": [], "up": [], "advice": None, "errors": faults}
    with faults.at("hand"):
        held = blackjack.Hand(hand)
        answer |= {"hand": list(map(_name, held)), "total": held.total, "soft": held.is_soft}
    with faults.at("up"):
        answer["up"] = [_name(read_up_card(up))]
    with faults.at("seen"):
        read_faces(seen)
    # The seen cards are at fault only if the hand can be played without them.
    for field, gone in ("hand", ""), ("seen", seen):
        if not faults:
            with faults.at(field):
                advice = blackjack.advise(hand, up, checked, seen=gone, after_split=after_split)
    if not faults:
        answer |= {"advice": advice.to_dict(), "cell": [*_row_of(held), letter_of(advice.up)]}
    return answer


def _read_rules(rules: dict[str, Any]) -> tuple[blackjack.Rules, Faults]:
    faults = Faults()
    for name, value in rules.items():
        one_of("a rule", name, blackjack.Rules().to_dict())
        with faults.at(name):
            blackjack.Rules(**{name: value})
    return blackjack.Rules(**{} if faults else rules), faults


def _row_of(held: blackjack.Hand) -> tuple[str, str]:
    if held.is_pair:
        return "pairs", letter_of(held.cards[0])
    return "soft" if held.is_soft else "hard", str(held.total)


def _name(face: Face) -> str:
    return f"{face:poker}" if isinstance(face, Card) else face.letter
