"""What all views share."""

import re
from importlib.resources import files

import pytest
from playwright.sync_api import expect

from troef.web.views import NAMES


@pytest.mark.usefixtures("spoiled_page")
def test_every_view_fits_a_phone_and_names_its_controls(page, visit):
    page.set_viewport_size({"width": 340, "height": 700})
    for view in NAMES:
        visit(f"#v1/{view}")
        expect(page.locator(".view:visible")).to_have_attribute("data-view", view)
        assert page.evaluate("document.documentElement.scrollWidth <= document.documentElement.clientWidth")
        tree = page.locator("body").aria_snapshot()
        controls = re.findall(r"- '?(?:button|textbox|combobox|slider|checkbox|radio|link|img)\b(.*)", tree)
        assert len(controls) > 10
        assert [name for name in controls if not name.startswith(' "')] == [], view


@pytest.mark.usefixtures("spoiled_page")
def test_the_theme_follows_the_system_and_choices_of_color_are_kept(page, visit):
    def colors():
        parts = ["body", ".board-cards svg:last-of-type g", ".set-table svg > g"]
        for part in parts:
            page.wait_for_selector(part, state="attached")
        return page.evaluate(
            "parts => parts.map(p => getComputedStyle(document.querySelector(p)).color)", parts
        )

    def visit_both():
        visit("#v1/poker?player=AhKh&player=QsQd&board=Ks7d2c")
        visit("#v1/set?seed=1")

    visit_both()
    light_ink = colors()[0]
    page.emulate_media(color_scheme="dark")
    usual = colors()
    assert usual[0] != light_ink
    page.get_by_label("Color-blind palette").check()
    page.get_by_role("button", name="Display").click()
    page.get_by_label("Light", exact=True).check()
    page.get_by_label("Four-color deck").check()
    page.reload()
    visit_both()
    assert all(before != after for before, after in zip(usual, colors(), strict=True))


def test_no_view_or_component_has_an_id_of_its_own():
    markup = list(files("troef.web").joinpath("static").glob("*/**/*.html"))
    assert len(markup) > len(NAMES)
    assert [path for path in markup if " id=" in path.read_text(encoding="utf-8")] == []
