"""Answers to questions about Set and the nine-card trick."""

from typing import Any

from troef import setgame, tricks
from troef.cards.pile import poker_names


def set_game(*, seed: int | None, claims: list[list[str]], pick: list[str] | None = None) -> dict[str, Any]:
    """The game after its claims and, if it is a set, the pick; if not, the flaws say why."""
    game = setgame.Game(seed=seed, claims=claims)
    flaws = setgame.flaws(*pick) if pick and len(pick) == 3 else []
    if pick and not flaws:
        game = game.claim(pick)
    return game.to_dict() | {
        "flaws": [str(flaw) for flaw in flaws],
        "hint": [str(card) for card in game.hint(size=3)],
        "sets": len(setgame.find_sets(game.table)),
    }


def trick(*, cards: str, language: str) -> dict[str, Any]:
    """The performance for each of the three piles, on these cards or else on nine random ones."""
    nine = cards or tricks.draw()
    performances = [tricks.perform(nine, choice=choice, language=language) for choice in (1, 2, 3)]
    return {
        "piles": [poker_names(pile) for pile in tricks.three_piles(nine)],
        "performances": [performance.to_dict() for performance in performances],
    }
