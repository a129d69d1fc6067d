"""Answers to questions about Set and the nine-card trick."""

from collections.abc import Iterable, Iterator
from typing import Any

from troef import Card, setgame, tricks
from troef._support.checks import quote
from troef.cards.pile import poker_names
from troef.errors import NotationError

# Links hold these codes, so they never change: `2rsb` is 2 red solid boxes.
_CODES = {card: f"{card.number}{card.color[0]}{card.fill[0]}{card.shape[0]}" for card in setgame.deck()}
_SET_CARDS = {code: card for card, code in _CODES.items()}


def set_cards() -> dict[str, Any]:
    return {
        code: {"name": str(card), "color": card.color, "face": card._repr_svg_()}
        for code, card in _SET_CARDS.items()
    }


def set_game(*, seed: int | None, claims: list[list[str]], pick: list[str] | None = None) -> dict[str, Any]:
    """The game after its claims and, if it is a set, the pick; if not, the flaws say why."""
    game = setgame.Game(seed=seed, claims=map(_read_codes, claims))
    picked = _read_codes(pick or [])
    flaws = setgame.flaws(*picked) if len(picked) == 3 else []
    if picked and not flaws:
        game = game.claim(picked)
    return game.to_dict() | {
        "claims": [_codes(claim) for claim in game.claims],
        "table": _codes(game.table),
        "hint": _codes(game.hint(size=3)),
        "sets": len(setgame.find_sets(game.table)),
        "flaws": [str(flaw) for flaw in flaws],
    }


def _codes(cards: Iterable[setgame.SetCard]) -> list[str]:
    return [_CODES[card] for card in cards]


def _read_codes(codes: list[str]) -> list[setgame.SetCard]:
    for code in codes:
        if code not in _SET_CARDS:
            raise NotationError(f"{quote(code)} is not a Set card: write 2 red solid boxes as 2rsb")
    return [_SET_CARDS[code] for code in codes]


def trick(*, cards: str, language: str) -> dict[str, Any]:
    """The performance for each of the three piles, on these cards or else on nine random ones."""
    nine = cards or tricks.draw()
    performances = [tricks.perform(nine, choice=choice, language=language) for choice in (1, 2, 3)]
    return {
        "piles": [poker_names(pile) for pile in tricks.three_piles(nine)],
        "performances": [
            {
                "card": f"{performance.card:poker}",
                "name": format(performance.card, language),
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
