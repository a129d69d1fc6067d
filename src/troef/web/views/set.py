"""Answers to questions about Set."""

from collections.abc import Iterable
from typing import Any

from troef import setgame
from troef._support.checks import quote, whole_number
from troef.errors import NotationError, TroefError
from troef.web.views import View

# Links hold these codes, so they never change: `2rsb` is 2 red solid boxes.
_CODES = {card: f"{card.number}{card.color[0]}{card.fill[0]}{card.shape[0]}" for card in setgame.deck()}
_SET_CARDS = {code: card for card, code in _CODES.items()}
_MOST_CLAIMS = len(_CODES)


def setup() -> dict[str, Any]:
    cards = {
        code: {"name": str(card), "color": card.color, "face": card._repr_svg_()}
        for code, card in _SET_CARDS.items()
    }
    return {"cards": cards}


def play(*, seed: int | None, claims: list[list[str]], pick: list[str] | None = None) -> dict[str, Any]:
    """The game after its sound claims and, if it is a set, the pick; if not, the flaws say why."""
    game, refused = setgame.Game(seed=seed), []
    whole_number("the number of claims", len(claims), 0, _MOST_CLAIMS)
    for claim in claims:
        try:
            game = game.claim(_read_codes(claim))
        except TroefError as error:
            refused.append(str(error))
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
        "refused": refused,
    }


def _codes(cards: Iterable[setgame.SetCard]) -> list[str]:
    return [_CODES[card] for card in cards]


def _read_codes(codes: list[str]) -> list[setgame.SetCard]:
    for code in codes:
        if code not in _SET_CARDS:
            raise NotationError(f"{quote(code)} is not a Set card: write 2 red solid boxes as 2rsb")
    return [_SET_CARDS[code] for code in codes]


VIEW = View(setup=setup, quick={"play": play})
