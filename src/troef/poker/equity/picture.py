"""Draws ranges and odds as HTML, for notebooks.

Grounds are translucent and the ink is the notebook's, so they read on a light page and on a dark one. Styles
are inline, because notebooks drop style sheets and style tables in their own way.
"""

from collections.abc import Iterable, Iterator, Mapping
from html import escape

from troef._support.checks import counted
from troef.cards import Card, Rank, Suit
from troef.cards.faces import spread
from troef.poker.equity.result import Case, Odds, PlayerOdds
from troef.poker.equity.wording import error_text, one_hand, share_headings, whole_percent
from troef.poker.games import GAMES
from troef.poker.ranges.kinds import grid
from troef.poker.ranges.value import Range

_FULL, _EMPTY = "rgba(46,160,100,.55)", "rgba(128,128,128,.13)"
_LOSS, _WIN = "232,98,58", "24,168,152"
_CELL = "min-width:32px;padding:0;border:0;text-align:center;font-size:11px;line-height:1.2"
_LONGEST_LABEL = 60


def range_html(hands: Range) -> str:
    def cell(kind: str, weight: float) -> str:
        style = (
            f"{_CELL};height:30px;{_filled(weight, 'top')};{'font-weight:600' if weight else 'opacity:.6'}"
        )
        return f'<td title="{kind}: {100 * weight:.3g}%" style="{style}">{kind}</td>'

    rows = ("".join(cell(*item) for item in row.items()) for row in hands.grid())
    return _table(f"{counted(len(hands), 'combination')}, {hands.share:.1%} of all hands", rows)


def odds_html(result: Odds) -> str:
    piles = "".join(
        f'<div><div style="opacity:.7">{name}</div>{spread(cards, scale=0.75)}</div>'
        for name, cards in (("Board", result.board), ("Dead", result.dead))
        if cards
    )
    parts = [_side_by_side([piles]), _totals(result), _side_by_side(_breakdowns(result))]
    return f'<div style="display:grid;gap:10px;justify-items:start">{"".join(parts)}</div>'


def _totals(result: Odds) -> str:
    shares = share_headings(result)

    def row(player: PlayerOdds) -> str:
        error = "" if result.exact else f" {error_text(player.std_error)}"
        return (
            _text(_holding(player), "text-align:left;min-width:10em;max-width:20em;overflow-wrap:anywhere")
            + _text(f"<b>{player.equity:.2%}</b>{error}", "white-space:nowrap")
            + _text(f'<div style="width:10em;height:1em;{_filled(player.equity, "right")}"></div>')
            + "".join(_text(f"{getattr(player, name.lower()):.2%}") for name in shares)
        )

    heading = _text("Hand", "text-align:left", "th") + "".join(
        _text(name, tag="th") for name in ["Equity", "", *shares]
    )
    caption = "Exact" if result.exact else "Sampled; ± is one standard error"
    return _table(caption, [heading, *map(row, result.players)])


def _breakdowns(result: Odds) -> Iterator[str]:
    game = GAMES[result.game]
    ranks = [rank for rank in reversed(Rank) if rank >= game.ranking.lowest]
    deck = [[f"{Card(rank, suit):symbol}" for rank in ranks] for suit in reversed(Suit)]
    for player in result.players:
        if player.by_next_card:
            yield _heat_map(f"{_label(player)}: equity by next card", deck, _by_symbol(player.by_next_card))
    for player in result.players:
        if player.by_kind and len(player.by_kind) > 1:
            yield _heat_map(f"{_label(player)}: equity by hand", grid(game), player.by_kind)
    if made := [player.by_category for player in result.players if player.by_category]:
        heading = _text("") + "".join(_text(_label(player), tag="th") for player in result.players)
        rows = (
            _text(str(category), "text-align:left")
            + "".join(
                _text(f"{chance:.2%}", f"min-width:6em;{_filled(chance, 'right')}")
                for chance, _ in (often[category] for often in made)
            )
            for category in reversed(game.ranking.order)
        )
        errors = _errors(each.std_error for often in made for each in often.values())
        yield _table(f"Hand by the river{errors}", [heading, *rows])


def _by_symbol(cases: Mapping[Card, Case]) -> dict[str, Case]:
    return {f"{card:symbol}": case for card, case in cases.items()}


def _heat_map(title: str, layout: list[list[str]], cases: Mapping[str, Case]) -> str:
    def cell(name: str) -> str:
        if name not in cases:
            return f'<td style="{_CELL};height:32px;background:{_EMPTY};opacity:.5">{name}</td>'
        equity = cases[name].equity
        ground = f"rgba({_LOSS if equity < 0.5 else _WIN},{0.1 + 1.3 * abs(equity - 0.5):.2f})"
        percent = whole_percent(equity)
        style = f"{_CELL};height:32px;background:{ground}"
        return f'<td title="{name}: {equity:.2%}" style="{style}"><b>{name}</b><br/>{percent}</td>'

    errors = _errors(case.std_error for case in cases.values())
    return _table(f"{title}, in percent{errors}", ("".join(map(cell, row)) for row in layout))


def _errors(errors: Iterable[float]) -> str:
    largest = max(errors)
    return f", errors up to ±{100 * largest:.2g}%" if largest else ""


def _holding(player: PlayerOdds) -> str:
    cards = one_hand(player)
    return spread(cards, scale=0.5) if cards else _label(player)


def _label(player: PlayerOdds) -> str:
    text = player.hand
    return escape(text if len(text) <= _LONGEST_LABEL else text[:_LONGEST_LABEL] + "…")


def _filled(share: float, toward: str) -> str:
    return f"background:linear-gradient(to {toward},{_FULL} {share:.1%},{_EMPTY} {share:.1%})"


def _text(html: str, style: str = "", tag: str = "td") -> str:
    return f'<{tag} style="padding:3px 8px;border:0;text-align:right;{style}">{html}</{tag}>'


def _side_by_side(parts: Iterable[str]) -> str:
    html = "".join(parts)
    return html and f'<div style="display:flex;flex-wrap:wrap;gap:16px;align-items:start">{html}</div>'


def _table(caption: str, rows: Iterable[str]) -> str:
    body = "".join(f'<tr style="background:none">{row}</tr>' for row in rows)
    return (
        '<table style="width:auto;margin:0;color:inherit;border-collapse:separate;border-spacing:2px">'
        '<caption style="caption-side:bottom;padding:4px 2px;color:inherit;opacity:.7;text-align:left;'
        f'overflow-wrap:anywhere">{caption}</caption>{body}</table>'
    )
