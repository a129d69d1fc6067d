"""Answers to questions about the nine-card trick."""

from collections.abc import Iterable, Iterator
from typing import Any

from troef import Card, NotationError, TroefError, tricks
from troef._support.checks import quote
from troef.cards.pile import poker_names
from troef.web.views import View

_DUTCH_HELP = "schrijf ze als 7♥ Q♥ 10♠ of 7h Qh Ts, of kies ze uit het spel"


def perform(*, cards: str, language: str) -> dict[str, Any]:
    """The performance for each of the three piles, on these cards or else on nine random ones."""
    try:
        piles = tricks.three_piles(nine := cards or tricks.draw())
    except TroefError:
        if language == "nl":
            raise NotationError(
                f"{quote(cards)} is niet negen verschillende kaarten: {_DUTCH_HELP}"
            ) from None
        raise
    performances = [tricks.perform(nine, choice=choice, language=language) for choice in (1, 2, 3)]
    return {
        "piles": [poker_names(pile) for pile in piles],
        "performances": [
            {
                "card": f"{performance.card:poker}",
                "name": " ".join(word.text for word in performance.words[:-1]).lower(),
                "words": [word.text for word in performance.words],
                "scenes": list(_scenes(performance)),
            }
            for performance in performances
        ],
    }


def _scenes(performance: tricks.Performance) -> Iterator[dict[str, Any]]:
    """What there is to see after each move. Links count these, so their order never changes."""
    letters, last = 0, performance.words[-1].steps[-1]

    def scene(kind: str, hand: Iterable[Card], table: Iterable[Card] = ()) -> dict[str, Any]:
        piles = {"hand": poker_names(hand), "table": poker_names(table)}
        return {"kind": kind, "word": word.text, "letters": letters, **piles}

    yield {"kind": "note"}
    for word in performance.words:
        yield scene("collect" if letters else "gather", word.pile)
        for step in word.steps:
            letters += 1
            yield scene("reveal" if step is last else "letter", step.hand, step.table)


VIEW = View(quick={"perform": perform})
