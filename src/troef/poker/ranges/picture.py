"""Draws a range as HTML, for notebooks."""

from troef._support.checks import counted
from troef._support.html import render
from troef.poker.ranges.value import Range


def range_html(hands: Range) -> str:
    caption = f"{counted(len(hands), 'combination')}, {hands.share:.1%} of all hands"
    return render("troef.poker.ranges", "picture.html", rows=hands.grid(), caption=caption)
