"""A review as one self-contained HTML page."""

import html
import math
from array import array
from collections.abc import Iterable, Iterator, Sequence
from importlib.resources import files

from troef._support.checks import printable
from troef.poker.history.stats import rows as layout
from troef.poker.history.stats.result import Review
from troef.poker.history.stats.totals import BigPot, Group, Trail

_MOST_GRAPHS = 20
_MOST_SKIPPED = 200
_MOST_POINTS = 1000


def page(review: Review, players: set[str]) -> str:
    sections = layout.sections(review, players)
    body = [f"<h1>Poker results</h1><p class=note>{layout.headline(review)}</p>"]
    for number, section in enumerate(sections[: layout.MOST_PLAYERS_SHOWN]):
        trail = review._books.trails.get(Group(*section.total[:2]))
        is_drawn = trail and number < _MOST_GRAPHS and len(trail.nets) == section.total.hands
        body += _section(section, trail if is_drawn else None)
    if len(sections) > layout.MOST_PLAYERS_SHOWN:
        body.append(f"<p class=note>{len(sections) - layout.MOST_PLAYERS_SHOWN:,} more have fewer hands.</p>")
    if review.skipped:
        body.append("<section><h2>Skipped</h2><ul>")
        body += [f"<li>{_text(str(error))}</li>" for error in review.skipped[:_MOST_SKIPPED]]
        if len(review.skipped) > _MOST_SKIPPED:
            body.append(f"<li>and {len(review.skipped) - _MOST_SKIPPED:,} more</li>")
        body.append("</ul></section>")
    body.append(f"<p class=note>{_text(layout.LEGEND)}</p>")
    frame = files(__package__).joinpath("report.html").read_text(encoding="utf-8")
    return frame.replace("<main></main>", "\n".join(["<main>", *body, "</main>"]))


def _text(text: str) -> str:
    return html.escape(printable(text))


def _section(section: layout.Section, trail: Trail | None) -> Iterator[str]:
    total = section.total
    yield f"<section><h2><bdi>{_text(total.player)}</bdi> <small>{_text(total.unit)}</small></h2>"
    yield f"<p>{_text(layout.verdict(total))}</p>"
    if trail:
        net, expected = (layout.money_text(amount, total.unit) for amount in (total.net, total.expected_net))
        yield f"<p class=key><span class=net>Winnings {net}</span>"
        yield f"<span class=expected>All-in adjusted {expected}</span></p>"
        yield from _graph(trail)
    else:
        yield "<p class=note>For this player's graph, name them with <code>--player</code>.</p>"
    rows = [
        [_text(label), *layout.money_cells(row), *layout.style_cells(row)]
        for label, row in layout.labelled(section)
    ]
    yield from _table(["", *layout.MONEY_HEADINGS, *layout.STYLE_HEADINGS], rows, 1)
    if trail and trail.pots:
        yield "<h3>Biggest pots</h3>"
        headings = ["Hand", "Time", "Cards", "Board", "Pot", "Net", "Adjusted"]
        yield from _table(headings, [_pot_cells(pot, total.unit) for pot in trail.pots], 4)
    yield "</section>"


def _pot_cells(pot: BigPot, unit: str) -> list[str]:
    cards = [
        " ".join(f"<b class={'red' if card[1] in '♦♥' else 'black'}>{card}</b>" for card in pile.split())
        for pile in (pot.hole, pot.board)
    ]
    time = pot.time.isoformat(" ", "minutes") if pot.time else ""
    amounts = [layout.money_text(amount, unit) for amount in (pot.net, pot.expected_net)]
    return [_text(pot.hand or ""), time, *cards, layout.money_text(pot.pot, unit, ""), *amounts]


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]], text_columns: int) -> Iterator[str]:
    def line(tag: str, cells: Sequence[str]) -> str:
        kinds = [" class=text" if place < text_columns else "" for place in range(len(cells))]
        return "<tr>" + "".join(
            f"<{tag}{kind}>{cell}</{tag}>" for kind, cell in zip(kinds, cells, strict=True)
        )

    yield "<div class=scroll><table>" + line("th", headings)
    yield from [line("td", row) for row in rows]
    yield "</table></div>"


def _graph(trail: Trail) -> Iterator[str]:
    hands = len(trail.nets)
    order = sorted(range(hands), key=trail.times.__getitem__)
    lines = {"expected": _running(trail.expected_nets, order), "net": _running(trail.nets, order)}
    values = [value for points in lines.values() for _, value in points]
    marks = _ticks(min(values), max(values), 0.01, 6)

    # Places are in percent, so the graph fits any screen and its text keeps its size.
    def x(hand: float) -> str:
        return f"{100 * hand / hands:.2f}"

    def y(value: float) -> str:
        return f"{100 * (marks[-1] - value) / (marks[-1] - marks[0]):.2f}"

    labels = {mark: f"{mark:,.{0 if marks[1] - marks[0] >= 1 else 2}f}" for mark in marks}
    yield f'<figure style="margin-left: {max(map(len, labels.values())) + 1}ch"><svg role="img">'
    yield "<title>Winnings and all-in adjusted winnings over the hands, in time order</title>"
    for mark, label in labels.items():
        yield f'<line class="{"grid" if mark else "zero"}" x2="100%" y1="{y(mark)}%" y2="{y(mark)}%"/>'
        yield f'<text x="-8" y="{y(mark)}%" dy="4" text-anchor="end">{label}</text>'
    for mark in _ticks(0, hands, 1, 4):
        if mark <= hands:
            yield f'<text x="{x(mark)}%" y="100%" dy="20" text-anchor="middle">{mark:,.0f}</text>'
    yield '<text x="50%" y="100%" dy="38" text-anchor="middle">hands</text>'
    yield '<svg viewBox="0 0 100 100" preserveAspectRatio="none">'
    for kind, points in lines.items():
        path = " ".join(f"{x(hand)},{y(value)}" for hand, value in points)
        yield f'<polyline class="{kind}" points="{path}"/>'
    yield "</svg></svg></figure>"


def _running(amounts: "array[float]", order: Sequence[int]) -> list[tuple[int, float]]:
    """The running total, at no more points than can be told apart."""
    stride = -(-len(order) // _MOST_POINTS)
    points, total = [(0, 0.0)], 0.0
    for hand, place in enumerate(order, 1):
        total += amounts[place]
        if hand % stride == 0 or hand == len(order):
            points.append((hand, total))
    return points


def _ticks(low: float, high: float, finest: float, steps: int) -> list[float]:
    """Round numbers that span the range, in about this many steps."""
    rough = max((high - low) / steps, finest)
    power = 10 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    first = math.floor(low / step)
    return [round(number * step, 2) for number in range(first, max(first + 1, math.ceil(high / step)) + 1)]
