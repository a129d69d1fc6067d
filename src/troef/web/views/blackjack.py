"""Answers to questions about blackjack."""

from collections.abc import Iterable
from itertools import combinations, cycle
from typing import Any

from troef import Card, Suit, blackjack
from troef._support.checks import one_of
from troef.blackjack.display import legend
from troef.blackjack.notation import Face, letter_of, read_faces, read_up_card
from troef.blackjack.rules import DOUBLE_TOTALS, MOST_HANDS, SURRENDERS
from troef.blackjack.shoe import MOST_DECKS
from troef.blackjack.strategy import CELLS, UP_CARDS
from troef.cards.pile import poker_names
from troef.web.questions import Faults
from troef.web.views import View

_MOST_DRAWN = 22  # so many cards are bust, whatever they are


def setup() -> dict[str, Any]:
    """The choices for each rule, the action in each cell, and a hand for each row of the chart."""
    rows: dict[str, dict[str, str]] = {"hard": {}, "soft": {}, "pairs": {}}
    starts = [*combinations(reversed(UP_CARDS), 2), *((card, card) for card in UP_CARDS)]
    for start in map(blackjack.Hand, starts):
        if not start.is_blackjack:
            section, row = _row_of(start)
            rows[section].setdefault(row, str(start))
    choices = {
        "decks": list(range(1, MOST_DECKS + 1)),
        "blackjack_pays": ["3:2", "7:5", "6:5", "1:1", "2:1"],
        "double_on": list(DOUBLE_TOTALS),
        "surrender": SURRENDERS,
        "max_hands": list(range(1, MOST_HANDS + 1)),
    }
    actions = {cell: actions[0] for cell, actions in CELLS.items()}
    return {"choices": choices, "actions": actions, "rows": rows, "up_cards": list(UP_CARDS)}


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
    answer: dict[str, Any] = {"errors": faults}
    with faults.at("hand"):
        held = blackjack.Hand(hand)
        answer |= {"hand": _to_draw(held.cards[:_MOST_DRAWN], reversed(Suit))}
        answer |= {"total": held.total, "soft": held.is_soft}
    with faults.at("up"):
        shown = read_up_card(up)
        answer |= {"up": _to_draw([shown], Suit), "column": letter_of(shown)}
    with faults.at("seen"):
        read_faces(seen)
    # The seen cards are at fault only if the hand can be played without them.
    for field, gone in ("hand", ""), ("seen", seen):
        if not faults:
            with faults.at(field):
                advice = blackjack.advise(hand, up, checked, seen=gone, after_split=after_split)
    if not faults:
        answer |= {"advice": advice.to_dict(), "row": _row_of(held)}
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


def _to_draw(faces: Iterable[Face], suits: Iterable[Suit]) -> list[str]:
    """Suits do not count, but a picture needs one, so a bare rank takes the next of these."""
    cards = (face if isinstance(face, Card) else Card(face, suit) for face, suit in zip(faces, cycle(suits)))
    return poker_names(cards)


VIEW = View(setup=setup, quick={"table": table, "hand": hand})
