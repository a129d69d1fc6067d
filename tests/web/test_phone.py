"""The released views at the width of a phone."""

import pytest
from playwright.sync_api import expect

# The controls that overlap another, and the texts that are too small to read.
FLAWS = """() => {
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());
  const boxes = shown("a, button, select, input, textarea").map((it) => [it, it.getBoundingClientRect()]);
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const overlaps = boxes.filter(([it, a]) => boxes.some(([other, b]) => it !== other && meet(a, b)));
  const small = shown("main :not(svg *)").filter((it) => parseFloat(getComputedStyle(it).fontSize) < 11);
  return [...overlaps.map(([it]) => it), ...small].map((it) => it.outerHTML.slice(0, 80));
}"""


@pytest.mark.usefixtures("spoiled_page")
def test_nothing_overlaps_or_is_tiny_and_a_shared_hand_is_in_view(page, visit):
    for width in 320, 390:
        page.set_viewport_size({"width": width, "height": 700})
        for link in (
            "poker",
            "poker?game=omaha6&player=AsKs????????&player=x&player=random&player=random&board=2c3c4c",
            "set?seed=1",
            "trick?language=nl",
            "blackjack?hand=8%208&up=T&charlie=5",
        ):
            visit(f"#v1/{link}")
            assert page.evaluate(FLAWS) == [], link
            assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), link
        expect(page.locator(".advice h2")).to_be_in_viewport()
