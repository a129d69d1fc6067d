"""Lists of whole Omaha hands, such as `AsAhKsKh, JdTd9c8c:0.5`."""

import re
from collections.abc import Mapping

from troef._support.checks import check_length, two_readings
from troef.cards.pile import cards_in
from troef.errors import NotationError
from troef.poker.games import Game
from troef.poker.ranges.hand_classes import mask_name
from troef.poker.ranges.weights import Weights, split_weight, weighted, without_zeros

# Brackets and commas may stand around and between cards, but not like this: As[Kh,Kd], or AsKs,(AhKh).
_CHOICE = re.compile(r"^[^\[(]*,\(|[\w\])][\[(][^\[\]()]*,|,[^\[\](),]*[\])][\w\[(]")
_TWO_PAIRS = re.compile(r"\W*(?:[2-9TJQKA][cdhs]){2,3}, ?(?:[2-9TJQKA][cdhs]){2,3}\W*", re.IGNORECASE)


def is_notation(text: str, game: Game) -> bool:
    """Whether text with commas, which may read as a row of cards, is a choice of patterns."""
    if _CHOICE.search(text):
        return True
    count = len(cards_in(text))
    if count == game.hole_cards and _TWO_PAIRS.fullmatch(text):
        raise two_readings(text, text.replace(",", ""), re.sub(r"(?i)(?<=[cdhs])(?=,|\W*$)", "*", text))
    return count != game.hole_cards and count != text.count(",") + 1


def read_list(text: str, game: Game) -> Weights | None:
    """None unless the text is nothing but whole hands. Spaces may separate the hands, or the cards of one."""
    check_length("a range", text)
    if "," in text and not is_notation(text, game) and len(hole := cards_in(text)) == game.hole_cards:
        return {hole.mask: 1.0}
    if _CHOICE.search(text):
        return None
    weights: Weights = {}
    for part in re.split(r"[,;\r\n]", text):
        cards = cards_in(part.partition(":")[0])
        whole = cards and len(cards) <= game.hole_cards and len(part.partition(":")[2].split()) < 2
        for token in [part] if whole else part.split():
            try:
                item, weight = split_weight(token)
            except NotationError:
                return None
            if len(hole := cards_in(item)) != game.hole_cards:
                return None
            weights[hole.mask] = weight
    return without_zeros(weights)


def write_list(weights: Mapping[int, float]) -> str:
    return ",".join(weighted(mask_name(mask), weights[mask]) for mask in sorted(weights, reverse=True))
