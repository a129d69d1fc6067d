"""Draws a Set card as SVG. A page may recolor it through `--set-green`, `--set-red` and `--set-blue`.

Stripes are plain lines: a pattern or a clip path would need an id, which clashes between inlined cards.
"""

from math import sqrt

from troef.setgame.card import Color, Fill, SetCard, Shape

_WIDTH, _HEIGHT, _PITCH = 132, 84, 39
_STRIPE_HEIGHTS = range(-20, 21, 4)
_RADIUS = 16
_INKS = {Color.GREEN: "#12873f", Color.RED: "#d42a2a", Color.BLUE: "#3d3fc4"}

# Each shape is centered on the origin. A squiggle is a band between two equal waves, with round ends.
_OUTLINES = {
    Shape.CIRCLE: f"M0-{_RADIUS}a{_RADIUS} {_RADIUS} 0 1 0 .01 0z",
    Shape.BOX: "M-13-24h26v48h-26z",
    Shape.SQUIGGLE: "M-9-22q-10 11 0 22t0 22c-5 6 12 7 18 0q10-11 0-22t0-22c5-6-12-7-18 0z",
}


def face(card: SetCard) -> str:
    ink = _INKS[card.color]
    stripes = f'<path stroke-width="1.1" d="{_stripes(card.shape)}"/>' if card.fill is Fill.HALF else ""
    shape = f'<path d="{_OUTLINES[card.shape]}"/>{stripes}'
    left = (_WIDTH - _PITCH * (card.number - 1)) / 2
    shapes = "".join(
        f'<g transform="translate({left + _PITCH * place:g} {_HEIGHT / 2:g})">{shape}</g>'
        for place in range(card.number)
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="{card}" '
        f'width="{_WIDTH}" height="{_HEIGHT}" viewBox="0 0 {_WIDTH} {_HEIGHT}">'
        f'<rect x=".5" y=".5" width="{_WIDTH - 1}" height="{_HEIGHT - 1}" rx="7" '
        'fill="#fff" stroke="#b4b9c2"/>'
        f'<g color="{ink}" style="color:var(--set-{card.color},{ink})" '
        f'fill="{"currentColor" if card.fill is Fill.SOLID else "none"}" '
        f'stroke="currentColor" stroke-width="2" stroke-linejoin="round">{shapes}</g></svg>'
    )


def _stripes(shape: Shape) -> str:
    spans = ((y, *_span(shape, y)) for y in _STRIPE_HEIGHTS if shape is not Shape.CIRCLE or abs(y) < _RADIUS)
    return "".join(f"M{left:.1f} {y:g}H{right:.1f}" for y, left, right in spans)


def _span(shape: Shape, y: float) -> tuple[float, float]:
    """The outline's left and right edge at this height."""
    match shape:
        case Shape.CIRCLE:
            half = sqrt(_RADIUS**2 - y**2)
            return -half, half
        case Shape.BOX:
            return -13, 13
        case Shape.SQUIGGLE:
            along = y / 22
            sway = 20 * along * (1 - abs(along))
            return sway - 9, sway + 9
