"""Draws ranges and odds as HTML, for notebooks. The colors read on a light page and on a dark one."""

from collections.abc import Iterable
from html import escape

from troef.poker.ranges import Range
from troef.poker.results import Odds, PlayerOdds

_GREEN, _GRAY = "rgba(46,160,100,.65)", "rgba(128,128,128,.14)"


def range_html(hands: Range) -> str:
    rows = (
        "".join(
            f'<td title="{kind}: {weight:.0%}" style="{_filled(weight, "top")};width:2.6em;height:2.4em;'
            f'padding:0;text-align:center;font-size:11px">{kind}</td>'
            for kind, weight in row.items()
        )
        for row in hands.grid()
    )
    caption = f"{len(hands):,} combinations, {hands.share:.1%} of all hands"
    return _table(caption, rows, "border-collapse:separate;border-spacing:1px")


def odds_html(result: Odds) -> str:
    names = ["Win", "Tie"] if result.players[0].low is None else ["High", "Low", "Scoop"]
    heading = "".join(f"<th>{name}</th>" for name in ["Hand", "Equity", *names])
    rows = [heading, *(_player_row(player, names, result.exact) for player in result.players)]
    caption = "Exact" if result.exact else "Sampled; ± is one standard error"
    return f"<div>{result.board._repr_svg_() if result.board else ''}{_table(caption, rows, '')}</div>"


def _player_row(player: PlayerOdds, names: list[str], exact: bool) -> str:
    error = "" if exact else f" ± {player.std_error:.3%}"
    return (
        f'<td style="text-align:left;max-width:24em;overflow-wrap:anywhere">{escape(player.hand)}</td>'
        f'<td style="{_filled(player.equity, "right")};min-width:12em">{player.equity:.2%}{error}</td>'
        + "".join(f"<td>{getattr(player, name.lower()):.2%}</td>" for name in names)
    )


def _filled(share: float, toward: str) -> str:
    return f"background:linear-gradient(to {toward},{_GREEN} {share:.1%},{_GRAY} {share:.1%})"


def _table(caption: str, rows: Iterable[str], style: str) -> str:
    body = "".join(f"<tr>{row}</tr>" for row in rows)
    return f'<table style="{style}"><caption style="caption-side:bottom">{caption}</caption>{body}</table>'
