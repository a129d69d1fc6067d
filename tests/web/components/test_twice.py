"""Two of a component on one page share nothing."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.usefixtures("spoiled_page")

# Puts two of a component in place of the views, as #left and #right. `heard` collects what each tells.
TWO = """async ([file, maker]) => {
  const { setup } = await import("/_page/static/common/server.js");
  const make = (await import(`/_page/static/components/${file}.js`))[maker];
  document.querySelector("main").replaceChildren();
  Object.assign(window, { games: setup.games, heard: [], made: {} });
  for (const side of ["left", "right"]) {
    const onPaint = (items, weight) => heard.push([side, ...items, weight]);
    made[side] = make({ onPaint, onText: (text) => heard.push([side, text]) });
    made[side].element.id = side;
    document.querySelector("main").append(made[side].element);
  }
}"""


def two(page, visit, file, maker):
    visit("#v1/trick")
    page.evaluate(TWO, [file, maker])
    return page.locator("#left"), page.locator("#right")


def test_two_range_editors(page, visit):
    left, right = two(page, visit, "range-editor", "rangeEditor")
    page.add_style_tag(content="main { display: grid; grid-template-columns: 1fr 1fr }")
    page.evaluate("made.left.draw({ game: games.holdem, wet: { AA: 1 } })")
    page.evaluate("made.right.draw({ game: games.shortdeck, wet: { KK: 0.5 } })")
    expect(left.locator("[aria-pressed=true]")).to_have_text(["AA"])
    expect(right.locator("[aria-pressed=true]")).to_have_text(["KK"])
    assert [side.locator(".range-grid button").count() for side in (left, right)] == [169, 81]

    right.get_by_role("slider", name="Weight").fill("25")
    left.locator("[value=A2s]").drag_to(right.locator("[value=AA]"))
    left.get_by_label("Inspect").check()
    left.locator("[value=JJ]").click()
    right.locator("[value=QQ]").click()
    right.get_by_role("button", name="Clear").click()
    assert page.evaluate("heard") == [["left", "A2s", 1], ["right", "QQ", 0.25], ["right", ""]]
    expect(left.locator(".combinations")).to_have_accessible_name("JJ suit by suit")
    expect(right.locator(".combinations")).to_have_accessible_name("QQ suit by suit")


def test_two_card_pickers(page, visit):
    pickers = two(page, visit, "card-picker", "cardPicker")
    for picker, side, card in zip(pickers, ("left", "right"), ("As", "Kd"), strict=True):
        page.evaluate(
            """side => made[side].pick({
              title: side, deck: games.holdem.deck, chosen: [], used: [], most: 3,
              onPick: (cards) => heard.push([side, ...cards]),
            })""",
            side,
        )
        expect(page.get_by_role("dialog")).to_have_accessible_name(side)
        picker.locator(f"[value={card}]").click()
        picker.get_by_role("button", name="Done").click()
    assert page.evaluate("heard") == [["left", "As"], ["right", "Kd"]]
