"""Draws cards as SVG. A page may restyle them through the CSS variables `--clubs` to `--spades`."""

from collections.abc import Sequence

from troef.cards.card import Card
from troef.cards.ranks import Rank, Suit

_WIDTH, _HEIGHT, _GAP, _PER_ROW = 60, 84, 4, 13

# Each pip fits a square of 20 around the origin. Paths look the same everywhere; fonts do not.
_STEM = "M-1 2q0 6-3 8h8q-3-2-3-8z"
_PIPS = {
    Suit.CLUBS: "".join(f"M{x} {y}a4.6 4.6 0 1 0 .01 0z" for x, y in ((0, -10), (-5, -2.6), (5, -2.6)))
    + "M-2-2v5h4v-5z"
    + _STEM,
    Suit.DIAMONDS: "M0-10Q3.5-4.5 8 0Q3.5 4.5 0 10Q-3.5 4.5-8 0Q-3.5-4.5 0-10z",
    Suit.HEARTS: "M0 10C-3 5-9.5 1-9.5-4C-9.5-10-1.5-11 0-4.5C1.5-11 9.5-10 9.5-4C9.5 1 3 5 0 10z",
    Suit.SPADES: "M0-10C-3-5-9-2-9 2.5C-9 7.5-2 8 0 3C2 8 9 7.5 9 2.5C9-2 3-5 0-10z" + _STEM,
}


def spread(cards: Sequence[Card]) -> str:
    """The cards side by side, thirteen to a row."""
    columns, rows = min(len(cards), _PER_ROW), -(-len(cards) // _PER_ROW)
    width, height = max(columns * (_WIDTH + _GAP) - _GAP, 1), max(rows * (_HEIGHT + _GAP) - _GAP, 1)
    label = ", ".join(f"{card:en}" for card in cards) or "no cards"
    faces = "".join(
        _face(card, place % _PER_ROW * (_WIDTH + _GAP), place // _PER_ROW * (_HEIGHT + _GAP))
        for place, card in enumerate(cards)
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="{label}" '
        f'width="{width}" height="{height}" viewBox="0 0 {width} {height}">{faces}</svg>'
    )


def _face(card: Card, x: int, y: int) -> str:
    ink = "#c8202f" if card.suit.is_red else "#1b1f27"
    rank = "10" if card.rank is Rank.TEN else card.rank.letter
    pip = _PIPS[card.suit]
    return (
        f'<g transform="translate({x} {y})" fill="{ink}" style="fill:var(--{card.suit:en},{ink})">'
        f'<rect x=".5" y=".5" width="{_WIDTH - 1}" height="{_HEIGHT - 1}" rx="7" '
        'fill="#fff" stroke="#b4b9c2"/>'
        f'<text x="6" y="27" font-family="system-ui,sans-serif" font-size="26" font-weight="700" '
        f'letter-spacing="-2">{rank}</text>'
        f'<path transform="translate(13 39) scale(.6)" d="{pip}"/>'
        f'<path transform="translate(38 61) scale(1.6)" d="{pip}"/></g>'
    )
