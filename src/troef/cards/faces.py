"""Draws cards as SVG. A page may restyle them through the CSS variables `--clubs` to `--spades`.

Ranks and pips are paths, which look the same everywhere; fonts do not.
"""

from collections.abc import Sequence

from troef.cards.card import Card
from troef.cards.ranks import Rank, Suit

_WIDTH, _HEIGHT, _GAP, _PER_ROW = 60, 84, 4, 13
_RED, _BLACK, _GOLD = "#cf2233", "#1b1f27", "#d9a431"

# Each pip fits a square of 20 around the origin.
_STEM = "M-.9 2Q-.9 8-3.8 10H3.8Q.9 8 .9 2z"
_PIPS = {
    Suit.CLUBS: "".join(f"M{x} {y}a4.6 4.6 0 1 0 .01 0z" for x, y in ((0, -10), (-5, -2.6), (5, -2.6)))
    + "M-2-2v5h4v-5z"
    + _STEM,
    Suit.DIAMONDS: "M0-10Q3.5-4.5 8 0Q3.5 4.5 0 10Q-3.5 4.5-8 0Q-3.5-4.5 0-10z",
    Suit.HEARTS: "M0 10C-3 5-9.5 1-9.5-4C-9.5-10-1.5-11 0-4.5C1.5-11 9.5-10 9.5-4C9.5 1 3 5 0 10z",
    Suit.SPADES: "M0-10C-3-5-9-2-9 2.5C-9 7.5-2 8 0 3C2 8 9 7.5 9 2.5C9-2 3-5 0-10z" + _STEM,
}

# Each rank is the line of a round pen, 19 high, from the origin at its top left.
_RANKS = {
    Rank.TWO: "M.5 4.5C1.5-1.5 11.5-1.5 11.5 5.2C11.5 10 4 13.5.5 19H12",
    Rank.THREE: "M1 0H11L5 7.3C14.5 6.5 14 19 5.8 19C3 19 1 18 0 16",
    Rank.FOUR: "M9.8 19V0L0 14H13",
    Rank.FIVE: "M11 0H2L1 8.5C5 5.5 12 7 12 13C12 20 2.5 20.5 0 16",
    Rank.SIX: "M9.5 0C3 0 0 6 0 13a6 6 0 0 0 12 0a6 6 0 0 0-12 0",
    Rank.SEVEN: "M0 0H12L4 19",
    Rank.EIGHT: "M6 0a5 4.3 0 1 0 .01 0zM6 8.6a6 5.2 0 1 0 .01 0z",
    Rank.NINE: "M2.5 19C9 19 12 13 12 6a6 6 0 0 0-12 0a6 6 0 0 0 12 0",
    Rank.TEN: "M-.5 2.5L3 0V19M9 6a5.2 6 0 0 1 10.4 0v7a5.2 6 0 0 1-10.4 0z",
    Rank.JACK: "M5 0H10.5V13.5a5.2 5.5 0 0 1-10.4.5",
    Rank.QUEEN: "M7 0C-2.6 0-2.6 19 7 19S16.6 0 7 0zM8 13.5l6.5 7",
    Rank.KING: "M1 0V19M12 0L1 11.5M5 7.5L12.5 19",
    Rank.ACE: "M-.5 19L6.5 0L13.5 19M2 13.2H11",
}

# What a court card's pip wears, with the middle of its brim at the origin.
_BRIM = "M-10-2.6h20v2.6h-20z"
_HEADWEAR = {
    Rank.JACK: "M-14 0Q0-9 12-6L10 0zM-8-4.6L1-15.5Q7-13 9-8Q0-8.6-8-4.6zM8-13.6Q8-21 15-23Q16-15 10.4-10z",
    Rank.QUEEN: _BRIM
    + "M-10-4L-12-11Q-5-5 0-15Q5-5 12-11L10-4z"
    + "".join(f"M{x} {y}a1.9 1.9 0 1 0 .01 0z" for x, y in ((-12.4, -15), (0, -19.4), (12.4, -15))),
    Rank.KING: _BRIM + "M-10-4L-13-16L-5.5-10.5L0-19L5.5-10.5L13-16L10-4z",
}


def spread(cards: Sequence[Card], *, scale: float = 1) -> str:
    """The cards side by side, thirteen to a row."""
    columns, rows = min(len(cards), _PER_ROW), -(-len(cards) // _PER_ROW)
    width, height = max(columns * (_WIDTH + _GAP) - _GAP, 1), max(rows * (_HEIGHT + _GAP) - _GAP, 1)
    label = ", ".join(f"{card:en}" for card in cards) or "no cards"
    faces = "".join(
        _face(card, place % _PER_ROW * (_WIDTH + _GAP), place // _PER_ROW * (_HEIGHT + _GAP))
        for place, card in enumerate(cards)
    )
    return _svg(label, width, height, faces, scale)


def pip(suit: Suit) -> str:
    """The suit's sign alone, in the color of the text around it."""
    sign = f'<path transform="translate(10 10)" fill="currentColor" d="{_PIPS[suit]}"/>'
    return _svg(f"{suit:en}", 20, 20, sign)


def _svg(label: str, width: int, height: int, content: str, scale: float = 1) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="{label}" '
        f'width="{width * scale:g}" height="{height * scale:g}" viewBox="0 0 {width} {height}">'
        f"{content}</svg>"
    )


def _face(card: Card, x: int, y: int) -> str:
    ink, sign = _RED if card.suit.is_red else _BLACK, _PIPS[card.suit]
    headwear = _HEADWEAR.get(card.rank)
    return (
        f'<g transform="translate({x} {y})" color="{ink}" style="color:var(--{card.suit:en},{ink})" '
        'fill="currentColor">'
        f'<rect x=".5" y=".5" width="{_WIDTH - 1}" height="{_HEIGHT - 1}" rx="7" '
        'fill="#fff" stroke="#b4b9c2"/>'
        f'<path transform="translate(8 9)" d="{_RANKS[card.rank]}" fill="none" stroke="currentColor" '
        'stroke-width="3.6" stroke-linecap="round" stroke-linejoin="round"/>'
        f'<path transform="translate(14 41) scale(.62)" d="{sign}"/>'
        f'<path transform="translate(38.5 62) scale(1.55)" d="{sign}"/>'
        + (
            f'<path transform="translate(38.5 44.5) scale(.9)" fill="{_GOLD}" d="{headwear}"/>'
            if headwear
            else ""
        )
        + "</g>"
    )
