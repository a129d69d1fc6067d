"""Answers to questions about blackjack."""

import math
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from itertools import combinations_with_replacement, cycle
from typing import Any

from troef import Card, Suit, blackjack
from troef._support.checks import one_of
from troef.blackjack.count import COPIES, SYSTEMS
from troef.blackjack.display import legend
from troef.blackjack.notation import Face, letter_of, read_faces, read_up_card
from troef.blackjack.reports import TERMS
from troef.blackjack.rule_table import RULES
from troef.blackjack.strategy import CELLS, UP_CARDS, total_name
from troef.cards.pile import poker_names
from troef.errors import IllegalError
from troef.web import counter
from troef.web.components import sound_start
from troef.web.questions import Faults
from troef.web.views import View

_MOST_DRAWN = 22  # so many cards are bust, whatever they are
_ROWS = {"hard": [*map(str, range(5, 20))], "soft": [*map(str, range(13, 21))], "pairs": list(UP_CARDS)}
_NEAR_CHARLIE = [str(cards) for cards in RULES["charlie"].choices if cards]


def setup() -> dict[str, Any]:
    """The form of the rules, the action in each cell, and the rows of the chart."""
    rules = {
        name: {"usual": usual, "help": RULES[name].help, "choices": list(RULES[name].choices) or None}
        for name, usual in blackjack.Rules().to_dict().items()
    }
    return {
        "rules": rules,
        "actions": {cell: actions[0] for cell, actions in CELLS.items()},
        "rows": _ROWS,
        "terms": TERMS,
        "up_cards": list(UP_CARDS),
        "systems": {name: name.upper() if len(name) == 2 else name.title() for name in SYSTEMS},
    }


def table(*, rules: dict[str, Any]) -> dict[str, Any]:
    """The chart and the house edge, or what is wrong with each rule."""
    checked, faults = _read_rules(rules)
    if faults:
        return {"errors": faults}
    chart = blackjack.chart(checked)
    edge = blackjack.house_edge(checked)
    return {"chart": chart.to_dict(), "legend": legend(chart), "house_edge": edge, "errors": faults}


def cell(*, rules: dict[str, Any], section: str, row: str, up: str, action: str) -> dict[str, Any]:
    """The likeliest hand that shows why the cell says `action`. Hard 12 stands on a 4, but T 2 hits."""
    checked = counter.read_rules(rules)
    one_of("a section of the chart", section, [*_ROWS, *_NEAR_CHARLIE])
    hands = _hands_at(section, row, checked)
    if not hands:
        raise IllegalError("the chart has no such row")
    for held in hands:
        with suppress(IllegalError):  # The up card may be one that the hand needs.
            if blackjack.advise(held.cards, up, checked).best == action:
                return {"hand": str(held)}
    return {"hand": str(hands[0])}


def hand(*, rules: dict[str, Any], hand: str, up: str, seen: str, after_split: bool) -> dict[str, Any]:
    """The cards as they were read, and the advice or what is wrong with each field."""
    checked, faults = _read_rules(rules)
    answer: dict[str, Any] = {"errors": faults}
    with faults.at("hand"):
        faces = sound_start(hand, read_faces, read_faces(""))
        answer["hand"] = _to_draw(faces[:_MOST_DRAWN], reversed(Suit))
        held = blackjack.Hand(hand)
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
        answer |= {"advice": advice.to_dict(), "places": _places(held)}
        if len(held) == 2 and not (held.is_pair or seen.strip() or after_split):
            hands = _hands_at(*_places(held)[0], checked)
            alike = {str(other): blackjack.advise(other.cards, up, checked).best for other in hands}
            answer["alike"] = alike if len(set(alike.values())) > 1 else {}
    return answer


def _read_rules(rules: dict[str, Any]) -> tuple[blackjack.Rules, Faults]:
    faults = Faults()
    for name, value in rules.items():
        one_of("a rule", name, blackjack.Rules().to_dict())
        with faults.at(name):
            blackjack.Rules(**{name: value})
    return blackjack.Rules(**{} if faults else rules), faults


def _places(held: blackjack.Hand) -> list[tuple[str, str]]:
    """The sections and rows that may speak of the hand. One near a Charlie, if any, goes first."""
    if held.is_pair:
        return [("pairs", letter_of(held.cards[0]))]
    near = [(str(len(held)), total_name(held.is_soft, held.total))] if len(held) > 2 else []
    return [*near, ("soft" if held.is_soft else "hard", str(held.total))]


def _hands_at(section: str, row: str, rules: blackjack.Rules) -> list[blackjack.Hand]:
    """The hands of a row that the shoe can deal, the likeliest first."""

    def ways(held: blackjack.Hand) -> int:
        copies = Counter(held.values).items()
        return math.prod(math.comb(COPIES[value - 1] * rules.decks, count) for value, count in copies)

    size = 2 if section in _ROWS else int(section)
    cards = (values for values in combinations_with_replacement(range(10, 0, -1), size) if sum(values) <= 21)
    # An ace is named first.
    hands = (blackjack.Hand(sorted(values, key=lambda value: value != 1)) for values in cards)
    found = (held for held in hands if _places(held)[0] == (section, row) and ways(held))
    return sorted(found, key=ways, reverse=True)


def _to_draw(faces: Iterable[Face], suits: Iterable[Suit]) -> list[str]:
    """Suits do not count, but a picture needs one, so a bare rank takes the next of these."""
    cards = (face if isinstance(face, Card) else Card(face, suit) for face, suit in zip(faces, cycle(suits)))
    return poker_names(cards)


VIEW = View(
    setup=setup,
    quick={"table": table, "hand": hand, "cell": cell},
    slow={"indices": counter.indices, "bets": counter.bets},
)
