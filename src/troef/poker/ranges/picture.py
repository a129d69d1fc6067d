"""Draws a range, and what it hits, as HTML, for notebooks."""

from troef._support.checks import counted
from troef._support.html import render
from troef.cards import Pile
from troef.cards.faces import spread
from troef.poker.ranges.hits import HitRow, count_text
from troef.poker.ranges.range import Range


def range_html(hands: Range) -> str:
    caption = f"{counted(len(hands), 'combination')}, {hands.share:.1%} of all hands"
    return render("troef.poker.ranges", "picture.html", rows=hands.grid(), caption=caption)


def hits_html(tables: dict[str, list[HitRow]], caption: str, board: Pile, dead: Pile) -> str:
    cards = {name: spread(pile, scale=0.75) for name, pile in (("Board", board), ("Dead", dead)) if pile}
    return render(
        "troef.poker.ranges", "hits.html", tables=tables, caption=caption, cards=cards, count_text=count_text
    )
